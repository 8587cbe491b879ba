/* ft-levels-long.h: telling whether a table has a row for each gene and sample, and which sample each row is of. */
#pragma once

#include "formats/cobra/ft-levels-sheet.h"
#include "model/ft-labels.h"

/* The labels have an item for each of the sheet's rows. Names that differ only in letter case are one. */
typedef struct
{
  FtLabels *items;   /* The genes or reactions; unlabelled where a row has none. */
  FtLabels *samples; /* NULL in a table with a column for each sample. */
  size_t value_column;
} FtLevelRows;

/* @self starts zeroed, and is to be cleared even after a failure. */
gboolean ft_level_rows_init (FtLevelRows *self, const FtLevelsSheet *sheet, GError **error);
void ft_level_rows_clear (FtLevelRows *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtLevelRows, ft_level_rows_clear)
