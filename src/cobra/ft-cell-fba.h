/* ft-cell-fba.h: flux balance analysis of each cell. A reaction may use the share of its range that the cell's
 * activity score is of the highest score, and never less than epsilon. */
#pragma once

#include "cobra/ft-activity.h"
#include "cobra/ft-flux-problem.h"

typedef struct
{
  double *objectives; /* Per cell; NAN if its bounds admit no flux. */
  float *fluxes;      /* Parsimonious: a row of the problem's columns for each cell, NAN likewise. May be NULL. */
  size_t *order;      /* The cells, in an order that depends only on their scores. */
} FtCellOptima;

/* The result for a cell is the same to the last bit in any order of the cells, on any number of threads.
 * Fails as ft_flux_check_status() does if @problem itself admits no flux, or a cell's objective is unbounded. */
FtCellOptima *ft_cell_optima_new (const FtFluxProblem *problem, const FtActivity *activity, double epsilon,
                                  gboolean wants_fluxes, const FtRun *run, GError **error);
void ft_cell_optima_free (FtCellOptima *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellOptima, ft_cell_optima_free)
