/* ft-leiden.h: the communities of a graph (Leiden; Traag, Waltman and van Eck 2019). */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-graph.h"
#include "model/ft-labels.h"

/* Maximises modularity at @resolution. Every point is labelled, with "0" for the largest cluster, then "1" and so on;
 * the codes are those numbers. Fails when cancelled. */
FtLabels *ft_leiden_cluster (const FtGraph *graph, double resolution, guint64 seed, const FtRun *run, GError **error);
