#include "embed/ft-neighbours-private.h"

#include "base/ft-simd.h"

#include <cblas.h>
#include <string.h>

/* The products of this many queries and points stay in the cache. */
#define TILE_QUERIES ((size_t) 128)
#define TILE_POINTS ((size_t) 256)

FT_INLINE float
get_squared_norm (FtPoints points, size_t row)
{
  const float *values = points.rows + row * points.n_columns;
  float sum = 0.0F;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < points.n_columns; i++)
    sum += values[i] * values[i];
  return sum;
}

FT_INLINE void
insert (FtNeighbour *nearest, size_t k, FtNeighbour candidate)
{
  size_t place = k - 1;

  for (; place > 0 && nearest[place - 1].distance > candidate.distance; place--)
    nearest[place] = nearest[place - 1];
  nearest[place] = candidate;
}

/* Few points are nearer than what has been found, and one vector pass shows which. */
FT_INLINE void
consider (FtNeighbour *nearest, size_t k, const float *products, const float *norms, size_t first, size_t n)
{
  const float limit = nearest[k - 1].distance;
  guint8 is_nearer[TILE_POINTS];

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    is_nearer[i] = norms[i] + products[i] < limit;
  for (size_t i = 0; i < n; i++)
    {
      if (!is_nearer[i])
        {
          const guint8 *next = memchr (is_nearer + i, 1, n - i);

          if (next == NULL)
            return;
          i = (size_t) (next - is_nearer);
        }
      if (norms[i] + products[i] < nearest[k - 1].distance)
        insert (nearest, k, (FtNeighbour){ (guint32) (first + i), norms[i] + products[i] });
    }
}

FT_VECTORISED float *
ft_points_dup_squared_norms (FtPoints points)
{
  float *norms = g_new (float, points.n_rows);

  for (size_t row = 0; row < points.n_rows; row++)
    norms[row] = get_squared_norm (points, row);
  return norms;
}

FtNeighbour *
ft_neighbours_new_empty (size_t n)
{
  FtNeighbour *nearest = g_new0 (FtNeighbour, n);

  for (size_t i = 0; i < n; i++)
    nearest[i] = (FtNeighbour){ 0, INFINITY };
  return nearest;
}

FT_VECTORISED void
ft_neighbours_improve (const FtCandidates *candidates, FtPoints queries, const guint32 *owners, FtNeighbour *nearest,
                       size_t k)
{
  const size_t n_columns = queries.n_columns;
  g_autofree float *products = g_new (float, MIN (TILE_QUERIES, queries.n_rows) * TILE_POINTS);

  for (size_t first = candidates->first; first < candidates->end; first += TILE_POINTS)
    for (size_t query = 0; query < queries.n_rows; query += TILE_QUERIES)
      {
        const size_t n_points = MIN (TILE_POINTS, candidates->end - first);
        const size_t n_queries = MIN (TILE_QUERIES, queries.n_rows - query);

        cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (blasint) n_queries, (blasint) n_points,
                     (blasint) n_columns, -2.0F, queries.rows + query * n_columns, (blasint) n_columns,
                     candidates->rows + first * n_columns, (blasint) n_columns, 0.0F, products, TILE_POINTS);
        for (size_t i = 0; i < n_queries; i++)
          consider (nearest + (owners != NULL ? owners[query + i] : query + i) * k, k, products + i * TILE_POINTS,
                    candidates->norms + first, first, n_points);
      }
}

FtNeighbour *
ft_neighbours_find (FtPoints points, FtPoints queries, size_t k)
{
  FtNeighbour *nearest = ft_neighbours_new_empty (queries.n_rows * k);
  g_autofree float *norms = ft_points_dup_squared_norms (points);
  g_autofree float *own_norms = ft_points_dup_squared_norms (queries);

  ft_neighbours_improve (&(FtCandidates){ points.rows, norms, 0, points.n_rows }, queries, NULL, nearest, k);
  for (size_t i = 0; i < queries.n_rows * k; i++)
    nearest[i].distance = sqrtf (ft_maxf (nearest[i].distance + own_norms[i / k], 0.0F));
  return nearest;
}

float *
ft_points_dup_rows (FtPoints points, const guint32 *rows, size_t n_rows)
{
  float *copy = g_new (float, n_rows *points.n_columns);

  for (size_t i = 0; i < n_rows; i++)
    memcpy (copy + i * points.n_columns, points.rows + rows[i] * points.n_columns, points.n_columns * sizeof *copy);
  return copy;
}

void
ft_points_copy_columns (FtPoints points, size_t n_columns, float *rows)
{
  for (size_t row = 0; row < points.n_rows; row++)
    memcpy (rows + row * n_columns, points.rows + row * points.n_columns, n_columns * sizeof *rows);
}
