#include "support/ft-test-data.h"

#include "formats/ft-import.h"

void
ft_test_set_mid (FtSample *sample, const char *metabolite, const double *fractions, guint n)
{
  for (guint mass = 0; mass < n; mass++)
    ft_sample_ensure (sample, metabolite, mass)->mean = fractions[mass];
}

FtTable *
ft_test_tabulate_values (FtSamples *samples)
{
  for (FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    for (FtMid *mid = sample->mids; mid < sample->mids + sample->n_mids; mid++)
      {
        mid->formula = mid->derivative = g_intern_static_string ("");
        mid->abundance = FT_ABUNDANCE_UNKNOWN;
      }
  return ft_samples_to_table (samples);
}

void
ft_test_assert_same_matrix (const FtCells *actual, const FtCells *expected)
{
  const FtSparse *a = &actual->expression->matrix;
  const FtSparse *b = &expected->expression->matrix;

  g_assert_cmpstrv (actual->expression->cells, expected->expression->cells);
  g_assert_cmpstrv (actual->expression->symbols, expected->expression->symbols);
  g_assert_cmpmem (a->starts, (a->n_rows + 1) * sizeof (size_t), b->starts, (b->n_rows + 1) * sizeof (size_t));
  g_assert_true (memcmp (a->columns, b->columns, ft_sparse_count_entries (a) * sizeof (guint32)) == 0);
  g_assert_true (memcmp ((const void *) a->values, (const void *) b->values, ft_sparse_count_entries (a) * 4) == 0);
}
