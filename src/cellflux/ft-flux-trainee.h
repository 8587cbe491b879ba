/* ft-flux-trainee.h: one set of weights in training, and the two ways to train it. */
#pragma once

#include "cellflux/ft-flux-pass.h"

typedef enum
{
  FT_STOP_CONVERGED,
  FT_STOP_AS_ASKED, /* After a fixed number of epochs. */
  FT_STOP_AT_LIMIT,
  FT_STOP_DIVERGED, /* The loss was no longer a number; the weights are the best before that. */
} FtFluxStop;

typedef struct _FtFluxTrainee FtFluxTrainee;

struct _FtFluxTrainee
{
  const FtCellProblem *problem;
  const FtKnockDown *knock_down; /* May be NULL. */
  float *weights;                /* The start, and then the outcome. */
  size_t fixed_epochs;           /* 0 to stop when it is done. */
  double settled_loss;           /* See FtFluxSettings. */
  FtRun run;

  /* May be NULL. Called after each epoch, that is each evaluation of the loss. It may change the run's threads. */
  void (*on_epoch) (FtFluxTrainee *self);

  size_t n_epochs;
  FtLossValue loss;
  FtFluxStop stop;
};

/* All fail only when cancelled. */

/* Adam as published: at a fixed rate, or with the schedule and stopping rule of the twin paper if @has_schedule. */
gboolean ft_flux_train_by_adam (FtFluxTrainee *self, gboolean has_schedule, GError **error);

/* Limited-memory BFGS, until the mean fluxes no longer move. */
gboolean ft_flux_train_to_convergence (FtFluxTrainee *self, GError **error);
