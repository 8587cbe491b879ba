/* ft-cell-annotations.h: what a table says of each cell, such as its type and sample. */
#pragma once

#include "model/ft-cells.h"

/* Returns a copy of @self with the columns of the table at @path among its annotations. Rows are matched to cells by
 * name, never by position. The types come from the column @types_column or, if that is NULL, from the one whose heading
 * says so or the only one there is; the samples likewise from a column such as "sample". Cells that the table leaves
 * out keep what they had. @warnings may be NULL. Errors name the file. */
FtCells *ft_cells_annotate (const FtCells *self, const char *path, const char *types_column, GPtrArray *warnings,
                            GError **error);

/* The column @name of the table "annotations" as labels, for ft_cells_set_types() or ft_cells_set_samples(). With a
 * @fallback, every cell is labelled. Fails with a list of the columns that there are. */
FtLabels *ft_cells_dup_annotation (const FtCells *self, const char *name, const char *fallback, GError **error);

/* For cells that are not shared yet: takes types and samples from annotations whose headings say that they are. */
void ft_cells_adopt_annotations (FtCells *self);

/* Whether a column that only looks as if it held samples may replace the @present ones. It may not if it would pool
 * them, as when every file says “SeuratProject” or numbers its own batches. */
gboolean ft_samples_may_give_way (const FtLabels *present, const FtLabels *offered, const char *heading);

/* Each returns which of the NULL-terminated @headings it is, or FT_NONE. Letter case and punctuation are ignored. */
size_t ft_headings_find_types (const char *const *headings);
size_t ft_headings_find_samples (const char *const *headings);
size_t ft_headings_find (const char *const *headings, const char *name, GError **error);
