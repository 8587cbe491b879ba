#include "cellflux/ft-flux-setup.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-flux-anchors.h"
#include "cellflux/ft-flux-levels.h"
#include "cellflux/ft-label-pools.h"

#include <math.h>

/* For each cell. The means must hold against all that pulls on single cells. */
#define ANCHOR_WEIGHT 10.0

/* The pooled balances of one sample, as they are gathered. */
typedef struct
{
  const FtFluxCohort *cohort;
  const FtCohortSample *sample;
  size_t first_group; /* Of the batch. */
  FtCellProblem *problem;
  size_t *n_cells; /* Of each type. */
  double scale;
  GArray *parts;
} Pool;

/* One cell type's copy of a gene. */
typedef struct
{
  char *name;
  size_t index;
} Input;

static int
compare_inputs (const void *a, const void *b)
{
  return strcmp (((const Input *) a)->name, ((const Input *) b)->name);
}

/* For each type's copy of each gene, its place in the sorted list of those that were found and that a reaction reads.
 */
static size_t *
rank_inputs (const FtFluxCohort *cohort, size_t *n_inputs)
{
  const FtCellNetwork *network = cohort->network;
  size_t *ranks = g_new0 (size_t, network->n_types * network->n_genes);
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (Input));

  for (const FtNetworkReaction *step = network->reactions; step < network->reactions + network->n_reactions; step++)
    for (size_t i = 0; i < step->n_genes; i++)
      {
        const size_t index = step->type * network->n_genes + step->genes[i];
        const char *type = network->has_types ? network->types[step->type].type.id : NULL;

        if (cohort->types[step->type].is_found[step->genes[i]] && ranks[index]++ == 0)
          g_array_append_vals (
              inputs, &(Input){ g_strjoin ("_", network->genes[step->genes[i]].gene.id, type, NULL), index }, 1);
      }
  g_array_sort (inputs, compare_inputs);
  for (guint rank = 0; rank < inputs->len; rank++)
    {
      ranks[g_array_index (inputs, Input, rank).index] = rank;
      g_free (g_array_index (inputs, Input, rank).name);
    }
  *n_inputs = inputs->len;
  return ranks;
}

static void
add_reaction (FtCellProblem *problem, const FtFluxCohort *cohort, const FtNetworkReaction *step,
              const size_t *all_ranks)
{
  g_autofree size_t *columns = g_new (size_t, step->n_genes);
  g_autofree size_t *ranks = g_new (size_t, step->n_genes);
  FtPerceptron perceptron = { .columns = columns, .ranks = ranks, .n_listed = step->n_genes };

  for (size_t i = 0; i < step->n_genes; i++)
    if (cohort->types[step->type].is_found[step->genes[i]])
      {
        ranks[perceptron.n_genes] = all_ranks[step->type * cohort->network->n_genes + step->genes[i]];
        columns[perceptron.n_genes++] = ft_flux_levels_find_column (cohort, step->type, step->genes[i]);
      }
  ft_cell_problem_add_reaction (problem, &perceptron);
}

/* The mean flux of @reaction in its own type. The published programs add what other types' cells give it. */
static void
add_mean (Pool *pool, size_t reaction, double coefficient)
{
  const size_t type = pool->cohort->network->reactions[reaction].type;

  for (size_t i = pool->sample->first_group; i < pool->sample->first_group + pool->sample->n_groups; i++)
    if (pool->n_cells[type] > 0 && (pool->cohort->settings.is_replay || pool->cohort->groups[i].type == type))
      {
        const FtPooledPart part = { i - pool->first_group, reaction,
                                    pool->scale * coefficient / (double) pool->n_cells[type] };

        g_array_append_val (pool->parts, part);
      }
}

static void
close_balance (Pool *pool, FtPooledBalance balance)
{
  balance.parts = (FtPooledPart *) (void *) pool->parts->data;
  balance.n_parts = pool->parts->len;
  balance.scale = pool->scale;
  balance.owner = (size_t) (pool->sample - pool->cohort->samples);
  if (balance.n_parts > 0)
    ft_cell_problem_add_pooled (pool->problem, &balance);
  g_array_set_size (pool->parts, 0);
}

static void
add_exchange (Pool *pool, size_t exchange)
{
  const FtCellNetwork *network = pool->cohort->network;

  if (!ft_flux_cohort_has_partners (pool->cohort, pool->sample, exchange))
    return;
  for (size_t i = 0; i < network->n_reactions; i++)
    if (network->reactions[i].exchange == exchange)
      add_mean (pool, i, network->reactions[i].exchange_sign);
  close_balance (pool, (FtPooledBalance){ .term = FT_LOSS_BALANCE, .subject = exchange });
}

/* Does nothing unless @first is the first balance of its metabolite in its tissue. */
static void
add_tissue_balances (Pool *pool, const FtNetworkBalance *first)
{
  const FtCellNetwork *network = pool->cohort->network;
  const FtSparse *labelling = &pool->sample->labelling;

  if (!ft_balance_leads_pool (network, first))
    return;
  for (size_t mass = 0; mass < first->n_rows; mass++)
    {
      for (const FtNetworkBalance *other = first; other < network->balances + network->n_balances; other++)
        if (ft_balances_are_one_pool (network, first, other))
          for (size_t i = labelling->starts[other->first_row + mass];
               i < labelling->starts[other->first_row + mass + 1]; i++)
            add_mean (pool, labelling->columns[i], (double) labelling->values[i]);
      close_balance (pool, (FtPooledBalance){ .term = FT_LOSS_TISSUE, .subject = first->first_row + mass });
    }
}

static void
add_anchor (Pool *pool, size_t reaction, double flux)
{
  pool->scale = sqrt (ANCHOR_WEIGHT * (double) pool->n_cells[pool->cohort->network->reactions[reaction].type]);
  add_mean (pool, reaction, 1.0);
  close_balance (pool,
                 (FtPooledBalance){
                     .term = FT_LOSS_TISSUE, .is_anchor = TRUE, .target = pool->scale * flux, .subject = reaction });
}

/* @anchors may be NULL. */
static void
add_pooled (FtCellProblem *problem, const FtFluxCohort *cohort, const FtFluxBatch *batch, const FtCohortSample *sample,
            const double *anchors)
{
  g_autofree size_t *n_cells = g_new0 (size_t, cohort->network->n_types);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (FtPooledPart));
  size_t n_all = 0;

  for (size_t i = sample->first_group; i < sample->first_group + sample->n_groups; i++)
    {
      n_cells[cohort->groups[i].type] += cohort->groups[i].n_cells;
      n_all += cohort->groups[i].n_cells;
    }

  const double scale = cohort->settings.scales_pooled ? sqrt ((double) n_all) : 1.0;
  Pool pool = { cohort, sample, batch->first_group, problem, n_cells, scale, parts };

  for (size_t i = 0; i < cohort->network->n_exchanges; i++)
    add_exchange (&pool, i);
  for (size_t i = 0; sample->labelling.n_rows > 0 && i < cohort->network->n_balances; i++)
    add_tissue_balances (&pool, &cohort->network->balances[i]);
  for (size_t i = 0; anchors != NULL && i < cohort->network->n_reactions; i++)
    add_anchor (&pool, i, anchors[i]);
}

static void
add_block (FtCellProblem *problem, const FtFluxCohort *cohort, const FtFluxGroup *group, const FtFluxLevels *levels,
           const double *anchors, const double *expression)
{
  const gboolean runs_all = cohort->settings.is_replay;
  const FtFluxType *type = &cohort->types[group->type];
  g_autofree size_t *all = g_new (size_t, problem->n_reactions);

  for (size_t i = 0; i < problem->n_reactions; i++)
    all[i] = i;
  ft_cell_problem_add_block (problem,
                             &(FtBlockSpec){ .values = levels->values,
                                             .n_cells = group->n_cells,
                                             .n_columns = levels->n_columns,
                                             .activity = levels->sums,
                                             .reactions = runs_all ? all : type->reactions,
                                             .n_reactions = runs_all ? problem->n_reactions : type->n_reactions,
                                             .balances = &cohort->balances,
                                             .isotopologues = &cohort->samples[group->sample].labelling,
                                             .anchors = anchors,
                                             .expression = expression });
}

/* Writes each reaction's mean @expression in the cells of its type. */
static double *
fit_anchors (const FtCellProblem *problem, const FtFluxCohort *cohort, const FtCohortSample *sample,
             const FtFluxLevels *levels, double *expression, const FtRun *run)
{
  g_autofree double *activities = g_new0 (double, cohort->network->n_types);
  g_autofree double *of_found = g_new0 (double, problem->n_reactions);

  for (size_t group = sample->first_group; group < sample->first_group + sample->n_groups; group++)
    {
      const size_t type = cohort->groups[group].type;
      const size_t *reactions = cohort->types[type].reactions;
      const double n_cells = (double) ft_flux_cohort_count_cells (cohort, sample, type);

      for (size_t cell = 0; cell < cohort->groups[group].n_cells; cell++)
        {
          const double *row = levels[group].values + cell * levels[group].n_columns;

          activities[type] += levels[group].sums[cell] / n_cells;
          for (size_t i = 0; i < cohort->types[type].n_reactions; i++)
            expression[reactions[i]] +=
                ft_perceptron_get_expression (&problem->perceptrons[reactions[i]], row) / n_cells;
        }
    }
  /* A gene that the file lacks is not thereby silent. */
  for (size_t i = 0; i < problem->n_reactions; i++)
    of_found[i] =
        expression[i] * (double) problem->perceptrons[i].n_listed / (double) MAX (problem->perceptrons[i].n_genes, 1);
  return ft_flux_anchors_fit (cohort, sample, of_found, activities, run->cancellable);
}

static void
add_sample (FtCellProblem *problem, const FtFluxCohort *cohort, const FtFluxBatch *batch, const FtCohortSample *sample,
            const FtFluxLevels *levels, const FtRun *run)
{
  g_autofree double *expression = g_new0 (double, problem->n_reactions);
  g_autofree double *anchors =
      problem->loss.guide == FT_GUIDE_ANCHORS ? fit_anchors (problem, cohort, sample, levels, expression, run) : NULL;

  for (size_t i = sample->first_group; i < sample->first_group + sample->n_groups; i++)
    add_block (problem, cohort, &cohort->groups[i], &levels[i], anchors, expression);
  add_pooled (problem, cohort, batch, sample, anchors);
}

/* Turns the sums into activities, whose mean over the batch is 1. */
static gboolean
normalise (const FtFluxCohort *cohort, const FtFluxBatch *batch, FtFluxLevels *levels, GError **error)
{
  double total = 0.0;
  double n_cells = 0.0;

  for (size_t group = batch->first_group; group < batch->first_group + batch->n_groups; group++)
    for (size_t i = 0; i < cohort->groups[group].n_cells; i++)
      {
        total += levels[group].sums[i];
        n_cells++;
      }
  if (total <= 0.0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("No cell of %s expresses any of the model’s genes."),
                    cohort->samples[batch->first_sample].name);
  for (size_t group = batch->first_group; group < batch->first_group + batch->n_groups; group++)
    for (size_t i = 0; i < cohort->groups[group].n_cells; i++)
      levels[group].sums[i] *= n_cells / total;
  return TRUE;
}

static FtCellProblem *
new_problem (const FtFluxCohort *cohort, const FtFluxBatch *batch, const FtFluxLevels *levels, const FtRun *run)
{
  size_t n_inputs = 0;
  g_autofree size_t *ranks = rank_inputs (cohort, &n_inputs);
  FtCellProblem *problem = ft_cell_problem_new (ft_flux_settings_get_loss (&cohort->settings), n_inputs);

  for (size_t i = 0; i < cohort->network->n_reactions; i++)
    add_reaction (problem, cohort, &cohort->network->reactions[i], ranks);
  for (size_t i = 0; i < batch->n_samples; i++)
    add_sample (problem, cohort, batch, &cohort->samples[batch->first_sample + i], levels, run);
  return problem;
}

GPtrArray *
ft_flux_set_up (const FtFluxCohort *cohort, const FtRun *run, GError **error)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_cell_problem_free);
  g_autofree FtFluxLevels *levels = g_new0 (FtFluxLevels, cohort->n_groups);

  ft_progress_begin_stage (run->progress, _ ("Preparing expression"), 0.1, cohort->n_batches);

  gboolean is_ready = ft_flux_levels_prepare (cohort, levels, run, error);

  for (size_t i = 0; is_ready && i < cohort->n_batches; i++)
    {
      is_ready = normalise (cohort, &cohort->batches[i], levels, error);
      if (is_ready)
        g_ptr_array_add (problems, new_problem (cohort, &cohort->batches[i], levels, run));
    }
  for (size_t i = 0; i < cohort->n_groups; i++)
    ft_flux_levels_clear (&levels[i]);
  return is_ready ? g_steal_pointer (&problems) : NULL;
}
