#include "cobra/sampling/ft-axes.h"

#include "base/ft-quantile.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

/* A slope below this part of its flux's spread is rounding error. */
#define NEGLIGIBLE 1e-9

/* Keeps a covariance positive when the points are few or stuck. */
#define RIDGE 1e-4

#define LEAST_ROOM 1e-12

void
ft_axes_clear (FtAxes *self)
{
  g_clear_pointer (&self->slopes, g_free);
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->leaders, g_free);
  g_clear_pointer (&self->dense, g_free);
}

static void
choose_leaders (const FtAxes *self, const double *shape, const double *middle, size_t *leaders)
{
  const size_t d = self->dimension;
  g_autofree double *pressures = g_new (double, self->n *d);
  g_autofree double *reflectors = g_new (double, d);
  g_autofree lapack_int *pivots = g_new0 (lapack_int, self->n);

  for (size_t i = 0; i < self->n; i++)
    for (size_t axis = 0; axis < d; axis++)
      pressures[i * d + axis] = shape[axis * self->n + i] / fmax (fmin (middle[i], 1.0 - middle[i]), LEAST_ROOM);
  LAPACKE_dgeqp3 (LAPACK_COL_MAJOR, (int) d, (int) self->n, pressures, (int) d, pivots, reflectors);
  for (size_t axis = 0; axis < d; axis++)
    leaders[axis] = (size_t) pivots[axis] - 1;
}

static void
list_slopes (FtAxes *self, const double *spreads)
{
  GArray *slopes = g_array_new (FALSE, FALSE, sizeof (FtSlope));

  for (size_t axis = 0; axis < self->dimension; axis++)
    {
      for (size_t i = 0; i < self->n; i++)
        {
          const double slope = self->dense[axis * self->n + i];

          if (fabs (slope) > NEGLIGIBLE * spreads[i])
            g_array_append_vals (
                slopes, &(FtSlope){ i, slope, 1.0 / slope, fmin (1.0 / slope, 0.0), fmax (1.0 / slope, 0.0) }, 1);
          else
            self->dense[axis * self->n + i] = 0.0;
        }
      self->starts[axis + 1] = slopes->len;
    }
  g_free (self->slopes);
  self->slopes = (FtSlope *) g_array_free (slopes, FALSE);
}

/* @shape has the half-axes of an ellipsoid around @middle, and is overwritten. Each new axis moves its leader by that
 * flux's spread. */
static void
align (FtAxes *self, double *shape, const double *middle)
{
  const size_t n = self->n;
  const size_t d = self->dimension;
  g_autofree double *spreads = g_new (double, n);
  g_autofree size_t *leaders = g_new (size_t, d);
  g_autofree double *leading = g_new (double, d *d);
  g_autofree lapack_int *pivots = g_new (lapack_int, d);

  for (size_t i = 0; i < n; i++)
    spreads[i] = cblas_dnrm2 ((int) d, &shape[i], (int) n);
  choose_leaders (self, shape, middle, leaders);
  for (size_t axis = 0; axis < d; axis++)
    for (size_t k = 0; k < d; k++)
      leading[axis * d + k] = shape[axis * n + leaders[k]] / spreads[leaders[k]];
  if (LAPACKE_dgesv (LAPACK_ROW_MAJOR, (int) d, (int) n, leading, (int) d, pivots, shape, (int) n) != 0)
    return;
  memcpy (self->leaders, leaders, d * sizeof *leaders);
  memcpy (self->dense, shape, d * n * sizeof *shape);
  list_slopes (self, spreads);
}

FtAxes
ft_axes_new (const FtPolytope *polytope)
{
  const size_t d = polytope->dimension;
  g_autofree double *shape = FT_DUP (polytope->axes, d * polytope->n);
  FtAxes self = { polytope->n, d, NULL, g_new0 (size_t, d + 1), g_new0 (size_t, d), g_new0 (double, d * polytope->n) };

  align (&self, shape, polytope->centre);
  return self;
}

void
ft_axes_round (FtAxes *self, const float *points, size_t n_points)
{
  const size_t d = self->dimension;
  g_autofree double *means = g_new (double, self->n);
  g_autofree double *coordinates = g_new (double, d *n_points);
  g_autofree double *covariance = g_new0 (double, d *d);
  g_autofree double *shape = FT_DUP (self->dense, d * self->n);

  for (size_t i = 0; i < self->n; i++)
    means[i] = ft_mean_of_floats (&points[i * n_points], n_points);
  for (size_t axis = 0; axis < d; axis++)
    {
      const size_t leader = self->leaders[axis];

      for (size_t point = 0; point < n_points; point++)
        coordinates[axis * n_points + point] =
            ((double) points[leader * n_points + point] - means[leader]) / shape[axis * self->n + leader];
    }
  cblas_dsyrk (CblasColMajor, CblasLower, CblasTrans, (int) d, (int) n_points, 1.0 / (double) n_points, coordinates,
               (int) n_points, 0.0, covariance, (int) d);
  for (size_t axis = 0; axis < d; axis++)
    covariance[axis * d + axis] *= 1.0 + RIDGE;
  if (LAPACKE_dpotrf (LAPACK_COL_MAJOR, 'L', (int) d, covariance, (int) d) != 0)
    return;
  cblas_dtrmm (CblasColMajor, CblasRight, CblasLower, CblasNoTrans, CblasNonUnit, (int) self->n, (int) d, 1.0,
               covariance, (int) d, shape, (int) self->n);
  align (self, shape, means);
}
