/* ft-communication-words.h: what the Communication page says of its results. Either result may be NULL, and a
 * @metabolite that is NULL stands for all together. */
#pragma once

#include "model/ft-result.h"

/* The metabolites of both, by name, those with a significant signal first. @labels gets each with its count. */
GStrv ft_communication_dup_metabolites (const FtResult *signals, const FtResult *accumulation, GStrvBuilder *labels);

/* Its place in the result of `accumulate`, or FT_NONE. */
size_t ft_accumulation_find_metabolite (const FtResult *accumulation, const char *metabolite);

/* These return "" when there is nothing to say. */
char *ft_communication_dup_sentence (const FtResult *signals, const char *metabolite);
char *ft_accumulation_dup_sentence (const FtResult *accumulation, const char *metabolite);
char *ft_accumulation_dup_genes (const FtResult *accumulation, const char *metabolite);
