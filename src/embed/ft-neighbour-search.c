#include "embed/ft-neighbour-search.h"

#include "embed/ft-neighbour-index.h"
#include "embed/ft-neighbours-private.h"

#include <math.h>

#define CHUNK_QUERIES ((size_t) 256)

typedef struct
{
  FtPoints points;
  FtPoints queries;
  size_t k;
  FtNeighbour *nearest;
  const float *norms;
} Search;

/* Distances from products lose digits, so that equal points would not be at 0. These are from differences. */
static void
measure (const Search *self, size_t query)
{
  const size_t n = self->points.n_columns;
  FtNeighbour *nearest = self->nearest + query * self->k;

  for (size_t i = 0; i < self->k; i++)
    {
      const guint32 index = nearest[i].index;
      const float distance =
          sqrtf (ft_squared_distance (self->queries.rows + query * n, self->points.rows + index * n, n));
      size_t place = i;

      for (; place > 0 && nearest[place - 1].distance > distance; place--)
        nearest[place] = nearest[place - 1];
      nearest[place] = (FtNeighbour){ index, distance };
    }
}

static gboolean
query_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Search *self = data;
  const size_t first = chunk * CHUNK_QUERIES;
  const FtPoints queries = ft_points_slice (self->queries, first, CHUNK_QUERIES);

  if (self->norms != NULL)
    ft_neighbours_improve (&(FtCandidates){ self->points.rows, self->norms, 0, self->points.n_rows }, queries, NULL,
                           self->nearest + first * self->k, self->k);
  for (size_t i = 0; i < queries.n_rows; i++)
    measure (self, first + i);
  return TRUE;
}

/* Without norms, the neighbours are known already and are only measured. */
static FtNeighbour *
finish (Search *self, const FtRun *run, GError **error)
{
  if (self->nearest != NULL &&
      !ft_run_chunks (run, ft_count_chunks (self->queries.n_rows, CHUNK_QUERIES), query_chunk, self, error))
    g_clear_pointer (&self->nearest, g_free);
  return self->nearest;
}

FtNeighbour *
ft_neighbours_query (FtPoints points, FtPoints queries, size_t k, const FtRun *run, GError **error)
{
  g_autofree float *norms = ft_points_dup_squared_norms (points);

  return finish (&(Search){ points, queries, k, ft_neighbours_new_empty (queries.n_rows * k), norms }, run, error);
}

/* Among equal points, one may come after its copies or be crowded out by them. */
static FtNeighbour *
put_each_first (FtNeighbour *nearest, size_t n_points, size_t k)
{
  for (size_t point = 0; nearest != NULL && point < n_points; point++)
    {
      FtNeighbour *list = nearest + point * k;
      size_t place = 0;

      while (place + 1 < k && list[place].index != point)
        place++;
      memmove (list + 1, list, place * sizeof *list);
      list[0] = (FtNeighbour){ (guint32) point, 0.0F };
    }
  return nearest;
}

/* Takes time quadratic in the number of points. */
static FtNeighbour *
search_exactly (FtPoints points, size_t k, const FtRun *run, GError **error)
{
  return put_each_first (ft_neighbours_query (points, points, k, run, error), points.n_rows, k);
}

FtNeighbour *
ft_neighbours_search (FtPoints points, size_t k, const FtRun *run, GError **error)
{
  if (points.n_rows <= FT_MOST_EXACT_POINTS)
    return search_exactly (points, k, run, error);

  Search search = { points, points, k, ft_neighbour_index_search (points, k, run, error), NULL };

  return put_each_first (finish (&search, run, error), points.n_rows, k);
}
