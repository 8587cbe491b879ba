/* ft-fit-words.h: a fit in words, the same in the window, figures and reports. All text is translated and plain. */
#pragma once

#include "fit/ft-fit-result.h"

const char *ft_fit_verdict_get_label (FtFitVerdict verdict);

/* Such as "Glycine cleavage, tumour", or "Serine, cortex: pool". */
char *ft_fit_dup_quantity_label (const FtResult *fit, size_t quantity);

/* Such as "pmol/mg/h", or "Tumour serine supply = 1". */
char *ft_fit_dup_unit (const FtResult *fit, FtFittedKind kind);

/* To three figures, or all those before the point. */
char *ft_fit_dup_number (double number);

/* Such as "0.2 to 1.5", "0.2 or more" or "fixed". */
char *ft_fitted_dup_interval (const FtFitted *fitted);

/* The chi-square verdict, and what it means for the intervals. */
char *ft_fit_dup_verdict_sentence (const FtResult *fit, size_t subject);

/* What was assumed, and the unit and bounds that were used. */
char *ft_fit_dup_scale_sentence (const FtResult *fit);

/* What became of the shares that were to be held; NULL if there were none. */
const char *ft_holding_get_sentence (FtHolding holding);

/* Adds a sentence each on assuming steady state, on rejected fits, and on shares that could not be held. */
void ft_fit_add_warnings (const FtResult *fit, GStrvBuilder *warnings);
