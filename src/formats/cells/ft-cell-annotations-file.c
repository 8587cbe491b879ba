#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cell-columns.h"
#include "formats/cells/ft-gene-names.h"
#include "formats/ft-grid-file.h"

/* Cells are named near the left of a table. */
#define MAX_NAME_COLUMNS 8
#define AMBIGUOUS (FT_NONE - 1)

typedef struct
{
  const FtCells *cells;
  const FtGrid *grid;
  GHashTable *exact;
  GHashTable *loose; /* By dup_loose_name(). */

  size_t width;
  size_t first_row; /* After the header, if there is one. */
  GStrv headings;
  size_t name_column;
  size_t sample_column;
  guint32 only_sample; /* That the whole table is about, or FT_UNLABELLED. */
  size_t *rows;        /* Per cell, or FT_NONE. */
  size_t n_matched;
} Reader;

static void
clear_reader (Reader *reader)
{
  g_clear_pointer (&reader->exact, g_hash_table_unref);
  g_clear_pointer (&reader->loose, g_hash_table_unref);
  g_strfreev (reader->headings);
  g_free (reader->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

/* R turns dashes into dots and puts X before a digit, and Seurat may drop a barcode's -1. */
static char *
dup_loose_name (const char *sample, const char *name)
{
  const char *bare = name + (name[0] == 'X' && g_ascii_isdigit (name[1]) ? 1 : 0);
  char *key = g_strdelimit (sample != NULL ? g_strconcat (sample, "_", bare, NULL) : g_strdup (bare), "-.: ", '_');

  if (ft_name_is_barcode (key) && g_str_has_suffix (key, "_1"))
    key[strlen (key) - 2] = '\0';
  return key;
}

static size_t
look_up (GHashTable *table, const char *key)
{
  gpointer cell = NULL;

  return g_hash_table_lookup_extended (table, key, NULL, &cell) ? GPOINTER_TO_SIZE (cell) : FT_NONE;
}

static void
add_loose (Reader *reader, const char *sample, const char *name, size_t cell)
{
  char *key = dup_loose_name (sample, name);
  const size_t earlier = look_up (reader->loose, key);

  g_hash_table_insert (reader->loose, key, GSIZE_TO_POINTER (earlier == FT_NONE || earlier == cell ? cell : AMBIGUOUS));
}

static void
index_cells (Reader *reader)
{
  reader->exact = g_hash_table_new (g_str_hash, g_str_equal);
  reader->loose = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (size_t cell = 0; cell < ft_cells_count (reader->cells); cell++)
    {
      char *name = reader->cells->expression->cells[cell];
      const char *sample = ft_labels_get (reader->cells->samples, cell);
      const gboolean has_sample = g_str_has_prefix (name, sample) && name[strlen (sample)] == '_';
      const char *barcode = has_sample ? name + strlen (sample) + 1 : name;

      g_hash_table_insert (reader->exact, name, GSIZE_TO_POINTER (cell));
      add_loose (reader, NULL, barcode, cell);
      add_loose (reader, sample, barcode, cell);
    }
}

/* Returns the cell, FT_NONE or AMBIGUOUS. @sample may be NULL. */
static size_t
find_cell (const Reader *reader, const char *sample, const char *name)
{
  const gboolean is_known = sample != NULL && ft_labels_find (reader->cells->samples, sample) != FT_UNLABELLED;
  const size_t cell = look_up (reader->exact, name);

  if (cell != FT_NONE && !is_known)
    return cell;

  g_autofree char *key = dup_loose_name (NULL, name);
  g_autofree char *full_key = dup_loose_name (is_known ? sample : NULL, name);
  const size_t in_sample = look_up (reader->loose, full_key);

  if (in_sample != FT_NONE && in_sample != AMBIGUOUS)
    return in_sample;
  return cell != FT_NONE ? cell : look_up (reader->loose, key);
}

static const char *
get_text (const Reader *reader, size_t row, size_t column)
{
  return ft_grid_get_cell (reader->grid, row, column)->text;
}

static size_t
count_matches (const Reader *reader, size_t column)
{
  size_t n = 0;

  for (size_t row = 0; row < ft_grid_get_n_rows (reader->grid); row++)
    n += find_cell (reader, NULL, get_text (reader, row, column)) != FT_NONE ? 1 : 0;
  return n;
}

static gboolean
find_name_column (Reader *reader, GError **error)
{
  const size_t n_rows = ft_grid_get_n_rows (reader->grid);
  size_t most = 0;

  for (size_t row = 0; row < n_rows; row++)
    reader->width = MAX (reader->width, ft_grid_get_width (reader->grid, row));
  for (size_t column = 0; column < MIN (reader->width, MAX_NAME_COLUMNS) && 2 * most < n_rows; column++)
    {
      const size_t n = count_matches (reader, column);

      reader->name_column = n > most ? column : reader->name_column;
      most = MAX (most, n);
    }
  return most > 0 || ft_fail (error, FT_ERROR_INVALID_DATA,
                              _ ("It names none of the cells: it has “%s”, and they have names such as “%s”."),
                              get_text (reader, n_rows - 1, 0), reader->cells->expression->cells[0]);
}

/* The header is the first row that is about as wide as the table. R writes nothing above the row names. */
static void
read_header (Reader *reader)
{
  const FtGrid *grid = reader->grid;
  size_t header = FT_NONE;

  for (size_t row = 0; find_cell (reader, NULL, get_text (reader, row, reader->name_column)) == FT_NONE; row++)
    if (header == FT_NONE || (ft_grid_get_width (grid, header) == 1 && ft_grid_get_width (grid, row) > 1))
      header = row;

  const size_t shift = header != FT_NONE && ft_grid_get_width (grid, header) + 1 == reader->width ? 1 : 0;

  reader->first_row = header != FT_NONE ? header + 1 : 0;
  reader->headings = g_new0 (char *, reader->width + 1);
  for (size_t column = 0; column < reader->width; column++)
    {
      const char *heading = header != FT_NONE && column >= shift ? get_text (reader, header, column - shift) : "";

      reader->headings[column] = *heading != '\0' ? g_strdup (heading) : g_strdup_printf ("column %zu", column + 1);
    }
  reader->sample_column = ft_headings_find_samples ((const char *const *) reader->headings);
  if (reader->sample_column == reader->name_column)
    reader->sample_column = FT_NONE;
}

/* A table in a folder named after a sample is about that sample, unless its names alone say otherwise. */
static guint32
find_only_sample (const Reader *reader, const char *path)
{
  g_autofree char *full = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (full);
  g_autofree char *folder = g_filename_display_basename (parent);
  const guint32 sample =
      reader->sample_column == FT_NONE ? ft_labels_find (reader->cells->samples, folder) : FT_UNLABELLED;
  gboolean names_others = FALSE;

  for (size_t row = reader->first_row; sample != FT_UNLABELLED && row < ft_grid_get_n_rows (reader->grid); row++)
    {
      const size_t cell = find_cell (reader, NULL, get_text (reader, row, reader->name_column));

      if (cell == AMBIGUOUS)
        return sample;
      names_others |= cell != FT_NONE && reader->cells->samples->codes[cell] != sample;
    }
  return names_others ? FT_UNLABELLED : sample;
}

static gboolean
rows_agree (const Reader *reader, size_t row, size_t other)
{
  for (size_t column = 0; column < reader->width; column++)
    if (!g_str_equal (get_text (reader, row, column), get_text (reader, other, column)))
      return FALSE;
  return TRUE;
}

static gboolean
match_rows (Reader *reader, GError **error)
{
  const size_t n_cells = ft_cells_count (reader->cells);

  reader->rows = g_new (size_t, n_cells);
  for (size_t cell = 0; cell < n_cells; cell++)
    reader->rows[cell] = FT_NONE;
  for (size_t row = reader->first_row; row < ft_grid_get_n_rows (reader->grid); row++)
    {
      const char *name = get_text (reader, row, reader->name_column);
      const char *sample = reader->only_sample != FT_UNLABELLED
                               ? reader->cells->samples->names->pdata[reader->only_sample]
                               : get_text (reader, row, reader->sample_column);
      const size_t cell = find_cell (reader, sample, name);

      if (cell == AMBIGUOUS)
        return ft_grid_fail (reader->grid, row, reader->name_column, error,
                             _ ("Several samples have a cell “%s”. Add a column “sample” that says which."), name);
      /* The same barcode in another sample is another cell. */
      if (cell == FT_NONE || (ft_labels_find (reader->cells->samples, sample) != FT_UNLABELLED &&
                              look_up (reader->exact, name) == FT_NONE &&
                              !g_str_equal (sample, ft_labels_get (reader->cells->samples, cell))))
        continue;
      if (reader->rows[cell] != FT_NONE && !rows_agree (reader, row, reader->rows[cell]))
        return ft_grid_fail (reader->grid, row, reader->name_column, error,
                             _ ("The cell “%s” is also in row %zu, with other values."), name,
                             ft_grid_get_row (reader->grid, reader->rows[cell]).line);
      reader->n_matched += reader->rows[cell] == FT_NONE ? 1 : 0;
      reader->rows[cell] = row;
    }
  return TRUE;
}

static gboolean
repeats_names (const Reader *reader, size_t column)
{
  for (size_t row = reader->first_row; row < ft_grid_get_n_rows (reader->grid); row++)
    if (!g_str_equal (get_text (reader, row, column), get_text (reader, row, reader->name_column)))
      return FALSE;
  return TRUE;
}

static size_t
guess_types_column (const Reader *reader)
{
  const size_t headed = ft_headings_find_types ((const char *const *) reader->headings);
  size_t only = FT_NONE;

  if (headed != FT_NONE && headed != reader->name_column)
    return headed;
  for (size_t column = reader->name_column + 1; column < reader->width; column++)
    if (column != reader->sample_column && !repeats_names (reader, column))
      {
        if (only != FT_NONE)
          return FT_NONE;
        only = column;
      }
  return only;
}

static const char *
get_label (const Reader *reader, size_t row, size_t column)
{
  const FtCell *cell = ft_grid_get_cell (reader->grid, row, column);

  return cell->kind != FT_CELL_MISSING ? cell->text : "";
}

static FtLabels *
new_labels (const Reader *reader, size_t column, const FtLabels *earlier, gboolean may_clear)
{
  FtLabels *labels = ft_labels_new (earlier->n_items);

  for (size_t cell = 0; cell < labels->n_items; cell++)
    {
      const char *name = reader->rows[cell] != FT_NONE ? get_label (reader, reader->rows[cell], column) : NULL;

      if (name == NULL || (*name == '\0' && !may_clear))
        name = ft_labels_get (earlier, cell);
      labels->codes[cell] = ft_labels_add (labels, name);
    }
  return labels;
}

static void
add_column (const Reader *reader, size_t column, gboolean is_text, FtCellColumns *columns)
{
  const size_t target = ft_cell_columns_add (columns, reader->headings[column]);

  for (size_t row = reader->first_row; row < ft_grid_get_n_rows (reader->grid); row++)
    is_text |= ft_grid_get_cell (reader->grid, row, column)->kind == FT_CELL_TEXT;
  for (size_t cell = 0; cell < ft_cells_count (reader->cells); cell++)
    if (reader->rows[cell] != FT_NONE && is_text)
      ft_cell_columns_set_text (columns, target, cell, get_label (reader, reader->rows[cell], column));
    else if (reader->rows[cell] != FT_NONE)
      ft_cell_columns_set_number (columns, target, cell,
                                  ft_grid_get_cell (reader->grid, reader->rows[cell], column)->number);
}

static FtTableSet *
new_extras (const Reader *reader, size_t types_column)
{
  const FtTableSet *earlier = reader->cells->extras;
  g_autoptr (FtCellColumns) columns = ft_cell_columns_new (ft_cells_count (reader->cells));
  FtTableSet *extras = ft_table_set_new ();

  ft_cell_columns_add_table (columns, ft_table_set_get_table (earlier, "annotations"), 0);
  for (size_t column = 0; column < reader->width; column++)
    if (!repeats_names (reader, column))
      add_column (reader, column, column == types_column || column == reader->sample_column, columns);

  FtTable *annotations = ft_cell_columns_dup_table (columns);

  if (annotations != NULL)
    ft_table_set_take_table (extras, "annotations", annotations);
  for (const FtNamedTable *table = earlier->tables; table != NULL && table < earlier->tables + earlier->n_tables;
       table++)
    if (!g_str_equal (table->name, "annotations"))
      ft_table_set_take_table (extras, table->name, ft_table_ref (table->table));
  for (size_t i = 0; i < earlier->n_arrays; i++)
    ft_table_set_take_array (extras, earlier->arrays[i].name,
                             FT_DUP (earlier->arrays[i].values, earlier->arrays[i].n_values),
                             earlier->arrays[i].n_values);
  return extras;
}

static FtCells *
apply (const Reader *reader, size_t types_column)
{
  FtCells *cells = ft_cells_copy (reader->cells);
  g_autoptr (FtTableSet) extras = new_extras (reader, types_column);
  g_autoptr (FtLabels) types = new_labels (reader, types_column, cells->types, TRUE);
  g_autoptr (FtLabels) samples = new_labels (reader, reader->sample_column, cells->samples, FALSE);

  ft_cells_set_extras (cells, extras);
  if (types_column != FT_NONE)
    ft_cells_set_types (cells, types);
  if (reader->sample_column == FT_NONE)
    return cells;

  const char *heading = reader->headings[reader->sample_column];

  if (g_ascii_strcasecmp (heading, "sample") == 0 || ft_samples_may_give_way (cells->samples, samples, heading))
    ft_cells_set_samples (cells, samples);
  return cells;
}

static void
add_warnings (const Reader *reader, size_t types_column, const char *name, GPtrArray *warnings)
{
  g_autofree char *headings = g_strjoinv (", ", reader->headings);
  size_t n_cells = 0;

  for (size_t cell = 0; cell < ft_cells_count (reader->cells); cell++)
    n_cells += reader->only_sample == FT_UNLABELLED || reader->cells->samples->codes[cell] == reader->only_sample;
  if (reader->n_matched < n_cells)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("%s: It leaves out %zu of the %zu cells."), name,
                                                n_cells - reader->n_matched, n_cells));
  if (types_column == FT_NONE && (reader->sample_column == FT_NONE || reader->width > 2))
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("%s: No types were read, as no column is headed “cell_type”. It has: "
                                         "%s."),
                                      name, headings));
}

/* They are kept apart, since case can tell types apart, as in “Tn” and “TN”. */
static void
warn_of_spellings (const FtLabels *types, const char *name, GPtrArray *warnings)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < types->names->len; i++)
    {
      const char *type = types->names->pdata[i];
      char *folded = g_utf8_casefold (type, -1);
      const char *earlier = g_hash_table_lookup (seen, folded);

      g_hash_table_insert (seen, folded, (gpointer) type);
      if (earlier != NULL)
        {
          g_ptr_array_add (
              warnings,
              g_strdup_printf (_ ("%s: “%s” and “%s” differ only in letter case, but are taken for two cell types."),
                               name, earlier, type));
          return;
        }
    }
}

FtCells *
ft_cells_annotate (const FtCells *self, const char *path, const char *types_column, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return NULL;

  g_autofree char *name = ft_grids_dup_place (grids, 0, path);
  g_auto (Reader) reader = { .cells = self, .grid = grids->pdata[0] };

  index_cells (&reader);
  if (find_name_column (&reader, error))
    {
      read_header (&reader);
      reader.only_sample = find_only_sample (&reader, path);

      const size_t column = types_column != NULL
                                ? ft_headings_find ((const char *const *) reader.headings, types_column, error)
                                : guess_types_column (&reader);

      if ((types_column == NULL || column != FT_NONE) && match_rows (&reader, error))
        {
          FtCells *cells = apply (&reader, column);

          if (warnings != NULL)
            {
              add_warnings (&reader, column, name, warnings);
              warn_of_spellings (cells->types, name, warnings);
            }
          return cells;
        }
    }
  g_prefix_error (error, "%s: ", name);
  return NULL;
}
