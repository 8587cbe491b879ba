/* ft-gene-graft.h: genes for a pathway that has none, such as one from a project of format 1. */
#pragma once

#include "model/ft-model.h"

/* Returns a copy of @model with the genes, gene rules and cell types of @donor, for the parts that have the same ids.
 * NULL if @model has genes or cell types already, or would gain no rule. */
FtModel *ft_model_graft_genes (const FtModel *model, const FtModel *donor);
