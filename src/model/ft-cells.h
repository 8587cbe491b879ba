/* ft-cells.h: single cells: their expression, and what the files or the user say of each.
 * Read-only once shared: to edit them, copy them, which shares every large part. */
#pragma once

#include "base/ft-table-set.h"
#include "model/ft-expression.h"
#include "model/ft-labels.h"

/* The total to which a cell's counts are scaled before the logarithm. */
#define FT_NORMAL_TOTAL 1e4

typedef enum
{
  FT_EXPRESSION_COUNTS,
  FT_EXPRESSION_LOG,    /* Already ln (1 + normalised counts). */
  FT_EXPRESSION_LINEAR, /* Normalised but not logged, such as TPM. Scaled as counts are, but never filtered. */
  FT_N_EXPRESSION_SCALES,
} FtExpressionScale;

typedef struct
{
  FtExpression *expression;
  FtExpressionScale scale;
  FtLabels *samples; /* Every cell has one. */
  FtLabels *types;   /* Unlabelled until a file or the user names them. */

  /* What else came with the files. The table "annotations", if any, has a row per cell. Each array is a map, such as
   * "umap" or "spatial", with x and y for each cell in turn; NAN where a cell has no place. */
  FtTableSet *extras;
} FtCells;

/* Keeps a reference to @expression. All cells are of @sample, with no types or extras. */
FtCells *ft_cells_new (FtExpression *expression, FtExpressionScale scale, const char *sample);
FtCells *ft_cells_copy (const FtCells *self);
FtCells *ft_cells_ref (FtCells *self);
void ft_cells_unref (FtCells *self);

/* For a copy that is not shared yet. Each keeps a reference. */
void ft_cells_set_samples (FtCells *self, FtLabels *samples);
void ft_cells_set_types (FtCells *self, FtLabels *types);
void ft_cells_set_extras (FtCells *self, FtTableSet *extras);

static inline size_t
ft_cells_count (const FtCells *self)
{
  return self->expression->matrix.n_rows;
}

/* The log-normalised expression of one gene in every cell. */
float *ft_cells_dup_gene (const FtCells *self, size_t gene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCells, ft_cells_unref)
