/* ft-accumulation.h: whether a cell's enzymes favour making a metabolite or using it up. */
#pragma once

#include "base/ft-run.h"
#include "cells/communication/ft-metabolite-genes.h"
#include "model/ft-cells.h"

/* Returns, for each of the @n_chosen metabolites in turn, a score per cell: the sum of the genes that make it less the
 * sum of those that use it, on log-normalised expression that MAGIC has imputed from the whole transcriptome. */
float *ft_accumulation_score (const FtCells *cells, const FtMetaboliteGenes *genes, const size_t *chosen,
                              size_t n_chosen, const FtRun *run, GError **error);

typedef enum
{
  FT_ACCUMULATION_METABOLITE,
  FT_ACCUMULATION_TYPE,
  FT_ACCUMULATION_CELLS,
  FT_ACCUMULATION_MEAN,
  FT_ACCUMULATION_SD,
} FtAccumulationColumn;

/* Summarises such @scores of the metabolites that the first column of @metabolites names. Each in turn has a row for
 * every type that has cells, and then for "" if some have no type. Cells whose first score is NAN are left out. */
FtTable *ft_accumulation_new_summary (const FtTable *metabolites, const float *scores, const FtLabels *types);
