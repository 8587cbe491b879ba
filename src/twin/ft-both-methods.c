#include "twin/ft-both-methods.h"

static const char *
get_word (FtMethod method)
{
  return ft_option_method.choices[method].word;
}

FtOptions *
ft_options_dup_for_method (const FtOptions *options, FtMethod method)
{
  FtOptions *copy = ft_options_copy (options);

  ft_options_set (copy, &ft_option_method, get_word (method), NULL);
  return copy;
}

static void
copy_row (FtTable *target, const FtTable *source, size_t row, FtMethod method)
{
  for (size_t i = 0; i < ft_table_get_n_columns (target); i++)
    {
      const size_t column = ft_table_find_column (source, ft_table_get_column_name (target, i));

      if (column == FT_NONE)
        ft_table_append_text (target, get_word (method));
      else
        ft_table_append_cell (target, source, row, column);
    }
}

FtTableSet *
ft_both_methods_join (FtTableSet *const predictions[FT_N_METHODS])
{
  FtTableSet *set = ft_table_set_new ();
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "quantity", "method", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mean", "q05", "median", "q95", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "verdict", "reason", NULL);
  for (size_t row = 0; row < ft_table_get_n_rows (ft_table_set_get_table (predictions[0], "predictions")); row++)
    for (FtMethod method = 0; method < FT_N_METHODS; method++)
      copy_row (table, ft_table_set_get_table (predictions[method], "predictions"), row, method);
  ft_table_set_take_table (set, "methods", table);

  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    for (size_t i = 0; i < predictions[method]->n_tables; i++)
      {
        const FtNamedTable *own = &predictions[method]->tables[i];
        g_autofree char *name = g_strconcat (get_word (method), "-", own->name, NULL);

        ft_table_set_take_table (set, name, ft_table_ref (own->table));
      }
  return set;
}

FtResult *
ft_both_methods_dup_prediction (const FtResult *result, FtMethod method)
{
  g_autofree char *prefix = g_strconcat (get_word (method), "-", NULL);
  g_autoptr (FtOptions) options = ft_options_dup_for_method (result->inputs.options, method);
  g_autoptr (FtTableSet) tables = ft_table_set_new ();

  for (const FtNamedTable *own = result->tables->tables; own < result->tables->tables + result->tables->n_tables; own++)
    if (g_str_has_prefix (own->name, prefix))
      ft_table_set_take_table (tables, own->name + strlen (prefix), ft_table_ref (own->table));

  FtResult *prediction =
      ft_result_new ("predict", &(FtInputs){ result->inputs.model, result->inputs.samples, options, NULL }, tables);

  prediction->version = result->version;
  return prediction;
}
