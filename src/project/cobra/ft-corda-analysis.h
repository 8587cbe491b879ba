/* ft-corda-analysis.h: a model for each sample of FT_LEVELS_ATTACHMENT, by CORDA2. */
#pragma once

#include "project/cobra/ft-cobra-attachments.h"
#include "project/ft-analysis.h"

/* Names of samples, separated by commas; empty for all. */
extern const FtOptionSpec ft_option_corda_column;

/* The levels from which a gene counts as detected, and as high. */
extern const FtOptionSpec ft_option_corda_detected;
extern const FtOptionSpec ft_option_corda_high;

/* Reactions to keep besides those of the objective, separated by commas. */
extern const FtOptionSpec ft_option_corda_keep;
extern const FtOptionSpec ft_option_corda_support;
extern const FtOptionSpec ft_option_corda_test_flux;
extern const FtOptionSpec ft_option_corda_relative;

/*   reactions  reaction, confidence, forward, backward, sample
 *              (all the model's reactions in order, for each sample in turn; confidence is 3, 2, 1, 0 for unknown
 *              or -1, and a direction is 1 if it is kept)
 *   samples    sample, reactions, high, medium, unknown, absent, genes_found, objective
 *              (how many were kept, in all and of each confidence; no objective if the model has no optimum)
 *   rescue     sample, reaction, direction, needs
 *              (reactions of medium confidence that were dropped, and the absent ones that would save them) */
extern const FtAnalysis ft_analysis_corda;

size_t ft_corda_result_count_samples (const FtResult *result);
const char *ft_corda_result_get_sample (const FtResult *result, size_t sample);

/* The reactions that were kept, under their own ids, within their own bounds and the directions kept. */
FtModel *ft_corda_result_dup_model (const FtResult *result, size_t sample);
