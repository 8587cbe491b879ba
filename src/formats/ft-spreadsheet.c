#include "formats/ft-spreadsheet.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell-date.h"
#include "formats/ft-zip.h"

#define TEXT_BLOCK_BYTES 65536

typedef struct
{
  const char *text;
  const FtGrid *grid; /* That last used it, and made the cell. */
  FtCell cell;
} SharedString;

struct _FtSpreadsheet
{
  GPtrArray *grids;
  FtGrid *sheet;
  size_t n_cells;
  size_t n_merges;
  size_t n_text_bytes;

  GStringChunk *texts;
  GArray *strings;     /* Of SharedString. */
  GHashTable *formats; /* From id to FtShownAs. */
  GArray *styles;      /* Of FtShownAs. */
  gboolean is_from_1904;
};

FtSpreadsheet *
ft_spreadsheet_new (void)
{
  FtSpreadsheet *self = g_new0 (FtSpreadsheet, 1);

  self->grids = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free);
  self->texts = g_string_chunk_new (TEXT_BLOCK_BYTES);
  self->strings = g_array_new (FALSE, FALSE, sizeof (SharedString));
  self->formats = g_hash_table_new (NULL, NULL);
  self->styles = g_array_new (FALSE, FALSE, sizeof (FtShownAs));
  return self;
}

void
ft_spreadsheet_free (FtSpreadsheet *self)
{
  g_ptr_array_unref (self->grids);
  g_string_chunk_free (self->texts);
  g_array_unref (self->strings);
  g_hash_table_unref (self->formats);
  g_array_unref (self->styles);
  g_free (self);
}

GPtrArray *
ft_spreadsheet_get_grids (const FtSpreadsheet *self)
{
  return self->grids;
}

void
ft_spreadsheet_add_string (FtSpreadsheet *self, const char *text)
{
  /* A workbook within the limit on cells has no use for more. */
  if (self->strings->len < FT_GRID_MAX_CELLS)
    g_array_append_vals (self->strings, &(SharedString){ .text = g_string_chunk_insert (self->texts, text) }, 1);
}

void
ft_spreadsheet_add_format (FtSpreadsheet *self, size_t id, const char *code)
{
  g_hash_table_insert (self->formats, GSIZE_TO_POINTER (id), GINT_TO_POINTER (ft_cell_date_classify (id, code)));
}

void
ft_spreadsheet_add_style (FtSpreadsheet *self, size_t format_id)
{
  gpointer own = NULL;
  const FtShownAs shown = g_hash_table_lookup_extended (self->formats, GSIZE_TO_POINTER (format_id), NULL, &own)
                              ? (FtShownAs) GPOINTER_TO_INT (own)
                              : ft_cell_date_classify (format_id, NULL);

  g_array_append_val (self->styles, shown);
}

void
ft_spreadsheet_set_from_1904 (FtSpreadsheet *self, gboolean is_from_1904)
{
  self->is_from_1904 = is_from_1904;
}

gboolean
ft_spreadsheet_start_sheet (FtSpreadsheet *self, const char *name, gboolean is_hidden, GError **error)
{
  if (self->grids->len >= FT_SPREADSHEET_MAX_SHEETS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook has more than %d sheets."), FT_SPREADSHEET_MAX_SHEETS);
  self->sheet = ft_grid_new (name);
  ft_grid_set_hidden (self->sheet, is_hidden);
  g_ptr_array_add (self->grids, self->sheet);
  return TRUE;
}

gboolean
ft_spreadsheet_make_text (FtSpreadsheet *self, size_t line, const char *text, FtCell *cell, GError **error)
{
  self->n_text_bytes += strlen (text);
  if (self->n_text_bytes > (size_t) FT_SPREADSHEET_MAX_TEXT_MB << 20)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook holds more than %d MB of text."),
                    FT_SPREADSHEET_MAX_TEXT_MB);
  return ft_grid_make_text (self->sheet, line, text, cell, error);
}

gboolean
ft_spreadsheet_make_string (FtSpreadsheet *self, size_t line, size_t index, FtCell *cell, GError **error)
{
  if (index >= self->strings->len)
    return ft_spreadsheet_fail_damaged (error);

  SharedString *string = &g_array_index (self->strings, SharedString, index);

  if (string->grid != self->sheet && !ft_spreadsheet_make_text (self, line, string->text, &string->cell, error))
    return FALSE;
  string->grid = self->sheet;
  *cell = string->cell;
  return TRUE;
}

gboolean
ft_spreadsheet_make_number (FtSpreadsheet *self, size_t line, const char *digits, size_t style, FtCell *cell,
                            GError **error)
{
  const FtShownAs shown =
      style < self->styles->len ? g_array_index (self->styles, FtShownAs, style) : FT_SHOWN_AS_NUMBER;

  if (!ft_grid_make_number (self->sheet, line, digits, cell, error))
    return FALSE;
  if (shown == FT_SHOWN_AS_NUMBER)
    return TRUE;

  g_autofree char *date = ft_cell_date_dup_text (cell->number, shown, self->is_from_1904);

  return date == NULL || ft_spreadsheet_make_text (self, line, date, cell, error);
}

gboolean
ft_spreadsheet_make_unsaved (FtSpreadsheet *self, size_t line, FtCell *cell, GError **error)
{
  return ft_spreadsheet_make_text (self, line, "formula without a saved value", cell, error);
}

gboolean
ft_spreadsheet_check_room (const FtSpreadsheet *self, size_t n_cells, GError **error)
{
  return n_cells <= FT_GRID_MAX_CELLS - self->n_cells ||
         ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook has more than %d cells."), FT_GRID_MAX_CELLS);
}

gboolean
ft_spreadsheet_put (FtSpreadsheet *self, size_t line, size_t column, FtCell cell, GError **error)
{
  if (cell.text[0] == '\0')
    return TRUE;
  if (!ft_spreadsheet_check_room (self, 1, error))
    return FALSE;
  self->n_cells++;
  return ft_grid_put (self->sheet, line, column, cell, error);
}

gboolean
ft_spreadsheet_merge (FtSpreadsheet *self, FtGridMerge merge, GError **error)
{
  if (merge.n_lines == 0 || merge.n_columns == 0 || (merge.n_lines == 1 && merge.n_columns == 1))
    return TRUE;
  if (self->n_merges++ >= FT_SPREADSHEET_MAX_MERGES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook has more than %d merged cells."),
                    FT_SPREADSHEET_MAX_MERGES);
  ft_grid_add_merge (self->sheet, merge);
  return TRUE;
}
