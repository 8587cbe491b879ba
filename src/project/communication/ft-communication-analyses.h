/* ft-communication-analyses.h: which cell types build up a metabolite, and which pass it to which. */
#pragma once

#include "project/ft-analysis.h"

/* Names separated by commas. Empty means all, or of a long table those that have a sensor. */
extern const FtOptionSpec ft_option_accumulated;

/* Each cell's accumulation scores. The first two tables are made on demand from the array "scores", which has a score
 * per cell for each metabolite in turn: NAN for one that was filtered out.
 *   types        metabolite, type, cells, mean, sd      (one type, "", for the cells that have none)
 *   cells        cell, type, and a column for each metabolite
 *   metabolites  metabolite, making, using              (the genes that were found) */
extern const FtAnalysis ft_analysis_accumulate;

extern const FtOptionSpec ft_option_signal_test;
extern const FtOptionSpec ft_option_shuffles;
extern const FtOptionSpec ft_option_least_cell_share;
extern const FtOptionSpec ft_option_presence_cutoff;
extern const FtOptionSpec ft_option_sensor_cutoff;

/* The tables of cells/communication/ft-communication.h, and on demand:
 *   signals  metabolite, sensor, sender, receiver, score, fdr
 *   pairs    sender, receiver, signals, overall */
extern const FtAnalysis ft_analysis_communicate;
