/* ft-flux-clusters.h: cells with like fluxes, and reactions that vary together and are near in the network. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"
#include "model/ft-labels.h"

/* Two reactions that share a metabolite. */
typedef struct
{
  size_t first;
  size_t second;
} FtReactionLink;

typedef struct
{
  FtPoints fluxes; /* A row for each cell and a column for each reaction. */
  const FtReactionLink *links;
  size_t n_links;
  double resolution;
  guint64 seed;
} FtFluxClusterSpec;

typedef struct
{
  FtLabels *cells;
  FtLabels *reactions;
} FtFluxClusters;

/* Fills the zeroed @self. Fails only when cancelled. */
gboolean ft_flux_clusters_find (FtFluxClusters *self, const FtFluxClusterSpec *spec, const FtRun *run, GError **error);
void ft_flux_clusters_clear (FtFluxClusters *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtFluxClusters, ft_flux_clusters_clear)
