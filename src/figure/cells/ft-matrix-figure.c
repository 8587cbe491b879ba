#include "figure/cells/ft-matrix-figure.h"

#include "figure/ft-figure-private.h"
#include "figure/ft-geometry.h"

/* In em. */
#define LABEL_GAP 0.4
#define KEY_GAP 1.0
#define LONGEST_NAME 16.0
#define ROW_PITCH 1.5
#define TALLEST_ROW 2.8
#define WIDEST_COLUMN 9.0
#define LARGEST_RADIUS 0.8
#define COLOUR_BAR_ROOM 8.0
#define SIZE_KEY_HEIGHT 2.2

#define N_KEY_DOTS 4

typedef struct
{
  FtFigure parent;
  GStrv rows;
  GStrv columns;
  size_t n_rows;
  size_t n_columns;
  double *values;
  char *value_title;
  FtColourScale scale;
  double *sizes; /* NULL in a heat map. */
  char *size_title;
  FtScale size_scale;
  double largest_size;
} Matrix;

static double
measure_widest (FtPainter *painter, char *const *names, size_t n_names, size_t stride, double limit)
{
  double widest = 0;

  for (size_t i = 0; i < n_names && widest < limit; i += stride)
    widest = fmax (widest, ft_text_measure (painter, names[i], &(FtTextStyle){ .scale = FT_SMALL_TEXT }).width);
  return fmin (widest, limit);
}

/* Names shrink a little to fit between their neighbours; past that, only some are shown. */
static size_t
fit_names (const FtPainter *painter, double pitch, FtTextStyle *style)
{
  const double line = 1.16 * painter->em;

  style->scale = CLAMP (pitch / line, 0.7, FT_SMALL_TEXT);
  return (size_t) ceil (style->scale * line / pitch - 1e-6);
}

/* Returns what the names leave of @bounds for the grid. */
static FtRect
draw_names (const Matrix *self, FtPainter *painter, FtRect bounds)
{
  const double em = painter->em;
  const size_t row_sample = 1 + self->n_rows / 200;
  const double left =
      measure_widest (painter, self->rows, self->n_rows, row_sample, fmin (LONGEST_NAME * em, 0.35 * bounds.width));
  FtRect grid = ft_rect_inset (bounds, 0, 0, 0, left + LABEL_GAP * em);
  const double longest = measure_widest (painter, self->columns, self->n_columns, 1 + self->n_columns / 200,
                                         fmin (LONGEST_NAME * em, 0.35 * bounds.height));

  grid.width = fmin (grid.width, (double) self->n_columns * WIDEST_COLUMN * em);

  const double column_pitch = grid.width / (double) self->n_columns;
  const gboolean is_flat =
      measure_widest (painter, self->columns, self->n_columns, 1, column_pitch) <= column_pitch - LABEL_GAP * em;
  FtTextStyle column_style = { .scale = FT_SMALL_TEXT, .anchor = { 0.5, 0 } };
  FtTextStyle row_style = { .max_width = left, .anchor = { 1, 0.5 } };
  size_t column_stride = 1;

  grid.height =
      fmin (grid.height - LABEL_GAP * em - (is_flat ? 1.3 * em : longest), (double) self->n_rows * TALLEST_ROW * em);
  if (ft_rect_is_empty (grid))
    return grid;
  if (!is_flat)
    {
      column_style = (FtTextStyle){ .max_width = longest, .anchor = { 1, 0.5 }, .reads_upward = TRUE };
      column_stride = fit_names (painter, column_pitch, &column_style);
    }

  const double row_pitch = grid.height / (double) self->n_rows;
  const size_t row_stride = fit_names (painter, row_pitch, &row_style);

  for (size_t i = row_stride / 2; i < self->n_rows; i += row_stride)
    ft_text_draw (painter, self->rows[i], (FtPoint){ grid.x - LABEL_GAP * em, grid.y + ((double) i + 0.5) * row_pitch },
                  &row_style);
  for (size_t i = column_stride / 2; i < self->n_columns; i += column_stride)
    ft_text_draw (painter, self->columns[i],
                  (FtPoint){ grid.x + ((double) i + 0.5) * column_pitch, grid.y + grid.height + LABEL_GAP * em },
                  &column_style);
  return grid;
}

static double
get_radius (const Matrix *self, double size, double largest_radius)
{
  return largest_radius * sqrt (fmin (fmax (size / self->largest_size, 0), 1));
}

static void
add_hover (const Matrix *self, FtPainter *painter, size_t index, FtRect area)
{
  g_autofree char *value = ft_scale_dup_text (FT_SCALE_LINEAR, self->values[index]);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s, %s\n%s: %s", self->rows[index / self->n_columns], self->columns[index % self->n_columns],
                   self->value_title, value);
  if (self->sizes != NULL)
    {
      g_autofree char *size = ft_scale_dup_text (self->size_scale, self->sizes[index]);

      g_string_append_printf (text, "\n%s: %s", self->size_title, size);
    }
  ft_painter_add_hover (painter, area, FT_NONE, "%s", text->str);
}

static void
draw_entry (const Matrix *self, FtPainter *painter, size_t index, FtRect area, double largest_radius)
{
  const FtColour colour =
      ft_colours_get (self->scale.colours, painter->theme, ft_colour_scale_locate (&self->scale, self->values[index]));

  if (self->sizes != NULL)
    ft_painter_draw_mark (painter, FT_MARK_DOT, ft_rect_get_centre (area),
                          get_radius (self, self->sizes[index], largest_radius), colour);
  else
    ft_painter_fill_rect (painter, area, colour);
  if (painter->hovers != NULL)
    add_hover (self, painter, index, area);
}

/* Along one line from @start, for as far as there is room. */
static void
draw_size_key (const Matrix *self, FtPainter *painter, FtPoint start, double right, double largest_radius)
{
  const double gap = LABEL_GAP * painter->em;
  const FtTicks ticks =
      ft_axis_get_ticks (&(FtAxis){ .scale = self->size_scale, .range = { 0, self->largest_size } }, N_KEY_DOTS + 1);
  const FtTextStyle style = { .scale = FT_SMALL_TEXT, .max_width = (right - start.x) / 2, .anchor = { 0, 0.5 } };

  ft_text_draw (painter, self->size_title, start, &style);
  start.x += ft_text_measure (painter, self->size_title, &style).width + 2 * gap;
  for (size_t i = 1; i < ticks.n_items; i++)
    {
      const double radius = get_radius (self, ticks.items[i].value, largest_radius);
      const double width = 2 * radius + gap + ft_text_measure (painter, ticks.items[i].label, &style).width;

      if (start.x + width > right)
        return;
      ft_painter_draw_mark (painter, FT_MARK_DOT, (FtPoint){ start.x + radius, start.y }, radius,
                            ft_painter_get_ink (painter, FT_INK_MEASURED));
      ft_text_draw (painter, ticks.items[i].label, (FtPoint){ start.x + 2 * radius + gap, start.y }, &style);
      start.x += width + 2 * gap;
    }
}

static void
draw_matrix (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Matrix *self = (const Matrix *) figure;
  const double em = painter->em;
  const double foot = self->sizes != NULL ? SIZE_KEY_HEIGHT * em : 0;
  const double names = measure_widest (painter, self->rows, self->n_rows, 1 + self->n_rows / 200, LONGEST_NAME * em);
  FtRect room = ft_rect_inset (bounds, 0, 0, foot, 0);

  /* So that the colour bar stays beside a few columns. */
  room.width = fmin (room.width, names + ((double) self->n_columns * WIDEST_COLUMN + COLOUR_BAR_ROOM) * em);
  if (self->n_rows * self->n_columns == 0 || room.width < 10 * em || room.height < 3 * em)
    return;

  const double bar = ft_colour_scale_draw (&self->scale, painter, self->value_title, room);
  const FtRect grid = draw_names (self, painter, ft_rect_inset (room, 0, bar + KEY_GAP * em, 0, 0));
  const FtSize pitch = { grid.width / (double) self->n_columns, grid.height / (double) self->n_rows };
  const double largest_radius = fmin (0.48 * fmin (pitch.width, pitch.height), LARGEST_RADIUS * em);

  if (ft_rect_is_empty (grid))
    return;
  cairo_save (painter->cr);

  /* Smoothed edges would let the paper show between the tiles. */
  if (self->sizes == NULL)
    cairo_set_antialias (painter->cr, CAIRO_ANTIALIAS_NONE);
  for (size_t row = 0; row < self->n_rows; row++)
    {
      const double top = grid.y + (double) row * pitch.height;

      if (self->sizes != NULL)
        ft_painter_fill_rect (painter, (FtRect){ grid.x, top + pitch.height / 2, grid.width, FT_HAIRLINE * em },
                              ft_colour_fade (ft_painter_get_ink (painter, FT_INK_GRID), 0.6));
      for (size_t column = 0; column < self->n_columns; column++)
        if (!isnan (self->values[row * self->n_columns + column]))
          draw_entry (self, painter, row * self->n_columns + column,
                      (FtRect){ grid.x + (double) column * pitch.width, top, pitch.width, pitch.height },
                      largest_radius);
    }
  cairo_restore (painter->cr);
  if (self->sizes != NULL)
    draw_size_key (self, painter, (FtPoint){ bounds.x, bounds.y + bounds.height - LARGEST_RADIUS * em },
                   bounds.x + bounds.width, largest_radius);
}

static double
get_height (const FtFigure *figure, double width)
{
  const Matrix *self = (const Matrix *) figure;
  const double rows = (double) self->n_rows * ROW_PITCH;

  return CLAMP (rows, 8, 70) + 5 + (self->sizes != NULL ? SIZE_KEY_HEIGHT : 0);
}

static void
clear_matrix (FtFigure *figure)
{
  Matrix *self = (Matrix *) figure;

  g_strfreev (self->rows);
  g_strfreev (self->columns);
  g_free (self->values);
  g_free (self->value_title);
  g_free (self->sizes);
  g_free (self->size_title);
}

static FtTable *
new_data (const FtFigure *figure)
{
  const Matrix *self = (const Matrix *) figure;
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "row", "column", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "value", self->sizes != NULL ? "size" : NULL, NULL);
  for (size_t i = 0; i < self->n_rows * self->n_columns; i++)
    if (!isnan (self->values[i]))
      {
        ft_table_append_text (data, self->rows[i / self->n_columns]);
        ft_table_append_text (data, self->columns[i % self->n_columns]);
        ft_table_append_number (data, self->values[i]);
        if (self->sizes != NULL)
          ft_table_append_number (data, self->sizes[i]);
      }
  return data;
}

static FtRange
find_range (const double *values, size_t n)
{
  FtRange range = FT_RANGE_EMPTY;

  for (size_t i = 0; i < n; i++)
    ft_range_include (&range, values[i]);
  return range;
}

FtFigure *
ft_figure_new_heat_map (const FtMatrixSpec *spec)
{
  static const FtFigureClass class = {
    .size = sizeof (Matrix), .draw = draw_matrix, .get_height = get_height, .clear = clear_matrix
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Matrix *self = (Matrix *) figure;

  self->rows = g_strdupv ((GStrv) spec->rows);
  self->columns = g_strdupv ((GStrv) spec->columns);
  self->n_rows = g_strv_length (self->rows);
  self->n_columns = g_strv_length (self->columns);
  self->values = FT_DUP (spec->values, self->n_rows * self->n_columns);
  self->value_title = g_strdup (spec->value_title != NULL ? spec->value_title : "Value");
  self->scale = ft_colour_scale_for_data (spec->colours, find_range (spec->values, self->n_rows * self->n_columns));
  figure->title = g_strdup (spec->title);
  figure->description = g_strdup_printf ("%s: a grid of %zu by %zu, coloured by “%s”.", spec->title, self->n_rows,
                                         self->n_columns, self->value_title);
  figure->new_data = new_data;
  return figure;
}

FtFigure *
ft_figure_new_dot_plot (const FtMatrixSpec *spec)
{
  Matrix *self = (Matrix *) ft_figure_new_heat_map (spec);
  const size_t n = self->n_rows * self->n_columns;
  const double largest = spec->largest_size > 0 ? spec->largest_size : find_range (spec->sizes, n).upper;

  self->sizes = FT_DUP (spec->sizes, n);
  self->size_title = g_strdup (spec->size_title != NULL ? spec->size_title : "Size");
  self->size_scale = spec->size_scale;
  self->largest_size = largest > 0 ? largest : 1;
  return &self->parent;
}
