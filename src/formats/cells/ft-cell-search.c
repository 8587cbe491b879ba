#include "formats/cells/ft-cell-search.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-cell-paths.h"
#include "formats/cells/ft-h5-trial.h"
#include "formats/cells/ft-h5.h"

#define MAX_FOLDERS 2000

/* Cell Ranger writes every droplet beside the cells that it called. */
static gboolean
has_filtered_twin (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autoptr (GString) name = g_string_new (base);

  if (g_string_replace (name, "raw", "filtered", 1) == 0)
    return FALSE;

  g_autofree char *twin = g_build_filename (folder, name->str, NULL);

  return g_file_test (twin, G_FILE_TEST_EXISTS);
}

/* Whether one of the @matrices is named after the same sample. */
static gboolean
is_found (const char *path, const GPtrArray *matrices)
{
  g_autofree char *sample = ft_cell_path_dup_sample (path);

  for (guint i = 0; i < matrices->len; i++)
    {
      g_autofree char *other = ft_cell_path_dup_sample (matrices->pdata[i]);

      if (g_str_equal (sample, other))
        return TRUE;
    }
  return FALSE;
}

/* Beside Matrix Market files, HDF5 holds the same cells again: surely if it is named after their sample. */
static void
pass_over (const char *path, const GPtrArray *matrices, GPtrArray *warnings)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!is_found (path, matrices))
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("%s: It was left out, as it may repeat the matrices beside or below "
                                         "it. If it holds other cells, name it and their folders one by one."),
                                      name));
}

void
ft_cell_path_warn_of_no_cells (const char *path, GPtrArray *warnings)
{
  g_autofree char *name = g_filename_display_name (path);

  g_ptr_array_add (warnings, g_strdup_printf (_ ("%s: No matrix was found in it, so it is not among the samples. If it "
                                                 "is one, unpack it or name its matrix."),
                                              name));
}

typedef struct
{
  GPtrArray *matrices;
  GPtrArray *warnings;
  gboolean opens_hdf5;
  size_t n_visited;
} Search;

/* What one folder has. */
typedef struct
{
  GPtrArray *barren;  /* The entries that might have been samples, but gave none. */
  gboolean has_names; /* Some that gave one have a name of their own, so it is a folder of samples. */
} Harvest;

static void
note (Harvest *harvest, const char *path, gboolean has_cells)
{
  g_autofree char *key = ft_cell_path_dup_key (path);

  harvest->has_names |= has_cells && *key != '\0';
  if (!has_cells && *key != '\0')
    g_ptr_array_add (harvest->barren, (char *) path);
}

static gboolean
has_unpacked_twin (const char *path)
{
  g_autofree char *unpacked = g_str_has_suffix (path, ".gz") ? g_strndup (path, strlen (path) - strlen (".gz")) : NULL;

  return unpacked != NULL && g_file_test (unpacked, G_FILE_TEST_EXISTS);
}

/* A damaged file counts, so that the user learns what is wrong with it. */
static gboolean
is_hdf5_with_cells (const Search *search, const char *path)
{
  ft_h5_prepare ();
  if (H5Fis_hdf5 (path) <= 0)
    return ft_cell_path_is_named_hdf5 (path);
  return !search->opens_hdf5 || g_str_has_suffix (path, ".h5ad") || !ft_h5_trial_look (path) ||
         ft_hdf5_may_hold_cells (path);
}

static gboolean
might_hold_cells (const char *path)
{
  return ft_cell_path_is_named_hdf5 (path) ||
         g_regex_match_simple ("\\.(tar|tgz|zip|rds|loom)(\\.gz)?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void
search_files (Search *search, const GPtrArray *files, gboolean has_others, Harvest *harvest)
{
  for (guint i = 0; i < files->len && (!has_others || search->warnings != NULL); i++)
    {
      const char *path = files->pdata[i];

      if (has_filtered_twin (path) || has_unpacked_twin (path))
        continue;

      const gboolean has_cells = is_hdf5_with_cells (search, path);

      if (has_cells && has_others)
        pass_over (path, search->matrices, search->warnings);
      else if (has_cells)
        g_ptr_array_add (search->matrices, g_strdup (path));
      if (has_cells || might_hold_cells (path))
        note (harvest, path, has_cells);
    }
}

static void
search_folder (Search *search, const char *folder, size_t depth)
{
  GPtrArray *matrices = search->matrices;
  g_autoptr (GPtrArray) own = ft_cell_folder_find (folder, FT_ROLE_MATRIX);
  g_autoptr (GPtrArray) folders = ft_cell_folder_list (folder, G_FILE_TEST_IS_DIR);
  g_autoptr (GPtrArray) files = ft_cell_folder_list (folder, G_FILE_TEST_IS_REGULAR);
  g_autoptr (GPtrArray) barren = g_ptr_array_new ();
  Harvest harvest = { .barren = barren };
  const guint n_before = matrices->len;
  const gboolean goes_deeper = own->len == 0 && depth < FT_MAX_SAMPLE_DEPTH;

  for (guint i = 0; i < own->len; i++)
    if (!has_filtered_twin (own->pdata[i]))
      g_ptr_array_add (matrices, g_strdup (own->pdata[i]));
  for (guint i = 0; goes_deeper && i < folders->len && ++search->n_visited <= MAX_FOLDERS; i++)
    if (!has_filtered_twin (folders->pdata[i]))
      {
        const guint n_so_far = matrices->len;

        search_folder (search, folders->pdata[i], depth + 1);
        note (&harvest, folders->pdata[i], matrices->len > n_so_far);
      }
  search_files (search, files, matrices->len > n_before, &harvest);
  for (guint i = 0; harvest.has_names && search->warnings != NULL && i < barren->len; i++)
    if (!is_found (barren->pdata[i], matrices))
      ft_cell_path_warn_of_no_cells (barren->pdata[i], search->warnings);
}

static gboolean
expand_folder (Search *search, const char *path, GError **error)
{
  const guint n_before = search->matrices->len;

  search_folder (search, path, 0);
  if (search->n_visited > MAX_FOLDERS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("It holds more than %d folders. Name those with the cells."),
                    MAX_FOLDERS);
  return search->matrices->len > n_before ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("The folder has no 10x matrix or h5ad file. To read a CSV or TSV file, name the file itself."));
}

static gboolean
expand (Search *search, const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return expand_folder (search, path, error);

  GPtrArray *matrices = search->matrices;
  const FtCellRole role = ft_cell_path_find_role (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *listed = g_build_filename (folder, base, NULL);
  g_autoptr (GPtrArray) beside =
      role < FT_ROLE_MATRIX ? ft_cell_folder_find (folder, FT_ROLE_MATRIX) : g_ptr_array_new ();
  const guint n_before = matrices->len;

  for (guint i = 0; i < beside->len; i++)
    {
      g_autoptr (GPtrArray) lists = ft_cell_path_find_lists (beside->pdata[i], role);

      if (g_ptr_array_find_with_equal_func (lists, listed, g_str_equal, NULL))
        g_ptr_array_add (matrices, g_strdup (beside->pdata[i]));
    }
  if (matrices->len == n_before)
    g_ptr_array_add (matrices, g_strdup (path));
  return TRUE;
}

gboolean
ft_cell_path_expand (const char *path, GPtrArray *matrices, GPtrArray *warnings, GError **error)
{
  return expand (&(Search){ .matrices = matrices, .warnings = warnings, .opens_hdf5 = TRUE }, path, error);
}

char *
ft_cell_path_dup_first (const char *path)
{
  g_autoptr (GPtrArray) matrices = g_ptr_array_new_with_free_func (g_free);

  return expand (&(Search){ .matrices = matrices }, path, NULL) ? g_strdup (matrices->pdata[0]) : NULL;
}
