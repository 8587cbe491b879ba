/* ft-doublets.h: how like two cells in one droplet each cell is (after Scrublet; Wolock, Lopez and Klein 2019). */
#pragma once

#include "cells/ft-cell-space.h"

#define FT_LEAST_DOUBLET_CELLS 30

/* Sets the entry in @scores, which has one for every input cell, of each cell of @subset whose sample has at least
 * FT_LEAST_DOUBLET_CELLS. @space is that of @subset, whose values are counts. Fails only when cancelled. */
gboolean ft_doublets_score (const FtCellSubset *subset, const FtCellSpace *space, guint64 seed, float *scores,
                            const FtRun *run, GError **error);
