#include "figure/ft-painter.h"

#include <math.h>

#define HOVER_BLOCK_BYTES 4096

struct _FtHoverMap
{
  GArray *regions; /* Of FtHover, from the bottom up. */
  GStringChunk *texts;
  FtRect canvas;
};

FtHoverMap *
ft_hover_map_new (void)
{
  FtHoverMap *self = g_new0 (FtHoverMap, 1);

  self->regions = g_array_new (FALSE, FALSE, sizeof (FtHover));
  self->texts = g_string_chunk_new (HOVER_BLOCK_BYTES);
  return self;
}

void
ft_hover_map_free (FtHoverMap *self)
{
  g_array_unref (self->regions);
  g_string_chunk_free (self->texts);
  g_free (self);
}

const FtHover *
ft_hover_map_find (const FtHoverMap *self, double x, double y)
{
  for (guint i = self->regions->len; i-- > 0;)
    {
      const FtHover *hover = &g_array_index (self->regions, FtHover, i);
      const FtRect area = hover->area;

      if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
        return hover;
    }
  return NULL;
}

void
ft_painter_add_hover (FtPainter *self, FtRect area, size_t sample, const char *format, ...)
{
  va_list arguments;

  if (self->hovers == NULL)
    return;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  const FtHover hover = { area, g_string_chunk_insert (self->hovers->texts, text), sample };
  g_array_append_val (self->hovers->regions, hover);
}

void
ft_painter_set_canvas (FtPainter *self, FtRect canvas)
{
  if (self->hovers != NULL)
    self->hovers->canvas = canvas;
}

FtRect
ft_hover_map_get_canvas (const FtHoverMap *self)
{
  return self->canvas;
}

double
ft_painter_get_resolution (const FtPainter *self)
{
  FtPoint unit = { 1, 0 };

  cairo_user_to_device_distance (self->cr, &unit.x, &unit.y);

  cairo_surface_t *surface = cairo_get_target (self->cr);
  const cairo_surface_type_t type = cairo_surface_get_type (surface);
  FtPoint scale = { self->dpi / 72, 0 };

  if (type != CAIRO_SURFACE_TYPE_PDF && type != CAIRO_SURFACE_TYPE_SVG)
    cairo_surface_get_device_scale (surface, &scale.x, &scale.y);
  return hypot (unit.x, unit.y) * scale.x;
}

/* Without hinting, text measures the same at every resolution, so all formats share one layout. */
static PangoContext *
new_unhinted_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  /* Or the locale would choose the fonts and their glyphs. */
  pango_context_set_language (context, pango_language_from_string ("en"));
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

void
ft_painter_init (FtPainter *self, cairo_t *cr, const FtDrawOptions *options)
{
  *self = (FtPainter){
    .cr = cr,
    .theme = options->theme,
    .em = options->font_size > 0 ? options->font_size : FT_DEFAULT_FONT_SIZE,
    .font_family = options->font_family != NULL ? options->font_family : FT_DEFAULT_FONT_FAMILY,
    .selected_sample = options->has_selection ? options->selected_sample : FT_NONE,
    .hovers = options->hovers,
    .dpi = FT_DEFAULT_DPI,
    .pango = new_unhinted_context (),
    .layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref),
  };
  if (self->hovers != NULL)
    {
      g_array_set_size (self->hovers->regions, 0);
      g_string_chunk_clear (self->hovers->texts);
      self->hovers->canvas = (FtRect){ 0 };
    }
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
ft_painter_clear (FtPainter *self)
{
  cairo_restore (self->cr);
  g_hash_table_unref (self->layouts);
  g_object_unref (self->pango);
}

FtColour
ft_painter_get_ink (const FtPainter *self, FtInk ink)
{
  return ft_palette_get_ink (self->theme, ink);
}

void
ft_painter_set_colour (FtPainter *self, FtColour colour)
{
  cairo_set_source_rgba (self->cr, (double) colour.red, (double) colour.green, (double) colour.blue,
                         (double) colour.alpha);
}

void
ft_painter_fill (FtPainter *self, FtColour colour)
{
  ft_painter_set_colour (self, colour);
  cairo_fill (self->cr);
}

void
ft_painter_stroke (FtPainter *self, FtColour colour, double width_em)
{
  ft_painter_set_colour (self, colour);
  cairo_set_line_width (self->cr, width_em * self->em);
  cairo_stroke (self->cr);
}

void
ft_painter_stroke_dashed (FtPainter *self, FtColour colour, double width_em)
{
  const double dashes[] = { 0.35 * self->em, 0.25 * self->em };

  cairo_set_dash (self->cr, dashes, G_N_ELEMENTS (dashes), 0);
  ft_painter_stroke (self, colour, width_em);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
ft_painter_hatch (FtPainter *self, FtColour colour)
{
  const double spacing = 0.5 * self->em;
  FtPoint from;
  FtPoint to;

  cairo_path_extents (self->cr, &from.x, &from.y, &to.x, &to.y);
  cairo_save (self->cr);
  cairo_clip (self->cr);

  const double width = to.x - from.x;
  const int n_lines = (int) ceil ((width + to.y - from.y) / spacing);

  for (int i = 0; i < n_lines; i++)
    ft_painter_trace_line (self, (FtPoint){ from.x, from.y + i * spacing },
                           (FtPoint){ to.x, from.y + i * spacing - width });
  ft_painter_stroke (self, colour, FT_HAIRLINE);
  cairo_restore (self->cr);
}

void
ft_painter_trace_line (FtPainter *self, FtPoint from, FtPoint to)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
}

void
ft_painter_trace_arrowhead (FtPainter *self, FtPoint tip, double length)
{
  cairo_move_to (self->cr, tip.x - length, tip.y - 0.7 * length);
  cairo_line_to (self->cr, tip.x, tip.y);
  cairo_line_to (self->cr, tip.x - length, tip.y + 0.7 * length);
}

void
ft_painter_trace_rect (FtPainter *self, FtRect rect)
{
  cairo_rectangle (self->cr, rect.x, rect.y, rect.width, rect.height);
}

void
ft_painter_fill_rect (FtPainter *self, FtRect rect, FtColour colour)
{
  ft_painter_trace_rect (self, rect);
  ft_painter_fill (self, colour);
}

void
ft_painter_draw_mark (FtPainter *self, FtMark mark, FtPoint centre, double radius, FtColour colour)
{
  if (mark == FT_MARK_CROSS)
    {
      for (int slope = -1; slope <= 1; slope += 2)
        ft_painter_trace_line (self, (FtPoint){ centre.x - radius, centre.y - slope * radius },
                               (FtPoint){ centre.x + radius, centre.y + slope * radius });
      ft_painter_stroke (self, colour, 0.55 * radius / self->em);
      return;
    }

  if (mark == FT_MARK_DIAMOND)
    {
      for (int corner = 0; corner < 4; corner++)
        cairo_line_to (self->cr, centre.x + 1.2 * radius * cos (corner * G_PI_2),
                       centre.y + 1.2 * radius * sin (corner * G_PI_2));
      cairo_close_path (self->cr);
    }
  else
    cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  if (mark == FT_MARK_DOT)
    {
      ft_painter_fill (self, colour);
      return;
    }
  if (mark == FT_MARK_MEDIAN)
    {
      ft_painter_set_colour (self, ft_painter_get_ink (self, FT_INK_PAPER));
      cairo_fill_preserve (self->cr);
    }
  ft_painter_stroke (self, colour, 0.38 * radius / self->em);
}
