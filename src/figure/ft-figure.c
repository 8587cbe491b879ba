#include "figure/ft-figure-private.h"

#include <math.h>

/* In em. */
#define HEADER_GAP 0.7
#define KEY_GAP 0.8
#define LETTER_INDENT 1.7
#define LEAST_WIDTH 16.0

#define TITLE_SCALE 1.1
#define LETTER_SCALE 1.3

/* Squeezed to less than this of its best height, a figure uses smaller text. */
#define LEAST_HEIGHT_FRACTION 0.68
#define SHRINK_STEP 0.93
#define MAX_SHRINK_STEPS 20

typedef struct
{
  FtTextStyle title_style;
  double indent;
  FtPoint legend_corner;
  double height;
} Header;

FtFigure *
ft_figure_alloc (const FtFigureClass *class)
{
  FtFigure *self = g_atomic_rc_box_alloc0 (class->size);

  self->class = class;
  return self;
}

FtFigure *
ft_figure_ref (FtFigure *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_figure (FtFigure *self)
{
  self->class->clear (self);
  g_free (self->title);
  g_free (self->description);
  g_clear_pointer (&self->data, ft_table_unref);
  ft_legend_clear (&self->legend);
  ft_legend_clear (&self->key);
}

void
ft_figure_unref (FtFigure *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_figure);
}

const char *
ft_figure_get_title (const FtFigure *self)
{
  return self->title;
}

const char *
ft_figure_get_description (const FtFigure *self)
{
  return self->description;
}

FtTable *
ft_figure_get_data (const FtFigure *self)
{
  FtTable **data = &((FtFigure *) self)->data;

  if (g_once_init_enter (data))
    g_once_init_leave (data, self->new_data (self));
  return *data;
}

/* In em. A guess from the lengths of the labels, as a size is asked for before there is a font to measure. */
static double
guess_legend_height (const FtLegend *legend, double width)
{
  double length = 0;

  for (size_t i = 0; i < legend->n_entries; i++)
    length += 2.5 + 0.55 * (double) g_utf8_strlen (legend->entries[i].label, -1);
  return 1.4 * fmin (ceil (length / fmax (width, 1)), 2.0 * (double) legend->n_entries);
}

double
ft_figure_get_panel_height (const FtFigure *self, double width)
{
  const double title = self->class->hides_title ? 0 : 1.3 + HEADER_GAP;

  return title + guess_legend_height (&self->legend, width) + self->class->get_height (self, width);
}

double
ft_figure_get_height_for_width (const FtFigure *self, double width, double font_size)
{
  const double em = font_size > 0 ? font_size : FT_DEFAULT_FONT_SIZE;
  const double room = width / em - 2 * FT_FIGURE_MARGIN;

  if (self->class->is_bare)
    return em * self->class->get_height (self, width / em);
  return em * (2 * FT_FIGURE_MARGIN + ft_figure_get_panel_height (self, room) + guess_legend_height (&self->key, room));
}

/* The legend goes to the right of the title if it fits, and otherwise below. */
static Header
lay_out_header (const FtFigure *self, FtPainter *painter, const char *letter, double width)
{
  const double em = painter->em;
  Header header = { .indent = letter != NULL ? LETTER_INDENT * em : 0 };
  const double room = width - header.indent;

  if (self->class->hides_title)
    return header;

  header.title_style = (FtTextStyle){ .scale = TITLE_SCALE, .is_bold = TRUE, .max_width = room, .max_lines = 2 };

  const FtSize title = ft_text_measure (painter, self->title, &header.title_style);
  const FtSize legend = ft_legend_measure (&self->legend, painter, room);

  if (self->legend.n_entries == 0 || title.width + 2 * em + legend.width <= room)
    header.legend_corner = (FtPoint){ width - legend.width, 0.15 * em };
  else
    header.legend_corner = (FtPoint){ header.indent, title.height + 0.35 * em };
  header.height = fmax (title.height, header.legend_corner.y + legend.height) + HEADER_GAP * em;
  return header;
}

double
ft_figure_measure_header (const FtFigure *self, FtPainter *painter, const char *letter, double width)
{
  return lay_out_header (self, painter, letter, width).height;
}

void
ft_figure_draw_header (const FtFigure *self, FtPainter *painter, const char *letter, FtRect bounds)
{
  const Header header = lay_out_header (self, painter, letter, bounds.width);

  if (self->class->hides_title)
    return;
  if (letter != NULL)
    ft_text_draw (painter, letter, (FtPoint){ bounds.x, bounds.y - 0.92 * (LETTER_SCALE - TITLE_SCALE) * painter->em },
                  &(FtTextStyle){ .scale = LETTER_SCALE, .is_bold = TRUE });
  ft_text_draw (painter, self->title, (FtPoint){ bounds.x + header.indent, bounds.y }, &header.title_style);
  ft_legend_draw (&self->legend, painter,
                  (FtPoint){ bounds.x + header.legend_corner.x, bounds.y + header.legend_corner.y },
                  bounds.width - header.indent);
}

static double
fit_font_size (const FtFigure *self, double em, double width, double height)
{
  em = fmin (em, width / LEAST_WIDTH);
  for (int step = 0; step < MAX_SHRINK_STEPS; step++)
    if (height < LEAST_HEIGHT_FRACTION * ft_figure_get_height_for_width (self, width, em))
      em *= SHRINK_STEP;
  return em;
}

double
ft_figure_fit_font_size (const FtFigure *self, double em, double width, double height)
{
  if (self->class->is_bare)
    return em;
  em = fit_font_size (self, em, width, height);
  if (self->class->get_largest_font == NULL)
    return em;

  const double room = width - 2 * FT_FIGURE_MARGIN * em;
  const double trim = ft_figure_get_height_for_width (self, width, em) - em * self->class->get_height (self, room / em);

  return fmin (em, self->class->get_largest_font (self, (FtSize){ room, fmax (height - trim, 0) }));
}

void
ft_figure_paint (const FtFigure *self, FtPainter *painter, double width, double height)
{
  const FtRect page = { 0, 0, width, height };

  if (width < 1 || height < 1)
    return;
  if (self->class->is_bare)
    {
      self->class->draw (self, painter, page);
      return;
    }

  painter->em = fit_font_size (self, painter->em, width, height);

  const double margin = FT_FIGURE_MARGIN * painter->em;
  const FtRect bounds = ft_rect_inset (page, margin, margin, margin, margin);
  const double key = ft_legend_measure (&self->key, painter, bounds.width).height;
  const FtRect content = ft_rect_inset (bounds, ft_figure_measure_header (self, painter, NULL, bounds.width), 0,
                                        key > 0 ? key + KEY_GAP * painter->em : 0, 0);

  if (ft_rect_is_empty (content))
    return;
  ft_figure_draw_header (self, painter, NULL, bounds);
  self->class->draw (self, painter, content);
  ft_legend_draw (&self->key, painter, (FtPoint){ bounds.x, bounds.y + bounds.height - key }, bounds.width);
}

void
ft_figure_draw (const FtFigure *self, cairo_t *cr, double width, double height, const FtDrawOptions *options)
{
  g_auto (FtPainter) painter;

  ft_painter_init (&painter, cr, options != NULL ? options : &(FtDrawOptions){ 0 });
  ft_figure_paint (self, &painter, width, height);
}
