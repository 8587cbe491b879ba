/* ft-neighbour-index.h: approximate neighbours, through a division of the points into regions. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Returns @k neighbours for each of @points in turn. Only their indices mean anything. Fails only when cancelled. */
FtNeighbour *ft_neighbour_index_search (FtPoints points, size_t k, const FtRun *run, GError **error);
