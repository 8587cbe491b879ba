#include "base/ft-least-squares.h"

#include "base/ft-array.h"
#include "base/ft-lp.h"
#include "base/ft-qp.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

#define MAX_STEPS 400
#define FIRST_DAMPING 1.0
#define LEAST_DAMPING 1e-4
#define MOST_DAMPING 1e10

/* A small gain means that the end is near only if the step was allowed to be long. */
#define SETTLED_DAMPING 0.02

/* A direction counts if doubling the unknowns along it moves the residuals by this many SDs. */
#define LEAST_SINGULAR_VALUE 1e-3
#define CONSTRAINT_WEIGHT 1e4

/* The problem near one point, in unknowns relative to their size there. */
typedef struct
{
  const FtLeastSquares *problem;
  double *sizes;
  FtRange *bounds;
  double *rows;
  double *targets;
  double *hessian;
  double *gradient;
  double *step;
  FtBlockSystem *blocks; /* In place of the Hessian and the gradient. */
} Local;

static Local
local_new (const FtLeastSquares *problem)
{
  const size_t n = problem->n;

  return (Local){ problem,
                  g_new0 (double, n),
                  g_new0 (FtRange, n),
                  g_new0 (double, (problem->n_constraints + 1) * n),
                  g_new0 (double, problem->n_constraints),
                  g_new0 (double, problem->blocks == NULL ? n * n : 0),
                  g_new0 (double, n),
                  g_new0 (double, n),
                  problem->blocks != NULL ? ft_block_system_new (problem->blocks) : NULL };
}

static void
local_clear (Local *self)
{
  g_free (self->sizes);
  g_free (self->bounds);
  g_free (self->rows);
  g_free (self->targets);
  g_free (self->hessian);
  g_free (self->gradient);
  g_free (self->step);
  g_clear_pointer (&self->blocks, ft_block_system_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Local, local_clear)

static void
centre_on (Local *self, const double *x, const double *sized_like)
{
  const FtLeastSquares *problem = self->problem;
  const size_t n = problem->n;

  for (size_t i = 0; i < n; i++)
    {
      self->sizes[i] = fabs (sized_like[i]) + problem->scales[i];
      self->bounds[i] = (FtRange){ (problem->bounds[i].lower - x[i]) / self->sizes[i],
                                   (problem->bounds[i].upper - x[i]) / self->sizes[i] };
    }
  for (size_t row = 0; row < problem->n_constraints; row++)
    {
      double *scaled = self->rows + row * n;

      for (size_t i = 0; i < n; i++)
        scaled[i] = problem->constraints[row * n + i] * self->sizes[i];

      const double norm = MAX (cblas_dnrm2 ((blasint) n, scaled, 1), G_MINDOUBLE);

      for (size_t i = 0; i < n; i++)
        scaled[i] /= norm;
      self->targets[row] = -cblas_ddot ((blasint) n, problem->constraints + row * n, 1, x, 1) / norm;
    }
}

static double
solve_densely (Local *self, double damping)
{
  const FtLeastSquares *problem = self->problem;
  const size_t n = problem->n;
  const FtQp qp = { n, self->hessian, self->gradient, self->bounds, problem->n_constraints, self->rows, self->targets };
  g_autofree double *diagonal = g_new (double, n);
  double gain = 0.0;

  for (size_t i = 0; i < n; i++)
    {
      diagonal[i] = self->hessian[i * (n + 1)];
      self->hessian[i * (n + 1)] += damping;
    }

  const gboolean is_solved = ft_qp_solve (&qp, self->step);

  for (size_t i = 0; i < n; i++)
    {
      self->hessian[i * (n + 1)] = diagonal[i];
      gain -=
          self->step[i] * (2.0 * self->gradient[i] + cblas_ddot ((blasint) n, self->hessian + i * n, 1, self->step, 1));
    }
  return is_solved ? gain : (double) NAN;
}

/* Writes where the damped step from @x leads, and returns the gain that it promises; NAN if there is no step. */
static double
propose (Local *self, double damping, const double *x, double *moved)
{
  const double gain = self->blocks != NULL ? ft_block_system_solve (self->blocks, damping, self->bounds, self->step)
                                           : solve_densely (self, damping);

  for (size_t i = 0; i < self->problem->n; i++)
    {
      const FtRange bounds = self->problem->bounds[i];

      moved[i] = CLAMP (x[i] + self->step[i] * self->sizes[i], bounds.lower, bounds.upper);
      if (self->step[i] == self->bounds[i].lower || self->step[i] == self->bounds[i].upper)
        moved[i] = self->step[i] == self->bounds[i].lower ? bounds.lower : bounds.upper;
    }
  return gain;
}

gboolean
ft_least_squares_find_feasible (const FtLeastSquares *problem, double *x, FtRange *reach)
{
  const size_t n = problem->n;
  g_autoptr (FtLp) program = ft_lp_new (problem->n_constraints);
  g_autofree FtSparseEntry *entries = g_new (FtSparseEntry, problem->n_constraints);

  for (size_t i = 0; i < n; i++)
    {
      size_t n_entries = 0;

      for (size_t row = 0; row < problem->n_constraints; row++)
        if (problem->constraints[row * n + i] != 0.0)
          entries[n_entries++] = (FtSparseEntry){ row, problem->constraints[row * n + i] };
      ft_lp_add_column (program, entries, n_entries, problem->bounds[i]);
      x[i] = 0.0;
    }

  /* The mean of the extreme points is well inside. */
  for (size_t i = 0; i < 2 * n; i++)
    {
      if (ft_lp_minimise (program, &(FtSparseEntry){ i / 2, i % 2 == 0 ? 1.0 : -1.0 }, 1) != FT_LP_OPTIMAL)
        return FALSE;
      *(i % 2 == 0 ? &reach[i / 2].lower : &reach[i / 2].upper) = ft_lp_get_value (program, i / 2);
      for (size_t j = 0; j < n; j++)
        x[j] += ft_lp_get_value (program, j) / (2.0 * (double) n);
    }
  for (size_t i = 0; i < n; i++)
    x[i] = CLAMP (x[i], problem->bounds[i].lower, problem->bounds[i].upper);
  return TRUE;
}

void
ft_least_squares_approach (const FtLeastSquares *problem, const double *guess, double *x)
{
  g_auto (Local) local = local_new (problem);
  g_autofree double *moved = g_new (double, problem->n);

  centre_on (&local, x, guess);
  for (size_t i = 0; i < problem->n; i++)
    local.gradient[i] = (x[i] - guess[i]) / local.sizes[i];
  if (!isnan (propose (&local, 1.0, x, moved)))
    memcpy (x, moved, problem->n * sizeof *x);
}

static double
get_tension (const FtPull *pull, const double *x)
{
  return pull != NULL ? (x[pull->unknown] - pull->target) / pull->width : 0.0;
}

static double
sum_squares (const FtLeastSquares *problem, const double *x, double *residuals)
{
  if (!problem->evaluate (problem->data, x, residuals, NULL))
    return (double) INFINITY;
  return cblas_ddot ((blasint) problem->n_residuals, residuals, 1, residuals, 1);
}

static double *
new_jacobian (const FtLeastSquares *problem)
{
  const FtBlocks *blocks = problem->blocks;

  return g_new (double, problem->n_residuals *(blocks != NULL ? blocks->n_shared + blocks->n_own : problem->n));
}

/* Leaves a dense @jacobian in the local unknowns. */
static gboolean
linearise (Local *self, const FtPull *pull, const double *x, double *residuals, double *jacobian)
{
  const FtLeastSquares *problem = self->problem;
  const blasint n = (blasint) problem->n;
  const blasint m = (blasint) problem->n_residuals;

  if (!problem->evaluate (problem->data, x, residuals, jacobian))
    return FALSE;

  centre_on (self, x, x);
  if (self->blocks != NULL)
    {
      ft_block_system_fill (self->blocks, jacobian, residuals, self->sizes);
      return TRUE;
    }
  for (size_t i = 0; i < problem->n; i++)
    cblas_dscal (m, self->sizes[i], jacobian + i * problem->n_residuals, 1);
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasTrans, n, n, m, 1.0, jacobian, m, jacobian, m, 0.0, self->hessian, n);
  cblas_dgemv (CblasRowMajor, CblasNoTrans, n, m, 1.0, jacobian, m, residuals, 1, 0.0, self->gradient, 1);

  if (pull != NULL)
    {
      const double slope = self->sizes[pull->unknown] / pull->width;

      self->hessian[pull->unknown * (problem->n + 1)] += slope * slope;
      self->gradient[pull->unknown] += slope * get_tension (pull, x);
    }
  return TRUE;
}

double
ft_least_squares_minimise (const FtLeastSquares *problem, const FtPull *pull, double tolerance, double *x)
{
  g_auto (Local) local = local_new (problem);
  g_autofree double *residuals = g_new (double, problem->n_residuals);
  g_autofree double *jacobian = new_jacobian (problem);
  g_autofree double *moved = g_new (double, problem->n);
  double sum = sum_squares (problem, x, residuals);
  double damping = FIRST_DAMPING;
  gboolean has_moved = TRUE;

  for (int step = 0; step < MAX_STEPS && damping < MOST_DAMPING && !g_cancellable_is_cancelled (problem->cancellable);
       step++)
    {
      if (has_moved && !linearise (&local, pull, x, residuals, jacobian))
        break;

      const double promised = propose (&local, damping, x, moved);
      const double moved_sum = isnan (promised) ? (double) INFINITY : sum_squares (problem, moved, residuals);
      const double gain = sum - moved_sum + pow (get_tension (pull, x), 2) - pow (get_tension (pull, moved), 2);

      has_moved = gain > 0.0;
      if (has_moved)
        {
          memcpy (x, moved, problem->n * sizeof *x);
          sum = moved_sum;
        }
      if (promised < tolerance && (damping <= SETTLED_DAMPING || !(gain > 0.5 * promised)))
        break;
      damping = gain > 0.75 * promised && has_moved ? MAX (damping / 5.0, LEAST_DAMPING)
                                                    : damping * (gain > 0.25 * promised && has_moved ? 1.0 : 4.0);
    }
  return sum;
}

/* Of the first @n_rows of @matrix, which is column by column with @height rows in all. */
static size_t
count_rank (const double *matrix, size_t height, size_t n_rows, size_t n_columns)
{
  g_autofree double *copy = FT_DUP (matrix, height * n_columns);
  g_autofree double *values = g_new0 (double, n_columns);
  size_t rank = 0;

  if (n_rows > 0)
    LAPACKE_dgesdd (LAPACK_COL_MAJOR, 'N', (lapack_int) n_rows, (lapack_int) n_columns, copy, (lapack_int) height,
                    values, NULL, 1, NULL, 1);
  for (size_t i = 0; i < n_columns; i++)
    rank += values[i] > LEAST_SINGULAR_VALUE;
  return rank;
}

size_t
ft_least_squares_rank (const FtLeastSquares *problem, const double *x)
{
  const size_t height = problem->n_constraints + problem->n_residuals;
  g_auto (Local) local = local_new (problem);
  g_autofree double *residuals = g_new (double, problem->n_residuals);
  g_autofree double *jacobian = new_jacobian (problem);
  g_autofree double *stacked = g_new0 (double, height * problem->n);

  if (!linearise (&local, NULL, x, residuals, jacobian))
    return 0;

  for (size_t i = 0; i < problem->n; i++)
    if (problem->bounds[i].lower < problem->bounds[i].upper)
      {
        for (size_t row = 0; row < problem->n_constraints; row++)
          stacked[i * height + row] = CONSTRAINT_WEIGHT * local.rows[row * problem->n + i];
        memcpy (stacked + i * height + problem->n_constraints, jacobian + i * problem->n_residuals,
                problem->n_residuals * sizeof (double));
      }
  return count_rank (stacked, height, height, problem->n) -
         count_rank (stacked, height, problem->n_constraints, problem->n);
}

gboolean
ft_least_squares_get_uncertainty (const FtLeastSquares *problem, const double *x, FtUncertainty *uncertainty)
{
  g_autoptr (FtBlockSystem) system = ft_block_system_new (problem->blocks);
  g_autofree double *residuals = g_new (double, problem->n_residuals);
  g_autofree double *jacobian = new_jacobian (problem);

  if (!problem->evaluate (problem->data, x, residuals, jacobian))
    return FALSE;
  ft_block_system_fill (system, jacobian, residuals, NULL);
  *uncertainty = ft_block_system_get_uncertainty (system, problem->bounds);
  return TRUE;
}
