/* Simulating twins, training on them, and predicting. */
#include "project/ft-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-result-figures.h"
#include "model/ft-quantity.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-methods.h"
#include "project/ft-reads.h"
#include "project/ft-twin-cache.h"
#include "twin/ft-moments.h"

#include <math.h>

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
