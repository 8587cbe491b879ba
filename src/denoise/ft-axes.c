#include "denoise/ft-axes.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "denoise/ft-matrix.h"
#include "denoise/ft-tiles.h"
#include "embed/ft-eigen.h"

#include <cblas.h>
#include <lapacke.h>

/* Relative to the widest axis. Below this an axis is rounding error. */
#define LEAST_SCATTER 1e-14

#define MOST_EXACT_VALUES ((size_t) 1 << 24)

/* Cells are taken a chunk at a time and genes a block at a time, so that the block's loadings stay in the cache. */
#define CHUNK_CELLS ((size_t) 256)
#define BLOCK_BYTES ((size_t) 1 << 19)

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

typedef struct
{
  const double *means;
  FtTiles *tiles;
  FtProgress *progress;
} Iteration;

static gboolean
multiply (gpointer data, const float *vectors, size_t n_vectors, float *products, GError **error)
{
  const Iteration *iteration = data;

  ft_progress_advance (iteration->progress, 1);
  return ft_tiles_multiply (iteration->tiles, iteration->means, vectors, products, error);
}

static size_t
count_steps (size_t n_axes)
{
  return 6 + n_axes / FT_TILE_VECTORS;
}

static FtAxes *
fit_iteratively (const FtSparse *matrix, size_t n_axes, const FtRun *run, GError **error)
{
  const size_t n = matrix->n_columns;
  g_autoptr (FtAxes) self = new_axes (n, n_axes);
  g_autofree float *vectors = g_new (float, n_axes *n);
  g_autoptr (FtTiles) tiles = ft_tiles_new (matrix, run, error);
  Iteration iteration = { self->means, tiles, run->progress };
  const FtSymmetric scatter = { n, FT_TILE_VECTORS, count_steps (n_axes), multiply, &iteration };

  if (tiles == NULL)
    return NULL;
  ft_matrix_find_means (matrix, self->means);
  if (!ft_eigen_find (&scatter, n_axes, self->variances, vectors, error))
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
  const gboolean is_small = side <= FT_MOST_EXACT_SIDE && matrix->n_rows * matrix->n_columns <= MOST_EXACT_VALUES;

  ft_progress_begin_stage (run->progress, _ ("Finding principal components"), weight, count_steps (n_axes));
  if (!is_small && side > count_steps (n_axes) * FT_TILE_VECTORS)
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

/* The end of the entries of @cell, from @start on, whose genes are below @limit. */
FT_INLINE size_t
find_block_end (const FtSparse *matrix, size_t cell, size_t start, size_t limit)
{
  const size_t stride = 16;
  const size_t last = matrix->starts[cell + 1];

  while (start + stride < last && matrix->columns[start + stride] < limit)
    start += stride;
  while (start < last && matrix->columns[start] < limit)
    start++;
  return start;
}

/* Four entries at a time, which spares three of every four stores. */
FT_INLINE void
add_entries (const Projection *task, size_t start, size_t end, double *scores)
{
  const size_t width = task->axes->n_axes;

  for (; start + 4 <= end; start += 4)
    {
      const guint32 *genes = task->matrix->columns + start;
      const float *values = task->matrix->values + start;
      const double *rows[4];
      double factors[4];

      for (size_t i = 0; i < 4; i++)
        {
          rows[i] = task->axes->loadings + genes[i] * width;
          factors[i] = (double) values[i];
        }
#pragma omp simd
      for (size_t axis = 0; axis < task->n_axes; axis++)
        scores[axis] += factors[0] * rows[0][axis] + factors[1] * rows[1][axis] + factors[2] * rows[2][axis] +
                        factors[3] * rows[3][axis];
    }
  for (; start < end; start++)
    add_feature (task->axes, task->matrix->columns[start], (double) task->matrix->values[start], scores, task->n_axes);
}

FT_VECTORISED static gboolean
project_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Projection *task = job;
  const FtSparse *matrix = task->matrix;
  const size_t first = index * CHUNK_CELLS;
  const size_t n_cells = MIN (CHUNK_CELLS, matrix->n_rows - first);
  const size_t n_genes = MAX (BLOCK_BYTES / (task->axes->n_axes * sizeof (double)), 1);
  g_autofree size_t *nexts = FT_DUP (matrix->starts + first, n_cells);

  for (size_t block = 0; block < matrix->n_columns; block += n_genes)
    for (size_t cell = 0; cell < n_cells; cell++)
      {
        const size_t start = nexts[cell];

        nexts[cell] = find_block_end (matrix, first + cell, start, block + n_genes);
        add_entries (task, start, nexts[cell], task->scores + (first + cell) * task->n_axes);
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
