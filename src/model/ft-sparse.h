/* ft-sparse.h: a matrix that stores only what is not zero, row by row. */
#pragma once

#include <glib.h>

typedef struct
{
  size_t n_rows;
  size_t n_columns;
  size_t *starts;   /* Row i has the entries from starts[i] to before starts[i + 1]. */
  guint32 *columns; /* Ascending within a row. */
  float *values;
} FtSparse;

/* With room for @n_entries, for the caller to fill; the starts are all 0. */
FtSparse ft_sparse_new (size_t n_rows, size_t n_columns, size_t n_entries);
void ft_sparse_clear (FtSparse *self);

static inline size_t
ft_sparse_count_entries (const FtSparse *self)
{
  return self->starts[self->n_rows];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtSparse, ft_sparse_clear)
