/* ft-cells-example.h: simulated brain tumour cells from the patients of the serine example. */
#pragma once

#include "model/ft-cells.h"

/* Always the same: 3,600 cells of the samples Sim01 to Sim12, as counts, with their true types (Neoplastic, Astrocyte,
 * Neuron, Myeloid, Oligodendrocyte, OPC and Vascular). Takes a fraction of a second. */
FtCells *ft_cells_new_example (void);

/* Whether these are the example's cells, which a page should call simulated and which real ones may replace. */
gboolean ft_cells_are_example (const FtCells *self);
