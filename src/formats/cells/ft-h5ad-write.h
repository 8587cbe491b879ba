/* ft-h5ad-write.h: cells as an AnnData file. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-cells.h"

/* What an analysis adds. All zero writes every cell with nothing added. */
typedef struct
{
  const size_t *cells; /* Which cells to write, in this order; NULL for all. */
  size_t n_cells;

  /* With a row for each cell that is written. Text becomes categories. A column "cell" is left out, and any other takes
   * the name from an annotation. May be NULL. */
  const FtTable *columns;

  /* Each has equally many values for each cell that is written, and is stored as obsm["X_" + name]. */
  const FtNamedArray *maps;
  size_t n_maps;
} FtH5adExtras;

/* X holds the values as they were read. obs has sample, cell_type and the annotations; obsm the cells' own maps. The
 * file is replaced in one step. @extras may be NULL. Errors name the file. */
gboolean ft_cells_save_h5ad (const FtCells *cells, const FtH5adExtras *extras, const char *path, const FtRun *run,
                             GError **error);
