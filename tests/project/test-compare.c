/* Cohort statistics, on predictions that are written by hand. */
#include "base/ft-rng.h"
#include "figure/ft-export.h"
#include "figure/ft-findings-figures.h"
#include "project/ft-fit-analysis.h"
#include "project/ft-project.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"
#include "twin/ft-compare.h"
#include "twin/ft-leads.h"

#include <math.h>

#define N_COHORTS 400

typedef struct
{
  FtInputs inputs;
  FtTableSet *tables;
} Cohort;

static Cohort
start_cohort (FtModel *model)
{
  const Cohort self = { { ft_model_ref (model), ft_samples_new (), ft_options_new (), NULL }, ft_table_set_new () };

  ft_table_set_add_table (self.tables, "predictions", "verdict reason", "mean q05 median q95");
  ft_table_set_add_table (self.tables, "comparisons", "verdict", "p_higher");
  return self;
}

/* Every quantity and every probability of the sample is @value. */
static void
add (const Cohort *self, int patient, const char *site, const char *group, double value, FtVerdict verdict)
{
  g_autofree char *name = g_strdup_printf ("S%zu", self->inputs.samples->n_items);
  g_autofree char *patient_name = g_strdup_printf ("P%d", patient);
  FtSample *sample = ft_samples_add (self->inputs.samples, name);
  FtTable *predictions = self->tables->tables[0].table;
  FtTable *comparisons = self->tables->tables[1].table;

  sample->patient = g_intern_string (patient_name);
  sample->site = g_intern_string (site);
  sample->group = g_intern_string (group);
  for (size_t i = 0; i < ft_model_count_quantities (self->inputs.model); i++)
    {
      ft_table_append_text (predictions, ft_verdict_get_id (verdict));
      ft_table_append_text (predictions, "");
      for (int column = 0; column < 4; column++)
        ft_table_append_number (predictions, value);
    }
  for (size_t i = 0; i < self->inputs.model->n_comparisons; i++)
    {
      ft_table_append_text (comparisons, ft_verdict_get_id (verdict));
      ft_table_append_number (comparisons, value);
    }
}

/* Frees the cohort. */
static FtResult *
finish (Cohort *self, const char *tests)
{
  g_assert_true (ft_options_set (self->inputs.options, &ft_option_tests, tests, NULL));

  g_autoptr (FtTableSet) tables = ft_analysis_compare.compute (&self->inputs, self->tables, NULL, NULL);
  FtResult *result = ft_result_new ("compare", &self->inputs, tables);

  result->engine = ft_analysis_compare.engine;
  ft_inputs_clear (&self->inputs);
  ft_table_set_unref (self->tables);
  return result;
}

static FtFinding
get_finding (const FtResult *result, FtFactor by, guint index)
{
  g_autoptr (GArray) findings = ft_findings_dup (result, by);

  g_assert_cmpuint (index, <, findings->len);
  return g_array_index (findings, FtFinding, index);
}

static void
test_offsets_are_no_difference (void)
{
  static const struct
  {
    double p_higher;
    FtVerdict verdict;
    FtOutcome outcome;
  } cases[] = {
    { 0.51, FT_VERDICT_OK, FT_OUTCOME_NOT_SIGNIFICANT },
    { 0.43, FT_VERDICT_OK, FT_OUTCOME_NOT_SIGNIFICANT },
    { 0.7, FT_VERDICT_UNINFORMATIVE, FT_OUTCOME_UNINFORMATIVE },
    { 0.1, FT_VERDICT_OK, FT_OUTCOME_SIGNIFICANT },
  };
  g_autoptr (FtModel) model = ft_test_load_model ("serine");

  for (size_t i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      Cohort cohort = start_cohort (model);

      for (int patient = 0; patient < 200; patient++)
        add (&cohort, patient, "", "", cases[i / 2].p_higher + 1e-5 * patient, cases[i / 2].verdict);

      g_autoptr (FtResult) result = finish (&cohort, i % 2 == 0 ? "auto" : "t");

      g_assert_cmpint (get_finding (result, FT_BY_TISSUE, 0).outcome, ==, cases[i / 2].outcome);
    }
}

/* Each patient has three like samples, and log odds that centre on the edge of the null hypothesis. */
static void
test_false_positives (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  int n_false[FT_BY_PATIENT] = { 0 };

  for (guint64 trial = 0; trial < N_COHORTS; trial++)
    {
      Cohort cohort = start_cohort (model);
      FtRng rng = ft_rng_for_index (1, trial);

      for (int patient = 0; patient < 6 + (int) (trial % 15); patient++)
        {
          const double own = log (FT_NEGLIGIBLE_ODDS) + ft_rng_normal (&rng);

          for (int i = 0; i < 3; i++)
            add (&cohort, patient, i == 0 ? "rim" : "core", patient % 2 == 0 ? "treated" : "control",
                 1 / (1 + exp (-own - 0.1 * ft_rng_normal (&rng))), FT_VERDICT_OK);
        }

      g_autoptr (FtResult) result = finish (&cohort, "auto");

      for (FtFactor by = FT_BY_TISSUE; by < FT_BY_PATIENT; by++)
        n_false[by] += get_finding (result, by, 0).p < FT_SIGNIFICANCE;
    }

  /* 5%, and three standard errors. */
  for (FtFactor by = FT_BY_TISSUE; by < FT_BY_PATIENT; by++)
    {
      g_test_message ("%s: %d of %d", ft_factor_get_label (by), n_false[by], N_COHORTS);
      g_assert_cmpint (n_false[by], >, 0);
      g_assert_cmpfloat (n_false[by], <=, 0.05 * N_COHORTS + 3 * sqrt (0.05 * 0.95 * N_COHORTS));
    }
}

static void
test_pairs (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  Cohort cohort = start_cohort (model);

  for (int patient = 0; patient < 7; patient++)
    {
      add (&cohort, patient, "Rim", "", 0.1 * patient + 0.15, FT_VERDICT_OK);
      add (&cohort, patient, "rim", "", 0.1 * patient + 0.25, FT_VERDICT_OK);
      add (&cohort, patient, "core", "", 0.099 * patient + 0.1, FT_VERDICT_OK);
    }
  add (&cohort, 7, "rim", "", 0.1, FT_VERDICT_OK);
  add (&cohort, 7, "core", "", 0.9, FT_VERDICT_OUTSIDE);

  g_autoptr (FtResult) result = finish (&cohort, "auto");
  const FtFinding finding = get_finding (result, FT_BY_SITE, 0);
  g_autofree char *sentence = ft_finding_dup_sentence (&finding, model);

  g_assert_cmpint (finding.test, ==, FT_TEST_SIGNED_RANK);
  g_assert_cmpfloat (finding.n_first, ==, 7);
  g_assert_cmpfloat (finding.n_outside, ==, 1);
  g_assert_cmpfloat (finding.n_left_out, ==, 1);
  g_assert_cmpfloat_with_epsilon (finding.effect.value, 0.103, 1e-9);
  g_assert_nonnull (strstr (sentence, "higher in “Rim” than in “core”"));

  /* The two sources of GMP are one question. */
  g_assert_cmpfloat (finding.p_adjusted, ==, 2.0 / 128);
  g_assert_cmpint (get_finding (result, FT_BY_PATIENT, 0).outcome, ==, FT_OUTCOME_COUPLED);
}

static void
test_one_cortex_is_not_two (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  Cohort cohort = start_cohort (model);

  for (int i = 0; i < 20; i++)
    {
      const int patient = i / 2;

      add (&cohort, patient, i % 2 == 0 ? "rim" : "core", "", 0.5 + 0.0001 * i * i, FT_VERDICT_OK);
      ft_sample_ensure (&cohort.inputs.samples->items[i], "SERc", 1)->mean = 0.01 * patient;
      ft_sample_ensure (&cohort.inputs.samples->items[i], "SERg", 1)->mean = 0.01 * i;
    }

  g_autoptr (FtResult) result = finish (&cohort, "auto");

  g_assert_cmpstr (get_finding (result, FT_BY_SITE, 2).quantity, ==, "tme_g");
  g_assert_cmpstr (get_finding (result, FT_BY_SITE, 3).quantity, ==, "denovo_ratio");
}

static FtResult *
compare_groups (int n_groups, int n_each, const char *tests)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  Cohort cohort = start_cohort (model);

  for (int i = 0; i < 4 * n_groups * n_each; i++)
    {
      const int patient = i / 4;
      const char group[] = { (char) ('A' + patient % n_groups), '\0' };

      add (&cohort, patient, "", group, 0.05 * (1 + patient % n_groups) + 0.0003 * patient, FT_VERDICT_OK);
    }
  return finish (&cohort, tests);
}

static void
test_designs (void)
{
  static const struct
  {
    int n_groups;
    int n_each;
    const char *tests;
    FtTestKind test;
    FtOutcome outcome;
  } cases[] = {
    { 2, 2, "auto", FT_TEST_WELCH, FT_OUTCOME_TOO_FEW },
    { 2, 3, "auto", FT_TEST_WELCH, FT_OUTCOME_SIGNIFICANT },
    { 2, 3, "wilcoxon", FT_TEST_RANK_SUM, FT_OUTCOME_TOO_FEW },
    { 2, 8, "auto", FT_TEST_RANK_SUM, FT_OUTCOME_SIGNIFICANT },
    { 3, 4, "auto", FT_TEST_ANOVA, FT_OUTCOME_SIGNIFICANT },
    { 12, 3, "auto", FT_TEST_ANOVA, FT_OUTCOME_SIGNIFICANT },
    { 13, 3, "auto", FT_TEST_ANOVA, FT_OUTCOME_TOO_MANY_LEVELS },
  };
  g_autofree char *path = ft_test_dup_scratch_path ("figure.svg");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtResult) result = compare_groups (cases[i].n_groups, cases[i].n_each, cases[i].tests);
      const FtFinding finding = get_finding (result, FT_BY_GROUP, 0);
      g_autoptr (FtFigure) figure = ft_figure_new_finding (result, &finding);
      const int n_points = cases[i].n_groups <= FT_MAX_LEVELS ? cases[i].n_groups * cases[i].n_each : 0;

      g_assert_cmpint (finding.test, ==, cases[i].test);
      g_assert_cmpint (finding.outcome, ==, cases[i].outcome);
      g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (figure)), ==, n_points);
      g_assert_true (ft_export_save (figure, path, &(FtExportSettings){ 0 }, NULL));
    }
}

static void
test_regrouping_outdates (void)
{
  g_autoptr (FtResult) result = compare_groups (2, 3, "auto");
  g_autoptr (FtProject) project = ft_project_new (result->inputs.model);
  g_autoptr (FtSamples) regrouped = ft_samples_copy (result->inputs.samples);

  ft_project_set_samples (project, result->inputs.samples);
  ft_project_set_result (project, 0, result);
  g_assert_true (ft_project_is_up_to_date (project, 0, &ft_analysis_compare));
  regrouped->items[0].group = g_intern_string ("B");
  ft_project_set_samples (project, regrouped);
  g_assert_true (ft_project_is_out_of_date (project, &ft_analysis_compare));

  /* Or the tests would outlive the predictions that they are of. */
  for (const FtOptionSpec *const *needed = ft_analysis_predict.options; *needed != NULL; needed++)
    {
      const FtOptionSpec *const *own = ft_analysis_compare.options;

      while (*own != NULL && *own != *needed)
        own++;
      g_assert_nonnull (*own);
    }
}

static void
test_leads (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autofree double *leads = ft_leads_count (model, (float[]){ 0.9F, 0.6F, 0.5F, 0.2F, 0.1F, 0.4F, 0.5F, 0.8F }, 4);
  g_autoptr (FtTable) table = ft_leads_new_table ();
  const FtLead cases[] = { { 0.95, 0.5, FT_VERDICT_OK, FALSE },      { 0.7, 0.2, FT_VERDICT_OK, FALSE },
                           { 0.95, 0.9, FT_VERDICT_OK, FALSE },      { 0.95, 0.5, FT_VERDICT_UNINFORMATIVE, FALSE },
                           { 0.95, 0.5, FT_VERDICT_OUTSIDE, FALSE }, { 0.95, 0.5, FT_VERDICT_OK, TRUE } };

  g_assert_cmpfloat (leads[0], ==, 0.625);
  g_assert_cmpfloat (leads[1], ==, 0.375);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ft_leads_append_row (table, model, "S", 0, cases[i]);
      g_assert_cmpint (strstr (ft_table_read_text (table, i, "hypothesis"), "mycophenolate") != NULL, ==, i == 0);
    }
  ft_leads_append_row (table, model, "S", 1, cases[0]);
  g_assert_cmpstr (ft_table_read_text (table, G_N_ELEMENTS (cases), "hypothesis"), ==, "");
}

static FtFinding
compare_alike (const char *method, int n_patients)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  Cohort cohort = start_cohort (model);

  g_assert_true (ft_options_set (cohort.inputs.options, &ft_option_method, method, NULL));
  for (int patient = 0; patient < n_patients; patient++)
    add (&cohort, patient, "", "", 1.0, FT_VERDICT_OK);

  g_autoptr (FtResult) result = finish (&cohort, "t");

  return get_finding (result, FT_BY_TISSUE, 0);
}

static void
test_extreme_odds (void)
{
  g_assert_cmpint (compare_alike ("default", 10).outcome, ==, FT_OUTCOME_SIGNIFICANT);
  g_assert_cmpfloat_with_epsilon (compare_alike ("default", 10).p, 2.0 / 1024, 1e-12);
  g_assert_cmpint (compare_alike ("default", 4).outcome, ==, FT_OUTCOME_TOO_FEW);
  g_assert_cmpint (compare_alike ("paper", 10).outcome, ==, FT_OUTCOME_NOISE_ONLY);
  g_assert_true (isnan (compare_alike ("paper", 10).p));
}

/* All are truly near 0.8, but most or all of one level's estimates sit at the prior's mean. */
static void
test_prior_is_no_difference (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");

  for (int trial = 0; trial < 4; trial++)
    {
      const int n_informative = trial < 2 ? 0 : 4;
      Cohort cohort = start_cohort (model);

      for (int i = 0; i < 20; i++)
        {
          add (&cohort, i, "", "A", 0.8 + 0.01 * sin (i), FT_VERDICT_OK);
          add (&cohort, i + 20 * (trial % 2), "", "B", (i < n_informative ? 0.8 : 0.33) + 0.01 * cos (2 * i),
               i < n_informative ? FT_VERDICT_OK : FT_VERDICT_UNINFORMATIVE);
        }

      g_autoptr (FtResult) result = finish (&cohort, "auto");
      const FtFinding finding = get_finding (result, FT_BY_GROUP, 0);

      g_assert_cmpint (finding.outcome, ==, n_informative > 0 ? FT_OUTCOME_NOT_SIGNIFICANT : FT_OUTCOME_UNINFORMATIVE);
      g_assert_cmpfloat (finding.n_uninformative, ==, 20 - n_informative);
    }
}

static void
test_common_flux_couples (void)
{
  g_autoptr (FtResult) result = compare_groups (2, 8, "auto");

  g_assert_cmpstr (get_finding (result, FT_BY_PATIENT, 2).second, ==, "denovo_c");
  g_assert_cmpint (get_finding (result, FT_BY_PATIENT, 2).outcome, !=, FT_OUTCOME_COUPLED);
  g_assert_cmpstr (get_finding (result, FT_BY_PATIENT, 4).second, ==, "denovo_ratio");
  g_assert_cmpint (get_finding (result, FT_BY_PATIENT, 4).outcome, ==, FT_OUTCOME_COUPLED);
}

static void
add_empty_result (FtProject *project, const FtAnalysis *analysis)
{
  const FtInputs inputs = { project->scenarios[0].model, analysis->needs_samples ? project->inputs.samples : NULL,
                            project->inputs.options, NULL };
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  g_autoptr (FtResult) result = ft_result_new (analysis->name, &inputs, tables);

  result->engine = analysis->engine;
  ft_project_set_result (project, 0, result);
}

static void
test_annotations_outdate (void)
{
  g_autoptr (FtResult) result = compare_groups (2, 3, "auto");

  for (int edit = 0; edit < 2; edit++)
    {
      g_autoptr (FtProject) project = ft_project_new (result->inputs.model);
      g_autoptr (FtModel) edited = ft_model_copy (result->inputs.model);

      ft_project_set_samples (project, result->inputs.samples);
      add_empty_result (project, &ft_analysis_train);
      add_empty_result (project, &ft_analysis_predict);
      g_assert_true (ft_project_is_up_to_date (project, 0, &ft_analysis_predict));
      if (edit == 0)
        edited->groups[0].sources[0].hypothesis = g_intern_string ("Another idea");
      else
        edited->metabolites[0].compartment = edited->metabolites[0].compartment == 0 ? 1 : 0;
      ft_project_set_model (project, edited);
      g_assert_true (ft_project_is_up_to_date (project, 0, &ft_analysis_train));
      g_assert_true (ft_project_is_out_of_date (project, &ft_analysis_predict));
    }
}

static void
test_guanine_outdates_a_fit (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autoptr (FtProject) project = ft_project_new (model);
  g_autoptr (FtSamples) samples = ft_samples_new ();
  FtSample *sample = ft_samples_add (samples, "S");

  ft_sample_ensure (sample, "GMP", 1)->mean = 0.05;
  ft_sample_ensure (sample, "GUA", 1)->mean = 0.01;
  ft_project_set_samples (project, samples);

  g_autoptr (FtResult) fit = ft_project_compute (project, 0, &ft_analysis_fit, &(FtRun){ 0 }, NULL);
  g_autoptr (FtSamples) edited = ft_samples_copy (samples);

  ft_project_set_result (project, 0, fit);
  add_empty_result (project, &ft_analysis_predict);
  g_assert_true (ft_project_is_up_to_date (project, 0, &ft_analysis_fit));
  ft_sample_ensure (&edited->items[0], "GUA", 1)->mean = 0.02;
  ft_project_set_samples (project, edited);
  g_assert_true (ft_project_is_out_of_date (project, &ft_analysis_fit));
  g_assert_true (ft_project_is_up_to_date (project, 0, &ft_analysis_predict));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/compare/offsets-are-no-difference", test_offsets_are_no_difference);
  g_test_add_func ("/compare/false-positives", test_false_positives);
  g_test_add_func ("/compare/pairs", test_pairs);
  g_test_add_func ("/compare/one-cortex-is-not-two", test_one_cortex_is_not_two);
  g_test_add_func ("/compare/designs", test_designs);
  g_test_add_func ("/compare/regrouping-outdates", test_regrouping_outdates);
  g_test_add_func ("/compare/leads", test_leads);
  g_test_add_func ("/compare/extreme-odds", test_extreme_odds);
  g_test_add_func ("/compare/prior-is-no-difference", test_prior_is_no_difference);
  g_test_add_func ("/compare/common-flux-couples", test_common_flux_couples);
  g_test_add_func ("/compare/annotations-outdate", test_annotations_outdate);
  g_test_add_func ("/compare/guanine-outdates-a-fit", test_guanine_outdates_a_fit);
  return g_test_run ();
}
