/* ENHANCE (Wagner, Barkley and Yanai 2019). Pooled cells are nearly dense, so they are made a few at a time and never
 * kept, but for a sample to which axes are fitted. */
#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "base/ft-rng.h"
#include "base/ft-simd.h"
#include "denoise/ft-axes.h"
#include "denoise/ft-matrix.h"
#include "denoise/ft-methods.h"
#include "embed/ft-k-means.h"

#include <cblas.h>

#define POOLED_TOTAL 2e5
#define MOST_POOLED_SHARE 0.02
#define MOST_POOLED_CELLS ((size_t) 256)
#define MOST_COMPONENTS ((size_t) 50)
#define SIGNAL_TO_NOISE 2.0
#define MOST_SIMULATED_CELLS ((size_t) 20000)
#define MOST_SAMPLED_VALUES ((size_t) 1 << 25)
#define LEAST_SAMPLED_CELLS ((size_t) 1000)
#define CHUNK_CELLS ((size_t) 32)

typedef struct
{
  const FtDenoising *task;
  const FtSparse *counts;
  double *totals;
  double depth; /* The median total. */
  FtSparse stabilised;
  size_t k;
  size_t n_components;
  FtCloseCell *closest;

  /* Of the pooled cells. */
  double pooled_depth;
  FtAxes *axes;
} Enhancement;

static void
clear_enhancement (Enhancement *self)
{
  g_free (self->totals);
  g_free (self->stabilised.values);
  g_free (self->closest);
  g_clear_pointer (&self->axes, ft_axes_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Enhancement, clear_enhancement)

/* Freeman and Tukey's transform, less 1 so that zeros stay zeros. */
FT_INLINE double
stabilise (double count)
{
  return sqrt (count) + sqrt (count + 1.0) - 1.0;
}

FT_INLINE double
restore (double stabilised)
{
  const double y = (stabilised > 0.0 ? stabilised : 0.0) + 1.0;

  return (y * y - 1.0) * (y * y - 1.0) / (4.0 * y * y);
}

/* Of those that are not 0. */
static double
find_median (const double *totals, size_t n)
{
  g_autofree float *sorted = g_new (float, 2 * n);
  size_t n_positive = 0;

  for (size_t i = 0; i < n; i++)
    if (totals[i] > 0.0)
      sorted[n_positive++] = (float) totals[i];
  ft_sort_floats (sorted, sorted + n, n_positive);
  return n_positive > 0 ? ft_quantile_of_sorted (sorted, n_positive, 0.5) : 0.0;
}

FT_VECTORISED static void
stabilise_rows (const FtSparse *counts, double depth, float *values)
{
  g_autofree double *totals = ft_matrix_dup_totals (counts);

  for (size_t cell = 0; cell < counts->n_rows; cell++)
    {
      const double factor = depth / totals[cell];

#pragma omp simd
      for (size_t i = counts->starts[cell]; i < counts->starts[cell + 1]; i++)
        values[i] = (float) stabilise ((double) counts->values[i] * factor);
    }
}

/* A Poisson count from a uniform number that exceeds @p_zero, its chance of being 0. Only its spread matters here. */
static float
draw_count (double mean, double p_zero, double uniform, FtRng *rng)
{
  const double least_normal_mean = 50.0;
  const int largest_count = 150;
  double p = p_zero;
  double below = p_zero;
  int count = 0;

  if (mean >= least_normal_mean)
    return (float) fmax (round (mean + sqrt (mean) * ft_rng_normal (rng)), 1.0);
  while (below < uniform && count < largest_count)
    {
      p *= mean / ++count;
      below += p;
    }
  return (float) count;
}

/* Cells that differ by counting noise alone. Unfinished if it is cancelled. */
static FtSparse
simulate_noise (const Enhancement *self)
{
  const FtSparse *counts = self->counts;
  const size_t n_genes = counts->n_columns;
  const size_t n_cells = MIN (counts->n_rows, MOST_SIMULATED_CELLS);
  g_autofree double *means = g_new0 (double, n_genes);
  g_autofree float *p_zeros = g_new (float, n_genes);
  g_autofree float *uniforms = g_new (float, n_genes);
  FtSparse noise = ft_sparse_new (n_cells, n_genes, n_genes);
  FtRng rng = ft_rng_for_index (ft_seed_for (self->task->settings->seed, "noise"), 0);
  size_t capacity = n_genes;
  size_t n = 0;

  for (size_t cell = 0; cell < counts->n_rows; cell++)
    for (size_t i = counts->starts[cell]; i < counts->starts[cell + 1]; i++)
      means[counts->columns[i]] += (double) counts->values[i] / self->totals[cell];
  for (size_t gene = 0; gene < n_genes; gene++)
    {
      means[gene] *= self->depth / (double) counts->n_rows;
      p_zeros[gene] = (float) exp (-means[gene]);
    }
  for (size_t cell = 0; cell < n_cells && !g_cancellable_is_cancelled (self->task->run->cancellable); cell++)
    {
      const size_t start = n;

      if (n + n_genes > capacity)
        {
          capacity *= 2;
          noise.columns = g_renew (guint32, noise.columns, capacity);
          noise.values = g_renew (float, noise.values, capacity);
        }
      ft_rng_fill_uniform (&rng, uniforms, n_genes);
      for (size_t gene = 0; gene < n_genes; gene++)
        {
          noise.columns[n] = (guint32) gene;
          n += uniforms[gene] > p_zeros[gene];
        }
      for (size_t i = start; i < n; i++)
        {
          const size_t gene = noise.columns[i];

          noise.values[i] = draw_count (means[gene], (double) p_zeros[gene], (double) uniforms[gene], &rng);
        }
      noise.starts[cell + 1] = n;
    }
  return noise;
}

static gboolean
choose_components (Enhancement *self, const FtAxes *axes, GError **error)
{
  self->n_components = MIN (self->task->settings->n_components, axes->n_axes);
  if (self->n_components > 0)
    return TRUE;

  g_auto (FtSparse) noise = simulate_noise (self);

  if (g_cancellable_set_error_if_cancelled (self->task->run->cancellable, error))
    return FALSE;
  stabilise_rows (&noise, self->depth, noise.values);

  g_autoptr (FtAxes) noise_axes = ft_axes_fit_sparse (&noise, 1, 0.2, self->task->run, error);

  if (noise_axes == NULL)
    return FALSE;
  self->n_components = 1;
  while (self->n_components < axes->n_axes &&
         axes->variances[self->n_components] >= SIGNAL_TO_NOISE * noise_axes->variances[0])
    self->n_components++;
  return TRUE;
}

static gboolean
find_neighbours (Enhancement *self, const FtAxes *axes, GError **error)
{
  const FtRun *run = self->task->run;

  ft_progress_begin_stage (run->progress, _ ("Finding neighbours"), 0.1, 1);

  g_autofree double *scores = ft_axes_dup_sparse_scores (axes, &self->stabilised, self->n_components, run, error);

  g_clear_pointer (&self->closest, g_free);
  if (scores != NULL)
    self->closest =
        ft_find_closest ((FtCellPoints){ scores, self->counts->n_rows, self->n_components }, self->k, run, error);
  return self->closest != NULL;
}

static double
get_pooled_total (const Enhancement *self, size_t cell)
{
  double total = 0.0;

  for (size_t i = cell * self->k; i < (cell + 1) * self->k; i++)
    total += self->totals[self->closest[i].cell];
  return total;
}

/* Fills @row with the counts of a cell's neighbours, summed, scaled and stabilised. */
FT_VECTORISED static void
pool (const Enhancement *self, size_t cell, double *row)
{
  const FtSparse *counts = self->counts;
  const double total = get_pooled_total (self, cell);
  const double factor = total > 0.0 ? self->pooled_depth / total : 0.0;

  memset (row, 0, counts->n_columns * sizeof *row);
  for (size_t rank = 0; rank < self->k; rank++)
    {
      const size_t other = self->closest[cell * self->k + rank].cell;

      for (size_t i = counts->starts[other]; i < counts->starts[other + 1]; i++)
        row[counts->columns[i]] += (double) counts->values[i];
    }
#pragma omp simd
  for (size_t gene = 0; gene < counts->n_columns; gene++)
    row[gene] = stabilise (row[gene] * factor);
}

static gboolean
fit_pooled_axes (Enhancement *self, double depth, GError **error)
{
  const size_t n_genes = self->counts->n_columns;
  const size_t n_cells = MIN (self->counts->n_rows, MAX (MOST_SAMPLED_VALUES / n_genes, LEAST_SAMPLED_CELLS));
  FtRng rng = ft_rng_for_index (ft_seed_for (self->task->settings->seed, "sample"), 0);
  g_autofree guint32 *sample = ft_dup_shuffled (self->counts->n_rows, &rng);
  g_autofree double *row = g_new (double, n_genes);
  g_auto (FtSparse) pooled = ft_sparse_new (n_cells, n_genes, n_cells * n_genes);
  size_t n = 0;

  self->pooled_depth = depth;
  for (size_t i = 0; i < n_cells; i++)
    {
      if (g_cancellable_set_error_if_cancelled (self->task->run->cancellable, error))
        return FALSE;
      pool (self, sample[i], row);
      for (size_t gene = 0; gene < n_genes; gene++)
        {
          pooled.columns[n] = (guint32) gene;
          pooled.values[n] = (float) row[gene];
          n += row[gene] > 0.0;
        }
      pooled.starts[i + 1] = n;
    }
  g_clear_pointer (&self->axes, ft_axes_free);
  self->axes = ft_axes_fit_sparse (&pooled, self->n_components, 0.25, self->task->run, error);
  return self->axes != NULL;
}

static double
find_median_pooled_total (const Enhancement *self)
{
  g_autofree double *totals = g_new (double, self->counts->n_rows);

  for (size_t cell = 0; cell < self->counts->n_rows; cell++)
    totals[cell] = get_pooled_total (self, cell);
  return find_median (totals, self->counts->n_rows);
}

/* Writes the chosen genes of one cell, at the median depth of its neighbours. */
FT_VECTORISED static void
finish_cell (const Enhancement *self, size_t cell, double *row)
{
  const FtGeneChoice genes = self->task->genes;
  double totals[MOST_POOLED_CELLS];
  double sum = 0.0;

#pragma omp simd reduction(+ : sum)
  for (size_t gene = 0; gene < self->counts->n_columns; gene++)
    {
      row[gene] = restore (row[gene] + self->axes->means[gene]);
      sum += row[gene];
    }
  for (size_t rank = 0; rank < self->k; rank++)
    totals[rank] = self->totals[self->closest[cell * self->k + rank].cell];

  const double factor = sum > 0.0 ? find_median (totals, self->k) / sum : 0.0;

  for (size_t i = 0; i < genes.n; i++)
    if (ft_gene_choice_get (genes, i) != FT_NONE)
      self->task->values[cell * genes.n + i] = (float) (row[ft_gene_choice_get (genes, i)] * factor);
}

static gboolean
reconstruct_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Enhancement *self = job;
  const size_t first = index * CHUNK_CELLS;
  const size_t n_cells = MIN (CHUNK_CELLS, self->counts->n_rows - first);
  const size_t n_genes = self->counts->n_columns;
  const int d = (int) self->axes->n_axes;
  g_autofree double *rows = g_new (double, n_cells *n_genes);
  g_autofree double *scores = g_new (double, n_cells * self->axes->n_axes);

  for (size_t i = 0; i < n_cells; i++)
    {
      pool (self, first + i, rows + i * n_genes);
      cblas_daxpy ((int) n_genes, -1.0, self->axes->means, 1, rows + i * n_genes, 1);
    }
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, (int) n_cells, d, (int) n_genes, 1.0, rows, (int) n_genes,
               self->axes->loadings, d, 0.0, scores, d);
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) n_cells, (int) n_genes, d, 1.0, scores, d,
               self->axes->loadings, d, 0.0, rows, (int) n_genes);
  for (size_t i = 0; i < n_cells; i++)
    finish_cell (self, first + i, rows + i * n_genes);
  ft_progress_advance (self->task->run->progress, 1);
  return TRUE;
}

static size_t
count_pooled_cells (size_t n_cells, double depth)
{
  const double k = fmin (ceil (POOLED_TOTAL / depth), floor (MOST_POOLED_SHARE * (double) n_cells));

  return CLAMP ((size_t) k, 1, MOST_POOLED_CELLS);
}

gboolean
ft_denoise_by_enhance (const FtDenoising *task, GError **error)
{
  const FtSparse *counts = task->matrix;
  const size_t n_chunks = ft_count_chunks (counts->n_rows, CHUNK_CELLS);
  const size_t n_axes = task->settings->n_components > 0 ? task->settings->n_components : MOST_COMPONENTS;
  g_auto (Enhancement) self = { .task = task, .counts = counts, .totals = ft_matrix_dup_totals (counts) };

  self.depth = find_median (self.totals, counts->n_rows);
  self.k = count_pooled_cells (counts->n_rows, self.depth);
  self.stabilised = ft_matrix_with_values (counts, g_new (float, ft_sparse_count_entries (counts)));
  stabilise_rows (counts, self.depth, self.stabilised.values);

  g_autoptr (FtAxes) axes = ft_axes_fit_sparse (&self.stabilised, n_axes, 0.15, task->run, error);

  if (axes == NULL || !choose_components (&self, axes, error) || !find_neighbours (&self, axes, error) ||
      !fit_pooled_axes (&self, self.depth, error) || !find_neighbours (&self, self.axes, error) ||
      !fit_pooled_axes (&self, find_median_pooled_total (&self), error))
    return FALSE;
  ft_progress_begin_stage (task->run->progress, _ ("Pooling neighbours"), 1.0, n_chunks);
  return ft_run_chunks (task->run, n_chunks, reconstruct_chunk, &self, error);
}
