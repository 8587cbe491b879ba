/* ft-cell-fba-analysis.h: flux balance analysis of each cell, within bounds that its expression sets. */
#pragma once

#include "project/cobra/ft-cobra-attachments.h"
#include "project/ft-analysis.h"

/* Whether to read FT_SCORES_ATTACHMENT in place of the project's cells. */
extern const FtOptionSpec ft_option_cell_fba_ras;

/* Its choices are "auto" (MAGIC for expression, none for given scores), "none", "magic", "enhance" and "saver". */
extern const FtOptionSpec ft_option_cell_fba_denoise;

/* Its choices are "genes" and "scores". */
extern const FtOptionSpec ft_option_cell_fba_denoise_at;

/* Until it is set, its text is "", which means 0 after denoising and 0.01 without. */
extern const FtOptionSpec ft_option_cell_fba_epsilon;

/* Both are off at first, since the optima alone are several times quicker. Clusters bring fluxes with them. */
extern const FtOptionSpec ft_option_cell_fba_fluxes;
extern const FtOptionSpec ft_option_cell_fba_clusters;
extern const FtOptionSpec ft_option_cell_fba_resolution;

/* The cells are those that passed the filter, in their first order. The tables fluxes and scores are made on demand.
 *   objectives  cell, objective                  (no number for a cell whose bounds admit no flux)
 *   fluxes      reaction, a column per cell      (only with fluxes)
 *   clusters    cell, cluster, umap1, umap2      (only with clusters; a row per cell, empty where the objective is 0)
 *   trials      components, neighbours, clusters, silhouette, resolution  (likewise; the best silhouette was kept)
 *   scores      reaction, a column per cell      (the activity scores that were used)
 *   sparsity    reaction, zeros_before, zeros_after     (a row per scored reaction; fractions of the cells)
 *   summary     denoising, epsilon, cells, left_out, active, infeasible, genes, genes_found, reactions_scored,
 *               zeros_before, zeros_after        (one row)
 * The arrays have a row per cell: "fluxes" of all the model's reactions (NAN if infeasible), "scores" of those in
 * sparsity, and "cells" of one number, the cell's index in the project's cells or the attachment. */
extern const FtAnalysis ft_analysis_cell_fba;
