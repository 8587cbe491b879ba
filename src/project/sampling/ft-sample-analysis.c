#include "project/sampling/ft-sample-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/sampling/ft-sampling.h"
#include "figure/sampling/ft-sampling-figures.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-solver-record.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

static const FtOptionSpec option_method = {
  .name = "sample.method",
  .label = N_ ("Sampler"),
  .description = N_ ("CHRR is uniform in the limit; ACHR is the published sampler, with no such guarantee"),
  .type = FT_OPTION_CHOICE,
  .fallback = "chrr",
  .choices =
      (const FtOptionChoice[]){
          [FT_SAMPLER_CHRR] = { "chrr", N_ ("CHRR") }, [FT_SAMPLER_ACHR] = { "achr", N_ ("ACHR") }, { NULL, NULL } },
};

static const FtOptionSpec option_points = {
  .name = "sample.points",
  .label = N_ ("Points"),
  .description = N_ ("How many flux states to keep, at least"),
  .type = FT_OPTION_INTEGER,
  .fallback = "4000",
  .allowed = { 1, 10000000 },
};

static const FtOptionSpec option_steps = {
  .name = "sample.steps",
  .label = N_ ("Steps"),
  .description = N_ ("Steps between points in CHRR, and in all in ACHR; 0 suits them to the model"),
  .type = FT_OPTION_INTEGER,
  .fallback = "0",
  .allowed = { 0, 1e9 },
};

static const FtOptionSpec option_chains = {
  .name = "sample.chains",
  .label = N_ ("Chains"),
  .description = N_ ("CHRR’s independent chains; a core or an MPI rank runs eight at a time"),
  .type = FT_OPTION_INTEGER,
  .fallback = "16",
  .allowed = { 1, 4096 },
};

const FtOptionSpec ft_option_sample_panel = {
  .name = "sample.panel",
  .label = N_ ("Sample the context models"),
  .description = N_ ("Sample each context model that CORDA2 makes, and not the whole network"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

static gboolean
wants_panel (const FtOptions *options)
{
  return ft_options_get_flag (options, &ft_option_sample_panel);
}

/* A model that the table lacks is most likely mistyped there, and would silently drop out of its group. */
static gboolean
assign_groups (const FtInputs *inputs, FtPanelModel *models, size_t n_models, GError **error)
{
  const FtTableSet *attachment = ft_assets_get_attachment (inputs->assets, FT_MODEL_GROUPS);
  const FtTable *groups =
      attachment != NULL ? ft_records_require (attachment, "groups", "model group", "", error) : NULL;

  for (FtPanelModel *model = models; groups != NULL && model < models + n_models; model++)
    {
      const size_t row = ft_table_match_row (groups, ft_table_find_column (groups, "model"), model->name);

      if (row == FT_NONE)
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("The table of groups has no row for “%s”. Add one; its group may be empty."), model->name);
      model->group = ft_table_read_text (groups, row, "group");
    }
  return attachment == NULL || groups != NULL;
}

static FtTableSet *
sample_panel (const FtInputs *inputs, const FtTableSet *basis, FtSampler sampler, const FtWalkSettings *settings,
              const FtRun *run, GError **error)
{
  const FtResult corda = { .inputs = *inputs, .tables = (FtTableSet *) basis };
  const size_t n_models = ft_corda_result_count_samples (&corda);
  g_autofree FtPanelModel *models = g_new (FtPanelModel, n_models);
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_model_unref);

  for (size_t i = 0; i < n_models; i++)
    {
      models[i] = (FtPanelModel){ ft_corda_result_get_sample (&corda, i), "", ft_corda_result_dup_model (&corda, i) };
      g_ptr_array_add (owner, models[i].model);
    }
  if (!assign_groups (inputs, models, n_models, error))
    return NULL;
  return ft_sample_panel (ft_assets_get_network (inputs->assets), models, n_models, sampler, settings, run, error);
}

static FtTableSet *
sample (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtOptions *options = inputs->options;
  const FtSampler sampler = (FtSampler) ft_options_get_choice (options, &option_method);
  const FtWalkSettings settings = { .seed = ft_options_get_integer (options, &ft_option_seed),
                                    .n_points = ft_options_get_integer (options, &option_points),
                                    .n_chains = ft_options_get_integer (options, &option_chains),
                                    .n_steps = ft_options_get_integer (options, &option_steps) };

  FtTableSet *tables = wants_panel (options)
                           ? sample_panel (inputs, basis, sampler, &settings, run, error)
                           : ft_sample_network (ft_assets_get_network (inputs->assets), sampler, &settings, run, error);

  if (tables != NULL)
    ft_solver_record (tables);
  return tables;
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  return ft_sampling_new_points (result->tables, ft_assets_get_network (result->inputs.assets));
}

static gboolean
has_points (const FtResult *result, const FtTable *models, size_t n_reactions)
{
  const FtTable *scalings = ft_records_require (result->tables, "scalings", "", "row offset scale", NULL);
  const FtNamedArray *points = ft_table_set_get_array (result->tables, "points");
  const size_t n_points = ft_records_get_index (models, 0, "points", FT_MAX_SAMPLED_VALUES);

  if (scalings == NULL || points == NULL || n_points == FT_NONE || n_points == 0 || n_points > points->n_values + 1 ||
      ft_table_get_n_rows (scalings) != n_reactions)
    return FALSE;
  for (size_t i = 0; i < n_reactions; i++)
    if (!isnan (ft_table_read_number (scalings, i, "row")) &&
        ft_records_get_index (scalings, i, "row", points->n_values / n_points) == FT_NONE)
      return FALSE;
  return TRUE;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTableSet *set = result->tables;
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const size_t n_reactions = network != NULL ? network->n_reactions : 0;
  const FtTable *fluxes =
      ft_records_require (set, "fluxes", "reaction model", "mean sd q05 median q95 ess rhat q25 q75", NULL);
  const FtTable *models =
      ft_records_require (set, "models", "model group verdict", "dimension points steps ess rhat", NULL);
  const FtTable *curves = ft_records_require (set, "divergence", "model", "steps settled", NULL);
  const FtTable *groups =
      ft_records_require (set, "groups", "reaction first second", "first_mean second_mean p fdr", NULL);
  const size_t n_models = models != NULL ? ft_table_get_n_rows (models) : 0;

  return (n_models > 0 && n_reactions > 0 && fluxes != NULL && curves != NULL && groups != NULL &&
          ft_table_get_n_rows (fluxes) == n_models * n_reactions &&
          ft_table_get_n_rows (curves) == n_models * FT_N_CHECKPOINTS &&
          (ft_table_set_get_table (set, "scalings") == NULL || has_points (result, models, n_reactions))) ||
         ft_records_refuse ("fluxes", error);
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *models = ft_table_set_get_table (result->tables, "models");

  for (size_t row = 0; row < ft_table_get_n_rows (models); row++)
    if (!g_str_equal (ft_table_read_text (models, row, "verdict"), FT_VERDICT_CONVERGED))
      ft_sentences_add (
          warnings,
          _ ("Sampling of %s has not converged: its worst fluxes have R-hat %.3f and %.0f effective points, where at "
             "most %.2f and at least %.0f are wanted. Do not rely on them; ask for more points or steps."),
          ft_table_read_text (models, row, "model"), ft_table_read_number (models, row, "rhat"),
          ft_table_read_number (models, row, "ess"), FT_MOST_RHAT, FT_LEAST_ESS);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtTable *models = ft_table_set_get_table (result->tables, "models");
  const gboolean is_chrr = ft_options_get_choice (result->inputs.options, &option_method) == FT_SAMPLER_CHRR;

  ft_sentences_add (
      paragraphs,
      "Steady-state fluxes were sampled within their ranges, with no objective, by %s, keeping %.0f points. "
      "Convergence was judged by the split R-hat and the effective sample size of the worst flux.",
      is_chrr ? "coordinate hit-and-run with rounding" : "matrix-form artificial-centring hit-and-run",
      ft_table_read_number (models, 0, "points"));
  if (ft_table_get_n_rows (ft_table_set_get_table (result->tables, "groups")) > 0)
    g_strv_builder_add (paragraphs, "Groups were compared by rank-sum tests of their models’ mean fluxes, with "
                                    "Benjamini and Hochberg’s correction over the reactions.");
  ft_solver_describe (result, paragraphs);
}

const FtAnalysis ft_analysis_sample = {
  .name = "sample",
  .title = N_ ("Flux sampling"),
  .summary = "Sample the steady-state fluxes of a genome-scale model",
  .options =
      (const FtOptionSpec *const[]){ &ft_option_seed, &option_method, &option_points, &option_steps, &option_chains,
                                     &ft_option_sample_panel, &ft_option_corda_column, &ft_option_corda_detected,
                                     &ft_option_corda_high, &ft_option_corda_keep, &ft_option_corda_support,
                                     &ft_option_corda_test_flux, &ft_option_corda_relative, NULL },
  .tables = (const char *const[]){ "fluxes", "models", "divergence", "groups", "points", NULL },
  .engine = FT_SAMPLING_ENGINE_VERSION,
  .basis = &ft_analysis_corda,
  .compute = sample,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_network,
  .attachments = (const char *const[]){ FT_MODEL_GROUPS, FT_LEVELS_ATTACHMENT, FT_GENE_ALIASES_ATTACHMENT,
                                        FT_TASKS_ATTACHMENT, NULL },
  .uses_basis = wants_panel,
  .new_figure = ft_figure_new_for_sampling,
  .check_shape = check_shape,
  .new_table = new_table,
  .add_warnings = add_warnings,
};
