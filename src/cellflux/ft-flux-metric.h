/* ft-flux-metric.h: the natural scale of a problem's weights. Imputed genes rise and fall together, and one cell type
 * may outnumber another a hundredfold; measuring steps in this metric takes both out of the training. Read-only. */
#pragma once

#include "cellflux/ft-cell-problem.h"

typedef struct _FtFluxMetric FtFluxMetric;

/* @problem must outlive it. */
FtFluxMetric *ft_flux_metric_new (const FtCellProblem *problem);
void ft_flux_metric_free (FtFluxMetric *self);

/* Writes the @step that suits @gradient, but for its length and sign. */
void ft_flux_metric_apply (const FtFluxMetric *self, const float *gradient, float *step);

/* How many cells run @reaction. */
double ft_flux_metric_count_cells (const FtFluxMetric *self, size_t reaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxMetric, ft_flux_metric_free)
