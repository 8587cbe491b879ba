/* ft-set-scoring.h: how much more a cell expresses a set of genes than others of like mean (Tirosh et al. 2016). */
#pragma once

#include "cells/ft-cell-subset.h"

#define FT_MAX_SET_SCORES ((size_t) 250000000)
#define FT_CONTROLS_PER_BIN 50

typedef struct
{
  GArray *genes;     /* Of guint32, each once. */
  size_t n_controls; /* From each bin of means that holds one of them. */
} FtGeneSet;

/* Returns the scores of all the input cells for each of @sets in turn. They are NAN outside @subset, and for a set with
 * no genes. Fails past FT_MAX_SET_SCORES of them. */
float *ft_gene_sets_score (const FtCellSubset *subset, const FtGeneSet *sets, size_t n_sets, const FtRun *run,
                           GError **error);
