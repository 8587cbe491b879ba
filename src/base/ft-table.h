/* ft-table.h: a table of text and numbers, the form of every result.
 * Fill it on one thread; once shared it is read-only and any thread may use it. */
#pragma once

#include "base/ft-array.h"

typedef enum
{
  FT_COLUMN_TEXT,
  FT_COLUMN_NUMBER, /* NAN stands for an empty cell. */
} FtColumnType;

typedef struct _FtTable FtTable;

FtTable *ft_table_new (void);

/* An empty table with the columns of @other. */
FtTable *ft_table_new_like (const FtTable *other);
FtTable *ft_table_ref (FtTable *self);
void ft_table_unref (FtTable *self);

/* Columns come before any cell. Each call adds the NULL-terminated names, all of one type. */
void ft_table_add_columns (FtTable *self, FtColumnType type, ...) G_GNUC_NULL_TERMINATED;

/* The same for @names separated by spaces, of which there may be none. */
void ft_table_add_column_list (FtTable *self, FtColumnType type, const char *names);

/* Cells are appended left to right, row after row. Text is copied, and NULL is taken as "". */
void ft_table_append_text (FtTable *self, const char *text);
void ft_table_append_number (FtTable *self, double number);
void ft_table_append_numbers (FtTable *self, const double *numbers, size_t n);

/* Copies one cell, or all those of a row, from @source. */
void ft_table_append_cell (FtTable *self, const FtTable *source, size_t row, size_t column);
void ft_table_append_row (FtTable *self, const FtTable *source, size_t row);

size_t ft_table_get_n_rows (const FtTable *self);
size_t ft_table_get_n_columns (const FtTable *self);
const char *ft_table_get_column_name (const FtTable *self, size_t column);
FtColumnType ft_table_get_column_type (const FtTable *self, size_t column);

/* Whether @column, which may be FT_NONE, exists and is of @type. */
gboolean ft_table_has_column (const FtTable *self, size_t column, FtColumnType type);

/* Returns FT_NONE when there is no such column. */
size_t ft_table_find_column (const FtTable *self, const char *name);

/* The first row with @text in the column of that name, or FT_NONE. */
size_t ft_table_find_row (const FtTable *self, const char *column, const char *text);

/* For a name that the user typed: the first row with that very text, or else the last with it in another letter case.
 */
size_t ft_table_match_row (const FtTable *self, size_t column, const char *name);

const char *ft_table_get_text (const FtTable *self, size_t row, size_t column);
double ft_table_get_number (const FtTable *self, size_t row, size_t column);

/* The same by the name of the column, which is searched for on each call. */
const char *ft_table_read_text (const FtTable *self, size_t row, const char *column);
double ft_table_read_number (const FtTable *self, size_t row, const char *column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtTable, ft_table_unref)
