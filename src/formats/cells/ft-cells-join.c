#include "formats/cells/ft-cells-join.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"

static gboolean
share_a_cell_name (const FtCells *earlier, const FtCells *added)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = earlier->expression->cells; *name != NULL; name++)
    g_hash_table_add (names, *name);
  for (char **name = added->expression->cells; *name != NULL; name++)
    if (g_hash_table_contains (names, *name))
      return TRUE;
  return FALSE;
}

static GStrv
dup_names_with_samples (const FtCells *cells)
{
  GStrv names = g_new0 (char *, ft_cells_count (cells) + 1);

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    {
      const char *name = cells->expression->cells[cell];
      g_autofree char *prefix = g_strconcat (ft_labels_get (cells->samples, cell), "_", NULL);

      names[cell] = g_strconcat (g_str_has_prefix (name, prefix) ? "" : prefix, name, NULL);
    }
  return names;
}

static FtCellDraft *
new_draft (const FtCells *cells, const char *name, gboolean needs_prefix, GPtrArray *warnings, const FtRun *run)
{
  static const FtCellsReading inferring = { 0 };
  const FtExpression *expression = cells->expression;
  const FtSparse *matrix = &expression->matrix;
  const size_t n_entries = ft_sparse_count_entries (matrix);
  FtCellDraft *draft = ft_cell_draft_new (name, &inferring, warnings, run);

  draft->matrix = ft_sparse_new (matrix->n_rows, matrix->n_columns, n_entries);
  memcpy (draft->matrix.starts, matrix->starts, (matrix->n_rows + 1) * sizeof *matrix->starts);
  if (n_entries > 0)
    {
      memcpy (draft->matrix.columns, matrix->columns, n_entries * sizeof *matrix->columns);
      memcpy (draft->matrix.values, matrix->values, n_entries * sizeof *matrix->values);
    }
  draft->cells = needs_prefix ? dup_names_with_samples (cells) : g_strdupv (expression->cells);
  draft->symbols = g_strdupv (expression->symbols);
  draft->ids = g_strdupv (expression->ids);
  draft->scale = cells->scale;
  ft_table_set_unref (draft->extras);
  draft->extras = ft_table_set_ref (cells->extras);
  return draft;
}

static FtLabels *
new_joined_labels (const FtLabels *earlier, const FtLabels *added)
{
  FtLabels *labels = ft_labels_new (earlier->n_items + added->n_items);

  for (guint code = 0; code < earlier->names->len; code++)
    ft_labels_add (labels, earlier->names->pdata[code]);
  for (size_t cell = 0; cell < earlier->n_items; cell++)
    labels->codes[cell] = earlier->codes[cell];
  for (size_t cell = 0; cell < added->n_items; cell++)
    labels->codes[earlier->n_items + cell] = ft_labels_add (labels, ft_labels_get (added, cell));
  return labels;
}

FtCells *
ft_cells_join (const FtCells *earlier, const FtCells *added, GPtrArray *warnings, const FtRun *run, GError **error)
{
  for (guint code = 0; code < added->samples->names->len; code++)
    if (ft_labels_find (earlier->samples, added->samples->names->pdata[code]) != FT_UNLABELLED)
      {
        g_set_error (error, FT_ERROR, FT_ERROR_USAGE,
                     _ ("The project already has cells of a sample “%s”. If these are other cells, rename that sample "
                        "first; if they are to replace it, remove it."),
                     (const char *) added->samples->names->pdata[code]);
        return NULL;
      }

  const gboolean needs_prefix = share_a_cell_name (earlier, added);
  g_autoptr (FtCellDraft) first = new_draft (earlier, _ ("The project"), needs_prefix, warnings, run);
  g_autoptr (FtCellDraft) second = new_draft (added, _ ("What was added"), needs_prefix, warnings, run);
  FtCells *cells = ft_cell_drafts_join ((FtCellDraft *const[]){ first, second }, 2, error);

  if (cells == NULL)
    return NULL;

  g_autoptr (FtLabels) samples = new_joined_labels (earlier->samples, added->samples);
  g_autoptr (FtLabels) types = new_joined_labels (earlier->types, added->types);

  ft_cells_set_samples (cells, samples);
  ft_cells_set_types (cells, types);
  return cells;
}
