#include "denoise/ft-matrix.h"

double *
ft_matrix_dup_dense (const FtSparse *matrix)
{
  double *values = g_new0 (double, matrix->n_rows * matrix->n_columns);

  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
      values[cell * matrix->n_columns + matrix->columns[i]] = (double) matrix->values[i];
  return values;
}

void
ft_matrix_fill_columns (const FtSparse *matrix, FtGeneChoice genes, float *values)
{
  g_autofree size_t *places = g_new0 (size_t, matrix->n_columns); /* From 1; the last, if a gene is chosen twice. */

  for (size_t i = 0; i < genes.n; i++)
    if (ft_gene_choice_get (genes, i) != FT_NONE)
      places[ft_gene_choice_get (genes, i)] = i + 1;
  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
      if (places[matrix->columns[i]] > 0)
        values[cell * genes.n + places[matrix->columns[i]] - 1] = matrix->values[i];
  for (size_t i = 0; i < genes.n; i++)
    {
      const size_t gene = ft_gene_choice_get (genes, i);

      for (size_t cell = 0; gene != FT_NONE && places[gene] != i + 1 && cell < matrix->n_rows; cell++)
        values[cell * genes.n + i] = values[cell * genes.n + places[gene] - 1];
    }
}

double *
ft_matrix_dup_totals (const FtSparse *matrix)
{
  double *totals = g_new0 (double, matrix->n_rows);

  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
      totals[cell] += (double) matrix->values[i];
  return totals;
}

void
ft_matrix_find_means (const FtSparse *matrix, double *means)
{
  memset (means, 0, matrix->n_columns * sizeof *means);
  for (size_t i = 0; i < ft_sparse_count_entries (matrix); i++)
    means[matrix->columns[i]] += (double) matrix->values[i];
  for (size_t gene = 0; gene < matrix->n_columns; gene++)
    means[gene] /= (double) matrix->n_rows;
}
