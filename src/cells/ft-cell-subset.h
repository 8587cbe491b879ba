/* ft-cell-subset.h: some of the cells, read in place. */
#pragma once

#include "cells/ft-cell-map.h"

typedef struct
{
  const FtCells *cells; /* Borrowed. */
  guint32 *rows;        /* Ascending. */
  size_t n;
} FtCellSubset;

/* One cell's stored values. */
typedef struct
{
  const guint32 *genes;
  const float *values;
  size_t n;
  double total;
} FtCellRow;

/* Those whose fate is to be kept. */
FtCellSubset ft_cell_subset_of_kept (const FtCells *cells, const FtCellFate *fates);
void ft_cell_subset_clear (FtCellSubset *self);

static inline size_t
ft_cell_subset_count_genes (const FtCellSubset *self)
{
  return self->cells->expression->matrix.n_columns;
}

static inline FtCellRow
ft_cells_get_row (const FtCells *cells, size_t cell)
{
  const FtSparse *matrix = &cells->expression->matrix;
  const size_t start = matrix->starts[cell];

  return (FtCellRow){ matrix->columns + start, matrix->values + start, matrix->starts[cell + 1] - start,
                      cells->expression->totals[cell] };
}

/* Writes the log-normalised values of @row, which may be any part of a cell. @logs may be its own values. */
void ft_cells_log_normalise (const FtCells *cells, FtCellRow row, float *logs);

/* A name by which ft_expression_find_gene() finds @gene: its symbol, or its id if an earlier gene has that symbol. */
const char *ft_cells_get_gene_name (const FtCells *cells, size_t gene);

typedef struct
{
  double sum;
  double squares;
  double n_detected;
} FtGeneSums;

/* For each gene, over the subset: of its log-normalised values, or of those before the logarithm. Fails only when
 * cancelled. */
FtGeneSums *ft_cell_subset_sum_logs (const FtCellSubset *self, const FtRun *run, GError **error);
FtGeneSums *ft_cell_subset_sum_levels (const FtCellSubset *self, const FtRun *run, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtCellSubset, ft_cell_subset_clear)
