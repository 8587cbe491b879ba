/* ft-palette.h: the colours of every figure. Data colours are Okabe and Ito's, which the colour-blind can tell apart.
 */
#pragma once

#include "model/ft-model.h"

/* Each from 0 to 1, laid out like GdkRGBA. */
typedef struct
{
  float red;
  float green;
  float blue;
  float alpha;
} FtColour;

typedef enum
{
  FT_THEME_LIGHT,
  FT_THEME_DARK,
} FtTheme;

/* What a colour is for, where that is not one of a series. */
typedef enum
{
  FT_INK_PAPER,
  FT_INK_TEXT,
  FT_INK_DIM,
  FT_INK_GRID,
  FT_INK_SELECTION,
  FT_INK_WARNING,
  FT_INK_FIRST, /* The two sides of a comparison. */
  FT_INK_SECOND,
  FT_INK_MEASURED,
  FT_INK_TWIN,
} FtInk;

FtColour ft_palette_get_ink (FtTheme theme, FtInk ink);

/* The same in both themes. Past the eighth, the hues come round again in other shades. */
FtColour ft_palette_get_series (size_t index);

/* Sources of one name share a colour across the groups of @model. */
FtColour ft_palette_get_source (const FtModel *model, size_t group, size_t source);

/* Opaque, from 0xRRGGBB. */
FtColour ft_colour_from_hex (guint32 rgb);

/* Opaque, @fraction of the way from one to the other. */
FtColour ft_colour_mix (FtColour from, FtColour to, double fraction);

/* @colour with its opacity multiplied by @opacity. */
FtColour ft_colour_fade (FtColour colour, double opacity);

/* Black or white, whichever is easier to read on @background. */
FtColour ft_colour_get_contrast (FtColour background);
