/* ft-flux-anchors.h: the mean fluxes of a sample's cell types, which 13C-scMFA then spreads over the cells.
 *
 * The MIDs are measurements, and decide every direction that they can tell apart. Expression is a wide prior, which
 * decides the rest. Every metabolite balances exactly, unless none of its uses is expressed. */
#pragma once

#include "cellflux/ft-flux-cohort.h"

#include <gio/gio.h>

/* Returns a flux for each of the network's reactions. @expression has the mean level of each one's genes; where that
 * is 0, so is the flux. Each type's fluxes add up to its entry of @activities. */
double *ft_flux_anchors_fit (const FtFluxCohort *cohort, const FtCohortSample *sample, const double *expression,
                             const double *activities, GCancellable *cancellable);
