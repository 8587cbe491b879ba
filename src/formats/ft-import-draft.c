#include "formats/ft-import-draft.h"

#include "base/ft-english.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-grid-file.h"

#include <stdlib.h>

#define MAX_FILES_IN_FOLDER 10000
#define MAX_FOLDER_DEPTH 2
#define ORIGIN_DIGITS 16
#define TABLE_FILES "\\.(xlsx|xlsm|xls|ods|csv|tsv|tab|txt|dat)(\\.gz)?$"
#define COMPANION_FILES "^(metabolites\\.dat|derivatives\\.dat|moleculefile[^/]*\\.(csv|xlsx?))$"

FtImportDraft *
ft_import_draft_new (void)
{
  FtImportDraft *self = g_atomic_rc_box_new0 (FtImportDraft);

  self->sample_sheet = FT_NONE;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

FtImportDraft *
ft_import_draft_ref (FtImportDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_draft (FtImportDraft *self)
{
  for (size_t i = 0; i < self->n_files; i++)
    g_ptr_array_unref (self->files[i].grids);
  g_free (self->files);
  g_ptr_array_unref (self->warnings);
}

void
ft_import_draft_unref (FtImportDraft *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_draft);
}

static const char *
intern_digest (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[ORIGIN_DIGITS] = '\0';
  return g_intern_string (digest);
}

static FtDraftFile
describe (const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *full = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (full);
  g_autofree char *folder = g_filename_display_basename (parent);
  g_autofree char *name = g_filename_display_basename (path);

  return (FtDraftFile){ .path = g_intern_string (path),
                        .name = g_intern_string (name),
                        .folder = g_intern_string (folder),
                        .origin = intern_digest (real != NULL ? real : full) };
}

static size_t
find_file (const FtImportDraft *self, const char *origin)
{
  for (size_t i = 0; i < self->n_files; i++)
    if (self->files[i].origin == origin)
      return i;
  return FT_NONE;
}

/* Returns its index, or FT_NONE. */
static size_t
add_file (FtImportDraft *self, const char *path, gboolean is_optional, GError **error)
{
  FtDraftFile file = describe (path);
  const size_t known = find_file (self, file.origin);

  if (known != FT_NONE)
    {
      self->files[known].is_optional &= is_optional;
      return known;
    }
  file.is_optional = is_optional;
  file.grids = ft_grids_load_with_hidden (path, error);
  if (file.grids == NULL)
    return FT_NONE;
  FT_APPEND (self->files, self->n_files, file);
  return self->n_files - 1;
}

static gboolean
is_named_like (const char *name, const char *pattern)
{
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
}

/* What Excel, LibreOffice and macOS leave beside a document. */
static gboolean
is_litter (const char *name)
{
  return g_str_has_prefix (name, "~$") || g_str_has_prefix (name, ".~lock.") || g_str_has_prefix (name, "._");
}

static GPtrArray *
list_folder (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);

  if (folder == NULL)
    return NULL;

  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    if (*name != '.' && !is_litter (name))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, ft_compare_strings);
  return names;
}

/* Breadth first, so that a folder's own files come before those of its folders. */
static gboolean
list_tables (const char *path, GPtrArray *tables, GError **error)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  guint depth = 0;

  g_ptr_array_add (folders, g_strdup (path));
  for (guint i = 0, level_end = 0; i < folders->len; i++)
    {
      g_autoptr (GPtrArray) names = list_folder (folders->pdata[i], error);

      if (names == NULL)
        return FALSE;
      if (i == level_end)
        {
          level_end = folders->len;
          depth++;
        }
      for (guint j = 0; j < names->len; j++)
        {
          g_autofree char *entry = g_build_filename (folders->pdata[i], names->pdata[j], NULL);

          if (depth < MAX_FOLDER_DEPTH && g_file_test (entry, G_FILE_TEST_IS_DIR))
            g_ptr_array_add (folders, g_steal_pointer (&entry));
          else if (g_file_test (entry, G_FILE_TEST_IS_REGULAR) && is_named_like (names->pdata[j], TABLE_FILES))
            g_ptr_array_add (tables, g_steal_pointer (&entry));
        }
      if (tables->len > MAX_FILES_IN_FOLDER)
        return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("%s: The folder holds more than %d tables."), path,
                        MAX_FILES_IN_FOLDER);
    }
  return tables->len > 0 ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s: The folder holds no workbooks or text tables."), path);
}

static gboolean
add_folder (FtImportDraft *self, const char *path, GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (g_free);

  if (!list_tables (path, tables, error))
    return FALSE;
  for (guint i = 0; i < tables->len; i++)
    if (add_file (self, tables->pdata[i], TRUE, error) == FT_NONE)
      return FALSE;
  return TRUE;
}

static void
add_companions (FtImportDraft *self, const char *folder)
{
  FT_KEEP_ENGLISH;
  g_autoptr (GPtrArray) names = list_folder (folder, NULL);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autoptr (GError) error = NULL;

      /* The folder may be a large one, such as Downloads. */
      if (strchr ("mMdD", *name) == NULL || !is_named_like (name, COMPANION_FILES))
        continue;

      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (add_file (self, path, TRUE, &error) == FT_NONE)
        g_ptr_array_add (self->warnings, g_strdup (error->message));
    }
}

static void
tell_namesakes_apart (FtImportDraft *self)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_str_hash, g_str_equal);

  for (FtDraftFile *file = self->files; file < self->files + self->n_files; file++)
    {
      const char *slash = strrchr (file->name, '/');
      const char *base = slash != NULL ? slash + 1 : file->name;
      FtDraftFile *pair[] = { g_hash_table_lookup (firsts, base), file };

      if (pair[0] == NULL)
        g_hash_table_insert (firsts, (gpointer) base, file);
      for (size_t i = 0; pair[0] != NULL && i < G_N_ELEMENTS (pair); i++)
        {
          g_autofree char *name = g_strconcat (pair[i]->folder, "/", base, NULL);

          pair[i]->name = g_intern_string (name);
        }
    }
}

gboolean
ft_import_draft_add_paths (FtImportDraft *self, const char *const *paths, GError **error)
{
  g_autoptr (GHashTable) searched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *const *path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_path_get_basename (*path);
      g_autofree char *folder = g_path_get_dirname (*path);
      const gboolean is_folder = g_file_test (*path, G_FILE_TEST_IS_DIR);

      if (is_litter (name))
        continue;
      if (is_folder ? !add_folder (self, *path, error) : add_file (self, *path, FALSE, error) == FT_NONE)
        return FALSE;
      if (!is_folder && g_hash_table_add (searched, g_strdup (folder)))
        add_companions (self, folder);
    }
  tell_namesakes_apart (self);
  return TRUE;
}

gboolean
ft_import_draft_add_sample_sheet (FtImportDraft *self, const char *path, GError **error)
{
  self->sample_sheet = add_file (self, path, FALSE, error);
  return self->sample_sheet != FT_NONE;
}

gboolean
ft_import_draft_add_text (FtImportDraft *self, const char *name, const char *text, GError **error)
{
  FtGrid *grid = ft_csv_parse (text, error);
  const char *unknown = g_intern_static_string ("");

  if (grid == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }

  const FtDraftFile file = { .path = unknown,
                             .name = g_intern_string (name),
                             .folder = unknown,
                             .origin = intern_digest (text),
                             .grids = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free) };

  g_ptr_array_add (file.grids, grid);
  FT_APPEND (self->files, self->n_files, file);
  return TRUE;
}
