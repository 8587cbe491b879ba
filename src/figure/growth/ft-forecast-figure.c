/* A predicted well: its cells with their bands, beside its glucose. */
#include "figure/ft-grid-figure.h"
#include "figure/growth/ft-growth-figures.h"
#include "figure/growth/ft-growth-marks.h"

enum
{
  PANEL_CELLS,
  PANEL_GLUCOSE,
};

static void
trace_column (const FtTable *table, FtPainter *painter, const FtPlot *plot, const char *column, gboolean is_backward)
{
  const size_t n = ft_table_get_n_rows (table);

  for (size_t i = 0; i < n; i++)
    {
      const size_t row = is_backward ? n - 1 - i : i;

      ft_plot_trace (
          plot, painter,
          &(FtPoint){ ft_table_read_number (table, row, "hours"), ft_table_read_number (table, row, column) }, 1);
    }
}

static void
add_hovers (const FtTable *table, FtPainter *painter, const FtPlot *plot)
{
  const size_t n = ft_table_get_n_rows (table);
  const double width = plot->area.width / (double) MAX (n - 1, 1);

  for (size_t row = 0; row < n; row++)
    {
      const double hours = ft_table_read_number (table, row, "hours");

      ft_painter_add_hover (
          painter, (FtRect){ ft_plot_locate (plot, hours, 0).x - width / 2, plot->area.y, width, plot->area.height },
          FT_NONE, "After %g h\nLive: %.1f%% (%.1f to %.1f)\nDead: %.1f%% (%.1f to %.1f)\nGlucose: %.2f mM", hours,
          100 * ft_table_read_number (table, row, "live"), 100 * ft_table_read_number (table, row, "live_low"),
          100 * ft_table_read_number (table, row, "live_high"), 100 * ft_table_read_number (table, row, "dead"),
          100 * ft_table_read_number (table, row, "dead_low"), 100 * ft_table_read_number (table, row, "dead_high"),
          ft_table_read_number (table, row, "glucose"));
    }
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  static const char *const columns[FT_N_CHANNELS][3] = { { "live", "live_low", "live_high" },
                                                         { "dead", "dead_low", "dead_high" } };
  const FtTable *table = figure->data;
  const FtRange glucose = { 0, fmax (ft_table_read_number (table, 0, "glucose"), 0.1) };
  /* A fixed scale holds still while a slider moves. */
  FtPlot plot = {
    .x = { .range = { 0, fmax (ft_table_read_number (table, ft_table_get_n_rows (table) - 1, "hours"), 1) } },
    .y = panel == PANEL_CELLS ? ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, NULL)
                              : ft_axis_for_data (FT_SCALE_LINEAR, glucose, NULL)
  };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t channel = 0; panel == PANEL_CELLS && channel < FT_N_CHANNELS; channel++)
    {
      trace_column (table, painter, &plot, columns[channel][1], FALSE);
      trace_column (table, painter, &plot, columns[channel][2], TRUE);
      ft_painter_fill (painter, ft_colour_fade (ft_channel_get_colour (channel), 0.25));
      trace_column (table, painter, &plot, columns[channel][0], FALSE);
      ft_painter_stroke (painter, ft_channel_get_colour (channel), 0.16);
    }
  if (panel == PANEL_GLUCOSE)
    {
      trace_column (table, painter, &plot, "glucose", FALSE);
      ft_painter_stroke (painter, ft_palette_get_series (FT_N_CHANNELS), 0.16);
    }
  add_hovers (table, painter, &plot);
}

FtFigure *
ft_figure_new_forecast (FtTable *forecast, const FtWellPlan *plan)
{
  static const FtFigureClass class = { .size = sizeof (FtGridFigure),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = ft_grid_figure_clear };
  FtFigure *figure = ft_figure_alloc (&class);
  FtGridFigure *self = (FtGridFigure *) figure;
  g_autofree char *condition =
      ft_well_dup_condition_label (&(FtWell){ .line = "", .treatment = plan->treatment, .glucose = plan->glucose });

  figure->title = g_strdup_printf ("Predicted at %s, seeded at %.0f%%", condition, 100 * plan->start.of[FT_LIVE]);
  figure->description = g_strdup_printf ("%s: live and dead confluence, and the glucose that is left.", figure->title);
  figure->data = ft_table_ref (forecast);
  ft_legend_add_channels (&figure->legend, FT_N_CHANNELS);
  ft_legend_add_ink (&figure->key, FT_SWATCH_FAINT_BOX, FT_INK_DIM, "Where 95% of readings should fall");
  self->draw_panel = draw_panel;
  self->panel = (FtSize){ 18, 18 };
  self->x_title = "Time (h)";
  ft_grid_figure_add_panel (self, g_strdup ("Confluence"));
  ft_grid_figure_add_panel (self, g_strdup ("Glucose left (mM)"));
  return figure;
}
