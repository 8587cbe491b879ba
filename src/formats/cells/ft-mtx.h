/* ft-mtx.h: a sparse matrix in Matrix Market's coordinate format. Errors do not name the file. */
#pragma once

#include "formats/cells/ft-lines.h"
#include "model/ft-sparse.h"

typedef struct
{
  size_t n_rows;
  size_t n_columns;
  size_t n_entries;
} FtMtxShape;

gboolean ft_mtx_recognise (const FtLines *lines);
gboolean ft_mtx_read_shape (FtLines *lines, FtMtxShape *shape, GError **error);

/* Reads what follows the shape, with a row per cell. @matrix is not tidy yet. */
gboolean ft_mtx_read_entries (FtLines *lines, FtMtxShape shape, gboolean has_cells_in_rows, FtSparse *matrix,
                              const FtRun *run, GError **error);
