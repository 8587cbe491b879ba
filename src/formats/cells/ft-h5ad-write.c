/* AnnData's on-disk format, as it has been since version 0.8. */
#include "formats/cells/ft-h5ad-write.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-h5.h"
#include "formats/ft-file.h"

#define SLICE_CELLS 512

typedef struct
{
  const FtCells *cells;
  const FtH5adExtras *extras;
  size_t n_cells;
  FtHdf5Id text_type;
  gboolean has_failed;
} Writer;

static size_t
get_cell (const Writer *writer, size_t index)
{
  return writer->extras->cells != NULL ? writer->extras->cells[index] : index;
}

static void
check (Writer *writer, herr_t status)
{
  writer->has_failed |= status < 0;
}

/* @n is NULL for a scalar. */
static void
write_attribute (Writer *writer, FtHdf5Id object, const char *name, FtHdf5Id type, const hsize_t *n, gconstpointer data)
{
  g_auto (FtHdf5Id) space = n != NULL ? H5Screate_simple (1, n, NULL) : H5Screate (H5S_SCALAR);
  g_auto (FtHdf5Id) attribute = H5Acreate2 (object, name, type, space, H5P_DEFAULT, H5P_DEFAULT);

  check (writer, H5Awrite (attribute, type, data));
}

static void
mark (Writer *writer, FtHdf5Id object, const char *encoding, const char *version)
{
  write_attribute (writer, object, "encoding-type", writer->text_type, NULL, (gconstpointer) &encoding);
  write_attribute (writer, object, "encoding-version", writer->text_type, NULL, (gconstpointer) &version);
}

static FtHdf5Id
create_group (Writer *writer, FtHdf5Id parent, const char *name, const char *encoding, const char *version)
{
  const FtHdf5Id group = H5Gcreate2 (parent, name, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);

  mark (writer, group, encoding, version);
  return group;
}

static FtHdf5Id
create_dataset (FtHdf5Id parent, const char *name, FtHdf5Id type, size_t n, size_t width)
{
  const hsize_t shape[2] = { n, width };
  g_auto (FtHdf5Id) space = H5Screate_simple (width > 0 ? 2 : 1, shape, NULL);

  return H5Dcreate2 (parent, name, type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
}

/* A list has a @width of 0. */
static void
write_array (Writer *writer, FtHdf5Id parent, const char *name, FtHdf5Id type, size_t n, size_t width,
             gconstpointer data)
{
  g_auto (FtHdf5Id) dataset = create_dataset (parent, name, type, n, width);

  if (n > 0)
    check (writer, H5Dwrite (dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, data));
  mark (writer, dataset, type == writer->text_type ? "string-array" : "array", "0.2.0");
}

static void
write_slice (Writer *writer, FtHdf5Id dataset, FtHdf5Id type, hsize_t first, hsize_t n, gconstpointer data)
{
  g_auto (FtHdf5Id) source = H5Screate_simple (1, &n, NULL);
  g_auto (FtHdf5Id) target = H5Dget_space (dataset);

  check (writer, H5Sselect_hyperslab (target, H5S_SELECT_SET, &first, NULL, &n, NULL));
  check (writer, H5Dwrite (dataset, type, source, target, H5P_DEFAULT, data));
}

static gboolean
write_matrix (Writer *writer, FtHdf5Id file, const FtRun *run, GError **error)
{
  const FtSparse *matrix = &writer->cells->expression->matrix;
  const gint64 shape[2] = { (gint64) writer->n_cells, (gint64) matrix->n_columns };
  g_autofree guint64 *starts = g_new0 (guint64, writer->n_cells + 1);

  for (size_t i = 0; i < writer->n_cells; i++)
    starts[i + 1] = starts[i] + matrix->starts[get_cell (writer, i) + 1] - matrix->starts[get_cell (writer, i)];

  /* SciPy's compiled routines need both index arrays of one type. */
  const FtHdf5Id index_type = starts[writer->n_cells] <= G_MAXINT32 ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
  g_auto (FtHdf5Id) group = create_group (writer, file, "X", "csr_matrix", "0.1.0");
  g_auto (FtHdf5Id) data = create_dataset (group, "data", H5T_NATIVE_FLOAT, starts[writer->n_cells], 0);
  g_auto (FtHdf5Id) indices = create_dataset (group, "indices", index_type, starts[writer->n_cells], 0);
  g_auto (FtHdf5Id) pointers = create_dataset (group, "indptr", index_type, writer->n_cells + 1, 0);

  write_attribute (writer, group, "shape", H5T_NATIVE_INT64, &(hsize_t){ 2 }, shape);
  write_slice (writer, pointers, H5T_NATIVE_INT64, 0, writer->n_cells + 1, starts);
  ft_progress_begin_stage (run->progress, _ ("Writing cells"), 1.0, writer->n_cells);
  for (size_t first = 0, end = 1; first < writer->n_cells && !writer->has_failed; first = end++)
    {
      const size_t entry = matrix->starts[get_cell (writer, first)];

      /* Cells that follow one another are written together. */
      while (end < MIN (writer->n_cells, first + SLICE_CELLS) &&
             get_cell (writer, end) == get_cell (writer, end - 1) + 1)
        end++;
      if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
        return FALSE;
      if (starts[end] > starts[first])
        {
          write_slice (writer, data, H5T_NATIVE_FLOAT, starts[first], starts[end] - starts[first],
                       matrix->values + entry);
          write_slice (writer, indices, H5T_NATIVE_INT32, starts[first], starts[end] - starts[first],
                       matrix->columns + entry);
        }
      ft_progress_advance (run->progress, end - first);
    }
  return TRUE;
}

/* A slash would make a path of the name, and the dot and _index have meanings of their own. */
static char *
dup_link (const char *name)
{
  const gboolean is_reserved = *name == '\0' || g_str_equal (name, ".") || g_str_equal (name, "_index");

  return g_strdelimit (g_strconcat (name, is_reserved ? "_" : "", NULL), "/", '_');
}

static void
write_categories (Writer *writer, FtHdf5Id obs, const char *name, const FtLabels *labels)
{
  g_auto (FtHdf5Id) group = create_group (writer, obs, name, "categorical", "0.2.0");
  g_auto (FtHdf5Id) truth = H5Tenum_create (H5T_NATIVE_INT8);

  /* FT_UNLABELLED has the bits of -1, which is AnnData's code for none. */
  write_array (writer, group, "codes", H5T_NATIVE_INT32, labels->n_items, 0, labels->codes);
  write_array (writer, group, "categories", writer->text_type, labels->names->len, 0, labels->names->pdata);
  H5Tenum_insert (truth, "FALSE", &(gint8){ 0 });
  H5Tenum_insert (truth, "TRUE", &(gint8){ 1 });
  write_attribute (writer, group, "ordered", truth, NULL, &(gint8){ 0 });
}

/* Returns NULL if there is such a column already. */
static const char *
claim_column (GPtrArray *names, const char *name)
{
  g_autofree char *link = dup_link (name);

  if (g_ptr_array_find_with_equal_func (names, link, g_str_equal, NULL))
    return NULL;
  g_ptr_array_add (names, g_steal_pointer (&link));
  return names->pdata[names->len - 1];
}

static void
write_labels (Writer *writer, FtHdf5Id obs, const char *name, const FtLabels *all, GPtrArray *names)
{
  g_autoptr (FtLabels) labels = ft_labels_new (writer->n_cells);

  for (size_t i = 0; i < writer->n_cells; i++)
    labels->codes[i] = ft_labels_add (labels, ft_labels_get (all, get_cell (writer, i)));
  if (labels->names->len > 0 && claim_column (names, name) != NULL)
    write_categories (writer, obs, name, labels);
}

static void
write_column (Writer *writer, FtHdf5Id obs, const char *link, const FtTable *table, size_t column,
              gboolean has_all_cells)
{
  const gboolean is_text = ft_table_get_column_type (table, column) == FT_COLUMN_TEXT;
  g_autoptr (FtLabels) labels = ft_labels_new (writer->n_cells);
  g_autofree double *numbers = g_new0 (double, writer->n_cells);

  for (size_t i = 0; i < writer->n_cells; i++)
    {
      const size_t row = has_all_cells ? get_cell (writer, i) : i;

      if (is_text)
        labels->codes[i] = ft_labels_add (labels, ft_table_get_text (table, row, column));
      else
        numbers[i] = ft_table_get_number (table, row, column);
    }
  if (is_text)
    write_categories (writer, obs, link, labels);
  else
    write_array (writer, obs, link, H5T_NATIVE_DOUBLE, writer->n_cells, 0, numbers);
}

static gboolean
says_the_same (const FtTable *table, size_t column, const FtLabels *labels)
{
  gboolean is_same = ft_table_get_column_type (table, column) == FT_COLUMN_TEXT;

  for (size_t cell = 0; is_same && cell < labels->n_items; cell++)
    is_same = g_str_equal (ft_table_get_text (table, cell, column), ft_labels_get (labels, cell));
  return is_same;
}

/* An annotation whose name is taken is kept under another, unless it is where the samples or types came from. */
static void
write_annotations (Writer *writer, FtHdf5Id obs, GPtrArray *names)
{
  const FtTable *table = ft_table_set_get_table (writer->cells->extras, "annotations");

  if (table == NULL || ft_table_get_n_rows (table) != ft_cells_count (writer->cells))
    return;
  for (size_t i = 0; i < ft_table_get_n_columns (table); i++)
    {
      const char *link = claim_column (names, ft_table_get_column_name (table, i));
      g_autofree char *other = g_strconcat (ft_table_get_column_name (table, i), "_original", NULL);

      if (link == NULL && !says_the_same (table, i, writer->cells->samples) &&
          !says_the_same (table, i, writer->cells->types))
        link = claim_column (names, other);
      if (link != NULL)
        write_column (writer, obs, link, table, i, TRUE);
    }
}

static void
finish_frame (Writer *writer, FtHdf5Id frame, gconstpointer index, size_t n_rows, gconstpointer columns,
              hsize_t n_columns)
{
  const char *index_name = "_index";

  write_array (writer, frame, index_name, writer->text_type, n_rows, 0, index);
  write_attribute (writer, frame, "_index", writer->text_type, NULL, (gconstpointer) &index_name);
  write_attribute (writer, frame, "column-order", writer->text_type, &n_columns, columns);
}

static void
write_obs (Writer *writer, FtHdf5Id file)
{
  const FtTable *added = writer->extras->columns;
  g_auto (FtHdf5Id) obs = create_group (writer, file, "obs", "dataframe", "0.2.0");
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree const char **index = g_new0 (const char *, writer->n_cells);

  for (size_t i = 0; added != NULL && i < ft_table_get_n_columns (added); i++)
    {
      const char *name = ft_table_get_column_name (added, i);
      const char *link = !g_str_equal (name, "cell") ? claim_column (names, name) : NULL;

      if (link != NULL)
        write_column (writer, obs, link, added, i, FALSE);
    }
  write_labels (writer, obs, "sample", writer->cells->samples, names);
  write_labels (writer, obs, "cell_type", writer->cells->types, names);
  write_annotations (writer, obs, names);
  for (size_t i = 0; i < writer->n_cells; i++)
    index[i] = writer->cells->expression->cells[get_cell (writer, i)];
  finish_frame (writer, obs, (gconstpointer) index, writer->n_cells, (gconstpointer) names->pdata, names->len);
}

static void
write_var (Writer *writer, FtHdf5Id file)
{
  const FtExpression *expression = writer->cells->expression;
  const char *const columns[] = { "gene_ids" };
  g_auto (FtHdf5Id) var = create_group (writer, file, "var", "dataframe", "0.2.0");

  write_array (writer, var, columns[0], writer->text_type, expression->matrix.n_columns, 0,
               (gconstpointer) expression->ids);
  finish_frame (writer, var, (gconstpointer) expression->symbols, expression->matrix.n_columns, (gconstpointer) columns,
                1);
}

static void
write_map (Writer *writer, FtHdf5Id obsm, const char *name, const float *values, size_t width)
{
  g_autofree char *key = g_strconcat (g_str_equal (name, "spatial") ? "" : "X_", name, NULL);
  g_autofree char *link = dup_link (key);

  if (width > 0 && H5Lexists (obsm, link, H5P_DEFAULT) <= 0)
    write_array (writer, obsm, link, H5T_NATIVE_FLOAT, writer->n_cells, width, values);
}

static void
write_obsm (Writer *writer, FtHdf5Id file)
{
  const FtTableSet *own = writer->cells->extras;
  g_auto (FtHdf5Id) obsm = create_group (writer, file, "obsm", "dict", "0.1.0");
  g_autofree float *places = g_new0 (float, 2 * writer->n_cells);

  for (size_t i = 0; i < writer->extras->n_maps; i++)
    write_map (writer, obsm, writer->extras->maps[i].name, writer->extras->maps[i].values,
               writer->extras->maps[i].n_values / writer->n_cells);
  for (size_t map = 0; map < own->n_arrays; map++)
    if (own->arrays[map].n_values == 2 * ft_cells_count (writer->cells))
      {
        for (size_t i = 0; i < 2 * writer->n_cells; i++)
          places[i] = own->arrays[map].values[2 * get_cell (writer, i / 2) + i % 2];
        write_map (writer, obsm, own->arrays[map].name, places, 2);
      }
}

static gboolean
write_file (const FtCells *cells, const FtH5adExtras *extras, const char *path, const FtRun *run, GError **error)
{
  ft_h5_prepare ();

  g_auto (FtHdf5Id) text_type = H5Tcopy (H5T_C_S1);
  g_auto (FtHdf5Id) access = H5Pcreate (H5P_FILE_ACCESS);
  Writer writer = { cells, extras, extras->cells != NULL ? extras->n_cells : ft_cells_count (cells), text_type, FALSE };

  if (writer.n_cells == 0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There are no cells to write."));
  H5Tset_size (text_type, H5T_VARIABLE);
  H5Tset_cset (text_type, H5T_CSET_UTF8);
  H5Pset_file_locking (access, FALSE, TRUE);

  g_auto (FtHdf5Id) file = H5Fcreate (path, H5F_ACC_TRUNC, H5P_DEFAULT, access);

  mark (&writer, file, "anndata", "0.1.0");
  write_obs (&writer, file);
  write_var (&writer, file);
  write_obsm (&writer, file);
  if (!write_matrix (&writer, file, run, error))
    return FALSE;
  check (&writer, H5Fflush (file, H5F_SCOPE_GLOBAL));
  if (writer.has_failed)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("The writing failed. Is the disk full?"));
  return !writer.has_failed;
}

typedef struct
{
  const FtCells *cells;
  const FtH5adExtras *extras;
  const FtRun *run;
} Job;

static gboolean
write_draft (const char *path, gpointer data, GError **error)
{
  const Job *job = data;

  return write_file (job->cells, job->extras, path, job->run, error);
}

gboolean
ft_cells_save_h5ad (const FtCells *cells, const FtH5adExtras *extras, const char *path, const FtRun *run,
                    GError **error)
{
  const FtH5adExtras none = { 0 };
  g_autofree char *name = g_filename_display_name (path);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS))
    return ft_file_write_draft (path, write_draft, &(Job){ cells, extras != NULL ? extras : &none, run }, error);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_USAGE, _ ("An h5ad file must be an ordinary file."));
  g_prefix_error (error, _ ("Cannot write %s: "), name);
  return FALSE;
}
