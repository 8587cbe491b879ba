/* ft-cell-records.h: what the analyses of ft-cell-analyses.h share. */
#pragma once

#include "project/ft-analysis.h"
#include "project/ft-records.h"

static inline gboolean
ft_records_has_array (const FtTableSet *tables, const char *name, size_t n_values)
{
  const FtNamedArray *array = ft_table_set_get_array (tables, name);

  return array != NULL && array->n_values == n_values;
}

/* Whether the texts of @column are distinct, and none is empty. */
static inline gboolean
ft_records_are_names (const FtTable *table, const char *column)
{
  g_autoptr (FtLabels) names = ft_labels_new (0);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_labels_add (names, ft_table_read_text (table, row, column)) != row)
      return FALSE;
  return TRUE;
}
