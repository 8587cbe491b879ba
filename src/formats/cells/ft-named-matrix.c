#include "formats/cells/ft-named-matrix.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-text-matrix.h"
#include "formats/ft-file.h"

#define MAX_VALUES 250000000

static gboolean
keep_rows (gpointer data, const FtTextRows *rows, GError **error)
{
  FtNamedMatrix *self = data;
  const size_t n_values = (self->n_rows + rows->n_rows) * self->n_columns;

  if (n_values > MAX_VALUES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The table may hold at most %d numbers."), MAX_VALUES);
  self->values = g_renew (double, self->values, n_values);
  for (size_t row = 0, entry = 0; row < rows->n_rows; row++)
    {
      double *values = self->values + self->n_rows++ * self->n_columns;

      memset (values, 0, self->n_columns * sizeof *values);
      for (; entry < rows->ends[row]; entry++)
        values[rows->columns[entry]] = rows->values[entry];
    }
  return TRUE;
}

static gboolean
read_matrix (FtNamedMatrix *self, const char *path, const FtRun *run, GError **error)
{
  FtLines *stored = ft_lines_open (path, error);
  g_autoptr (FtLines) lines = stored != NULL ? ft_lines_take_as_table (stored, path, error) : NULL;
  g_auto (FtTextMatrix) text = { 0 };

  if (lines == NULL || !ft_text_matrix_read_header (&text, lines, error))
    return FALSE;
  self->n_columns = text.columns->len;
  ft_progress_begin_stage (run->progress, _ ("Reading the table"), 1.0, FT_READ_STEPS);
  if (!ft_text_matrix_read_rows (&text, lines, keep_rows, self, run, error))
    return FALSE;
  self->rows = ft_text_matrix_dup_texts (&text, 0);
  self->columns = ft_text_matrix_dup_columns (&text);
  return TRUE;
}

FtNamedMatrix *
ft_named_matrix_load (const char *path, const FtRun *run, GError **error)
{
  g_autoptr (FtNamedMatrix) self = g_new0 (FtNamedMatrix, 1);

  if (read_matrix (self, path, run, error))
    return g_steal_pointer (&self);
  ft_file_prefix_error (error, path);
  return NULL;
}

void
ft_named_matrix_free (FtNamedMatrix *self)
{
  g_strfreev (self->rows);
  g_strfreev (self->columns);
  g_free (self->values);
  g_free (self);
}
