/* Each sample's estimate of one quantity, or of two side by side. */
#include "figure/ft-cohort.h"
#include "figure/ft-result-figures.h"
#include "figure/ft-violin.h"

/* In em. */
#define AXIS_WIDTH 5.0
#define ODDS_BAND 2.6
#define LEAST_ODDS_WIDTH 24.0
#define LEAST_ODDS_COLUMN 3.3

typedef struct
{
  size_t quantity;
  char *label;
} Series;

typedef struct
{
  FtCohortFigure parent;
  Series series[2];
  size_t n_series;
  FtColour colour;   /* Of a lone series. */
  size_t comparison; /* Or FT_NONE. */
  char *odds_label;
  FtAxis axis;
} Violins;

static FtViolin
start_violin (const Violins *self, const FtPainter *painter, size_t series)
{
  if (self->n_series == 1)
    return (FtViolin){ .side = FT_SIDE_BOTH, .colour = self->colour };
  return (FtViolin){ .side = series == 0 ? FT_SIDE_LEFT : FT_SIDE_RIGHT,
                     .colour = ft_painter_get_ink (painter, series == 0 ? FT_INK_FIRST : FT_INK_SECOND) };
}

static void
draw_prior (const Violins *self, FtPainter *painter, const FtPlot *plot, size_t series)
{
  FtViolin prior = start_violin (self, painter, series);

  ft_prediction_get_percentiles (self->parent.result, FT_NONE, self->series[series].quantity, prior.percentiles);
  if (!ft_violin_fits (painter, ft_plot_get_column (plot, 0)))
    {
      prior.column = plot->area;
      ft_violin_draw_as_prior_band (&prior, painter, plot);
      return;
    }
  for (size_t sample = 0; sample < self->parent.n_samples; sample++)
    {
      prior.column = ft_plot_get_column (plot, sample);
      ft_violin_draw_as_prior (&prior, painter, plot);
    }
}

static void
draw_sample (const Violins *self, FtPainter *painter, const FtPlot *plot, size_t sample, FtVerdictMarker *marker)
{
  for (size_t i = 0; i < self->n_series; i++)
    {
      FtViolin violin = start_violin (self, painter, i);

      violin.column = ft_plot_get_column (plot, sample);
      violin.estimate = ft_prediction_get_estimate (self->parent.result, sample, self->series[i].quantity);
      if (ft_violin_fits (painter, violin.column))
        {
          ft_prediction_get_percentiles (self->parent.result, sample, self->series[i].quantity, violin.percentiles);
          ft_violin_draw (&violin, painter, plot);
        }
      else
        ft_violin_draw_as_interval (&violin, painter, plot);

      /* It is the whole sample that is outside, so that gets one mark, in the middle. */
      if (violin.estimate.verdict == FT_VERDICT_OUTSIDE)
        violin.side = FT_SIDE_BOTH;
      ft_verdict_marker_draw (marker, painter, plot, ft_violin_get_x (&violin, painter), violin.estimate.verdict);
    }
}

static void
draw_odds (const Violins *self, FtPainter *painter, const FtPlot *plot, FtRect band)
{
  ft_text_draw (painter, self->odds_label, (FtPoint){ plot->area.x, band.y },
                &(FtTextStyle){ .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .max_width = plot->area.width });
  for (size_t sample = 0; sample < self->parent.n_samples; sample++)
    {
      const FtOdds odds = ft_prediction_get_odds (self->parent.result, sample, self->comparison);
      g_autofree char *text = ft_odds_dup_text (odds);
      const FtTextStyle style = { .scale = FT_SMALL_TEXT,
                                  .ink = odds.verdict == FT_VERDICT_OK ? FT_INK_TEXT : FT_INK_DIM,
                                  .anchor = { 0.5, 1 } };
      const FtPoint at = { ft_plot_locate (plot, (double) sample + 0.5, 1).x, band.y + band.height };

      ft_text_draw (painter, text, at, &style);
    }
}

static GString *
new_tooltip (const Violins *self, size_t sample)
{
  const FtResult *result = self->parent.result;
  GString *tooltip = ft_cohort_figure_start_tooltip (&self->parent, sample, self->series[0].quantity);

  for (size_t i = 0; i < self->n_series; i++)
    ft_cohort_append_estimate (tooltip, self->series[i].label, self->axis.scale,
                               ft_prediction_get_estimate (result, sample, self->series[i].quantity));
  if (self->comparison != FT_NONE)
    {
      g_autofree char *odds = ft_odds_dup_text (ft_prediction_get_odds (result, sample, self->comparison));

      g_string_append_c (tooltip, '\n');
      g_string_append_printf (tooltip, "%s: %s", self->odds_label, odds);
    }
  return tooltip;
}

static gboolean
shows_odds (const Violins *self, double width_em)
{
  return self->comparison != FT_NONE &&
         width_em - AXIS_WIDTH >= fmax (LEAST_ODDS_WIDTH, LEAST_ODDS_COLUMN * (double) self->parent.n_samples);
}

static void
draw_violins (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Violins *self = (const Violins *) figure;
  const double band = shows_odds (self, bounds.width / painter->em) ? ODDS_BAND * painter->em : 0;
  FtVerdictMarker marker = { 0 };
  FtPlot plot;

  if (!ft_cohort_figure_draw_axes (&self->parent, painter, ft_rect_inset (bounds, band, 0, 0, 0), self->axis, &plot))
    return;

  for (size_t i = 0; i < self->n_series; i++)
    draw_prior (self, painter, &plot, i);
  if (self->axis.scale == FT_SCALE_LOG)
    ft_plot_draw_reference (&plot, painter, (FtPoint){ 0, 1 }, (FtPoint){ plot.x.range.upper, 1 });
  for (size_t sample = 0; sample < self->parent.n_samples; sample++)
    draw_sample (self, painter, &plot, sample, &marker);
  if (band > 0)
    draw_odds (self, painter, &plot, (FtRect){ bounds.x, bounds.y, bounds.width, band });

  for (size_t sample = 0; painter->hovers != NULL && sample < self->parent.n_samples; sample++)
    {
      g_autoptr (GString) tooltip = new_tooltip (self, sample);

      ft_cohort_add_hover (painter, &plot, bounds, sample, tooltip);
    }
}

static double
get_violins_height (const FtFigure *figure, double width)
{
  return 17 + (shows_odds ((const Violins *) figure, width) ? ODDS_BAND : 0);
}

static void
clear_violins (FtFigure *figure)
{
  Violins *self = (Violins *) figure;

  for (size_t i = 0; i < self->n_series; i++)
    g_free (self->series[i].label);
  g_free (self->odds_label);
  ft_cohort_figure_clear (figure);
}

static Violins *
start_violins (const FtResult *prediction, size_t comparison)
{
  static const FtFigureClass class = {
    .size = sizeof (Violins), .draw = draw_violins, .get_height = get_violins_height, .clear = clear_violins
  };
  const FtModel *model = prediction->inputs.model;
  Violins *self = (Violins *) ft_cohort_figure_alloc (&class, prediction);

  self->axis = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, "Share of supply");
  self->comparison = comparison;
  if (comparison != FT_NONE)
    self->odds_label = g_strdup_printf ("Probability that %s is higher, from even odds",
                                        ft_comparison_get_side_name (model, model->comparisons[comparison].first,
                                                                     model->comparisons[comparison].second));
  return self;
}

static FtFigure *
finish_violins (Violins *self)
{
  FtCohortFigure *cohort = &self->parent;
  FtTable *data = cohort->parent.data;

  if (self->comparison != FT_NONE)
    ft_table_add_columns (data, FT_COLUMN_NUMBER, "p_higher", NULL);
  for (size_t sample = 0; sample < cohort->n_samples; sample++)
    for (size_t i = 0; i < self->n_series; i++)
      {
        ft_cohort_append_row (data, cohort->result, sample, self->series[i].quantity);
        if (self->comparison != FT_NONE)
          ft_table_append_number (data, ft_prediction_get_odds (cohort->result, sample, self->comparison).p_higher);
        cohort->n_of_verdict[ft_prediction_get_estimate (cohort->result, sample, self->series[i].quantity).verdict]++;
      }
  ft_legend_add_ink (&cohort->parent.key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Median and 90% interval");
  ft_legend_add_ink (&cohort->parent.key, FT_SWATCH_FAINT_BOX, FT_INK_DIM, "Before any data");
  ft_cohort_figure_explain (cohort, "Violins of the plausible values for each sample.");
  return &cohort->parent;
}

FtFigure *
ft_figure_new_quantity (const FtResult *prediction, size_t quantity)
{
  const FtModel *model = prediction->inputs.model;

  g_return_val_if_fail (quantity < ft_model_count_quantities (model), NULL);

  const FtQuantity what = ft_model_get_quantity (model, quantity);
  const gboolean is_ratio = what.kind == FT_QUANTITY_RATIO;
  Violins *self = start_violins (prediction, is_ratio ? what.comparison : FT_NONE);

  self->parent.parent.title = ft_model_dup_quantity_label (model, quantity);
  self->series[self->n_series++] = (Series){ quantity, g_strdup (is_ratio ? "Flux ratio" : "Share") };
  self->colour = is_ratio ? ft_palette_get_ink (FT_THEME_LIGHT, FT_INK_FIRST)
                          : ft_palette_get_source (model, what.group, what.source);
  if (is_ratio)
    {
      FtRange range = FT_RANGE_EMPTY;

      ft_cohort_include_ratios (&range, prediction, quantity);
      self->axis = ft_axis_for_data (FT_SCALE_LOG, range, "Flux ratio");
    }
  return finish_violins (self);
}

FtFigure *
ft_figure_new_comparison (const FtResult *prediction, size_t comparison)
{
  const FtModel *model = prediction->inputs.model;

  g_return_val_if_fail (comparison < model->n_comparisons, NULL);

  if (model->comparisons[comparison].kind == FT_COMPARE_FLUXES)
    return ft_figure_new_quantity (prediction, ft_model_find_ratio (model, comparison));

  const size_t reactions[] = { model->comparisons[comparison].first, model->comparisons[comparison].second };
  Violins *self = start_violins (prediction, comparison);
  FtFigure *figure = &self->parent.parent;

  figure->title = g_strdup (model->comparisons[comparison].name);
  for (size_t i = 0; i < G_N_ELEMENTS (reactions); i++)
    {
      const char *name = ft_comparison_get_side_name (model, reactions[i], reactions[1 - i]);

      self->series[self->n_series++] = (Series){ ft_model_find_share (model, reactions[i]), g_strdup (name) };
      ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, i == 0 ? FT_INK_FIRST : FT_INK_SECOND, name);
    }
  return finish_violins (self);
}
