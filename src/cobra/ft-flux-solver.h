/* ft-flux-solver.h: flux balance analysis that starts each solve where the last one ended, so that fluxes can follow a
 * changing bound: a core-sized model takes well under a millisecond. Use and free it on the thread that made it. */
#pragma once

#include "cobra/ft-compression.h"

typedef struct _FtFluxSolver FtFluxSolver;

/* With @weights, one for each column, the fluxes are those optimal ones with the least weighted sum of sizes.
 * With NULL they are any optimal ones. Keeps neither argument. */
FtFluxSolver *ft_flux_solver_new (const FtFluxProblem *problem, const double *weights);

void ft_flux_solver_free (FtFluxSolver *self);

/* The lower may not be above the upper. */
void ft_flux_solver_set_bounds (FtFluxSolver *self, size_t column, FtRange bounds);

/* Maximises the objective. ft_flux_check_status() has words for any outcome but FT_LP_OPTIMAL. */
FtLpStatus ft_flux_solver_solve (FtFluxSolver *self);

/* Of the last solve, if it was optimal. The fluxes are borrowed, one for each column. */
double ft_flux_solver_get_objective (const FtFluxSolver *self);
const double *ft_flux_solver_get_fluxes (const FtFluxSolver *self);

/* Weights for the columns of @compression that make the fluxes parsimonious. Each reaction counts a fixed trifle more
 * than 1, and no two the same, so that only one set of fluxes is the least. */
double *ft_compression_dup_weights (const FtCompression *compression);

/* Solves once, after compression. Returns the fluxes, or fails as ft_flux_check_status() does. */
double *ft_flux_balance (const FtFluxProblem *problem, gboolean is_parsimonious, double *objective, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxSolver, ft_flux_solver_free)
