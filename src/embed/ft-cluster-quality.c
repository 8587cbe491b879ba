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

/* From @point to the @n sorted points from @first on. */
FT_INLINE float
sum_distances (const Silhouette *self, size_t point, size_t first, size_t n)
{
  float squares[BLOCK_POINTS] = { 0 };
  float sum = 0.0F;

  for (size_t column = 0; column < self->points.n_columns; column++)
    {
      const float *others = self->columns + column * self->points.n_rows + first;
      const float own = self->points.rows[point * self->points.n_columns + column];

#pragma omp simd
      for (size_t i = 0; i < n; i++)
        squares[i] += (others[i] - own) * (others[i] - own);
    }
#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < n; i++)
    sum += sqrtf (squares[i]);
  return sum;
}

/* One sampled point's mean distances to its own cluster and to the nearest other. */
typedef struct
{
  size_t point;
  double within;
  double between;
} Standing;

/* Every point meets a block while that is in the cache. */
FT_INLINE void
meet_cluster (const Silhouette *self, size_t cluster, Standing *standings, size_t n)
{
  const size_t end = self->starts[cluster + 1];
  const size_t size = end - self->starts[cluster];
  double sums[CHUNK_POINTS] = { 0 };

  for (size_t first = self->starts[cluster]; first < end; first += BLOCK_POINTS)
    for (size_t i = 0; i < n; i++)
      sums[i] += (double) sum_distances (self, standings[i].point, first, MIN (BLOCK_POINTS, end - first));
  for (size_t i = 0; i < n; i++)
    if (cluster == self->clusters->codes[standings[i].point])
      standings[i].within = size > 1 ? sums[i] / (double) (size - 1) : (double) NAN;
    else if (size > 0)
      standings[i].between = MIN (standings[i].between, sums[i] / (double) size);
}

/* A point that is alone in its cluster scores 0. */
FT_VECTORISED static gboolean
score_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Silhouette *self = data;
  const size_t first = chunk * CHUNK_POINTS;
  const size_t n = MIN (CHUNK_POINTS, self->n_sampled - first);
  Standing standings[CHUNK_POINTS];

  for (size_t i = 0; i < n; i++)
    standings[i] = (Standing){ (first + i) * self->points.n_rows / self->n_sampled, (double) NAN, (double) INFINITY };
  for (size_t cluster = 0; cluster < self->clusters->names->len; cluster++)
    meet_cluster (self, cluster, standings, n);
  for (const Standing *each = standings; each < standings + n; each++)
    if (each->within + each->between > 0.0)
      self->sums[chunk] += (each->between - each->within) / MAX (each->within, each->between);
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
