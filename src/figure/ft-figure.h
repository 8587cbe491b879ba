/* ft-figure.h: a picture that lays itself out at any size on any cairo context, so screen and exports agree.
 * Counted and immutable: any thread may draw one. Lengths are in the context's units. */
#pragma once

#include "base/ft-table.h"
#include "figure/ft-palette.h"

#include <cairo.h>

typedef struct _FtFigure FtFigure;

/* What lies where in one drawing of a figure. */
typedef struct _FtHoverMap FtHoverMap;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} FtRect;

typedef struct
{
  FtRect area;
  const char *text; /* Plain text, not markup; may have several lines. */
  size_t sample;    /* FT_NONE when it is not about a sample. */
} FtHover;

/* How to draw. All zero is valid: light, with the default font and nothing selected. */
typedef struct
{
  FtTheme theme;
  const char *font_family;
  double font_size; /* Of ordinary labels, 12 by default. Shrinks if the figure is too small for it. */
  gboolean has_selection;
  size_t selected_sample;
  FtHoverMap *hovers; /* If set, is emptied and then filled by drawing. */
} FtDrawOptions;

FtFigure *ft_figure_ref (FtFigure *self);
void ft_figure_unref (FtFigure *self);

/* Both are plain text. The description is for someone who cannot see the figure. */
const char *ft_figure_get_title (const FtFigure *self);
const char *ft_figure_get_description (const FtFigure *self);

/* The height at which it looks best for a given width and font size. Narrow figures stack their panels. */
double ft_figure_get_height_for_width (const FtFigure *self, double width, double font_size);

/* The font size that it uses when asked for @em: less, if the figure is too small for that. */
double ft_figure_fit_font_size (const FtFigure *self, double em, double width, double height);

/* The numbers that it shows. */
FtTable *ft_figure_get_data (const FtFigure *self);

/* Draws from (0, 0), with its title and legend, and leaves the background as it is. */
void ft_figure_draw (const FtFigure *self, cairo_t *cr, double width, double height, const FtDrawOptions *options);

FtHoverMap *ft_hover_map_new (void);
void ft_hover_map_free (FtHoverMap *self);

/* The topmost region at a point, or NULL. Valid until the map is next drawn into. */
const FtHover *ft_hover_map_find (const FtHoverMap *self, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFigure, ft_figure_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtHoverMap, ft_hover_map_free)
