#include "project/ft-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-result-figures.h"
#include "labelling/ft-abundance-check.h"
#include "model/ft-model-gaps.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-reads.h"
#include "project/ft-samples-in-use.h"
#include "project/ft-twin-cache.h"

const FtOptionSpec ft_option_seed = {
  .name = "seed",
  .label = N_ ("Seed"),
  .description = N_ ("The same seed always gives the same answer"),
  .type = FT_OPTION_INTEGER,
  .fallback = "1",
  .allowed = { 0, G_MAXUINT32 },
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
