#include "embed/ft-row-source.h"

#include "base/ft-simd.h"

#define N_PARTS ((size_t) 16)

/* Sums are of differences from the first row, so that a column that never varies has no variance at all. */
typedef struct
{
  const FtRowSource *source;
  float *origin;
  double *sums; /* A row for each part, like the next. */
  double *squares;
} Moments;

FT_VECTORISED static gboolean
measure_part (gpointer data, size_t part, size_t worker, GError **error)
{
  const Moments *self = data;
  const FtRowSource *source = self->source;
  const size_t n = source->n_columns;
  double *sums = self->sums + part * n;
  double *squares = self->squares + part * n;
  g_autofree float *values = g_new (float, n);

  for (size_t row = part * source->n_rows / N_PARTS; row < (part + 1) * source->n_rows / N_PARTS; row++)
    {
      source->fill (source->data, row, values);
#pragma omp simd
      for (size_t i = 0; i < n; i++)
        {
          const double difference = (double) values[i] - (double) self->origin[i];

          sums[i] += difference;
          squares[i] += difference * difference;
        }
    }
  return TRUE;
}

gboolean
ft_row_source_measure (const FtRowSource *self, double *means, double *variances, const FtRun *run, GError **error)
{
  const size_t n = self->n_columns;
  const double n_rows = (double) self->n_rows;
  g_autofree float *origin = g_new (float, n);
  g_autofree double *sums = g_new0 (double, N_PARTS *n);
  g_autofree double *squares = g_new0 (double, N_PARTS *n);

  self->fill (self->data, 0, origin);
  if (!ft_run_chunks (run, N_PARTS, measure_part, &(Moments){ self, origin, sums, squares }, error))
    return FALSE;
  for (size_t i = n; i < N_PARTS * n; i++)
    {
      sums[i % n] += sums[i];
      squares[i % n] += squares[i];
    }
  for (size_t i = 0; i < n; i++)
    {
      means[i] = (double) origin[i] + sums[i] / n_rows;
      variances[i] = MAX (squares[i] - sums[i] * sums[i] / n_rows, 0.0) / MAX (n_rows - 1.0, 1.0);
    }
  return TRUE;
}
