#include "formats/sampling/ft-groups-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"

/* “Tumour” and “tumour” are one group. */
static const char *
get_first_spelling (GHashTable *spellings, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name, -1);
  const char *first = g_hash_table_lookup (spellings, key);

  if (first != NULL)
    return first;
  g_hash_table_insert (spellings, g_steal_pointer (&key), (char *) name);
  return name;
}

static gboolean
read_rows (const FtGrid *grid, size_t header, size_t models, size_t groups, FtTable *table, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t row = header + 1; row < ft_grid_get_n_rows (grid); row++)
    {
      const char *model = ft_grid_get_cell (grid, row, models)->text;
      const char *group = get_first_spelling (spellings, ft_grid_get_cell (grid, row, groups)->text);
      const char *earlier = g_hash_table_lookup (seen, model);

      if (earlier != NULL && !g_str_equal (earlier, group))
        return ft_grid_fail (grid, row, groups, error, _ ("“%s” is already in the group “%s”."), model, earlier);
      if (earlier != NULL || *model == '\0' || ft_header_is_repeated (grid, header, row))
        continue;
      g_hash_table_insert (seen, (char *) model, (char *) group);
      ft_table_append_text (table, model);
      ft_table_append_text (table, group);
    }
  return TRUE;
}

static gboolean
read_groups (const FtGrid *grid, FtTable *table, GError **error)
{
  for (size_t header = 0; header < MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS); header++)
    {
      const size_t models = ft_header_find_column (grid, header, " model sample cellline ");
      const size_t groups = ft_header_find_column (grid, header, " group ");

      if (models != FT_NONE && groups != FT_NONE)
        return read_rows (grid, header, models, groups, table, error);
    }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It needs the columns “sample” and “group”."));
}

FtTableSet *
ft_groups_file_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);
  g_autoptr (FtTableSet) set = ft_table_set_new ();
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "model", "group", NULL);
  ft_table_set_take_table (set, "groups", table);
  if (grids == NULL)
    return NULL;
  if (read_groups (grids->pdata[0], table, error))
    return g_steal_pointer (&set);

  g_autofree char *place = ft_grids_dup_place (grids, 0, path);

  g_prefix_error (error, "%s: ", place);
  return NULL;
}
