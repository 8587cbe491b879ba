/* ft-test-flux-cells.h: cells with known serine fluxes. Each cell balances, its counts are Poisson about levels that
 * follow its fluxes with an unknown factor for each gene, and the MIDs are the steady state of the mean fluxes. */
#pragma once

#include "project/cellflux/ft-cell-flux-view.h"

#define FT_TEST_N_FLUX_SHARES 3

typedef struct
{
  FtInputs inputs; /* The serine model, the MIDs, the cells and default options. */
  size_t n_samples;
  double *shares; /* For each sample "S1", "S2"...: denovo_g, plasma_g and tme_g. */
  float *fluxes;  /* For each cell, a row of the 18 reactions. */
} FtTestFluxCells;

typedef struct
{
  double share_error; /* The mean absolute error of the three shares. */
  double flux_error;  /* The root mean square error of the cells' own fluxes. */
} FtTestFluxErrors;

/* Each sample has @n_cells: a fifth astrocytes, a tenth neurons, and then the neoplastic ones. */
FtTestFluxCells ft_test_flux_cells_new (size_t n_samples, size_t n_cells, guint64 seed);
void ft_test_flux_cells_clear (FtTestFluxCells *self);

FtTestFluxErrors ft_test_flux_cells_judge (const FtTestFluxCells *self, const FtResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtTestFluxCells, ft_test_flux_cells_clear)
