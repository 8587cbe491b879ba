#include "denoise/ft-magic.h"

#include "base/ft-i18n.h"
#include "denoise/ft-axes.h"
#include "denoise/ft-diffusion.h"
#include "denoise/ft-matrix.h"
#include "denoise/ft-methods.h"

/* With more cells and more genes than this, neighbours are found on so many principal components. */
#define N_COMPONENTS ((size_t) 100)
#define CHUNK_GENES ((size_t) 64)

static FtDiffusion *
new_dense_diffusion (FtCellPoints points, const FtRun *run, GError **error)
{
  if (MIN (points.n_cells, points.n_columns) <= N_COMPONENTS)
    return ft_diffusion_new (points, run, error);

  g_autoptr (FtAxes) axes = ft_axes_fit (points, N_COMPONENTS, run, error);

  if (axes == NULL)
    return NULL;

  g_autofree double *scores = ft_axes_dup_scores (axes, points, N_COMPONENTS);

  return ft_diffusion_new ((FtCellPoints){ scores, points.n_cells, N_COMPONENTS }, run, error);
}

double *
ft_magic_impute (const double *values, size_t n_cells, size_t n_columns, const FtRun *run, GError **error)
{
  g_return_val_if_fail (n_cells > 0 && n_columns > 0, NULL);

  g_autoptr (FtDiffusion) diffusion = new_dense_diffusion ((FtCellPoints){ values, n_cells, n_columns }, run, error);

  if (diffusion == NULL)
    return NULL;

  g_autofree double *scratch = FT_DUP (values, n_cells * n_columns);
  double *imputed = g_new (double, n_cells *n_columns);

  ft_diffusion_apply (diffusion, scratch, n_columns, imputed);
  return imputed;
}

static double *
dup_points (const FtSparse *matrix, size_t *n_columns, const FtRun *run, GError **error)
{
  *n_columns = matrix->n_columns;
  if (MIN (matrix->n_rows, matrix->n_columns) <= N_COMPONENTS)
    return ft_matrix_dup_dense (matrix);

  g_autoptr (FtAxes) axes = ft_axes_fit_sparse (matrix, N_COMPONENTS, 0.6, run, error);

  *n_columns = N_COMPONENTS;
  return axes != NULL ? ft_axes_dup_sparse_scores (axes, matrix, N_COMPONENTS, run, error) : NULL;
}

typedef struct
{
  const FtDenoising *task;
  const FtDiffusion *diffusion;
} Smoothing;

/* A chunk's genes lie side by side in each row of the result, which holds their values before it too. */
static gboolean
smooth_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Smoothing *smoothing = job;
  const FtDenoising *task = smoothing->task;
  const size_t n_cells = task->matrix->n_rows;
  const size_t n = MIN (CHUNK_GENES, task->genes.n - index * CHUNK_GENES);
  float *values = task->values + index * CHUNK_GENES;
  g_autofree double *before = g_new (double, n_cells *n);
  g_autofree double *after = g_new (double, n_cells *n);

  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t i = 0; i < n; i++)
      before[cell * n + i] = (double) values[cell * task->genes.n + i];
  ft_diffusion_apply (smoothing->diffusion, before, n, after);
  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t i = 0; i < n; i++)
      values[cell * task->genes.n + i] = (float) after[cell * n + i];
  ft_progress_advance (task->run->progress, 1);
  return TRUE;
}

gboolean
ft_denoise_by_magic (const FtDenoising *task, GError **error)
{
  const size_t n_chunks = ft_count_chunks (task->genes.n, CHUNK_GENES);
  size_t n_columns = 0;
  g_autofree double *points = dup_points (task->matrix, &n_columns, task->run, error);

  if (points == NULL)
    return FALSE;
  ft_progress_begin_stage (task->run->progress, _ ("Finding neighbours"), 0.7, 1);

  g_autoptr (FtDiffusion) diffusion =
      ft_diffusion_new ((FtCellPoints){ points, task->matrix->n_rows, n_columns }, task->run, error);
  Smoothing smoothing = { task, diffusion };

  if (diffusion == NULL)
    return FALSE;
  ft_progress_begin_stage (task->run->progress, _ ("Sharing values among neighbours"), 1.0, n_chunks);
  ft_matrix_fill_columns (task->matrix, task->genes, task->values);
  return ft_run_chunks (task->run, n_chunks, smooth_chunk, &smoothing, error);
}
