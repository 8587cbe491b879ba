/* ft-neighbours.h: exact nearest neighbours by Euclidean distance, on the calling thread. */
#pragma once

#include <glib.h>

typedef struct
{
  const float *rows;
  size_t n_rows;
  size_t n_columns;
} FtPoints;

typedef struct
{
  guint32 index;
  float distance;
} FtNeighbour;

/* Those of @points from @first on, but no more than @most. */
static inline FtPoints
ft_points_slice (FtPoints points, size_t first, size_t most)
{
  return (FtPoints){ points.rows + first * points.n_columns, MIN (most, points.n_rows - first), points.n_columns };
}

/* A copy of these @rows, in this order. */
float *ft_points_dup_rows (FtPoints points, const guint32 *rows, size_t n_rows);

/* Fills @rows with the first @n_columns of each point. */
void ft_points_copy_columns (FtPoints points, size_t n_columns, float *rows);

/* Returns, for each of @queries in turn, its @k nearest @points, the nearest first. @k is from 1 to their number.
 * A query that is one of the points finds itself. */
FtNeighbour *ft_neighbours_find (FtPoints points, FtPoints queries, size_t k);

static inline float
ft_squared_distance (const float *a, const float *b, size_t n)
{
  float sum = 0.0F;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < n; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}
