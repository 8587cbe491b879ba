#include "project/cobra/ft-corda-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "cobra/ft-context-model.h"
#include "cobra/ft-flux-solver.h"
#include "cobra/ft-gene-match.h"
#include "cobra/ft-network.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "project/cobra/ft-corda-levels.h"
#include "project/cobra/ft-network-analyses.h"
#include "project/cobra/ft-solver-record.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

#define SAMPLE_NUMBERS "reactions high medium unknown absent genes_found objective"

typedef struct
{
  const FtModel *network;
  FtFluxProblem *problem;
  FtTableSet *turned_levels;
  FtLevelGrid grid;
  GArray *samples; /* Of size_t: places in the grid. */
  size_t *n_measured;
  FtConfidence *confidences;
} Study;

static void
clear_study (Study *study)
{
  ft_flux_problem_free (study->problem);
  g_clear_pointer (&study->turned_levels, ft_table_set_unref);
  g_array_unref (study->samples);
  g_free (study->n_measured);
  g_free (study->confidences);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, clear_study)

static const char *
get_sample_name (const Study *study, size_t sample)
{
  return ft_table_get_text (study->grid.samples, g_array_index (study->samples, size_t, sample), 0);
}

static gboolean
choose_samples (Study *study, const char *list, GError **error)
{
  /* A name may have a comma of its own. */
  g_auto (GStrv) names = ft_table_match_row (study->grid.samples, 0, list) != FT_NONE ? g_strsplit (list, ",", 1)
                                                                                      : ft_split_list (list, ",");
  g_autofree gboolean *is_chosen = g_new0 (gboolean, study->grid.n_samples);

  for (char **name = names; *name != NULL; name++)
    {
      const size_t sample = ft_table_match_row (study->grid.samples, 0, *name);

      if (sample == FT_NONE)
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("The levels have no sample “%s”. The first of their %zu is “%s”."), *name,
                        study->grid.n_samples, ft_table_get_text (study->grid.samples, 0, 0));
      is_chosen[sample] = TRUE;
    }
  for (size_t i = 0; i < study->grid.n_samples; i++)
    if (is_chosen[i] || names[0] == NULL)
      g_array_append_val (study->samples, i);
  return TRUE;
}

static FtRange
get_cutoffs (const FtOptions *options)
{
  return (FtRange){ ft_options_get_number (options, &ft_option_corda_detected),
                    ft_options_get_number (options, &ft_option_corda_high) };
}

static gboolean
find_confidences (Study *study, const FtInputs *inputs, GError **error)
{
  const FtModel *network = study->network;
  const gboolean has_genes = study->grid.kind != FT_LEVELS_REACTION_CLASSES;
  const FtTableSet *aliases = ft_assets_get_attachment (inputs->assets, FT_GENE_ALIASES_ATTACHMENT);
  g_autofree size_t *matches = has_genes ? ft_genes_match_grid (network, aliases, &study->grid)
                                         : ft_reactions_match_grid (network, &study->grid);

  if (has_genes && !ft_gene_matches_check (network, matches, error))
    return FALSE;
  study->n_measured = g_new0 (size_t, study->samples->len);
  study->confidences = g_new0 (FtConfidence, study->samples->len * network->n_reactions + 1);
  for (size_t i = 0; i < study->samples->len; i++)
    {
      study->n_measured[i] =
          ft_confidences_find (network, &study->grid, matches, g_array_index (study->samples, size_t, i),
                               get_cutoffs (inputs->options), study->confidences + i * network->n_reactions);
      if (study->n_measured[i] == 0)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Sample “%s” has no value for anything in the model."),
                        get_sample_name (study, i));
    }
  return TRUE;
}

static void
insist_on (Study *study, size_t reaction)
{
  for (size_t i = 0; i < study->samples->len; i++)
    study->confidences[i * study->network->n_reactions + reaction] = FT_CONFIDENCE_HIGH;
}

/* This also finds out whether the model is feasible at all. An objective that cannot be raised is no aim to keep. */
static gboolean
insist_on_aims (Study *study, const char *list, GError **error)
{
  g_auto (GStrv) ids = ft_split_list (list, ",");
  g_autoptr (FtFluxSolver) solver = ft_flux_solver_new (study->problem, NULL);
  const FtLpStatus status = ft_flux_solver_solve (solver);

  if (status != FT_LP_UNBOUNDED && !ft_flux_check_status (status, error))
    return FALSE;
  for (size_t i = 0; i < study->network->n_reactions; i++)
    if (study->problem->objective[i] != 0.0 &&
        (status == FT_LP_UNBOUNDED || ft_flux_solver_get_objective (solver) > 0.0))
      insist_on (study, i);
  for (char **id = ids; *id != NULL; id++)
    {
      const size_t reaction = ft_network_find_reaction (study->network, *id, error);

      if (reaction == FT_NONE)
        return FALSE;
      insist_on (study, reaction);
    }
  return TRUE;
}

static double
find_objective (const Study *study, const guint8 *is_kept)
{
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_copy (study->problem);
  double objective = (double) NAN;

  for (size_t i = 0; i < problem->n_columns; i++)
    problem->bounds[i] =
        ft_bounds_restrict (problem->bounds[i], is_kept[ft_half (i, FALSE)], is_kept[ft_half (i, TRUE)]);
  g_free (ft_flux_balance (problem, FALSE, &objective, NULL));
  return ft_network_state_objective (study->network, objective);
}

static void
add_sample (FtTableSet *tables, const Study *study, size_t sample, const guint8 *is_kept)
{
  FtTable *reactions = ft_table_set_get_table (tables, "reactions");
  FtTable *samples = ft_table_set_get_table (tables, "samples");
  const FtConfidence *confidences = study->confidences + sample * study->network->n_reactions;
  const char *name = get_sample_name (study, sample);
  double counts[FT_CONFIDENCE_HIGH - FT_CONFIDENCE_ABSENT + 1] = { 0 };
  double *n_kept = counts - FT_CONFIDENCE_ABSENT;
  double total = 0.0;

  for (size_t i = 0; i < study->network->n_reactions; i++)
    {
      ft_table_append_text (reactions, study->network->reactions[i].id);
      ft_table_append_number (reactions, confidences[i]);
      ft_table_append_number (reactions, is_kept[ft_half (i, TRUE)]);
      ft_table_append_number (reactions, is_kept[ft_half (i, FALSE)]);
      ft_table_append_text (reactions, name);
      if (is_kept[ft_half (i, TRUE)] || is_kept[ft_half (i, FALSE)])
        {
          n_kept[confidences[i]]++;
          total++;
        }
    }
  ft_table_append_text (samples, name);
  ft_table_append_number (samples, total);
  ft_table_append_number (samples, n_kept[FT_CONFIDENCE_HIGH]);
  ft_table_append_number (samples, n_kept[FT_CONFIDENCE_MEDIUM] + n_kept[FT_CONFIDENCE_LOW]);
  ft_table_append_number (samples, n_kept[FT_CONFIDENCE_UNKNOWN]);
  ft_table_append_number (samples, n_kept[FT_CONFIDENCE_ABSENT]);
  ft_table_append_number (samples, study->grid.kind != FT_LEVELS_REACTION_CLASSES ? (double) study->n_measured[sample]
                                                                                  : (double) NAN);
  ft_table_append_number (samples, find_objective (study, is_kept));
}

/* A reaction that was kept in its other direction needs no rescue. */
static void
add_rescues (FtTable *table, const Study *study, size_t sample, FtCordaModel model)
{
  const FtReaction *reactions = study->network->reactions;

  for (size_t i = 0; i < model.n_rescues;)
    {
      const size_t half = model.rescues[i].half;
      g_autoptr (GString) needs = g_string_new (NULL);

      for (; i < model.n_rescues && model.rescues[i].half == half; i++)
        g_string_append_printf (needs, "%s%s", needs->len > 0 ? " " : "", reactions[model.rescues[i].needed / 2].id);
      if (model.is_kept[half ^ 1])
        continue;
      ft_table_append_text (table, get_sample_name (study, sample));
      ft_table_append_text (table, reactions[half / 2].id);
      ft_table_append_text (table, half % 2 == 1 ? "forward" : "backward");
      ft_table_append_text (table, needs->str);
    }
}

static FtTableSet *
tabulate (const Study *study, const FtCordaPanel *panel, const FtRun *run, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();

  ft_solver_record (tables);
  ft_table_add_columns (ft_table_set_add_table (tables, "reactions", "reaction", "confidence forward backward"),
                        FT_COLUMN_TEXT, "sample", NULL);
  ft_table_set_add_table (tables, "samples", "sample", SAMPLE_NUMBERS);

  FtTable *rescues = ft_table_set_add_table (tables, "rescue", "sample reaction direction needs", "");

  for (size_t sample = 0; sample < study->samples->len; sample++)
    {
      const FtCordaModel model = ft_corda_panel_get_model (panel, sample);

      if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
        return NULL;
      add_sample (tables, study, sample, model.is_kept);
      add_rescues (rescues, study, sample, model);
    }
  return g_steal_pointer (&tables);
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  const FtRange cutoffs = get_cutoffs (inputs->options);

  if (ft_assets_get_attachment (inputs->assets, FT_LEVELS_ATTACHMENT) == NULL)
    return ft_fail (error, FT_ERROR_USAGE,
                    _ ("There are no expression or protein levels. Load a table of them first."));
  return cutoffs.lower <= cutoffs.upper ||
         ft_fail (error, FT_ERROR_USAGE, _ ("“high” (%g) cannot be below “detected” (%g)."), cutoffs.upper,
                  cutoffs.lower);
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtOptions *options = inputs->options;
  const FtModel *network = ft_assets_get_network (inputs->assets);
  g_auto (Study) study = { .network = network,
                           .problem = ft_flux_problem_new (network),
                           .samples = g_array_new (FALSE, FALSE, sizeof (size_t)) };
  g_autoptr (GArray) tasks =
      ft_tasks_parse (ft_assets_get_attachment (inputs->assets, FT_TASKS_ATTACHMENT), network, error);

  if (tasks == NULL || !ft_corda_levels_unpack (inputs->assets, &study.grid, &study.turned_levels, error) ||
      !choose_samples (&study, ft_options_get_text (options, &ft_option_corda_column), error) ||
      !find_confidences (&study, inputs, error) ||
      !ft_corda_levels_check_scale (&study.grid, study.samples, get_cutoffs (options), error) ||
      !insist_on_aims (&study, ft_options_get_text (options, &ft_option_corda_keep), error))
    {
      ft_network_explain (network, run->cancellable, error);
      return NULL;
    }

  const FtCordaSettings settings = { { ft_options_get_number (options, &ft_option_corda_test_flux),
                                       ft_options_get_flag (options, &ft_option_corda_relative) },
                                     ft_options_get_integer (options, &ft_option_corda_support),
                                     tasks };
  g_autoptr (FtCordaPanel) panel =
      ft_corda_panel_new (study.problem, study.confidences, study.samples->len, &settings, run, error);

  return panel != NULL ? tabulate (&study, panel, run, error) : NULL;
}

size_t
ft_corda_result_count_samples (const FtResult *result)
{
  return ft_table_get_n_rows (ft_table_set_get_table (result->tables, "samples"));
}

const char *
ft_corda_result_get_sample (const FtResult *result, size_t sample)
{
  return ft_result_read_text (result, "samples", sample, "sample");
}

FtModel *
ft_corda_result_dup_model (const FtResult *result, size_t sample)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtTable *table = ft_table_set_get_table (result->tables, "reactions");
  g_autofree guint8 *is_kept = g_new0 (guint8, 2 * network->n_reactions + 1);

  for (size_t half = 0; half < 2 * network->n_reactions; half++)
    is_kept[half] = ft_table_read_number (table, sample * network->n_reactions + half / 2,
                                          half % 2 == 1 ? "forward" : "backward") == 1.0;
  return ft_context_model_new (network, is_kept, ft_corda_result_get_sample (result, sample));
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtTable *table =
      ft_records_require (result->tables, "reactions", "reaction sample", "confidence forward backward", error);

  if (table == NULL || ft_records_require (result->tables, "samples", "sample", SAMPLE_NUMBERS, error) == NULL ||
      ft_records_require (result->tables, "rescue", "sample reaction direction needs", "", error) == NULL)
    return FALSE;
  return (network != NULL &&
          ft_table_get_n_rows (table) == network->n_reactions * ft_corda_result_count_samples (result)) ||
         ft_records_refuse ("reactions", error);
}

/* NAN if the confidences were given for reactions. */
static double
count_fewest_genes (const FtResult *result)
{
  double fewest = (double) NAN;

  for (size_t i = 0; i < ft_corda_result_count_samples (result); i++)
    fewest = fmin (fewest, ft_result_read_number (result, "samples", i, "genes_found"));
  return fewest;
}

static void
describe (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtOptions *options = result->inputs.options;
  const FtRange cutoffs = get_cutoffs (options);

  ft_sentences_add (
      paragraphs,
      "Context-specific models were cut from %s with CORDA2 (Schultz et al. 2017), with a test flux of %g%s and a "
      "support threshold of %s. Where amounts were given, genes below %g counted as absent and those from %g as high; "
      "rules took “and” as the minimum and “or” as the maximum. The objective, forced fluxes and any tasks were "
      "always kept, and each reaction kept its own bounds.",
      ft_assets_get_network (result->inputs.assets)->name, ft_options_get_number (options, &ft_option_corda_test_flux),
      ft_options_get_flag (options, &ft_option_corda_relative) ? "%" : "",
      ft_options_get_text (options, &ft_option_corda_support), cutoffs.lower, cutoffs.upper);
  if (!isnan (count_fewest_genes (result)))
    ft_sentences_add (paragraphs, "Every sample had a level for at least %.0f of the model’s %zu genes.",
                      count_fewest_genes (result), ft_assets_get_network (result->inputs.assets)->n_genes);
  ft_solver_describe (result, paragraphs);
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *samples = ft_table_set_get_table (result->tables, "samples");
  const size_t n_genes = ft_assets_get_network (result->inputs.assets)->n_genes;
  const double fewest_genes = count_fewest_genes (result);

  for (size_t i = 0; i < ft_table_get_n_rows (samples); i++)
    if (isnan (ft_table_read_number (samples, i, "objective")))
      ft_sentences_add (
          warnings,
          _ ("The model of “%s” has no optimum: it cannot meet the forced fluxes, or its objective is unbounded."),
          ft_corda_result_get_sample (result, i));
  if (fewest_genes < FT_FEW_GENES_FOUND * (double) n_genes)
    ft_sentences_add (warnings, _ ("Only %g of the model’s %zu genes have a level."), fewest_genes, n_genes);
}

const FtAnalysis ft_analysis_corda = {
  .name = "corda",
  .title = N_ ("Context models"),
  .summary = "Cut a model for each sample from its expression, with CORDA2",
  .options = (const FtOptionSpec *const[]){ &ft_option_corda_column, &ft_option_corda_detected, &ft_option_corda_high,
                                            &ft_option_corda_keep, &ft_option_corda_support, &ft_option_corda_test_flux,
                                            &ft_option_corda_relative, &ft_option_seed, NULL },
  .tables = (const char *const[]){ "reactions", "samples", "rescue", NULL },
  .engine = 2,
  .compute = compute,
  .describe_methods = describe,
  .get_reads = ft_reads_network,
  .attachments = (const char *const[]){ FT_LEVELS_ATTACHMENT, FT_GENE_ALIASES_ATTACHMENT, FT_TASKS_ATTACHMENT, NULL },
  .check = check,
  .new_figure = ft_figure_new_for_corda,
  .check_shape = check_shape,
  .add_warnings = add_warnings,
};
