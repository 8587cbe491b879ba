#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-h5-cells.h"

#define SURVEY_VALUES ((size_t) 200000)
#define BAND_VALUES ((size_t) 1 << 22)
#define MAX_BAND_VALUES ((size_t) 1 << 26)

static gboolean
read_starts (FtHdf5Id dataset, FtSparse *matrix, size_t n_stored)
{
  g_autofree double *starts = ft_h5_dup_numbers (dataset, NULL, matrix->n_rows + 1, NULL);

  if (starts == NULL || starts[0] != 0.0)
    return FALSE;
  for (size_t row = 1; row <= matrix->n_rows; row++)
    {
      if (!(starts[row] >= starts[row - 1] && starts[row] <= (double) n_stored))
        return FALSE;
      matrix->starts[row] = (size_t) starts[row];
    }
  return TRUE;
}

/* For a trial: reads the first values, and visits the index of all the chunks. */
static gboolean
probe (FtHdf5Id dataset, FtH5Kind kind, size_t n_stored, GError **error)
{
  const size_t n = MIN (n_stored, SURVEY_VALUES);
  g_autofree guint32 *values = g_new (guint32, n);

  H5Dget_storage_size (dataset);
  return ft_h5_read_bulk (dataset, kind, n, values, 0, &(FtRun){ .n_threads = 1 }, error);
}

gboolean
ft_cell_draft_read_h5_sparse (FtCellDraft *self, FtHdf5Id group, size_t n_cells, size_t n_genes, gboolean is_by_gene,
                              GError **error)
{
  g_auto (FtHdf5Id) data = ft_h5_open (group, "data");
  g_auto (FtHdf5Id) indices = ft_h5_open (group, "indices");
  g_auto (FtHdf5Id) starts = ft_h5_open (group, "indptr");
  FtSparse *matrix = &self->matrix;
  FtValueSurvey survey;
  size_t shape[2];

  if (ft_h5_get_shape (data, shape) != 1 || indices < 0 || starts < 0)
    return ft_h5_fail (group, error);
  if (!ft_check_matrix_size (n_cells, n_genes, shape[0], error) || !ft_h5_check_storage (data, error) ||
      !ft_h5_check_storage (indices, error))
    return FALSE;
  *matrix = ft_sparse_new (is_by_gene ? n_genes : n_cells, is_by_gene ? n_cells : n_genes, 0);
  if (!read_starts (starts, matrix, shape[0]))
    return ft_h5_fail (starts, error);

  const size_t n = ft_sparse_count_entries (matrix);

  if (self->is_trial)
    return probe (data, FT_H5_FLOATS, n, error) && probe (indices, FT_H5_INDICES, n, error);
  ft_sparse_resize (matrix, n);
  if (!ft_h5_read_bulk (data, FT_H5_FLOATS, n, matrix->values, FT_READ_STEPS / 2, self->run, error) ||
      !ft_h5_read_bulk (indices, FT_H5_INDICES, n, matrix->columns, FT_READ_STEPS / 2, self->run, error) ||
      (is_by_gene && !ft_sparse_tidy (matrix, NULL, n_cells, &survey, self->run, error)))
    return FALSE;
  if (is_by_gene)
    ft_cell_draft_transpose (self);
  return TRUE;
}

static gboolean
read_band (FtHdf5Id dataset, size_t first_row, size_t n_rows, size_t n_columns, float *values)
{
  const hsize_t start[2] = { first_row, 0 };
  const hsize_t count[2] = { n_rows, n_columns };
  g_auto (FtHdf5Id) source = H5Dget_space (dataset);
  g_auto (FtHdf5Id) target = H5Screate_simple (2, count, NULL);

  return H5Sselect_hyperslab (source, H5S_SELECT_SET, start, NULL, count, NULL) >= 0 &&
         H5Dread (dataset, H5T_NATIVE_FLOAT, target, source, H5P_DEFAULT, values) >= 0;
}

/* Whole chunks if they fit, so that none is inflated twice. */
static size_t
choose_band_rows (FtHdf5Id dataset, size_t n_columns)
{
  g_auto (FtHdf5Id) creation = H5Dget_create_plist (dataset);
  hsize_t chunk[2] = { 1, 1 };

  H5Pget_chunk (creation, 2, chunk);
  return MIN (ft_count_chunks (BAND_VALUES / n_columns, MAX (chunk[0], 1)) * MAX (chunk[0], 1),
              MAX_BAND_VALUES / n_columns);
}

static void
append_row (FtSparse *matrix, size_t *capacity, size_t row, const float *values)
{
  size_t next = matrix->starts[row];

  ft_sparse_reserve (matrix, capacity, next + matrix->n_columns);
  for (size_t column = 0; column < matrix->n_columns; column++)
    {
      matrix->columns[next] = (guint32) column;
      matrix->values[next] = values[column];
      next += values[column] != 0.0F ? 1 : 0;
    }
  matrix->starts[row + 1] = next;
}

gboolean
ft_cell_draft_read_h5_dense (FtCellDraft *self, FtHdf5Id dataset, GError **error)
{
  size_t shape[2];
  size_t capacity = 0;

  if (ft_h5_get_shape (dataset, shape) != 2)
    return ft_h5_fail (dataset, error);
  if (!ft_check_matrix_size (shape[0], shape[1], 0, error) || !ft_h5_check_storage (dataset, error))
    return FALSE;

  /* A trial has read the first rows when it surveyed the matrix. This visits the index of all the chunks. */
  if (self->is_trial)
    {
      H5Dget_storage_size (dataset);
      return TRUE;
    }
  self->matrix = ft_sparse_new (shape[0], shape[1], 0);
  if (shape[0] == 0 || shape[1] == 0)
    return TRUE;

  const size_t band_rows = MIN (choose_band_rows (dataset, shape[1]), shape[0]);
  g_autofree float *band = g_new0 (float, band_rows *shape[1]);

  for (size_t first = 0; first < shape[0]; first += band_rows)
    {
      const size_t end = MIN (first + band_rows, shape[0]);

      if (g_cancellable_set_error_if_cancelled (self->run->cancellable, error) ||
          !ft_check_matrix_size (shape[0], shape[1], self->matrix.starts[first], error))
        return FALSE;
      if (!read_band (dataset, first, end - first, shape[1], band))
        return ft_h5_fail (dataset, error);
      for (size_t row = first; row < end; row++)
        append_row (&self->matrix, &capacity, row, band + (row - first) * shape[1]);
      ft_progress_advance (self->run->progress, end * FT_READ_STEPS / shape[0] - first * FT_READ_STEPS / shape[0]);
    }
  return TRUE;
}

gboolean
ft_h5_matrix_survey (FtHdf5Id matrix, FtValueSurvey *survey)
{
  g_auto (FtHdf5Id) data = ft_h5_open (matrix, "data");
  const FtHdf5Id dataset = data >= 0 ? data : matrix;
  size_t shape[2];
  const int rank = ft_h5_get_shape (dataset, shape);

  *survey = FT_VALUE_SURVEY_INIT;
  if (rank == 0 || shape[0] == 0 || shape[1] == 0 || shape[1] > FT_MAX_GENES || !ft_h5_check_storage (dataset, NULL))
    return FALSE;

  const size_t n_rows = MIN (shape[0], ft_count_chunks (SURVEY_VALUES, shape[1]));
  g_autofree float *values = g_new0 (float, n_rows *shape[1]);

  if (rank == 2 ? !read_band (dataset, 0, n_rows, shape[1], values)
                : !ft_h5_read_bulk (dataset, FT_H5_FLOATS, n_rows, values, 0, &(FtRun){ .n_threads = 1 }, NULL))
    return FALSE;
  ft_value_survey_add (survey, values, n_rows * shape[1]);
  return TRUE;
}
