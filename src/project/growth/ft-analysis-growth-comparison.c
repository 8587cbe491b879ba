#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/growth/ft-growth-figures.h"
#include "growth/ft-growth-comparison.h"
#include "growth/ft-growth-fit.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"
#include "project/growth/ft-growth-analyses.h"

const FtOptionSpec ft_option_growth_splits = {
  .name = "growth.splits",
  .label = N_ ("Splits"),
  .description = N_ ("How many times the comparison holds out a quarter of the wells"),
  .type = FT_OPTION_INTEGER,
  .fallback = "50",
  .allowed = { 2, 1000 },
};

const FtOptionSpec ft_option_growth_weighted = {
  .name = "growth.weigh-neighbours",
  .label = N_ ("Weigh neighbours"),
  .description = N_ ("In the comparison, nearer neighbours count for more"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtComparisonSettings settings = { ft_options_get_growth_constants (inputs->options),
                                          ft_options_get_flag (inputs->options, &ft_option_growth_weighted),
                                          ft_options_get_integer (inputs->options, &ft_option_growth_splits),
                                          ft_options_get_integer (inputs->options, &ft_option_seed) };
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (inputs, error);

  if (wells == NULL || !ft_growth_check_lines (wells, error))
    return NULL;
  if (wells->list.n >= FT_COMPARISON_LEAST_WELLS)
    return ft_growth_compare (wells, &settings, run, error);
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("Comparing models needs at least %d wells."),
               FT_COMPARISON_LEAST_WELLS);
  return NULL;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  static const char *const shapes[][3] = {
    { "comparison", "split model", "r2 low high" },
    { "rounds", "split model", "r2" },
    { "learning", "model", "fraction r2" },
    { "held_out", "model well", "hours live dead predicted_live predicted_dead" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      const FtTable *table = ft_records_require (result->tables, shapes[i][0], shapes[i][1], shapes[i][2], NULL);

      if (table == NULL || ft_table_get_n_rows (table) == 0 || ft_table_get_n_rows (table) % FT_N_ENTRANTS != 0)
        return ft_records_refuse (shapes[i][0], error);
    }
  return ft_records_require (result->tables, "tests", "split first second", "p", error) != NULL;
}

static FtFigure *
new_figure (const FtResult *result)
{
  return ft_figure_new_growth_comparison (ft_table_set_get_table (result->tables, "comparison"),
                                          ft_table_set_get_table (result->tables, "rounds"));
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const size_t n_splits = ft_options_get_integer (result->inputs.options, &ft_option_growth_splits);

  ft_sentences_add (
      paragraphs,
      "The growth model was compared with linear regression, five nearest neighbours, a regression tree and a forest "
      "of 100 trees, which were given each well’s first reading, its condition and the time. In each of %zu splits a "
      "quarter of the untreated and of the treated wells was held out, and every model was trained afresh on the "
      "rest; with three or more conditions, this was repeated holding out whole conditions. R² was compared by "
      "one-way ANOVA and by paired t tests with Bonferroni’s correction. Learning curves are means of %zu splits.",
      n_splits, ft_growth_count_learning_rounds (n_splits));
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  if (ft_inputs_have_growth_example (&result->inputs))
    g_strv_builder_add (warnings, _ ("These wells were simulated by the mechanistic model itself, which favours it."));
}

const FtAnalysis ft_analysis_growth_comparison = {
  .name = "growth-comparison",
  .title = N_ ("Growth Models"),
  .summary = "Compare the growth model with four regressors on unseen wells",
  .options = (const FtOptionSpec *const[]){ FT_GROWTH_OPTIONS, FT_GROWTH_COMPARISON_OPTIONS, NULL },
  .tables = (const char *const[]){ FT_GROWTH_COMPARISON_TABLES, NULL },
  .engine = FT_GROWTH_ENGINE_VERSION,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_only_attachments,
  .attachments = ft_growth_attachments,
  .new_figure = new_figure,
  .check_shape = check_shape,
  .add_warnings = add_warnings,
};
