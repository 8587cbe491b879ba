#include "denoise/ft-diffusion.h"

#include "base/ft-array.h"
#include "base/ft-simd.h"

#include <float.h>

#define N_NEIGHBOURS ((size_t) 16)
#define BANDWIDTH_RANK ((size_t) 5)
#define LEAST_AFFINITY 1e-4

/* Sparse rows that each add up to 1. Mutual neighbours have two entries. */
struct _FtDiffusion
{
  size_t n_cells;
  size_t *starts;
  guint32 *cells;
  double *weights;
};

static double *
dup_affinities (const FtCloseCell *closest, size_t n_cells, size_t k)
{
  double *affinities = g_new0 (double, n_cells *k);

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const double bandwidth = MAX (closest[cell * k + MIN (BANDWIDTH_RANK, k - 1)].distance, DBL_EPSILON);

      for (size_t i = cell * k; i < (cell + 1) * k; i++)
        {
          const double affinity = exp (-closest[i].distance / bandwidth);

          affinities[i] = affinity < LEAST_AFFINITY ? 0.0 : affinity;
        }
    }
  return affinities;
}

static void
add_edge (FtDiffusion *self, size_t *ends, size_t from, size_t to, double weight)
{
  self->cells[ends[from]] = (guint32) to;
  self->weights[ends[from]++] = weight;
}

static void
scale_rows (FtDiffusion *self)
{
  for (size_t cell = 0; cell < self->n_cells; cell++)
    {
      double total = 0.0;

      for (size_t i = self->starts[cell]; i < self->starts[cell + 1]; i++)
        total += self->weights[i];
      for (size_t i = self->starts[cell]; i < self->starts[cell + 1]; i++)
        self->weights[i] /= total;
    }
}

FtDiffusion *
ft_diffusion_new (FtCellPoints points, const FtRun *run, GError **error)
{
  const size_t n = points.n_cells;
  const size_t k = MIN (N_NEIGHBOURS, n);
  g_autofree FtCloseCell *closest = ft_find_closest (points, k, run, error);

  if (closest == NULL)
    return NULL;

  g_autofree double *affinities = dup_affinities (closest, n, k);
  g_autofree size_t *ends = g_new0 (size_t, n);
  FtDiffusion *self = g_new (FtDiffusion, 1);

  *self = (FtDiffusion){ n, g_new0 (size_t, n + 1), g_new0 (guint32, 2 * n * k), g_new0 (double, 2 * n * k) };
  for (size_t i = 0; i < n * k; i++)
    self->starts[closest[i].cell + 1]++;
  for (size_t cell = 0; cell < n; cell++)
    {
      ends[cell] = self->starts[cell];
      self->starts[cell + 1] += self->starts[cell] + k;
    }
  for (size_t cell = 0; cell < n; cell++)
    for (size_t i = cell * k; i < (cell + 1) * k; i++)
      {
        add_edge (self, ends, cell, closest[i].cell, affinities[i]);
        add_edge (self, ends, closest[i].cell, cell, affinities[i]);
      }
  scale_rows (self);
  return self;
}

void
ft_diffusion_free (FtDiffusion *self)
{
  g_free (self->starts);
  g_free (self->cells);
  g_free (self->weights);
  g_free (self);
}

FT_VECTORISED static void
step (const FtDiffusion *self, const double *restrict before, size_t n_columns, double *restrict after)
{
  for (size_t cell = 0; cell < self->n_cells; cell++)
    {
      double *sums = after + cell * n_columns;

      memset (sums, 0, n_columns * sizeof *sums);
      for (size_t i = self->starts[cell]; i < self->starts[cell + 1]; i++)
        {
          const double *values = before + self->cells[i] * n_columns;
          const double weight = self->weights[i];

#pragma omp simd
          for (size_t column = 0; column < n_columns; column++)
            sums[column] += weight * values[column];
        }
    }
}

void
ft_diffusion_apply (const FtDiffusion *self, double *values, size_t n_columns, double *smoothed)
{
  step (self, values, n_columns, smoothed);
  step (self, smoothed, n_columns, values);
  step (self, values, n_columns, smoothed);
}
