/* ft-umap.h: a flat map that keeps neighbours together (UMAP; McInnes, Healy and Melville 2018).
 * The same for a seed on any number of threads. Time and memory are linear in the number of points. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-graph.h"

typedef struct
{
  float x;
  float y;
} FtMapPoint;

/* Returns a place for each of @points, whose first two columns, best their principal components, are where it starts.
 * @lists has their neighbours among themselves. Fails only when cancelled. */
FtMapPoint *ft_umap_lay_out (FtPoints points, FtNeighbourLists lists, guint64 seed, const FtRun *run, GError **error);

/* The same from the graph of those lists, with points packed more tightly. Advances the run's progress by a step for
 * each epoch. */
FtMapPoint *ft_umap_lay_out_graph (FtPoints points, const FtGraph *graph, guint64 seed, const FtRun *run,
                                   GError **error);

size_t ft_umap_count_epochs (size_t n_points);

/* Where a new point with these @k @nearest belongs on @map. However far away it is, it lands among them. */
FtMapPoint ft_umap_place (const FtMapPoint *map, const FtNeighbour *nearest, size_t k);
