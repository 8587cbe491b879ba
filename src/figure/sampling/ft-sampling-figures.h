/* ft-sampling-figures.h: the figures of a `sample` result; see cobra/sampling/ft-sampling.h. */
#pragma once

#include "figure/ft-figure.h"
#include "model/ft-result.h"

/* A panel for each of @reactions, which index the network, with a box for each model, coloured by its group. */
FtFigure *ft_figure_new_sampled_fluxes (const FtResult *sampling, const size_t *reactions, size_t n_reactions);

/* The share of reactions that had settled as the run went on, a line for each model. */
FtFigure *ft_figure_new_divergence (const FtResult *sampling);

/* Both, with the reactions that differ most between groups, or else that vary most. */
FtFigure *ft_figure_new_for_sampling (const FtResult *sampling);
