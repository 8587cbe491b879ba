/* ft-cell-quality.h: the measures of each cell's quality, and the filters on them. */
#pragma once

#include "cells/ft-cell-map.h"

#define FT_LEAST_KEPT_CELLS 3

typedef struct
{
  size_t n_cells;
  float *measures[FT_N_CELL_MEASURES];
  FtCellFate *fates;
} FtCellQuality;

/* Every cell starts as kept, with no doublet score. Fails only when cancelled. */
FtCellQuality *ft_cell_quality_measure (const FtCells *cells, const FtRun *run, GError **error);
void ft_cell_quality_free (FtCellQuality *self);

/* Drops the kept cells that are beyond @limits, one for each fate; a NAN, as limit or measure, drops none. Fails,
 * naming the filters at fault, if fewer than FT_LEAST_KEPT_CELLS are left. */
gboolean ft_cell_quality_filter (FtCellQuality *self, const double limits[FT_N_CELL_FATES], GError **error);

size_t ft_cell_quality_count (const FtCellQuality *self, FtCellFate fate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellQuality, ft_cell_quality_free)
