#include "denoise/ft-exact-axes.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"

#include <cblas.h>
#include <lapacke.h>

/* Relative to the widest axis. Below this an axis is rounding error. */
#define LEAST_SCATTER 1e-13

static double *
dup_centred (FtAxes *self, FtCellPoints points)
{
  const size_t n = points.n_columns;
  double *centred = g_new (double, points.n_cells *n);

  for (size_t cell = 0; cell < points.n_cells; cell++)
    cblas_daxpy ((int) n, 1.0 / (double) points.n_cells, points.rows + cell * n, 1, self->means, 1);
  for (size_t cell = 0; cell < points.n_cells; cell++)
    for (size_t i = 0; i < n; i++)
      centred[cell * n + i] = points.rows[cell * n + i] - self->means[i];
  return centred;
}

/* Decomposes the scatter of the features or, where cells are fewer, that of the cells. */
static gboolean
find_axes (FtAxes *self, const double *centred, size_t n_cells, GError **error)
{
  const int n_features = (int) self->n_features;
  const gboolean is_wide = n_cells < self->n_features;
  const size_t side = MIN (n_cells, self->n_features);
  const int n = (int) side;
  g_autofree double *scatter = g_new0 (double, side *side);
  g_autofree double *values = g_new0 (double, side);
  g_autofree double *vectors = g_new (double, side * self->n_axes);
  g_autofree lapack_int *support = g_new (lapack_int, 2 * side);
  lapack_int n_found = 0;

  cblas_dsyrk (CblasRowMajor, CblasUpper, is_wide ? CblasNoTrans : CblasTrans, n, is_wide ? n_features : (int) n_cells,
               1.0, centred, n_features, 0.0, scatter, n);
  if (LAPACKE_dsyevr (LAPACK_COL_MAJOR, 'V', 'I', 'L', n, scatter, n, 0.0, 0.0, n - (int) self->n_axes + 1, n, 0.0,
                      &n_found, values, vectors, n, support) != 0)
    return ft_fail (error, FT_ERROR_NUMERICAL, _ ("The principal components of the cells could not be found."));

  for (size_t axis = 0; axis < self->n_axes; axis++)
    {
      const size_t rank = self->n_axes - 1 - axis;
      double *row = self->axes + axis * self->n_features;

      if (!(values[rank] > LEAST_SCATTER * values[self->n_axes - 1]))
        break;
      self->variances[axis] = values[rank] / (double) MAX (n_cells - 1, 1);
      if (is_wide)
        cblas_dgemv (CblasRowMajor, CblasTrans, n, n_features, 1.0 / sqrt (values[rank]), centred, n_features,
                     vectors + rank * side, 1, 0.0, row, 1);
      else
        cblas_dcopy (n, vectors + rank * side, 1, row, 1);
    }
  return TRUE;
}

FtAxes *
ft_axes_fit (FtCellPoints points, size_t n_axes, GError **error)
{
  const size_t n_kept = MIN (n_axes, MIN (points.n_cells, points.n_columns));
  g_autoptr (FtAxes) self = g_new (FtAxes, 1);

  *self = (FtAxes){ points.n_columns, n_kept, g_new0 (double, points.n_columns),
                    g_new0 (double, n_kept *points.n_columns), g_new0 (double, n_kept) };

  g_autofree double *centred = dup_centred (self, points);

  return find_axes (self, centred, points.n_cells, error) ? g_steal_pointer (&self) : NULL;
}

void
ft_axes_free (FtAxes *self)
{
  g_free (self->means);
  g_free (self->axes);
  g_free (self->variances);
  g_free (self);
}

/* Not a matrix product, whose rounding depends on where a row lies. */
FT_VECTORISED double *
ft_axes_dup_scores (const FtAxes *self, FtCellPoints points)
{
  const size_t n = self->n_features;
  double *scores = g_new (double, points.n_cells * self->n_axes);

  for (size_t cell = 0; cell < points.n_cells; cell++)
    for (size_t axis = 0; axis < self->n_axes; axis++)
      {
        double sum = 0.0;

#pragma omp simd reduction(+ : sum)
        for (size_t i = 0; i < n; i++)
          sum += (points.rows[cell * n + i] - self->means[i]) * self->axes[axis * n + i];
        scores[cell * self->n_axes + axis] = sum;
      }
  return scores;
}
