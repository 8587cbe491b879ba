#include "base/ft-table.h"

#include <math.h>

#define TEXT_BLOCK_BYTES 4096

typedef struct
{
  const char *name;
  FtColumnType type;
} Column;

typedef union
{
  const char *text;
  double number;
} Cell;

struct _FtTable
{
  Column *columns;
  size_t n_columns;
  GArray *cells; /* Of Cell, row by row. */
  GStringChunk *texts;
};

FtTable *
ft_table_new (void)
{
  FtTable *self = g_atomic_rc_box_new0 (FtTable);

  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->texts = g_string_chunk_new (TEXT_BLOCK_BYTES);
  return self;
}

FtTable *
ft_table_new_like (const FtTable *other)
{
  FtTable *self = ft_table_new ();

  for (size_t column = 0; column < other->n_columns; column++)
    ft_table_add_columns (self, other->columns[column].type, other->columns[column].name, NULL);
  return self;
}

FtTable *
ft_table_ref (FtTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_table (FtTable *self)
{
  g_free (self->columns);
  g_array_unref (self->cells);
  g_string_chunk_free (self->texts);
}

void
ft_table_unref (FtTable *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_table);
}

void
ft_table_add_columns (FtTable *self, FtColumnType type, ...)
{
  va_list names;

  g_return_if_fail (self->cells->len == 0);

  va_start (names, type);
  for (const char *name = va_arg (names, const char *); name != NULL; name = va_arg (names, const char *))
    FT_APPEND (self->columns, self->n_columns, ((Column){ g_string_chunk_insert (self->texts, name), type }));
  va_end (names);
}

void
ft_table_add_column_list (FtTable *self, FtColumnType type, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **word = words; *word != NULL; word++)
    ft_table_add_columns (self, type, *word, NULL);
}

static gboolean
next_cell_is (const FtTable *self, FtColumnType type)
{
  return self->n_columns > 0 && self->columns[self->cells->len % self->n_columns].type == type;
}

void
ft_table_append_text (FtTable *self, const char *text)
{
  g_return_if_fail (next_cell_is (self, FT_COLUMN_TEXT));

  const Cell cell = { .text = g_string_chunk_insert_const (self->texts, text != NULL ? text : "") };
  g_array_append_val (self->cells, cell);
}

void
ft_table_append_number (FtTable *self, double number)
{
  g_return_if_fail (next_cell_is (self, FT_COLUMN_NUMBER));

  const Cell cell = { .number = number };
  g_array_append_val (self->cells, cell);
}

void
ft_table_append_numbers (FtTable *self, const double *numbers, size_t n)
{
  for (size_t i = 0; i < n; i++)
    ft_table_append_number (self, numbers[i]);
}

void
ft_table_append_cell (FtTable *self, const FtTable *source, size_t row, size_t column)
{
  if (ft_table_get_column_type (source, column) == FT_COLUMN_TEXT)
    ft_table_append_text (self, ft_table_get_text (source, row, column));
  else
    ft_table_append_number (self, ft_table_get_number (source, row, column));
}

void
ft_table_append_row (FtTable *self, const FtTable *source, size_t row)
{
  for (size_t column = 0; column < source->n_columns; column++)
    ft_table_append_cell (self, source, row, column);
}

size_t
ft_table_get_n_rows (const FtTable *self)
{
  return self->n_columns > 0 ? self->cells->len / self->n_columns : 0;
}

size_t
ft_table_get_n_columns (const FtTable *self)
{
  return self->n_columns;
}

const char *
ft_table_get_column_name (const FtTable *self, size_t column)
{
  g_return_val_if_fail (column < self->n_columns, "");

  return self->columns[column].name;
}

FtColumnType
ft_table_get_column_type (const FtTable *self, size_t column)
{
  g_return_val_if_fail (column < self->n_columns, FT_COLUMN_TEXT);

  return self->columns[column].type;
}

gboolean
ft_table_has_column (const FtTable *self, size_t column, FtColumnType type)
{
  return column < self->n_columns && self->columns[column].type == type;
}

size_t
ft_table_find_column (const FtTable *self, const char *name)
{
  for (size_t column = 0; column < self->n_columns; column++)
    if (g_str_equal (self->columns[column].name, name))
      return column;
  return FT_NONE;
}

size_t
ft_table_find_row (const FtTable *self, const char *column, const char *text)
{
  const size_t index = ft_table_find_column (self, column);

  for (size_t row = 0; row < ft_table_get_n_rows (self); row++)
    if (g_str_equal (ft_table_get_text (self, row, index), text))
      return row;
  return FT_NONE;
}

size_t
ft_table_match_row (const FtTable *self, size_t column, const char *name)
{
  size_t alike = FT_NONE;

  for (size_t row = 0; row < ft_table_get_n_rows (self); row++)
    if (g_str_equal (ft_table_get_text (self, row, column), name))
      return row;
    else if (g_ascii_strcasecmp (ft_table_get_text (self, row, column), name) == 0)
      alike = row;
  return alike;
}

static gboolean
has_cell (const FtTable *self, size_t row, size_t column, FtColumnType type)
{
  return ft_table_has_column (self, column, type) && row < ft_table_get_n_rows (self);
}

const char *
ft_table_get_text (const FtTable *self, size_t row, size_t column)
{
  g_return_val_if_fail (has_cell (self, row, column, FT_COLUMN_TEXT), "");

  return g_array_index (self->cells, Cell, row * self->n_columns + column).text;
}

double
ft_table_get_number (const FtTable *self, size_t row, size_t column)
{
  g_return_val_if_fail (has_cell (self, row, column, FT_COLUMN_NUMBER), (double) NAN);

  return g_array_index (self->cells, Cell, row * self->n_columns + column).number;
}

const char *
ft_table_read_text (const FtTable *self, size_t row, const char *column)
{
  return ft_table_get_text (self, row, ft_table_find_column (self, column));
}

double
ft_table_read_number (const FtTable *self, size_t row, const char *column)
{
  return ft_table_get_number (self, row, ft_table_find_column (self, column));
}
