#include "denoise/ft-denoise.h"

#include "denoise/ft-axes.h"
#include "denoise/ft-magic.h"
#include "denoise/ft-matrix.h"
#include "denoise/ft-methods.h"
#include "model/ft-normalise.h"

#define CHUNK_CELLS ((size_t) 512)

float *
ft_denoise (const FtSparse *matrix, FtGeneChoice genes, const FtDenoiseSettings *settings, const FtRun *run,
            GError **error)
{
  static gboolean (*const methods[FT_N_DENOISERS]) (const FtDenoising *, GError **) = {
    [FT_DENOISE_MAGIC] = ft_denoise_by_magic,
    [FT_DENOISE_ENHANCE] = ft_denoise_by_enhance,
    [FT_DENOISE_SAVER] = ft_denoise_by_saver,
  };
  g_autofree float *values = g_new0 (float, MAX (matrix->n_rows * genes.n, 1));
  const FtDenoising task = { matrix, genes, settings, run, values };

  if (genes.n > 0 && ft_sparse_count_entries (matrix) > 0 && !methods[settings->method](&task, error))
    return NULL;
  return g_steal_pointer (&values);
}

static FtSparse
new_sparse (const double *values, size_t n_cells, size_t n_columns)
{
  FtSparse matrix = ft_sparse_new (n_cells, n_columns, n_cells * n_columns);
  size_t n = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      for (size_t i = 0; i < n_columns; i++)
        if ((float) values[cell * n_columns + i] > 0.0F)
          {
            matrix.columns[n] = (guint32) i;
            matrix.values[n++] = (float) values[cell * n_columns + i];
          }
      matrix.starts[cell + 1] = n;
    }
  return matrix;
}

double *
ft_denoise_dense (const double *values, size_t n_cells, size_t n_columns, const FtDenoiseSettings *settings,
                  const FtRun *run, GError **error)
{
  g_return_val_if_fail (n_cells > 0 && n_columns > 0, NULL);

  if (settings->method == FT_DENOISE_MAGIC && MIN (n_cells, n_columns) <= FT_MOST_EXACT_SIDE)
    return ft_magic_impute (values, n_cells, n_columns, run, error);

  g_auto (FtSparse) matrix = new_sparse (values, n_cells, n_columns);
  g_autofree float *denoised = ft_denoise (&matrix, (FtGeneChoice){ NULL, n_columns }, settings, run, error);

  if (denoised == NULL)
    return NULL;

  double *widened = g_new (double, n_cells *n_columns);

  for (size_t i = 0; i < n_cells * n_columns; i++)
    widened[i] = (double) denoised[i];
  return widened;
}

typedef struct
{
  const FtCells *cells;
  float *values;
} Rescaling;

/* Counts become logarithms, and logarithms counts. */
static gboolean
rescale_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  /* Far past any real logarithm, and still finite when squared and summed. */
  const float largest_log = 25.0F;
  const Rescaling *task = job;
  const FtSparse *matrix = &task->cells->expression->matrix;

  for (size_t cell = index * CHUNK_CELLS; cell < MIN ((index + 1) * CHUNK_CELLS, matrix->n_rows); cell++)
    {
      float small_counts[8];

      /* Nearly every count is one of these. */
      for (size_t count = 0; count < G_N_ELEMENTS (small_counts); count++)
        small_counts[count] = ft_cells_normalise (task->cells, cell, (float) count);
      for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
        {
          const float value = matrix->values[i];

          if (task->cells->scale == FT_EXPRESSION_LOG)
            task->values[i] = expm1f (MIN (value, largest_log));
          else if (value < (float) G_N_ELEMENTS (small_counts) && value == (float) (int) value)
            task->values[i] = small_counts[(int) value];
          else
            task->values[i] = ft_cells_normalise (task->cells, cell, value);
        }
    }
  return TRUE;
}

float *
ft_denoise_cells (const FtCells *cells, FtGeneChoice genes, const FtDenoiseSettings *settings, const FtRun *run,
                  GError **error)
{
  const FtSparse *matrix = &cells->expression->matrix;
  const gboolean is_logged = cells->scale == FT_EXPRESSION_LOG;

  if (is_logged == (settings->method == FT_DENOISE_MAGIC))
    return ft_denoise (matrix, genes, settings, run, error);

  g_autofree float *values = g_new (float, ft_sparse_count_entries (matrix));
  const FtSparse rescaled = ft_matrix_with_values (matrix, values);
  Rescaling task = { cells, values };

  if (!ft_run_chunks (run, ft_count_chunks (matrix->n_rows, CHUNK_CELLS), rescale_chunk, &task, error))
    return NULL;

  float *denoised = ft_denoise (&rescaled, genes, settings, run, error);

  for (size_t i = 0; denoised != NULL && is_logged && i < matrix->n_rows * genes.n; i++)
    denoised[i] = log1pf (denoised[i]);
  return denoised;
}
