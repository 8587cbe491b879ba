/* ft-cells-store.h: single cells as sets of tables, for a project file. The matrix is cut into blocks of cells, so that
 * none of it is ever in memory twice. Restoring fails with FT_ERROR_INVALID_DATA. */
#pragma once

#include "model/ft-cells.h"

/* The cell after the last of the block that starts at @first. */
size_t ft_block_find_end (const FtSparse *matrix, size_t first);
FtTableSet *ft_block_store (const FtSparse *matrix, size_t first);

/* @blocks has the member of each in turn. */
FtTableSet *ft_expression_store (const FtExpression *expression, const GPtrArray *blocks);

/* Returns a new reference to the tables in @member. */
typedef FtTableSet *(*FtBlockFunc) (gconstpointer source, const char *member, GError **error);
FtExpression *ft_expression_restore (const FtTableSet *set, FtBlockFunc dup_block, gconstpointer source,
                                     GError **error);

/* The table that names the members of the cells' other parts. */
#define FT_CELLS_PARTS "parts", "expression extras", "scale"

FtTableSet *ft_cells_store (const FtCells *cells, const char *expression_member, const char *extras_member);
FtCells *ft_cells_restore (const FtTableSet *set, FtExpression *expression, FtTableSet *extras, GError **error);
