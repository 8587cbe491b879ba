/* Shares with their ranges, by sample or against other shares. */
#include "figure/cellflux/ft-flux-plots.h"
#include "figure/ft-geometry.h"
#include "figure/ft-grid-figure.h"

/* In em. */
#define RADIUS 0.26
#define BAND_WIDTH 0.45

/* A shorter range of shares hides behind its mark. */
#define LEAST_VISIBLE_SPREAD 0.01

struct _FtSharePlot
{
  FtGridFigure parent;
  GStrv columns;
  GArray *points;
  GStringChunk *texts;
};

static void
draw_allowed (const FtSharePoint *point, FtPainter *painter, const FtPlot *plot)
{
  ft_plot_trace (plot, painter,
                 (FtPoint[]){ { point->at.x, point->allowed.lower }, { point->at.x, point->allowed.upper } }, 2);
  ft_painter_stroke (painter, ft_colour_fade (point->colour, 0.22), BAND_WIDTH);
}

static void
draw_point (const FtSharePoint *point, FtPainter *painter, const FtPlot *plot)
{
  const FtPoint at = ft_plot_locate (plot, point->at.x, point->at.y);
  const double radius = RADIUS * painter->em;
  /* On dark paper, a mark of the band's own colour would sink into it. */
  const FtColour colour = ft_colour_mix (point->colour, ft_painter_get_ink (painter, FT_INK_TEXT),
                                         painter->theme == FT_THEME_DARK ? 0.4 : 0);

  ft_plot_trace (plot, painter,
                 (FtPoint[]){ { point->x_range.lower, point->at.y }, { point->x_range.upper, point->at.y } }, 2);
  ft_painter_stroke (painter, ft_colour_fade (colour, 0.35), 0.1);
  ft_plot_trace (plot, painter,
                 (FtPoint[]){ { point->at.x, point->y_range.lower }, { point->at.x, point->y_range.upper } }, 2);
  ft_painter_stroke (painter, colour, 0.13);
  ft_painter_draw_mark (painter, point->mark, at, radius, colour);
  ft_painter_add_hover (painter, ft_rect_around (at, 4 * radius, 4 * radius), FT_NONE, "%s", point->text);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const FtSharePlot *self = (const FtSharePlot *) figure;
  const FtAxis share = { .scale = FT_SCALE_PERCENT, .range = { 0, 1 } };
  FtPlot plot = { .x = share, .y = share };

  if (self->columns != NULL)
    plot.x = ft_axis_for_categories ((const char *const *) self->columns, g_strv_length (self->columns));
  else
    bounds.height = fmin (bounds.height, 1.6 * bounds.width);
  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  if (self->columns == NULL)
    ft_plot_draw_reference (&plot, painter, (FtPoint){ 0, 0 }, (FtPoint){ 1, 1 });
  for (size_t i = 1; self->columns != NULL && i < (size_t) plot.x.range.upper; i += 2)
    ft_painter_fill_rect (painter, ft_plot_get_column (&plot, i),
                          ft_colour_fade (ft_painter_get_ink (painter, FT_INK_TEXT), 0.04));
  for (guint i = 0; i < self->points->len; i++)
    if (g_array_index (self->points, FtSharePoint, i).panel == panel)
      draw_allowed (&g_array_index (self->points, FtSharePoint, i), painter, &plot);
  for (guint i = 0; i < self->points->len; i++)
    if (g_array_index (self->points, FtSharePoint, i).panel == panel)
      draw_point (&g_array_index (self->points, FtSharePoint, i), painter, &plot);
}

static void
clear (FtFigure *figure)
{
  FtSharePlot *self = (FtSharePlot *) figure;

  g_strfreev (self->columns);
  g_array_unref (self->points);
  g_string_chunk_free (self->texts);
  ft_grid_figure_clear (figure);
}

FtSharePlot *
ft_share_plot_new (const char *const *columns, const char *x_title, const char *y_title, FtTable *data)
{
  static const FtFigureClass class = {
    .size = sizeof (FtSharePlot), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear
  };
  FtSharePlot *self = (FtSharePlot *) ft_figure_alloc (&class);

  self->columns = g_strdupv ((GStrv) columns);
  self->points = g_array_new (FALSE, FALSE, sizeof (FtSharePoint));
  self->texts = g_string_chunk_new (1024);
  self->parent.parent.data = data;
  self->parent.x_title = x_title;
  self->parent.y_title = y_title;
  self->parent.panel = (FtSize){ columns != NULL ? MIN (12 + 4.0 * g_strv_length (self->columns), 60) : 15, 15 };
  self->parent.draw_panel = draw_panel;
  return self;
}

void
ft_share_plot_add_panel (FtSharePlot *self, const char *heading)
{
  ft_grid_figure_add_panel (&self->parent, g_strdup (heading));
}

void
ft_share_plot_add_point (FtSharePlot *self, FtSharePoint point)
{
  point.text = g_string_chunk_insert (self->texts, point.text);
  g_array_append_val (self->points, point);
}

void
ft_share_plot_name_colour (FtSharePlot *self, FtColour colour, const char *label)
{
  ft_legend_merge (&self->parent.parent.legend,
                   &(FtLegend){ &(FtLegendEntry){ .label = (char *) label, .colour = colour }, 1 });
}

/* Lists only what can be seen. */
static void
fill_key (const FtSharePlot *self, FtLegend *key)
{
  gboolean occurs[FT_MARK_CROSS + 1] = { 0 };
  gboolean has_spread = FALSE;

  for (guint i = 0; i < self->points->len; i++)
    {
      const FtSharePoint *point = &g_array_index (self->points, FtSharePoint, i);

      occurs[point->mark] = TRUE;
      has_spread |= point->y_range.upper - point->y_range.lower > LEAST_VISIBLE_SPREAD;
    }
  if (self->columns == NULL)
    ft_legend_add_ink (key, FT_SWATCH_LINE, FT_INK_TEXT,
                       has_spread ? "Upright: range of the seeds. Level: the twin’s 90% interval"
                                  : "The twin’s 90% interval");
  else if (has_spread)
    ft_legend_add_ink (key, FT_SWATCH_LINE, FT_INK_TEXT, "From the lowest seed to the highest");
  if (isfinite (g_array_index (self->points, FtSharePoint, 0).allowed.lower))
    ft_legend_add_ink (key, FT_SWATCH_FAINT_BOX, FT_INK_TEXT, "What the MIDs allow");
  if (occurs[FT_MARK_DIAMOND])
    ft_legend_add_ink (key, FT_SWATCH_DIAMOND, FT_INK_TEXT, "The data do not decide");
  if (occurs[FT_MARK_CROSS])
    ft_legend_add_ink (key, FT_SWATCH_CROSS, FT_INK_TEXT,
                       self->columns != NULL ? "No steady state fits the MIDs"
                                             : "Outside the twins, and left out of r");
}

FtFigure *
ft_share_plot_finish (FtSharePlot *self, const char *title)
{
  g_autoptr (FtFigure) figure = &self->parent.parent;

  if (self->points->len == 0)
    return NULL;
  fill_key (self, &figure->key);

  GString *description = g_string_new (title);

  for (size_t i = 0; i < self->parent.n_panels; i++)
    g_string_append_printf (description, ". %s", self->parent.headings[i]);
  figure->title = g_strdup (title);
  figure->description = g_string_free (description, FALSE);
  return g_steal_pointer (&figure);
}
