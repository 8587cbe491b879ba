/* ft-violin.h: one distribution on a plot: a violin, or a plain interval where a violin would be too thin. */
#pragma once

#include "figure/ft-plot.h"
#include "twin/ft-prediction.h"

typedef enum
{
  FT_SIDE_LEFT = -1,
  FT_SIDE_BOTH = 0,
  FT_SIDE_RIGHT = 1,
} FtSide;

typedef struct
{
  FtRect column;
  FtSide side;
  FtColour colour;
  double percentiles[FT_N_PERCENTILES];
  FtEstimate estimate;
} FtViolin;

/* Whether violins can be made out in @column. */
gboolean ft_violin_fits (const FtPainter *painter, FtRect column);

/* Where its median and verdict are marked. */
double ft_violin_get_x (const FtViolin *self, const FtPainter *painter);

/* Solid only if the verdict is OK: hollow if uninformative, and grey and hatched if outside. */
void ft_violin_draw (const FtViolin *self, FtPainter *painter, const FtPlot *plot);

/* The faint shape of the percentiles alone. */
void ft_violin_draw_as_prior (const FtViolin *self, FtPainter *painter, const FtPlot *plot);

/* Its central 90%, across the whole column. */
void ft_violin_draw_as_prior_band (const FtViolin *self, FtPainter *painter, const FtPlot *plot);

/* The 90% interval and the median. It needs no percentiles. */
void ft_violin_draw_as_interval (const FtViolin *self, FtPainter *painter, const FtPlot *plot);
