#include "project/ft-analysis-paper.h"

#include "base/ft-i18n.h"
#include "project/ft-methods.h"
#include "twin/ft-both-methods.h"
#include "twin/ft-imputer.h"
#include "twin/ft-twin.h"

static FtTableSet *
impute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  FtTable *imputed =
      ft_impute (inputs->model, inputs->samples, ft_options_get_integer (inputs->options, &ft_option_seed), run, error);

  if (imputed == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();

  ft_table_set_take_table (tables, "imputed", imputed);
  return tables;
}

static FtResult *
predict_by (const FtInputs *inputs, FtMethod method, const FtRun *run, GError **error)
{
  g_autoptr (FtOptions) options = ft_options_dup_for_method (inputs->options, method);

  return ft_analysis_run (&ft_analysis_predict, &(FtInputs){ inputs->model, inputs->samples, options, NULL }, run,
                          error);
}

/* The published method comes first, as it refuses more models. */
static FtTableSet *
predict_by_both (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  ft_progress_begin_part (run->progress, 0.7);

  g_autoptr (FtResult) paper = predict_by (inputs, FT_METHOD_PAPER, run, error);

  ft_progress_begin_part (run->progress, 1.0);

  g_autoptr (FtResult) ours = paper != NULL ? predict_by (inputs, FT_METHOD_DEFAULT, run, error) : NULL;

  return ours != NULL ? ft_both_methods_join ((FtTableSet *const[]){ ours->tables, paper->tables }) : NULL;
}

static void
describe_both (const FtResult *result, GStrvBuilder *paragraphs)
{
  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    {
      g_autoptr (FtResult) prediction = ft_both_methods_dup_prediction (result, method);

      ft_methods_of_predict (prediction, paragraphs);
    }
}

const FtAnalysis ft_analysis_impute = {
  .name = "impute",
  .title = N_ ("Imputation"),
  .summary = "Replace noisy measurements by those of similar twins, as the published method does",
  .needs_samples = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_seed, NULL },
  .tables = (const char *const[]){ "imputed", NULL },
  .engine = FT_TWIN_ENGINE_VERSION,
  .compute = impute,
  .describe_methods = ft_methods_of_impute,
};

const FtAnalysis ft_analysis_methods = {
  .name = "methods",
  .title = N_ ("Both methods"),
  .summary = "Estimate each sample by the default and the published method, side by side",
  .needs_samples = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_seed, &ft_option_twins, &ft_option_batches, &ft_option_epochs,
                                            &ft_option_impute, &ft_option_tune, &ft_option_trials, NULL },
  .tables = (const char *const[]){ "methods", "default-comparisons", "paper-comparisons", "default-draws",
                                   "paper-draws", NULL },
  .engine = FT_TWIN_ENGINE_VERSION + FT_METHODS_ENGINE_VERSION,
  .compute = predict_by_both,
  .describe_methods = describe_both,
};
