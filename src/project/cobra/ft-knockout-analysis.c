#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "cobra/ft-knockout.h"
#include "cobra/ft-network.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "project/cobra/ft-network-analyses.h"
#include "project/cobra/ft-solver-record.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

/* A smaller loss, relative to the optimum, is the solver's rounding. */
#define NO_EFFECT 1e-6

enum
{
  OF_GENES,
  OF_REACTIONS,
};

const FtOptionSpec ft_option_knockout_of = {
  .name = "knockout.of",
  .label = N_ ("Knock out"),
  .description = N_ ("What to knock out"),
  .type = FT_OPTION_CHOICE,
  .fallback = "genes",
  .choices = (const FtOptionChoice[]){ { "genes", N_ ("Genes") }, { "reactions", N_ ("Reactions") }, { NULL, NULL } },
};

const FtOptionSpec ft_option_knockout_only = {
  .name = "knockout.only",
  .label = N_ ("Only these"),
  .description = N_ ("Only these, as in A,B+C, which knocks out B and C together"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

typedef struct
{
  const FtModel *network;
  FtGeneLoss *loss; /* NULL when reactions are knocked out. */
  GPtrArray *ids;
  GPtrArray *names;
  GPtrArray *knockouts;
} Plan;

static void
clear_plan (Plan *plan)
{
  g_clear_pointer (&plan->loss, ft_gene_loss_free);
  g_ptr_array_unref (plan->ids);
  g_ptr_array_unref (plan->names);
  g_ptr_array_unref (plan->knockouts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, clear_plan)

static void
add_knockout (Plan *plan, const char *id, const char *name, GArray *targets)
{
  g_ptr_array_add (plan->ids, g_strdup (id));
  g_ptr_array_add (plan->names, g_strdup (name));
  g_ptr_array_add (plan->knockouts,
                   plan->loss != NULL ? ft_gene_loss_dup_reactions (plan->loss, targets) : g_array_ref (targets));
}

static void
plan_all (Plan *plan)
{
  const FtModel *network = plan->network;

  for (size_t i = 0; i < (plan->loss != NULL ? network->n_genes : network->n_reactions); i++)
    {
      g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (size_t));

      g_array_append_val (targets, i);
      if (plan->loss != NULL)
        add_knockout (plan, network->genes[i].id, network->genes[i].name, targets);
      else
        add_knockout (plan, network->reactions[i].id, network->reactions[i].name, targets);
    }
}

/* A symbol stands for all of its gene's transcripts. */
static gboolean
add_genes (const FtModel *network, const char *name, GArray *targets, GError **error)
{
  const size_t exact = ft_model_find_gene (network, name);
  const guint n_before = targets->len;

  for (size_t i = 0; i < network->n_genes; i++)
    if (exact != FT_NONE ? i == exact
                         : g_ascii_strcasecmp (network->genes[i].id, name) == 0 ||
                               g_ascii_strcasecmp (network->genes[i].name, name) == 0)
      g_array_append_val (targets, i);
  return targets->len > n_before || ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model has no gene “%s”."), name);
}

static gboolean
add_reaction (const FtModel *network, const char *name, GArray *targets, GError **error)
{
  const size_t reaction = ft_network_find_reaction (network, name, error);

  g_array_append_val (targets, reaction);
  return reaction != FT_NONE;
}

static gboolean
plan_listed (Plan *plan, const char *list, GError **error)
{
  g_auto (GStrv) items = ft_split_list (list, ",");

  for (char **item = items; *item != NULL; item++)
    {
      g_auto (GStrv) names = g_strsplit (*item, "+", -1);
      g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (size_t));

      for (char **name = names; *name != NULL; name++)
        if (!(plan->loss != NULL ? add_genes : add_reaction) (plan->network, g_strstrip (*name), targets, error))
          return FALSE;
      add_knockout (plan, *item, *item, targets);
    }
  return TRUE;
}

static const char *
name_effect (double objective, double intact)
{
  if (isnan (objective))
    return "infeasible";
  if (intact > 0.0 && objective < FT_ESSENTIAL_FRACTION * intact)
    return "essential";
  return objective < intact - NO_EFFECT * fabs (intact) ? "reduced" : "none";
}

static FtTableSet *
tabulate (const Plan *plan, const double *objectives, double intact)
{
  FtTableSet *tables = ft_table_set_new ();
  FtTable *table = ft_table_set_add_table (tables, "knockouts", "knockout name effect", "objective fraction");
  FtTable *summary = ft_table_set_add_table (tables, "summary", "", "intact knockouts essential");
  size_t n_essential = 0;

  ft_solver_record (tables);
  for (guint i = 0; i < plan->ids->len; i++)
    {
      const char *effect = name_effect (objectives[i], intact);

      ft_table_append_text (table, plan->ids->pdata[i]);
      ft_table_append_text (table, plan->names->pdata[i]);
      ft_table_append_text (table, effect);
      ft_table_append_number (table, ft_network_state_objective (plan->network, objectives[i]));
      ft_table_append_number (table, intact != 0.0 ? objectives[i] / intact : (double) NAN);
      if (isnan (objectives[i]) || g_str_equal (effect, "essential"))
        n_essential++;
    }
  ft_table_append_number (summary, ft_network_state_objective (plan->network, intact));
  ft_table_append_number (summary, plan->ids->len);
  ft_table_append_number (summary, (double) n_essential);
  return tables;
}

static gboolean
is_of_genes (const FtOptions *options)
{
  return ft_options_get_choice (options, &ft_option_knockout_of) == OF_GENES;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  const FtModel *network = ft_assets_get_network (inputs->assets);

  if (is_of_genes (inputs->options) && network->n_genes == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model has no gene rules. Knock out its reactions instead."));
  return ft_network_check_objective (network, error);
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtModel *network = ft_assets_get_network (inputs->assets);
  const char *list = ft_options_get_text (inputs->options, &ft_option_knockout_only);
  g_auto (Plan) plan = { network, is_of_genes (inputs->options) ? ft_gene_loss_new (network) : NULL,
                         g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };
  double intact = 0.0;

  if (*list == '\0')
    plan_all (&plan);
  else if (!plan_listed (&plan, list, error))
    return NULL;

  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);
  g_autofree double *objectives = ft_knockouts_solve (problem, plan.knockouts, &intact, run, error);

  ft_network_explain (network, run->cancellable, error);
  return objectives != NULL ? tabulate (&plan, objectives, intact) : NULL;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTable *summary = ft_records_require (result->tables, "summary", "", "intact knockouts essential", error);

  if (summary == NULL)
    return FALSE;
  if (ft_table_get_n_rows (summary) != 1 || ft_assets_get_network (result->inputs.assets) == NULL)
    return ft_records_refuse ("summary", error);
  return ft_records_require (result->tables, "knockouts", "knockout name effect", "objective fraction", error) != NULL;
}

static void
describe (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  g_autofree char *objective = ft_network_dup_objective_text (network);

  ft_sentences_add (paragraphs,
                    "%s Flux balance analysis of %s then maximised %s. A knock-out counts as essential if it leaves "
                    "less than %g%% of the optimum, or no balanced fluxes.",
                    is_of_genes (result->inputs.options)
                        ? "Genes were knocked out by shutting each reaction whose rule then fails."
                        : "Reactions were knocked out by fixing their flux at zero.",
                    network->name, objective, 100.0 * FT_ESSENTIAL_FRACTION);
  ft_solver_describe (result, paragraphs);
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  if (ft_result_read_number (result, "summary", 0, "intact") == 0.0)
    g_strv_builder_add (warnings,
                        _ ("The objective is zero before any knock-out. Check the objective and the medium."));
}

const FtAnalysis ft_analysis_knockout = {
  .name = "knockout",
  .title = N_ ("Knock-outs"),
  .summary = "Find the optimum without each gene or reaction",
  .options = (const FtOptionSpec *const[]){ &ft_option_knockout_of, &ft_option_knockout_only, &ft_option_seed, NULL },
  .tables = (const char *const[]){ "knockouts", "summary", NULL },
  .engine = 1,
  .compute = compute,
  .describe_methods = describe,
  .get_reads = ft_reads_network,
  .check = check,
  .new_figure = ft_figure_new_for_knockout,
  .check_shape = check_shape,
  .add_warnings = add_warnings,
};
