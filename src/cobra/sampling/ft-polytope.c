#include "cobra/sampling/ft-polytope.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

#define RANK_TOLERANCE 1e-10
#define MAX_NEWTON_STEPS 300
#define CENTRED_DECREMENT 0.1

/* A step goes at most this part of the way to a bound. */
#define SAFE_PART 0.9

void
ft_polytope_free (FtPolytope *self)
{
  g_free (self->basis);
  g_free (self->centre);
  g_free (self->axes);
  g_free (self);
}

/* Factors the transpose of the balances as Q R. The last columns of Q are the basis, and the first give @offset, the
 * shortest move from the middle of the box to a balanced point. */
static void
find_basis (FtPolytope *self, double *balances, const double *totals, size_t n_rows, double *offset)
{
  const size_t n = self->n;
  g_autofree double *misses = g_new (double, n_rows + 1);
  g_autofree lapack_int *pivots = g_new0 (lapack_int, n_rows + 1);
  g_autofree double *reflectors = g_new0 (double, n);
  size_t rank = 0;

  for (size_t row = 0; row < n_rows; row++)
    {
      double *coefficients = &balances[row * n];
      const double length = cblas_dnrm2 ((int) n, coefficients, 1);
      const double scale = length > 0.0 ? 1.0 / length : 0.0;

      misses[row] = totals[row] * scale;
      for (size_t i = 0; i < n; i++)
        misses[row] -= 0.5 * (coefficients[i] *= scale);
    }
  if (n_rows > 0)
    LAPACKE_dgeqp3 (LAPACK_COL_MAJOR, (int) n, (int) n_rows, balances, (int) n, pivots, reflectors);
  for (; rank < MIN (n, n_rows) && fabs (balances[rank * n + rank]) > RANK_TOLERANCE; rank++)
    offset[rank] = misses[pivots[rank] - 1];

  self->dimension = n - rank;
  self->basis = g_new0 (double, self->dimension *n + 1);
  for (size_t i = 0; i < self->dimension; i++)
    self->basis[i * n + rank + i] = 1.0;
  if (rank == 0)
    return;
  cblas_dtrsv (CblasColMajor, CblasUpper, CblasTrans, CblasNonUnit, (int) rank, balances, (int) n, offset, 1);
  LAPACKE_dormqr (LAPACK_COL_MAJOR, 'L', 'N', (int) n, 1, (int) rank, balances, (int) n, reflectors, offset, (int) n);
  LAPACKE_dormqr (LAPACK_COL_MAJOR, 'L', 'N', (int) n, (int) self->dimension, (int) rank, balances, (int) n, reflectors,
                  self->basis, (int) n);
}

/* Newton's step for the logarithmic barrier, which also makes up @offset. Leaves in the axes the QR factors of the
 * basis weighted by the barrier's curvature, and returns the step's length in that measure. */
static double
find_step (FtPolytope *self, const double *offset, double *step)
{
  const size_t n = self->n;
  g_autofree double *weights = g_new (double, n);
  g_autofree double *target = g_new (double, n);
  double squares = 0.0;

  for (size_t i = 0; i < n; i++)
    {
      const double below = 1.0 / self->centre[i];
      const double above = 1.0 / (1.0 - self->centre[i]);

      weights[i] = hypot (below, above);
      target[i] = (below - above) / weights[i] - weights[i] * offset[i];
      step[i] = offset[i];
    }
  for (size_t axis = 0; axis < self->dimension; axis++)
    for (size_t i = 0; i < n; i++)
      self->axes[axis * n + i] = weights[i] * self->basis[axis * n + i];
  LAPACKE_dgels (LAPACK_COL_MAJOR, 'N', (int) n, (int) self->dimension, 1, self->axes, (int) n, target, (int) n);
  cblas_dgemv (CblasColMajor, CblasNoTrans, (int) n, (int) self->dimension, 1.0, self->basis, (int) n, target, 1, 1.0,
               step, 1);
  for (size_t i = 0; i < n; i++)
    squares += weights[i] * step[i] * weights[i] * step[i];
  return sqrt (squares);
}

static double
find_safe_part (const FtPolytope *self, const double *step)
{
  double part = 1.0;

  for (size_t i = 0; i < self->n; i++)
    part = fmin (part, SAFE_PART * (step[i] > 0.0 ? 1.0 - self->centre[i] : self->centre[i]) / fabs (step[i]));
  return part;
}

/* Starts in the middle of the box, off balance, and is on balance after the first whole step. */
static gboolean
find_centre (FtPolytope *self, double *offset, const FtRun *run, GError **error)
{
  g_autofree double *step = g_new (double, self->n);
  gboolean is_balanced = FALSE;

  for (int n_steps = 0; n_steps < MAX_NEWTON_STEPS; n_steps++)
    {
      if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
        return FALSE;

      const double decrement = find_step (self, offset, step);
      const double part = find_safe_part (self, step);

      if (!isfinite (decrement))
        break;
      if (is_balanced && (decrement < CENTRED_DECREMENT || n_steps == MAX_NEWTON_STEPS - 1))
        return TRUE;
      cblas_daxpy ((int) self->n, part, step, 1, self->centre, 1);
      cblas_dscal ((int) self->n, 1.0 - part, offset, 1);
      is_balanced = is_balanced || part == 1.0;
    }
  return ft_fail (
      error, FT_ERROR_INVALID_DATA,
      _ ("The steady states are too thin a set to sample, as the bounds and coefficients span too many "
         "orders of magnitude. Narrow the widest bounds, or close reactions that can carry almost no flux."));
}

FtPolytope *
ft_polytope_new (double *balances, const double *totals, size_t n_rows, size_t n, const FtRun *run, GError **error)
{
  g_autoptr (FtPolytope) self = g_new0 (FtPolytope, 1);
  g_autofree double *offset = g_new0 (double, n + 1);

  self->n = n;
  self->centre = g_new (double, n + 1);
  for (size_t i = 0; i < n; i++)
    self->centre[i] = 0.5;
  if (n > 0)
    find_basis (self, balances, totals, n_rows, offset);
  if (self->dimension == 0)
    {
      cblas_daxpy ((int) n, 1.0, offset, 1, self->centre, 1);
      return g_steal_pointer (&self);
    }

  self->axes = g_new (double, self->dimension *n);
  if (!find_centre (self, offset, run, error))
    return NULL;

  g_autofree double *factors = self->axes;

  self->axes = FT_DUP (self->basis, self->dimension * n);
  cblas_dtrsm (CblasColMajor, CblasRight, CblasUpper, CblasNoTrans, CblasNonUnit, (int) n, (int) self->dimension, 1.0,
               factors, (int) n, self->axes, (int) n);
  return g_steal_pointer (&self);
}
