#include "model/ft-cells-edit.h"

/* The labels of the items whose byte in @kept is not 0, or of all if that is NULL, without names that none has. */
static FtLabels *
dup_used_labels (const FtLabels *labels, const guint8 *kept, size_t n_kept)
{
  FtLabels *used = ft_labels_new (n_kept);
  g_autofree guint32 *codes = g_new0 (guint32, labels->names->len + 1);
  guint32 *next = used->codes;

  for (size_t i = 0; i < labels->n_items; i++)
    if ((kept == NULL || kept[i]) && labels->codes[i] != FT_UNLABELLED)
      codes[labels->codes[i]] = 1;
  for (guint code = 0; code < labels->names->len; code++)
    if (codes[code] != 0)
      codes[code] = ft_labels_add (used, labels->names->pdata[code]);
  for (size_t i = 0; i < labels->n_items; i++)
    if (kept == NULL || kept[i])
      *next++ = labels->codes[i] != FT_UNLABELLED ? codes[labels->codes[i]] : FT_UNLABELLED;
  return used;
}

FtCells *
ft_cells_name_selection (const FtCells *self, const guint8 *selection, const char *name)
{
  g_autoptr (FtLabels) types = ft_labels_copy (self->types);
  const guint32 code = ft_labels_add (types, name);
  FtCells *copy = ft_cells_copy (self);

  for (size_t cell = 0; cell < types->n_items; cell++)
    if (selection[cell] != 0)
      types->codes[cell] = code;

  g_autoptr (FtLabels) used = dup_used_labels (types, NULL, types->n_items);

  ft_cells_set_types (copy, used);
  return copy;
}

FtCells *
ft_cells_rename_sample (const FtCells *self, guint32 sample, const char *name)
{
  g_return_val_if_fail (*name != '\0', NULL);

  const FtLabels *old = self->samples;
  g_autoptr (FtLabels) samples = ft_labels_new (old->n_items);
  g_autofree guint32 *codes = g_new (guint32, old->names->len);
  FtCells *copy = ft_cells_copy (self);

  for (guint code = 0; code < old->names->len; code++)
    codes[code] = ft_labels_add (samples, code == sample ? name : old->names->pdata[code]);
  for (size_t cell = 0; cell < old->n_items; cell++)
    samples->codes[cell] = codes[old->codes[cell]];
  ft_cells_set_samples (copy, samples);
  return copy;
}

static FtExpression *
dup_kept_expression (const FtExpression *expression, const guint8 *kept, size_t n_kept)
{
  const FtSparse *whole = &expression->matrix;
  GStrv names = g_new0 (char *, n_kept + 1);
  size_t n_entries = 0;

  for (size_t cell = 0; cell < whole->n_rows; cell++)
    n_entries += kept[cell] ? whole->starts[cell + 1] - whole->starts[cell] : 0;

  FtSparse part = ft_sparse_new (n_kept, whole->n_columns, n_entries);

  for (size_t cell = 0, row = 0; cell < whole->n_rows; cell++)
    {
      const size_t length = whole->starts[cell + 1] - whole->starts[cell];

      if (!kept[cell])
        continue;
      if (length > 0)
        {
          memcpy (&part.columns[part.starts[row]], &whole->columns[whole->starts[cell]], length * sizeof (guint32));
          memcpy (&part.values[part.starts[row]], &whole->values[whole->starts[cell]], length * sizeof (float));
        }
      part.starts[row + 1] = part.starts[row] + length;
      names[row++] = g_strdup (expression->cells[cell]);
    }
  return ft_expression_new (part, names, g_strdupv (expression->symbols), g_strdupv (expression->ids));
}

static FtTable *
dup_kept_rows (const FtTable *table, const guint8 *kept)
{
  FtTable *part = ft_table_new_like (table);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (kept[row])
      ft_table_append_row (part, table, row);
  return part;
}

static FtTableSet *
dup_kept_extras (const FtCells *self, const guint8 *kept, size_t n_kept)
{
  FtTableSet *extras = ft_table_set_new ();

  for (size_t i = 0; i < self->extras->n_tables; i++)
    {
      const FtNamedTable *entry = &self->extras->tables[i];

      ft_table_set_take_table (extras, entry->name,
                               g_str_equal (entry->name, "annotations") ? dup_kept_rows (entry->table, kept)
                                                                        : ft_table_ref (entry->table));
    }
  for (size_t i = 0; i < self->extras->n_arrays; i++)
    {
      const FtNamedArray *map = &self->extras->arrays[i];
      float *places = g_new (float, 2 * n_kept);

      for (size_t value = 0, n = 0; value < 2 * ft_cells_count (self); value++)
        if (kept[value / 2])
          places[n++] = map->values[value];
      ft_table_set_take_array (extras, map->name, places, 2 * n_kept);
    }
  return extras;
}

FtCells *
ft_cells_keep (const FtCells *self, const guint8 *kept)
{
  size_t n_kept = 0;

  for (size_t cell = 0; cell < ft_cells_count (self); cell++)
    n_kept += kept[cell] != 0;
  g_return_val_if_fail (n_kept > 0, NULL);

  g_autoptr (FtExpression) expression = dup_kept_expression (self->expression, kept, n_kept);
  g_autoptr (FtLabels) samples = dup_used_labels (self->samples, kept, n_kept);
  g_autoptr (FtLabels) types = dup_used_labels (self->types, kept, n_kept);
  g_autoptr (FtTableSet) extras = dup_kept_extras (self, kept, n_kept);
  FtCells *rest = ft_cells_new (expression, self->scale, samples->names->pdata[0]);

  ft_cells_set_samples (rest, samples);
  ft_cells_set_types (rest, types);
  ft_cells_set_extras (rest, extras);
  return rest;
}

FtCells *
ft_cells_remove_sample (const FtCells *self, guint32 sample)
{
  g_autofree guint8 *kept = g_new0 (guint8, ft_cells_count (self));

  for (size_t cell = 0; cell < ft_cells_count (self); cell++)
    kept[cell] = self->samples->codes[cell] != sample;
  return ft_cells_keep (self, kept);
}
