/* ft-cell-flux-test.h: running the analyses of single-cell fluxes on cells with known ones. */
#pragma once

#include "project/cellflux/ft-cell-flux.h"
#include "support/ft-test-flux-cells.h"
#include "support/ft-test.h"

extern const FtRun one_thread;

/* Two seeds, not trained out. */
FtTestFluxCells new_quick_cells (size_t n_samples, size_t n_cells);
FtCells *get_cells (const FtTestFluxCells *truth);
void set (FtTestFluxCells *truth, const FtOptionSpec *spec, const char *text);

/* Renames those that start with one of the NULL-terminated @prefixes. */
void hide_genes (const FtTestFluxCells *truth, const char *const *prefixes);

FtResult *analyse (const FtAnalysis *analysis, const FtTestFluxCells *truth, const FtRun *run);
void assert_warns (const FtResult *result, const char *words);
size_t find_row (const FtTable *table, const char *column, const char *text);
