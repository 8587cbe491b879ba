/* ft-cell-figures.h: figures of the results of `cells`, `markers` and `scores`. */
#pragma once

#include "cells/ft-cell-map.h"
#include "figure/ft-figure.h"
#include "model/ft-result.h"

/* Each analysis's figure for a journal, as its new_figure(); NULL if there is nothing to draw. */
FtFigure *ft_figure_new_cells_summary (const FtResult *result);
FtFigure *ft_figure_new_markers_summary (const FtResult *result);
FtFigure *ft_figure_new_scores_summary (const FtResult *result);

/* A panel for each of the @measures that any cell has, by sample, with its @limits; those of FtCellMap will do. */
FtFigure *ft_figure_new_cell_quality (const FtCells *cells, const float *const measures[FT_N_CELL_MEASURES],
                                      const FtRange limits[FT_N_CELL_MEASURES]);

/* @limit is infinite if there is none. */
FtFigure *ft_figure_new_doublet_scores (const float *scores, size_t n_cells, double limit);

/* The best few markers of each group, from a result of `markers`. Both return NULL if there are none. */
FtFigure *ft_figure_new_marker_dots (const FtResult *result);
FtFigure *ft_figure_new_marker_heat_map (const FtResult *result);

/* From a result of `scores`: a map of cells, coloured by @labels or else by phase. Returns NULL without four states. */
FtFigure *ft_figure_new_butterfly (const FtResult *result, FtLabels *labels, const char *colour_title);
