#include "figure/ft-page.h"

#include "figure/ft-figure-private.h"

#include <math.h>

/* In em. */
#define ROW_GAP 1.3
#define COLUMN_GAP 2.0
#define LEAST_PAIRED_WIDTH 28.0

#define N_LETTERS 26

typedef struct
{
  FtFigure parent;
  FtPanel *panels;
  size_t n_panels;
} Page;

/* Lengths are in em. */
typedef struct
{
  size_t first;
  size_t n_panels;
  double panel_width;
  double height;
} Row;

typedef struct
{
  char text[24];
} Letter;

static Letter
get_letter (size_t panel)
{
  Letter letter = { { (char) ('A' + panel % N_LETTERS) } };

  if (panel >= N_LETTERS)
    g_snprintf (letter.text, sizeof letter.text, "%zu", panel + 1);
  return letter;
}

static Row
get_row (const Page *self, size_t first, double width)
{
  const double half = (width - COLUMN_GAP) / 2;
  const gboolean is_pair = half >= LEAST_PAIRED_WIDTH && first + 1 < self->n_panels && self->panels[first].can_pair &&
                           self->panels[first + 1].can_pair;
  Row row = { first, is_pair ? 2 : 1, is_pair ? half : width, 0 };

  for (size_t i = first; i < first + row.n_panels; i++)
    row.height = fmax (row.height, ft_figure_get_panel_height (self->panels[i].figure, row.panel_width));
  return row;
}

static double
get_page_height (const FtFigure *figure, double width)
{
  const Page *self = (const Page *) figure;
  double height = 0;

  for (size_t first = 0; first < self->n_panels;)
    {
      const Row row = get_row (self, first, width);

      height += row.height + ROW_GAP;
      first += row.n_panels;
    }
  return height - ROW_GAP;
}

static void
draw_row (const Page *self, FtPainter *painter, const Row *row, FtRect bounds)
{
  double header = 0;

  bounds.width = row->panel_width * painter->em;

  /* The tallest header sets both, so that the plots of a row line up. */
  for (size_t i = row->first; i < row->first + row->n_panels; i++)
    header = fmax (header, ft_figure_measure_header (self->panels[i].figure, painter, "A", bounds.width));
  if (header >= bounds.height)
    return;

  for (size_t i = row->first; i < row->first + row->n_panels; i++)
    {
      const FtFigure *panel = self->panels[i].figure;
      const Letter letter = get_letter (i);

      ft_figure_draw_header (panel, painter, letter.text, bounds);
      panel->class->draw (panel, painter, ft_rect_inset (bounds, header, 0, 0, 0));
      bounds.x += bounds.width + COLUMN_GAP * painter->em;
    }
}

static void
draw_page (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Page *self = (const Page *) figure;
  const double width = bounds.width / painter->em;
  const double unit = bounds.height / get_page_height (figure, width);

  for (size_t first = 0; first < self->n_panels;)
    {
      const Row row = get_row (self, first, width);

      bounds.height = row.height * unit;
      draw_row (self, painter, &row, bounds);
      bounds.y += (row.height + ROW_GAP) * unit;
      first += row.n_panels;
    }
}

static void
clear_page (FtFigure *figure)
{
  Page *self = (Page *) figure;

  for (size_t i = 0; i < self->n_panels; i++)
    ft_figure_unref (self->panels[i].figure);
  g_free (self->panels);
}

/* With an empty cell in each column that @part lacks. */
static void
append_rows (FtTable *data, const char *letter, const FtTable *part)
{
  const size_t n_columns = ft_table_get_n_columns (data);
  g_autofree size_t *sources = g_new (size_t, n_columns);

  for (size_t column = 1; column < n_columns; column++)
    sources[column] = ft_table_find_column (part, ft_table_get_column_name (data, column));
  for (size_t row = 0; row < ft_table_get_n_rows (part); row++)
    {
      ft_table_append_text (data, letter);
      for (size_t column = 1; column < n_columns; column++)
        if (ft_table_get_column_type (data, column) == FT_COLUMN_TEXT)
          ft_table_append_text (data, sources[column] != FT_NONE ? ft_table_get_text (part, row, sources[column]) : "");
        else
          ft_table_append_number (data, sources[column] != FT_NONE ? ft_table_get_number (part, row, sources[column])
                                                                   : (double) NAN);
    }
}

static FtTable *
stack_data (const FtFigure *figure)
{
  const FtPanel *panels = ((const Page *) figure)->panels;
  const size_t n_panels = ((const Page *) figure)->n_panels;
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "panel", NULL);
  for (size_t i = 0; i < n_panels; i++)
    {
      const FtTable *part = ft_figure_get_data (panels[i].figure);

      for (size_t column = 0; column < ft_table_get_n_columns (part); column++)
        if (ft_table_find_column (data, ft_table_get_column_name (part, column)) == FT_NONE)
          ft_table_add_columns (data, ft_table_get_column_type (part, column), ft_table_get_column_name (part, column),
                                NULL);
    }
  for (size_t i = 0; i < n_panels; i++)
    {
      const Letter letter = get_letter (i);

      append_rows (data, letter.text, ft_figure_get_data (panels[i].figure));
    }
  return data;
}

FtFigure *
ft_figure_new_page (const char *title, const FtPanel *panels, size_t n_panels)
{
  static const FtFigureClass class = {
    .size = sizeof (Page), .hides_title = TRUE, .draw = draw_page, .get_height = get_page_height, .clear = clear_page
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Page *self = (Page *) figure;
  GString *description = g_string_new (NULL);

  self->panels = FT_DUP (panels, n_panels);
  self->n_panels = n_panels;
  for (size_t i = 0; i < n_panels; i++)
    {
      const Letter letter = get_letter (i);

      g_string_append_printf (description, "%s(%s) %s", i > 0 ? " " : "", letter.text, panels[i].figure->description);
      figure->has_image |= panels[i].figure->has_image;
      ft_legend_merge (&figure->key, &panels[i].figure->key);
    }
  figure->title = g_strdup (title);
  figure->description = g_string_free (description, FALSE);
  figure->new_data = stack_data;
  return figure;
}
