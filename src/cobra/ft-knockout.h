/* ft-knockout.h: the optimum that is left when reactions are shut. */
#pragma once

#include "base/ft-run.h"
#include "cobra/ft-flux-problem.h"
#include "model/ft-gene-rule.h"

/* A knock-out that leaves less than this share of the optimum is lethal. */
#define FT_ESSENTIAL_FRACTION 0.01

/* Each of @knockouts is a GArray of the size_t reactions that it shuts. Returns the optimum of each, or NAN where no
 * fluxes balance. Fails as ft_flux_check_status() does if the @intact problem has no optimum. */
double *ft_knockouts_solve (const FtFluxProblem *problem, const GPtrArray *knockouts, double *intact, const FtRun *run,
                            GError **error);

/* Finds the reactions that genes are needed for. Use it on one thread. */
typedef struct _FtGeneLoss FtGeneLoss;

FtGeneLoss *ft_gene_loss_new (const FtModel *model);
void ft_gene_loss_free (FtGeneLoss *self);

/* Both arrays are of size_t. Returns the reactions whose rules fail without all of @genes. */
GArray *ft_gene_loss_dup_reactions (FtGeneLoss *self, const GArray *genes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGeneLoss, ft_gene_loss_free)
