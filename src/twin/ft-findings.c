/* The part of ft-findings.h that writes and reads the tables. */
#include "twin/ft-findings.h"

#include "base/ft-strings.h"

static const char *const factor_ids[] = { "tissue", "site", "group", "patient", NULL };
static const char *const test_ids[] = { "signed_rank", "rank_sum", "paired_t", "welch", "anova", "pearson", NULL };
static const char *const outcome_ids[] = { "significant",   "not_significant", "too_few", "too_many_levels",
                                           "uninformative", "noise_only",      "coupled", NULL };

/* The members of a finding, in the order of FT_FINDING_NUMBERS. */
#define LIST_NUMBERS(f)                                                                                                \
  {                                                                                                                    \
    &(f)->n_first, &(f)->n_second, &(f)->statistic, &(f)->p, &(f)->p_adjusted, &(f)->effect.value,                     \
        &(f)->effect.interval.lower, &(f)->effect.interval.upper, &(f)->g.value, &(f)->g.interval.lower,               \
        &(f)->g.interval.upper, &(f)->n_outside, &(f)->n_uninformative, &(f)->n_left_out                               \
  }

static void
add_columns (FtTable *table, FtColumnType type, const char *words)
{
  g_auto (GStrv) names = g_strsplit (words, " ", -1);

  for (char **name = names; *name != NULL; name++)
    ft_table_add_columns (table, type, *name, NULL);
}

FtTable *
ft_findings_new_table (void)
{
  FtTable *table = ft_table_new ();

  add_columns (table, FT_COLUMN_TEXT, FT_FINDING_TEXTS);
  add_columns (table, FT_COLUMN_NUMBER, FT_FINDING_NUMBERS);
  return table;
}

void
ft_findings_append (FtTable *table, const FtFinding *finding)
{
  const char *const texts[] = { factor_ids[finding->by], finding->quantity,       finding->first,
                                finding->second,         test_ids[finding->test], outcome_ids[finding->outcome] };
  const double *const numbers[] = LIST_NUMBERS (finding);

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    ft_table_append_text (table, texts[i]);
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    ft_table_append_number (table, *numbers[i]);
}

FtFactor
ft_factor_find (const char *id)
{
  return (FtFactor) ft_find_word_or_last (factor_ids, id);
}

GArray *
ft_findings_dup (const FtResult *result, FtFactor by)
{
  const FtTable *table = ft_table_set_get_table (result->tables, by == FT_BY_PATIENT ? "correlations" : "tests");
  g_auto (GStrv) columns = g_strsplit (FT_FINDING_NUMBERS, " ", -1);
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (FtFinding));

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      FtFinding finding = {
        .by = by,
        .quantity = ft_table_read_text (table, row, "quantity"),
        .first = ft_table_read_text (table, row, "first"),
        .second = ft_table_read_text (table, row, "second"),
        .test = (FtTestKind) ft_find_word_or_last (test_ids, ft_table_read_text (table, row, "test")),
        .outcome = (FtOutcome) ft_find_word_or_last (outcome_ids, ft_table_read_text (table, row, "outcome"))
      };
      double *const numbers[] = LIST_NUMBERS (&finding);

      if (!g_str_equal (ft_table_read_text (table, row, "by"), factor_ids[by]))
        continue;
      for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
        *numbers[i] = ft_table_read_number (table, row, columns[i]);
      g_array_append_val (findings, finding);
    }
  return findings;
}

FtTable *
ft_points_new_table (void)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "by", "quantity", "level", "patient", "sample", "verdict", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "value", NULL);
  return table;
}

void
ft_points_append (FtTable *table, FtFactor by, const char *quantity, const FtPatientPoint *point)
{
  const char *const texts[] = {
    factor_ids[by], quantity,      point->level,
    point->patient, point->sample, ft_verdict_get_id (point->is_informative ? FT_VERDICT_OK : FT_VERDICT_UNINFORMATIVE)
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    ft_table_append_text (table, texts[i]);
  ft_table_append_number (table, point->value);
}

GArray *
ft_points_dup (const FtResult *result, FtFactor by, const char *quantity)
{
  const FtTable *table = ft_table_set_get_table (result->tables, "patients");
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FtPatientPoint));

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_read_text (table, row, "by"), factor_ids[by]) &&
        g_str_equal (ft_table_read_text (table, row, "quantity"), quantity))
      {
        const FtPatientPoint point = {
          ft_table_read_text (table, row, "level"), ft_table_read_text (table, row, "patient"),
          ft_table_read_text (table, row, "sample"),
          g_str_equal (ft_table_read_text (table, row, "verdict"), ft_verdict_get_id (FT_VERDICT_OK)),
          ft_table_read_number (table, row, "value")
        };

        g_array_append_val (points, point);
      }
  return points;
}

gboolean
ft_findings_are_ratios (const FtModel *model, FtFactor by, const char *quantity)
{
  return by == FT_BY_TISSUE || ft_model_find_quantity (model, quantity) >= ft_model_count_shares (model);
}
