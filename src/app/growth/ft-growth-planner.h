/* ft-growth-planner.h: the sliders that set up a well to predict.
 *
 * Signals:
 *   changed  the user moved one */
#pragma once

#include "growth/ft-growth-model.h"

#include <gtk/gtk.h>

#define FT_TYPE_GROWTH_PLANNER (ft_growth_planner_get_type ())
G_DECLARE_FINAL_TYPE (FtGrowthPlanner, ft_growth_planner, FT, GROWTH_PLANNER, GtkBox)

/* Keeps the sliders within the glucose and doses that were measured, and returns what they stand at. */
FtWellPlan ft_growth_planner_show (FtGrowthPlanner *self, const FtGrowthModel *model, FtWellList wells);
