#include "app/session/ft-cell-jobs.h"

#include "app/export/ft-export-job.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cell-paths.h"
#include "formats/cells/ft-cell-search.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-cells-join.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "model/ft-cells-edit.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/cells/ft-cell-export.h"

#define TYPES_NAME "^cell[-_ ]?types?\\."
#define TABLE_SUFFIX "\\.(csv|tsv|txt)(\\.gz)?$"

/* As the load has left them so far. */
static FtCells *
get_cells (const FtLoad *load)
{
  return load->loaded->cells != NULL ? load->loaded->cells : ft_assets_get_cells (load->inputs->assets);
}

static gboolean
add_matrices (const FtLoad *load, const char *const *paths, FtCellsIn cells_in, GError **error)
{
  const FtCells *earlier = get_cells (load);
  g_autoptr (FtCells) added =
      ft_cells_load (paths, &(FtCellsReading){ .cells_in = cells_in }, load->warnings, load->run, error);

  if (added == NULL)
    return FALSE;

  g_autoptr (FtCells) cells = earlier == NULL || ft_cells_are_example (earlier)
                                  ? ft_cells_ref (added)
                                  : ft_cells_join (earlier, added, load->warnings, load->run, error);

  ft_assets_set_cells (load->loaded, cells);
  return cells != NULL;
}

static gboolean
annotate (const FtLoad *load, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (get_cells (load) == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("%s: There are no cells to annotate yet."), name);

  g_autoptr (FtCells) cells = ft_cells_annotate (get_cells (load), path, NULL, load->warnings, error);

  if (cells != NULL)
    ft_assets_set_cells (load->loaded, cells);
  return cells != NULL;
}

static gboolean
is_named_for_types (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_regex_match_simple (TYPES_NAME, name, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

/* The first file in @folder whose name matches @pattern in any letter case, or NULL. */
static char *
find_named (const char *folder, const char *pattern)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *first = NULL;

  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_utf8_validate (name, -1, NULL) &&
        g_regex_match_simple (pattern, name, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT) &&
        (first == NULL || strcmp (name, first) < 0))
      {
        g_free (first);
        first = g_strdup (name);
      }
  return first != NULL ? g_build_filename (folder, first, NULL) : NULL;
}

/* The text matrix of a sample's @folder, or NULL. */
static char *
find_table (const char *folder)
{
  g_autofree char *table = find_named (folder, "^expression" TABLE_SUFFIX);

  if (table == NULL)
    table = find_named (folder, "^counts" TABLE_SUFFIX);
  return table != NULL && ft_path_holds_cells (table) ? g_steal_pointer (&table) : NULL;
}

/* Adds the text matrix of @folder or else those of the samples' folders in it. Returns whether there was any. */
static gboolean
find_tables (const char *folder, GPtrArray *tables, GPtrArray *warnings)
{
  char *own = find_table (folder);
  g_autoptr (GPtrArray) folders = ft_cell_folder_list (folder, G_FILE_TEST_IS_DIR);

  if (own != NULL)
    g_ptr_array_add (tables, own);
  for (guint i = 0; own == NULL && i < folders->len; i++)
    {
      char *table = find_table (folders->pdata[i]);

      if (table != NULL)
        g_ptr_array_add (tables, table);
      else
        ft_cell_path_warn_of_no_cells (folders->pdata[i], warnings);
    }
  return tables->len > 0;
}

/* Adds to @sources what to read for @folder, and to @types the tables of them that lie beside its matrices. */
static void
open_folder (const char *folder, GPtrArray *sources, GPtrArray *types, GPtrArray *warnings)
{
  g_autoptr (GPtrArray) matrices = g_ptr_array_new_with_free_func (g_free);
  const gboolean has_tables = !ft_cell_path_expand (folder, matrices, NULL, NULL) && matrices->len == 0 &&
                              find_tables (folder, matrices, warnings);

  if (!has_tables)
    g_ptr_array_add (sources, g_strdup (folder));
  for (guint i = 0; i < matrices->len; i++)
    {
      g_autofree char *parent = g_path_get_dirname (matrices->pdata[i]);
      g_autofree char *path = find_named (parent, TYPES_NAME);

      if (has_tables)
        g_ptr_array_add (sources, g_strdup (matrices->pdata[i]));
      if (path != NULL && !g_ptr_array_find_with_equal_func (types, path, g_str_equal, NULL))
        g_ptr_array_add (types, g_steal_pointer (&path));
    }
}

/* Tables of types may be among @paths, and must then be read. One that merely lies in a folder may fail to. */
static gboolean
add_cells (const FtLoad *load, const char *const *paths, FtCellsIn cells_in, GError **error)
{
  g_autoptr (GPtrArray) matrices = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  for (const char *const *path = paths; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_DIR))
      open_folder (*path, matrices, found, load->warnings);
    else if (!is_named_for_types (*path))
      g_ptr_array_add (matrices, g_strdup (*path));
  if (matrices->len > 0 && !add_matrices (load, (const char *const *) matrices->pdata, cells_in, error))
    return FALSE;
  for (guint i = 0; i < found->len; i++)
    {
      g_autoptr (GError) refusal = NULL;

      if (!annotate (load, found->pdata[i], &refusal))
        g_ptr_array_add (load->warnings, g_strdup (refusal->message));
    }
  for (const char *const *path = paths; *path != NULL; path++)
    if (is_named_for_types (*path) && !g_file_test (*path, G_FILE_TEST_IS_DIR) && !annotate (load, *path, error))
      return FALSE;
  return TRUE;
}

/* Appends the rows of @sets, but for those of the sets in @skipped, and notes the names of the others in @seen. */
static void
append_sets (FtTable *merged, const FtTableSet *attachment, GHashTable *skipped, GHashTable *seen)
{
  const FtTable *sets = attachment != NULL ? ft_table_set_get_table (attachment, "sets") : NULL;
  const size_t columns[] = { sets != NULL ? ft_table_find_column (sets, "set") : FT_NONE,
                             sets != NULL ? ft_table_find_column (sets, "gene") : FT_NONE };

  for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
    if (columns[i] == FT_NONE || ft_table_get_column_type (sets, columns[i]) != FT_COLUMN_TEXT)
      return;
  for (size_t row = 0; row < ft_table_get_n_rows (sets); row++)
    {
      const char *set = ft_table_get_text (sets, row, columns[0]);

      if (skipped != NULL && g_hash_table_contains (skipped, set))
        continue;
      if (seen != NULL)
        g_hash_table_add (seen, (char *) set);
      ft_table_append_text (merged, set);
      ft_table_append_text (merged, ft_table_get_text (sets, row, columns[1]));
    }
}

/* The newest come first. */
static gboolean
add_sets (const FtLoad *load, const char *path, GError **error)
{
  g_autoptr (FtTableSet) added = ft_gene_sets_load (path, error);

  if (added == NULL)
    return FALSE;

  const FtTableSet *so_far = ft_assets_get_attachment (load->loaded, FT_GENE_SETS_ATTACHMENT);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (FtTableSet) attachment = ft_table_set_new ();
  FtTable *merged = ft_table_new ();

  ft_table_add_columns (merged, FT_COLUMN_TEXT, "set", "gene", NULL);
  append_sets (merged, added, NULL, names);
  append_sets (merged,
               so_far != NULL ? so_far : ft_assets_get_attachment (load->inputs->assets, FT_GENE_SETS_ATTACHMENT),
               names, NULL);
  ft_table_set_take_table (attachment, "sets", merged);
  ft_assets_set_attachment (load->loaded, FT_GENE_SETS_ATTACHMENT, attachment);
  return TRUE;
}

static gboolean
holds_sets (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, ".gmt") || g_str_has_suffix (lower, ".gmt.gz") ||
         g_str_has_suffix (lower, ".gmt.txt");
}

gboolean
ft_path_is_for_cells (const char *path)
{
  g_autofree char *table = find_table (path);

  return table != NULL || holds_sets (path) || is_named_for_types (path) || ft_path_holds_cells (path);
}

static gboolean
read_cells (const FtLoad *load, GError **error)
{
  return add_cells (load, load->paths, FT_CELLS_IN_EITHER, error);
}

static gboolean
read_cells_in_rows (const FtLoad *load, GError **error)
{
  return add_cells (load, load->paths, FT_CELLS_IN_ROWS, error);
}

static gboolean
read_cells_in_columns (const FtLoad *load, GError **error)
{
  return add_cells (load, load->paths, FT_CELLS_IN_COLUMNS, error);
}

static gboolean
read_annotations (const FtLoad *load, GError **error)
{
  for (const char *const *path = load->paths; *path != NULL; path++)
    if (!annotate (load, *path, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_sets (const FtLoad *load, GError **error)
{
  for (const char *const *path = load->paths; *path != NULL; path++)
    if (!add_sets (load, *path, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_anything (const FtLoad *load, GError **error)
{
  g_autoptr (GPtrArray) matrices = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (const char *const *path = load->paths; *path != NULL; path++)
    if (!holds_sets (*path))
      g_ptr_array_add (ft_path_holds_cells (*path) || g_file_test (*path, G_FILE_TEST_IS_DIR) ? matrices : others,
                       (char *) *path);
    else if (!add_sets (load, *path, error))
      return FALSE;

  /* With no cells to annotate, the reader of matrices is the one to say what is wrong. */
  if (matrices->len == 0 && others->len > 0 && get_cells (load) == NULL)
    g_ptr_array_add (matrices, g_ptr_array_remove_index (others, 0));
  if (matrices->len > 0 && !add_cells (load, (const char *const *) matrices->pdata, FT_CELLS_IN_EITHER, error))
    return FALSE;
  for (guint i = 0; i < others->len; i++)
    if (!annotate (load, others->pdata[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
remove_samples (const FtLoad *load, GError **error)
{
  for (const char *const *name = load->paths; *name != NULL; name++)
    {
      const FtCells *cells = get_cells (load);
      const guint32 sample = cells != NULL ? ft_labels_find (cells->samples, *name) : FT_UNLABELLED;

      if (sample == FT_UNLABELLED || cells->samples->names->len == 1)
        return ft_fail (error, FT_ERROR_USAGE, _ ("The cells changed meanwhile, so “%s” was not removed."), *name);

      g_autoptr (FtCells) rest = ft_cells_remove_sample (cells, sample);

      ft_assets_set_cells (load->loaded, rest);
    }
  return TRUE;
}

static void
announce_cells (FtSession *session)
{
  const FtCells *cells = ft_assets_get_cells (ft_session_get_state (session)->inputs.assets);
  g_autofree char *summary = cells != NULL ? ft_cells_dup_summary (cells) : NULL;

  if (summary != NULL)
    ft_session_announce (session, summary);
}

const FtLoader ft_loader_cells = { "Add cells", read_cells, announce_cells };
const FtLoader ft_loader_cells_in_rows = { "Add cells", read_cells_in_rows, announce_cells };
const FtLoader ft_loader_cells_in_columns = { "Add cells", read_cells_in_columns, announce_cells };
const FtLoader ft_loader_cell_annotations = { "Annotate the cells", read_annotations, NULL };
const FtLoader ft_loader_gene_sets = { "Add gene sets", read_sets, NULL };
const FtLoader ft_loader_cell_files = { "Add single-cell files", read_anything, announce_cells };
const FtLoader ft_loader_fewer_cells = { "Remove a sample’s cells", remove_samples, NULL };

void
ft_session_export_cells (FtSession *session, const char *path)
{
  ft_session_export_with (session, ft_project_save_h5ad, path);
}
