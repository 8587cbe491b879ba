/* ft-neighbour-search.h: the neighbours of points among themselves, on all cores. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Both return @k for each of @points in turn: itself first, at distance 0, and then the nearest. @k is from 1 to their
 * number. They fail only when cancelled. */

/* Exact up to FT_MOST_EXACT_POINTS. Past that it finds at least 95% of the true neighbours, and far sooner. */
#define FT_MOST_EXACT_POINTS ((size_t) 8192)
FtNeighbour *ft_neighbours_search (FtPoints points, size_t k, const FtRun *run, GError **error);

/* ft_neighbours_find() on all cores. Fails only when cancelled. */
FtNeighbour *ft_neighbours_query (FtPoints points, FtPoints queries, size_t k, const FtRun *run, GError **error);
