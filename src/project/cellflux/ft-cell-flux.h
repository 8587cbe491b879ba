/* ft-cell-flux.h: the analyses of single-cell fluxes. To read a result, see ft-cell-flux-view.h.
 *
 * A group is the cells of one type in one sample. Fluxes have no unit: a cell's add up to about 1. Wherever a table has
 * mean, low and high, they are over the seeds. `type` is "" for cells that have none. */
#pragma once

#include "cellflux/ft-flux-cohort.h"
#include "project/cells/ft-screening.h"
#include "project/ft-analysis.h"

/* In the order of their option's choices. */
typedef enum
{
  FT_FLUX_NETWORK_PATHWAY, /* The scenario's model. */
  FT_FLUX_NETWORK_CENTRAL, /* The built-in model of central metabolism. */
  FT_FLUX_NETWORK_GENOME,  /* The project's genome-scale model. */
} FtFluxNetworkSource;

extern const FtOptionSpec ft_option_flux_network;
extern const FtOptionSpec ft_option_flux_preset; /* "auto": 13C-scMFA with cell types and MIDs, modified scFEA with */
extern const FtOptionSpec ft_option_flux_method; /* cell types alone, otherwise scFEA. */
extern const FtOptionSpec ft_option_flux_seed;
extern const FtOptionSpec ft_option_flux_seeds;
extern const FtOptionSpec ft_option_flux_epochs;
extern const FtOptionSpec ft_option_flux_pooling;
extern const FtOptionSpec ft_option_flux_impute;
extern const FtOptionSpec ft_option_flux_reference; /* The name of one of the cells' samples. */
extern const FtOptionSpec ft_option_flux_weights;
extern const FtOptionSpec ft_option_flux_scale_pooled;
extern const FtOptionSpec ft_option_flux_type_order;

#define FT_CELL_FLUX_OPTIONS                                                                                           \
  &ft_option_flux_network, &ft_option_flux_preset, &ft_option_flux_method, &ft_option_flux_seed,                       \
      &ft_option_flux_seeds, &ft_option_flux_epochs, &ft_option_flux_pooling, &ft_option_flux_impute,                  \
      &ft_option_flux_reference, &ft_option_flux_weights, &ft_option_flux_scale_pooled, &ft_option_flux_type_order,    \
      FT_SCREENING_OPTIONS

/* "cell-flux". While it runs, `loss` so far is the progress's interim table. ft_analysis_check() finds, in a moment,
 * whatever is wrong with the inputs.
 *
 * Made on demand, with a row for each cell:
 *   fluxes         cell, type, reaction, flux, sample, sd         (the mean and SD over the seeds)
 *   imbalances     cell, type, metabolite, imbalance, sample      (positive if it piles up)
 *   isotopologues  cell, type, metabolite, mass, residual, sample (13C-scMFA only; a replay weights it by expression)
 * Kept, each of these starting with sample and type, group by group:
 *   groups       borrowed, cells
 *   means        reaction, mean, low, high, verdict               (see FtFluxVerdict)
 *   shares       quantity, mean, low, high, verdict               (named as the twin names them)
 *   ranges       quantity, mean, least, most, verdict             (what the MIDs allow; default 13C-scMFA only)
 *   fates        metabolite, reaction, share                      (of a cell's use of it, the mean over cells)
 *   stress       metabolite, name, mean, low, high, total, rank, t, p, fdr
 *   exchange     taker, metabolite, name, surplus, deficit, fdr   (`type` gives, and `taker` takes)
 *   sensitivity  reaction, gene, mean, low, high                  (of the flux to the gene's log expression)
 *   label-fit    metabolite, mass, rms
 * and:
 *   reactions      reaction, name, type, subsystem, genes, found
 *   members        reaction, member, weight                       (the model's reactions that it stands for)
 *   stoichiometry  reaction, metabolite, coefficient
 *   genes          type, gene, found, as
 *   fits           sample, stop, seed, epochs, total, balance, sign, scale, cell, tissue
 *   loss           sample, seed, epoch, total, balance, sign, scale, cell, tissue   (no sample if fitted together)
 *   residuals      sample, kind, of, mass, residual               (of the balances between cell types)
 *   settings       preset, imputed, together, seeds, balance, sign, scale, cell, tissue   (one row)
 *   notes          note
 *   screening      see ft-screening.h
 * The arrays have the cells of a row's group for each row of a table: `cells` (their indices) of groups, `fluxes` and
 * `spreads` of means, `imbalances` of stress, `isotopologues` of label-fit. `weights` are those of the fits. */
extern const FtAnalysis ft_analysis_cell_flux;

/* "knock-down": cuts one reaction's flux in every cell, fits the rest again, and compares with a fit without the cut.
 *   changes  sample, type, reaction, before, after, change, low, high */
extern const FtAnalysis ft_analysis_knock_down;
extern const FtOptionSpec ft_option_knocked_reaction; /* As the table `reactions` names it. */
extern const FtOptionSpec ft_option_knocked_remaining;

/* "flux-clusters": cells by their fluxes, and reactions by their fluxes and their neighbours in the network.
 *   cells      cell, type, sample, cluster                        (in the order of cell-flux's array `cells`)
 *   reactions  reaction, name, cluster */
extern const FtAnalysis ft_analysis_flux_clusters;
extern const FtOptionSpec ft_option_flux_resolution;

/* What all three read. */
FtReads ft_cell_flux_get_reads (const FtOptions *options);

/* The model whose fluxes @inputs, or a result's, ask for; NULL if that is a genome-scale model and there is none. */
FtModel *ft_cell_flux_dup_model (const FtInputs *inputs);

/* The cells that would take part if all passed the quality filters. It reads no expression, so it is quick. @inputs
 * have cells and the model. */
FtFluxCohort *ft_cell_flux_new_cohort (const FtInputs *inputs, GError **error);

/* The cells that do take part. Records the screening in @tables, which may be NULL. */
FtFluxCohort *ft_cell_flux_new_screened_cohort (const FtInputs *inputs, FtTableSet *tables, const FtRun *run,
                                                GError **error);
