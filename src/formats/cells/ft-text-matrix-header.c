#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-sparse-build.h"
#include "formats/cells/ft-text-matrix.h"
#include "formats/ft-cell.h"
#include "formats/ft-grid-file.h"

#define SAMPLE_LINES 24

/* Lines are judged by their starts, as one may have a million fields. */
#define SAMPLE_BYTES 2048
#define MAX_WIDTH (FT_MAX_CELLS + SAMPLE_BYTES)

typedef struct
{
  const char *start;
  const char *next;
  GPtrArray *fields; /* The first few. */
} Line;

static void
append_grid_row (GString *text, const FtGrid *grid, size_t index, size_t width)
{
  const FtGridRow row = ft_grid_get_row (grid, index);

  /* A header with no field above the row names must stay short. */
  if (index == 0 && row.cells[0].column == 0)
    width = (size_t) row.cells[row.n_cells - 1].column + 1;
  for (size_t column = 0; column < width; column++)
    {
      const FtCell *cell = ft_grid_get_cell (grid, index, column);
      g_autofree char *field = g_strdelimit (g_strdup (cell->text), "\t\r\n", ' ');
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      const gboolean is_respelt = cell->kind == FT_CELL_NUMBER && cell->decimal_mark == ',' && !cell->may_group;

      g_string_append (text, is_respelt ? g_ascii_dtostr (digits, sizeof digits, cell->number) : field);
      g_string_append_c (text, column + 1 < width ? '\t' : '\n');
    }
}

FtLines *
ft_lines_take_as_table (FtLines *lines, const char *path, GError **error)
{
  size_t length = 0;
  const char *head = ft_lines_peek (lines, &length);

  if (g_utf8_validate_len (head, length, NULL))
    return lines;
  ft_lines_free (lines);

  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) grids = ft_grids_load (path, &failure);
  g_autofree char *name = g_filename_display_name (path);

  if (grids == NULL)
    {
      const gboolean is_named = g_str_has_prefix (failure->message, name);

      g_set_error_literal (error, failure->domain, failure->code,
                           failure->message + (is_named ? strlen (name) + strlen (": ") : 0));
      return NULL;
    }

  const FtGrid *grid = grids->pdata[0];
  size_t width = 0;

  for (size_t i = 0; i < ft_grid_get_n_rows (grid); i++)
    {
      const FtGridRow row = ft_grid_get_row (grid, i);

      width = MAX (width, (size_t) row.cells[row.n_cells - 1].column + 1);
    }
  /* Empty cells cost a workbook nothing, but are spelt out here. */
  if (width * ft_grid_get_n_rows (grid) > FT_GRID_MAX_CELLS)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("The workbook has more than %d cells."), FT_GRID_MAX_CELLS);
      return NULL;
    }

  GString *text = g_string_new (NULL);

  for (size_t i = 0, line = 1; i < ft_grid_get_n_rows (grid); i++, line++)
    {
      for (; line < ft_grid_get_row (grid, i).line; line++)
        g_string_append_c (text, '\n');
      append_grid_row (text, grid, i, width);
    }

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  return ft_lines_new (bytes, error);
}

static FtCell
interpret (const char *text)
{
  FtCell cell = { .text = text };

  ft_cell_interpret (&cell);
  return cell;
}

static GPtrArray *
split_start (const Line *line, char separator)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);

  for (const char *c = line->start; c < line->next && c < line->start + SAMPLE_BYTES; c++)
    g_ptr_array_add (fields, ft_field_dup (&c, separator));
  return fields;
}

static size_t
count_kind (const GPtrArray *fields, FtCellKind kind)
{
  size_t n = 0;

  for (guint i = 1; i < fields->len; i++)
    n += interpret (fields->pdata[i]).kind == kind ? 1 : 0;
  return n;
}

/* The right separator leaves the most numbers and the fewest other fields. Decimal commas split too, but leave the
 * true separator among the pieces. */
static char
choose_separator (const Line *lines, size_t n_lines)
{
  size_t best_score = 0;
  char best = ',';

  for (const char *separator = "\t;,| "; *separator != '\0'; separator++)
    {
      size_t score = 0;

      for (size_t i = 0; i < n_lines; i++)
        {
          g_autoptr (GPtrArray) fields = split_start (&lines[i], *separator);

          score += count_kind (fields, FT_CELL_NUMBER);
        }
      if (score > best_score && (*separator != ' ' || best_score < n_lines / 2))
        {
          best_score = score;
          best = *separator;
        }
    }
  return best;
}

/* The first line that is about as full as the rows, and is followed by numbers. Those above it are titles. */
static size_t
find_header (const Line *lines, size_t n_lines, char separator, size_t *width)
{
  *width = 0;
  for (size_t i = MAX (n_lines, 5) - 4; i < n_lines; i++)
    {
      const FtFieldCount count = ft_fields_count (lines[i].start, separator, MAX_WIDTH);

      *width = MAX (*width, count.width);
    }
  for (size_t i = 0; i + 1 < n_lines; i++)
    {
      const FtFieldCount count = ft_fields_count (lines[i].start, separator, MAX_WIDTH);
      const gboolean is_remark = *lines[i].start == '#' && count.width != *width;
      const gboolean is_above_names = count.width == 1 && count_kind (lines[i + 1].fields, FT_CELL_TEXT) > 0;

      if (!is_remark && !is_above_names && 2 * count.n_filled >= *width - 1 &&
          count_kind (lines[i + 1].fields, FT_CELL_NUMBER) > 0)
        return i;
    }
  return FT_NONE;
}

/* How many columns lead whose fields are mostly text, counting the first whatever it holds. */
static size_t
count_text_columns (const Line *rows, size_t n_rows)
{
  for (guint column = 1;; column++)
    {
      size_t n_numbers = 0;
      size_t n_texts = 0;

      for (size_t i = 0; i < n_rows; i++)
        if (column < rows[i].fields->len)
          {
            const FtCellKind kind = interpret (rows[i].fields->pdata[column]).kind;

            n_numbers += kind == FT_CELL_NUMBER ? 1 : 0;
            n_texts += kind == FT_CELL_TEXT ? 1 : 0;
          }
      if (n_texts <= 3 * n_numbers)
        return column;
    }
}

static gboolean
shows_decimal_comma (const Line *rows, size_t n_rows)
{
  for (size_t i = 0; i < n_rows; i++)
    for (guint column = 1; column < rows[i].fields->len; column++)
      {
        const FtCell cell = interpret (rows[i].fields->pdata[column]);

        if (cell.kind == FT_CELL_NUMBER && cell.decimal_mark == ',' && !cell.may_group)
          return TRUE;
      }
  return FALSE;
}

/* Columns may be numbered, but numbers that repeat or have decimals are values. */
static gboolean
is_row_of_values (const GPtrArray *fields)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  if (count_kind (fields, FT_CELL_TEXT) > 0 || *(const char *) fields->pdata[0] == '\0')
    return FALSE;
  for (guint i = 1; i < fields->len; i++)
    {
      const FtCell cell = interpret (fields->pdata[i]);

      if (cell.kind == FT_CELL_NUMBER && (cell.decimal_mark != 0 || !g_hash_table_add (seen, fields->pdata[i])))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_names (FtTextMatrix *self, const Line *header, size_t width, size_t n_texts, GError **error)
{
  const char *cursor = header->start;
  const size_t n_fields = ft_fields_count (cursor, self->separator, MAX_WIDTH).width;

  if (n_fields > MAX_WIDTH)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A matrix may have at most %d columns."), FT_MAX_CELLS);

  g_autoptr (GPtrArray) fields = ft_fields_split (&cursor, self->separator, n_fields);

  /* R writes nothing above the row names. */
  if (fields->len + 1 == width && *(const char *) fields->pdata[0] != '\0')
    g_ptr_array_insert (fields, 0, g_strdup (""));
  if (fields->len <= n_texts || is_row_of_values (header->fields))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its first row must name the columns."));
  for (guint i = 0; i < fields->len; i++)
    {
      if (i >= n_texts && *(const char *) fields->pdata[i] == '\0')
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Column %u has no name."), i + 1);
      g_ptr_array_add (i < n_texts ? self->headings : self->columns, g_steal_pointer (&fields->pdata[i]));
    }
  return TRUE;
}

static size_t
sample_lines (const FtLines *source, Line *lines)
{
  size_t length = 0;
  const char *text = ft_lines_peek (source, &length);
  size_t n_lines = 0;

  for (const char *start = text, *next = NULL; start < text + length && n_lines < SAMPLE_LINES; start = next)
    {
      next = (const char *) rawmemchr (start, '\n') + 1;
      if (start[strspn (start, " \t\r,;|\"")] != '\n')
        lines[n_lines++] = (Line){ start, next, NULL };
    }
  return n_lines;
}

gboolean
ft_text_matrix_read_header (FtTextMatrix *self, FtLines *source, GError **error)
{
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Line lines[SAMPLE_LINES];
  const size_t n_lines = sample_lines (source, lines);
  size_t width = 0;

  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->columns = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  if (n_lines == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The file is empty."));
  self->separator = choose_separator (lines, n_lines);
  for (size_t i = 0; i < n_lines; i++)
    {
      lines[i].fields = split_start (&lines[i], self->separator);
      g_ptr_array_add (owner, lines[i].fields);
    }

  const size_t header = find_header (lines, n_lines, self->separator, &width);

  if (header == FT_NONE)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It is not a matrix: a row of names, and then rows of a name and numbers, were expected."));
  self->has_decimal_comma = shows_decimal_comma (lines + header + 1, n_lines - header - 1);
  if (!read_names (self, &lines[header], width, count_text_columns (lines + header + 1, n_lines - header - 1), error))
    return FALSE;
  ft_lines_skip (source, lines[header].next);
  return TRUE;
}
