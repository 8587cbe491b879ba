#include "cobra/sampling/ft-sampling.h"

#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "base/ft-statistics.h"
#include "model/ft-labels.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* What is kept of one model. It has no pointers, so that it can come from another machine. */
typedef struct
{
  FtSampleReport report;
  FtFluxSummary summaries[]; /* For each reaction of the network. */
} Outcome;

typedef struct
{
  const FtModel *network;
  const FtPanelModel *models;
  size_t n_models;
  FtSampler sampler;
  const FtWalkSettings *settings;
  const FtRun *run;
  guint8 *outcomes;
} Panel;

static size_t
count_outcome_bytes (const Panel *self)
{
  return sizeof (Outcome) + self->network->n_reactions * sizeof (FtFluxSummary);
}

static Outcome *
get_outcome (const Panel *self, size_t model)
{
  return (Outcome *) (self->outcomes + model * count_outcome_bytes (self));
}

static void
add_fluxes (const Panel *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "fluxes", "reaction", "mean sd q05 median q95 ess rhat q25 q75");

  ft_table_add_columns (table, FT_COLUMN_TEXT, "model", NULL);
  for (size_t model = 0; model < self->n_models; model++)
    for (size_t i = 0; i < self->network->n_reactions; i++)
      {
        const FtFluxSummary *flux = &get_outcome (self, model)->summaries[i];
        const double numbers[] = { flux->mean,        flux->sd,  flux->q05,
                                   flux->median,      flux->q95, round (flux->mixing.ess),
                                   flux->mixing.rhat, flux->q25, flux->q75 };

        ft_table_append_text (table, self->network->reactions[i].id);
        ft_table_append_numbers (table, numbers, G_N_ELEMENTS (numbers));
        ft_table_append_text (table, self->models[model].name);
      }
}

static void
add_models (const Panel *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "models", "model group verdict", "dimension points steps ess rhat");

  for (size_t model = 0; model < self->n_models; model++)
    {
      const FtSampleReport *report = &get_outcome (self, model)->report;
      const double numbers[] = { (double) report->dimension, (double) report->n_points, report->n_steps,
                                 round (report->worst.ess), report->worst.rhat };

      ft_table_append_text (table, self->models[model].name);
      ft_table_append_text (table, self->models[model].group);
      ft_table_append_text (table,
                            ft_mixing_has_converged (report->worst) ? FT_VERDICT_CONVERGED : FT_VERDICT_UNCONVERGED);
      ft_table_append_numbers (table, numbers, G_N_ELEMENTS (numbers));
    }
}

static void
add_divergence (const Panel *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "divergence", "model", "steps settled");

  for (size_t model = 0; model < self->n_models; model++)
    for (size_t k = 0; k < FT_N_CHECKPOINTS; k++)
      {
        ft_table_append_text (table, self->models[model].name);
        ft_table_append_number (table, get_outcome (self, model)->report.steps[k]);
        ft_table_append_number (table, get_outcome (self, model)->report.settled[k]);
      }
}

static FtSeries
collect_means (const Panel *self, const char *group, size_t reaction, double *values)
{
  size_t n = 0;

  for (size_t model = 0; model < self->n_models; model++)
    if (g_str_equal (self->models[model].group, group))
      values[n++] = get_outcome (self, model)->summaries[reaction].mean;
  return (FtSeries){ values, n };
}

/* A model is one observation, however many points it has: more points would make any difference significant. */
static void
compare_groups (const Panel *self, const char *first, const char *second, FtTable *table)
{
  const size_t n = self->network->n_reactions;
  g_autofree double *values = g_new (double, self->n_models);
  g_autofree double *means = g_new (double, 2 * n);
  g_autofree double *p = g_new (double, n);

  for (size_t i = 0; i < n; i++)
    {
      const FtSeries a = collect_means (self, first, i, values);
      const FtSeries b = collect_means (self, second, i, values + a.n);
      gboolean varies = FALSE;

      for (size_t j = 1; j < a.n + b.n; j++)
        varies = varies || fabs (values[j] - values[0]) > FT_FLUX_THRESHOLD;
      means[2 * i] = gsl_stats_mean (a.values, 1, a.n);
      means[2 * i + 1] = gsl_stats_mean (b.values, 1, b.n);
      p[i] = varies ? ft_rank_sum_test (a, b).p : (double) NAN;
    }

  g_autofree double *fdr = FT_DUP (p, n);

  ft_adjust_p_values (fdr, n, FT_ADJUST_BENJAMINI_HOCHBERG);
  for (size_t i = 0; i < n; i++)
    {
      ft_table_append_text (table, self->network->reactions[i].id);
      ft_table_append_text (table, first);
      ft_table_append_text (table, second);
      ft_table_append_numbers (table, (double[]){ means[2 * i], means[2 * i + 1], p[i], fdr[i] }, 4);
    }
}

static void
add_groups (const Panel *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "groups", "reaction first second", "first_mean second_mean p fdr");
  g_autoptr (FtLabels) groups = ft_labels_new (0);

  for (size_t model = 0; model < self->n_models; model++)
    ft_labels_add (groups, self->models[model].group);
  for (guint first = 0; first < groups->names->len; first++)
    for (guint second = first + 1; second < groups->names->len; second++)
      compare_groups (self, groups->names->pdata[first], groups->names->pdata[second], table);
}

static FtTableSet *
tabulate (const Panel *self)
{
  FtTableSet *set = ft_table_set_new ();

  add_fluxes (self, set);
  add_models (self, set);
  add_divergence (self, set);
  add_groups (self, set);
  return set;
}

static void
keep_outcome (const FtModel *network, const FtModel *model, const FtFluxSample *sample, Outcome *outcome)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < model->n_reactions; i++)
    g_hash_table_insert (by_id, (gpointer) model->reactions[i].id, &sample->summaries[i]);
  outcome->report = sample->report;
  for (size_t i = 0; i < network->n_reactions; i++)
    {
      const FtFluxSummary *summary = g_hash_table_lookup (by_id, network->reactions[i].id);

      outcome->summaries[i] = summary != NULL ? *summary : (FtFluxSummary){ .mixing = { (double) NAN, (double) NAN } };
    }
}

FtTableSet *
ft_sample_network (const FtModel *network, FtSampler sampler, const FtWalkSettings *settings, const FtRun *run,
                   GError **error)
{
  g_autoptr (FtFluxSample) sample = ft_flux_sample_new (network, sampler, settings, run, error);

  if (sample == NULL)
    return NULL;

  Panel panel = { .network = network, .models = &(FtPanelModel){ network->id, "", NULL }, .n_models = 1 };
  g_autofree guint8 *outcome = panel.outcomes = g_malloc (count_outcome_bytes (&panel));
  FtTable *scalings = ft_table_new ();

  keep_outcome (network, network, sample, (Outcome *) outcome);
  ft_table_add_columns (scalings, FT_COLUMN_NUMBER, "row", "offset", "scale", NULL);
  for (const FtFluxScaling *flux = sample->scalings; flux < sample->scalings + network->n_reactions; flux++)
    ft_table_append_numbers (
        scalings, (double[]){ flux->row != FT_NONE ? (double) flux->row : (double) NAN, flux->offset, flux->scale }, 3);

  FtTableSet *set = tabulate (&panel);

  ft_table_set_take_table (set, "scalings", scalings);
  ft_table_set_take_array (set, "points", g_steal_pointer (&sample->points), sample->n_rows * sample->report.n_points);
  return set;
}

static gboolean
sample_model (gpointer job, size_t index, size_t worker, gpointer slice, GError **error)
{
  const Panel *self = job;
  const FtPanelModel *model = &self->models[index];
  const FtRun unwatched = { .n_threads = self->run->n_threads, .cancellable = self->run->cancellable };
  FtWalkSettings settings = *self->settings;

  /* By name, so that a model's points do not depend on its neighbours in the panel. */
  settings.seed = ft_seed_for (settings.seed, model->name);

  g_autoptr (FtFluxSample) sample = ft_flux_sample_new (model->model, self->sampler, &settings, &unwatched, error);

  if (sample == NULL)
    {
      g_prefix_error (error, _ ("Model “%s”: "), model->name);
      return FALSE;
    }
  keep_outcome (self->network, model->model, sample, slice);
  ft_progress_advance (self->run->progress, 1);
  return TRUE;
}

FtTableSet *
ft_sample_panel (const FtModel *network, const FtPanelModel *models, size_t n_models, FtSampler sampler,
                 const FtWalkSettings *settings, const FtRun *run, GError **error)
{
  Panel panel = { network, models, n_models, sampler, settings, run, NULL };
  g_autofree guint8 *outcomes = panel.outcomes = g_malloc_n (n_models, count_outcome_bytes (&panel));

  ft_progress_begin_stage (run->progress, _ ("Sampling each model"), 1.0, n_models);
  return ft_run_gather (run, n_models, count_outcome_bytes (&panel), sample_model, &panel, outcomes, error)
             ? tabulate (&panel)
             : NULL;
}

FtTable *
ft_sampling_new_points (const FtTableSet *sampling, const FtModel *network)
{
  const FtTable *scalings = ft_table_set_get_table (sampling, "scalings");
  const FtNamedArray *points = ft_table_set_get_array (sampling, "points");

  if (scalings == NULL)
    return NULL;

  const size_t n_points = (size_t) ft_table_read_number (ft_table_set_get_table (sampling, "models"), 0, "points");
  g_autofree FtFluxScaling *fluxes = g_new (FtFluxScaling, network->n_reactions);
  FtTable *table = ft_table_new ();

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      const double row = ft_table_read_number (scalings, i, "row");

      fluxes[i] = (FtFluxScaling){ isnan (row) ? FT_NONE : (size_t) row, ft_table_read_number (scalings, i, "offset"),
                                   ft_table_read_number (scalings, i, "scale") };
      ft_table_add_columns (table, FT_COLUMN_NUMBER, network->reactions[i].id, NULL);
    }
  for (size_t point = 0; point < n_points; point++)
    for (const FtFluxScaling *flux = fluxes; flux < fluxes + network->n_reactions; flux++)
      ft_table_append_number (table,
                              flux->offset + (flux->row != FT_NONE
                                                  ? flux->scale * (double) points->values[flux->row * n_points + point]
                                                  : 0.0));
  return table;
}
