#include "project/ft-records.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-labels.h"

#include <math.h>

static gboolean
has_columns (const FtTable *table, const char *names, FtColumnType type)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const size_t column = ft_table_find_column (table, *word);

      if (!ft_table_has_column (table, column, type))
        return FALSE;
      for (size_t row = 0; type == FT_COLUMN_TEXT && row < ft_table_get_n_rows (table); row++)
        if (!g_utf8_validate (ft_table_get_text (table, row, column), -1, NULL))
          return FALSE;
    }
  return TRUE;
}

const FtTable *
ft_records_require (const FtTableSet *set, const char *name, const char *texts, const char *numbers, GError **error)
{
  const FtTable *table = ft_table_set_get_table (set, name);

  if (table != NULL && has_columns (table, texts, FT_COLUMN_TEXT) && has_columns (table, numbers, FT_COLUMN_NUMBER))
    return table;
  ft_records_refuse (name, error);
  return NULL;
}

size_t
ft_records_get_index (const FtTable *table, size_t row, const char *column, size_t limit)
{
  const double number = ft_table_read_number (table, row, column);

  return number >= 0 && number < (double) limit && number == floor (number) ? (size_t) number : FT_NONE;
}

gboolean
ft_records_has_array (const FtTableSet *set, const char *name, size_t n_values)
{
  const FtNamedArray *array = ft_table_set_get_array (set, name);

  return array != NULL && array->n_values == n_values;
}

gboolean
ft_records_are_names (const FtTable *table, const char *column)
{
  g_autoptr (FtLabels) names = ft_labels_new (0);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_labels_add (names, ft_table_read_text (table, row, column)) != row)
      return FALSE;
  return TRUE;
}

gboolean
ft_records_refuse (const char *name, GError **error)
{
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its table “%s” is missing or damaged."), name);
}
