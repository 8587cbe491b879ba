/* ft-gamma-prior.h: SAVER's posterior for one gene. A count is Poisson about its cell's size factor times the true
 * expression, which is gamma-distributed about a predicted mean. */
#pragma once

#include <glib.h>

/* Per cell; size factors and means are positive. */
typedef struct
{
  const double *counts;
  const double *sizes;
  const double *means;
  size_t n_cells;
  gboolean is_mean_constant;
} FtGeneCounts;

/* Fits the prior's dispersion and variance law, and writes each cell's posterior mean. */
void ft_gamma_prior_estimate (const FtGeneCounts *gene, double *estimates);
