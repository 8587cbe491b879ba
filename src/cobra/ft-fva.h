/* ft-fva.h: flux variability analysis. Both functions compress the problem first, and ignore its objective. */
#pragma once

#include "base/ft-run.h"
#include "cobra/ft-flux-problem.h"

/* Returns the least and the greatest flux of each column; an end without limit is infinite.
 * Fails with FT_ERROR_INFEASIBLE, which ft_network_explain() can enlarge on. Advances the progress by one step for each
 * column, in a stage that the caller has begun. */
FtRange *ft_fva_find_ranges (const FtFluxProblem *problem, const FtRun *run, GError **error);

/* Much quicker, for when only the directions matter: each range is part of the true one, and passes FT_FLUX_THRESHOLD
 * on every side where that does. @known is NULL, or for each column a range of fluxes that it is known to reach. */
FtRange *ft_fva_find_directions (const FtFluxProblem *problem, const FtRange *known, const FtRun *run, GError **error);

static inline gboolean
ft_range_is_blocked (FtRange range)
{
  return range.lower > -FT_FLUX_THRESHOLD && range.upper < FT_FLUX_THRESHOLD;
}
