/* ft-flux-genes.h: a step in making a cohort: finding the network's genes among those of the cells. */
#pragma once

#include "cellflux/ft-flux-cohort.h"

/* Fills in the types of @self, and notes the reactions that have no gene in the data. Fails if none has one. */
gboolean ft_flux_cohort_find_genes (FtFluxCohort *self, GError **error);
