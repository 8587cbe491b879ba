/* ft-growth-figures.h: the figures of growth curves. Their tables are described in growth/ft-growth-fit.h,
 * ft-forecast.h and ft-growth-comparison.h. */
#pragma once

#include "figure/ft-figure.h"
#include "growth/ft-growth-model.h"

/* Readings and fitted curves, in a panel for each condition, or for well @index alone. The "samples" that can be picked
 * are wells. */
FtFigure *ft_figure_new_plate (FtWells *wells, FtTable *curves);
FtFigure *ft_figure_new_well (FtWells *wells, FtTable *curves, size_t index);

/* Predicted against observed: for the wells that were fitted, and for each model on wells that it has not seen. */
FtFigure *ft_figure_new_growth_agreement (FtTable *curves);
FtFigure *ft_figure_new_held_out (FtTable *held_out);

FtFigure *ft_figure_new_forecast (FtTable *forecast, const FtWellPlan *plan);

FtFigure *ft_figure_new_growth_comparison (FtTable *comparison, FtTable *rounds);
FtFigure *ft_figure_new_growth_learning (FtTable *learning);
