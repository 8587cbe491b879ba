/* What the arrows of a pathway figure show. */
#include "base/ft-english.h"
#include "figure/ft-pathway-private.h"
#include "fit/ft-fit-words.h"

#define THICKEST_RESULT 11.0
#define THICKEST_BOUND 3.6

/* The difference between shares at which the colour is deepest. */
#define FULL_DIFFERENCE 0.5

/* The mean share in a set of samples, of those that the twins explain. */
typedef struct
{
  double mean;
  size_t n_used;
  size_t n_outside;
  FtVerdict verdict;
} SetShare;

static double
get_width (double fraction, double thickest)
{
  return FT_THIN_ARROW + (thickest - FT_THIN_ARROW) * CLAMP (fraction, 0, 1);
}

char *
ft_pathway_dup_number (double number)
{
  const char *sign = number < 0 ? "−" : "";

  if (isinf (number))
    return g_strconcat (sign, "∞", NULL);
  if (fabs (number) >= 100 && fabs (number) < 1e6)
    return g_strdup_printf ("%s%.0f", sign, fabs (number));
  return g_strdup_printf ("%s%.3g", sign, fabs (number));
}

static void
add_key (FtPathway *self, FtSwatch swatch, FtInk ink, char *label)
{
  ft_legend_add_ink (&self->parent.key, swatch, ink, label);
  g_free (label);
}

static void
show_bounds (FtPathway *self)
{
  const FtModel *model = self->model;
  double largest = G_MINDOUBLE;

  for (size_t i = 0; i < model->n_reactions; i++)
    if (isfinite (model->reactions[i].bounds.upper))
      largest = fmax (largest, model->reactions[i].bounds.upper);
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];
      const FtRange bounds = reaction->bounds;
      g_autofree char *lower = ft_pathway_dup_number (bounds.lower);
      g_autofree char *upper = ft_pathway_dup_number (bounds.upper);

      self->arrows[i].width = get_width (sqrt (fmax (bounds.upper, -bounds.lower) / largest), THICKEST_BOUND);
      if (bounds.lower == bounds.upper)
        self->arrows[i].value.text = g_strdup (lower);
      else
        self->arrows[i].value.text = g_strdup_printf (bounds.lower < 0 ? "%s to %s" : "%s–%s", lower, upper);
      ft_pathway_add_row (self, &(FtPathwayRow){ reaction->id, reaction->name, "bounds", .unit = model->flux_unit,
                                                 .value = (double) NAN, .range = bounds });
    }
  self->parent.title = g_strdup_printf ("%s: flux bounds", model->name);
  add_key (self, FT_SWATCH_LINE, FT_INK_MEASURED,
           g_strdup_printf ("Net flux bounds, %s; wider allows more", model->flux_unit));
}

/* A flux with an open end is only one of many that fit, so it is marked. */
static void
show_flux (FtPathway *self, size_t reaction, const FtFitted *fitted, double largest, const char *unit)
{
  FT_KEEP_ENGLISH;
  const gboolean is_open = fitted->is_open_below || fitted->is_open_above;
  g_autofree char *value = ft_fit_dup_number (fitted->value);
  FtArrow *arrow = &self->arrows[reaction];

  arrow->is_result = TRUE;
  arrow->verdict = is_open ? FT_VERDICT_UNINFORMATIVE : FT_VERDICT_OK;
  arrow->width = get_width (fabs (fitted->value) / largest, THICKEST_RESULT);
  arrow->colour = ft_palette_get_series (0);
  arrow->heads[0] = fitted->value < 0;
  arrow->heads[1] = fitted->value >= 0;
  arrow->value.text = g_strconcat (is_open ? "◇ " : "", value, NULL);
  arrow->interval = ft_fitted_dup_interval (fitted);
  arrow->detail = g_strdup_printf ("Net flux %s (%s); 95%% interval: %s", value, unit, arrow->interval);
}

static void
show_fluxes (FtPathway *self, const FtResult *fit, const char *name)
{
  FT_KEEP_ENGLISH;
  const FtModel *model = self->model;
  const size_t subject = ft_fit_find_subject (fit, name);
  g_autofree char *unit = ft_fit_dup_unit (fit, FT_FITTED_NET);
  double largest = G_MINDOUBLE;

  self->parent.title = g_strdup_printf ("%s: fitted fluxes in %s", model->name, name);
  if (subject == FT_NONE)
    {
      add_key (self, FT_SWATCH_CROSS, FT_INK_WARNING, g_strdup_printf ("%s has not been fitted yet", name));
      return;
    }

  const FtFitVerdict verdict = ft_fit_get_goodness (fit, subject).verdict;
  g_autofree char *label = g_strdup_printf ("Net flux (%s), with its 95%% interval", unit);

  for (size_t i = 0; i < ft_fit_count_quantities (fit); i++)
    if (ft_fit_get_quantity_kind (fit, i) == FT_FITTED_NET)
      largest = fmax (largest, fabs (ft_fit_get_quantity (fit, subject, i).value));
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const size_t quantity = ft_fit_find_quantity (fit, model->reactions[i].id);

      if (quantity == FT_NONE)
        continue;

      const FtFitted fitted = ft_fit_get_quantity (fit, subject, quantity);

      show_flux (self, i, &fitted, largest, unit);
      ft_pathway_add_row (self, &(FtPathwayRow){ fitted.id, model->reactions[i].name, "net flux", name, unit,
                                                 ft_fit_verdict_ids[verdict], fitted.value, fitted.interval });
    }
  ft_legend_add_colour (&self->parent.key, FT_SWATCH_LINE, ft_palette_get_series (0), label);
  if (verdict == FT_FIT_REJECTED)
    add_key (self, FT_SWATCH_CROSS, FT_INK_WARNING, g_strdup ("Fit rejected: intervals probably too narrow"));
}

/* Takes @text. An estimate that cannot be trusted gets neither a number, a width nor a colour. */
static void
set_result (FtArrow *arrow, FtVerdict verdict, double size, FtColour colour, char *text)
{
  arrow->is_result = TRUE;
  arrow->verdict = verdict;
  if (verdict == FT_VERDICT_OUTSIDE)
    arrow->value.text = g_strdup ("×");
  else
    {
      arrow->width = get_width (size, THICKEST_RESULT);
      arrow->colour = colour;
      arrow->value.text = g_strconcat (verdict == FT_VERDICT_UNINFORMATIVE ? "◇ " : "", text, NULL);
    }
  g_free (text);
}

/* The reaction on show that @share of the prediction is about, or FT_NONE. */
static size_t
find_reaction (const FtPathway *self, const FtResult *prediction, size_t share)
{
  return ft_model_find_reaction (self->model, ft_model_get_quantity (prediction->inputs.model, share).id);
}

static void
show_share (FtPathway *self, const FtResult *prediction, size_t sample, size_t share, size_t reaction)
{
  FT_KEEP_ENGLISH;
  const FtModel *model = prediction->inputs.model;
  const FtQuantity quantity = ft_model_get_quantity (model, share);
  const FtEstimate estimate = ft_prediction_get_estimate (prediction, sample, share);
  const FtColour colour = ft_palette_get_source (model, quantity.group, quantity.source);
  FtLegendEntry source = { .label = (char *) model->groups[quantity.group].sources[quantity.source].name,
                           .colour = colour };
  FtArrow *arrow = &self->arrows[reaction];

  set_result (arrow, estimate.verdict, estimate.mean, colour, g_strdup_printf ("%.0f%%", 100 * estimate.mean));
  if (estimate.verdict == FT_VERDICT_OUTSIDE)
    arrow->detail = g_strdup_printf ("No share can be trusted: the sample is outside the twins (%s)", estimate.reason);
  else
    {
      arrow->interval = g_strdup_printf ("%.0f–%.0f", 100 * estimate.q05, 100 * estimate.q95);
      arrow->detail = g_strdup_printf ("Share of %s: mean %.0f%% (90%% interval %.0f%% to %.0f%%)\nVerdict: %s",
                                       model->groups[quantity.group].name, 100 * estimate.mean, 100 * estimate.q05,
                                       100 * estimate.q95, ft_verdict_get_label (estimate.verdict));
      ft_legend_merge (&self->parent.key, &(FtLegend){ &source, 1 });
    }
  ft_pathway_add_row (self, &(FtPathwayRow){ quantity.id, self->model->reactions[reaction].name, "share",
                                             prediction->inputs.samples->items[sample].name, "fraction",
                                             ft_verdict_get_id (estimate.verdict), estimate.mean,
                                             (FtRange){ estimate.q05, estimate.q95 } });
}

static void
show_shares (FtPathway *self, const FtResult *prediction, const char *name)
{
  const size_t sample = ft_samples_find (prediction->inputs.samples, name);

  self->parent.title = g_strdup_printf ("%s: predicted shares in %s", self->model->name, name);
  if (sample == FT_NONE)
    {
      add_key (self, FT_SWATCH_CROSS, FT_INK_WARNING, g_strdup_printf ("%s has not been predicted yet", name));
      return;
    }
  for (size_t i = 0; i < ft_model_count_shares (prediction->inputs.model); i++)
    if (find_reaction (self, prediction, i) != FT_NONE)
      show_share (self, prediction, sample, i, find_reaction (self, prediction, i));
  if (self->parent.key.n_entries > 0)
    add_key (self, FT_SWATCH_LINE, FT_INK_TEXT,
             g_strdup ("Mean share among the coloured sources, with its 90% interval"));
}

static SetShare
average_share (const FtResult *prediction, FtSampleSet set, size_t share)
{
  const FtSamples *samples = prediction->inputs.samples;
  SetShare result = { .verdict = FT_VERDICT_OUTSIDE };

  for (size_t i = 0; i < samples->n_items; i++)
    {
      if (g_strcmp0 (ft_sample_get_key (&samples->items[i], set.key), set.value) != 0)
        continue;

      const FtEstimate estimate = ft_prediction_get_estimate (prediction, i, share);

      if (estimate.verdict == FT_VERDICT_OUTSIDE)
        result.n_outside++;
      else
        result.mean += (estimate.mean - result.mean) / (double) ++result.n_used;
      result.verdict = MIN (result.verdict, estimate.verdict);
    }
  return result;
}

/* Purple through grey to green, which the colour-blind can tell apart and no tissue is tinted with. */
static FtColour
get_diverging_colour (double difference)
{
  const FtColour end = difference > 0 ? (FtColour){ 0.60F, 0.22F, 0.71F, 1 } : (FtColour){ 0.05F, 0.55F, 0.25F, 1 };
  const float depth = (float) sqrt (fmin (fabs (difference) / FULL_DIFFERENCE, 1));
  const float grey = 0.68F * (1 - depth);

  return (FtColour){ grey + depth * end.red, grey + depth * end.green, grey + depth * end.blue, 1 };
}

static char *
dup_points (double difference)
{
  const double points = round (100 * difference);

  return g_strdup_printf ("%s%.0f", points == 0 ? "" : (points > 0 ? "+" : "−"), fabs (points));
}

static void
explain_difference (FtPathway *self, const FtPathwayContent *content, SetShare first, SetShare second)
{
  for (int step = -2; step <= 2; step++)
    {
      g_autofree char *points = dup_points (step * FULL_DIFFERENCE / 2);

      ft_legend_add_colour (&self->parent.key, FT_SWATCH_BOX, get_diverging_colour (step * FULL_DIFFERENCE / 2),
                            points);
    }
  add_key (self, FT_SWATCH_LINE, FT_INK_TEXT,
           g_strdup_printf ("Mean share in %s (n = %zu) minus %s (n = %zu), percentage points", content->first.value,
                            first.n_used, content->second.value, second.n_used));
  if (first.n_outside + second.n_outside > 0)
    add_key (self, FT_SWATCH_CROSS, FT_INK_DIM,
             g_strdup_printf ("Samples left out as outside the twins: %zu", first.n_outside + second.n_outside));
}

static void
show_difference (FtPathway *self, const FtPathwayContent *content)
{
  FT_KEEP_ENGLISH;
  const FtResult *prediction = content->prediction;
  g_autofree char *sets = g_strdup_printf ("%s minus %s", content->first.value, content->second.value);

  self->parent.title = g_strdup_printf ("%s: predicted shares, %s", self->model->name, sets);
  for (size_t i = 0; i < ft_model_count_shares (prediction->inputs.model); i++)
    {
      const size_t reaction = find_reaction (self, prediction, i);
      const SetShare first = average_share (prediction, content->first, i);
      const SetShare second = average_share (prediction, content->second, i);
      const FtVerdict verdict = MAX (first.verdict, second.verdict);
      const double difference = verdict == FT_VERDICT_OUTSIDE ? (double) NAN : first.mean - second.mean;

      if (i == 0)
        explain_difference (self, content, first, second);
      if (reaction == FT_NONE)
        continue;
      set_result (&self->arrows[reaction], verdict, fabs (difference) / FULL_DIFFERENCE,
                  get_diverging_colour (difference), dup_points (difference));
      self->arrows[reaction].detail =
          verdict == FT_VERDICT_OUTSIDE
              ? g_strdup ("No difference can be trusted: one side has no sample within the twins")
              : g_strdup_printf ("Mean share: %.0f%% in %s, %.0f%% in %s\nVerdict: %s", 100 * first.mean,
                                 content->first.value, 100 * second.mean, content->second.value,
                                 ft_verdict_get_label (verdict));
      ft_pathway_add_row (self,
                          &(FtPathwayRow){ self->model->reactions[reaction].id, self->model->reactions[reaction].name,
                                           "share difference", sets, "fraction", ft_verdict_get_id (verdict),
                                           difference, (FtRange){ (double) NAN, (double) NAN } });
    }
}

static void
explain_trust (FtPathway *self, gboolean is_out_of_date)
{
  gboolean occurs[FT_VERDICT_OUTSIDE + 1] = { 0 };

  for (size_t i = 0; i < self->model->n_reactions; i++)
    occurs[self->arrows[i].verdict] = TRUE;
  if (occurs[FT_VERDICT_UNINFORMATIVE])
    add_key (self, FT_SWATCH_DIAMOND, FT_INK_DIM, g_strdup ("Uninformative: the data say little"));
  if (occurs[FT_VERDICT_OUTSIDE])
    add_key (self, FT_SWATCH_CROSS, FT_INK_WARNING, g_strdup ("Outside the twins: no estimate can be trusted"));
  if (!is_out_of_date)
    return;

  g_autofree char *title = self->parent.title;

  self->is_out_of_date = TRUE;
  self->parent.title = g_strdup_printf ("%s (out of date)", title);
  add_key (self, FT_SWATCH_FAINT_BOX, FT_INK_WARNING, g_strdup ("Out of date: predicted from earlier inputs"));
}

void
ft_pathway_set_arrow_values (FtPathway *self, const FtPathwayContent *content)
{
  const gboolean has_shares = content->arrows == FT_ARROWS_SHARES && content->sample != NULL;
  const gboolean has_sets =
      content->arrows == FT_ARROWS_DIFFERENCE && content->first.value != NULL && content->second.value != NULL;

  for (size_t i = 0; i < self->model->n_reactions; i++)
    self->arrows[i] = (FtArrow){ .width = FT_THIN_ARROW, .heads = { self->model->reactions[i].is_reversible, TRUE } };

  if (content->prediction != NULL && (has_shares || has_sets))
    {
      if (has_shares)
        show_shares (self, content->prediction, content->sample->name);
      else
        show_difference (self, content);
      explain_trust (self, content->is_out_of_date);
    }
  else if (content->arrows == FT_ARROWS_FLUXES && content->fit != NULL && content->sample != NULL)
    {
      show_fluxes (self, content->fit, content->sample->name);
      explain_trust (self, content->is_out_of_date);
    }
  else
    show_bounds (self);
}
