/* ft-neighbours-private.h: the steps that every search for neighbours shares. */
#pragma once

#include "embed/ft-neighbours.h"

/* A run of points, with the squared norms of all. */
typedef struct
{
  const float *rows;
  const float *norms;
  size_t first;
  size_t end;
} FtCandidates;

float *ft_points_dup_squared_norms (FtPoints points);

/* All infinitely far. */
FtNeighbour *ft_neighbours_new_empty (size_t n);

/* Lets the @candidates into lists of @k, in which a distance is its square less the query's own squared norm. The list
 * of query i is the one that @owners has at i, or the ith if that is NULL. */
void ft_neighbours_improve (const FtCandidates *candidates, FtPoints queries, const guint32 *owners,
                            FtNeighbour *nearest, size_t k);
