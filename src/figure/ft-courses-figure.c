/* The twins' labelling over time: a panel for each metabolite, a line for each labelled isotopologue. */
#include "figure/ft-grid-figure.h"
#include "figure/ft-result-figures.h"

typedef struct
{
  double hours;
  double mean;
  double sd;
} Moment;

typedef struct
{
  const char *id;
  GPtrArray *courses; /* From M+1, each a GArray of Moment in order of time. */
  FtRange fractions;
} Panel;

typedef struct
{
  FtGridFigure parent;
  Panel *panels;
  size_t n_panels;
  FtRange hours;
} Courses;

static void
draw_band (FtPainter *painter, const FtPlot *plot, const GArray *course, FtColour colour)
{
  for (guint step = 0; step < 2 * course->len; step++)
    {
      const gboolean is_outward = step < course->len;
      const Moment *moment = &g_array_index (course, Moment, is_outward ? step : 2 * course->len - 1 - step);

      ft_plot_trace (plot, painter, &(FtPoint){ moment->hours, moment->mean + (is_outward ? 1 : -1) * moment->sd }, 1);
    }
  if (course->len == 1)
    ft_painter_stroke (painter, ft_colour_fade (colour, 0.3), 0.4);
  else
    ft_painter_fill (painter, ft_colour_fade (colour, 0.16));
}

static void
draw_means (FtPainter *painter, const FtPlot *plot, const GArray *course, guint mass)
{
  const double reach = 0.6 * painter->em;
  g_autofree FtPoint *points = g_new (FtPoint, course->len);

  for (guint i = 0; i < course->len; i++)
    {
      const Moment *moment = &g_array_index (course, Moment, i);
      const FtPoint at = ft_plot_locate (plot, moment->hours, moment->mean);

      points[i] = (FtPoint){ moment->hours, moment->mean };
      ft_painter_add_hover (painter, (FtRect){ at.x - reach, at.y - reach, 2 * reach, 2 * reach }, FT_NONE,
                            "M+%u after %g h\nMean: %.2f%%\nSD: %.2f%%", mass, moment->hours, 100 * moment->mean,
                            100 * moment->sd);
    }
  ft_plot_draw_curve (plot, painter, points, course->len, ft_palette_get_series (mass - 1));
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Courses *self = (const Courses *) figure;
  const Panel *panel = &self->panels[index];
  FtPlot plot = { .x = ft_axis_for_data (FT_SCALE_LINEAR, self->hours, NULL),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, panel->fractions, NULL) };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (guint i = 0; i < panel->courses->len; i++)
    draw_band (painter, &plot, panel->courses->pdata[i], ft_palette_get_series (i));
  for (guint i = 0; i < panel->courses->len; i++)
    draw_means (painter, &plot, panel->courses->pdata[i], i + 1);
}

static void
clear_courses (FtFigure *figure)
{
  Courses *self = (Courses *) figure;

  for (size_t i = 0; i < self->n_panels; i++)
    g_ptr_array_unref (self->panels[i].courses);
  g_free (self->panels);
  ft_grid_figure_clear (figure);
}

static Panel *
ensure_panel (Courses *self, const FtModel *model, const char *id)
{
  for (size_t i = 0; i < self->n_panels; i++)
    if (g_str_equal (self->panels[i].id, id))
      return &self->panels[i];

  const size_t known = ft_model_find_metabolite (model, id);
  const Panel panel = { id, g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref), { 0, 0 } };

  ft_grid_figure_add_panel (&self->parent,
                            known != FT_NONE ? ft_model_dup_metabolite_label (model, known) : g_strdup (id));
  return FT_APPEND (self->panels, self->n_panels, panel);
}

static void
add_moment (Courses *self, Panel *panel, guint mass, Moment moment)
{
  FtLegend *legend = &self->parent.parent.legend;

  while (legend->n_entries < mass)
    {
      g_autofree char *label = g_strdup_printf ("M+%zu", legend->n_entries + 1);

      ft_legend_add_colour (legend, FT_SWATCH_LINE, ft_palette_get_series (legend->n_entries), label);
    }
  while (panel->courses->len < mass)
    g_ptr_array_add (panel->courses, g_array_new (FALSE, FALSE, sizeof (Moment)));

  GArray *course = panel->courses->pdata[mass - 1];
  guint place = course->len;

  /* Times come in the order in which the user listed them. */
  while (place > 0 && g_array_index (course, Moment, place - 1).hours > moment.hours)
    place--;
  g_array_insert_val (course, place, moment);
  ft_range_include (&panel->fractions, fmin (moment.mean + fmax (moment.sd, 0), 1));
  ft_range_include (&self->hours, moment.hours);
}

FtFigure *
ft_figure_new_time_courses (const FtResult *simulation)
{
  static const FtFigureClass class = { .size = sizeof (Courses),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = clear_courses };
  FtTable *moments = ft_table_set_get_table (simulation->tables, "moments");

  g_return_val_if_fail (moments != NULL, NULL);

  const size_t id_column = ft_table_find_column (moments, "metabolite");
  FtFigure *figure = ft_figure_alloc (&class);
  Courses *self = (Courses *) figure;

  figure->title = g_strdup ("Labelling of the twins over time");
  figure->description = g_strdup ("Labelling of the twins over time. For each metabolite, lines show the mean "
                                  "fraction of each labelled isotopologue, and bands its SD among the twins.");
  figure->data = ft_table_ref (moments);
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 14, 12 };
  self->parent.x_title = "Infusion time (h)";
  self->parent.y_title = "Mean ± SD";
  for (size_t row = 0; row < ft_table_get_n_rows (moments); row++)
    {
      const guint mass = (guint) ft_table_read_number (moments, row, "mass");
      const Moment moment = { ft_table_read_number (moments, row, "hours"), ft_table_read_number (moments, row, "mean"),
                              ft_table_read_number (moments, row, "sd") };

      if (mass > 0)
        add_moment (self, ensure_panel (self, simulation->inputs.model, ft_table_get_text (moments, row, id_column)),
                    mass, moment);
    }
  return figure;
}
