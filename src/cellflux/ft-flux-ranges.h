/* ft-flux-ranges.h: what the MIDs of one sample leave open, whatever the expression. Each range is over all mean fluxes
 * that are not negative, balance every metabolite and give each pool its MID within the errors of measurement.
 *
 * No steady state is assumed: any part of a source's label may have yet to arrive. Use it on one thread. */
#pragma once

#include "base/ft-range.h"
#include "cellflux/ft-flux-cohort.h"

typedef struct _FtFluxRanges FtFluxRanges;

/* @cohort must outlive it. */
FtFluxRanges *ft_flux_ranges_new (const FtFluxCohort *cohort, const FtCohortSample *sample);
void ft_flux_ranges_free (FtFluxRanges *self);

/* Writes the range of each of @reactions, which are the network's and of one type, as a part of their sum. */
void ft_flux_ranges_find (const FtFluxRanges *self, const size_t *reactions, size_t n_reactions, FtRange *parts);

/* Whether @reaction feeds a pool whose MID no fluxes give at steady state. */
gboolean ft_flux_ranges_is_unbalanced (const FtFluxRanges *self, size_t reaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxRanges, ft_flux_ranges_free)
