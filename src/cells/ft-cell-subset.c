#include "cells/ft-cell-subset.h"

#include "base/ft-simd.h"

#define N_PARTS ((size_t) 16)

typedef struct
{
  const FtCellSubset *subset;
  void (*normalise) (const FtCells *cells, FtCellRow row, float *values);
  FtGeneSums *sums; /* A row for each part. */
} Summing;

FtCellSubset
ft_cell_subset_of_kept (const FtCells *cells, const FtCellFate *fates)
{
  FtCellSubset self = { cells, g_new (guint32, ft_cells_count (cells)), 0 };

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    if (fates[cell] == FT_CELL_KEPT)
      self.rows[self.n++] = (guint32) cell;
  return self;
}

void
ft_cell_subset_clear (FtCellSubset *self)
{
  g_clear_pointer (&self->rows, g_free);
}

static float
get_factor (FtCellRow row)
{
  return row.total > 0.0 ? (float) (FT_NORMAL_TOTAL / row.total) : 0.0F;
}

FT_VECTORISED void
ft_cells_log_normalise (const FtCells *cells, FtCellRow row, float *logs)
{
  const float factor = get_factor (row);

  if (cells->scale == FT_EXPRESSION_LOG)
    {
      for (size_t i = 0; i < row.n; i++)
        logs[i] = row.values[i];
      return;
    }
#pragma omp simd
  for (size_t i = 0; i < row.n; i++)
    logs[i] = logf (1.0F + factor * row.values[i]);
}

FT_VECTORISED static void
find_levels (const FtCells *cells, FtCellRow row, float *levels)
{
  const float factor = get_factor (row);

  if (cells->scale == FT_EXPRESSION_LOG)
    {
#pragma omp simd
      for (size_t i = 0; i < row.n; i++)
        levels[i] = expf (row.values[i]) - 1.0F;
      return;
    }
#pragma omp simd
  for (size_t i = 0; i < row.n; i++)
    levels[i] = factor * row.values[i];
}

const char *
ft_cells_get_gene_name (const FtCells *cells, size_t gene)
{
  const FtExpression *expression = cells->expression;

  return ft_expression_find_gene (expression, expression->symbols[gene]) == gene || *expression->ids[gene] == '\0'
             ? expression->symbols[gene]
             : expression->ids[gene];
}

static gboolean
sum_part (gpointer data, size_t part, size_t worker, GError **error)
{
  const Summing *self = data;
  const FtCellSubset *subset = self->subset;
  FtGeneSums *sums = self->sums + part * ft_cell_subset_count_genes (subset);
  g_autofree float *values = g_new (float, ft_cell_subset_count_genes (subset));

  for (size_t i = part * subset->n / N_PARTS; i < (part + 1) * subset->n / N_PARTS; i++)
    {
      const FtCellRow row = ft_cells_get_row (subset->cells, subset->rows[i]);

      self->normalise (subset->cells, row, values);
      for (size_t entry = 0; entry < row.n; entry++)
        {
          FtGeneSums *gene = sums + row.genes[entry];
          const double value = (double) values[entry];

          *gene = (FtGeneSums){ gene->sum + value, gene->squares + value * value, gene->n_detected + 1.0 };
        }
    }
  return TRUE;
}

static FtGeneSums *
sum (Summing *self, const FtRun *run, GError **error)
{
  const size_t n = ft_cell_subset_count_genes (self->subset);
  g_autofree FtGeneSums *sums = self->sums = g_new0 (FtGeneSums, N_PARTS * n);

  if (!ft_run_chunks (run, N_PARTS, sum_part, self, error))
    return NULL;
  for (size_t i = n; i < N_PARTS * n; i++)
    {
      sums[i % n].sum += sums[i].sum;
      sums[i % n].squares += sums[i].squares;
      sums[i % n].n_detected += sums[i].n_detected;
    }
  return FT_DUP (sums, n);
}

FtGeneSums *
ft_cell_subset_sum_logs (const FtCellSubset *self, const FtRun *run, GError **error)
{
  return sum (&(Summing){ self, ft_cells_log_normalise, NULL }, run, error);
}

FtGeneSums *
ft_cell_subset_sum_levels (const FtCellSubset *self, const FtRun *run, GError **error)
{
  return sum (&(Summing){ self, find_levels, NULL }, run, error);
}
