#include "cellflux/ft-cell-flux-test.h"

const FtRun one_thread = { .n_threads = 1 };

void
set (FtTestFluxCells *truth, const FtOptionSpec *spec, const char *text)
{
  FtOptions *options = ft_options_copy (truth->inputs.options);

  g_assert_true (ft_options_set (options, spec, text, NULL));
  ft_options_unref (truth->inputs.options);
  truth->inputs.options = options;
}

FtTestFluxCells
new_quick_cells (size_t n_samples, size_t n_cells)
{
  FtTestFluxCells truth = ft_test_flux_cells_new (n_samples, n_cells, 1);

  set (&truth, &ft_option_flux_seeds, "2");
  set (&truth, &ft_option_flux_epochs, "300");
  return truth;
}

FtResult *
analyse (const FtAnalysis *analysis, const FtTestFluxCells *truth, const FtRun *run)
{
  g_autoptr (GError) error = NULL;
  FtResult *result = ft_analysis_run (analysis, &truth->inputs, run, &error);

  g_assert_no_error (error);
  g_assert_true (analysis->check_shape (result, NULL));
  return result;
}

void
assert_warns (const FtResult *result, const char *words)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);
  g_autofree char *all = g_strjoinv ("\n", warnings);

  if (strstr (all, words) == NULL)
    g_assert_cmpstr (all, ==, words);
}

size_t
find_row (const FtTable *table, const char *column, const char *text)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_read_text (table, row, column), text))
      return row;
  g_assert_not_reached ();
}

FtCells *
get_cells (const FtTestFluxCells *truth)
{
  return ft_assets_get_cells (truth->inputs.assets);
}

void
hide_genes (const FtTestFluxCells *truth, const char *const *prefixes)
{
  FtCells *cells = get_cells (truth);
  const FtSparse *old = &cells->expression->matrix;
  const size_t n = ft_sparse_count_entries (old);
  const FtSparse matrix = { old->n_rows, old->n_columns, FT_DUP (old->starts, old->n_rows + 1),
                            FT_DUP (old->columns, n), FT_DUP (old->values, n) };
  GStrv symbols = g_strdupv (cells->expression->symbols);
  g_autoptr (FtExpression) previous = cells->expression;

  for (char **symbol = symbols; *symbol != NULL; symbol++)
    for (const char *const *prefix = prefixes; *prefix != NULL; prefix++)
      if (g_str_has_prefix (*symbol, *prefix))
        **symbol = 'X';
  cells->expression = ft_expression_new (matrix, g_strdupv (previous->cells), symbols, g_strdupv (symbols));
}
