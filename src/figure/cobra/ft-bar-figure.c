#include "figure/cobra/ft-bar-figure.h"

#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"

/* In em. */
#define ROW_HEIGHT 1.35
#define TALLEST_ROW 2.4
#define AXIS_HEIGHT 3.0
#define GAP 0.6
#define RIGHT_MARGIN 1.5
#define TICK_PITCH 5.0
#define SHORTEST_BAR 0.2

typedef struct
{
  size_t row;
  size_t series;
  FtRange span;
  double value;
} Bar;

struct _FtBarFigure
{
  FtFigure parent;
  char *axis_title;
  FtAxis axis;
  GStrv series;
  GPtrArray *labels;
  Bar *bars;
  size_t n_bars;
};

static double
locate (const FtBarFigure *self, FtRect area, double value)
{
  return area.x + area.width * ft_axis_locate (&self->axis, value);
}

static void
draw_axis (const FtBarFigure *self, FtPainter *painter, FtRect bounds, FtRect area)
{
  const FtTicks ticks = ft_axis_get_ticks (&self->axis, 1 + area.width / (TICK_PITCH * painter->em));
  const double foot = area.y + area.height;

  for (size_t i = 0; i < ticks.n_items; i++)
    {
      const double x = locate (self, area, ticks.items[i].value);

      ft_painter_trace_line (painter, (FtPoint){ x, area.y }, (FtPoint){ x, foot });
      ft_painter_stroke (painter, ft_painter_get_ink (painter, ticks.items[i].value == 0 ? FT_INK_DIM : FT_INK_GRID),
                         FT_HAIRLINE);
      ft_text_draw (painter, ticks.items[i].label, (FtPoint){ x, foot + 0.3 * painter->em },
                    &(FtTextStyle){ .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .anchor = { 0.5, 0 } });
    }
  bounds.height = foot + AXIS_HEIGHT * painter->em - bounds.y;
  ft_plot_draw_titles (painter, self->axis_title, NULL, bounds, area);
}

static void
draw_bar (const FtBarFigure *self, FtPainter *painter, FtRect area, const Bar *bar)
{
  const double pitch = area.height / self->labels->len;
  const double left = locate (self, area, bar->span.lower);
  const double width = locate (self, area, bar->span.upper) - left;
  const double extra = fmax (SHORTEST_BAR * painter->em - width, 0);
  const FtRect strip = { left - extra / 2, area.y + (double) bar->row * pitch, width + extra, pitch };
  g_autofree char *from = ft_scale_dup_text (self->axis.scale, isnan (bar->value) ? bar->span.lower : bar->value);
  g_autofree char *to = ft_scale_dup_text (self->axis.scale, bar->span.upper);
  g_autofree char *numbers = isnan (bar->value) ? g_strdup_printf ("%s to %s", from, to) : g_strdup (from);

  ft_painter_fill_rect (painter, ft_rect_inset (strip, 0.15 * pitch, 0, 0.15 * pitch, 0),
                        ft_palette_get_series (bar->series));
  ft_painter_add_hover (painter, ft_rect_inset (strip, 0, -2 * extra, 0, -2 * extra), FT_NONE, "%s\n%s: %s",
                        (const char *) self->labels->pdata[bar->row], self->series[bar->series], numbers);
}

static void
draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const FtBarFigure *self = (const FtBarFigure *) figure;
  const double em = painter->em;
  const double pitch = fmin ((bounds.height - AXIS_HEIGHT * em) / MAX (self->labels->len, 1), TALLEST_ROW * em);
  const FtTextStyle style = { .scale = CLAMP (pitch / (1.1 * em), 0.5, FT_SMALL_TEXT),
                              .max_width = 0.35 * bounds.width,
                              .anchor = { 1, 0.5 } };
  double left = 0;

  for (guint i = 0; i < self->labels->len; i++)
    left = fmax (left, ft_text_measure (painter, self->labels->pdata[i], &style).width + GAP * em);

  const FtRect area = { bounds.x + left, bounds.y, bounds.width - left - RIGHT_MARGIN * em, pitch * self->labels->len };

  if (ft_rect_is_empty (area))
    return;
  draw_axis (self, painter, bounds, area);
  for (guint i = 0; i < self->labels->len; i++)
    ft_text_draw (painter, self->labels->pdata[i], (FtPoint){ area.x - GAP * em, area.y + (i + 0.5) * pitch }, &style);
  for (size_t i = 0; i < self->n_bars; i++)
    draw_bar (self, painter, area, &self->bars[i]);
}

static double
get_height (const FtFigure *figure, double width)
{
  return AXIS_HEIGHT + ROW_HEIGHT * MAX (((const FtBarFigure *) figure)->labels->len, 3);
}

static void
clear (FtFigure *figure)
{
  FtBarFigure *self = (FtBarFigure *) figure;

  g_free (self->axis_title);
  g_strfreev (self->series);
  g_ptr_array_unref (self->labels);
  g_free (self->bars);
}

FtBarFigure *
ft_bar_figure_new (const char *title, const char *axis_title, FtScale scale, const char *const *series)
{
  static const FtFigureClass class = {
    .size = sizeof (FtBarFigure), .draw = draw, .get_height = get_height, .clear = clear
  };
  FtBarFigure *self = (FtBarFigure *) ft_figure_alloc (&class);

  self->parent.title = g_strdup (title);
  self->axis_title = g_strdup (axis_title);
  self->axis.scale = scale;
  self->series = g_strdupv ((GStrv) series);
  self->labels = g_ptr_array_new_with_free_func (g_free);
  for (size_t i = 0; series[1] != NULL && series[i] != NULL; i++)
    ft_legend_add_colour (&self->parent.legend, FT_SWATCH_BOX, ft_palette_get_series (i), series[i]);
  return self;
}

void
ft_bar_figure_add_row (FtBarFigure *self, const char *label)
{
  g_ptr_array_add (self->labels, g_strdup (label));
}

void
ft_bar_figure_add_bar (FtBarFigure *self, size_t series, FtRange span, double value)
{
  if (span.lower <= span.upper)
    FT_APPEND (self->bars, self->n_bars, ((Bar){ self->labels->len - 1, series, span, value }));
}

FtFigure *
ft_bar_figure_finish (FtBarFigure *self)
{
  FtRange range = { 0, self->axis.scale == FT_SCALE_PERCENT ? 1 : 0 };
  FtTable *data = ft_table_new ();
  gboolean has_open_end = FALSE;

  ft_table_add_columns (data, FT_COLUMN_TEXT, "row", "series", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "from", "to", NULL);
  for (size_t i = 0; i < self->n_bars; i++)
    {
      const Bar *bar = &self->bars[i];

      ft_range_include (&range, bar->span.lower);
      ft_range_include (&range, bar->span.upper);
      has_open_end |= isinf (bar->span.lower) || isinf (bar->span.upper);
      ft_table_append_text (data, self->labels->pdata[bar->row]);
      ft_table_append_text (data, self->series[bar->series]);
      ft_table_append_number (data, bar->span.lower);
      ft_table_append_number (data, bar->span.upper);
    }
  if (has_open_end)
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_ARROW, FT_INK_DIM, "Unbounded ranges are cut at the edge");
  self->axis = ft_axis_for_data (self->axis.scale, range, NULL);
  self->parent.data = data;
  self->parent.description =
      g_strdup_printf ("%s. A bar chart of %u rows: %s.", self->parent.title, self->labels->len, self->axis_title);
  return &self->parent;
}
