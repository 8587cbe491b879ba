/* ft-rank-sums.h: for every gene and group of cells, the sums that Wilcoxon's test and a dot plot need. */
#pragma once

#include "cells/ft-cell-subset.h"

typedef struct
{
  double ranks; /* Among all the cells, from 1; equal values share the mean of theirs. */
  double sum;   /* Of the log-normalised values. */
  double n_detected;
} FtRankSums;

/* Returns a row of @n_groups for each gene. @groups has one for each cell of @subset. Only values that are stored are
 * sorted, a few genes at a time. Begins a stage of the run's progress. Fails only when cancelled. */
FtRankSums *ft_rank_sums_find (const FtCellSubset *subset, const guint32 *groups, size_t n_groups, const FtRun *run,
                               GError **error);
