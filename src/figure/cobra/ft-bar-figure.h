/* ft-bar-figure.h: named rows of level bars, which may be stacked or start anywhere. */
#pragma once

#include "figure/ft-axis.h"
#include "figure/ft-figure.h"

typedef struct _FtBarFigure FtBarFigure;

/* Copies its arguments. @series is NULL-terminated, and becomes the legend unless it has only one name. */
FtBarFigure *ft_bar_figure_new (const char *title, const char *axis_title, FtScale scale, const char *const *series);

/* Starts the next row down. */
void ft_bar_figure_add_row (FtBarFigure *self, const char *label);

/* Adds a bar to the latest row, over any earlier ones. An end may be infinite. @value is what hovering tells; with NAN
 * it tells both ends. */
void ft_bar_figure_add_bar (FtBarFigure *self, size_t series, FtRange span, double value);

/* Its data has a row for each bar: row, series, from, to. */
FtFigure *ft_bar_figure_finish (FtBarFigure *self);
