/* ft-cell-columns.h: the annotations of cells while they are gathered, column by column. */
#pragma once

#include "base/ft-table.h"

typedef struct _FtCellColumns FtCellColumns;

FtCellColumns *ft_cell_columns_new (size_t n_cells);
void ft_cell_columns_free (FtCellColumns *self);

/* Returns the index of the column @name, which is added, empty, if it is new. */
size_t ft_cell_columns_add (FtCellColumns *self, const char *name);

/* A column holds numbers unless one of its cells is given text. */
void ft_cell_columns_set_text (FtCellColumns *self, size_t column, size_t cell, const char *text);
void ft_cell_columns_set_number (FtCellColumns *self, size_t column, size_t cell, double number);

/* Copies @table, which may be NULL, to the cells from @first_cell on. */
void ft_cell_columns_add_table (FtCellColumns *self, const FtTable *table, size_t first_cell);

/* NULL if there are no columns. */
FtTable *ft_cell_columns_dup_table (const FtCellColumns *self);

/* A number as the name of a group, written to @digits; "" for NAN. */
const char *ft_number_spell (double number, char digits[G_ASCII_DTOSTR_BUF_SIZE]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellColumns, ft_cell_columns_free)
