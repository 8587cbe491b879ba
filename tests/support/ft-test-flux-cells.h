/* ft-test-flux-cells.h: cells with known fluxes. Each cell balances, its counts are Poisson about levels that follow
 * its fluxes with an unknown factor for each gene, and the MIDs are those of the mean fluxes. */
#pragma once

#include "ft-test-flux-pathways.h"

#include "project/cellflux/ft-cell-flux-view.h"

typedef struct
{
  FtInputs inputs; /* The model, the MIDs, the cells and default options. */
  const FtTestFluxPathway *pathway;
  size_t n_samples;
  double *shares; /* For each sample "S1", "S2"..., the pathway's. */
  float *fluxes;  /* For each cell, a row of the network's reactions. */
} FtTestFluxCells;

typedef struct
{
  double share_error; /* The mean absolute error of the shares. */
  double flux_error;  /* The root mean square error of the cells' own fluxes. */
  double correlation; /* Of fitted and true fluxes among the cells of a group; the mean over groups and reactions. */
  size_t n_shares;
  size_t n_decided;
  double decided_error; /* The sum over the shares that are called decided. */
  double worst_decided;
  size_t n_within; /* True shares that lie in the range that the MIDs were said to allow. */
} FtTestFluxErrors;

/* Of serine. Each sample has @n_cells: a fifth astrocytes, a tenth neurons, and then the neoplastic ones. */
FtTestFluxCells ft_test_flux_cells_new (size_t n_samples, size_t n_cells, guint64 seed);
FtTestFluxCells ft_test_flux_cells_design (const FtTestFluxDesign *design, size_t n_samples, size_t n_cells,
                                           guint64 seed);
void ft_test_flux_cells_clear (FtTestFluxCells *self);

FtTestFluxErrors ft_test_flux_cells_judge (const FtTestFluxCells *self, const FtResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtTestFluxCells, ft_test_flux_cells_clear)
