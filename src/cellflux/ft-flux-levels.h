/* ft-flux-levels.h: the gene levels that the perceptrons read: logged, imputed, and with complexes worked out. */
#pragma once

#include "base/ft-run.h"
#include "cellflux/ft-flux-cohort.h"

/* Of one group. A replay keeps every cell type's copy of the network's genes side by side; otherwise there is one. */
typedef struct
{
  double *values; /* A row of n_columns for each cell. */
  size_t n_columns;
  double *sums; /* For each cell, what its activity is in proportion to. */
} FtFluxLevels;

/* Fills @levels, one for each of the cohort's groups, which start zeroed. Fails only when cancelled. */
gboolean ft_flux_levels_prepare (const FtFluxCohort *cohort, FtFluxLevels *levels, const FtRun *run, GError **error);
void ft_flux_levels_clear (FtFluxLevels *self);

/* The column of the network's @gene for cells of @type. */
size_t ft_flux_levels_find_column (const FtFluxCohort *cohort, size_t type, size_t gene);
