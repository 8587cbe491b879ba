/* The part of ft-project.h that keeps results in step with their inputs. */
#include "formats/cells/ft-cells-example.h"
#include "project/cells/ft-example-sets.h"
#include "project/ft-fingerprint.h"
#include "project/ft-project.h"
#include "project/ft-reads.h"
#include "project/ft-samples-in-use.h"

static size_t
find_result (const FtScenario *scenario, const char *analysis)
{
  for (size_t i = 0; i < scenario->n_results; i++)
    if (g_str_equal (scenario->results[i]->analysis, analysis))
      return i;
  return FT_NONE;
}

FtResult *
ft_scenario_get_result (const FtScenario *scenario, const FtAnalysis *analysis)
{
  const size_t index = find_result (scenario, analysis->name);

  return index != FT_NONE ? scenario->results[index] : NULL;
}

FtResult *
ft_project_get_result (const FtProject *self, const FtAnalysis *analysis)
{
  return ft_scenario_get_result (&self->scenarios[self->current], analysis);
}

static gboolean
is_shared (const FtResult *result)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  return analysis != NULL && (ft_analysis_get_reads (analysis, result->inputs.options) & FT_READS_MODEL) == 0;
}

/* Annotations decide how samples are read and reported, so they count only where there are samples. */
static gboolean
has_model (const FtResult *result, const FtModel *model)
{
  if (is_shared (result))
    return TRUE;
  return ft_models_agree (result->inputs.model, model) &&
         (ft_assets_get_cells (result->inputs.assets) == NULL || ft_genes_agree (result->inputs.model, model)) &&
         (result->inputs.samples == NULL || ft_annotations_agree (result->inputs.model, model));
}

static gboolean
has_samples (const FtResult *result, const FtSamples *samples)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  if (result->inputs.samples == NULL)
    return samples->n_items == 0;
  if (analysis != NULL && analysis->reads_unmeasured)
    return ft_samples_agree_wholly (result->inputs.samples, samples, result->inputs.model);
  return ft_samples_agree (result->inputs.samples, samples, result->inputs.model);
}

static gboolean
is_up_to_date (const FtProject *self, size_t scenario, const FtResult *result)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  if (analysis == NULL || result->engine != analysis->engine ||
      (analysis->is_regrouped != NULL && analysis->is_regrouped (result)))
    return FALSE;
  for (const FtOptionSpec *const *spec = analysis->options; *spec != NULL; spec++)
    if (ft_analysis_uses_option (analysis, self->inputs.options, *spec) &&
        !g_str_equal (ft_options_get_text (result->inputs.options, *spec),
                      ft_options_get_text (self->inputs.options, *spec)))
      return FALSE;
  return has_model (result, self->scenarios[scenario].model) &&
         (!ft_analysis_reads_samples (analysis, self->inputs.options) || has_samples (result, self->inputs.samples)) &&
         ft_assets_agree (result->inputs.assets, self->inputs.assets, analysis, self->inputs.options);
}

gboolean
ft_project_is_up_to_date (const FtProject *self, size_t scenario, const FtAnalysis *analysis)
{
  const FtResult *result = ft_scenario_get_result (&self->scenarios[scenario], analysis);

  return result != NULL && is_up_to_date (self, scenario, result);
}

gboolean
ft_project_is_out_of_date (const FtProject *self, const FtAnalysis *analysis)
{
  return ft_project_get_result (self, analysis) != NULL && !ft_project_is_up_to_date (self, self->current, analysis);
}

static gboolean
is_same_parts (const FtAssets *a, const FtAssets *b)
{
  return ft_assets_get_cells (a) == ft_assets_get_cells (b) && ft_assets_get_network (a) == ft_assets_get_network (b);
}

/* Figures take names and groups from a result's inputs, so those follow every edit that leaves the numbers alone. */
static void
relabel (const FtProject *self, size_t scenario, FtResult **result)
{
  const FtInputs present = ft_project_get_inputs (self, scenario);
  const FtInputs *old = &(*result)->inputs;
  FtInputs inputs = *old;
  const FtAnalysis *analysis = ft_analysis_find ((*result)->analysis);
  g_autoptr (FtSamples) in_use = NULL;
  g_autoptr (FtAssets) assets = NULL;

  if (has_model (*result, present.model))
    inputs.model = present.model;
  if (old->samples != NULL && has_samples (*result, present.samples))
    inputs.samples = in_use = ft_samples_dup_in_use (present.samples);
  if (analysis != NULL && ft_assets_agree (old->assets, present.assets, analysis, old->options))
    inputs.assets = assets =
        ft_analysis_dup_assets (analysis, &(FtInputs){ .options = old->options, .assets = present.assets });
  if (inputs.model == old->model && inputs.samples == old->samples && is_same_parts (inputs.assets, old->assets))
    return;

  g_autoptr (FtResult) previous = *result;

  *result = ft_result_new (previous->analysis, &inputs, previous->tables);
  (*result)->version = previous->version;
  (*result)->engine = previous->engine;
}

static void
relabel_scenario (FtProject *self, size_t scenario)
{
  for (size_t i = 0; i < self->scenarios[scenario].n_results; i++)
    relabel (self, scenario, &self->scenarios[scenario].results[i]);
}

void
ft_project_set_model (FtProject *self, FtModel *model)
{
  g_autoptr (FtModel) previous = self->scenarios[self->current].model;

  self->scenarios[self->current].model = ft_model_ref (model);
  ft_project_set_current (self, self->current);
  relabel_scenario (self, self->current);
}

void
ft_project_set_samples (FtProject *self, FtSamples *samples)
{
  g_autoptr (FtSamples) previous = self->inputs.samples;

  self->inputs.samples = ft_samples_ref (samples);
  if (samples->n_items == 0)
    ft_project_drop_sample_results (self);
  for (size_t i = 0; i < self->n_scenarios; i++)
    relabel_scenario (self, i);
}

/* Nothing could bring such a result up to date, and it would keep patients' data that the project no longer has. */
static gboolean
is_orphan (const FtProject *self, const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const FtAssets *present = self->inputs.assets;

  return (result->inputs.samples != NULL && self->inputs.samples->n_items == 0) ||
         (cells != NULL && (present->cells == NULL || present->cells->expression != cells->expression)) ||
         (ft_assets_get_network (result->inputs.assets) != NULL && present->network == NULL);
}

static void
put_result (FtProject *self, size_t scenario, FtResult *result)
{
  FtScenario *owner = &self->scenarios[scenario];
  size_t index = find_result (owner, result->analysis);

  if (index == FT_NONE)
    {
      index = owner->n_results++;
      owner->results = g_renew (FtResult *, owner->results, owner->n_results);
      owner->results[index] = NULL;
    }
  else if (is_up_to_date (self, scenario, owner->results[index]) && !is_up_to_date (self, scenario, result))
    return;

  g_autoptr (FtResult) previous = owner->results[index];

  owner->results[index] = ft_result_ref (result);
  relabel (self, scenario, &owner->results[index]);
}

void
ft_project_set_result (FtProject *self, size_t scenario, FtResult *result)
{
  for (size_t i = 0; i < self->n_scenarios && !is_orphan (self, result); i++)
    if (i == scenario || is_shared (result))
      put_result (self, i, result);
}

void
ft_project_share_results (FtProject *self, size_t scenario)
{
  const FtScenario *source = &self->scenarios[self->current];

  for (size_t i = 0; i < source->n_results; i++)
    if (is_shared (source->results[i]))
      put_result (self, scenario, source->results[i]);
}

static void
drop_results (FtProject *self, gboolean (*is_unwanted) (const FtProject *self, const FtResult *result))
{
  for (FtScenario *scenario = self->scenarios; scenario < self->scenarios + self->n_scenarios; scenario++)
    {
      size_t n_kept = 0;

      for (size_t i = 0; i < scenario->n_results; i++)
        if (!is_unwanted (self, scenario->results[i]))
          scenario->results[n_kept++] = scenario->results[i];
        else
          ft_result_unref (scenario->results[i]);
      scenario->n_results = n_kept;
    }
}

static gboolean
is_of_samples (const FtProject *self, const FtResult *result)
{
  return result->inputs.samples != NULL;
}

void
ft_project_drop_sample_results (FtProject *self)
{
  drop_results (self, is_of_samples);
}

/* Gives @self assets of its own to edit. */
static FtAssets *
unshare_assets (FtProject *self)
{
  g_autoptr (FtAssets) previous = self->inputs.assets;

  self->inputs.assets = ft_assets_copy (previous);
  return self->inputs.assets;
}

static void
follow_assets (FtProject *self)
{
  drop_results (self, is_orphan);
  for (size_t i = 0; i < self->n_scenarios; i++)
    relabel_scenario (self, i);
}

static gboolean
are_example (const FtCells *cells)
{
  return cells != NULL && ft_cells_are_example (cells);
}

void
ft_project_set_cells (FtProject *self, FtCells *cells)
{
  if (are_example (ft_assets_get_cells (self->inputs.assets)) && !are_example (cells))
    ft_project_drop_example_sets (self);
  ft_assets_set_cells (unshare_assets (self), cells);
  follow_assets (self);
}

void
ft_project_set_network (FtProject *self, FtModel *network)
{
  ft_assets_set_network (unshare_assets (self), network);
  follow_assets (self);
}

void
ft_project_set_attachment (FtProject *self, const char *name, FtTableSet *tables)
{
  ft_assets_set_attachment (unshare_assets (self), name, tables);
}

FtResult *
ft_project_compute (const FtProject *self, size_t scenario, const FtAnalysis *analysis, const FtRun *run,
                    GError **error)
{
  const FtInputs inputs = ft_project_get_inputs (self, scenario);
  const gboolean has_basis = analysis->basis != NULL && ft_project_is_up_to_date (self, scenario, analysis->basis);
  const FtResult *basis = has_basis ? ft_scenario_get_result (&self->scenarios[scenario], analysis->basis) : NULL;

  return ft_analysis_run_on (analysis, &inputs, basis, run, error);
}
