/* Points are grouped about k-means centres. A point searches its own region, and then each region whose centre is not
 * much farther than its own, compared with the neighbours that it has found. How much is learnt from an exact search
 * for a sample of the points, so hard data cost time and not recall. */
#include "embed/ft-neighbour-index.h"

#include "base/ft-quantile.h"
#include "base/ft-simd.h"
#include "embed/ft-grouping.h"
#include "embed/ft-k-means.h"
#include "embed/ft-neighbour-search.h"
#include "embed/ft-neighbours-private.h"

#include <cblas.h>
#include <float.h>

#define REGION_POINTS ((size_t) 200)
#define CHUNK_POINTS ((size_t) 512)
#define N_TRIALS ((size_t) 512)
#define WANTED_RECALL 0.985

typedef struct
{
  size_t k;
  FtPoints centres;
  float *centre_norms;
  FtGrouping members;

  /* From here on, points are in the order of their regions. */
  FtPoints points;
  guint32 *regions;
  float *norms;
  FtNeighbour *nearest;
  float *radii; /* The squared distance of the last neighbour within its own region. */
  float reach;  /* The most that a region's squared distance may exceed its own region's, in radii. */
} Index;

static void
clear_index (Index *self)
{
  g_free (self->centre_norms);
  ft_grouping_clear (&self->members);
  g_free (self->regions);
  g_free (self->norms);
  g_free (self->nearest);
  g_free (self->radii);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Index, clear_index)

static void
sort_into_regions (Index *self, const FtNeighbour *homes, size_t n_points)
{
  g_autofree guint32 *codes = g_new (guint32, n_points);

  for (size_t point = 0; point < n_points; point++)
    codes[point] = homes[point].index;
  self->members = ft_grouping_new (codes, n_points, self->centres.n_rows);
  self->regions = g_new (guint32, n_points);
  for (size_t place = 0; place < n_points; place++)
    self->regions[place] = codes[self->members.items[place]];
}

static FtCandidates
get_region (const Index *self, size_t region)
{
  return (FtCandidates){ self->points.rows, self->norms, self->members.starts[region],
                         self->members.starts[region + 1] };
}

static gboolean
search_at_home (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Index *self = data;
  const size_t end = MIN ((chunk + 1) * CHUNK_POINTS, self->points.n_rows);

  for (size_t first = chunk * CHUNK_POINTS; first < end; first = self->members.starts[self->regions[first] + 1])
    {
      const FtCandidates home = get_region (self, self->regions[first]);

      ft_neighbours_improve (&home, ft_points_slice (self->points, first, MIN (home.end, end) - first), NULL,
                             self->nearest + first * self->k, self->k);
    }
  for (size_t point = chunk * CHUNK_POINTS; point < end; point++)
    self->radii[point] = ft_maxf (self->nearest[(point + 1) * self->k - 1].distance + self->norms[point], FLT_MIN);
  return TRUE;
}

static float
get_gap (const Index *self, size_t point, size_t region)
{
  const size_t n = self->points.n_columns;

  return ft_squared_distance (self->points.rows + point * n, self->centres.rows + region * n, n);
}

static gboolean
learn_reach (Index *self, const FtRun *run, GError **error)
{
  const size_t n_links = N_TRIALS * (self->k - 1);
  guint32 trials[N_TRIALS];

  for (size_t i = 0; i < N_TRIALS; i++)
    trials[i] = (guint32) (i * self->points.n_rows / N_TRIALS);

  g_autofree float *rows = ft_points_dup_rows (self->points, trials, N_TRIALS);
  g_autofree float *needs = g_new (float, 2 * n_links);
  g_autofree FtNeighbour *truth =
      ft_neighbours_query (self->points, (FtPoints){ rows, N_TRIALS, self->points.n_columns }, self->k, run, error);

  if (truth == NULL)
    return FALSE;
  for (size_t link = 0; link < n_links; link++)
    {
      const size_t trial = link / (self->k - 1);
      const size_t point = trials[trial];
      const float excess = get_gap (self, point, self->regions[truth[link + trial + 1].index]) -
                           get_gap (self, point, self->regions[point]);

      needs[link] = ft_minf (ft_maxf (excess, 0.0F) / self->radii[point], FLT_MAX);
    }
  ft_sort_floats (needs, needs + n_links, n_links);
  self->reach = ft_maxf ((float) ft_quantile_of_sorted (needs, n_links, WANTED_RECALL), FLT_EPSILON);
  return TRUE;
}

static gboolean
search_around (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Index *self = data;
  const size_t first = chunk * CHUNK_POINTS;
  const FtPoints queries = ft_points_slice (self->points, first, CHUNK_POINTS);
  const size_t n = queries.n_rows;
  const guint32 *homes = self->regions + first;
  g_autofree float *products = g_new (float, self->centres.n_rows *n);
  float limits[CHUNK_POINTS];
  guint32 visitors[CHUNK_POINTS];

  cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) self->centres.n_rows, (int) n, (int) queries.n_columns,
               -2.0F, self->centres.rows, (int) queries.n_columns, queries.rows, (int) queries.n_columns, 0.0F,
               products, (int) n);
  for (size_t i = 0; i < n; i++)
    limits[i] = products[homes[i] * n + i] + self->centre_norms[homes[i]] + self->reach * self->radii[first + i];

  for (size_t region = 0; region < self->centres.n_rows; region++)
    {
      const FtCandidates candidates = get_region (self, region);
      size_t n_visitors = 0;

      for (size_t i = 0; i < n; i++)
        {
          visitors[n_visitors] = (guint32) i;
          n_visitors += (products[region * n + i] + self->centre_norms[region] <= limits[i]) & (homes[i] != region);
        }

      g_autofree float *rows = ft_points_dup_rows (queries, visitors, n_visitors);

      ft_neighbours_improve (&candidates, (FtPoints){ rows, n_visitors, queries.n_columns }, visitors,
                             self->nearest + first * self->k, self->k);
    }
  return TRUE;
}

FtNeighbour *
ft_neighbour_index_search (FtPoints points, size_t k, const FtRun *run, GError **error)
{
  const size_t n_regions = ft_count_chunks (points.n_rows, MAX (REGION_POINTS, 4 * k));
  const size_t n_chunks = ft_count_chunks (points.n_rows, CHUNK_POINTS);
  g_autofree float *centres = ft_k_means_find (points, n_regions, 0, run, error);
  g_auto (Index) self = { .k = k, .centres = { centres, n_regions, points.n_columns } };
  g_autofree FtNeighbour *homes = centres != NULL ? ft_neighbours_query (self.centres, points, 1, run, error) : NULL;

  if (homes == NULL)
    return NULL;
  sort_into_regions (&self, homes, points.n_rows);

  g_autofree float *rows = ft_points_dup_rows (points, self.members.items, points.n_rows);

  self.points = (FtPoints){ rows, points.n_rows, points.n_columns };
  self.centre_norms = ft_points_dup_squared_norms (self.centres);
  self.norms = ft_points_dup_squared_norms (self.points);
  self.nearest = ft_neighbours_new_empty (points.n_rows * k);
  self.radii = g_new (float, points.n_rows);
  if (!ft_run_chunks (run, n_chunks, search_at_home, &self, error) ||
      (k > 1 && (!learn_reach (&self, run, error) || !ft_run_chunks (run, n_chunks, search_around, &self, error))))
    return NULL;

  FtNeighbour *nearest = g_new (FtNeighbour, points.n_rows * k);

  for (size_t point = 0; point < points.n_rows; point++)
    for (size_t i = 0; i < k; i++)
      nearest[self.members.items[point] * k + i] =
          (FtNeighbour){ self.members.items[self.nearest[point * k + i].index], 0.0F };
  return nearest;
}
