/* ft-atlas.h: points clustered and mapped in one call. The same for a seed on any number of threads.
 * Any number of points from 1 will do: the settings are cut to what there is. Both calls fail only when cancelled, and
 * fill what remains of the run's progress. */
#pragma once

#include "embed/ft-umap.h"
#include "model/ft-labels.h"

typedef struct
{
  FtLabels *clusters; /* As ft_leiden_cluster() names them. */
  FtMapPoint *map;
  size_t n_components; /* What was used. */
  size_t n_neighbours;

  /* Of a search; otherwise NAN and NULL. The table has the numbers components, neighbours, clusters, silhouette
   * and resolution. */
  double silhouette;
  FtTable *trials;
} FtAtlas;

typedef struct
{
  size_t n_neighbours; /* Counting the point itself, as Scanpy does; usually 15. */
  double resolution;
  guint64 seed;
} FtAtlasSettings;

/* Neighbours, Leiden and UMAP of @components, which are principal components or the like, the widest first. */
FtAtlas *ft_atlas_new (FtPoints components, FtAtlasSettings settings, const FtRun *run, GError **error);

/* Standardises the finite @features, such as fluxes, and tries 5, 10, 15 and 20 principal components with as many
 * neighbours, at @resolution. Keeps the pair with the best silhouette. A @resolution of 0 stands for 1, and then has
 * coarser ones tried on that pair. */
FtAtlas *ft_atlas_search (FtPoints features, double resolution, guint64 seed, const FtRun *run, GError **error);

void ft_atlas_free (FtAtlas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtAtlas, ft_atlas_free)
