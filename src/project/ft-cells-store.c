#include "project/ft-cells-store.h"

#include "project/ft-records.h"

#include <math.h>

#define BLOCK_ENTRIES ((size_t) 1 << 22)

/* Arrays hold floats, which count exactly up to here. Readers allow far fewer genes and labels. */
#define MAX_INDEX ((size_t) 1 << 24)
#define MAX_ENTRIES ((size_t) 1 << 36)

#define GENES "genes", "symbol id", ""
#define CELLS "cells", "cell", "entries"
#define BLOCKS "blocks", "member", ""
#define BLOCK "block", "", "first"

size_t
ft_block_find_end (const FtSparse *matrix, size_t first)
{
  size_t end = first;

  while (end < matrix->n_rows && matrix->starts[end] - matrix->starts[first] < BLOCK_ENTRIES)
    end++;
  return end;
}

FtTableSet *
ft_block_store (const FtSparse *matrix, size_t first)
{
  const size_t start = matrix->starts[first];
  const size_t n = matrix->starts[ft_block_find_end (matrix, first)] - start;
  FtTableSet *set = ft_table_set_new ();
  float *genes = g_new (float, n);
  float *values = g_new (float, n);

  for (size_t i = 0; i < n; i++)
    {
      genes[i] = (float) matrix->columns[start + i];
      values[i] = matrix->values[start + i];
    }
  ft_table_append_number (ft_table_set_add_table (set, BLOCK), (double) first);
  ft_table_set_take_array (set, "genes", genes, n);
  ft_table_set_take_array (set, "values", values, n);
  return set;
}

FtTableSet *
ft_expression_store (const FtExpression *expression, const GPtrArray *blocks)
{
  const FtSparse *matrix = &expression->matrix;
  FtTableSet *set = ft_table_set_new ();
  FtTable *genes = ft_table_set_add_table (set, GENES);
  FtTable *cells = ft_table_set_add_table (set, CELLS);
  FtTable *members = ft_table_set_add_table (set, BLOCKS);

  for (size_t gene = 0; gene < matrix->n_columns; gene++)
    {
      ft_table_append_text (genes, expression->symbols[gene]);
      ft_table_append_text (genes, expression->ids[gene]);
    }
  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    {
      ft_table_append_text (cells, expression->cells[cell]);
      ft_table_append_number (cells, (double) (matrix->starts[cell + 1] - matrix->starts[cell]));
    }
  for (guint i = 0; i < blocks->len; i++)
    ft_table_append_text (members, blocks->pdata[i]);
  return set;
}

static GStrv
dup_column (const FtTable *table, const char *name)
{
  GStrv texts = g_new0 (char *, ft_table_get_n_rows (table) + 1);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    texts[row] = g_strdup (ft_table_read_text (table, row, name));
  return texts;
}

/* The counts are not believed until the blocks bear them out, and untouched memory costs nothing. */
static gboolean
lay_out (FtSparse *matrix, const FtTable *cells, size_t n_genes)
{
  const size_t n_cells = ft_table_get_n_rows (cells);

  *matrix = (FtSparse){ .n_rows = n_cells, .n_columns = n_genes, .starts = g_new0 (size_t, n_cells + 1) };
  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const size_t n_entries = ft_records_get_index (cells, cell, "entries", n_genes + 1);

      if (n_entries == FT_NONE || matrix->starts[cell] > MAX_ENTRIES)
        return FALSE;
      matrix->starts[cell + 1] = matrix->starts[cell] + n_entries;
    }
  matrix->columns = g_try_new (guint32, matrix->starts[n_cells] + 1);
  matrix->values = g_try_new (float, matrix->starts[n_cells] + 1);
  return n_cells > 0 && n_genes > 0 && n_genes <= MAX_INDEX && matrix->columns != NULL && matrix->values != NULL;
}

static gboolean
fill_block (FtSparse *matrix, size_t first, size_t end, const FtTableSet *block)
{
  const size_t start = matrix->starts[first];
  const FtNamedArray *genes = ft_table_set_get_array (block, "genes");
  const FtNamedArray *values = ft_table_set_get_array (block, "values");

  if (genes == NULL || values == NULL || genes->n_values != matrix->starts[end] - start ||
      values->n_values != genes->n_values)
    return FALSE;
  for (size_t cell = first; cell < end; cell++)
    {
      float lowest = 0.0F;

      for (size_t entry = matrix->starts[cell]; entry < matrix->starts[cell + 1]; entry++)
        {
          const float gene = genes->values[entry - start];
          const float value = values->values[entry - start];

          if (!(gene >= lowest && gene < (float) matrix->n_columns && value > 0.0F && isfinite (value)))
            return FALSE;
          matrix->columns[entry] = (guint32) gene;
          matrix->values[entry] = value;
          lowest = gene + 1.0F;
        }
    }
  return TRUE;
}

static gboolean
fill_matrix (FtSparse *matrix, const FtTable *blocks, FtBlockFunc dup_block, gconstpointer source, GError **error)
{
  size_t first = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (blocks) && first < matrix->n_rows; row++)
    {
      g_autoptr (FtTableSet) block = dup_block (source, ft_table_read_text (blocks, row, "member"), error);
      const size_t end = ft_block_find_end (matrix, first);

      if (block == NULL)
        return FALSE;
      if (!fill_block (matrix, first, end, block))
        break;
      first = end;
    }
  return first == matrix->n_rows || ft_records_refuse ("blocks", error);
}

FtExpression *
ft_expression_restore (const FtTableSet *set, FtBlockFunc dup_block, gconstpointer source, GError **error)
{
  const FtTable *genes = ft_records_require (set, GENES, error);
  const FtTable *cells = genes != NULL ? ft_records_require (set, CELLS, error) : NULL;
  const FtTable *blocks = cells != NULL ? ft_records_require (set, BLOCKS, error) : NULL;
  FtSparse matrix = { 0 };

  if (blocks == NULL)
    return NULL;
  if (!lay_out (&matrix, cells, ft_table_get_n_rows (genes)))
    ft_records_refuse ("cells", error);
  else if (fill_matrix (&matrix, blocks, dup_block, source, error))
    return ft_expression_new (matrix, dup_column (cells, "cell"), dup_column (genes, "symbol"),
                              dup_column (genes, "id"));
  ft_sparse_clear (&matrix);
  return NULL;
}

static void
store_labels (FtTableSet *set, const char *name, const FtLabels *labels)
{
  FtTable *names = ft_table_set_add_table (set, name, "name", "");
  float *codes = g_new (float, labels->n_items);

  for (guint code = 0; code < labels->names->len; code++)
    ft_table_append_text (names, labels->names->pdata[code]);
  for (size_t item = 0; item < labels->n_items; item++)
    codes[item] = labels->codes[item] != FT_UNLABELLED ? (float) labels->codes[item] : -1.0F;
  ft_table_set_take_array (set, name, codes, labels->n_items);
}

FtTableSet *
ft_cells_store (const FtCells *cells, const char *expression_member, const char *extras_member)
{
  FtTableSet *set = ft_table_set_new ();
  FtTable *parts = ft_table_set_add_table (set, FT_CELLS_PARTS);

  ft_table_append_text (parts, expression_member);
  ft_table_append_text (parts, extras_member);
  ft_table_append_number (parts, cells->scale);
  store_labels (set, "samples", cells->samples);
  store_labels (set, "types", cells->types);
  return set;
}

static FtLabels *
restore_labels (const FtTableSet *set, const char *name, size_t n_items, gboolean may_lack)
{
  const FtTable *names = ft_records_require (set, name, "name", "", NULL);
  const FtNamedArray *codes = ft_table_set_get_array (set, name);
  g_autoptr (FtLabels) labels = ft_labels_new (n_items);

  if (names == NULL || codes == NULL || codes->n_values != n_items)
    return NULL;
  for (size_t row = 0; row < ft_table_get_n_rows (names); row++)
    if (ft_labels_add (labels, ft_table_read_text (names, row, "name")) != row)
      return NULL;
  for (size_t item = 0; item < n_items; item++)
    if (codes->values[item] >= 0.0F && codes->values[item] < (float) labels->names->len)
      labels->codes[item] = (guint32) codes->values[item];
    else if (!may_lack)
      return NULL;
  return g_steal_pointer (&labels);
}

static gboolean
extras_fit (const FtTableSet *extras, size_t n_cells)
{
  const FtTable *annotations = ft_table_set_get_table (extras, "annotations");

  for (size_t i = 0; i < extras->n_arrays; i++)
    if (extras->arrays[i].n_values != 2 * n_cells)
      return FALSE;
  return annotations == NULL || ft_table_get_n_columns (annotations) == 0 ||
         ft_table_get_n_rows (annotations) == n_cells;
}

FtCells *
ft_cells_restore (const FtTableSet *set, FtExpression *expression, FtTableSet *extras, GError **error)
{
  const size_t n_cells = expression->matrix.n_rows;
  const size_t scale =
      ft_records_get_index (ft_records_require (set, FT_CELLS_PARTS, NULL), 0, "scale", FT_N_EXPRESSION_SCALES);
  g_autoptr (FtLabels) samples = restore_labels (set, "samples", n_cells, FALSE);
  g_autoptr (FtLabels) types = restore_labels (set, "types", n_cells, TRUE);

  if (scale == FT_NONE || samples == NULL || types == NULL || !extras_fit (extras, n_cells))
    {
      ft_records_refuse ("cells", error);
      return NULL;
    }

  FtCells *cells = ft_cells_new (expression, (FtExpressionScale) scale, "");

  ft_cells_set_samples (cells, samples);
  ft_cells_set_types (cells, types);
  ft_cells_set_extras (cells, extras);
  return cells;
}
