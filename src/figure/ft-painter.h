/* ft-painter.h: one drawing in progress: a cairo context with a theme, a font and somewhere to note hover regions.
 * Sizes in figures are multiples of the font size, `em`, so that a figure scales as a whole. */
#pragma once

#include "figure/ft-figure.h"

#include <pango/pangocairo.h>

#define FT_DEFAULT_FONT_FAMILY "Arial,Helvetica,sans-serif"
#define FT_DEFAULT_FONT_SIZE 12.0
#define FT_DEFAULT_DPI 300.0

/* The width of axes and outlines, in em: half a point in a journal. */
#define FT_HAIRLINE 0.075

typedef struct
{
  double x;
  double y;
} FtPoint;

typedef struct
{
  cairo_t *cr;
  FtTheme theme;
  double em;
  const char *font_family;
  size_t selected_sample; /* Or FT_NONE. */
  FtHoverMap *hovers;     /* Or NULL. */
  GArray *placed_texts;   /* If set, text is listed here, as FtPlacedText, instead of being drawn. */
  double dpi;             /* Of images within PDF and SVG, whose unit is the point. */
  PangoContext *pango;
  GHashTable *layouts; /* Shaping is the slow part of text, so measuring and drawing share it. */
} FtPainter;

typedef enum
{
  FT_MARK_DOT,
  FT_MARK_MEDIAN,
  FT_MARK_DIAMOND,
  FT_MARK_CROSS,
} FtMark;

/* Saves the state of @cr, which ft_painter_clear() restores. */
void ft_painter_init (FtPainter *self, cairo_t *cr, const FtDrawOptions *options);
void ft_painter_clear (FtPainter *self);

FtColour ft_painter_get_ink (const FtPainter *self, FtInk ink);
void ft_painter_set_colour (FtPainter *self, FtColour colour);

/* These use up the current path. */
void ft_painter_fill (FtPainter *self, FtColour colour);
void ft_painter_stroke (FtPainter *self, FtColour colour, double width_em);
void ft_painter_stroke_dashed (FtPainter *self, FtColour colour, double width_em);
void ft_painter_hatch (FtPainter *self, FtColour colour);

/* These add to the current path. */
void ft_painter_trace_line (FtPainter *self, FtPoint from, FtPoint to);
void ft_painter_trace_rect (FtPainter *self, FtRect rect);
void ft_painter_trace_arrowhead (FtPainter *self, FtPoint tip, double length); /* Pointing left if that is negative. */

void ft_painter_fill_rect (FtPainter *self, FtRect rect, FtColour colour);
void ft_painter_draw_mark (FtPainter *self, FtMark mark, FtPoint centre, double radius, FtColour colour);

/* Notes a region above all earlier ones, if anyone wants to know. */
void ft_painter_add_hover (FtPainter *self, FtRect area, size_t sample, const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Notes where a map put its points, which are too many to have a region each. Empty until one does. */
void ft_painter_set_canvas (FtPainter *self, FtRect canvas);
FtRect ft_hover_map_get_canvas (const FtHoverMap *self);

/* How many pixels an image should have for each unit of length. */
double ft_painter_get_resolution (const FtPainter *self);

/* @rect less a margin on each side, clockwise from the top. */
static inline FtRect
ft_rect_inset (FtRect rect, double top, double right, double bottom, double left)
{
  return (FtRect){ rect.x + left, rect.y + top, rect.width - left - right, rect.height - top - bottom };
}

static inline gboolean
ft_rect_is_empty (FtRect rect)
{
  return !(rect.width > 0 && rect.height > 0);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtPainter, ft_painter_clear)
