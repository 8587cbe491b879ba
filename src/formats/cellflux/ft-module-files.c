/* Finding scFEA's tables, whose names may go on, as in module_gene_m168.csv and cmMat_c70_m168.csv. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cellflux/ft-module-tables.h"
#include "formats/ft-grid-file.h"

static const char *const stems[FT_N_MODULE_TABLES] = { "module_gene", "cmMat", "cName", "mmMat", "mName" };

static gboolean
is_table (const char *name, FtModuleTable table)
{
  return g_ascii_strncasecmp (name, stems[table], strlen (stems[table])) == 0;
}

gboolean
ft_module_tables_match (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_file_test (path, G_FILE_TEST_IS_DIR) ||
         (is_table (name, FT_MODULE_GENES) && g_file_test (path, G_FILE_TEST_EXISTS));
}

/* What the names of one map's tables share: all after the stem, but for the count of metabolites and the extension. */
static char *
dup_map_name (const char *name, FtModuleTable table)
{
  g_autoptr (GRegex) rest = g_regex_new ("_c[0-9]+|\\..*", G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);

  return g_regex_replace_literal (rest, name + strlen (stems[table]), -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
}

/* Those of the map called @map, or of any if that is NULL. */
static GPtrArray *
list_tables (GDir *folder, FtModuleTable table, const char *map)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  g_dir_rewind (folder);
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    {
      g_autofree char *own_map = is_table (name, table) ? dup_map_name (name, table) : NULL;

      if (own_map != NULL && (map == NULL || g_ascii_strcasecmp (own_map, map) == 0))
        g_ptr_array_add (names, g_strdup (name));
    }
  return names;
}

static gboolean
load_table (FtModuleTables *self, FtModuleTable table, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return FALSE;
  self->grids[table] = g_ptr_array_steal_index (grids, 0);
  self->names[table] = g_filename_display_name (name);
  return TRUE;
}

gboolean
ft_module_tables_load (FtModuleTables *self, const char *path, GError **error)
{
  const gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autofree char *where = is_folder ? g_strdup (path) : g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (where, 0, error);

  if (folder == NULL)
    return FALSE;

  g_autoptr (GPtrArray) maps = list_tables (folder, FT_MODULE_GENES, NULL);

  if (maps->len == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("This is a folder, and has none of scFEA’s tables, such as module_gene.csv."));
  if (maps->len > 1 && is_folder)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("This folder holds %u maps of modules. Open the module_gene file of the one you want."),
                    maps->len);

  g_autofree char *first = is_folder ? g_strdup (maps->pdata[0]) : g_path_get_basename (path);
  g_autofree char *map = dup_map_name (first, FT_MODULE_GENES);

  if (!load_table (self, FT_MODULE_GENES, where, first, error))
    return FALSE;
  for (FtModuleTable table = FT_MODULE_AMOUNTS; table < FT_N_MODULE_TABLES; table++)
    {
      g_autoptr (GPtrArray) own = list_tables (folder, table, map);
      g_autoptr (GPtrArray) any = list_tables (folder, table, NULL);
      const GPtrArray *names = own->len > 0 || maps->len > 1 ? own : any;

      if (names->len == 0 && table == FT_MODULE_LABELS)
        return TRUE;
      if (names->len != 1)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s needs one %s table beside it, but there are %u."),
                        self->names[FT_MODULE_GENES], stems[table], names->len);
      if (!load_table (self, table, where, names->pdata[0], error))
        return FALSE;
    }
  return TRUE;
}

void
ft_module_tables_clear (FtModuleTables *self)
{
  for (FtModuleTable table = 0; table < FT_N_MODULE_TABLES; table++)
    {
      g_clear_pointer (&self->grids[table], ft_grid_free);
      g_clear_pointer (&self->names[table], g_free);
    }
}
