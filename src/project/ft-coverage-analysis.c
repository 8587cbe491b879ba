#include "project/ft-coverage-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "coverage/ft-widening.h"
#include "project/ft-fingerprint.h"
#include "project/ft-sentences.h"

static FtTableSet *
cover (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  return ft_coverage_compute (inputs, basis, ft_options_get_integer (inputs->options, &ft_option_seed), run, error);
}

static FtTableSet *
widen (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtTwinSettings settings = ft_options_get_twin_settings (inputs->options);

  return ft_widening_propose (inputs, basis, &settings, run, error);
}

static void
describe_coverage (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "To show coverage, the standardised isotopologues of %zu noise-free twins, at times across the window, were "
      "reduced to principal components, and up to 30 of those to a UMAP (McInnes et al. 2018; 15 neighbours). "
      "Samples were then placed on both, with any missing isotopologue taken from the best-matching twin.",
      ft_table_get_n_rows (ft_table_set_get_table (result->tables, "twins")));
}

static void
describe_widening (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_strv_builder_add (
      paragraphs,
      "Each outside sample was fitted by least squares at its infusion time, within the model’s ranges and then "
      "within ranges about eighty times wider, to tell whether the model can produce it. A widening was sought by "
      "greedy steps, each judged on simulated twins, and trimmed to what the covered samples need.");
}

static void
warn_of_widening (const FtResult *result, GStrvBuilder *warnings)
{
  g_autofree char *summary = ft_widening_dup_summary (result);

  for (size_t i = 0; i < result->inputs.samples->n_items; i++)
    if (g_str_equal (ft_result_read_text (result, "outcomes", i, "after"), "outside"))
      {
        g_autofree char *outcome = ft_widening_dup_outcome (result, i);

        ft_sentences_add (warnings, _ ("Sample %s: %s"), result->inputs.samples->items[i].name, outcome);
      }
  g_strv_builder_add (warnings, summary);
}

static const FtOptionSpec *const options[] = { FT_TRAINING_OPTIONS, NULL };

const FtAnalysis ft_analysis_coverage = {
  .name = "coverage",
  .title = N_ ("Coverage"),
  .summary = "Show where the samples lie among the twins",
  .needs_samples = TRUE,
  .options = options,
  .tables = (const char *const[]){ "coverage", "ranges", "twins", "components", NULL },
  .engine = FT_TWIN_ENGINE_VERSION + FT_COVERAGE_ENGINE_VERSION,
  .basis = &ft_analysis_train,
  .compute = cover,
  .describe_methods = describe_coverage,
};

const FtAnalysis ft_analysis_widen = {
  .name = "widen",
  .title = N_ ("Proposed widening"),
  .summary = "Propose wider ranges whose twins cover the samples that are outside",
  .needs_samples = TRUE,
  .options = options,
  .tables = (const char *const[]){ "changes", "outcomes", NULL },
  .engine = FT_TWIN_ENGINE_VERSION + FT_COVERAGE_ENGINE_VERSION,
  .basis = &ft_analysis_train,
  .compute = widen,
  .describe_methods = describe_widening,
  .add_warnings = warn_of_widening,
};

static gboolean
add_as_scenario (FtProject *project, FtModel *model, GError **error)
{
  g_autofree char *stem = g_strdup_printf ("%s, widened", project->scenarios[project->current].name);
  g_autofree char *name = ft_project_dup_free_name (project, stem);

  for (size_t i = 0; i < project->n_scenarios; i++)
    if (ft_models_agree (project->scenarios[i].model, model) &&
        ft_annotations_agree (project->scenarios[i].model, model))
      {
        ft_project_set_current (project, i);
        return TRUE;
      }
  return ft_project_add_scenario (project, name, model, error);
}

gboolean
ft_project_widen (FtProject *project, FtWidenTarget target, GError **error)
{
  if (!ft_project_is_up_to_date (project, project->current, &ft_analysis_widen))
    return ft_fail (error, FT_ERROR_USAGE, _ ("The proposal is out of date. Make it again."));

  FtScenario *scenario = &project->scenarios[project->current];
  FtResult *widening = ft_scenario_get_result (scenario, &ft_analysis_widen);
  g_autoptr (FtModel) model = ft_widening_dup_model (widening, error);

  if (model == NULL)
    return FALSE;
  if (target == FT_WIDEN_AS_SCENARIO)
    return add_as_scenario (project, model, error);

  /* A proposal that has been taken is spent: kept, it would be made afresh by every run. */
  for (size_t i = 0; i < scenario->n_results; i++)
    if (scenario->results[i] == widening)
      FT_REMOVE (scenario->results, scenario->n_results, i);
  ft_result_unref (widening);
  ft_project_set_model (project, model);
  project->model_is_chosen = TRUE;
  return TRUE;
}
