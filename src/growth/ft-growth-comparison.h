/* ft-growth-comparison.h: the mechanistic model beside four regressors, on wells that they have not seen.
 *   comparison  split, model, r2, low, high, r2_live, r2_dead, mean_error, mean_error_pct, end_error, end_error_pct
 *   rounds      split, model, round, r2
 *   tests       split, first, second, difference, statistic, p    (the ANOVA, of "all"; then each pair, adjusted)
 *   learning    model, fraction, r2, low, high                    (the same fractions for each model in turn)
 *   held_out    model, well, hours, live, dead, predicted_live, predicted_dead    (the first split by well, likewise)
 * The split is "well" or "condition", and each has its FT_N_ENTRANTS models in turn. */
#pragma once

#include "base/ft-table-set.h"
#include "growth/ft-contest.h"

#define FT_COMPARISON_LEAST_WELLS 4

typedef struct
{
  FtGrowthConstants constants;
  gboolean weighs_neighbours;
  size_t n_splits;
  guint64 seed;
} FtComparisonSettings;

FtTableSet *ft_growth_compare (const FtWells *wells, const FtComparisonSettings *settings, const FtRun *run,
                               GError **error);

/* The learning curves are averaged over this many of the splits. */
size_t ft_growth_count_learning_rounds (size_t n_splits);
