#include "embed/ft-cluster-quality.h"

#include "base/ft-simd.h"
#include "embed/ft-grouping.h"

#define CHUNK_POINTS ((size_t) 64)
#define BLOCK_POINTS ((size_t) 256)

typedef struct
{
  FtPoints points;
  const FtLabels *clusters;
  size_t n_sampled;
  size_t *starts; /* Of each cluster among the sorted points, and then their end. */
  float *columns; /* The points sorted by cluster, a column at a time. */
  double *sums;   /* Per chunk. */
} Silhouette;

FT_INLINE double
sum_distances (const Silhouette *self, const float *point, size_t first, size_t end)
{
  double total = 0.0;

  for (; first < end; first += BLOCK_POINTS)
    {
      const size_t n = MIN (BLOCK_POINTS, end - first);
      float squares[BLOCK_POINTS] = { 0 };
      float sum = 0.0F;

      for (size_t column = 0; column < self->points.n_columns; column++)
        {
          const float *others = self->columns + column * self->points.n_rows + first;
          const float own = point[column];

#pragma omp simd
          for (size_t i = 0; i < n; i++)
            squares[i] += (others[i] - own) * (others[i] - own);
        }
#pragma omp simd reduction(+ : sum)
      for (size_t i = 0; i < n; i++)
        sum += sqrtf (squares[i]);
      total += (double) sum;
    }
  return total;
}

/* A point that is alone in its cluster scores 0. */
FT_VECTORISED static gboolean
score_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Silhouette *self = data;

  for (size_t i = chunk * CHUNK_POINTS; i < MIN ((chunk + 1) * CHUNK_POINTS, self->n_sampled); i++)
    {
      const size_t point = i * self->points.n_rows / self->n_sampled;
      double within = (double) NAN;
      double between = (double) INFINITY;

      for (size_t cluster = 0; cluster < self->clusters->names->len; cluster++)
        {
          const size_t size = self->starts[cluster + 1] - self->starts[cluster];
          const double sum = sum_distances (self, self->points.rows + point * self->points.n_columns,
                                            self->starts[cluster], self->starts[cluster + 1]);

          if (cluster == self->clusters->codes[point])
            within = size > 1 ? sum / (double) (size - 1) : (double) NAN;
          else if (size > 0)
            between = MIN (between, sum / (double) size);
        }
      if (within + between > 0.0)
        self->sums[chunk] += (between - within) / MAX (within, between);
    }
  return TRUE;
}

gboolean
ft_silhouette (FtPoints points, const FtLabels *clusters, double *mean, const FtRun *run, GError **error)
{
  const size_t n_sampled = MIN (points.n_rows, FT_MOST_SILHOUETTE_POINTS);
  const size_t n_chunks = ft_count_chunks (n_sampled, CHUNK_POINTS);
  g_auto (FtGrouping) members = ft_grouping_new (clusters->codes, points.n_rows, clusters->names->len);
  g_autofree float *columns = g_new (float, points.n_rows *points.n_columns);
  g_autofree double *sums = g_new0 (double, n_chunks);

  *mean = (double) NAN;
  if (clusters->names->len < 2)
    return TRUE;
  for (size_t place = 0; place < points.n_rows; place++)
    for (size_t column = 0; column < points.n_columns; column++)
      columns[column * points.n_rows + place] = points.rows[members.items[place] * points.n_columns + column];

  if (!ft_run_chunks (run, n_chunks, score_chunk,
                      &(Silhouette){ points, clusters, n_sampled, members.starts, columns, sums }, error))
    return FALSE;
  *mean = 0.0;
  for (size_t chunk = 0; chunk < n_chunks; chunk++)
    *mean += sums[chunk] / (double) n_sampled;
  return TRUE;
}

/* Each item pairs with those that were counted before it. */
double
ft_adjusted_rand_index (const FtLabels *a, const FtLabels *b)
{
  g_autofree double *in_a = g_new0 (double, a->names->len);
  g_autofree double *in_b = g_new0 (double, b->names->len);
  g_autofree double *in_both = g_new0 (double, (size_t) a->names->len * b->names->len);
  double pairs_a = 0.0;
  double pairs_b = 0.0;
  double pairs_both = 0.0;

  for (size_t i = 0; i < a->n_items; i++)
    {
      pairs_a += in_a[a->codes[i]]++;
      pairs_b += in_b[b->codes[i]]++;
      pairs_both += in_both[(size_t) a->codes[i] * b->names->len + b->codes[i]]++;
    }
  if (pairs_a == pairs_both && pairs_b == pairs_both)
    return 1.0;

  const double expected = pairs_a * pairs_b / (0.5 * (double) a->n_items * (double) (a->n_items - 1));

  return (pairs_both - expected) / (0.5 * (pairs_a + pairs_b) - expected);
}
