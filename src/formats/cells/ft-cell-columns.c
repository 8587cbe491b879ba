#include "formats/cells/ft-cell-columns.h"

#include <math.h>

typedef struct
{
  const char *name;
  double *numbers;
  const char **texts; /* NULL until there is one, and then where there is none. */
} Column;

struct _FtCellColumns
{
  size_t n_cells;
  Column *columns;
  size_t n_columns;
  GStringChunk *texts;
};

FtCellColumns *
ft_cell_columns_new (size_t n_cells)
{
  FtCellColumns *self = g_new0 (FtCellColumns, 1);

  self->n_cells = n_cells;
  self->texts = g_string_chunk_new (4096);
  return self;
}

void
ft_cell_columns_free (FtCellColumns *self)
{
  for (size_t i = 0; i < self->n_columns; i++)
    {
      g_free (self->columns[i].numbers);
      g_free (self->columns[i].texts);
    }
  g_free (self->columns);
  g_string_chunk_free (self->texts);
  g_free (self);
}

size_t
ft_cell_columns_add (FtCellColumns *self, const char *name)
{
  const char *kept = g_string_chunk_insert_const (self->texts, name);

  for (size_t i = 0; i < self->n_columns; i++)
    if (self->columns[i].name == kept)
      return i;

  double *numbers = g_new (double, self->n_cells);

  for (size_t cell = 0; cell < self->n_cells; cell++)
    numbers[cell] = (double) NAN;
  FT_APPEND (self->columns, self->n_columns, ((Column){ kept, numbers, NULL }));
  return self->n_columns - 1;
}

void
ft_cell_columns_set_text (FtCellColumns *self, size_t column, size_t cell, const char *text)
{
  if (self->columns[column].texts == NULL)
    self->columns[column].texts = g_new0 (const char *, self->n_cells);
  self->columns[column].texts[cell] = g_string_chunk_insert_const (self->texts, text);
}

void
ft_cell_columns_set_number (FtCellColumns *self, size_t column, size_t cell, double number)
{
  self->columns[column].numbers[cell] = number;
  if (self->columns[column].texts != NULL)
    self->columns[column].texts[cell] = NULL;
}

void
ft_cell_columns_add_table (FtCellColumns *self, const FtTable *table, size_t first_cell)
{
  for (size_t i = 0; table != NULL && i < ft_table_get_n_columns (table); i++)
    {
      const size_t column = ft_cell_columns_add (self, ft_table_get_column_name (table, i));

      for (size_t row = 0; row < MIN (ft_table_get_n_rows (table), self->n_cells - first_cell); row++)
        if (ft_table_get_column_type (table, i) == FT_COLUMN_TEXT)
          ft_cell_columns_set_text (self, column, first_cell + row, ft_table_get_text (table, row, i));
        else
          ft_cell_columns_set_number (self, column, first_cell + row, ft_table_get_number (table, row, i));
    }
}

const char *
ft_number_spell (double number, char digits[G_ASCII_DTOSTR_BUF_SIZE])
{
  return isnan (number) ? "" : g_ascii_formatd (digits, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", number);
}

FtTable *
ft_cell_columns_dup_table (const FtCellColumns *self)
{
  if (self->n_columns == 0)
    return NULL;

  FtTable *table = ft_table_new ();
  const Column *end = self->columns + self->n_columns;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (const Column *column = self->columns; column < end; column++)
    ft_table_add_columns (table, column->texts != NULL ? FT_COLUMN_TEXT : FT_COLUMN_NUMBER, column->name, NULL);
  for (size_t cell = 0; cell < self->n_cells; cell++)
    for (const Column *column = self->columns; column < end; column++)
      if (column->texts == NULL)
        ft_table_append_number (table, column->numbers[cell]);
      else
        ft_table_append_text (table, column->texts[cell] != NULL ? column->texts[cell]
                                                                 : ft_number_spell (column->numbers[cell], digits));
  return table;
}
