/* ft-tableau.h: the dual simplex method on a dense tableau, which is ft-lp's first attempt at a small program.
 * While the tableau fits the processor's cache, a step costs a fraction of a sparse one. */
#pragma once

#include "base/ft-lp.h"

typedef struct _FtTableau FtTableau;

/* Whether a program of this size gains from one. */
gboolean ft_tableau_suits (size_t n_rows, size_t n_columns);

/* Column j has the @entries from @starts[j] to before @starts[j + 1]. Takes ownership of both. */
FtTableau *ft_tableau_new (size_t n_rows, size_t n_columns, size_t *starts, FtSparseEntry *entries);
void ft_tableau_free (FtTableau *self);

typedef struct
{
  const FtRange *bounds;
  const double *costs;
  double bound_tolerance;
  double cost_tolerance;
} FtTableauGoal;

/* Minimises from where it last ended, and fills in @values. Returns TRUE only for an optimum that it has checked
 * against the original rows. FALSE says nothing about the program. */
gboolean ft_tableau_minimise (FtTableau *self, const FtTableauGoal *goal, double *values);
