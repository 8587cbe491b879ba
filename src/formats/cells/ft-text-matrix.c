#include "formats/cells/ft-text-matrix.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-fields.h"
#include "formats/ft-cell.h"

#include <math.h>

#define MAX_NAMES_MB 1000

/* What a name takes in memory besides its letters. */
#define NAME_OVERHEAD_BYTES 40

typedef struct
{
  GPtrArray *texts;
  GArray *ends;
  guint32 *columns;
  double *values;
  size_t n_entries;
  size_t capacity;
} Rows;

typedef struct
{
  FtTextMatrix *matrix;
  Rows *rows; /* Per worker. */
  FtTextRowsFunc keep;
  gpointer data;
  size_t n_name_bytes;
} Job;

/* For a field that is quoted, padded, missing or written for another locale. */
static gboolean
read_unusual (const FtTextMatrix *matrix, const char **cursor, size_t column, double *number, GError **error)
{
  g_autofree char *text = ft_field_dup (cursor, matrix->separator);
  const char *name = matrix->columns->pdata[column];
  FtCell cell = { .text = text };

  ft_cell_interpret (&cell);
  *number = cell.number;
  if (cell.kind == FT_CELL_TEXT)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s”, under “%s”, is not a number."), text, name);
  if (cell.may_group && cell.decimal_mark == ',' && !matrix->has_decimal_comma)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("In “%s”, under “%s”, the comma may mark decimals or thousands."),
                    text, name);
  return TRUE;
}

/* Most of a matrix is runs of 0 or 0.0, which are passed over eight bytes at a time. @text is at a separator. */
static inline const char *
skip_zeros (const char *text, char separator, size_t *column, size_t n_columns)
{
  const char integers[8] = { separator, '0', separator, '0', separator, '0', separator, '0' };
  const char decimals[8] = { separator, '0', '.', '0', separator, '0', '.', '0' };

  for (; *column + 4 < n_columns && memcmp (text, integers, 8) == 0 && text[8] == separator; text += 8)
    *column += 4;
  for (; *column + 2 < n_columns && memcmp (text, decimals, 8) == 0 && text[8] == separator; text += 8)
    *column += 2;
  return text;
}

static gboolean
read_numbers (const FtTextMatrix *matrix, const char **cursor, Rows *rows, GError **error)
{
  const size_t n_columns = matrix->columns->len;
  const char separator = matrix->separator;
  const char *c = *cursor;
  size_t n_entries = rows->n_entries;

  for (size_t column = 0; column < n_columns; column++)
    {
      double number = 0.0;

      c = skip_zeros (c, separator, &column, n_columns);
      if (*c++ == '\n')
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The row has %zu values, but the header names %zu."), column,
                        n_columns);

      const char *end = ft_field_scan_number (c, &number);

      if (end == NULL || (*end != separator && *end != '\n'))
        {
          end = c;
          if (!read_unusual (matrix, &end, column, &number, error))
            return FALSE;
        }
      c = end;
      rows->columns[n_entries] = (guint32) column;
      rows->values[n_entries] = number;
      n_entries += number != 0.0 ? 1 : 0;
    }
  rows->n_entries = n_entries;
  *cursor = c;
  return TRUE;
}

/* Returns the next line if nothing but separators is left of this one, or NULL. */
static const char *
skip_empty_fields (const char *text, char separator)
{
  while (*text == separator || *text == ' ' || *text == '\t' || *text == '\r' || *text == '"')
    text++;
  return *text == '\n' ? text + 1 : NULL;
}

static gboolean
read_row (const FtTextMatrix *matrix, const char **cursor, Rows *rows, GError **error)
{
  if (rows->n_entries + matrix->columns->len > rows->capacity)
    {
      rows->capacity = 2 * (rows->n_entries + matrix->columns->len);
      rows->columns = g_renew (guint32, rows->columns, rows->capacity);
      rows->values = g_renew (double, rows->values, rows->capacity);
    }
  for (guint i = 0; i < matrix->headings->len; i++)
    {
      *cursor += i > 0 && **cursor != '\n' ? 1 : 0;
      g_ptr_array_add (rows->texts, ft_field_dup (cursor, matrix->separator));
    }
  if (*(const char *) rows->texts->pdata[rows->texts->len - matrix->headings->len] == '\0')
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The row has no name."));
  if (!read_numbers (matrix, cursor, rows, error))
    return FALSE;
  g_array_append_val (rows->ends, rows->n_entries);
  *cursor = skip_empty_fields (*cursor, matrix->separator);
  return *cursor != NULL ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The row has more values than the %u that the header names."),
                  matrix->columns->len);
}

static gboolean
parse_block (gpointer data, FtLineBlock *block, GError **error)
{
  const Job *job = data;
  Rows *rows = &job->rows[block->worker];

  rows->n_entries = 0;
  g_array_set_size (rows->ends, 0);
  for (const char *line = block->text; line < block->end; block->n_lines++)
    {
      const char *next = skip_empty_fields (line, job->matrix->separator);

      if (next != NULL)
        {
          block->n_blank += (size_t) (next - line);
          line = next;
        }
      else if (!read_row (job->matrix, &line, rows, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
keep_block (gpointer data, FtLineBlock *block, GError **error)
{
  Job *job = data;
  const Rows *rows = &job->rows[block->worker];
  const FtTextRows view = { rows->ends->len, &g_array_index (rows->ends, size_t, 0), rows->columns, rows->values };

  for (guint i = 0; i < rows->texts->len; i++)
    {
      job->n_name_bytes += strlen (rows->texts->pdata[i]) + NAME_OVERHEAD_BYTES;
      g_ptr_array_add (job->matrix->texts, g_steal_pointer (&rows->texts->pdata[i]));
    }
  g_ptr_array_set_size (rows->texts, 0);
  if (job->n_name_bytes > (size_t) MAX_NAMES_MB << 20)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The names of its rows take more than %d MB."), MAX_NAMES_MB);
  return view.n_rows == 0 || job->keep (job->data, &view, error);
}

gboolean
ft_text_matrix_read_rows (FtTextMatrix *self, FtLines *lines, FtTextRowsFunc keep, gpointer data, const FtRun *run,
                          GError **error)
{
  const size_t n_workers = ft_run_get_n_workers (run);
  g_autofree Rows *rows = g_new0 (Rows, n_workers);
  Job job = { self, rows, keep, data, 0 };

  for (size_t i = 0; i < n_workers; i++)
    rows[i] = (Rows){ .texts = g_ptr_array_new_with_free_func (g_free),
                      .ends = g_array_sized_new (FALSE, FALSE, sizeof (size_t), 1) };

  const gboolean is_read = ft_lines_parse (lines, parse_block, keep_block, &job, run, error);

  for (size_t i = 0; i < n_workers; i++)
    {
      g_ptr_array_unref (rows[i].texts);
      g_array_unref (rows[i].ends);
      g_free (rows[i].columns);
      g_free (rows[i].values);
    }
  return is_read;
}

void
ft_text_matrix_clear (FtTextMatrix *self)
{
  g_clear_pointer (&self->headings, g_ptr_array_unref);
  g_clear_pointer (&self->columns, g_ptr_array_unref);
  g_clear_pointer (&self->texts, g_ptr_array_unref);
}

static GStrv
dup_every (const GPtrArray *texts, size_t first, size_t stride)
{
  GStrv copy = g_new0 (char *, texts->len / stride + 1);

  for (size_t i = 0; i < texts->len / stride; i++)
    copy[i] = g_strdup (texts->pdata[first + i * stride]);
  return copy;
}

GStrv
ft_text_matrix_dup_texts (const FtTextMatrix *self, size_t column)
{
  return dup_every (self->texts, column, self->headings->len);
}

GStrv
ft_text_matrix_dup_columns (const FtTextMatrix *self)
{
  return dup_every (self->columns, 0, 1);
}
