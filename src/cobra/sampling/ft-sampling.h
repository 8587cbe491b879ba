/* ft-sampling.h: sampling a network, or a panel of models made from it, into tables.
 *
 *   fluxes      reaction, mean, sd, q05, median, q95, ess, rhat, q25, q75, model
 *               (for each model in turn, every reaction of the network in order; one that a model lacks has no flux)
 *   models      model, group, verdict, dimension, points, steps, ess, rhat      (the last two of the worst flux)
 *   divergence  model, steps, settled                                           (FT_N_CHECKPOINTS rows for each model)
 *   groups      reaction, first, second, first_mean, second_mean, p, fdr        (each pair of groups, by rank sums of
 *               their models' mean fluxes)
 * A network alone also keeps its points, for ft_sampling_new_points():
 *   scalings    row, offset, scale, and the array "points": see FtFluxScaling. */
#pragma once

#include "base/ft-table-set.h"
#include "cobra/sampling/ft-flux-sample.h"

#define FT_SAMPLING_ENGINE_VERSION 2

#define FT_VERDICT_CONVERGED "converged"
#define FT_VERDICT_UNCONVERGED "unconverged"

typedef struct
{
  const char *name;
  const char *group; /* May be "". */
  FtModel *model;    /* Its reactions are among the network's. */
} FtPanelModel;

FtTableSet *ft_sample_network (const FtModel *network, FtSampler sampler, const FtWalkSettings *settings,
                               const FtRun *run, GError **error);
FtTableSet *ft_sample_panel (const FtModel *network, const FtPanelModel *models, size_t n_models, FtSampler sampler,
                             const FtWalkSettings *settings, const FtRun *run, GError **error);

/* A row for each point and a column for each reaction; NULL for a panel. */
FtTable *ft_sampling_new_points (const FtTableSet *sampling, const FtModel *network);
