/* ft-bystander-fit.h: the curve of k_bys against accessible glucose, fitted to the wells' own estimates. */
#pragma once

#include "base/ft-blocks.h"
#include "growth/ft-growth-model.h"

typedef struct
{
  double glucose;
  double live; /* At 0 h. */
  size_t g_in; /* The index of its treatment's parameter, or FT_NONE. */
  double k_bys;
  double variance;                       /* Were the shared parameters known. */
  double slopes[FT_N_GROWTH_PARAMETERS]; /* How the estimate would follow them. */
} FtBystanderPoint;

/* Sets k_bys0, alpha, beta and the scatter of @model. The uncertainty is of all its parameters, with the others held.
 */
FtUncertainty ft_bystander_fit (FtGrowthModel *model, const FtBystanderPoint *points, size_t n_points);
