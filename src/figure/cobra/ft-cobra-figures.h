/* ft-cobra-figures.h: the figures of genome-scale results; their tables are described in project/cobra/.
 * Each ft_figure_new_for_*() is its analysis's `new_figure`. */
#pragma once

#include "figure/ft-figure.h"
#include "model/ft-result.h"

/* The flux of each of the network's reactions. */
double *ft_fba_dup_fluxes (const FtResult *fba);

/* On the Escher map that the result was made with, or else on the model's own drawing, or else the largest exchanges.
 */
FtFigure *ft_figure_new_for_fba (const FtResult *fba);

/* The ranges that keep furthest from zero: the fluxes that the objective depends on most. */
FtFigure *ft_figure_new_for_fva (const FtResult *fva);

/* How many knock-outs leave how much of the optimum or, if there are few, what each leaves. */
FtFigure *ft_figure_new_for_knockout (const FtResult *knockout);

/* The reactions that each sample's model keeps, by confidence. */
FtFigure *ft_figure_new_for_corda (const FtResult *corda);

/* The reactions that score zero in most cells, before and after denoising. */
FtFigure *ft_figure_new_sparsity (const FtResult *cell_fba);

/* The clusters on their map, if there are any, and the optima as violins. */
FtFigure *ft_figure_new_for_cell_fba (const FtResult *cell_fba);

typedef enum
{
  FT_CELLS_BY_CLUSTER,
  FT_CELLS_BY_TYPE,
  FT_CELLS_BY_FLUX, /* Violins are then by cluster. */
} FtCellKey;

/* @reaction is one of the result's network, or FT_NONE for the optimum. The map is NULL without clusters. */
FtFigure *ft_figure_new_cell_fba_map (const FtResult *cell_fba, FtCellKey key, size_t reaction);
FtFigure *ft_figure_new_cell_fba_violins (const FtResult *cell_fba, FtCellKey key, size_t reaction);
