/* ft-matrix.h: what the denoisers share in handling a sparse matrix with a row per cell. */
#pragma once

#include "denoise/ft-denoise.h"

static inline size_t
ft_gene_choice_get (FtGeneChoice genes, size_t index)
{
  return genes.columns != NULL ? genes.columns[index] : index;
}

/* The pattern of @matrix with other @values, both borrowed. */
static inline FtSparse
ft_matrix_with_values (const FtSparse *matrix, float *values)
{
  return (FtSparse){ matrix->n_rows, matrix->n_columns, matrix->starts, matrix->columns, values };
}

/* Only for a matrix with few cells or few genes. */
double *ft_matrix_dup_dense (const FtSparse *matrix);

/* Writes a row of the chosen genes per cell over the zeros in @values. */
void ft_matrix_fill_columns (const FtSparse *matrix, FtGeneChoice genes, float *values);

/* Per cell. */
double *ft_matrix_dup_totals (const FtSparse *matrix);

/* Per gene. */
void ft_matrix_find_means (const FtSparse *matrix, double *means);
