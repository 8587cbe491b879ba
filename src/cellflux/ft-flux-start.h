/* ft-flux-start.h: starting weights, drawn as PyTorch draws them, so that a seed gives the published start. */
#pragma once

#include "cellflux/ft-cell-problem.h"

/* Returns the problem's n_weights. Free them with g_free(). */
float *ft_flux_draw_weights (const FtCellProblem *problem, guint32 seed);
