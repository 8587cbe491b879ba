/* ft-label-pools.h: what the MIDs of one sample say. A pool is one metabolite in one tissue: a MID is measured for it,
 * and the tissue's cell types feed and drain it together. */
#pragma once

#include "cellflux/ft-flux-cohort.h"

/* M+0 is left out, since it follows from the heavier masses and the balance of the metabolite itself. */
typedef struct
{
  size_t reaction;            /* The network's. */
  double amount;              /* Of the metabolite per flux; positive if it is made. */
  double label[FT_MAX_ATOMS]; /* Likewise of each isotopologue. */
  double sds[FT_MAX_ATOMS];
} FtPoolFlow;

typedef struct
{
  size_t n_masses;
  FtPoolFlow *flows; /* Only those of cell types that the sample has. */
  size_t n_flows;
} FtLabelPool;

/* Returns an array of FtLabelPool. */
GArray *ft_label_pools_new (const FtFluxCohort *cohort, const FtCohortSample *sample);

gboolean ft_balances_are_one_pool (const FtCellNetwork *network, const FtNetworkBalance *a, const FtNetworkBalance *b);

/* Whether @balance is the first of its pool. */
gboolean ft_balance_leads_pool (const FtCellNetwork *network, const FtNetworkBalance *balance);
