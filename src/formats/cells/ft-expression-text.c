/* Expression in CSV or TSV. The rows are read as they stand, and turned once all the names are known. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-columns.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-gene-names.h"
#include "formats/cells/ft-text-matrix.h"

#include <math.h>

#define SAMPLE_NAMES 200

/* How much more like genes one side must be than the other, out of 2. */
#define CLEAR_LEAD 0.1

typedef struct
{
  FtSparse *matrix;
  size_t capacity;
} Filling;

static gboolean
keep_rows (gpointer data, const FtTextRows *rows, GError **error)
{
  Filling *filling = data;
  FtSparse *matrix = filling->matrix;
  const size_t offset = ft_sparse_count_entries (matrix);
  const size_t n_entries = rows->ends[rows->n_rows - 1];
  const size_t n_rows = matrix->n_rows + rows->n_rows;

  if (!ft_check_matrix_size (MAX (n_rows, matrix->n_columns), MIN (n_rows, matrix->n_columns), offset + n_entries,
                             error))
    return FALSE;
  ft_sparse_reserve (matrix, &filling->capacity, offset + n_entries);
  memcpy (matrix->columns + offset, rows->columns, n_entries * sizeof (guint32));
  for (size_t i = 0; i < n_entries; i++)
    matrix->values[offset + i] = (float) rows->values[i];
  matrix->starts = g_renew (size_t, matrix->starts, n_rows + 1);
  for (size_t row = 0; row < rows->n_rows; row++)
    matrix->starts[++matrix->n_rows] = offset + rows->ends[row];
  return TRUE;
}

/* Whether @name starts with @word, or is its first letter and a number. */
static gboolean
is_called (const char *name, const char *word)
{
  return g_ascii_strncasecmp (name, word, strlen (word)) == 0 ||
         (g_ascii_tolower (name[0]) == word[0] && name[1] != '\0' && name[1 + strspn (name + 1, "0123456789")] == '\0');
}

/* From 1 if all the names, every @stride-th of @texts, are those of genes, to -1 if all are those of cells. */
static double
judge_names (const GPtrArray *texts, size_t stride)
{
  const size_t n_names = texts->len / stride;
  const size_t n_judged = MIN (n_names, SAMPLE_NAMES);
  double score = 0.0;

  for (size_t i = 0; i < n_judged; i++)
    {
      const char *name = texts->pdata[i * n_names / n_judged * stride];

      if (ft_name_is_gene (name) || is_called (name, "gene"))
        score += 1.0 / (double) n_judged;
      else if (ft_name_is_barcode (name) || is_called (name, "cell"))
        score -= 1.0 / (double) n_judged;
    }
  return score;
}

static FtCellsIn
judge_heading (const char *heading)
{
  g_autofree char *folded = g_ascii_strdown (heading, -1);
  const gboolean says_genes =
      strstr (folded, "gene") != NULL || strstr (folded, "symbol") != NULL || strstr (folded, "feature") != NULL;
  const gboolean says_cells = strstr (folded, "cell") != NULL || strstr (folded, "barcode") != NULL;

  if (says_genes == says_cells)
    return FT_CELLS_IN_EITHER;
  return says_genes ? FT_CELLS_IN_COLUMNS : FT_CELLS_IN_ROWS;
}

static gboolean
has_cells_in_rows (const FtCellDraft *self, const FtTextMatrix *text)
{
  if (self->reading->cells_in != FT_CELLS_IN_EITHER)
    return self->reading->cells_in == FT_CELLS_IN_ROWS;

  const double lead = judge_names (text->columns, 1) - judge_names (text->texts, text->headings->len);
  const FtCellsIn headed = judge_heading (text->headings->pdata[0]);

  if (fabs (lead) >= CLEAR_LEAD)
    return lead > 0.0;
  if (headed == FT_CELLS_IN_EITHER)
    ft_cell_draft_warn (self, _ ("Its names do not show which side has the genes, so the rows were taken for genes, as "
                                 "is usual. If they are cells, head the first column “cell”."));
  return headed == FT_CELLS_IN_ROWS;
}

static void
keep_annotations (FtCellDraft *self, const FtTextMatrix *text)
{
  const size_t n_texts = text->headings->len;
  g_autoptr (FtCellColumns) columns = ft_cell_columns_new (self->matrix.n_rows);

  for (size_t i = 1; i < n_texts; i++)
    {
      const size_t column = ft_cell_columns_add (columns, text->headings->pdata[i]);

      for (size_t cell = 0; cell < self->matrix.n_rows; cell++)
        ft_cell_columns_set_text (columns, column, cell, text->texts->pdata[cell * n_texts + i]);
    }
  if (n_texts > 1)
    ft_table_set_take_table (self->extras, "annotations", ft_cell_columns_dup_table (columns));
}

/* A second column of text is used only if one of the two has Ensembl ids, or its heading says what it is. */
static void
name_row_genes (FtCellDraft *self, const FtTextMatrix *text)
{
  g_autofree char *heading = g_ascii_strdown (text->headings->len > 1 ? text->headings->pdata[1] : "", -1);
  const gboolean has_symbols_second = text->headings->len > 1 && (ft_ensembl_id_measure (text->texts->pdata[0]) > 0 ||
                                                                  strstr (heading, "symbol") != NULL);

  self->symbols = ft_text_matrix_dup_texts (text, has_symbols_second ? 1 : 0);
  if (has_symbols_second || (text->headings->len > 1 && ft_ensembl_id_measure (text->texts->pdata[1]) > 0))
    self->ids = ft_text_matrix_dup_texts (text, has_symbols_second ? 0 : 1);
}

static gboolean
is_total (const FtCellDraft *self, const char *name)
{
  static const char *const words[] = { "total", "totals", "sum", "grand total" };

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (name, words[i]) == 0)
      {
        ft_cell_draft_warn (self, _ ("“%s” is neither a gene nor a cell, and was left out."), name);
        return TRUE;
      }
  return FALSE;
}

/* A spreadsheet may end with a row or column of sums. */
static gboolean
drop_totals (FtCellDraft *self, FtTextMatrix *text, GError **error)
{
  const guint last = text->columns->len - 1;
  FtValueSurvey survey;

  if (self->matrix.n_rows > 1 && is_total (self, text->texts->pdata[text->texts->len - text->headings->len]))
    g_ptr_array_set_size (text->texts, (gint) (--self->matrix.n_rows * text->headings->len));
  if (last == 0 || !is_total (self, text->columns->pdata[last]))
    return TRUE;

  g_autofree guint32 *map = g_new (guint32, text->columns->len);

  for (guint column = 0; column <= last; column++)
    map[column] = column < last ? column : G_MAXUINT32;
  g_ptr_array_remove_index (text->columns, last);
  return ft_sparse_tidy (&self->matrix, map, last, &survey, self->run, error);
}

gboolean
ft_cell_draft_read_text (FtCellDraft *self, FtLines *lines, GError **error)
{
  g_auto (FtTextMatrix) text = { 0 };
  Filling filling = { &self->matrix, 0 };

  if (!ft_text_matrix_read_header (&text, lines, error))
    return FALSE;
  self->matrix = ft_sparse_new (0, text.columns->len, 0);
  if (!ft_text_matrix_read_rows (&text, lines, keep_rows, &filling, self->run, error) ||
      !drop_totals (self, &text, error))
    return FALSE;
  if (has_cells_in_rows (self, &text))
    {
      self->cells = ft_text_matrix_dup_texts (&text, 0);
      self->symbols = ft_text_matrix_dup_columns (&text);
      keep_annotations (self, &text);
      return ft_check_matrix_size (self->matrix.n_rows, self->matrix.n_columns, 0, error);
    }
  if (!ft_check_matrix_size (self->matrix.n_columns, self->matrix.n_rows, 0, error))
    return FALSE;
  self->cells = ft_text_matrix_dup_columns (&text);
  name_row_genes (self, &text);
  ft_cell_draft_transpose (self);
  return TRUE;
}

gboolean
ft_text_holds_cells (FtLines *lines)
{
  /* Tables of metabolites have names such as ATP and SDS too, but few columns. */
  const size_t min_columns = 20;
  const double min_score = 0.4;
  g_auto (FtTextMatrix) text = { 0 };
  size_t length = 0;

  if (!ft_text_matrix_read_header (&text, lines, NULL))
    return FALSE;

  const char *head = ft_lines_peek (lines, &length);

  for (const char *c = head; c < head + length; c = (const char *) rawmemchr (c, '\n') + 1)
    g_ptr_array_add (text.texts, ft_field_dup (&c, text.separator));

  const double columns = judge_names (text.columns, 1);
  const double rows = judge_names (text.texts, 1);

  return (text.columns->len >= min_columns && fabs (columns - rows) >= min_score) ||
         fabs (columns - rows) >= 1.0 + min_score;
}
