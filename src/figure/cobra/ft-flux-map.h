/* ft-flux-map.h: a genome-scale model's fluxes as a pathway figure, which a canvas can show; see figure/ft-pathway.h.
 * The pieces of the drawing have the ids of the network's parts, but not their indices. */
#pragma once

#include "figure/ft-pathway.h"

/* A larger model that has no drawing of its own would be laid out as a tangle. */
#define FT_MOST_REACTIONS_LAID_OUT 150

typedef enum
{
  FT_DRAWING_ESCHER,
  FT_DRAWING_WHOLE,
  FT_DRAWING_NEIGHBOURHOOD,
  FT_N_DRAWINGS,
} FtDrawingKind;

typedef struct
{
  const FtModel *network;
  const double *fluxes; /* One for each reaction, or NULL if there are none. */
  FtDrawingKind kind;
  const FtTableSet *escher; /* See formats/escher/ft-escher-map.h. */
  size_t metabolite;        /* Whose neighbourhood it is. */
  const FtFigure *earlier;  /* A flux map whose automatic layout may serve again, or NULL. */
} FtFluxMapSpec;

gboolean ft_network_can_be_drawn_whole (const FtModel *network);

/* Keeps nothing of @spec. If it lacks what its kind needs, the figure says so in place of the drawing. */
FtFigure *ft_figure_new_flux_map (const FtFluxMapSpec *spec);
