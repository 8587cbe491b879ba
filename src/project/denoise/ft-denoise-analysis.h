/* ft-denoise-analysis.h: denoised expression of single cells. */
#pragma once

#include "project/ft-analysis.h"

/* Its choices are in the order of FtDenoiser. */
extern const FtOptionSpec ft_option_denoiser;

/* Symbols or ids separated by commas. Empty means all. */
extern const FtOptionSpec ft_option_denoised_genes;
extern const FtOptionSpec ft_option_enhance_components;
extern const FtOptionSpec ft_option_saver_null_model;

/* The first two tables are made on demand from the array "values", which has a row of the genes per cell: NAN for
 * one that was filtered out.
 *   expression  gene, and a column for each kept cell
 *   cells       cell, sample, and a column for each gene
 *   genes       gene */
extern const FtAnalysis ft_analysis_denoise;

/* The row of the table "genes" for the gene called @name, or FT_NONE. */
size_t ft_denoised_find_gene (const FtResult *result, const char *name);

/* The value of that gene in each of the result's cells. */
float *ft_denoised_dup_gene (const FtResult *result, size_t gene);

/* Whether the values are counts. If not, they are log-normalised. */
gboolean ft_denoised_has_counts (const FtResult *result);
