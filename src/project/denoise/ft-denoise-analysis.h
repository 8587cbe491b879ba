/* ft-denoise-analysis.h: denoised expression of single cells. */
#pragma once

#include "project/ft-analysis.h"

/* Its choices are in the order of FtDenoiser. */
extern const FtOptionSpec ft_option_denoiser;

/* Symbols or ids separated by commas. Empty means all. */
extern const FtOptionSpec ft_option_denoised_genes;
extern const FtOptionSpec ft_option_enhance_components;
extern const FtOptionSpec ft_option_saver_null_model;

/* The first table is made on demand from the array "values", which has a row of the genes per cell: NAN for
 * one that was filtered out.
 *   expression  gene, and a column for each kept cell
 *   genes       gene */
extern const FtAnalysis ft_analysis_denoise;
