#include "formats/cobra/ft-row-labels.h"

FtLabels *
ft_row_labels_new (const FtLevelsSheet *sheet, size_t column, gboolean folds_case)
{
  FtLabels *self = ft_labels_new (sheet->rows->len);
  g_autoptr (FtLabels) keys = ft_labels_new (0);

  for (size_t i = 0; i < self->n_items; i++)
    {
      const FtGridSpan span =
          ft_grid_get_span (sheet->grid, sheet->header + 1, ft_levels_sheet_get_row (sheet, i), column);
      const char *name = ft_grid_get_cell (sheet->grid, span.row, column)->text;

      self->codes[i] = ft_labels_find (self, name);
      if (self->codes[i] == FT_UNLABELLED)
        {
          g_autofree char *key = folds_case ? g_utf8_casefold (name, -1) : g_strdup (name);

          self->codes[i] = ft_labels_add (keys, key);
          if (self->codes[i] == self->names->len)
            ft_labels_add (self, name);
        }
    }
  return self;
}

gboolean
ft_row_labels_unmerge (FtLabels *self)
{
  guint32 above = FT_UNLABELLED;
  size_t n_blank = 0;

  for (size_t i = 0; i < self->n_items; i++)
    if (self->codes[i] == above)
      return FALSE;
    else if (self->codes[i] == FT_UNLABELLED)
      n_blank++;
    else
      above = self->codes[i];
  if (3 * n_blank < self->n_items)
    return FALSE;
  for (size_t i = 1; i < self->n_items; i++)
    if (self->codes[i] == FT_UNLABELLED)
      self->codes[i] = self->codes[i - 1];
  return n_blank > 0;
}

FtLabels *
ft_row_labels_join (const FtLabels *first, const FtLabels *second, const char *separator)
{
  FtLabels *self = ft_labels_new (first->n_items);

  for (size_t i = 0; i < self->n_items; i++)
    {
      g_autofree char *name = g_strconcat (ft_labels_get (first, i), separator, ft_labels_get (second, i), NULL);

      self->codes[i] = ft_labels_add (self, name);
    }
  return self;
}

FtRowSpread
ft_row_labels_spread (const FtLabels *labels, const FtLabels *groups, const FtLabels *owners)
{
  g_autofree size_t *first_rows = g_new0 (size_t, groups->names->len + 1); /* From 1. */
  g_autofree gboolean *is_counted = g_new0 (gboolean, owners->names->len + 1);
  FtRowSpread spread = { 0 };

  for (size_t i = 0; i < labels->n_items; i++)
    {
      if (owners->codes[i] == FT_UNLABELLED)
        continue;

      size_t *first = &first_rows[MIN (groups->codes[i], groups->names->len)];

      if (*first == 0)
        *first = i + 1;
      if (labels->codes[i] != labels->codes[*first - 1])
        {
          spread.n_rows++;
          spread.n_owners += !is_counted[owners->codes[i]];
          is_counted[owners->codes[i]] = TRUE;
        }
    }
  return spread;
}

size_t
ft_row_labels_count_commonest (const FtLabels *self)
{
  g_autofree size_t *counts = g_new0 (size_t, self->names->len + 1);
  size_t most = 0;

  for (size_t i = 0; i < self->n_items; i++)
    if (self->codes[i] != FT_UNLABELLED && ++counts[self->codes[i]] > most)
      most++;
  return most;
}
