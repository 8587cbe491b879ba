/* ft-grid.h: the cells of one sheet, whatever file they came from. Only rows and cells that hold something are kept,
 * so rows are counted without the empty ones; a row's line is its number as the user sees it. */
#pragma once

#include "base/ft-array.h"

/* A spreadsheet's own limits on columns and on the text of a cell (32,767 characters), and ours on a sheet. */
#define FT_GRID_MAX_COLUMNS 16384
#define FT_GRID_MAX_TEXT_BYTES 131072
#define FT_GRID_MAX_CELLS 20000000

typedef enum
{
  FT_CELL_MISSING, /* Empty, or a word for that such as NA. */
  FT_CELL_NUMBER,
  FT_CELL_TEXT,
} FtCellKind;

typedef struct
{
  const char *text; /* Trimmed UTF-8. */
  double number;    /* NAN unless it is a number. “5%” is 0.05. */
  guint16 column;
  char decimal_mark; /* As typed; 0 if there is none. */
  guint8 may_group;  /* The mark could also set off thousands, as in 1,234. */
  FtCellKind kind;
} FtCell;

typedef struct
{
  const FtCell *cells; /* At least one, by rising column. */
  size_t n_cells;
  size_t line;
} FtGridRow;

/* A block of merged cells, whose value is in the first. */
typedef struct
{
  size_t line;
  size_t column;
  size_t n_lines;
  size_t n_columns;
} FtGridMerge;

/* Where a merged cell has its value, and how far right it reaches. */
typedef struct
{
  size_t row;
  size_t n_columns;
} FtGridSpan;

typedef struct _FtGrid FtGrid;

/* @name is the sheet's, or "" in a file without sheets. */
FtGrid *ft_grid_new (const char *name);
void ft_grid_free (FtGrid *self);

/* Cells come in reading order; @line counts from 1 and @column from 0. The first takes what a person typed, the second
 * a number as a workbook stores it. */
gboolean ft_grid_add_text (FtGrid *self, size_t line, size_t column, const char *text, GError **error);
gboolean ft_grid_add_number (FtGrid *self, size_t line, size_t column, const char *digits, GError **error);

/* The same in two steps, so that a cell which a file repeats is made once. It belongs to the grid that made it. */
gboolean ft_grid_make_text (FtGrid *self, size_t line, const char *text, FtCell *cell, GError **error);
gboolean ft_grid_make_number (FtGrid *self, size_t line, const char *digits, FtCell *cell, GError **error);
gboolean ft_grid_put (FtGrid *self, size_t line, size_t column, FtCell cell, GError **error);

/* In any order, before or after the cells. */
void ft_grid_add_merge (FtGrid *self, FtGridMerge merge);

/* The merged cell that starts in @column, in or below @first_row, and covers @row; otherwise the cell itself. */
FtGridSpan ft_grid_get_span (const FtGrid *self, size_t first_row, size_t row, size_t column);

/* Whether the workbook keeps this sheet out of sight. */
gboolean ft_grid_is_hidden (const FtGrid *self);
void ft_grid_set_hidden (FtGrid *self, gboolean is_hidden);

const char *ft_grid_get_name (const FtGrid *self);
size_t ft_grid_get_n_rows (const FtGrid *self);
FtGridRow ft_grid_get_row (const FtGrid *self, size_t row);

/* The number of columns up to the last that holds something in @row. */
size_t ft_grid_get_width (const FtGrid *self, size_t row);

/* Never NULL: where there is nothing, as in column FT_NONE, the cell is missing and its text is "". */
const FtCell *ft_grid_get_cell (const FtGrid *self, size_t row, size_t column);

/* Gives NAN for a missing value. Fails, naming the cell, on text and on a number that can be read in two ways. */
gboolean ft_grid_read_number (const FtGrid *self, size_t row, size_t column, double *number, GError **error);

/* Sets an FT_ERROR_INVALID_DATA that starts with the place, and returns FALSE. @column may be FT_NONE. */
gboolean ft_grid_fail (const FtGrid *self, size_t row, size_t column, GError **error, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGrid, ft_grid_free)
