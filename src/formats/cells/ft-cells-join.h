/* ft-cells-join.h: adding cells to those that a project has already. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-cells.h"

/* Both together, as if their files had been read at once, with the samples and types that they have now. Fails if they
 * share a sample's name, are on different scales or have no gene in common. @warnings may be NULL. */
FtCells *ft_cells_join (const FtCells *earlier, const FtCells *added, GPtrArray *warnings, const FtRun *run,
                        GError **error);
