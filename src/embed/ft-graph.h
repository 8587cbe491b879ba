/* ft-graph.h: points joined to their neighbours, with the fuzzy weights of UMAP. */
#pragma once

#include "embed/ft-neighbours.h"

/* The result of a search for neighbours, exact or not. */
typedef struct
{
  const FtNeighbour *nearest; /* @k for each row, the nearest first. */
  size_t n_rows;
  size_t k;
} FtNeighbourLists;

typedef struct
{
  guint32 to;
  float weight; /* From 0 to 1. That of a point's edge to itself is 0. */
} FtEdge;

/* Symmetric: each edge is listed at both of its ends. */
typedef struct
{
  size_t n_points;
  size_t *starts; /* Of each point's edges, and then their end. */
  FtEdge *edges;
} FtGraph;

/* Joins two points if either lists the other, with the chance that at least one of the two links holds. */
FtGraph *ft_graph_new (FtNeighbourLists lists);
void ft_graph_free (FtGraph *self);

/* The nearest other point weighs 1, and the rest fade so that all add up to log2 k. @own, or FT_NONE, is left out. */
void ft_weigh_neighbours (const FtNeighbour *nearest, size_t k, size_t own, float *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGraph, ft_graph_free)
