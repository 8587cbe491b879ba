/* ft-records.h: checking tables that came from a file, before they are read. */
#pragma once

#include "base/ft-table-set.h"

/* Returns the table called @name if it has all these columns, whose names are separated by spaces, and all its text is
 * UTF-8. Otherwise fails with FT_ERROR_INVALID_DATA. */
const FtTable *ft_records_require (const FtTableSet *set, const char *name, const char *texts, const char *numbers,
                                   GError **error);

/* Returns FT_NONE unless the cell is a whole number from 0 to below @limit. */
size_t ft_records_get_index (const FtTable *table, size_t row, const char *column, size_t limit);

gboolean ft_records_has_array (const FtTableSet *set, const char *name, size_t n_values);

/* Whether the texts of @column are distinct, and none is empty. */
gboolean ft_records_are_names (const FtTable *table, const char *column);

/* Says that the table called @name makes no sense, and returns FALSE. */
gboolean ft_records_refuse (const char *name, GError **error);
