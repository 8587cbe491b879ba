#include "figure/ft-cohort.h"

#include "base/ft-english.h"
#include "twin/ft-leads.h"

FtCohortFigure *
ft_cohort_figure_alloc (const FtFigureClass *class, const FtResult *prediction)
{
  FtCohortFigure *self = (FtCohortFigure *) ft_figure_alloc (class);
  const FtSamples *samples = prediction->inputs.samples;

  self->result = ft_result_ref ((FtResult *) prediction);
  self->n_samples = samples->n_items;
  self->names = g_new (const char *, samples->n_items);
  for (size_t i = 0; i < samples->n_items; i++)
    self->names[i] = samples->items[i].name;

  self->parent.data = ft_cohort_new_table ();
  return self;
}

void
ft_cohort_figure_clear (FtFigure *figure)
{
  FtCohortFigure *self = (FtCohortFigure *) figure;

  ft_result_unref (self->result);
  g_free (self->names);
}

FtTable *
ft_cohort_new_table (void)
{
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "sample", "quantity", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "mean", "q05", "median", "q95", NULL);
  ft_table_add_columns (data, FT_COLUMN_TEXT, "verdict", NULL);
  return data;
}

void
ft_cohort_append_row (FtTable *data, const FtResult *prediction, size_t sample, size_t quantity)
{
  const FtEstimate estimate = ft_prediction_get_estimate (prediction, sample, quantity);

  ft_table_append_text (data, prediction->inputs.samples->items[sample].name);
  ft_table_append_text (data, ft_model_get_quantity (prediction->inputs.model, quantity).id);
  ft_table_append_number (data, estimate.mean);
  ft_table_append_number (data, estimate.q05);
  ft_table_append_number (data, estimate.median);
  ft_table_append_number (data, estimate.q95);
  ft_table_append_text (data, ft_verdict_get_id (estimate.verdict));
}

void
ft_cohort_include_ratios (FtRange *range, const FtResult *prediction, size_t quantity)
{
  const size_t n_samples = prediction->inputs.samples->n_items;

  ft_range_include (range, 0.1);
  ft_range_include (range, 10);
  for (size_t sample = 0; sample <= n_samples; sample++)
    {
      double percentiles[FT_N_PERCENTILES];

      ft_prediction_get_percentiles (prediction, sample < n_samples ? sample : FT_NONE, quantity, percentiles);
      ft_range_include (range, percentiles[0]);
      ft_range_include (range, percentiles[FT_N_PERCENTILES - 1]);
    }
}

char *
ft_odds_dup_text (FtOdds odds)
{
  return ft_probability_dup_text (odds.verdict == FT_VERDICT_OUTSIDE ? (double) NAN : odds.p_higher);
}

void
ft_cohort_figure_explain (FtCohortFigure *self, const char *summary)
{
  FtFigure *figure = &self->parent;

  if (self->n_of_verdict[FT_VERDICT_UNINFORMATIVE] > 0)
    ft_legend_add_ink (&figure->key, FT_SWATCH_DIAMOND, FT_INK_DIM, "Uninformative: the data barely narrow it");
  if (self->n_of_verdict[FT_VERDICT_OUTSIDE] > 0)
    ft_legend_add_ink (&figure->key, FT_SWATCH_CROSS, FT_INK_WARNING, "Outside the twins: not to be trusted");
  figure->description = g_strdup_printf (
      "%s. %s Samples: %zu. Uninformative estimates: %zu. Estimates outside the twins: %zu.", figure->title, summary,
      self->n_samples, self->n_of_verdict[FT_VERDICT_UNINFORMATIVE], self->n_of_verdict[FT_VERDICT_OUTSIDE]);
}

static FtRect
get_full_column (const FtPlot *plot, FtRect bounds, size_t sample)
{
  const FtRect column = ft_plot_get_column (plot, sample);

  return (FtRect){ column.x, bounds.y, column.width, bounds.height };
}

gboolean
ft_cohort_figure_draw_axes (const FtCohortFigure *self, FtPainter *painter, FtRect bounds, FtAxis y, FtPlot *plot)
{
  const gboolean has_marks = self->n_of_verdict[FT_VERDICT_UNINFORMATIVE] + self->n_of_verdict[FT_VERDICT_OUTSIDE] > 0;

  *plot = (FtPlot){ .x = ft_axis_for_categories (self->names, self->n_samples),
                    .y = y,
                    .footroom = has_marks ? FT_VERDICT_BAND * painter->em : 0 };
  if (self->n_samples == 0 || !ft_plot_draw_axes (plot, painter, bounds))
    return FALSE;

  if (painter->selected_sample < self->n_samples)
    {
      const FtRect column = get_full_column (plot, bounds, painter->selected_sample);
      const double widening = fmax (0, 0.4 * painter->em - column.width) / 2;

      ft_painter_fill_rect (painter, ft_rect_inset (column, 0, -widening, 0, -widening),
                            ft_colour_fade (ft_painter_get_ink (painter, FT_INK_SELECTION), widening > 0 ? 0.7 : 0.16));
    }
  return TRUE;
}

void
ft_cohort_add_hover (FtPainter *painter, const FtPlot *plot, FtRect bounds, size_t sample, const GString *text)
{
  ft_painter_add_hover (painter, get_full_column (plot, bounds, sample), sample, "%s", text->str);
}

GString *
ft_cohort_figure_start_tooltip (const FtCohortFigure *self, size_t sample, size_t quantity)
{
  const FtEstimate estimate = ft_prediction_get_estimate (self->result, sample, quantity);
  GString *tooltip = g_string_new (self->names[sample]);

  if (estimate.verdict == FT_VERDICT_OUTSIDE)
    {
      g_string_append_c (tooltip, '\n');
      g_string_append_printf (tooltip, "Outside the twins: %s", estimate.reason);
    }
  return tooltip;
}

void
ft_cohort_append_estimate (GString *tooltip, const char *label, FtScale scale, FtEstimate estimate)
{
  FT_KEEP_ENGLISH;
  g_autofree char *median = ft_scale_dup_text (scale, estimate.median);
  g_autofree char *lower = ft_scale_dup_text (scale, estimate.q05);
  g_autofree char *upper = ft_scale_dup_text (scale, estimate.q95);

  g_string_append_c (tooltip, '\n');
  g_string_append_printf (tooltip, "%s: median %s (90%% interval %s to %s)", label, median, lower, upper);
  if (estimate.verdict == FT_VERDICT_UNINFORMATIVE)
    g_string_append_printf (tooltip, " · %s", ft_verdict_get_label (estimate.verdict));
}

void
ft_verdict_marker_draw (FtVerdictMarker *self, FtPainter *painter, const FtPlot *plot, double x, FtVerdict verdict)
{
  const gboolean is_outside = verdict == FT_VERDICT_OUTSIDE;
  const double radius = CLAMP (0.15 * ft_plot_get_column (plot, 0).width, 0.16 * painter->em, 0.27 * painter->em);
  const gboolean is_crowded = ft_plot_get_column (plot, 0).width < 2 * radius;
  double depth = 0.55;

  if (verdict == FT_VERDICT_OK || x < self->next_free_x[verdict])
    return;
  if (is_crowded)
    depth = is_outside ? 0.35 : 0.75;

  self->next_free_x[verdict] = x + 2 * radius;
  ft_painter_draw_mark (painter, is_outside ? FT_MARK_CROSS : FT_MARK_DIAMOND,
                        (FtPoint){ x, plot->area.y + plot->area.height + depth * plot->footroom }, radius,
                        ft_painter_get_ink (painter, is_outside ? FT_INK_WARNING : FT_INK_DIM));
}
