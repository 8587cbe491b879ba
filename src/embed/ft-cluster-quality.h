/* ft-cluster-quality.h: how good a clustering is. Every item must be labelled. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"
#include "model/ft-labels.h"

#define FT_MOST_SILHOUETTE_POINTS ((size_t) 4096)

/* The mean silhouette (Rousseeuw 1987), from -1 to 1; NAN for a single cluster. Past FT_MOST_SILHOUETTE_POINTS it is
 * the mean over that many, evenly spread, each still measured against all. Fails only when cancelled. */
gboolean ft_silhouette (FtPoints points, const FtLabels *clusters, double *mean, const FtRun *run, GError **error);

/* Hubert and Arabie's: 1 for the same partition, and about 0 for unrelated ones. */
double ft_adjusted_rand_index (const FtLabels *a, const FtLabels *b);
