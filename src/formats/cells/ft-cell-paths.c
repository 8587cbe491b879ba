#include "formats/cells/ft-cell-paths.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-gene-names.h"
#include "formats/cells/ft-h5-trial.h"
#include "formats/cells/ft-h5.h"
#include "formats/cells/ft-mtx.h"

/* Such as project/sample/outs/filtered_gene_bc_matrices/genome. */
#define MAX_DEPTH 4
#define MAX_FOLDERS 2000
#define MAX_LIST_FIELDS 8
#define PUNCTUATION "._- "

typedef enum
{
  ROLE_CELLS = FT_LIST_OF_CELLS,
  ROLE_GENES = FT_LIST_OF_GENES,
  ROLE_MATRIX,
  ROLE_NONE,
} Role;

static const char *const extensions[] = {
  ".gz", ".mtx", ".tsv", ".csv", ".txt", ".h5ad", ".h5", ".hdf5", ".xlsx", NULL
};
static const char *const common_words[] = { "matrix", "matrices", "barcodes", "barcode", "features",   "feature",
                                            "genes",  "gene",     "filtered", "raw",     "bc",         "counts",
                                            "count",  "outs",     "h5",       "mtx",     "expression", "umi",
                                            "data",   "adata",    NULL };

static gint
compare_paths (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_filename_display_name (*(char *const *) a);
  g_autofree char *second = g_filename_display_name (*(char *const *) b);

  return strverscmp (first, second);
}

static GPtrArray *
list_folder (const char *folder, GFileTest kind)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name != '.' && g_file_test (path, kind))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static gboolean
cut_suffix (char *name, const char *suffix, gboolean is_word)
{
  const size_t length = strlen (name);
  const size_t start = length - MIN (length, strlen (suffix));

  if (g_ascii_strcasecmp (name + start, suffix) != 0 || (is_word && start > 0 && g_ascii_isalpha (name[start - 1])))
    return FALSE;
  name[start] = '\0';
  return TRUE;
}

/* What sets a file apart: GSM1_P1 for GSM1_P1_barcodes.tsv.gz, and P1 for matrix_P1.mtx. */
static char *
dup_key (const char *path)
{
  char *name = g_filename_display_basename (path);

  for (size_t i = 0; extensions[i] != NULL; i++)
    cut_suffix (name, extensions[i], FALSE);
  for (size_t i = 0; common_words[i] != NULL;)
    {
      const size_t length = strlen (common_words[i]);

      while (*name != '\0' && strchr (PUNCTUATION, name[strlen (name) - 1]) != NULL)
        name[strlen (name) - 1] = '\0';
      if (g_ascii_strncasecmp (name, common_words[i], length) == 0 && strspn (name + length, PUNCTUATION) > 0)
        {
          memmove (name, name + length + 1, strlen (name + length));
          i = 0;
        }
      else
        i = cut_suffix (name, common_words[i], TRUE) ? 0 : i + 1;
    }
  return name;
}

char *
ft_cell_path_dup_sample (const char *path)
{
  g_autofree char *current = g_canonicalize_filename (path, NULL);

  for (size_t depth = 0; depth <= MAX_DEPTH; depth++)
    {
      g_autofree char *key = dup_key (current);
      char *parent = g_path_get_dirname (current);

      g_free (current);
      current = parent;
      /* Old versions of Cell Ranger put the files in a folder named after the genome. */
      if (*key != '\0' && *key != G_DIR_SEPARATOR && !(depth == 1 && g_str_has_suffix (parent, "_bc_matrices")))
        return g_steal_pointer (&key);
    }
  return g_strdup ("sample");
}

static Role
judge_list (const char *path, const char *head)
{
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = g_ascii_strdown (base, -1);
  const char *second = strchr (head, '\n');
  const char *line = second != NULL && second[1] != '\0' && strchr (second + 1, '\n') != NULL ? second + 1 : head;

  if (second == NULL)
    return ROLE_NONE;

  g_autoptr (GPtrArray) fields = ft_fields_split (&line, strchr (head, '\t') != NULL ? '\t' : ',', MAX_LIST_FIELDS + 1);
  const char *last = fields->pdata[fields->len - 1];
  double number = 0.0;
  const char *end = ft_field_scan_number (last, &number);
  const gboolean has_values = fields->len > 1 && end != NULL && *end == '\0';
  const char *barcodes = g_strrstr (name, "barcode");
  const char *genes = g_strrstr (name, strstr (name, "features") != NULL ? "features" : "genes");

  if (fields->len > MAX_LIST_FIELDS)
    return ROLE_NONE;
  if (barcodes != NULL || genes != NULL)
    return genes == NULL || (barcodes != NULL && barcodes > genes) ? ROLE_CELLS : ROLE_GENES;
  if (fields->len == 1 && (ft_name_is_barcode (last) || strstr (name, "cell") != NULL))
    return ROLE_CELLS;
  return !has_values && (ft_name_is_gene (fields->pdata[0]) || ft_name_is_gene (last)) ? ROLE_GENES : ROLE_NONE;
}

static Role
find_role (const char *path)
{
  g_autoptr (FtLines) lines = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? ft_lines_open (path, NULL) : NULL;
  g_autofree char *name = g_path_get_basename (path);

  /* A damaged matrix is still read, so that the user learns what is wrong with it. */
  if ((lines != NULL && ft_mtx_recognise (lines)) || g_str_has_suffix (name, ".mtx") ||
      g_str_has_suffix (name, ".mtx.gz"))
    return ROLE_MATRIX;
  if (lines != NULL)
    return judge_list (path, ft_lines_peek (lines, NULL));
  return ROLE_NONE;
}

static GPtrArray *
find_files (const char *folder, Role role)
{
  GPtrArray *paths = list_folder (folder, G_FILE_TEST_IS_REGULAR);

  for (guint i = paths->len; i-- > 0;)
    {
      g_autofree char *packed = g_strconcat (paths->pdata[i], ".gz", NULL);

      /* Someone who unpacks a file may keep both. */
      if ((g_file_test (packed, G_FILE_TEST_IS_REGULAR) && role == ROLE_MATRIX) || find_role (paths->pdata[i]) != role)
        g_ptr_array_remove_index (paths, i);
    }
  return paths;
}

/* GEO may give each file of a sample an accession of its own. */
static gboolean
belong_together (const char *path, const char *other)
{
  g_autofree char *key = dup_key (path);
  g_autofree char *other_key = dup_key (other);
  const char *rest = g_str_has_prefix (key, "GSM") ? strchr (key, '_') : NULL;
  const char *other_rest = g_str_has_prefix (other_key, "GSM") ? strchr (other_key, '_') : NULL;

  return g_ascii_strcasecmp (key, other_key) == 0 || (rest != NULL && g_strcmp0 (rest, other_rest) == 0);
}

static GPtrArray *
select_relatives (const GPtrArray *paths, const char *path)
{
  GPtrArray *relatives = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *key = dup_key (path);

  for (int is_loose = 0; is_loose < 2 && relatives->len == 0; is_loose++)
    for (guint i = 0; i < paths->len; i++)
      {
        g_autofree char *other_key = dup_key (paths->pdata[i]);

        if (is_loose ? belong_together (paths->pdata[i], path) : g_str_equal (key, other_key))
          g_ptr_array_add (relatives, g_strdup (paths->pdata[i]));
      }
  return relatives;
}

GPtrArray *
ft_cell_path_find_lists (const char *matrix, FtListKind kind)
{
  g_autofree char *folder = g_path_get_dirname (matrix);
  g_autoptr (GPtrArray) files = list_folder (folder, G_FILE_TEST_IS_REGULAR);
  GPtrArray *lists = select_relatives (files, matrix);

  for (guint i = lists->len; i-- > 0;)
    if (find_role (lists->pdata[i]) != (Role) kind)
      g_ptr_array_remove_index (lists, i);
  if (lists->len > 0)
    return lists;

  g_autoptr (GPtrArray) matrices = find_files (folder, ROLE_MATRIX);
  g_autoptr (GPtrArray) others = find_files (folder, (Role) kind);

  for (guint i = 0; i < others->len; i++)
    {
      g_autoptr (GPtrArray) owners = select_relatives (matrices, others->pdata[i]);

      if (owners->len == 0)
        g_ptr_array_add (lists, g_steal_pointer (&others->pdata[i]));
    }
  return lists;
}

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

/* Beside Matrix Market files, HDF5 holds the same cells again: surely if it is named after their sample. */
static void
pass_over (const char *path, const GPtrArray *matrices, GPtrArray *warnings)
{
  g_autofree char *sample = ft_cell_path_dup_sample (path);
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = 0; i < matrices->len; i++)
    {
      g_autofree char *other = ft_cell_path_dup_sample (matrices->pdata[i]);

      if (g_str_equal (sample, other))
        return;
    }
  g_ptr_array_add (warnings, g_strdup_printf (_ ("%s: It was left out, as it may repeat the matrices beside or below "
                                                 "it. If it holds other cells, name it and their folders one by one."),
                                              name));
}

typedef struct
{
  GPtrArray *matrices;
  GPtrArray *warnings;
  gboolean opens_hdf5;
  size_t n_visited;
} Search;

/* A damaged file counts, so that its sample is not left out unnoticed. */
static gboolean
is_hdf5_with_cells (const Search *search, const char *path)
{
  ft_h5_prepare ();
  return H5Fis_hdf5 (path) > 0 && (!search->opens_hdf5 || !ft_h5_trial_look (path) || ft_hdf5_may_hold_cells (path));
}

static void
search_folder (Search *search, const char *folder, size_t depth)
{
  GPtrArray *matrices = search->matrices;
  g_autoptr (GPtrArray) own = find_files (folder, ROLE_MATRIX);
  g_autoptr (GPtrArray) folders = list_folder (folder, G_FILE_TEST_IS_DIR);
  g_autoptr (GPtrArray) files = list_folder (folder, G_FILE_TEST_IS_REGULAR);
  const guint n_before = matrices->len;

  for (guint i = 0; i < own->len; i++)
    if (!has_filtered_twin (own->pdata[i]))
      g_ptr_array_add (matrices, g_strdup (own->pdata[i]));
  for (guint i = 0; own->len == 0 && depth < MAX_DEPTH && i < folders->len && ++search->n_visited <= MAX_FOLDERS; i++)
    if (!has_filtered_twin (folders->pdata[i]))
      search_folder (search, folders->pdata[i], depth + 1);

  const gboolean has_others = matrices->len > n_before;

  for (guint i = 0; i < files->len && (!has_others || search->warnings != NULL); i++)
    {
      if (has_filtered_twin (files->pdata[i]) || !is_hdf5_with_cells (search, files->pdata[i]))
        continue;
      if (has_others)
        pass_over (files->pdata[i], matrices, search->warnings);
      else
        g_ptr_array_add (matrices, g_strdup (files->pdata[i]));
    }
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
  const Role role = find_role (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *listed = g_build_filename (folder, base, NULL);
  g_autoptr (GPtrArray) beside = role < ROLE_MATRIX ? find_files (folder, ROLE_MATRIX) : g_ptr_array_new ();
  const guint n_before = matrices->len;

  for (guint i = 0; i < beside->len; i++)
    {
      g_autoptr (GPtrArray) lists = ft_cell_path_find_lists (beside->pdata[i], (FtListKind) role);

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
