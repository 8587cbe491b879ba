/* ft-flux-pass.h: one pass over all the cells of a problem: its loss and gradient, or its fluxes.
 * Use one on one thread at a time. It spreads chunks over other threads, with the same result for any number. */
#pragma once

#include "base/ft-run.h"
#include "cellflux/ft-cell-problem.h"

typedef struct
{
  double terms[FT_N_LOSS_TERMS];
  double total;
} FtLossValue;

/* A reaction whose weights are frozen, and whose flux is cut to the fraction @remaining. */
typedef struct
{
  size_t reaction;
  double remaining;
} FtKnockDown;

typedef struct _FtFluxPass FtFluxPass;

/* @problem must outlive it. @knock_down may be NULL. */
FtFluxPass *ft_flux_pass_new (const FtCellProblem *problem, const FtKnockDown *knock_down);
void ft_flux_pass_free (FtFluxPass *self);

/* Fails only when cancelled. */
gboolean ft_flux_pass_evaluate (FtFluxPass *self, const float *weights, const FtRun *run, FtLossValue *loss,
                                float *gradient, GError **error);

/* As of the last evaluation: the total of every reaction in each block in turn. */
const double *ft_flux_pass_get_totals (const FtFluxPass *self);

/* Writes, for each active reaction of @block in turn, its flux in every cell. Unless it is NULL, @sensitivities gets
 * the mean over those cells of its derivative by each of its genes, one reaction after another. */
void ft_flux_pass_predict (FtFluxPass *self, const float *weights, size_t block, float *fluxes, double *sensitivities);

/* What is left of @balance, given such totals. */
double ft_pooled_balance_get_residual (const FtPooledBalance *balance, const double *totals, size_t n_reactions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxPass, ft_flux_pass_free)
