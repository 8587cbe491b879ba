/* ft-document.h: an A4 PDF that text, tables and figures flow into, page after page. Lengths are in points.
 * All text is plain: nothing is read as markup. */
#pragma once

#include "figure/ft-text.h"

typedef struct _FtDocument FtDocument;

typedef enum
{
  FT_PROSE_TITLE,
  FT_PROSE_SECTION,
  FT_PROSE_SUBSECTION,
  FT_PROSE_BODY,
  FT_PROSE_CAPTION,
} FtProseStyle;

typedef enum
{
  FT_FLUSH_LEFT,
  FT_FLUSH_RIGHT,
} FtFlush;

typedef struct
{
  const char *title;
  double width; /* A fraction of the text's width. */
  FtFlush flush;
} FtDocumentColumn;

/* @footer is at the foot of every page, beside its number. */
FtDocument *ft_document_new (const char *title, const char *footer);
void ft_document_free (FtDocument *self);

/* Returns the file. Nothing can be added afterwards. */
GBytes *ft_document_finish (FtDocument *self, GError **error);

/* Does nothing at the top of a page. */
void ft_document_break_page (FtDocument *self);

/* Breaks the page unless @height is left on it. */
void ft_document_keep_together (FtDocument *self, double height);

/* Lists this place in the PDF's outline. One that @is_nested goes under the latest that is not. */
void ft_document_add_bookmark (FtDocument *self, const char *name, gboolean is_nested);

/* A section's heading and bookmark, on a new page unless @room is left under them. */
void ft_document_start_section (FtDocument *self, const char *heading, double room);

void ft_document_add_text (FtDocument *self, FtProseStyle style, const char *text);
void ft_document_add_printf (FtDocument *self, FtProseStyle style, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* A few lines in a tinted box, which nobody can miss. */
void ft_document_add_notice (FtDocument *self, const char *text);

/* Across the page, at the height that suits it if a page has that much. The measure is the least that it takes. */
double ft_document_measure_figure (const FtFigure *figure);
void ft_document_add_figure (FtDocument *self, const FtFigure *figure);

/* The titles are repeated on each page. @columns is borrowed until the table ends. */
void ft_document_begin_table (FtDocument *self, const FtDocumentColumn *columns, size_t n_columns);
void ft_document_add_row (FtDocument *self, const char *const *cells, FtInk ink);
void ft_document_end_table (FtDocument *self);

/* The height of a table of one-line rows. */
double ft_document_measure_table (size_t n_rows);

/* For drawing into a cell of the latest row. */
FtRect ft_document_get_cell (const FtDocument *self, size_t column);
FtPainter *ft_document_get_painter (FtDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtDocument, ft_document_free)
