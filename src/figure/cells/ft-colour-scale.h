/* ft-colour-scale.h: numbers as colours, and the bar that explains them. */
#pragma once

#include "figure/ft-plot.h"

typedef enum
{
  FT_COLOURS_RISING, /* Viridis, from the least value to the greatest. */
  FT_COLOURS_SIGNED, /* Blue below zero and red above, evenly. */
  FT_COLOURS_AMOUNT, /* Grey at zero, then deepening: for expression, where zero is "not seen". */
} FtColours;

typedef struct
{
  FtColours colours;
  FtRange range; /* Values beyond it take the colours of its ends. */
} FtColourScale;

/* The scale for values that span @data, which may be empty or a single value. */
FtColourScale ft_colour_scale_for_data (FtColours colours, FtRange data);

/* From 0 to 1. */
double ft_colour_scale_locate (const FtColourScale *self, double value);

/* The colour @fraction of the way along. */
FtColour ft_colours_get (FtColours colours, FtTheme theme, double fraction);

/* Draws an upright bar, with its ticks and @title, against the right of @bounds. Returns the width that it took. */
double ft_colour_scale_draw (const FtColourScale *self, FtPainter *painter, const char *title, FtRect bounds);

/* Tells many labels apart: the series' colours first, then others, and then they all come round again. */
#define FT_N_LABEL_COLOURS 30
FtColour ft_colour_for_label (size_t code);
