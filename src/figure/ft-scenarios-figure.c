/* One quantity of each sample, as several scenarios estimate it. */
#include "base/ft-english.h"
#include "figure/ft-cohort.h"
#include "figure/ft-result-figures.h"
#include "figure/ft-violin.h"

/* The part of a sample's column left empty on each side, so that its violins read as one group. */
#define GROUP_MARGIN 0.09

typedef struct
{
  char *name;
  FtResult *result;
  FtColour colour;
  size_t quantity;
  size_t *samples; /* The result's sample in each column, or FT_NONE. */
} Scenario;

typedef struct
{
  FtCohortFigure parent;
  Scenario *scenarios;
  size_t n_scenarios;
  FtAxis axis;
} Scenarios;

static FtRect
get_slot (const Scenarios *self, const FtPlot *plot, size_t column, size_t scenario)
{
  FtRect slot = ft_plot_get_column (plot, column);

  slot.x += GROUP_MARGIN * slot.width;
  slot.width *= (1 - 2 * GROUP_MARGIN) / (double) self->n_scenarios;
  slot.x += (double) scenario * slot.width;
  return slot;
}

static void
draw_estimate (const Scenario *scenario, FtPainter *painter, const FtPlot *plot, size_t sample, FtViolin *violin)
{
  ft_prediction_get_percentiles (scenario->result, FT_NONE, scenario->quantity, violin->percentiles);
  if (!ft_violin_fits (painter, violin->column))
    {
      ft_violin_draw_as_prior_band (violin, painter, plot);
      ft_violin_draw_as_interval (violin, painter, plot);
      return;
    }
  ft_violin_draw_as_prior (violin, painter, plot);
  ft_prediction_get_percentiles (scenario->result, sample, scenario->quantity, violin->percentiles);
  ft_violin_draw (violin, painter, plot);
}

static void
draw_column (const Scenarios *self, FtPainter *painter, const FtPlot *plot, size_t column, FtVerdictMarker *marker)
{
  for (size_t i = 0; i < self->n_scenarios; i++)
    {
      const Scenario *scenario = &self->scenarios[i];
      const size_t sample = scenario->samples[column];

      if (sample == FT_NONE)
        continue;

      FtViolin violin = { .column = get_slot (self, plot, column, i),
                          .colour = scenario->colour,
                          .estimate = ft_prediction_get_estimate (scenario->result, sample, scenario->quantity) };

      draw_estimate (scenario, painter, plot, sample, &violin);
      ft_verdict_marker_draw (marker, painter, plot, ft_violin_get_x (&violin, painter), violin.estimate.verdict);
    }
}

static GString *
new_tooltip (const Scenarios *self, size_t column)
{
  FT_KEEP_ENGLISH;
  GString *tooltip = g_string_new (self->parent.names[column]);

  for (const Scenario *scenario = self->scenarios; scenario < self->scenarios + self->n_scenarios; scenario++)
    if (scenario->samples[column] != FT_NONE)
      {
        const FtEstimate estimate =
            ft_prediction_get_estimate (scenario->result, scenario->samples[column], scenario->quantity);

        ft_cohort_append_estimate (tooltip, scenario->name, self->axis.scale, estimate);
        if (estimate.verdict == FT_VERDICT_OUTSIDE)
          g_string_append_printf (tooltip, " · %s", ft_verdict_get_label (estimate.verdict));
      }
  return tooltip;
}

static void
draw_scenarios (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Scenarios *self = (const Scenarios *) figure;
  FtVerdictMarker marker = { 0 };
  FtPlot plot;

  if (!ft_cohort_figure_draw_axes (&self->parent, painter, bounds, self->axis, &plot))
    return;
  if (self->axis.scale == FT_SCALE_LOG)
    ft_plot_draw_reference (&plot, painter, (FtPoint){ 0, 1 }, (FtPoint){ plot.x.range.upper, 1 });
  for (size_t column = 0; column < self->parent.n_samples; column++)
    draw_column (self, painter, &plot, column, &marker);
  for (size_t column = 0; painter->hovers != NULL && column < self->parent.n_samples; column++)
    {
      g_autoptr (GString) tooltip = new_tooltip (self, column);

      ft_cohort_add_hover (painter, &plot, bounds, column, tooltip);
    }
}

static double
get_scenarios_height (const FtFigure *figure, double width)
{
  return 17;
}

static void
clear_scenarios (FtFigure *figure)
{
  Scenarios *self = (Scenarios *) figure;

  for (size_t i = 0; i < self->n_scenarios; i++)
    {
      g_free (self->scenarios[i].name);
      g_free (self->scenarios[i].samples);
      ft_result_unref (self->scenarios[i].result);
    }
  g_free (self->scenarios);
  ft_cohort_figure_clear (figure);
}

static size_t
find_quantity (const FtResult *result, const char *id)
{
  for (size_t i = 0; result != NULL && i < ft_model_count_quantities (result->inputs.model); i++)
    if (g_str_equal (ft_model_get_quantity (result->inputs.model, i).id, id))
      return i;
  return FT_NONE;
}

/* Gives a column to every sample of any scenario, in the order in which they first appear. */
static void
match_samples (Scenarios *self)
{
  FtCohortFigure *cohort = &self->parent;
  g_autoptr (GHashTable) columns = g_hash_table_new (g_str_hash, g_str_equal);

  cohort->n_samples = 0;
  for (size_t i = 0; i < self->n_scenarios; i++)
    for (size_t j = 0; j < self->scenarios[i].result->inputs.samples->n_items; j++)
      {
        const char *name = self->scenarios[i].result->inputs.samples->items[j].name;

        if (!g_hash_table_contains (columns, name))
          {
            g_hash_table_insert (columns, (char *) name, GSIZE_TO_POINTER (cohort->n_samples));
            FT_APPEND (cohort->names, cohort->n_samples, name);
          }
      }
  for (Scenario *scenario = self->scenarios; scenario < self->scenarios + self->n_scenarios; scenario++)
    {
      const FtSamples *samples = scenario->result->inputs.samples;

      scenario->samples = g_new (size_t, cohort->n_samples);
      for (size_t column = 0; column < cohort->n_samples; column++)
        scenario->samples[column] = FT_NONE;
      for (size_t j = 0; j < samples->n_items; j++)
        scenario->samples[GPOINTER_TO_SIZE (g_hash_table_lookup (columns, samples->items[j].name))] = j;
    }
}

static void
tabulate (Scenarios *self)
{
  FtCohortFigure *cohort = &self->parent;

  ft_table_add_columns (cohort->parent.data, FT_COLUMN_TEXT, "scenario", NULL);
  for (size_t column = 0; column < cohort->n_samples; column++)
    for (const Scenario *scenario = self->scenarios; scenario < self->scenarios + self->n_scenarios; scenario++)
      if (scenario->samples[column] != FT_NONE)
        {
          const size_t sample = scenario->samples[column];

          ft_cohort_append_row (cohort->parent.data, scenario->result, sample, scenario->quantity);
          ft_table_append_text (cohort->parent.data, scenario->name);
          cohort->n_of_verdict[ft_prediction_get_estimate (scenario->result, sample, scenario->quantity).verdict]++;
        }
}

static FtAxis
get_axis (const Scenarios *self, FtQuantityKind kind)
{
  FtRange range = FT_RANGE_EMPTY;

  if (kind == FT_QUANTITY_SHARE)
    return ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, "Share of supply");
  for (size_t i = 0; i < self->n_scenarios; i++)
    ft_cohort_include_ratios (&range, self->scenarios[i].result, self->scenarios[i].quantity);
  return ft_axis_for_data (FT_SCALE_LOG, range, "Flux ratio");
}

/* An export has no banner to say that a scenario is missing. */
static void
name_those_left_out (FtFigure *figure, FtResult *const *results, const char *const *names, size_t n)
{
  for (size_t i = 0; i < n; i++)
    if (results[i] == NULL)
      {
        g_autofree char *note = g_strdup_printf ("“%s” is left out: out of date or not run", names[i]);

        ft_legend_add_ink (&figure->key, FT_SWATCH_BOX, FT_INK_WARNING, note);
      }
}

FtFigure *
ft_figure_new_scenarios (FtResult *const *results, const char *const *names, size_t n, const char *quantity_id)
{
  static const FtFigureClass class = {
    .size = sizeof (Scenarios), .draw = draw_scenarios, .get_height = get_scenarios_height, .clear = clear_scenarios
  };
  size_t first = 0;

  while (first < n && find_quantity (results[first], quantity_id) == FT_NONE)
    first++;
  if (first == n)
    return NULL;

  const FtModel *model = results[first]->inputs.model;
  const FtQuantityKind kind = ft_model_get_quantity (model, find_quantity (results[first], quantity_id)).kind;
  Scenarios *self = (Scenarios *) ft_cohort_figure_alloc (&class, results[first]);
  FtFigure *figure = &self->parent.parent;

  for (size_t i = first; i < n; i++)
    {
      const size_t quantity = find_quantity (results[i], quantity_id);

      if (quantity == FT_NONE || ft_model_get_quantity (results[i]->inputs.model, quantity).kind != kind)
        continue;

      const Scenario scenario = { g_strdup (names[i]), ft_result_ref (results[i]), ft_palette_get_series (i), quantity,
                                  NULL };

      FT_APPEND (self->scenarios, self->n_scenarios, scenario);
      ft_legend_add_colour (&figure->legend, FT_SWATCH_BOX, scenario.colour, scenario.name);
    }
  figure->title = ft_model_dup_quantity_label (model, find_quantity (results[first], quantity_id));
  self->axis = get_axis (self, kind);
  match_samples (self);
  tabulate (self);
  ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Median and 90% interval");
  ft_legend_add_ink (&figure->key, FT_SWATCH_FAINT_BOX, FT_INK_DIM, "Before any data");
  name_those_left_out (figure, results, names, n);
  ft_cohort_figure_explain (&self->parent, "Violins of the plausible values for each sample under each scenario.");
  return figure;
}
