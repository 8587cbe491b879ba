#include "model/ft-expression.h"

static void
index_names (GHashTable *lookup, char *const *names, size_t n)
{
  /* Backwards, so that the first of equal names stays. */
  for (size_t gene = n; gene-- > 0;)
    if (*names[gene] != '\0')
      g_hash_table_insert (lookup, g_ascii_strup (names[gene], -1), GSIZE_TO_POINTER (gene));
}

static double
sum_row (const FtSparse *matrix, size_t row)
{
  double total = 0.0;

#pragma omp simd reduction(+ : total)
  for (size_t entry = matrix->starts[row]; entry < matrix->starts[row + 1]; entry++)
    total += (double) matrix->values[entry];
  return total;
}

FtExpression *
ft_expression_new (FtSparse matrix, GStrv cells, GStrv symbols, GStrv ids)
{
  FtExpression *self = g_atomic_rc_box_new (FtExpression);

  *self = (FtExpression){ .matrix = matrix, .cells = cells, .symbols = symbols, .ids = ids };
  self->totals = g_new (double, matrix.n_rows);
  for (size_t cell = 0; cell < matrix.n_rows; cell++)
    self->totals[cell] = sum_row (&matrix, cell);
  self->lookup = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  index_names (self->lookup, ids, matrix.n_columns);
  index_names (self->lookup, symbols, matrix.n_columns);
  return self;
}

FtExpression *
ft_expression_ref (FtExpression *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_expression (FtExpression *self)
{
  ft_sparse_clear (&self->matrix);
  g_strfreev (self->cells);
  g_strfreev (self->symbols);
  g_strfreev (self->ids);
  g_free (self->totals);
  g_hash_table_unref (self->lookup);
}

void
ft_expression_unref (FtExpression *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_expression);
}

size_t
ft_expression_find_gene (const FtExpression *self, const char *name)
{
  g_autofree char *key = g_ascii_strup (name, -1);
  gpointer gene = NULL;

  return g_hash_table_lookup_extended (self->lookup, key, NULL, &gene) ? GPOINTER_TO_SIZE (gene) : FT_NONE;
}
