/* ft-cells-edit.h: what a user changes about cells. Each returns an edited copy. */
#pragma once

#include "model/ft-cells.h"

/* Gives the type @name, or none if that is "", to each cell whose byte in @selection is not 0. Types keep their order,
 * and so their colours, but one that no cell has any more is forgotten. */
FtCells *ft_cells_name_selection (const FtCells *self, const guint8 *selection, const char *name);

/* @name is not empty. If another sample has it, the two become one. */
FtCells *ft_cells_rename_sample (const FtCells *self, guint32 sample, const char *name);

/* Only the cells, at least one, whose byte in @kept is not 0. It copies the expression, so it may take a second. */
FtCells *ft_cells_keep (const FtCells *self, const guint8 *kept);

/* The same without the cells of @sample, which is not the only one. */
FtCells *ft_cells_remove_sample (const FtCells *self, guint32 sample);
