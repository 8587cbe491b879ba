/* ft-variable-genes.h: the genes that vary most for their mean, as Seurat first chose them (Satija et al. 2015). */
#pragma once

#include "cells/ft-cell-subset.h"

typedef struct
{
  guint32 gene;
  double mean;       /* ln (1 + the mean before the logarithm). */
  double dispersion; /* ln (variance / mean). */
  double normalised; /* Its z score among genes of a like mean. */
} FtVariableGene;

/* Returns up to @n_wanted FtVariableGene, the most variable first. Fails if no gene varies. */
GArray *ft_variable_genes_find (const FtCellSubset *subset, size_t n_wanted, const FtRun *run, GError **error);
