/* The optimum and the parsimonious fluxes have a program each. Only bounds ever change in either, so the dual simplex
 * method always starts from a basis that it can use. */
#include "cobra/ft-flux-solver.h"

#include "base/ft-rng.h"

#include <math.h>

/* Far above the solver's tolerance, and too small to make a longer route the cheaper. */
#define TIE_BREAK 1e-4

/* How much of the optimum is given up, in turn, if rounding puts it just out of reach. */
static const double slacks[] = { 0.0, 1e-10, 1e-8, 1e-7 };

struct _FtFluxSolver
{
  size_t n_columns;
  double noise;
  double *gains; /* The objective's weights. */
  FtLp *optimum;
  FtLp *parsimony; /* On halves, with the objective as one more flux. May be NULL. */
  gboolean is_warm;

  double objective;
  double *fluxes;
};

static double
get_weight (size_t reaction)
{
  FtRng rng = ft_rng_for_index (0, reaction);

  return 1.0 + TIE_BREAK * ft_rng_uniform (&rng);
}

double *
ft_compression_dup_weights (const FtCompression *compression)
{
  double *weights = g_new0 (double, compression->problem->n_columns + 1);

  for (size_t i = 0; i < compression->n_reactions; i++)
    if (compression->columns[i] != FT_NONE)
      weights[compression->columns[i]] += fabs (compression->factors[i]) * get_weight (i);
  return weights;
}

static FtLp *
new_parsimony (const FtFluxProblem *problem, const double *weights)
{
  g_autoptr (FtFluxProblem) split = ft_flux_problem_new_split (problem);
  g_autoptr (FtFluxProblem) held = ft_flux_problem_new_with_objective (split, (FtRange){ 0.0, (double) INFINITY });
  FtLp *program = ft_flux_problem_new_program (held);

  for (size_t half = 0; half < split->n_columns; half++)
    ft_lp_set_cost (program, half, weights[half / 2]);
  return program;
}

FtFluxSolver *
ft_flux_solver_new (const FtFluxProblem *problem, const double *weights)
{
  FtFluxSolver *self = g_new0 (FtFluxSolver, 1);

  self->n_columns = problem->n_columns;
  self->noise = ft_flux_problem_get_noise (problem);
  self->gains = FT_DUP (problem->objective, problem->n_columns);
  self->fluxes = g_new0 (double, problem->n_columns + 1);
  self->optimum = ft_flux_problem_new_maximiser (problem);
  self->parsimony = weights != NULL ? new_parsimony (problem, weights) : NULL;
  return self;
}

void
ft_flux_solver_free (FtFluxSolver *self)
{
  g_clear_pointer (&self->parsimony, ft_lp_free);
  ft_lp_free (self->optimum);
  g_free (self->gains);
  g_free (self->fluxes);
  g_free (self);
}

void
ft_flux_solver_set_bounds (FtFluxSolver *self, size_t column, FtRange bounds)
{
  ft_lp_set_bounds (self->optimum, column, bounds);
  for (gboolean is_forward = FALSE; self->parsimony != NULL && is_forward <= TRUE; is_forward++)
    ft_lp_set_bounds (self->parsimony, ft_half (column, is_forward), ft_half_get_bounds (bounds, is_forward));
}

static double
drop_noise (const FtFluxSolver *self, double flux)
{
  return fabs (flux) > self->noise ? flux : 0.0;
}

static FtLpStatus
economise (FtFluxSolver *self)
{
  const double size = 1.0 + fabs (self->objective);
  FtLpStatus status = FT_LP_FAILED;

  for (size_t i = 0; i < G_N_ELEMENTS (slacks) && status != FT_LP_OPTIMAL; i++)
    {
      const double least = self->objective - slacks[i] * size;

      ft_lp_set_bounds (self->parsimony, 2 * self->n_columns, (FtRange){ least, self->objective + size });
      status = i + 2 < G_N_ELEMENTS (slacks) ? ft_lp_try (self->parsimony, FT_LP_DUAL)
                                             : ft_lp_solve (self->parsimony, FT_LP_DUAL);
    }
  for (size_t j = 0; j < self->n_columns; j++)
    self->fluxes[j] =
        ft_lp_get_value (self->parsimony, ft_half (j, TRUE)) - ft_lp_get_value (self->parsimony, ft_half (j, FALSE));
  return status == FT_LP_OPTIMAL ? FT_LP_OPTIMAL : FT_LP_FAILED;
}

FtLpStatus
ft_flux_solver_solve (FtFluxSolver *self)
{
  FtLpStatus status = ft_lp_solve (self->optimum, self->is_warm ? FT_LP_DUAL : FT_LP_PRIMAL);

  self->is_warm = TRUE;
  if (status != FT_LP_OPTIMAL)
    return status;

  ft_lp_get_values (self->optimum, self->fluxes);
  self->objective = 0.0;
  for (size_t j = 0; j < self->n_columns; j++)
    self->objective += self->gains[j] * self->fluxes[j];
  self->objective = drop_noise (self, self->objective);
  if (self->parsimony != NULL)
    status = economise (self);
  for (size_t j = 0; j < self->n_columns; j++)
    self->fluxes[j] = drop_noise (self, self->fluxes[j]);
  return status;
}

double
ft_flux_solver_get_objective (const FtFluxSolver *self)
{
  return self->objective;
}

const double *
ft_flux_solver_get_fluxes (const FtFluxSolver *self)
{
  return self->fluxes;
}

double *
ft_flux_balance (const FtFluxProblem *problem, gboolean is_parsimonious, double *objective, GError **error)
{
  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_autofree double *weights = is_parsimonious ? ft_compression_dup_weights (compression) : NULL;
  g_autoptr (FtFluxSolver) solver = ft_flux_solver_new (compression->problem, weights);

  if (!ft_flux_check_status (compression->is_consistent ? ft_flux_solver_solve (solver) : FT_LP_INFEASIBLE, error))
    return NULL;

  double *fluxes = g_new0 (double, problem->n_columns + 1);

  ft_compression_expand (compression, solver->fluxes, fluxes);
  *objective = solver->objective;
  return fluxes;
}
