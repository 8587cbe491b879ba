/* ft-table-write.h: tables as files for a spreadsheet. Each file is replaced whole or not at all, and errors name it.
 */
#pragma once

#include "formats/ft-xlsx-write.h"

/* A workbook if @path ends in .xlsx, in any letter case, and otherwise CSV. */
gboolean ft_table_save (const FtTable *table, const char *path, GError **error);

/* What ft_table_save() would write. */
GBytes *ft_table_write_for_path (const FtTable *table, const char *path, GError **error);
