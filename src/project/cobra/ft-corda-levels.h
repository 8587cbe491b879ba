/* ft-corda-levels.h: a project's levels, checked against its model and the cut-offs. */
#pragma once

#include "cobra/ft-level-grid.h"
#include "model/ft-assets.h"

/* If the model's genes are among the samples and not among the items, the file had a row for each sample: @grid then
 * borrows from new tables in @turned, which are the caller's. */
gboolean ft_corda_levels_unpack (const FtAssets *assets, FtLevelGrid *grid, FtTableSet **turned, GError **error);

/* The default @cutoffs are meant for TPM. With them, fails on amounts that cannot be that. @samples, of size_t, are
 * those in use. */
gboolean ft_corda_levels_check_scale (const FtLevelGrid *grid, const GArray *samples, FtRange cutoffs, GError **error);
