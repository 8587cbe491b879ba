/* ft-communication-figures.h: metabolites among cell types. The first three take the result of `communicate`; a
 * @metabolite that is NULL stands for all together. */
#pragma once

#include "figure/ft-figure.h"
#include "model/ft-result.h"

/* The types on a ring, with an arrow from each sender to each receiver of a significant signal. */
FtFigure *ft_figure_new_signal_network (const FtResult *result, const char *metabolite);

/* The strongest significant signals, by pair of types and sensor. NULL if there is none. */
FtFigure *ft_figure_new_signal_dots (const FtResult *result, const char *metabolite);

/* Both, for a journal. */
FtFigure *ft_figure_new_communication (const FtResult *result);

/* From the result of `accumulate`: violins by type of one metabolite's scores or, for FT_NONE, a heat map of all. */
FtFigure *ft_figure_new_accumulation (const FtResult *result, size_t metabolite);
