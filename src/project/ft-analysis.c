#include "project/ft-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-result-figures.h"
#include "labelling/ft-abundance-check.h"
#include "model/ft-model-gaps.h"
#include "model/ft-quantity.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-methods.h"
#include "project/ft-reads.h"
#include "project/ft-samples-in-use.h"
#include "project/ft-twin-cache.h"
#include "twin/ft-moments.h"

#include <math.h>

const FtOptionSpec ft_option_seed = {
  .name = "seed",
  .label = N_ ("Seed"),
  .description = N_ ("The same seed always gives the same answer"),
  .type = FT_OPTION_INTEGER,
  .fallback = "1",
  .allowed = { 0, G_MAXUINT32 },
};

const FtOptionSpec ft_option_twins = {
  .name = "twins",
  .label = N_ ("Twins"),
  .description =
      N_ ("How many plausible patients to simulate; the published method takes up to 50,000 for each network"),
  .type = FT_OPTION_INTEGER,
  .fallback = "150000",
  .allowed = { 1, FT_MAX_TWINS },
};

const FtOptionSpec ft_option_batches = {
  .name = "batches",
  .label = N_ ("Training batches"),
  .description = N_ ("How long to train; each batch is 512 noisy twins"),
  .type = FT_OPTION_INTEGER,
  .fallback = "8000",
  .allowed = { 1, 10000000 },
  .matters = ft_options_want_default,
};

const FtOptionSpec ft_option_hours = {
  .name = "hours",
  .label = N_ ("Hours"),
  .description = N_ ("Times since the infusion began; inf is isotopic steady state"),
  .type = FT_OPTION_NUMBERS,
  .fallback = "0.1,0.5,1,2,3,4",
  .allowed = { 0, (double) INFINITY },
};

static gboolean
find_held (const FtInputs *inputs, size_t *held, GError **error)
{
  const FtModel *model = inputs->model;
  const char *id = ft_options_get_text (inputs->options, &ft_option_held_source);
  g_autoptr (GString) sources = g_string_new (NULL);

  *held = ft_model_find_reaction (model, id);
  if (*id == '\0' || ft_model_find_share (model, *held) != FT_NONE)
    return TRUE;
  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    g_string_append_printf (sources, "%s%s", i > 0 ? ", " : "", ft_model_get_quantity (model, i).id);
  return ft_fail (error, FT_ERROR_USAGE, _ ("“hold” takes one of the model’s sources (%s), not “%s”."), sources->str,
                  id);
}

static FtTableSet *
simulate (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  size_t held = FT_NONE;

  if (!find_held (inputs, &held, error))
    return NULL;

  g_autoptr (GArray) hours = ft_options_dup_numbers (inputs->options, &ft_option_hours);
  FtTable *moments =
      ft_moments_simulate (inputs->model, held, ft_options_get_integer (inputs->options, &ft_option_seed),
                           ft_options_get_integer (inputs->options, &ft_option_twins),
                           (FtTimes){ &g_array_index (hours, double, 0), hours->len }, run, error);

  if (moments == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();

  ft_table_set_take_table (tables, "moments", moments);
  return tables;
}

FtTwinSettings
ft_options_get_twin_settings (const FtOptions *options)
{
  return (FtTwinSettings){
    .seed = ft_options_get_integer (options, &ft_option_seed),
    .n_twins = ft_options_get_integer (options, &ft_option_twins),
    .n_batches = ft_options_get_integer (options, &ft_option_batches),
    .method = (FtMethod) ft_options_get_choice (options, &ft_option_method),
    .n_epochs = ft_options_get_integer (options, &ft_option_epochs),
    .n_trials =
        ft_options_get_flag (options, &ft_option_tune) ? ft_options_get_integer (options, &ft_option_trials) : 0,
  };
}

static FtTableSet *
train (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtTwinSettings settings = ft_options_get_twin_settings (inputs->options);

  return ft_twin_cache_ensure (inputs->model, &settings, run, error);
}

static FtTableSet *
predict (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtResampling resampling = { ft_options_get_integer (inputs->options, &ft_option_seed),
                                    (FtImputing) ft_options_get_choice (inputs->options, &ft_option_impute) };

  return ft_twin_predict_with (inputs->model, basis, inputs->samples, resampling, run, error);
}

static void
warn_of_method (const FtResult *result, GStrvBuilder *warnings)
{
  if (ft_options_want_paper (result->inputs.options))
    g_strv_builder_add (warnings, _ ("The published method’s intervals show measurement noise only, so they are too "
                                     "narrow, and no hypothesis is offered."));
}

static const FtOptionSpec *const simulating_options[] = { &ft_option_seed, &ft_option_twins, &ft_option_hours,
                                                          &ft_option_held_source, NULL };
static const FtOptionSpec *const training_options[] = { FT_TRAINING_OPTIONS, NULL };
static const FtOptionSpec *const predicting_options[] = { FT_PREDICTING_OPTIONS, NULL };

const FtAnalysis ft_analysis_simulate = {
  .name = "simulate",
  .title = N_ ("Simulation"),
  .summary = "Simulate the labelling of twins over time",
  .options = simulating_options,
  .tables = (const char *const[]){ "moments", NULL },
  .engine = FT_TWIN_ENGINE_VERSION,
  .compute = simulate,
  .describe_methods = ft_methods_of_simulate,
};

const FtAnalysis ft_analysis_train = {
  .name = "train",
  .title = N_ ("Twin"),
  .summary = "Train a model’s twin, and test it on twins that it has not seen",
  .options = training_options,
  .tables = (const char *const[]){ "accuracy", "learning", "test", "calibration", "trials", NULL },
  .engine = FT_TWIN_ENGINE_VERSION,
  .is_routine = TRUE,
  .compute = train,
  .describe_methods = ft_methods_of_train,
};

const FtAnalysis ft_analysis_predict = {
  .name = "predict",
  .title = N_ ("Predictions"),
  .summary = "Estimate each sample’s sources and comparisons",
  .needs_samples = TRUE,
  .options = predicting_options,
  .tables =
      (const char *const[]){ "predictions", "comparisons", "percentiles", "draws", "prior", "matches", "leads", NULL },
  .engine = FT_TWIN_ENGINE_VERSION,
  .is_routine = TRUE,
  .basis = &ft_analysis_train,
  .compute = predict,
  .describe_methods = ft_methods_of_predict,
  .add_warnings = warn_of_method,
};

const FtAnalysis *
ft_analysis_find (const char *name)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    if (g_str_equal (ft_analyses[i]->name, name))
      return ft_analyses[i];
  return NULL;
}

FtFigure *
ft_result_new_figure (const FtResult *result)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  return analysis != NULL && analysis->new_figure != NULL ? analysis->new_figure (result)
                                                          : ft_figure_new_for_result (result);
}

GStrv
ft_result_dup_warnings (const FtResult *result)
{
  const FtAnalysis *analysis = result != NULL ? ft_analysis_find (result->analysis) : NULL;
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  if (analysis != NULL && analysis->add_warnings != NULL)
    analysis->add_warnings (result, warnings);
  return g_strv_builder_end (warnings);
}

FtTable *
ft_result_dup_table (const FtResult *result, const char *name)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);
  FtTable *kept = ft_table_set_get_table (result->tables, name);

  if (kept != NULL)
    return ft_table_ref (kept);
  return analysis != NULL && analysis->new_table != NULL && g_strv_contains (analysis->tables, name)
             ? analysis->new_table (result, name)
             : NULL;
}

const FtAnalysis *
ft_analysis_get_basis (const FtAnalysis *analysis, const FtOptions *options)
{
  return analysis->uses_basis == NULL || analysis->uses_basis (options) ? analysis->basis : NULL;
}

static gboolean
lists_option (const FtAnalysis *analysis, const FtOptionSpec *spec)
{
  for (const FtOptionSpec *const *listed = analysis->options; *listed != NULL; listed++)
    if (*listed == spec)
      return TRUE;
  return FALSE;
}

gboolean
ft_analysis_uses_option (const FtAnalysis *analysis, const FtOptions *options, const FtOptionSpec *spec)
{
  /* An analysis that has no choice of method needs its options whichever method is chosen. */
  if (spec->matters != NULL && !spec->matters (options) &&
      (spec == &ft_option_trials || lists_option (analysis, &ft_option_method)))
    return FALSE;
  return spec == &ft_option_seed || ft_analysis_get_basis (analysis, options) == analysis->basis ||
         !lists_option (analysis->basis, spec);
}

static FtSamples *
dup_samples (const FtAnalysis *analysis, const FtInputs *inputs)
{
  if (inputs->samples == NULL || !ft_analysis_reads_samples (analysis, inputs->options))
    return NULL;
  return analysis->needs_samples || inputs->samples->n_items > 0 ? ft_samples_dup_in_use (inputs->samples) : NULL;
}

gboolean
ft_analysis_check (const FtAnalysis *analysis, const FtInputs *inputs, GError **error)
{
  g_autoptr (FtSamples) samples = dup_samples (analysis, inputs);

  if (samples != NULL && samples->n_items == 0 && inputs->samples->n_items > 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Every sample is excluded. Include at least one."));
  if (!ft_analysis_check_assets (analysis, inputs, error))
    return FALSE;
  if (analysis->check != NULL)
    return analysis->check (&(FtInputs){ inputs->model, samples, inputs->options, inputs->assets }, error);
  if (analysis->get_reads != NULL)
    return TRUE;
  if (analysis != &ft_analysis_simulate && !ft_model_check_gaps (inputs->model, error))
    return FALSE;
  return !analysis->needs_samples || (ft_twin_check_samples (inputs->model, samples, error) &&
                                      ft_samples_check_abundance (samples, inputs->model, error));
}

/* A solver that is cut short may seem to have failed, or even to have succeeded, so the cancellable has the last word.
 */
static FtTableSet *
compute (const FtAnalysis *analysis, const FtInputs *inputs, const FtResult *basis, const FtRun *run, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
    return NULL;
  if (run->cancellable != NULL)
    g_cancellable_push_current (run->cancellable);

  g_autoptr (GError) failure = NULL;
  g_autoptr (FtTableSet) tables = analysis->compute (inputs, basis != NULL ? basis->tables : NULL, run, &failure);

  if (run->cancellable != NULL)
    g_cancellable_pop_current (run->cancellable);
  if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
    return NULL;
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&tables);
}

FtResult *
ft_analysis_run (const FtAnalysis *analysis, const FtInputs *inputs, const FtRun *run, GError **error)
{
  return ft_analysis_run_on (analysis, inputs, NULL, run, error);
}

FtResult *
ft_analysis_run_on (const FtAnalysis *analysis, const FtInputs *inputs, const FtResult *basis, const FtRun *run,
                    GError **error)
{
  g_autoptr (FtSamples) samples = dup_samples (analysis, inputs);
  g_autoptr (FtAssets) assets = ft_analysis_dup_assets (analysis, inputs);
  const FtInputs used = { inputs->model, samples, inputs->options, assets };
  g_autoptr (FtResult) made = NULL;

  if (!ft_analysis_check (analysis, inputs, error))
    return NULL;
  if (ft_analysis_get_basis (analysis, inputs->options) != NULL && basis == NULL)
    {
      basis = made = ft_analysis_run (analysis->basis, inputs, run, error);
      if (made == NULL)
        return NULL;
    }

  g_autoptr (FtTableSet) tables = compute (analysis, &used, basis, run, error);
  FtResult *result = tables != NULL ? ft_result_new (analysis->name, &used, tables) : NULL;

  if (result != NULL)
    result->engine = analysis->engine;
  return result;
}
