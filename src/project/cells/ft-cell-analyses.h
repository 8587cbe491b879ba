/* ft-cell-analyses.h: from single cells to clusters, a map, marker genes and scores. */
#pragma once

#include "cells/ft-cell-map.h"
#include "cells/ft-cell-scores.h"
#include "project/ft-analysis.h"

/* The quality filters, which apply to counts only. */
extern const FtOptionSpec ft_option_min_genes;
extern const FtOptionSpec ft_option_max_genes;
extern const FtOptionSpec ft_option_min_counts;
extern const FtOptionSpec ft_option_max_counts;
extern const FtOptionSpec ft_option_max_mitochondrial;
extern const FtOptionSpec ft_option_max_ribosomal;
extern const FtOptionSpec ft_option_max_doublet_score;

extern const FtOptionSpec ft_option_variable_genes;
extern const FtOptionSpec ft_option_cell_components;
extern const FtOptionSpec ft_option_harmony;
extern const FtOptionSpec ft_option_harmony_strength;
extern const FtOptionSpec ft_option_cell_neighbours;
extern const FtOptionSpec ft_option_cell_resolution;

#define FT_CELL_FILTER_OPTIONS                                                                                         \
  &ft_option_min_genes, &ft_option_max_genes, &ft_option_min_counts, &ft_option_max_counts,                            \
      &ft_option_max_mitochondrial, &ft_option_max_ribosomal, &ft_option_max_doublet_score
#define FT_CELLS_OPTIONS                                                                                               \
  FT_CELL_FILTER_OPTIONS, &ft_option_variable_genes, &ft_option_cell_components, &ft_option_harmony,                   \
      &ft_option_harmony_strength, &ft_option_cell_neighbours, &ft_option_cell_resolution, &ft_option_seed

/* Filters, clusters and maps the cells. Read it with ft_cell_map_new(). The first two tables are made on demand.
 *   cells       cell, sample, cluster, umap1, umap2                        (the cells that were kept)
 *   quality     cell, sample, status, genes, counts, mitochondrial, ribosomal, doublet_score         (all)
 *   clusters    cluster, cells
 *   filters     filter, limit, removed             (a row for each fate but the first; no limit if not applied)
 *   genes       gene, mean, dispersion, normalised_dispersion              (the variable genes, the best first)
 *   components  component, variance, explained                             (a fraction; before Harmony) */
extern const FtAnalysis ft_analysis_cells;

/* Its choices are "cluster" and "type". */
extern const FtOptionSpec ft_option_markers_by;
extern const FtOptionSpec ft_option_markers_top;

/* The genes that set each group apart from the other kept cells. Means are of log-normalised values, and a fraction is
 * of the cells in which the gene is detected. A gene is named so that ft_expression_find_gene() finds it.
 *   markers     group, gene, score, log2_fold_change, p, adjusted_p, mean, fraction, other_mean, other_fraction
 *               (group by group, the best first)
 *   expression  gene, marker_of, group, rank, mean, fraction
 *               (for a dot plot or heat map: up to 10 markers of each group in turn, ranked from 1 and none of them
 *               twice, each with a row for every group in turn)
 *   groups      group, cells */
extern const FtAnalysis ft_analysis_markers;

/* The attachment has the table "sets", with the text columns set and gene. */
#define FT_GENE_SETS_ATTACHMENT "gene-sets"

/* Four names of sets, separated by commas. Empty means the sets themselves, if there are just four. */
extern const FtOptionSpec ft_option_states;

/* Scores the kept cells for the cell cycle and any gene sets. Read it with ft_cell_scores_new(). The first two tables
 * are made on demand.
 *   scores     cell, phase, s_score, g2m_score, and a column for each set
 *   butterfly  cell, state, x, y            (no rows without four states)
 *   sets       set, missing, genes, found   (the user's; missing names the genes that the data lack)
 *   states     set                          (the four corners, or no rows) */
extern const FtAnalysis ft_analysis_scores;
