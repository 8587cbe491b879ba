/* ft-flux-fits.h: training every batch from every seed, side by side. */
#pragma once

#include "cellflux/ft-flux-settings.h"
#include "cellflux/ft-flux-trainee.h"

typedef struct
{
  size_t epoch;
  FtLossValue loss;
} FtLossPoint;

typedef struct
{
  const FtCellProblem *problem;
  const char *batch; /* Its name. */
  guint32 seed;
  float *weights;
  size_t n_epochs;
  FtLossValue loss;
  FtFluxStop stop;
  GArray *curve; /* Of FtLossPoint: the epochs with at most two significant digits, and the last. */
} FtFluxFit;

/* With the starting weights of @seed. */
FtFluxFit ft_flux_fit_new (const FtCellProblem *problem, const char *batch, guint32 seed);
void ft_flux_fit_clear (FtFluxFit *self);

/* Trains each from its weights, and offers the curves so far as the progress's interim table. @knock_down may be NULL.
 * Fails only when cancelled. */
gboolean ft_flux_fits_train (FtFluxFit *fits, size_t n_fits, const FtFluxSettings *settings,
                             const FtKnockDown *knock_down, const FtRun *run, GError **error);

/* sample, seed, epoch, and the loss columns. */
FtTable *ft_flux_fits_tabulate_curves (const FtFluxFit *fits, size_t n_fits);

/* total, balance, sign, scale, cell, tissue */
void ft_table_add_loss_columns (FtTable *table);
void ft_table_append_loss (FtTable *table, const FtLossValue *loss);
