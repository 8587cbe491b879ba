/* ft-markers.h: the genes that set each group of cells apart from the rest, by Wilcoxon's rank-sum test. */
#pragma once

#include "cells/ft-cell-subset.h"

#define FT_MAX_MARKER_GROUPS 300

/* Returns the tables that project/cells/ft-cell-analyses.h lists, with up to @n_top markers for each of @labels that a
 * cell of @subset has. Unlabelled cells count among the rest. Fails unless there are two groups to compare. */
FtTableSet *ft_markers_find (const FtCellSubset *subset, const FtLabels *labels, size_t n_top, const FtRun *run,
                             GError **error);
