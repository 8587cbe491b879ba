/* ft-flux-setup.h: a cohort as numbers to fit. */
#pragma once

#include "base/ft-run.h"
#include "cellflux/ft-flux-cohort.h"

/* Returns an FtCellProblem for each batch, with a block for each of its groups and the network's reactions. A pooled
 * balance's owner is its sample, and its subject the network's exchange, row of M or, for an anchor, reaction.
 * Fails when cancelled, or if no cell of a batch expresses any of the genes. */
GPtrArray *ft_flux_set_up (const FtFluxCohort *cohort, const FtRun *run, GError **error);
