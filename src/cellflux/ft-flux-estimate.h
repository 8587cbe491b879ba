/* ft-flux-estimate.h: the fluxes of a cohort, from fits with several seeds. */
#pragma once

#include "cellflux/ft-flux-cohort.h"
#include "cellflux/ft-flux-fits.h"

/* Reactions are those of the group's own type, in their order. Ours are never negative; a replay's may be. */
typedef struct
{
  float *fluxes;         /* For each reaction, each cell's mean over the seeds. */
  float *spreads;        /* Likewise the SD; 0 with one seed. */
  double *means;         /* For each reaction, each seed's mean over the cells. */
  double *sensitivities; /* For each gene that was found of each reaction, each seed's mean derivative. */
  float *guides;         /* For each reaction, each cell's 1 / (0.01 + expression). NULL but in a replay with label. */
} FtGroupFluxes;

typedef struct
{
  const FtFluxCohort *cohort;
  GPtrArray *problems; /* For each batch. */
  FtFluxFit *fits;     /* For each batch, each seed. */
  size_t n_fits;
  FtGroupFluxes *groups;
  double *totals; /* For each group, the total of each of the network's reactions; the mean over the seeds. */
} FtFluxEstimate;

/* With untrained fits and no fluxes yet. @cohort must outlive it. */
FtFluxEstimate *ft_flux_estimate_new (const FtFluxCohort *cohort, const FtRun *run, GError **error);
void ft_flux_estimate_free (FtFluxEstimate *self);

/* Trains the fits from their weights, and replaces the fluxes. @knock_down may be NULL. Fails only when cancelled. */
gboolean ft_flux_estimate_fit (FtFluxEstimate *self, const FtKnockDown *knock_down, const FtRun *run, GError **error);

/* The weights of all the fits in turn. Setting them returns FALSE, and changes nothing, unless @n is their number. */
float *ft_flux_estimate_dup_weights (const FtFluxEstimate *self, size_t *n);
gboolean ft_flux_estimate_set_weights (FtFluxEstimate *self, const float *weights, size_t n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxEstimate, ft_flux_estimate_free)
