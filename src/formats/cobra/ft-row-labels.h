/* ft-row-labels.h: the names down a column of a table of levels, and how those of two columns relate. */
#pragma once

#include "formats/cobra/ft-levels-sheet.h"
#include "model/ft-labels.h"

/* A label for each of the sheet's rows. With @folds_case, a name keeps the letter case that it first had. */
FtLabels *ft_row_labels_new (const FtLevelsSheet *sheet, size_t column, gboolean folds_case);

/* Carries each name down over the blanks below it, if the column looks like merged cells: a third or more is blank,
 * and no name is written twice running. Returns whether it did. */
gboolean ft_row_labels_unmerge (FtLabels *self);

/* Each row's two names with @separator between; a blank counts as a name. */
FtLabels *ft_row_labels_join (const FtLabels *first, const FtLabels *second, const char *separator);

typedef struct
{
  size_t n_rows;   /* That differ from the first row of their group. */
  size_t n_owners; /* That have such a row. */
} FtRowSpread;

/* How @labels vary within the @groups, counted by rows and by the names of @owners. Unlabelled owners are left out. */
FtRowSpread ft_row_labels_spread (const FtLabels *labels, const FtLabels *groups, const FtLabels *owners);

/* The rows of the most frequent name. */
size_t ft_row_labels_count_commonest (const FtLabels *self);
