/* How a trained twin does on twins that it never saw, with a panel for each quantity. */
#include "figure/ft-grid-figure.h"
#include "figure/ft-result-figures.h"
#include "model/ft-quantity.h"
#include "twin/ft-twin-options.h"

/* More would only blot each other out. */
#define MOST_DOTS 400

typedef struct
{
  FtPoint *points;
  size_t n_points;
  FtAxis axis; /* For both directions. */
  FtColour colour;
  char *note;
} Panel;

typedef struct
{
  FtGridFigure parent;
  Panel *panels;
} Checks;

/* Where one kind of check is in a result's tables. */
typedef struct
{
  const char *table;
  const char *x_column;
  const char *y_column;
  size_t most_points;
} Source;

static gboolean
draw_frame (const Panel *panel, FtPainter *painter, FtRect bounds, FtPlot *plot)
{
  const FtTextStyle style = { .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .max_width = bounds.width };
  const double note_height = ft_text_measure (painter, panel->note, &style).height;
  const FtRange range = panel->axis.range;

  *plot = (FtPlot){ .x = panel->axis, .y = panel->axis };
  if (!ft_plot_draw_axes (plot, painter, ft_rect_inset (bounds, note_height + 0.3 * painter->em, 0, 0, 0)))
    return FALSE;
  ft_text_draw (painter, panel->note, (FtPoint){ bounds.x, bounds.y }, &style);
  ft_plot_draw_reference (plot, painter, (FtPoint){ range.lower, range.lower }, (FtPoint){ range.upper, range.upper });
  return TRUE;
}

static void
draw_dots (const Panel *panel, FtPainter *painter, const FtPlot *plot, FtColour colour, const char *const labels[2])
{
  const double reach = 0.4 * painter->em;

  for (size_t i = 0; i < panel->n_points; i++)
    {
      const FtPoint point = panel->points[i];
      const FtPoint at = ft_plot_locate (plot, point.x, point.y);

      if (isnan (point.x) || isnan (point.y))
        continue;
      ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.15 * painter->em, colour);
      if (painter->hovers != NULL)
        {
          g_autofree char *x = ft_scale_dup_text (panel->axis.scale, point.x);
          g_autofree char *y = ft_scale_dup_text (panel->axis.scale, point.y);

          ft_painter_add_hover (painter, (FtRect){ at.x - reach, at.y - reach, 2 * reach, 2 * reach }, FT_NONE,
                                "%s: %s\n%s: %s", labels[0], x, labels[1], y);
        }
    }
}

static void
draw_accuracy (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Checks *self = (const Checks *) figure;
  const Panel *panel = &self->panels[index];
  FtPlot plot;

  if (draw_frame (panel, painter, bounds, &plot))
    draw_dots (panel, painter, &plot, ft_colour_fade (panel->colour, 0.5),
               (const char *const[]){ self->parent.x_title, self->parent.y_title });
}

static void
draw_calibration (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Checks *self = (const Checks *) figure;
  const Panel *panel = &self->panels[index];
  FtPlot plot;

  if (!draw_frame (panel, painter, bounds, &plot))
    return;
  ft_plot_draw_curve (&plot, painter, panel->points, panel->n_points, panel->colour);
  draw_dots (panel, painter, &plot, panel->colour, (const char *const[]){ self->parent.x_title, self->parent.y_title });
}

static void
clear_checks (FtFigure *figure)
{
  Checks *self = (Checks *) figure;

  for (size_t i = 0; i < self->parent.n_panels; i++)
    {
      g_free (self->panels[i].points);
      g_free (self->panels[i].note);
    }
  g_free (self->panels);
  ft_grid_figure_clear (figure);
}

static Panel
read_panel (const FtModel *model, const FtTable *table, const Source *source, size_t quantity)
{
  const FtQuantity what = ft_model_get_quantity (model, quantity);
  const size_t n_rows = ft_table_get_n_rows (table) / ft_model_count_quantities (model);
  const size_t x_column = ft_table_find_column (table, source->x_column);
  const size_t y_column = ft_table_find_column (table, source->y_column);
  Panel panel = {
    .n_points = MIN (n_rows, source->most_points),
    .axis = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, NULL),
    .colour = what.kind == FT_QUANTITY_SHARE ? ft_palette_get_source (model, what.group, what.source)
                                             : ft_palette_get_ink (FT_THEME_LIGHT, FT_INK_FIRST),
  };

  panel.points = g_new (FtPoint, panel.n_points);
  for (size_t i = 0; i < panel.n_points; i++)
    panel.points[i] = (FtPoint){ ft_table_get_number (table, quantity * n_rows + i, x_column),
                                 ft_table_get_number (table, quantity * n_rows + i, y_column) };
  return panel;
}

static Checks *
start_checks (const FtResult *training, const Source *source, FtDrawPanelFunc draw_panel)
{
  static const FtFigureClass class = {
    .size = sizeof (Checks), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_checks
  };
  const FtModel *model = training->inputs.model;
  const size_t n_quantities = ft_model_count_quantities (model);
  FtFigure *figure = ft_figure_alloc (&class);
  Checks *self = (Checks *) figure;

  figure->data = ft_table_ref (ft_table_set_get_table (training->tables, source->table));
  ft_legend_add_ink (&figure->legend, FT_SWATCH_DASHES, FT_INK_DIM, "Ideal");
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 14, 15 };
  self->panels = g_new (Panel, n_quantities);
  for (size_t i = 0; i < n_quantities; i++)
    {
      ft_grid_figure_add_panel (&self->parent, ft_model_dup_quantity_label (model, i));
      self->panels[i] = read_panel (model, figure->data, source, i);
    }
  return self;
}

static FtFigure *
finish_checks (Checks *self, const char *title)
{
  FtFigure *figure = &self->parent.parent;
  GString *description = g_string_new (title);

  g_string_append_c (description, '.');
  for (size_t i = 0; i < self->parent.n_panels; i++)
    g_string_append_printf (description, " %s, %s.", self->parent.headings[i], self->panels[i].note);
  figure->title = g_strdup (title);
  figure->description = g_string_free (description, FALSE);
  return figure;
}

static double
get_score (const FtResult *training, size_t quantity, const char *column)
{
  const FtTable *accuracy = ft_table_set_get_table (training->tables, "accuracy");

  return ft_table_read_number (accuracy, quantity, column);
}

static FtAxis
get_ratio_axis (const Panel *panel)
{
  FtRange range = { 0.1, 10 };

  for (size_t i = 0; i < panel->n_points; i++)
    {
      ft_range_include (&range, panel->points[i].x);
      ft_range_include (&range, panel->points[i].y);
    }
  return ft_axis_for_data (FT_SCALE_LOG, range, NULL);
}

FtFigure *
ft_figure_new_accuracy (const FtResult *training)
{
  Checks *self = start_checks (training, &(Source){ "test", "true", "mean", MOST_DOTS }, draw_accuracy);

  self->parent.x_title = "True value";
  self->parent.y_title = "Predicted value";
  for (size_t i = 0; i < self->parent.n_panels; i++)
    {
      const gboolean is_ratio = ft_model_get_quantity (training->inputs.model, i).kind == FT_QUANTITY_RATIO;
      Panel *panel = &self->panels[i];
      const double r2 = get_score (training, i, "r2");

      panel->note = isnan (r2) ? g_strdup ("Not estimated")
                               : g_strdup_printf (is_ratio ? "R² = %.2f (log scale)" : "R² = %.2f", r2);
      if (is_ratio)
        panel->axis = get_ratio_axis (panel);
    }
  return finish_checks (self, ft_options_want_paper (training->inputs.options)
                                  ? "Predicted against true, on unseen twins without noise"
                                  : "Predicted against true, on unseen twins");
}

FtFigure *
ft_figure_new_calibration (const FtResult *training)
{
  Checks *self =
      start_checks (training, &(Source){ "calibration", "nominal", "observed", G_MAXSIZE }, draw_calibration);

  self->parent.x_title = "Stated interval";
  self->parent.y_title = "True values held";
  for (size_t i = 0; i < self->parent.n_panels; i++)
    {
      const double coverage = get_score (training, i, "coverage");

      self->panels[i].note = isnan (coverage) ? g_strdup ("Not estimated")
                                              : g_strdup_printf ("90%% intervals hold %.0f%%", 100 * coverage);
    }
  return finish_checks (self, "Calibration of the intervals");
}
