#include "twin/ft-prediction-tables.h"

#include "twin/ft-leads.h"

#include <math.h>

#define UNINFORMATIVE_WIDTH 0.8

/* A prior this narrow is a share that the bounds fix, of which the data say nothing. */
#define FIXED_WIDTH 1e-5

/* Beyond these odds the bounds have all but settled a comparison, and data can add nothing that we could measure. */
#define SETTLED_ODDS 200.0

/* The worst peak of an outside sample is always named, and a few more if their misfit is notable. */
#define MAX_NAMED_PEAKS 3

typedef struct
{
  const FtEstimator *estimator;
  FtPosterior prior;
  FtTable *predictions;
  FtTable *comparisons;
  FtTable *percentiles;
  FtTable *draws;
  FtTable *matches;
  FtTable *leads;
} Writer;

static double
get_width (const FtMarginal *marginal)
{
  return ft_marginal_at (marginal, 95) - ft_marginal_at (marginal, 5);
}

/* The published method's last share is one minus the others, which come from separate networks. */
static gboolean
is_impossible (const FtEstimator *estimator, const FtPosterior *posterior, size_t quantity)
{
  const FtMarginal *marginal = &posterior->marginals[quantity];

  return estimator->paper != NULL && ft_estimator_estimates (estimator, quantity) &&
         (marginal->mean < 0.0F || ft_marginal_at (marginal, 5) < 0.0);
}

static FtVerdict
judge_quantity (const Writer *writer, const FtPosterior *posterior, size_t quantity)
{
  const double prior_width = get_width (&writer->prior.marginals[quantity]);

  if (posterior->is_outside)
    return FT_VERDICT_OUTSIDE;
  if (!ft_estimator_estimates (writer->estimator, quantity) || is_impossible (writer->estimator, posterior, quantity))
    return FT_VERDICT_UNINFORMATIVE;
  if (prior_width <= FIXED_WIDTH || get_width (&posterior->marginals[quantity]) >= UNINFORMATIVE_WIDTH * prior_width)
    return FT_VERDICT_UNINFORMATIVE;
  return FT_VERDICT_OK;
}

/* Whether the data cannot move a comparison's odds. */
static gboolean
is_settled (const Writer *writer, size_t comparison)
{
  const size_t ratio = ft_model_find_ratio (writer->estimator->model, comparison);

  return (ratio != FT_NONE && !ft_estimator_estimates (writer->estimator, ratio)) ||
         fabs (log (writer->prior.odds[comparison])) > log (SETTLED_ODDS);
}

/* Whether @sample lacks all that the model measures in @reaction's tissue. */
static gboolean
lacks_tissue (const FtPanel *panel, const FtSample *sample, size_t reaction)
{
  const size_t tissue = ft_model_get_reaction_compartment (panel->model, reaction);
  gboolean is_expected = FALSE;

  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    if (panel->model->metabolites[panel->peaks[peak].metabolite].compartment == tissue)
      {
        if (!isnan (ft_panel_look_up (panel, sample, peak).mean))
          return FALSE;
        is_expected = TRUE;
      }
  return is_expected;
}

/* With both tissues measured, a comparison of shares says something if either share does. */
static FtVerdict
judge_comparison (const Writer *writer, const FtSample *sample, const FtPosterior *posterior, size_t index)
{
  const FtPanel *panel = writer->estimator->panel;
  const FtModel *model = panel->model;
  const FtComparison *comparison = &model->comparisons[index];

  if (posterior->is_outside)
    return FT_VERDICT_OUTSIDE;
  if (is_settled (writer, index) || lacks_tissue (panel, sample, comparison->first) ||
      lacks_tissue (panel, sample, comparison->second))
    return FT_VERDICT_UNINFORMATIVE;
  if (comparison->kind == FT_COMPARE_FLUXES)
    return judge_quantity (writer, posterior, ft_model_find_ratio (model, index));
  if (is_impossible (writer->estimator, posterior, ft_model_find_share (model, comparison->first)) ||
      is_impossible (writer->estimator, posterior, ft_model_find_share (model, comparison->second)))
    return FT_VERDICT_UNINFORMATIVE;
  if (judge_quantity (writer, posterior, ft_model_find_share (model, comparison->first)) == FT_VERDICT_OK)
    return FT_VERDICT_OK;
  return judge_quantity (writer, posterior, ft_model_find_share (model, comparison->second));
}

static char *
dup_reason (const FtPanel *panel, const FtPeakFit *fits)
{
  GString *reason = g_string_new (NULL);
  float ceiling = INFINITY;

  for (int n_named = 0; n_named < MAX_NAMED_PEAKS; n_named++)
    {
      size_t worst = FT_NONE;

      for (size_t peak = 0; peak < panel->n_peaks; peak++)
        if (fabsf (fits[peak].misfit) < ceiling &&
            (worst == FT_NONE || fabsf (fits[peak].misfit) > fabsf (fits[worst].misfit)))
          worst = peak;
      if (worst == FT_NONE || (n_named > 0 && fabsf (fits[worst].misfit) < (float) FT_NOTABLE_MISFIT))
        break;

      ceiling = fabsf (fits[worst].misfit);
      g_string_append (reason, n_named > 0 ? "; " : "");
      g_string_append_printf (reason, fits[worst].misfit > 0.0F ? "%s M+%u is too high" : "%s M+%u is too low",
                              panel->model->metabolites[panel->peaks[worst].metabolite].id, panel->peaks[worst].mass);
      if (n_named == 0)
        g_string_append_printf (reason, " %s", "for the twin that matches best");
    }
  return g_string_free (reason, FALSE);
}

/* What is odd about an estimate of the published method, or NULL. */
static char *
dup_remark (const FtEstimator *estimator, const FtMarginal *marginal, size_t quantity)
{
  guint n_negative = 0;

  if (!ft_estimator_estimates (estimator, quantity))
    return g_strdup ("not estimated by the published method; this is the prior");
  for (size_t i = 0; estimator->paper != NULL && i < FT_N_KEPT_DRAWS; i++)
    n_negative += marginal->draws[i] < 0.0F;
  return n_negative > 0 ? g_strdup_printf ("negative in %u of %zu draws", n_negative, FT_N_KEPT_DRAWS) : NULL;
}

static void
append_percentiles (FtTable *table, const FtEstimator *estimator, const FtMarginal *marginal, size_t quantity)
{
  ft_table_append_text (table, ft_model_get_quantity (estimator->model, quantity).id);
  for (int percent = 1; percent <= FT_N_PERCENTILES; percent++)
    ft_table_append_number (table, ft_estimator_present (estimator, quantity, ft_marginal_at (marginal, percent)));
}

static void
write_estimates (const Writer *writer, const FtSample *sample, const FtPosterior *posterior)
{
  const FtEstimator *estimator = writer->estimator;
  g_autofree char *reason = posterior->is_outside ? dup_reason (estimator->panel, posterior->fits) : NULL;

  for (size_t quantity = 0; quantity < estimator->n_quantities; quantity++)
    {
      const FtMarginal *marginal = ft_estimator_estimates (estimator, quantity) ? &posterior->marginals[quantity]
                                                                                : &writer->prior.marginals[quantity];
      g_autofree char *remark = dup_remark (estimator, marginal, quantity);
      const double values[] = { (double) marginal->mean, ft_marginal_at (marginal, 5), ft_marginal_at (marginal, 50),
                                ft_marginal_at (marginal, 95) };

      ft_table_append_text (writer->predictions, sample->name);
      ft_table_append_text (writer->predictions, ft_model_get_quantity (estimator->model, quantity).id);
      for (size_t i = 0; i < G_N_ELEMENTS (values); i++)
        ft_table_append_number (writer->predictions, ft_estimator_present (estimator, quantity, values[i]));
      ft_table_append_text (writer->predictions, ft_verdict_get_id (judge_quantity (writer, posterior, quantity)));
      ft_table_append_text (writer->predictions, reason != NULL ? reason : remark);

      ft_table_append_text (writer->percentiles, sample->name);
      append_percentiles (writer->percentiles, estimator, marginal, quantity);
    }
}

/* The prior is rarely even between the tissues, so only the factor by which the data move its odds is reported. */
static void
write_comparisons (const Writer *writer, const FtSample *sample, const FtPosterior *posterior)
{
  const FtModel *model = writer->estimator->model;

  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      const double odds = is_settled (writer, i) ? 1.0 : posterior->odds[i] / writer->prior.odds[i];

      ft_table_append_text (writer->comparisons, sample->name);
      ft_table_append_text (writer->comparisons, model->comparisons[i].id);
      ft_table_append_number (writer->comparisons, odds / (1.0 + odds));
      ft_table_append_text (writer->comparisons, ft_verdict_get_id (judge_comparison (writer, sample, posterior, i)));
    }
}

static void
write_leads (const Writer *writer, const FtSample *sample, const FtPosterior *posterior)
{
  const FtModel *model = writer->estimator->model;

  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    ft_leads_append_row (writer->leads, model, sample->name, i,
                         (FtLead){ posterior->leads[i], writer->prior.leads[i], judge_quantity (writer, posterior, i),
                                   writer->estimator->paper != NULL });
}

static void
write_draws (const Writer *writer, const FtSample *sample, const FtPosterior *posterior)
{
  for (size_t draw = 0; draw < FT_N_KEPT_DRAWS; draw++)
    {
      ft_table_append_text (writer->draws, sample->name);
      ft_table_append_number (writer->draws, (double) draw + 1.0);
      for (size_t i = 0; i < writer->estimator->n_quantities; i++)
        ft_table_append_number (
            writer->draws, ft_estimator_present (writer->estimator, i, (double) posterior->marginals[i].draws[draw]));
    }
}

static void
write_matches (const Writer *writer, const FtSample *sample, const FtPosterior *posterior)
{
  const FtPanel *panel = writer->estimator->panel;

  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    {
      const FtIsotopologue reading = ft_panel_look_up (panel, sample, peak);

      ft_table_append_text (writer->matches, sample->name);
      ft_table_append_text (writer->matches, panel->model->metabolites[panel->peaks[peak].metabolite].id);
      ft_table_append_number (writer->matches, panel->peaks[peak].mass);
      ft_table_append_number (writer->matches, reading.mean);
      ft_table_append_number (writer->matches, reading.sd);
      ft_table_append_number (writer->matches, (double) posterior->fits[peak].twin);
      ft_table_append_number (writer->matches, (double) (isnan (reading.mean) ? NAN : posterior->fits[peak].misfit));
    }
}

static FtTable *
add_percentile_columns (FtTable *table)
{
  for (int percent = 1; percent <= FT_N_PERCENTILES; percent++)
    {
      g_autofree char *name = g_strdup_printf ("p%d", percent);

      ft_table_add_columns (table, FT_COLUMN_NUMBER, name, NULL);
    }
  return table;
}

static void
start_tables (Writer *writer, FtTableSet *set)
{
  writer->predictions = ft_table_set_add_table (set, "predictions", "sample quantity", "mean q05 median q95");
  ft_table_add_columns (writer->predictions, FT_COLUMN_TEXT, "verdict", "reason", NULL);

  writer->comparisons = ft_table_set_add_table (set, "comparisons", "sample comparison", "p_higher");
  ft_table_add_columns (writer->comparisons, FT_COLUMN_TEXT, "verdict", NULL);

  writer->percentiles = add_percentile_columns (ft_table_set_add_table (set, "percentiles", "sample quantity", ""));

  writer->draws = ft_table_set_add_table (set, "draws", "sample", "draw");
  for (size_t i = 0; i < writer->estimator->n_quantities; i++)
    ft_table_add_columns (writer->draws, FT_COLUMN_NUMBER, ft_model_get_quantity (writer->estimator->model, i).id,
                          NULL);

  writer->matches = ft_table_set_add_table (set, "matches", "sample metabolite", "mass measured sd twin misfit");

  writer->leads = ft_leads_new_table ();
  ft_table_set_take_table (set, "leads", writer->leads);
}

FtTableSet *
ft_prediction_tabulate (const FtEstimator *estimator, const FtSamples *samples, const FtPosterior *posteriors)
{
  FtTableSet *set = ft_table_set_new ();
  Writer writer = { .estimator = estimator };

  ft_posterior_init_prior (&writer.prior, estimator);
  start_tables (&writer, set);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      write_estimates (&writer, &samples->items[i], &posteriors[i]);
      write_comparisons (&writer, &samples->items[i], &posteriors[i]);
      write_leads (&writer, &samples->items[i], &posteriors[i]);
      write_draws (&writer, &samples->items[i], &posteriors[i]);
      write_matches (&writer, &samples->items[i], &posteriors[i]);
    }

  FtTable *prior = add_percentile_columns (ft_table_set_add_table (set, "prior", "quantity", ""));

  for (size_t quantity = 0; quantity < estimator->n_quantities; quantity++)
    append_percentiles (prior, estimator, &writer.prior.marginals[quantity], quantity);
  ft_posterior_clear (&writer.prior);
  return set;
}
