#include "formats/cells/ft-cell-paths.h"

#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-gene-names.h"
#include "formats/cells/ft-mtx.h"

#define MAX_LIST_FIELDS 8
#define PUNCTUATION "._- "

static const char *const extensions[] = { ".part", ".gz",   ".tar", ".tgz",  ".zip",  ".mtx", ".tsv",  ".csv",
                                          ".txt",  ".h5ad", ".h5",  ".hdf5", ".xlsx", ".rds", ".loom", NULL };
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

GPtrArray *
ft_cell_folder_list (const char *folder, GFileTest kind)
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

char *
ft_cell_path_dup_key (const char *path)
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

  for (size_t depth = 0; depth <= FT_MAX_SAMPLE_DEPTH; depth++)
    {
      g_autofree char *key = ft_cell_path_dup_key (current);
      char *parent = g_path_get_dirname (current);

      g_free (current);
      current = parent;
      /* Old versions of Cell Ranger put the files in a folder named after the genome. */
      if (*key != '\0' && *key != G_DIR_SEPARATOR && !(depth == 1 && g_str_has_suffix (parent, "_bc_matrices")))
        return g_steal_pointer (&key);
    }
  return g_strdup ("sample");
}

/* How many leading @parts path number @own shares with all others of the same sample; G_MAXSIZE if there are none. */
static size_t
count_shared_parts (GStrv *parts, GStrv samples, size_t own)
{
  size_t n_shared = G_MAXSIZE;

  for (size_t other = 0; samples[other] != NULL; other++)
    {
      size_t n = 0;

      if (other == own || !g_str_equal (samples[other], samples[own]))
        continue;
      while (parts[own][n] != NULL && g_strcmp0 (parts[own][n], parts[other][n]) == 0)
        n++;
      n_shared = MIN (n_shared, n);
    }
  return n_shared;
}

static char *
dup_joined_keys (GStrv parts)
{
  GString *name = g_string_new (NULL);

  for (; *parts != NULL; parts++)
    {
      g_autofree char *key = ft_cell_path_dup_key (*parts);

      g_string_append_printf (name, "%s%s", name->len > 0 && *key != '\0' ? "_" : "", key);
    }
  return g_string_free (name, FALSE);
}

GStrv
ft_cell_paths_dup_samples (const GPtrArray *paths)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_auto (GStrv) samples = g_new0 (char *, paths->len + 1);
  GStrv names = g_new0 (char *, paths->len + 1);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *whole = g_canonicalize_filename (paths->pdata[i], NULL);

      g_ptr_array_add (parts, g_strsplit (whole, G_DIR_SEPARATOR_S, -1));
      samples[i] = ft_cell_path_dup_sample (whole);
    }
  for (guint i = 0; i < paths->len; i++)
    {
      const size_t n_shared = count_shared_parts ((GStrv *) parts->pdata, samples, i);
      g_autofree char *longer = n_shared != G_MAXSIZE ? dup_joined_keys ((GStrv) parts->pdata[i] + n_shared) : NULL;

      names[i] = g_strdup (longer != NULL && *longer != '\0' ? longer : samples[i]);
    }
  return names;
}

gboolean
ft_cell_path_is_named_hdf5 (const char *path)
{
  return g_regex_match_simple ("\\.(h5|h5ad|hdf5)(\\.gz)?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static FtCellRole
judge_list (const char *path, const char *head)
{
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = g_ascii_strdown (base, -1);
  const char *second = strchr (head, '\n');
  const char *line = second != NULL && second[1] != '\0' && strchr (second + 1, '\n') != NULL ? second + 1 : head;

  if (second == NULL)
    return FT_ROLE_NONE;

  g_autoptr (GPtrArray) fields = ft_fields_split (&line, strchr (head, '\t') != NULL ? '\t' : ',', MAX_LIST_FIELDS + 1);
  const char *last = fields->pdata[fields->len - 1];
  double number = 0.0;
  const char *end = ft_field_scan_number (last, &number);
  const gboolean has_values = fields->len > 1 && end != NULL && *end == '\0';
  const char *barcodes = g_strrstr (name, "barcode");
  const char *genes = g_strrstr (name, strstr (name, "features") != NULL ? "features" : "genes");

  if (fields->len > MAX_LIST_FIELDS)
    return FT_ROLE_NONE;
  if (barcodes != NULL || genes != NULL)
    return genes == NULL || (barcodes != NULL && barcodes > genes) ? FT_ROLE_CELLS : FT_ROLE_GENES;
  if (fields->len == 1 && (ft_name_is_barcode (last) || strstr (name, "cell") != NULL))
    return FT_ROLE_CELLS;
  return !has_values && (ft_name_is_gene (fields->pdata[0]) || ft_name_is_gene (last)) ? FT_ROLE_GENES : FT_ROLE_NONE;
}

FtCellRole
ft_cell_path_find_role (const char *path)
{
  g_autoptr (FtLines) lines = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? ft_lines_open (path, NULL) : NULL;
  g_autofree char *name = g_path_get_basename (path);

  /* A damaged matrix is still read, so that the user learns what is wrong with it. */
  if ((lines != NULL && ft_mtx_recognise (lines)) || g_str_has_suffix (name, ".mtx") ||
      g_str_has_suffix (name, ".mtx.gz"))
    return FT_ROLE_MATRIX;
  if (lines != NULL)
    return judge_list (path, ft_lines_peek (lines, NULL));
  return FT_ROLE_NONE;
}

GPtrArray *
ft_cell_folder_find (const char *folder, FtCellRole role)
{
  GPtrArray *paths = ft_cell_folder_list (folder, G_FILE_TEST_IS_REGULAR);

  for (guint i = paths->len; i-- > 0;)
    {
      g_autofree char *packed = g_strconcat (paths->pdata[i], ".gz", NULL);

      /* Someone who unpacks a file may keep both. */
      if ((g_file_test (packed, G_FILE_TEST_IS_REGULAR) && role == FT_ROLE_MATRIX) ||
          ft_cell_path_find_role (paths->pdata[i]) != role)
        g_ptr_array_remove_index (paths, i);
    }
  return paths;
}

/* GEO may give each file of a sample an accession of its own. */
static gboolean
belong_together (const char *path, const char *other)
{
  g_autofree char *key = ft_cell_path_dup_key (path);
  g_autofree char *other_key = ft_cell_path_dup_key (other);
  const char *rest = g_str_has_prefix (key, "GSM") ? strchr (key, '_') : NULL;
  const char *other_rest = g_str_has_prefix (other_key, "GSM") ? strchr (other_key, '_') : NULL;

  return g_ascii_strcasecmp (key, other_key) == 0 || (rest != NULL && g_strcmp0 (rest, other_rest) == 0);
}

static GPtrArray *
select_relatives (const GPtrArray *paths, const char *path)
{
  GPtrArray *relatives = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *key = ft_cell_path_dup_key (path);

  for (int is_loose = 0; is_loose < 2 && relatives->len == 0; is_loose++)
    for (guint i = 0; i < paths->len; i++)
      {
        g_autofree char *other_key = ft_cell_path_dup_key (paths->pdata[i]);

        if (is_loose ? belong_together (paths->pdata[i], path) : g_str_equal (key, other_key))
          g_ptr_array_add (relatives, g_strdup (paths->pdata[i]));
      }
  return relatives;
}

GPtrArray *
ft_cell_path_find_lists (const char *matrix, FtCellRole kind)
{
  g_autofree char *folder = g_path_get_dirname (matrix);
  g_autoptr (GPtrArray) files = ft_cell_folder_list (folder, G_FILE_TEST_IS_REGULAR);
  GPtrArray *lists = select_relatives (files, matrix);

  for (guint i = lists->len; i-- > 0;)
    if (ft_cell_path_find_role (lists->pdata[i]) != kind)
      g_ptr_array_remove_index (lists, i);
  if (lists->len > 0)
    return lists;

  g_autoptr (GPtrArray) matrices = ft_cell_folder_find (folder, FT_ROLE_MATRIX);
  g_autoptr (GPtrArray) others = ft_cell_folder_find (folder, kind);

  for (guint i = 0; i < others->len; i++)
    {
      g_autoptr (GPtrArray) owners = select_relatives (matrices, others->pdata[i]);

      if (owners->len == 0)
        g_ptr_array_add (lists, g_steal_pointer (&others->pdata[i]));
    }
  return lists;
}
