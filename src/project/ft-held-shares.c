#include "project/ft-held-shares.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-table-file.h"
#include "project/ft-fit-analysis.h"

#include <math.h>

#define ROWS_TYPE "a(sssd)"
#define ROW_FORMAT "(&s&s&sd)"

const FtOptionSpec ft_option_held_shares = {
  .name = "held-shares",
  .label = N_ ("Shares from a file"),
  .description = N_ ("The shares that were read"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
  .is_internal = TRUE,
};

static size_t
find_column (const FtTable *table, const char *name, FtColumnType type)
{
  for (size_t i = 0; i < ft_table_get_n_columns (table); i++)
    if (g_ascii_strcasecmp (ft_table_get_column_name (table, i), name) == 0 &&
        ft_table_get_column_type (table, i) == type)
      return i;
  return FT_NONE;
}

static gboolean
add_rows (GVariantBuilder *rows, const FtTable *table, GError **error)
{
  const size_t samples = find_column (table, "sample", FT_COLUMN_TEXT);
  const size_t quantities = find_column (table, "quantity", FT_COLUMN_TEXT);
  const size_t verdicts = find_column (table, "verdict", FT_COLUMN_TEXT);
  const size_t means = find_column (table, "mean", FT_COLUMN_NUMBER);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (samples == FT_NONE || quantities == FT_NONE || means == FT_NONE)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Shares to hold need the columns sample, quantity and mean, as “predict” gives them."));

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const char *sample = ft_table_get_text (table, row, samples);
      const char *quantity = ft_table_get_text (table, row, quantities);
      const double mean = ft_table_get_number (table, row, means);

      if (!g_hash_table_add (seen, g_strjoin ("\n", sample, quantity, NULL)))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Sample %s has two rows for %s."), sample, quantity);
      if (isfinite (mean))
        g_variant_builder_add (rows, ROW_FORMAT, sample, quantity,
                               verdicts != FT_NONE ? ft_table_get_text (table, row, verdicts) : "", mean);
    }
  return TRUE;
}

gboolean
ft_options_load_shares (FtOptions *options, const char *path, GError **error)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (ROWS_TYPE));
  g_autoptr (FtTable) table = ft_table_load (path, error);

  if (table == NULL)
    return FALSE;
  if (!add_rows (&builder, table, error))
    {
      ft_file_prefix_error (error, path);
      return FALSE;
    }

  g_autoptr (GVariant) rows = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_autofree char *text = g_variant_print (rows, FALSE);

  return ft_options_set (options, &ft_option_held_shares, text, error) &&
         ft_options_set (options, &ft_option_hold, ft_option_hold.choices[FT_HOLD_FILE].word, error);
}

FtTable *
ft_options_dup_shares (const FtOptions *options)
{
  g_autoptr (GVariant) rows = g_variant_parse (G_VARIANT_TYPE (ROWS_TYPE),
                                               ft_options_get_text (options, &ft_option_held_shares), NULL, NULL, NULL);

  if (rows == NULL)
    return NULL;

  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "quantity", "verdict", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mean", NULL);
  for (size_t row = 0; row < g_variant_n_children (rows); row++)
    {
      const char *texts[3];
      double mean = 0;

      g_variant_get_child (rows, row, ROW_FORMAT, &texts[0], &texts[1], &texts[2], &mean);
      for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
        ft_table_append_text (table, texts[i]);
      ft_table_append_number (table, mean);
    }
  return table;
}
