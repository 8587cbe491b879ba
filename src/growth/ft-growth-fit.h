/* ft-growth-fit.h: growth curves fitted, as tables.
 *   parameters  parameter, value, low, high, unit, status    (95% intervals; "determined" or "undetermined")
 *   wells       well, condition, glucose, dose, live_start, dead_start, k_bys, rmse, equivalent_glucose, concordance
 *   curves      well, hours, live, dead, fitted_live, fitted_dead, predicted_live, predicted_dead
 *   goodness    condition, wells, readings, r2, sum_of_squares    (of live confluence, in the order of the conditions)
 * `curves` has a row for each reading; its predictions use only the shared parameters and the well's first reading.
 * The dead share is not listed among the parameters. A logistic fit has three parameters for each condition in turn. */
#pragma once

#include "base/ft-table-set.h"
#include "growth/ft-growth-model.h"

#define FT_GROWTH_ENGINE_VERSION 2
#define FT_N_LOGISTIC_PARAMETERS 3

/* Calibrates the glucose model if there is a glucose series, and otherwise fits logistic curves. */
FtTableSet *ft_growth_fit (const FtWells *wells, const FtGrowthConstants *constants, const FtRun *run, GError **error);

/* Fails if one glucose model would have to stand for several cell lines. */
gboolean ft_growth_check_lines (const FtWells *wells, GError **error);

/* The glucose model in such @tables. NULL if they are of a logistic fit, or damaged. */
FtGrowthModel *ft_growth_fit_dup_model (const FtTableSet *tables, const FtGrowthConstants *constants);
