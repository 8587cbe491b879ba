#include "cobra/ft-knockout.h"

#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "cobra/ft-flux-solver.h"

#include <math.h>

#define KNOCKOUTS_PER_CHUNK 32

struct _FtGeneLoss
{
  FtGeneRules *rules;
  GPtrArray *users; /* For each gene, a GArray of the reactions whose rules name it. */
  double *levels;   /* All 1 between calls. */
};

FtGeneLoss *
ft_gene_loss_new (const FtModel *model)
{
  FtGeneLoss *self = g_new0 (FtGeneLoss, 1);

  self->rules = ft_gene_rules_new (model);
  self->users = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->levels = g_new0 (double, model->n_genes + 1);
  for (size_t gene = 0; gene < model->n_genes; gene++)
    {
      g_ptr_array_add (self->users, g_array_new (FALSE, FALSE, sizeof (size_t)));
      self->levels[gene] = 1.0;
    }
  for (size_t reaction = 0; reaction < model->n_reactions; reaction++)
    for (size_t i = self->rules->starts[reaction]; i < self->rules->starts[reaction + 1]; i++)
      if (self->rules->terms[i].kind == FT_RULE_GENE)
        g_array_append_val (self->users->pdata[self->rules->terms[i].value], reaction);
  return self;
}

void
ft_gene_loss_free (FtGeneLoss *self)
{
  ft_gene_rules_free (self->rules);
  g_ptr_array_unref (self->users);
  g_free (self->levels);
  g_free (self);
}

GArray *
ft_gene_loss_dup_reactions (FtGeneLoss *self, const GArray *genes)
{
  GArray *reactions = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (guint i = 0; i < genes->len; i++)
    self->levels[g_array_index (genes, size_t, i)] = 0.0;
  for (guint i = 0; i < genes->len; i++)
    {
      const GArray *users = self->users->pdata[g_array_index (genes, size_t, i)];

      for (guint j = 0; j < users->len; j++)
        if (ft_gene_rules_evaluate (self->rules, g_array_index (users, size_t, j), self->levels, FT_OR_IS_MAXIMUM) ==
            0.0)
          g_array_append_val (reactions, g_array_index (users, size_t, j));
    }
  for (guint i = 0; i < genes->len; i++)
    self->levels[g_array_index (genes, size_t, i)] = 1.0;
  return reactions;
}

typedef struct
{
  const FtFluxProblem *problem;
  const FtCompression *compression;
  const GPtrArray *knockouts;
  const FtRun *run;
  size_t *pending; /* The knock-outs that need a solve. */
  size_t n_pending;
  GBytes *basis; /* Of the intact optimum. */
} Screen;

static double
read_objective (const FtFluxProblem *problem, const FtLp *program)
{
  double objective = 0.0;

  for (size_t column = 0; column < problem->n_columns; column++)
    if (problem->objective[column] != 0.0)
      objective += problem->objective[column] * ft_lp_get_value (program, column);
  return fabs (objective) > ft_flux_problem_get_noise (problem) ? objective : 0.0;
}

static FtLpStatus
solve_knockout (const Screen *screen, FtLp *program, const GArray *reactions)
{
  const FtFluxProblem *small = screen->compression->problem;
  g_autofree FtRange *bounds = FT_DUP (screen->problem->bounds, screen->problem->n_columns);
  g_autofree FtRange *column_bounds = g_new0 (FtRange, small->n_columns + 1);

  for (guint i = 0; i < reactions->len; i++)
    bounds[g_array_index (reactions, size_t, i)] = (FtRange){ 0.0, 0.0 };
  if (!ft_compression_map_bounds (screen->compression, bounds, column_bounds))
    return FT_LP_INFEASIBLE;
  for (size_t column = 0; column < small->n_columns; column++)
    ft_lp_set_bounds (program, column, column_bounds[column]);
  ft_lp_set_basis (program, screen->basis);
  return ft_lp_solve (program, FT_LP_DUAL);
}

static gboolean
solve_chunk (gpointer job, size_t chunk, size_t worker, gpointer slice, GError **error)
{
  const Screen *screen = job;
  const size_t first = chunk * KNOCKOUTS_PER_CHUNK;
  g_autoptr (FtLp) program = ft_flux_problem_new_maximiser (screen->compression->problem);
  double *objectives = slice;

  for (size_t i = first; i < MIN (first + KNOCKOUTS_PER_CHUNK, screen->n_pending); i++)
    {
      const FtLpStatus status = solve_knockout (screen, program, screen->knockouts->pdata[screen->pending[i]]);

      if (g_cancellable_set_error_if_cancelled (screen->run->cancellable, error) ||
          (status != FT_LP_INFEASIBLE && !ft_flux_check_status (status, error)))
        return FALSE;
      objectives[i - first] =
          status == FT_LP_OPTIMAL ? read_objective (screen->compression->problem, program) : (double) NAN;
      ft_progress_advance (screen->run->progress, 1);
    }
  return TRUE;
}

static gboolean
carries_flux (const GArray *reactions, const double *fluxes)
{
  for (guint i = 0; i < reactions->len; i++)
    if (fluxes[g_array_index (reactions, size_t, i)] != 0.0)
      return TRUE;
  return FALSE;
}

double *
ft_knockouts_solve (const FtFluxProblem *problem, const GPtrArray *knockouts, double *intact, const FtRun *run,
                    GError **error)
{
  /* Shutting what an optimum does not use costs nothing, and the parsimonious optimum uses least. */
  g_autofree double *fluxes = ft_flux_balance (problem, TRUE, intact, error);

  if (fluxes == NULL || !ft_gather_adopt (fluxes, problem->n_columns * sizeof *fluxes, error))
    return NULL;

  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_autoptr (FtLp) program = ft_flux_problem_new_maximiser (compression->problem);

  if (!ft_flux_check_status (ft_lp_solve (program, FT_LP_PRIMAL), error))
    return NULL;

  g_autoptr (GBytes) basis = ft_lp_dup_basis (program);
  g_autofree size_t *pending = g_new0 (size_t, knockouts->len + 1);
  g_autofree double *objectives = g_new0 (double, knockouts->len + 1);
  g_autofree double *solved = g_new0 (double, knockouts->len + KNOCKOUTS_PER_CHUNK);
  Screen screen = { problem, compression, knockouts, run, pending, 0, basis };

  for (size_t i = 0; i < knockouts->len; i++)
    {
      objectives[i] = *intact;
      if (carries_flux (knockouts->pdata[i], fluxes))
        pending[screen.n_pending++] = i;
    }
  ft_progress_begin_stage (run->progress, _ ("Knocking out"), 1.0, screen.n_pending);
  if (!ft_run_gather (run, ft_count_chunks (screen.n_pending, KNOCKOUTS_PER_CHUNK),
                      KNOCKOUTS_PER_CHUNK * sizeof *solved, solve_chunk, &screen, solved, error))
    return NULL;
  for (size_t i = 0; i < screen.n_pending; i++)
    objectives[pending[i]] = solved[i];
  return g_steal_pointer (&objectives);
}
