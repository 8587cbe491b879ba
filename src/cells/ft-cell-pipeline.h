/* ft-cell-pipeline.h: from expression to clusters and a map. The same for a seed on any number of threads. */
#pragma once

#include "cells/ft-cell-map.h"
#include "embed/ft-atlas.h"

#define FT_CELLS_ENGINE_VERSION 1
#define FT_MAX_HARMONY_SAMPLES 1000

typedef struct
{
  double limits[FT_N_CELL_FATES]; /* Of the filter behind each fate, or NAN. They apply to counts only. */
  size_t n_genes;
  size_t n_components;
  gboolean uses_harmony;
  double theta;
  FtAtlasSettings atlas;
} FtCellSettings;

/* Returns what ft_cell_map_new() reads, with the tables that project/cells/ft-cell-analyses.h lists as kept. */
FtTableSet *ft_cell_pipeline_run (const FtCells *cells, const FtCellSettings *settings, const FtRun *run,
                                  GError **error);
