#include "model/ft-expression.h"

static double *
dup_gene_totals (const FtSparse *matrix)
{
  double *totals = g_new0 (double, matrix->n_columns);

  for (size_t entry = 0; entry < ft_sparse_count_entries (matrix); entry++)
    totals[matrix->columns[entry]] += (double) matrix->values[entry];
  return totals;
}

static void
index_symbols (FtExpression *self)
{
  g_autofree double *totals = NULL;

  for (size_t gene = 0; gene < self->matrix.n_columns; gene++)
    {
      const size_t other = ft_expression_find_gene (self, self->symbols[gene]);

      if (other != FT_NONE && totals == NULL)
        totals = dup_gene_totals (&self->matrix);
      if (*self->symbols[gene] != '\0' && (other == FT_NONE || totals[gene] > totals[other]))
        g_hash_table_insert (self->lookup, g_ascii_strup (self->symbols[gene], -1), GSIZE_TO_POINTER (gene));
    }
}

static void
index_ids (FtExpression *self)
{
  for (size_t gene = 0; gene < self->matrix.n_columns; gene++)
    if (*self->ids[gene] != '\0' && ft_expression_find_gene (self, self->ids[gene]) == FT_NONE)
      g_hash_table_insert (self->lookup, g_ascii_strup (self->ids[gene], -1), GSIZE_TO_POINTER (gene));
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
  index_symbols (self);
  index_ids (self);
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
