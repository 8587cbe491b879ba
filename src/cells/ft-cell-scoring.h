/* ft-cell-scoring.h: scores for the cell cycle and for the user's gene sets, by the names of their genes. */
#pragma once

#include "cells/ft-cell-subset.h"

/* Returns what ft_cell_scores_new() reads. @sets, which may be NULL, has the text columns set and gene. @states names
 * four of them, separated by commas, or is empty. Fails if it names others, or if no gene of any set is in the data. */
FtTableSet *ft_cell_scoring_run (const FtCellSubset *subset, const FtTable *sets, const char *states, const FtRun *run,
                                 GError **error);
