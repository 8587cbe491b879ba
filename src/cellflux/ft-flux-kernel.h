/* ft-flux-kernel.h: the perceptrons and the loss on one chunk of cells, vectorised across the cells.
 * A desk holds what the steps hand on to each other; use one for each thread. */
#pragma once

#include "cellflux/ft-cell-problem.h"

/* Each array has a row of the chunk's padded cells for each active reaction, the first two for each hidden unit. */
typedef struct
{
  float *hidden;
  float *hidden_slopes;
  float *fluxes;
  float *output_slopes;
  float *pulls;  /* The derivative of the loss by the flux. */
  float *scaled; /* The flux times its guide, or less it. */
} FtFluxDesk;

FtFluxDesk ft_flux_desk_new (const FtCellProblem *problem);
void ft_flux_desk_clear (FtFluxDesk *self);

/* Fills all but the pulls. Each reaction's flux is multiplied by its entry of @factors. */
void ft_flux_forward (const FtCellProblem *problem, const FtFluxChunk *chunk, const float *weights,
                      const float *factors, FtFluxDesk *desk);

/* Fills the pulls, and writes the chunk's part of each term and the total of each active reaction. */
void ft_flux_judge (const FtCellProblem *problem, const FtFluxChunk *chunk, FtFluxDesk *desk, double *terms,
                    double *totals);

/* Writes the derivatives by the weights: of the loss and, unless it is NULL, of the totals. Those that are 0 in this
 * chunk whatever the weights are left untouched. */
void ft_flux_backward (const FtCellProblem *problem, const FtFluxChunk *chunk, const float *weights,
                       const FtFluxDesk *desk, float *loss_gradient, float *total_gradient);

/* After the forward step, adds to @sums each cell's derivative of active reaction @index by each of its genes. */
void ft_flux_add_sensitivities (const FtCellProblem *problem, const FtFluxChunk *chunk, size_t index,
                                const float *weights, const FtFluxDesk *desk, double *sums);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtFluxDesk, ft_flux_desk_clear)
