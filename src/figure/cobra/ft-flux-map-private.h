/* ft-flux-map-private.h: shared by the kinds of flux map. */
#pragma once

#include "figure/cobra/ft-flux-map.h"
#include "figure/ft-pathway-private.h"

/* An empty model to draw. A canvas keeps its pan and zoom for as long as @subject stays the same. */
FtModel *ft_flux_map_new_model (const FtFluxMapSpec *spec, const char *subject);

/* Sets each arrow's look and tooltip, the key and the data. @reactions has the network's index for each arrow, or
 * FT_NONE. */
void ft_flux_map_set_arrows (FtPathway *self, const FtFluxMapSpec *spec, const size_t *reactions, FtRange widths);

/* Returns NULL, with @error, for a damaged map. */
FtPathway *ft_flux_map_new_escher (const FtFluxMapSpec *spec, GError **error);
FtPathway *ft_flux_map_new_neighbourhood (const FtFluxMapSpec *spec);

/* The same and then the shapes, for a drawing with cards. Each arrow is labelled with its reaction. */
void ft_flux_map_finish_cards (FtPathway *self, const FtFluxMapSpec *spec, const size_t *reactions);
