#include "model/ft-sparse.h"

FtSparse
ft_sparse_new (size_t n_rows, size_t n_columns, size_t n_entries)
{
  return (FtSparse){ n_rows, n_columns, g_new0 (size_t, n_rows + 1), g_new (guint32, n_entries),
                     g_new (float, n_entries) };
}

void
ft_sparse_clear (FtSparse *self)
{
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->columns, g_free);
  g_clear_pointer (&self->values, g_free);
}
