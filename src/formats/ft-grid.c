#include "formats/ft-grid.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"

#include <math.h>

#define TEXT_BLOCK_BYTES 4096
#define N_LETTERS 26

typedef struct
{
  size_t first_cell;
  size_t line;
} Row;

struct _FtGrid
{
  const char *name;
  GArray *rows;  /* Of Row. */
  GArray *cells; /* Of FtCell, row after row. */
  GTree *merges; /* Of FtGridMerge, column after column. */
  GStringChunk *texts;
  GString *scratch;
  gboolean is_hidden;

  /* Whether some number shows beyond doubt that this is a decimal mark here. */
  gboolean has_decimal_point;
  gboolean has_decimal_comma;
};

static int
compare_merges (gconstpointer first, gconstpointer second, gpointer unused)
{
  const FtGridMerge *a = first;
  const FtGridMerge *b = second;

  return a->column != b->column ? (a->column > b->column) - (a->column < b->column)
                                : (a->line > b->line) - (a->line < b->line);
}

FtGrid *
ft_grid_new (const char *name)
{
  FtGrid *self = g_new0 (FtGrid, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->cells = g_array_new (FALSE, FALSE, sizeof (FtCell));
  self->merges = g_tree_new_full (compare_merges, NULL, g_free, NULL);
  self->texts = g_string_chunk_new (TEXT_BLOCK_BYTES);
  self->scratch = g_string_new (NULL);
  self->name = g_string_chunk_insert (self->texts, name);
  return self;
}

void
ft_grid_free (FtGrid *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->cells);
  g_tree_unref (self->merges);
  g_string_chunk_free (self->texts);
  g_string_free (self->scratch, TRUE);
  g_free (self);
}

gboolean
ft_grid_put (FtGrid *self, size_t line, size_t column, FtCell cell, GError **error)
{
  const size_t last_line = self->rows->len > 0 ? g_array_index (self->rows, Row, self->rows->len - 1).line : 0;

  if (cell.text[0] == '\0')
    return TRUE;
  if (column >= FT_GRID_MAX_COLUMNS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("Row %zu has more than %d columns."), line, FT_GRID_MAX_COLUMNS);
  if (self->cells->len >= FT_GRID_MAX_CELLS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The table has more than %d cells."), FT_GRID_MAX_CELLS);
  if (line == 0 || line < last_line ||
      (line == last_line && column <= g_array_index (self->cells, FtCell, self->cells->len - 1).column))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The file is damaged: row %zu has cells out of order."), line);

  if (line > last_line)
    g_array_append_vals (self->rows, &(Row){ self->cells->len, line }, 1);

  cell.column = (guint16) column;
  g_array_append_val (self->cells, cell);
  return TRUE;
}

/* Byte order marks and zero-width spaces count too: nobody can see them. */
static gboolean
starts_blank (const char *text)
{
  if ((guchar) *text < 0x80)
    return g_ascii_isspace (*text);

  const gunichar character = g_utf8_get_char (text);

  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

static const char *
trim (const char *text, GString *scratch)
{
  const char *end = text + strlen (text);

  while (starts_blank (text))
    text = g_utf8_next_char (text);
  while (end > text && starts_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return *end == '\0' ? text : g_string_append_len (g_string_truncate (scratch, 0), text, end - text)->str;
}

gboolean
ft_grid_make_text (FtGrid *self, size_t line, const char *text, FtCell *cell, GError **error)
{
  if (strlen (text) > FT_GRID_MAX_TEXT_BYTES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A cell in row %zu is longer than %d bytes. Is a quote left open?"),
                    line, FT_GRID_MAX_TEXT_BYTES);

  /* An accented name must equal itself, whichever way a system composes accents. */
  g_autofree char *composed = g_str_is_ascii (text) ? NULL : g_utf8_normalize (text, -1, G_NORMALIZE_DEFAULT_COMPOSE);

  *cell = (FtCell){ .text = trim (composed != NULL ? composed : text, self->scratch) };
  ft_cell_interpret (cell);
  self->has_decimal_point |= cell->decimal_mark == '.' && !cell->may_group;
  self->has_decimal_comma |= cell->decimal_mark == ',' && !cell->may_group;

  /* A name must equal itself as pasted from a web page, with no-break spaces. */
  g_autoptr (GString) spaced = composed != NULL && cell->kind == FT_CELL_TEXT ? g_string_new (cell->text) : NULL;

  if (spaced != NULL && g_string_replace (spaced, "\u00a0", " ", 0) > 0)
    cell->text = spaced->str;

  /* Names recur from row to row, and numbers seldom do. */
  cell->text = cell->kind == FT_CELL_NUMBER ? g_string_chunk_insert (self->texts, cell->text)
                                            : g_string_chunk_insert_const (self->texts, cell->text);
  return TRUE;
}

gboolean
ft_grid_make_number (FtGrid *self, size_t line, const char *digits, FtCell *cell, GError **error)
{
  char *end = NULL;
  const double number = g_ascii_strtod (digits, &end);

  if (end == digits || *end != '\0' || !isfinite (number))
    return ft_grid_make_text (self, line, digits, cell, error);
  *cell = (FtCell){ .text = g_string_chunk_insert (self->texts, digits), .number = number, .kind = FT_CELL_NUMBER };
  return TRUE;
}

gboolean
ft_grid_add_text (FtGrid *self, size_t line, size_t column, const char *text, GError **error)
{
  FtCell cell;

  return ft_grid_make_text (self, line, text, &cell, error) && ft_grid_put (self, line, column, cell, error);
}

gboolean
ft_grid_add_number (FtGrid *self, size_t line, size_t column, const char *digits, GError **error)
{
  FtCell cell;

  return ft_grid_make_number (self, line, digits, &cell, error) && ft_grid_put (self, line, column, cell, error);
}

gboolean
ft_grid_is_hidden (const FtGrid *self)
{
  return self->is_hidden;
}

void
ft_grid_set_hidden (FtGrid *self, gboolean is_hidden)
{
  self->is_hidden = is_hidden;
}

const char *
ft_grid_get_name (const FtGrid *self)
{
  return self->name;
}

size_t
ft_grid_get_n_rows (const FtGrid *self)
{
  return self->rows->len;
}

FtGridRow
ft_grid_get_row (const FtGrid *self, size_t row)
{
  g_assert (row < self->rows->len);

  const Row *start = &g_array_index (self->rows, Row, row);
  const size_t end = row + 1 < self->rows->len ? start[1].first_cell : self->cells->len;

  return (FtGridRow){ &g_array_index (self->cells, FtCell, start->first_cell), end - start->first_cell, start->line };
}

size_t
ft_grid_get_width (const FtGrid *self, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (self, row);

  return (size_t) cells.cells[cells.n_cells - 1].column + 1;
}

static int
compare_column (const void *column, const void *cell)
{
  return (int) *(const size_t *) column - ((const FtCell *) cell)->column;
}

const FtCell *
ft_grid_get_cell (const FtGrid *self, size_t row, size_t column)
{
  static const FtCell nothing = { .text = "", .number = (double) NAN, .kind = FT_CELL_MISSING };

  if (column >= FT_GRID_MAX_COLUMNS)
    return &nothing;

  const FtGridRow filled = ft_grid_get_row (self, row);
  const FtCell *cell = bsearch (&column, filled.cells, filled.n_cells, sizeof *cell, compare_column);

  return cell != NULL ? cell : &nothing;
}

void
ft_grid_add_merge (FtGrid *self, FtGridMerge merge)
{
  g_tree_replace (self->merges, g_memdup2 (&merge, sizeof merge), NULL);
}

static int
compare_line (const void *line, const void *row)
{
  return (*(const size_t *) line > ((const Row *) row)->line) - (*(const size_t *) line < ((const Row *) row)->line);
}

FtGridSpan
ft_grid_get_span (const FtGrid *self, size_t first_row, size_t row, size_t column)
{
  const Row *rows = (const Row *) self->rows->data;
  const FtGridMerge place = { .line = ft_grid_get_row (self, row).line, .column = column };
  GTreeNode *next = g_tree_upper_bound (self->merges, &place);
  GTreeNode *node = next != NULL ? g_tree_node_previous (next) : g_tree_node_last (self->merges);
  const FtGridMerge *merge = node != NULL ? g_tree_node_key (node) : NULL;

  if (merge == NULL || merge->column != column || place.line - merge->line >= merge->n_lines)
    return (FtGridSpan){ row, 1 };

  const Row *top = bsearch (&merge->line, rows, row + 1, sizeof *rows, compare_line);

  return top != NULL && top >= rows + first_row ? (FtGridSpan){ (size_t) (top - rows), merge->n_columns }
                                                : (FtGridSpan){ row, 1 };
}

static gboolean
is_ambiguous (const FtGrid *self, const FtCell *cell)
{
  if (!cell->may_group)
    return FALSE;
  return cell->decimal_mark == ',' ? self->has_decimal_point && !self->has_decimal_comma
                                   : self->has_decimal_comma && !self->has_decimal_point;
}

gboolean
ft_grid_read_number (const FtGrid *self, size_t row, size_t column, double *number, GError **error)
{
  const FtCell *cell = ft_grid_get_cell (self, row, column);

  *number = cell->number;
  if (cell->kind == FT_CELL_TEXT)
    return ft_grid_fail (self, row, column, error, _ ("“%s” is not a number."), cell->text);
  if (is_ambiguous (self, cell))
    return ft_grid_fail (self, row, column, error,
                         _ ("In “%s”, the “%c” may mark decimals or thousands. Use one decimal mark throughout, and "
                            "no mark for thousands."),
                         cell->text, cell->decimal_mark);
  return TRUE;
}

gboolean
ft_grid_fail (const FtGrid *self, size_t row, size_t column, GError **error, const char *format, ...)
{
  const size_t line = ft_grid_get_row (self, row).line;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (column == FT_NONE)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("row %zu: %s"), line, cause);

  g_autoptr (GString) letters = g_string_new (NULL);

  for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / N_LETTERS)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % N_LETTERS));
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("row %zu, column %s: %s"), line, letters->str, cause);
}
