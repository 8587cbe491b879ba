/* A time course beside its fit: a panel for each metabolite, dots for measurements and lines for fitted values. */
#include "figure/ft-fit-figures.h"
#include "figure/ft-grid-figure.h"

typedef struct
{
  FtGridFigure parent;
  GArray *peaks;       /* Of FtFittedPeak, by metabolite, mass and time. */
  guint *panel_starts; /* Into the peaks; one more than there are panels. */
  size_t n_starts;
  FtRange minutes;
} Course;

static int
compare_peaks (gconstpointer first, gconstpointer second)
{
  const FtFittedPeak *a = first;
  const FtFittedPeak *b = second;

  if (a->metabolite != b->metabolite)
    return a->metabolite < b->metabolite ? -1 : 1;
  if (a->mass != b->mass)
    return a->mass < b->mass ? -1 : 1;
  return (a->minutes > b->minutes) - (a->minutes < b->minutes);
}

static void
draw_peak (FtPainter *painter, const FtPlot *plot, const FtFittedPeak *peak, const FtFittedPeak *previous)
{
  const FtColour colour = ft_palette_get_series (peak->mass);
  const FtPoint at = ft_plot_locate (plot, peak->minutes, peak->measured);
  const double reach = 0.5 * painter->em;

  if (previous != NULL && previous->mass == peak->mass)
    ft_plot_draw_curve (plot, painter,
                        (FtPoint[]){ { previous->minutes, previous->fitted }, { peak->minutes, peak->fitted } }, 2,
                        colour);
  ft_painter_trace_line (painter, ft_plot_locate (plot, peak->minutes, peak->measured - peak->sd),
                         ft_plot_locate (plot, peak->minutes, peak->measured + peak->sd));
  ft_painter_stroke (painter, colour, FT_HAIRLINE);
  ft_painter_draw_mark (painter, FT_MARK_MEDIAN, at, 0.24 * painter->em, colour);
  ft_painter_add_hover (painter, (FtRect){ at.x - reach, at.y - reach, 2 * reach, 2 * reach }, FT_NONE,
                        "M+%u after %g min\nMeasured: %.2f%%\nSD: %.2f%%\nFitted: %.2f%%", peak->mass, peak->minutes,
                        100 * peak->measured, 100 * peak->sd, 100 * peak->fitted);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Course *self = (const Course *) figure;
  const FtFittedPeak *first = &g_array_index (self->peaks, FtFittedPeak, self->panel_starts[index]);
  const FtFittedPeak *end = first + (self->panel_starts[index + 1] - self->panel_starts[index]);
  FtRange fractions = { 0, 0 };

  for (const FtFittedPeak *peak = first; peak < end; peak++)
    ft_range_include (&fractions, fmin (fmax (peak->measured + peak->sd, peak->fitted), 1));

  FtPlot plot = { .x = ft_axis_for_data (FT_SCALE_LINEAR, self->minutes, NULL),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, fractions, NULL) };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (const FtFittedPeak *peak = first; peak < end; peak++)
    draw_peak (painter, &plot, peak, peak > first ? peak - 1 : NULL);
}

static void
clear_course (FtFigure *figure)
{
  Course *self = (Course *) figure;

  g_array_unref (self->peaks);
  g_free (self->panel_starts);
  ft_grid_figure_clear (figure);
}

static void
add_peak (Course *self, const FtModel *model, guint index)
{
  FtFigure *figure = &self->parent.parent;
  const FtFittedPeak *peak = &g_array_index (self->peaks, FtFittedPeak, index);
  const double numbers[] = { peak->mass, peak->minutes, peak->measured, peak->sd, peak->fitted };

  if (index == 0 || peak[-1].metabolite != peak->metabolite)
    {
      ft_grid_figure_add_panel (&self->parent, ft_model_dup_metabolite_label (model, peak->metabolite));
      FT_APPEND (self->panel_starts, self->n_starts, index);
    }
  while (figure->legend.n_entries <= peak->mass)
    {
      g_autofree char *label = g_strdup_printf ("M+%zu", figure->legend.n_entries);

      ft_legend_add_colour (&figure->legend, FT_SWATCH_LINE, ft_palette_get_series (figure->legend.n_entries), label);
    }
  ft_range_include (&self->minutes, peak->minutes);
  ft_table_append_text (figure->data, model->metabolites[peak->metabolite].id);
  ft_table_append_numbers (figure->data, numbers, G_N_ELEMENTS (numbers));
}

FtFigure *
ft_figure_new_fitted_course (const FtResult *fit, size_t subject)
{
  static const FtFigureClass class = {
    .size = sizeof (Course), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_course
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Course *self = (Course *) figure;

  figure->title = g_strdup_printf ("Labelling of %s over time", ft_fit_get_goodness (fit, subject).name);
  figure->description = g_strdup_printf (
      "%s. For each metabolite, dots show the measured isotopologues, and lines join the fitted ones.", figure->title);
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "metabolite", NULL);
  ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, "mass", "minutes", "mean", "sd", "fitted", NULL);
  ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Measured ± SD");
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT, "Fitted at those times");
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 14, 12 };
  self->parent.x_title = "Infusion time (min)";
  self->peaks = ft_fit_dup_peaks (fit, subject);
  g_array_sort (self->peaks, compare_peaks);
  for (guint i = 0; i < self->peaks->len; i++)
    add_peak (self, fit->inputs.model, i);
  FT_APPEND (self->panel_starts, self->n_starts, self->peaks->len);
  return figure;
}
