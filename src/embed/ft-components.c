/* Rows pass through in slabs. A tall matrix is read once, into its scatter matrix; a wide one is read at each step of
 * the eigensolver. Threads share a slab by parts of the output, so no sum depends on their number. */
#include "embed/ft-components.h"

#include "base/ft-simd.h"
#include "embed/ft-eigen.h"

#include <cblas.h>
#include <float.h>
#include <string.h>

#define SLAB_ROWS ((size_t) 1024)
#define CHUNK_ROWS ((size_t) 128)
#define PANEL_COLUMNS ((size_t) 512)
#define LEAST_SD 1e-9

/* Past this many features, making the scatter matrix costs more than reading the rows again. */
#define MOST_SCATTER_FEATURES 2560
#define SCATTER_BLOCK ((size_t) 16)
#define SPARE_VECTORS ((size_t) 10)
#define N_WIDE_STEPS 7

typedef struct
{
  const FtComponents *components;
  const FtRowSource *source;
  const FtRun *run;
  size_t n; /* Features. */
  float *scatter;

  float *slab;
  size_t first_row; /* Of the slab. */
  size_t n_rows;

  /* The multiplication under way. */
  const float *vectors;
  size_t n_vectors;
  float *scores; /* Of the slab's rows on the vectors. */
  float *products;
} Job;

FT_VECTORISED static void
fill_rows (const Job *self, size_t first, size_t n_rows, float *rows)
{
  const float *means = self->components->means;
  const float *scales = self->components->scales;
  const size_t n = self->n;

  for (size_t row = 0; row < n_rows; row++)
    {
      float *values = rows + row * n;

      self->source->fill (self->source->data, first + row, values);
#pragma omp simd
      for (size_t i = 0; i < n; i++)
        values[i] = (values[i] - means[i]) * scales[i];
    }
}

static gboolean
load_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Job *self = data;
  const size_t first = chunk * CHUNK_ROWS;
  const size_t n_rows = MIN (CHUNK_ROWS, self->n_rows - first);
  float *rows = self->slab + first * self->n;

  fill_rows (self, self->first_row + first, n_rows, rows);
  if (self->n_vectors > 0)
    cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) n_rows, (int) self->n_vectors, (int) self->n, 1.0F,
                 rows, (int) self->n, self->vectors, (int) self->n, 0.0F, self->scores + first * self->n_vectors,
                 (int) self->n_vectors);
  return TRUE;
}

static gboolean
load_slab (Job *self, size_t first_row, GError **error)
{
  self->first_row = first_row;
  self->n_rows = MIN (SLAB_ROWS, self->source->n_rows - first_row);
  return ft_run_chunks (self->run, ft_count_chunks (self->n_rows, CHUNK_ROWS), load_chunk, self, error);
}

static int
get_width (const Job *self, size_t first_column)
{
  return (int) MIN (PANEL_COLUMNS, self->n - first_column);
}

/* Counts down from the last panel, whose part of the lower triangle is the largest. */
static gboolean
scatter_panel (gpointer data, size_t index, size_t worker, GError **error)
{
  const Job *self = data;
  const size_t first = (ft_count_chunks (self->n, PANEL_COLUMNS) - 1 - index) * PANEL_COLUMNS;
  const int n = (int) self->n;
  float *panel = self->scatter + first * self->n;

  cblas_sgemm (CblasRowMajor, CblasTrans, CblasNoTrans, get_width (self, first), (int) first, (int) self->n_rows, 1.0F,
               self->slab + first, n, self->slab, n, 1.0F, panel, n);
  cblas_ssyrk (CblasRowMajor, CblasLower, CblasTrans, get_width (self, first), (int) self->n_rows, 1.0F,
               self->slab + first, n, 1.0F, panel + first, n);
  return TRUE;
}

static gboolean
find_scatter (Job *self, GError **error)
{
  for (size_t first = 0; first < self->source->n_rows; first += SLAB_ROWS)
    if (!load_slab (self, first, error) ||
        !ft_run_chunks (self->run, ft_count_chunks (self->n, PANEL_COLUMNS), scatter_panel, self, error))
      return FALSE;
  for (size_t row = 0; row < self->n; row++)
    for (size_t column = 0; column < row; column++)
      self->scatter[column * self->n + row] = self->scatter[row * self->n + column];
  return TRUE;
}

static gboolean
multiply_panel (gpointer data, size_t panel, size_t worker, GError **error)
{
  const Job *self = data;
  const size_t first = panel * PANEL_COLUMNS;
  const int n = (int) self->n;
  const int n_vectors = (int) self->n_vectors;

  if (self->scatter != NULL)
    cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, n_vectors, get_width (self, first), n, 1.0F, self->vectors, n,
                 self->scatter + first * self->n, n, 0.0F, self->products + first, n);
  else
    cblas_sgemm (CblasRowMajor, CblasTrans, CblasNoTrans, n_vectors, get_width (self, first), (int) self->n_rows, 1.0F,
                 self->scores, n_vectors, self->slab + first, n, self->first_row > 0 ? 1.0F : 0.0F,
                 self->products + first, n);
  return TRUE;
}

static gboolean
multiply (gpointer data, const float *vectors, size_t n_vectors, float *products, GError **error)
{
  Job *self = data;
  const size_t n_panels = ft_count_chunks (self->n, PANEL_COLUMNS);
  g_autofree float *scores = g_new (float, SLAB_ROWS *n_vectors);

  self->vectors = vectors;
  self->n_vectors = n_vectors;
  self->scores = scores;
  self->products = products;
  if (self->scatter != NULL)
    return ft_run_chunks (self->run, n_panels, multiply_panel, self, error);
  for (size_t first = 0; first < self->source->n_rows; first += SLAB_ROWS)
    if (!load_slab (self, first, error) || !ft_run_chunks (self->run, n_panels, multiply_panel, self, error))
      return FALSE;
  return TRUE;
}

static gboolean
find_axes (FtComponents *self, const FtRowSource *source, const FtRun *run, GError **error)
{
  const size_t n = self->n_features;
  const gboolean is_tall = n <= MOST_SCATTER_FEATURES && 2 * self->n_rows > n;
  g_autofree float *slab = g_new (float, MIN (SLAB_ROWS, self->n_rows) * n);
  g_autofree float *scatter = is_tall ? g_new0 (float, n *n) : NULL;
  Job job = { .components = self, .source = source, .run = run, .n = n, .scatter = scatter, .slab = slab };
  const FtSymmetric matrix = { n, is_tall ? SCATTER_BLOCK : self->n_components + SPARE_VECTORS,
                               is_tall ? 20 + self->n_components / 4 : N_WIDE_STEPS, multiply, &job };

  if ((is_tall && !find_scatter (&job, error)) ||
      !ft_eigen_find (&matrix, self->n_components, self->variances, self->axes, error))
    return FALSE;
  for (size_t i = 0; i < self->n_components; i++)
    self->variances[i] /= (double) MAX (self->n_rows - 1, 1);
  return TRUE;
}

static gboolean
learn_scales (FtComponents *self, const FtRowSource *source, FtScaling scaling, const FtRun *run, GError **error)
{
  g_autofree double *means = g_new (double, self->n_features);
  g_autofree double *variances = g_new (double, self->n_features);

  if (!ft_row_source_measure (source, means, variances, run, error))
    return FALSE;
  for (size_t i = 0; i < self->n_features; i++)
    {
      const double sd = sqrt (variances[i]);
      const gboolean varies = sd >= MAX (LEAST_SD, (double) FLT_EPSILON * fabs (means[i]));
      const double scale = scaling == FT_SCALING_CENTRE ? 1.0 : varies ? 1.0 / sd : 0.0;

      self->means[i] = (float) means[i];
      self->scales[i] = (float) scale;
      self->total_variance += variances[i] * scale * scale;
    }
  return TRUE;
}

float *
ft_components_project (const FtComponents *self, const FtRowSource *source, const FtRun *run, GError **error)
{
  g_autofree float *scores = g_new (float, source->n_rows * self->n_components);
  g_autofree float *slab = g_new (float, MIN (SLAB_ROWS, source->n_rows) * self->n_features);
  Job job = { .components = self,
              .source = source,
              .run = run,
              .n = self->n_features,
              .slab = slab,
              .vectors = self->axes,
              .n_vectors = self->n_components };

  for (size_t first = 0; first < source->n_rows; first += SLAB_ROWS)
    {
      job.scores = scores + first * self->n_components;
      if (!load_slab (&job, first, error))
        return NULL;
    }
  return g_steal_pointer (&scores);
}

FtComponents *
ft_components_find_in (const FtRowSource *source, FtScaling scaling, size_t n_components, const FtRun *run,
                       GError **error)
{
  g_return_val_if_fail (source->n_rows > 0 && source->n_columns > 0, NULL);

  g_autoptr (FtComponents) self = g_new0 (FtComponents, 1);

  self->n_rows = source->n_rows;
  self->n_features = source->n_columns;
  self->n_components = MIN (MIN (n_components, self->n_features), self->n_rows - 1);
  self->n_components = MAX (self->n_components, 1);
  self->axes = g_new0 (float, self->n_components * self->n_features);
  self->means = g_new (float, self->n_features);
  self->scales = g_new (float, self->n_features);
  self->variances = g_new0 (double, self->n_components);
  if (!learn_scales (self, source, scaling, run, error) || !find_axes (self, source, run, error))
    return NULL;
  self->scores = ft_components_project (self, source, run, error);
  return self->scores != NULL ? g_steal_pointer (&self) : NULL;
}

static void
copy_row (gconstpointer data, size_t row, float *values)
{
  const FtPoints *points = data;

  memcpy (values, points->rows + row * points->n_columns, points->n_columns * sizeof *values);
}

FtComponents *
ft_components_find (FtPoints points, FtScaling scaling, size_t n_components, const FtRun *run, GError **error)
{
  return ft_components_find_in (&(FtRowSource){ points.n_rows, points.n_columns, copy_row, &points }, scaling,
                                n_components, run, error);
}

void
ft_components_free (FtComponents *self)
{
  g_free (self->scores);
  g_free (self->axes);
  g_free (self->means);
  g_free (self->scales);
  g_free (self->variances);
  g_free (self);
}
