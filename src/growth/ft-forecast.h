/* ft-forecast.h: a condition that was not measured, predicted. */
#pragma once

#include "growth/ft-growth-model.h"

/* A new well over time, and for a treated one the glucose of the untreated well that it is most like:
 *   hours, live, live_low, live_high, dead, dead_low, dead_high, glucose, equivalent_glucose */
FtTable *ft_growth_tabulate_forecast (const FtGrowthModel *model, const FtWellPlan *plan, double hours, GError **error);

/* A sentence for the user if @plan lies outside what @wells cover, and otherwise NULL. */
char *ft_growth_plan_dup_caution (const FtWellPlan *plan, FtWellList wells);
