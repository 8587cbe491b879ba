/* ft-least-squares.h: nonlinear least squares within bounds and linear constraints, by Levenberg and Marquardt. */
#pragma once

#include "base/ft-blocks.h"

#include <gio/gio.h>

typedef struct
{
  size_t n;
  const FtRange *bounds; /* Finite. */
  const double *scales;  /* Steps are relative to an unknown's size plus its scale, which is positive. */
  size_t n_constraints;
  const double *constraints; /* Rows of n that must come to zero. A constant is an unknown with equal bounds. */
  size_t n_residuals;

  /* Writes the residuals in SDs and, unless @jacobian is NULL, their derivatives: all for the first unknown, then all
   * for the next. Returns FALSE where the model cannot be evaluated. */
  gboolean (*evaluate) (gpointer data, const double *x, double *residuals, double *jacobian);
  gpointer data;

  GCancellable *cancellable; /* Once cancelled, functions return early with what they have. */

  /* May be NULL. A problem in blocks has their layout of the Jacobian, and no constraints, pull or rank. */
  const FtBlocks *blocks;
} FtLeastSquares;

/* One more residual, (x[unknown] - target) / width, that is left out of the reported sum. */
typedef struct
{
  size_t unknown;
  double target;
  double width;
} FtPull;

/* Writes a feasible @x, and the least and most that each unknown can be. Returns FALSE when nothing is feasible. */
gboolean ft_least_squares_find_feasible (const FtLeastSquares *problem, double *x, FtRange *reach);

/* Moves the feasible @x as near to @guess as it can be. */
void ft_least_squares_approach (const FtLeastSquares *problem, const double *guess, double *x);

/* Moves the feasible @x downhill until a step gains less than @tolerance, and returns its sum of squares.
 * That is infinite if @x cannot be evaluated. @pull may be NULL. */
double ft_least_squares_minimise (const FtLeastSquares *problem, const FtPull *pull, double tolerance, double *x);

/* How many independent directions the residuals can tell apart at @x. */
size_t ft_least_squares_rank (const FtLeastSquares *problem, const double *x);

/* For a problem in blocks, at its minimum @x. Returns FALSE if that cannot be evaluated. */
gboolean ft_least_squares_get_uncertainty (const FtLeastSquares *problem, const double *x, FtUncertainty *uncertainty);
