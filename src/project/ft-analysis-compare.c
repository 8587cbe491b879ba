/* The `compare` analysis. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "project/ft-analysis.h"
#include "project/ft-sentences.h"
#include "twin/ft-compare.h"
#include "twin/ft-twin.h"

#define COMPARE_ENGINE_VERSION 2

/* A result's samples follow later edits of their labels, so it keeps those that it was made with. */
static void
record_labels (FtTableSet *tables, const FtSamples *samples)
{
  FtTable *labels = ft_table_set_add_table (tables, "labels", "patient site group", "excluded");

  for (const FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    {
      ft_table_append_text (labels, sample->patient);
      ft_table_append_text (labels, sample->site);
      ft_table_append_text (labels, sample->group);
      ft_table_append_number (labels, sample->is_excluded ? 1 : 0);
    }
}

static gboolean
is_regrouped (const FtResult *result)
{
  const FtTable *labels = ft_table_set_get_table (result->tables, "labels");
  const FtSamples *samples = result->inputs.samples;
  gboolean is_same = ft_table_get_n_rows (labels) == samples->n_items;

  for (size_t i = 0; is_same && i < samples->n_items; i++)
    is_same = g_str_equal (ft_table_read_text (labels, i, "patient"), samples->items[i].patient) &&
              g_str_equal (ft_table_read_text (labels, i, "site"), samples->items[i].site) &&
              g_str_equal (ft_table_read_text (labels, i, "group"), samples->items[i].group) &&
              ft_table_read_number (labels, i, "excluded") == (samples->items[i].is_excluded ? 1 : 0);
  return !is_same;
}

static FtTableSet *
compare (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  g_autoptr (FtResult) prediction = ft_result_new (ft_analysis_predict.name, inputs, (FtTableSet *) basis);
  FtTableSet *tables = ft_compare (prediction, (FtTestChoice) ft_options_get_choice (inputs->options, &ft_option_tests),
                                   (FtAdjustment) ft_options_get_choice (inputs->options, &ft_option_adjust));

  record_labels (tables, inputs->samples);
  return tables;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  g_auto (GStrv) ids = ft_compare_dup_plotted (inputs->options);
  const guint n = g_strv_length (ids);

  if (n == 0 || (n == 1 && ft_factor_find (ids[0]) != FT_BY_PATIENT) ||
      (n == 2 && !g_str_equal (ids[0], ids[1]) && ft_model_find_quantity (inputs->model, ids[0]) != FT_NONE &&
       ft_model_find_quantity (inputs->model, ids[1]) != FT_NONE))
    return ft_analysis_check (&ft_analysis_predict, inputs, error);
  return ft_fail (
      error, FT_ERROR_USAGE,
      _ ("“plot” takes tissue, site, group, or two of the model’s quantities with a comma between, not “%s”."),
      ft_options_get_text (inputs->options, &ft_option_plot));
}

static const char *
explain_untested_tissues (void)
{
  return _ ("Tissues were not tested, because the published method’s odds allow for measurement noise only.");
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtSamples *samples = result->inputs.samples;
  size_t n_unnamed = 0;

  if (ft_options_want_paper (result->inputs.options) && result->inputs.model->n_comparisons > 0)
    g_strv_builder_add (warnings, explain_untested_tissues ());
  for (size_t i = 0; i < samples->n_items; i++)
    n_unnamed += *samples->items[i].patient == '\0';
  if (n_unnamed > 0 && samples->n_items > 1)
    {
      g_autofree char *text = g_strdup_printf (
          _ ("Samples that name no patient: %zu. Each counts as a patient of its own, which is wrong for replicates."),
          n_unnamed);

      g_strv_builder_add (warnings, text);
    }
  for (FtFactor by = FT_BY_SITE; by <= FT_BY_GROUP; by++)
    {
      g_auto (FtDesign) design;
      size_t n_unlabelled = 0;

      ft_design_init (&design, samples, by);
      for (size_t i = 0; i < samples->n_items; i++)
        n_unlabelled += design.level_of[i] == FT_NONE && !samples->items[i].is_excluded;
      if (design.n_levels < 2 || n_unlabelled == 0)
        continue;

      g_autofree char *text =
          g_strdup_printf (by == FT_BY_SITE ? _ ("Samples left out of the tests between sites, for having none: %zu.")
                                            : _ ("Samples left out of the tests between groups, for having none: %zu."),
                           n_unlabelled);

      g_strv_builder_add (warnings, text);
    }
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const char *const tests[] = {
    [FT_TESTS_AUTOMATIC] =
        "Wilcoxon’s signed-rank and rank-sum tests, with Hodges-Lehmann estimates, or by paired and Welch’s t tests "
        "where there were too few patients for a rank test to be significant after adjustment",
    [FT_TESTS_RANK] = "Wilcoxon’s signed-rank and rank-sum tests, with Hodges-Lehmann estimates",
    [FT_TESTS_T] = "paired and Welch’s t tests",
  };
  const FtOptions *options = result->inputs.options;
  g_autofree char *tissues =
      ft_options_want_paper (options)
          ? g_strdup (explain_untested_tissues ())
          : g_strdup_printf (
                "Tissues were compared on each patient’s log odds from even odds, taken as 0 when "
                "uninformative, against the null hypothesis that the odds lie within a factor of %g of even.",
                FT_NEGLIGIBLE_ODDS);

  ft_sentences_add (paragraphs,
                    "The unit of every test was the patient, whose samples were averaged; samples outside the twins "
                    "were left out. Sites and groups were compared on estimated mean shares and log flux ratios, in "
                    "pairs where the same patients had both, and without patients whose estimates were uninformative. "
                    "%s Differences were tested by %s. Three or more independent groups were also compared by one-way "
                    "ANOVA, and correlations are Pearson’s. Tests were two-sided, and p values were adjusted (%s) "
                    "within each of these families. Intervals are of 95%% and not adjusted.",
                    tissues, tests[ft_options_get_choice (options, &ft_option_tests)],
                    ft_option_adjust.choices[ft_options_get_choice (options, &ft_option_adjust)].label);
}

const FtAnalysis ft_analysis_compare = {
  .name = "compare",
  .title = N_ ("Cohort statistics"),
  .summary = "Test tissues, sites and groups against each other, with the patient as the unit",
  .needs_samples = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_tests, &ft_option_adjust, &ft_option_plot, FT_PREDICTING_OPTIONS,
                                            NULL },
  .tables = (const char *const[]){ "tests", "correlations", "patients", NULL },
  .engine = FT_TWIN_ENGINE_VERSION + COMPARE_ENGINE_VERSION,
  .basis = &ft_analysis_predict,
  .check = check,
  .is_regrouped = is_regrouped,
  .compute = compare,
  .add_warnings = add_warnings,
  .describe_methods = describe_methods,
};
