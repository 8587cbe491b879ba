/* ft-text-matrix.h: a table of numbers with named rows and columns, read a block at a time.
 * Errors do not name the file. */
#pragma once

#include "formats/cells/ft-lines.h"

typedef struct
{
  char separator;
  gboolean has_decimal_comma;
  GPtrArray *headings; /* Above the leading columns of text, of which there is at least one; "" where there is none. */
  GPtrArray *columns;  /* The names of the columns of numbers. */
  GPtrArray *texts;    /* Of each row read so far in turn, its leading columns of text. */
} FtTextMatrix;

/* The entries that are not zero in some consecutive rows. */
typedef struct
{
  size_t n_rows;
  const size_t *ends; /* Of each row. */
  const guint32 *columns;
  const double *values; /* NAN where there is none. */
} FtTextRows;

typedef gboolean (*FtTextRowsFunc) (gpointer data, const FtTextRows *rows, GError **error);

/* @lines of the file at @path; in place of a workbook or another encoding than UTF-8, its table as plain text. */
FtLines *ft_lines_take_as_table (FtLines *lines, const char *path, GError **error);

/* Fills the zeroed @self from the header, and moves past that. */
gboolean ft_text_matrix_read_header (FtTextMatrix *self, FtLines *source, GError **error);
gboolean ft_text_matrix_read_rows (FtTextMatrix *self, FtLines *lines, FtTextRowsFunc keep, gpointer data,
                                   const FtRun *run, GError **error);
void ft_text_matrix_clear (FtTextMatrix *self);

/* One of the leading columns of text. */
GStrv ft_text_matrix_dup_texts (const FtTextMatrix *self, size_t column);
GStrv ft_text_matrix_dup_columns (const FtTextMatrix *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtTextMatrix, ft_text_matrix_clear)
