#include "formats/ft-table-write.h"

#include "formats/ft-csv-write.h"
#include "formats/ft-file.h"

GBytes *
ft_table_write_for_path (const FtTable *table, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot == NULL || g_ascii_strcasecmp (dot, ".xlsx") != 0)
    return ft_csv_write (table);
  *dot = '\0';

  GBytes *contents = ft_xlsx_write (&(FtNamedTable){ name, (FtTable *) table }, 1, error);

  if (contents == NULL)
    ft_file_prefix_error (error, path);
  return contents;
}

gboolean
ft_table_save (const FtTable *table, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = ft_table_write_for_path (table, path, error);

  return contents != NULL && ft_file_save (path, contents, error);
}
