#include "denoise/ft-magic.h"

#include "denoise/ft-diffusion.h"
#include "denoise/ft-exact-axes.h"

static FtDiffusion *
new_dense_diffusion (FtCellPoints points, const FtRun *run, GError **error)
{
  if (MIN (points.n_cells, points.n_columns) <= FT_MAGIC_COMPONENTS)
    return ft_diffusion_new (points, run, error);

  g_autoptr (FtAxes) axes = ft_axes_fit (points, FT_MAGIC_COMPONENTS, error);

  if (axes == NULL)
    return NULL;

  g_autofree double *scores = ft_axes_dup_scores (axes, points);

  return ft_diffusion_new ((FtCellPoints){ scores, points.n_cells, axes->n_axes }, run, error);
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
