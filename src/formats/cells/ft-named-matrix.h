/* ft-named-matrix.h: a text table of numbers with named rows and columns, of any width, as it stands in the file. */
#pragma once

#include "base/ft-run.h"

typedef struct
{
  size_t n_rows;
  size_t n_columns;
  GStrv rows;
  GStrv columns;
  double *values; /* Row after row. They may be negative; NAN where the file has none. */
} FtNamedMatrix;

/* CSV or TSV, gzipped or not. The header may lack a field above the row names. Errors name the file. */
FtNamedMatrix *ft_named_matrix_load (const char *path, const FtRun *run, GError **error);
void ft_named_matrix_free (FtNamedMatrix *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtNamedMatrix, ft_named_matrix_free)
