/* ft-sbml-cells.h: a model's cell types, steps and balances, which are children of our study annotation. */
#pragma once

#include "formats/ft-sbml-document.h"
#include "model/ft-model.h"

void ft_sbml_read_cells (FtSbmlDocument *document, const xmlNode *study, FtModel *model);
void ft_sbml_write_cells (xmlNode *study, const FtModel *model);
