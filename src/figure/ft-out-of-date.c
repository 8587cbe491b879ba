#include "figure/ft-out-of-date.h"

#include "figure/ft-figure-private.h"

#include <math.h>

typedef struct
{
  FtFigure parent;
  FtFigure *inner;
} Marked;

FtTable *
ft_table_new_out_of_date (const FtTable *table)
{
  FtTable *marked = ft_table_new_like (table);

  ft_table_add_columns (marked, FT_COLUMN_TEXT, "status", NULL);
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      ft_table_append_row (marked, table, row);
      ft_table_append_text (marked, "out of date");
    }
  return marked;
}

static void
draw_marked (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const FtFigure *inner = ((const Marked *) figure)->inner;

  inner->class->draw (inner, painter, bounds);
}

static double
get_marked_height (const FtFigure *figure, double width)
{
  const FtFigure *inner = ((const Marked *) figure)->inner;

  return inner->class->get_height (inner, width);
}

static double
get_marked_font (const FtFigure *figure, FtSize room)
{
  const FtFigure *inner = ((const Marked *) figure)->inner;

  return inner->class->get_largest_font != NULL ? inner->class->get_largest_font (inner, room) : HUGE_VAL;
}

static FtTable *
new_marked_data (const FtFigure *figure)
{
  return ft_table_new_out_of_date (ft_figure_get_data (((const Marked *) figure)->inner));
}

static void
clear_marked (FtFigure *figure)
{
  ft_figure_unref (((Marked *) figure)->inner);
}

FtFigure *
ft_figure_new_out_of_date (FtFigure *figure)
{
  static const FtFigureClass titled = { sizeof (Marked),   FALSE,        FALSE,          draw_marked,
                                        get_marked_height, clear_marked, get_marked_font };
  static const FtFigureClass untitled = { sizeof (Marked),   TRUE,         FALSE,          draw_marked,
                                          get_marked_height, clear_marked, get_marked_font };
  const char *notice = "OUT OF DATE: the samples, model or settings have changed since this was made";
  FtFigure *self = ft_figure_alloc (figure->class->hides_title ? &untitled : &titled);

  ((Marked *) self)->inner = ft_figure_ref (figure);
  self->title = g_strdup_printf ("%s (out of date)", figure->title);
  self->description = g_strdup_printf ("%s. %s", notice, figure->description);
  self->has_image = figure->has_image;
  self->new_data = new_marked_data;
  ft_legend_merge (&self->legend, &figure->legend);
  ft_legend_add_ink (&self->key, FT_SWATCH_BOX, FT_INK_WARNING, notice);
  ft_legend_merge (&self->key, &figure->key);
  return self;
}
