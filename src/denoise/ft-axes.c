#include "denoise/ft-axes.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "denoise/ft-matrix.h"
#include "embed/ft-eigen.h"

#include <cblas.h>
#include <lapacke.h>

/* Relative to the widest axis. Below this an axis is rounding error. */
#define LEAST_SCATTER 1e-14

#define MOST_EXACT_SIDE ((size_t) 1500)
#define MOST_EXACT_VALUES ((size_t) 1 << 24)

/* Trial axes are multiplied so many at a time: a cache line per gene. */
#define PANEL ((size_t) 16)
#define N_PANELS ((size_t) 2)
#define N_SLICES ((size_t) 4) /* Of the cells, for more threads than there are panels. */
#define CHUNK_CELLS ((size_t) 256)

static FtAxes *
new_axes (size_t n_features, size_t n_axes)
{
  FtAxes *self = g_new (FtAxes, 1);

  *self = (FtAxes){ n_features, n_axes, g_new0 (double, n_features), g_new0 (double, n_features *n_axes),
                    g_new0 (double, n_axes) };
  return self;
}

void
ft_axes_free (FtAxes *self)
{
  g_free (self->means);
  g_free (self->loadings);
  g_free (self->variances);
  g_free (self);
}

typedef struct
{
  FtAxes *axes;
  const double *rows;
  size_t n_rows;
} Decomposition;

/* Sets the loadings to the leading right singular vectors of the rows, and the variances to the squared singular
 * values. Runs as a chunk, which keeps OpenBLAS to one thread. */
static gboolean
decompose (gpointer job, size_t index, size_t worker, GError **error)
{
  const Decomposition *task = job;
  FtAxes *self = task->axes;
  const size_t k = self->n_axes;
  const int n_features = (int) self->n_features;
  const gboolean is_wide = task->n_rows < self->n_features;
  const size_t side = MIN (task->n_rows, self->n_features);
  const int n = (int) side;
  g_autofree double *scatter = g_new0 (double, side *side);
  g_autofree double *values = g_new0 (double, side);
  g_autofree double *vectors = g_new (double, side *k);
  g_autofree double *leading = g_new0 (double, side *k);
  g_autofree lapack_int *support = g_new (lapack_int, 2 * side);
  lapack_int n_found = 0;

  cblas_dsyrk (CblasRowMajor, CblasUpper, is_wide ? CblasNoTrans : CblasTrans, n,
               is_wide ? n_features : (int) task->n_rows, 1.0, task->rows, n_features, 0.0, scatter, n);
  if (LAPACKE_dsyevr (LAPACK_COL_MAJOR, 'V', 'I', 'L', n, scatter, n, 0.0, 0.0, n - (int) k + 1, n, 0.0, &n_found,
                      values, vectors, n, support) != 0)
    return ft_fail (error, FT_ERROR_NUMERICAL, _ ("The principal components of the cells could not be found."));

  for (size_t axis = 0; axis < k; axis++)
    {
      const size_t rank = k - 1 - axis;

      self->variances[axis] = values[rank] > LEAST_SCATTER * values[k - 1] ? values[rank] : 0.0;
      if (self->variances[axis] > 0.0)
        cblas_daxpy (n, is_wide ? 1.0 / sqrt (values[rank]) : 1.0, vectors + rank * side, 1, leading + axis, (int) k);
    }
  if (is_wide)
    cblas_dgemm (CblasRowMajor, CblasTrans, CblasNoTrans, n_features, (int) k, n, 1.0, task->rows, n_features, leading,
                 (int) k, 0.0, self->loadings, (int) k);
  else
    memcpy (self->loadings, leading, side * k * sizeof *leading);
  return TRUE;
}

/* Centres @rows in place. */
static FtAxes *
fit_exactly (double *rows, size_t n_cells, size_t n_features, size_t n_axes, const FtRun *run, GError **error)
{
  g_autoptr (FtAxes) self = new_axes (n_features, MIN (n_axes, MIN (n_cells, n_features)));
  Decomposition task = { self, rows, n_cells };

  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t i = 0; i < n_features; i++)
      self->means[i] += rows[cell * n_features + i];
  for (size_t i = 0; i < n_features; i++)
    self->means[i] /= (double) n_cells;
  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t i = 0; i < n_features; i++)
      rows[cell * n_features + i] -= self->means[i];
  if (!ft_run_chunks (run, 1, decompose, &task, error))
    return NULL;
  for (size_t axis = 0; axis < self->n_axes; axis++)
    self->variances[axis] /= (double) MAX (n_cells - 1, 1);
  return g_steal_pointer (&self);
}

FtAxes *
ft_axes_fit (FtCellPoints points, size_t n_axes, const FtRun *run, GError **error)
{
  g_autofree double *rows = FT_DUP (points.rows, points.n_cells * points.n_columns);

  return fit_exactly (rows, points.n_cells, points.n_columns, n_axes, run, error);
}

typedef float Panel __attribute__ ((vector_size (PANEL * sizeof (float))));

typedef struct
{
  const FtSparse *matrix;
  double *means;
  const FtRun *run;
  Panel *trials;  /* Per panel, a row of the genes. */
  Panel *sums;    /* The same for each slice in turn. */
  Panel *centres; /* Per panel, the scores of the means. */
} Iteration;

/* Adds to @sums the scatter matrix times @trial. The scores add up to 0, so only they need centring. */
FT_VECTORISED static void
multiply_cells (const FtSparse *matrix, size_t first, size_t end, const Panel *trial, const Panel *centre, Panel *sums)
{
  for (size_t cell = first; cell < end; cell++)
    {
      const guint32 *genes = matrix->columns + matrix->starts[cell];
      const float *values = matrix->values + matrix->starts[cell];
      const size_t n = matrix->starts[cell + 1] - matrix->starts[cell];
      Panel parts[4] = { -*centre };
      size_t i = 0;

      for (; i + 4 <= n; i += 4)
#pragma GCC unroll 4
        for (size_t part = 0; part < 4; part++)
          parts[part] += values[i + part] * trial[genes[i + part]];
      for (; i < n; i++)
        parts[0] += values[i] * trial[genes[i]];

      const Panel scores = parts[0] + parts[1] + parts[2] + parts[3];

      for (i = 0; i < n; i++)
        sums[genes[i]] += values[i] * scores;
    }
}

static gboolean
multiply_slice (gpointer job, size_t index, size_t worker, GError **error)
{
  const Iteration *iteration = job;
  const FtSparse *matrix = iteration->matrix;
  const size_t panel = index % N_PANELS;
  const size_t slice = index / N_PANELS;
  Panel *sums = iteration->sums + index * matrix->n_columns;

  memset (sums, 0, matrix->n_columns * sizeof *sums);
  multiply_cells (matrix, matrix->n_rows * slice / N_SLICES, matrix->n_rows * (slice + 1) / N_SLICES,
                  iteration->trials + panel * matrix->n_columns, iteration->centres + panel, sums);
  return TRUE;
}

static gboolean
multiply (gpointer data, const float *vectors, size_t n_vectors, float *products, GError **error)
{
  Iteration *iteration = data;
  const size_t n = iteration->matrix->n_columns;

  for (size_t vector = 0; vector < n_vectors; vector++)
    {
      double centre = 0.0;

      for (size_t i = 0; i < n; i++)
        {
          iteration->trials[vector / PANEL * n + i][vector % PANEL] = vectors[vector * n + i];
          centre += iteration->means[i] * (double) vectors[vector * n + i];
        }
      iteration->centres[vector / PANEL][vector % PANEL] = (float) centre;
    }
  if (!ft_run_chunks (iteration->run, N_SLICES * N_PANELS, multiply_slice, iteration, error))
    return FALSE;
  for (size_t i = N_PANELS * n; i < N_SLICES * N_PANELS * n; i++)
    iteration->sums[i % (N_PANELS * n)] += iteration->sums[i];
  for (size_t vector = 0; vector < n_vectors; vector++)
    for (size_t i = 0; i < n; i++)
      products[vector * n + i] = iteration->sums[vector / PANEL * n + i][vector % PANEL];
  ft_progress_advance (iteration->run->progress, 1);
  return TRUE;
}

static size_t
count_steps (size_t n_axes)
{
  return 7 + n_axes / (N_PANELS * PANEL);
}

static gboolean
find_means (gpointer job, size_t index, size_t worker, GError **error)
{
  const Iteration *iteration = job;

  ft_matrix_find_means (iteration->matrix, iteration->means);
  return TRUE;
}

static FtAxes *
fit_iteratively (const FtSparse *matrix, size_t n_axes, const FtRun *run, GError **error)
{
  const size_t n = matrix->n_columns;
  g_autoptr (FtAxes) self = new_axes (n, n_axes);
  g_autofree float *vectors = g_new (float, n_axes *n);
  Panel *panels = g_aligned_alloc (N_PANELS * (1 + n + N_SLICES * n), sizeof (Panel), sizeof (Panel));
  Iteration iteration = { matrix, self->means, run, panels + N_PANELS, panels + N_PANELS * (1 + n), panels };
  const FtSymmetric scatter = { n, N_PANELS * PANEL, count_steps (n_axes), multiply, &iteration };
  const gboolean is_found = ft_run_chunks (run, 1, find_means, &iteration, error) &&
                            ft_eigen_find (&scatter, n_axes, self->variances, vectors, error);

  g_aligned_free (panels);
  if (!is_found)
    return NULL;
  for (size_t axis = 0; axis < n_axes; axis++)
    {
      self->variances[axis] /= (double) (matrix->n_rows - 1);
      for (size_t i = 0; i < n; i++)
        self->loadings[i * n_axes + axis] = (double) vectors[axis * n + i];
    }
  return g_steal_pointer (&self);
}

FtAxes *
ft_axes_fit_sparse (const FtSparse *matrix, size_t n_axes, double weight, const FtRun *run, GError **error)
{
  const size_t side = MIN (matrix->n_rows, matrix->n_columns);
  const gboolean is_small = side <= MOST_EXACT_SIDE && matrix->n_rows * matrix->n_columns <= MOST_EXACT_VALUES;

  ft_progress_begin_stage (run->progress, _ ("Finding principal components"), weight, count_steps (n_axes));
  if (!is_small && side > count_steps (n_axes) * N_PANELS * PANEL)
    return fit_iteratively (matrix, n_axes, run, error);

  g_autofree double *rows = ft_matrix_dup_dense (matrix);

  return fit_exactly (rows, matrix->n_rows, matrix->n_columns, n_axes, run, error);
}

/* Scores are not taken by a matrix product, whose rounding depends on where a row lies. */
FT_INLINE void
add_feature (const FtAxes *self, size_t feature, double value, double *scores, size_t n_axes)
{
  const double *loadings = self->loadings + feature * self->n_axes;

#pragma omp simd
  for (size_t axis = 0; axis < n_axes; axis++)
    scores[axis] += value * loadings[axis];
}

static double *
new_scores_of_zeros (const FtAxes *self, size_t n_cells, size_t n_axes)
{
  double *scores = g_new0 (double, n_cells *n_axes);

  for (size_t i = 0; i < self->n_features; i++)
    add_feature (self, i, -self->means[i], scores, n_axes);
  for (size_t cell = 1; cell < n_cells; cell++)
    memcpy (scores + cell * n_axes, scores, n_axes * sizeof *scores);
  return scores;
}

FT_VECTORISED double *
ft_axes_dup_scores (const FtAxes *self, FtCellPoints points, size_t n_axes)
{
  double *scores = new_scores_of_zeros (self, points.n_cells, n_axes);

  for (size_t cell = 0; cell < points.n_cells; cell++)
    for (size_t i = 0; i < points.n_columns; i++)
      if (points.rows[cell * points.n_columns + i] != 0.0)
        add_feature (self, i, points.rows[cell * points.n_columns + i], scores + cell * n_axes, n_axes);
  return scores;
}

typedef struct
{
  const FtAxes *axes;
  const FtSparse *matrix;
  size_t n_axes;
  double *scores;
} Projection;

/* Takes the genes a block at a time, so that their loadings stay in the cache for all the chunk's cells. */
FT_VECTORISED static gboolean
project_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const size_t block = 512;
  const Projection *task = job;
  const FtSparse *matrix = task->matrix;
  const size_t first = index * CHUNK_CELLS;
  const size_t n_cells = MIN (CHUNK_CELLS, matrix->n_rows - first);
  g_autofree size_t *nexts = FT_DUP (matrix->starts + first, n_cells);

  for (size_t limit = block; limit < matrix->n_columns + block; limit += block)
    for (size_t cell = 0; cell < n_cells; cell++)
      {
        size_t i = nexts[cell];

        for (; i < matrix->starts[first + cell + 1] && matrix->columns[i] < limit; i++)
          add_feature (task->axes, matrix->columns[i], (double) matrix->values[i],
                       task->scores + (first + cell) * task->n_axes, task->n_axes);
        nexts[cell] = i;
      }
  return TRUE;
}

double *
ft_axes_dup_sparse_scores (const FtAxes *self, const FtSparse *matrix, size_t n_axes, const FtRun *run, GError **error)
{
  g_autofree double *scores = new_scores_of_zeros (self, matrix->n_rows, n_axes);
  Projection task = { self, matrix, n_axes, scores };

  return ft_run_chunks (run, ft_count_chunks (matrix->n_rows, CHUNK_CELLS), project_chunk, &task, error)
             ? g_steal_pointer (&scores)
             : NULL;
}
