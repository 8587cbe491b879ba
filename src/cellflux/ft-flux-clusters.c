#include "cellflux/ft-flux-clusters.h"

#include "embed/ft-components.h"
#include "embed/ft-leiden.h"
#include "embed/ft-neighbour-search.h"

#include <math.h>

#define N_COMPONENTS 20
#define CELL_NEIGHBOURS 15
#define REACTION_NEIGHBOURS 6

/* The network's part of the squared distance between two reactions; the rest is from their fluxes. */
#define NETWORK_PART 0.3F

void
ft_flux_clusters_clear (FtFluxClusters *self)
{
  g_clear_pointer (&self->cells, ft_labels_unref);
  g_clear_pointer (&self->reactions, ft_labels_unref);
}

static FtLabels *
cluster (FtPoints points, size_t n_neighbours, const FtFluxClusterSpec *spec, const FtRun *run, GError **error)
{
  const size_t k = MIN (n_neighbours, points.n_rows);
  g_autofree FtNeighbour *nearest = ft_neighbours_search (points, k, run, error);

  if (nearest == NULL)
    return NULL;

  g_autoptr (FtGraph) graph = ft_graph_new ((FtNeighbourLists){ nearest, points.n_rows, k });

  return ft_leiden_cluster (graph, spec->resolution, spec->seed, run, error);
}

static void
scale_to (float *values, size_t n, float squared_length)
{
  float squares = 0.0F;

  for (size_t i = 0; i < n; i++)
    squares += values[i] * values[i];
  for (size_t i = 0; squares > 0.0F && i < n; i++)
    values[i] *= sqrtf (squared_length / squares);
}

/* A reaction's row has its loadings, whose distances follow the correlation of the fluxes, and then its neighbours. */
static float *
describe_reactions (const FtFluxClusterSpec *spec, const FtComponents *components)
{
  const size_t n = spec->fluxes.n_columns;
  const size_t n_loadings = components->n_components;
  const size_t width = n_loadings + n;
  float *rows = g_new0 (float, n *width);

  for (size_t i = 0; i < spec->n_links; i++)
    {
      rows[spec->links[i].first * width + n_loadings + spec->links[i].second] = 1.0F;
      rows[spec->links[i].second * width + n_loadings + spec->links[i].first] = 1.0F;
    }
  for (size_t i = 0; i < n; i++)
    {
      float *row = rows + i * width;

      for (size_t axis = 0; axis < n_loadings; axis++)
        row[axis] = components->axes[axis * n + i] * (float) sqrt (fmax (components->variances[axis], 0.0));
      row[n_loadings + i] = 1.0F;
      scale_to (row, n_loadings, 1.0F - NETWORK_PART);
      scale_to (row + n_loadings, n, NETWORK_PART);
    }
  return rows;
}

gboolean
ft_flux_clusters_find (FtFluxClusters *self, const FtFluxClusterSpec *spec, const FtRun *run, GError **error)
{
  const size_t n_reactions = spec->fluxes.n_columns;
  g_autoptr (FtComponents) components =
      ft_components_find (spec->fluxes, FT_SCALING_STANDARDISE, N_COMPONENTS, run, error);

  if (components == NULL)
    return FALSE;

  g_autofree float *reactions = describe_reactions (spec, components);

  self->cells = cluster (ft_components_get_points (components), CELL_NEIGHBOURS, spec, run, error);
  if (self->cells != NULL)
    self->reactions = cluster ((FtPoints){ reactions, n_reactions, components->n_components + n_reactions },
                               REACTION_NEIGHBOURS, spec, run, error);
  return self->reactions != NULL;
}
