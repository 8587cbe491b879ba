/* Each block keeps the products of its columns, with the residuals as one more. Sweeping out a block's own unknowns
 * leaves its share of the equations for the shared ones. */
#include "base/ft-blocks.h"

#include "base/ft-array.h"

#include <cblas.h>
#include <gsl/gsl_cdf.h>
#include <math.h>

#define MAX_PASSES 8

/* Beside its value before any sweep, a pivot below this is rounding error. */
#define LEAST_PIVOT 1e-13

/* Keeps a perfect fit from vouching for unknowns that it does not depend on. */
#define LEAST_NOISE_VARIANCE 1e-14

struct _FtBlockSystem
{
  const FtBlocks *blocks;
  size_t side;      /* Of a block's matrix. */
  size_t n;         /* Unknowns. */
  size_t n_counted; /* Residuals that are not exactly zero, as that of a missing value is. */
  double *products;
  double *swept;
  double *total; /* Laid out like a block's matrix, of which only the shared part is used. */
  double *ridges;
  gboolean *is_held;
};

FtBlockSystem *
ft_block_system_new (const FtBlocks *blocks)
{
  FtBlockSystem *self = g_new0 (FtBlockSystem, 1);

  self->blocks = blocks;
  self->side = blocks->n_shared + blocks->n_own + 1;
  self->n = blocks->n_shared + blocks->n_blocks * blocks->n_own;
  self->products = g_new0 (double, blocks->n_blocks * self->side * self->side);
  self->swept = g_new0 (double, blocks->n_blocks * self->side * self->side);
  self->total = g_new0 (double, self->side * self->side);
  self->ridges = g_new0 (double, self->n);
  self->is_held = g_new0 (gboolean, self->n);
  return self;
}

void
ft_block_system_free (FtBlockSystem *self)
{
  g_free (self->products);
  g_free (self->swept);
  g_free (self->total);
  g_free (self->ridges);
  g_free (self->is_held);
  g_free (self);
}

static inline size_t
get_unknown (const FtBlockSystem *self, size_t block, size_t column)
{
  return column < self->blocks->n_shared ? column : column + block * self->blocks->n_own;
}

static inline double *
get_matrix (const FtBlockSystem *self, double *matrices, size_t block)
{
  return matrices + block * self->side * self->side;
}

void
ft_block_system_fill (FtBlockSystem *self, const double *jacobian, const double *residuals, const double *sizes)
{
  const size_t *starts = self->blocks->starts;
  const size_t height = starts[self->blocks->n_blocks];
  const size_t last = self->side - 1;
  g_autofree const double **columns = g_new (const double *, self->side);
  g_autofree double *units = g_new (double, self->side);

  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    {
      const blasint n_rows = (blasint) (starts[block + 1] - starts[block]);
      double *matrix = get_matrix (self, self->products, block);

      for (size_t i = 0; i <= last; i++)
        {
          columns[i] = (i < last ? jacobian + i * height : residuals) + starts[block];
          units[i] = i < last && sizes != NULL ? sizes[get_unknown (self, block, i)] : 1.0;
          for (size_t j = 0; j <= i; j++)
            matrix[i * self->side + j] = matrix[j * self->side + i] =
                units[i] * units[j] * cblas_ddot (n_rows, columns[i], 1, columns[j], 1);
        }
    }
  self->n_counted = 0;
  for (size_t i = 0; i < height; i++)
    self->n_counted += residuals[i] != 0.0;
}

/* Leaves the inverse where swept rows and columns meet, the solution for each other column in the swept rows, and the
 * reduced equations in the rest. LAPACK has no such partial sweep, and its Cholesky stops at a vanishing pivot, which
 * an undetermined unknown gives and which is here raised to @least. */
static void
sweep (double *matrix, size_t side, size_t pivot, double least)
{
  double *row = matrix + pivot * side;
  const double inverse = 1.0 / fmax (row[pivot], least);

  row[pivot] = 1.0;
  for (size_t j = 0; j < side; j++)
    row[j] *= inverse;
  for (size_t i = 0; i < side; i++)
    {
      const double factor = matrix[i * side + pivot];

      if (i == pivot || factor == 0.0)
        continue;
      matrix[i * side + pivot] = 0.0;
      for (size_t j = 0; j < side; j++)
        matrix[i * side + j] -= factor * row[j];
    }
}

/* Sweeps the free unknowns of @block in the columns from @first to below @end. */
static void
sweep_free (const FtBlockSystem *self, double *matrix, const double *before, size_t block, size_t first, size_t end)
{
  for (size_t i = first; i < end; i++)
    if (!self->is_held[get_unknown (self, block, i)])
      {
        const double ridge = self->ridges[get_unknown (self, block, i)];

        matrix[i * (self->side + 1)] += ridge;
        sweep (matrix, self->side, i, fmax (ridge, LEAST_PIVOT * before[i * (self->side + 1)]));
      }
}

static double *
dup_solved (const FtBlockSystem *self, const double *equations)
{
  double *solved = FT_DUP (equations, self->side * self->side);

  sweep_free (self, solved, equations, 0, 0, self->blocks->n_shared);
  return solved;
}

/* Adds @sign times what the swept @block says of the shared unknowns to @equations. */
static void
add_share (const FtBlockSystem *self, size_t block, double sign, double *equations)
{
  const double *matrix = get_matrix (self, self->swept, block);
  const size_t side = self->side;

  for (size_t i = 0; i < self->blocks->n_shared; i++)
    {
      for (size_t j = 0; j < self->blocks->n_shared; j++)
        equations[i * side + j] += sign * matrix[i * side + j];
      equations[i * side + side - 1] += sign * matrix[i * side + side - 1];
    }
}

/* Held unknowns have made their @step, which may be NULL for none. */
static void
reduce (FtBlockSystem *self, const double *step)
{
  const size_t side = self->side;

  memcpy (self->swept, self->products, self->blocks->n_blocks * side * side * sizeof (double));
  memset (self->total, 0, side * side * sizeof (double));
  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    {
      double *matrix = get_matrix (self, self->swept, block);

      for (size_t j = 0; step != NULL && j < side - 1; j++)
        for (size_t i = 0; self->is_held[get_unknown (self, block, j)] && i < side - 1; i++)
          matrix[i * side + side - 1] += matrix[i * side + j] * step[get_unknown (self, block, j)];
      sweep_free (self, matrix, get_matrix (self, self->products, block), block, self->blocks->n_shared, side - 1);
      add_share (self, block, 1.0, self->total);
    }
}

static void
find_free_steps (FtBlockSystem *self, double *step)
{
  const size_t n_shared = self->blocks->n_shared;
  const size_t side = self->side;

  reduce (self, step);

  g_autofree double *solved = dup_solved (self, self->total);

  for (size_t i = 0; i < n_shared; i++)
    if (!self->is_held[i])
      step[i] = -solved[i * side + side - 1];
  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    for (size_t i = n_shared; i < side - 1; i++)
      {
        const double *row = get_matrix (self, self->swept, block) + i * side;
        double move = -row[side - 1];

        for (size_t j = 0; j < n_shared; j++)
          move -= self->is_held[j] ? 0.0 : row[j] * step[j];
        if (!self->is_held[get_unknown (self, block, i)])
          step[get_unknown (self, block, i)] = move;
      }
}

static double
get_gain (const FtBlockSystem *self, const double *step)
{
  const size_t last = self->side - 1;
  double gain = 0.0;

  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    for (size_t i = 0; i < last; i++)
      {
        const double *row = get_matrix (self, self->products, block) + i * self->side;
        double slope = 2.0 * row[last];

        for (size_t j = 0; j < last; j++)
          slope += row[j] * step[get_unknown (self, block, j)];
        gain -= slope * step[get_unknown (self, block, i)];
      }
  return gain;
}

double
ft_block_system_solve (FtBlockSystem *self, double damping, const FtRange *bounds, double *step)
{
  g_autofree double *gradient = g_new0 (double, self->n);
  gboolean is_blocked = TRUE;

  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    for (size_t i = 0; i < self->side - 1; i++)
      gradient[get_unknown (self, block, i)] += get_matrix (self, self->products, block)[(i + 1) * self->side - 1];
  for (size_t i = 0; i < self->n; i++)
    {
      step[i] = 0.0;
      self->ridges[i] = damping;
      self->is_held[i] = (gradient[i] > 0.0 ? bounds[i].lower : bounds[i].upper) == 0.0;
    }

  /* An unknown that would cross a bound stays on it, and the others are solved for again. */
  for (int pass = 0; pass < MAX_PASSES && is_blocked; pass++)
    {
      is_blocked = FALSE;
      find_free_steps (self, step);
      for (size_t i = 0; i < self->n; i++)
        if (!ft_range_contains (bounds[i], step[i]))
          {
            step[i] = CLAMP (step[i], bounds[i].lower, bounds[i].upper);
            is_blocked = self->is_held[i] = TRUE;
          }
    }

  const double gain = get_gain (self, step);

  return gain >= 0.0 ? gain : (double) NAN;
}

/* The square of how much wider Student's 95% interval is than the normal one. */
static double
get_widening (double freedom)
{
  return pow (gsl_cdf_tdist_Qinv (0.025, fmax (freedom, 1.0)) / gsl_cdf_ugaussian_Qinv (0.025), 2);
}

/* The jackknife's variances, each block's estimate being one Newton step from the minimum. */
static double *
dup_jackknife (const FtBlockSystem *self, const double *solved)
{
  const size_t side = self->side;
  const double n = (double) self->blocks->n_blocks;
  const double factor = get_widening (n - 1.0) * (n - 1.0) / n;
  double *variances = g_new0 (double, self->blocks->n_shared);

  for (size_t block = 0; n > 1.0 && block < self->blocks->n_blocks; block++)
    {
      g_autofree double *others = FT_DUP (self->total, side * side);

      add_share (self, block, -1.0, others);
      sweep_free (self, others, self->total, 0, 0, self->blocks->n_shared);
      for (size_t i = 0; i < self->blocks->n_shared; i++)
        variances[i] += factor * pow (others[i * side + side - 1] - solved[i * side + side - 1], 2);
    }
  return variances;
}

static void
assess_shared (const FtBlockSystem *self, double noise, FtUncertainty *uncertainty)
{
  const size_t n = self->blocks->n_shared;
  g_autofree double *solved = dup_solved (self, self->total);
  g_autofree double *widths = dup_jackknife (self, solved);

  for (size_t i = 0; i < n; i++)
    widths[i] = self->is_held[i] ? 0.0 : sqrt (fmax (noise, widths[i] / solved[i * (self->side + 1)]));
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < n && !self->is_held[i]; j++)
      if (self->is_held[j])
        uncertainty->slopes[i * n + j] = -solved[i * self->side + j];
      else
        uncertainty->covariance[i * n + j] = widths[i] * widths[j] * solved[i * self->side + j];
}

FtUncertainty
ft_block_system_get_uncertainty (FtBlockSystem *self, const FtRange *bounds)
{
  const size_t n_shared = self->blocks->n_shared;
  const size_t n_own = self->n - n_shared;
  FtUncertainty uncertainty = { g_new0 (double, n_shared *n_shared), g_new0 (double, n_shared *n_shared),
                                g_new0 (double, n_own), g_new0 (double, n_own *n_shared) };
  double freedom = (double) self->n_counted;
  double squares = 0.0;

  for (size_t i = 0; i < self->n; i++)
    {
      self->is_held[i] = bounds[i].lower == bounds[i].upper;
      freedom -= self->is_held[i] ? 0.0 : 1.0;
    }
  for (size_t block = 0; block < self->blocks->n_blocks; block++)
    squares += get_matrix (self, self->products, block)[self->side * self->side - 1];

  /* With no residual to spare, the SDs that the caller divided by are all that is known of the noise. */
  const double noise = freedom > 0.0 ? fmax (squares / freedom, LEAST_NOISE_VARIANCE) : 1.0;

  for (size_t i = 0; i < self->n; i++)
    self->ridges[i] = self->is_held[i] ? 0.0 : noise / pow (bounds[i].upper - bounds[i].lower, 2);
  reduce (self, NULL);
  assess_shared (self, noise * get_widening (freedom), &uncertainty);
  for (size_t i = 0; i < n_own; i++)
    if (!self->is_held[n_shared + i])
      {
        const size_t column = n_shared + i % self->blocks->n_own;
        const double *row = get_matrix (self, self->swept, i / self->blocks->n_own) + column * self->side;

        uncertainty.own_variances[i] = noise * row[column];
        for (size_t j = 0; j < n_shared; j++)
          uncertainty.own_slopes[i * n_shared + j] = -row[j];
      }
  return uncertainty;
}

void
ft_uncertainty_clear (FtUncertainty *self)
{
  g_free (self->covariance);
  g_free (self->slopes);
  g_free (self->own_variances);
  g_free (self->own_slopes);
}
