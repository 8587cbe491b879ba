#include "project/cobra/ft-network-analyses.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-flux-solver.h"
#include "cobra/ft-fva.h"
#include "cobra/ft-network.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "formats/escher/ft-escher-map.h"
#include "project/cobra/ft-solver-record.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

/* Rounding could put the whole of the optimum just out of reach. */
#define OPTIMUM_SLACK 1e-12

const FtOptionSpec ft_option_parsimonious = {
  .name = "fba.parsimonious",
  .label = N_ ("Parsimonious"),
  .description = N_ ("Of the many optimal fluxes, give those with the least total"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

const FtOptionSpec ft_option_fva_fraction = {
  .name = "fva.fraction",
  .label = N_ ("Fraction of the optimum"),
  .description = N_ ("The objective must reach this fraction of its optimum"),
  .type = FT_OPTION_NUMBER,
  .fallback = "1",
  .allowed = { 0, 1 },
};

const FtOptionSpec ft_option_fva_blocked = {
  .name = "fva.blocked",
  .label = N_ ("Blocked reactions"),
  .description = N_ ("Also find the reactions that can never carry flux"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const double first = fabs (((const FtSparseEntry *) a)->value);
  const double second = fabs (((const FtSparseEntry *) b)->value);

  return (first < second) - (first > second);
}

static void
add_exchanges (FtTableSet *tables, const FtModel *network, const double *fluxes)
{
  FtTable *table = ft_table_set_add_table (tables, "exchanges", "reaction name", "flux");
  g_autofree int *signs = ft_network_dup_uptake_signs (network);
  g_autoptr (GArray) active = g_array_new (FALSE, FALSE, sizeof (FtSparseEntry));

  for (size_t i = 0; i < network->n_reactions; i++)
    if (signs[i] != 0 && fluxes[i] != 0.0)
      g_array_append_vals (active, &(FtSparseEntry){ i, fluxes[i] }, 1);
  g_array_sort (active, compare_sizes);
  for (guint i = 0; i < active->len; i++)
    {
      const FtSparseEntry exchange = g_array_index (active, FtSparseEntry, i);

      ft_table_append_text (table, network->reactions[exchange.index].id);
      ft_table_append_text (table, network->reactions[exchange.index].name);
      ft_table_append_number (table, exchange.value);
    }
}

static FtTableSet *
compute_fba (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtModel *network = ft_assets_get_network (inputs->assets);
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);
  double objective = 0.0;
  g_autofree double *fluxes =
      ft_flux_balance (problem, ft_options_get_flag (inputs->options, &ft_option_parsimonious), &objective, error);

  if (fluxes == NULL)
    {
      ft_network_explain (network, run->cancellable, error);
      return NULL;
    }

  FtTableSet *tables = ft_table_set_new ();
  FtTable *table = ft_table_set_add_table (tables, "fluxes", "reaction", "flux");

  ft_solver_record (tables);
  ft_table_append_text (table, "objective");
  ft_table_append_number (table, ft_network_state_objective (network, objective));
  for (size_t i = 0; i < network->n_reactions; i++)
    {
      ft_table_append_text (table, network->reactions[i].id);
      ft_table_append_number (table, fluxes[i]);
    }
  add_exchanges (tables, network, fluxes);
  return tables;
}

/* Whether the table has a row for each reaction, after @n_extra others. */
static gboolean
check_rows (const FtResult *result, const char *name, const char *numbers, size_t n_extra, GError **error)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtTable *table = ft_records_require (result->tables, name, "reaction", numbers, error);

  return table != NULL && ((network != NULL && ft_table_get_n_rows (table) == network->n_reactions + n_extra) ||
                           ft_records_refuse (name, error));
}

static gboolean
check_fba (const FtResult *result, GError **error)
{
  return check_rows (result, "fluxes", "flux", 1, error) &&
         ft_records_require (result->tables, "exchanges", "reaction name", "flux", error) != NULL;
}

static void
describe_fba (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  g_autofree char *objective = ft_network_dup_objective_text (network);

  ft_sentences_add (
      paragraphs, "Flux balance analysis of %s (%zu reactions) maximised %s with the simplex method, reaching %g. %s",
      network->name, network->n_reactions, *objective != '\0' ? objective : "no objective",
      ft_result_read_number (result, "fluxes", 0, "flux"),
      ft_options_get_flag (result->inputs.options, &ft_option_parsimonious)
          ? "The sum of absolute fluxes was then minimised at that optimum, with ties broken by fixed weights."
          : "The fluxes are one of many sets that reach the optimum.");
  ft_solver_describe (result, paragraphs);
}

static void
warn_of_fba (const FtResult *result, GStrvBuilder *warnings)
{
  if (!ft_network_has_objective (ft_assets_get_network (result->inputs.assets)))
    g_strv_builder_add (warnings, _ ("The model has no objective, so these fluxes only satisfy its bounds."));
}

const FtAnalysis ft_analysis_fba = {
  .name = "fba",
  .title = N_ ("Flux balance"),
  .summary = "Find fluxes that maximise a genome-scale model’s objective",
  .options = (const FtOptionSpec *const[]){ &ft_option_parsimonious, &ft_option_seed, NULL },
  .tables = (const char *const[]){ "fluxes", "exchanges", NULL },
  .engine = 1,
  .compute = compute_fba,
  .describe_methods = describe_fba,
  .get_reads = ft_reads_network,
  .attachments = (const char *const[]){ FT_ESCHER_ATTACHMENT, NULL },
  .new_figure = ft_figure_new_for_fba,
  .check_shape = check_fba,
  .add_warnings = warn_of_fba,
};

/* An optimum below zero may be missed by the same factor. */
static gboolean
find_least_objective (const FtFluxProblem *problem, double fraction, double *least, GError **error)
{
  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_autoptr (FtFluxSolver) solver = ft_flux_solver_new (compression->problem, NULL);
  const FtLpStatus status = compression->is_consistent ? ft_flux_solver_solve (solver) : FT_LP_INFEASIBLE;
  const double optimum = ft_flux_solver_get_objective (solver);

  if (fraction == 0.0)
    *least = status == FT_LP_UNBOUNDED || optimum >= 0.0 ? 0.0 : -(double) INFINITY;
  else
    *least = (optimum >= 0.0 ? optimum * fraction : optimum / fraction) - OPTIMUM_SLACK * fabs (optimum);
  return (fraction == 0.0 && status == FT_LP_UNBOUNDED) || ft_flux_check_status (status, error);
}

static FtRange *
find_ranges (const FtFluxProblem *problem, double fraction, const FtRun *run, GError **error)
{
  double least = 0.0;

  if (!find_least_objective (problem, fraction, &least, error))
    return NULL;

  g_autoptr (FtFluxProblem) held = ft_flux_problem_new_with_objective (problem, (FtRange){ least, (double) INFINITY });

  return ft_fva_find_ranges (held, run, error);
}

static gboolean
add_blocked (FtTableSet *tables, const FtModel *network, const FtRange *known, const FtRun *run, GError **error)
{
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);
  FtTable *table = ft_table_set_add_table (tables, "blocked", "reaction name", "");

  ft_progress_begin_stage (run->progress, _ ("Finding blocked reactions"), 1.0, network->n_reactions);

  g_autofree FtRange *reach = ft_fva_find_directions (problem, known, run, error);

  for (size_t i = 0; reach != NULL && i < network->n_reactions; i++)
    if (ft_range_is_blocked (reach[i]))
      {
        ft_table_append_text (table, network->reactions[i].id);
        ft_table_append_text (table, network->reactions[i].name);
      }
  return reach != NULL;
}

static FtTableSet *
compute_fva (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtModel *network = ft_assets_get_network (inputs->assets);
  const gboolean wants_blocked = ft_options_get_flag (inputs->options, &ft_option_fva_blocked);
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);

  ft_progress_begin_stage (run->progress, _ ("Finding flux ranges"), wants_blocked ? 0.8 : 1.0,
                           network->n_reactions + 1);

  g_autofree FtRange *ranges =
      find_ranges (problem, ft_options_get_number (inputs->options, &ft_option_fva_fraction), run, error);

  if (ranges == NULL)
    {
      ft_network_explain (network, run->cancellable, error);
      return NULL;
    }

  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *table = ft_table_set_add_table (tables, "ranges", "reaction", "minimum maximum");

  ft_solver_record (tables);
  for (size_t i = 0; i < network->n_reactions; i++)
    {
      ft_table_append_text (table, network->reactions[i].id);
      ft_table_append_number (table, ranges[i].lower);
      ft_table_append_number (table, ranges[i].upper);
    }
  return !wants_blocked || add_blocked (tables, network, ranges, run, error) ? g_steal_pointer (&tables) : NULL;
}

static gboolean
check_fva (const FtResult *result, GError **error)
{
  return check_rows (result, "ranges", "minimum maximum", 0, error) &&
         (ft_table_set_get_table (result->tables, "blocked") == NULL ||
          ft_records_require (result->tables, "blocked", "reaction name", "", error) != NULL);
}

static void
describe_fva (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "Flux variability analysis of %s minimised and maximised each flux with the simplex method, with the objective "
      "held at %g%% of its optimum or better. A reaction counts as blocked if no flux above %g can pass it, whatever "
      "the objective.",
      ft_assets_get_network (result->inputs.assets)->name,
      100.0 * ft_options_get_number (result->inputs.options, &ft_option_fva_fraction), FT_FLUX_THRESHOLD);
  ft_solver_describe (result, paragraphs);
}

static void
warn_of_fva (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *ranges = ft_table_set_get_table (result->tables, "ranges");
  size_t n_unbounded = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (ranges); row++)
    if (isinf (ft_table_read_number (ranges, row, "minimum")) || isinf (ft_table_read_number (ranges, row, "maximum")))
      n_unbounded++;

  if (n_unbounded > 0)
    ft_sentences_add (warnings, _ ("Fluxes that are unbounded: %zu."), n_unbounded);
}

const FtAnalysis ft_analysis_fva = {
  .name = "fva",
  .title = N_ ("Flux variability"),
  .summary = "Find the range of each flux, and the blocked reactions",
  .options = (const FtOptionSpec *const[]){ &ft_option_fva_fraction, &ft_option_fva_blocked, &ft_option_seed, NULL },
  .tables = (const char *const[]){ "ranges", "blocked", NULL },
  .engine = 1,
  .compute = compute_fva,
  .describe_methods = describe_fva,
  .get_reads = ft_reads_network,
  .new_figure = ft_figure_new_for_fva,
  .check_shape = check_fva,
  .add_warnings = warn_of_fva,
};
