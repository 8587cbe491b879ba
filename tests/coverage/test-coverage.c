#include "coverage/ft-coverage-test.h"
#include "coverage/ft-stretch.h"
#include "coverage/ft-survey.h"
#include "coverage/ft-widening.h"
#include "figure/ft-coverage-figures.h"
#include "model/ft-model-check.h"
#include "project/ft-project-file.h"
#include "report/ft-report.h"
#include "support/ft-test-project.h"
#include "support/ft-test.h"

#include <math.h>

enum
{
  USUAL,
  INCOMPLETE,
  RICH,
  ABSURD,
};

static FtProject *
new_project (size_t first, size_t n_samples)
{
  g_autoptr (FtModel) model = ft_chain_new ();

  return ft_chain_new_project (model, ft_chain_samples + first, n_samples);
}

static void
test_places (void)
{
  g_autoptr (FtProject) all = new_project (0, 4);
  g_autoptr (FtProject) one = new_project (0, 1);
  const FtResult *coverage = ft_test_compute (all, &ft_analysis_coverage);
  const FtResult *alone = ft_test_compute (one, &ft_analysis_coverage);

  for (size_t i = USUAL; i <= ABSURD; i++)
    {
      g_assert_cmpint (ft_coverage_is_outside (coverage, i), ==, i >= RICH);
      g_assert_cmpint (ft_result_read_number (coverage, "coverage", i, "distance") > 1, ==, i >= RICH);
    }

  /* Other samples move neither the twins nor this one, and a missing metabolite hardly does. */
  g_assert_cmpfloat (ft_result_read_number (coverage, "twins", 7, "umap1"), ==,
                     ft_result_read_number (alone, "twins", 7, "umap1"));
  g_assert_cmpfloat (ft_result_read_number (coverage, "coverage", USUAL, "umap2"), ==,
                     ft_result_read_number (alone, "coverage", USUAL, "umap2"));
  g_assert_cmpfloat (ft_result_read_number (coverage, "coverage", INCOMPLETE, "missing"), ==, 2);
  g_assert_cmpfloat_with_epsilon (ft_result_read_number (coverage, "coverage", INCOMPLETE, "pc1"),
                                  ft_result_read_number (coverage, "coverage", USUAL, "pc1"), 0.1);

  /* The first peak is uniform from 0.1 to 0.2. */
  g_assert_cmpfloat_with_epsilon (ft_result_read_number (coverage, "ranges", 0, "q25"), 0.125, 0.005);
  g_assert_cmpfloat_with_epsilon (ft_result_read_number (coverage, "ranges", 0, "percentile"), 50, 5);
}

static void
test_ranges_follow_time (void)
{
  g_autoptr (FtModel) model = ft_chain_new ();

  ft_test_get_metabolite (model, "Q")->pool = (FtRange){ 5000, 5000 };

  g_autoptr (FtProject) project = ft_chain_new_project (model, ft_chain_samples, 2);

  project->inputs.samples->items[0].minutes = 60;
  project->inputs.samples->items[1].minutes = 120;

  /* So large a pool fills at a steady rate. */
  const FtResult *coverage = ft_test_compute (project, &ft_analysis_coverage);

  g_assert_cmpfloat_with_epsilon (ft_result_read_number (coverage, "ranges", 10, "median") /
                                      ft_result_read_number (coverage, "ranges", 4, "median"),
                                  2, 0.1);
}

static void
test_widening (void)
{
  g_autoptr (FtProject) project = new_project (0, 4);
  g_autoptr (FtResult) widening = ft_result_ref ((FtResult *) ft_test_compute (project, &ft_analysis_widen));
  static const char *const causes[] = { "covered", "covered", "beyond", "impossible" };

  g_assert_cmpuint (ft_widening_count_changes (widening), ==, 1);
  g_assert_cmpstr (ft_result_read_text (widening, "changes", 0, "parameter"), ==, "A.M2");
  g_assert_true (
      ft_range_contains ((FtRange){ 0.04, 0.1 }, ft_result_read_number (widening, "changes", 0, "new_upper")));
  g_assert_cmpstr (ft_result_read_text (widening, "outcomes", ABSURD, "metabolite"), !=, "");
  g_assert_cmpfloat (ft_result_read_number (widening, "outcomes", ABSURD, "mass"), ==, 1);
  g_assert_true (ft_project_widen (project, FT_WIDEN_IN_PLACE, NULL));
  g_assert_null (ft_project_get_result (project, &ft_analysis_widen));

  const FtResult *retrained = ft_test_compute (project, &ft_analysis_coverage);

  for (size_t i = USUAL; i <= ABSURD; i++)
    {
      g_assert_cmpstr (ft_result_read_text (widening, "outcomes", i, "cause"), ==, causes[i]);
      g_assert_cmpint (ft_coverage_is_outside (retrained, i), ==, i == ABSURD);
      g_assert_cmpfloat (ft_result_read_number (retrained, "coverage", i, "distance"), ==,
                         ft_result_read_number (widening, "outcomes", i, "distance_after"));
    }
}

static void
test_nothing_helps (void)
{
  g_autoptr (FtProject) project = new_project (ABSURD, 1);
  const FtResult *widening = ft_test_compute (project, &ft_analysis_widen);
  g_autofree char *outcome = ft_widening_dup_outcome (widening, 0);

  g_assert_cmpuint (ft_widening_count_changes (widening), ==, 0);
  g_assert_nonnull (strstr (outcome, "cannot produce"));
}

/* Q lags this far behind P only at the very lowest fluxes, which hardly any twin has. */
static void
test_rare (void)
{
  static const FtChainSample slow = { "slow", { { 0.2, 0.02 }, { 0.19, 0.019 }, { 0.01, 0.001 } } };
  g_autoptr (FtModel) model = ft_chain_new ();

  for (size_t i = 0; i < model->n_reactions; i++)
    model->reactions[i].bounds = (FtRange){ 0, 20000 };
  ft_test_get_metabolite (model, "P")->pool = (FtRange){ 0.01, 0.02 };

  g_autoptr (FtProject) project = ft_chain_new_project (model, &slow, 1);

  g_assert_cmpstr (ft_result_read_text (ft_test_compute (project, &ft_analysis_widen), "outcomes", 0, "cause"), ==,
                   "rare");
}

static void
test_widest_is_valid (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  const size_t n_ends = ft_stretch_count_ends (model);
  g_autofree double *steps = g_new (double, n_ends);

  for (size_t i = 0; i < n_ends; i++)
    steps[i] = FT_MAX_STRETCH;
  model->reactions[0].bounds = (FtRange){ 7, 7 };

  g_autoptr (FtModel) widest = ft_stretch_apply (model, steps);

  g_assert_true (ft_model_check (widest, NULL));
  g_assert_cmpfloat (widest->reactions[0].bounds.upper, ==, 7);
  for (size_t i = 0; i < n_ends / 2; i++)
    {
      g_assert_true (ft_range_contains (*ft_model_get_range (widest, i), ft_model_get_range (model, i)->lower));
      g_assert_true (ft_range_contains (*ft_model_get_range (widest, i), ft_model_get_range (model, i)->upper));
    }
}

static void
test_saved_and_reported (void)
{
  g_autoptr (FtProject) project = new_project (0, 4);
  g_autofree char *path = ft_test_dup_scratch_path ("chain.fluxtwin");
  g_autofree char *report = ft_test_dup_scratch_path ("chain.pdf");
  g_autofree char *stamp = g_strdup ("");
  g_autoptr (GError) error = NULL;

  ft_test_compute (project, &ft_analysis_coverage);
  ft_test_compute (project, &ft_analysis_widen);
  g_assert_true (ft_project_save (project, path, &stamp, NULL));

  g_autoptr (FtProject) loaded = ft_project_load (path, &error);

  g_assert_no_error (error);
  g_assert_true (ft_report_save (loaded, report, &(FtRun){ 0 }, NULL));

  g_autoptr (FtFigure) ranges = ft_figure_new_cohort_ranges (ft_project_get_result (loaded, &ft_analysis_coverage),
                                                             ft_model_find_metabolite (loaded->inputs.model, "P"));

  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (ranges)), ==, 8);
  g_assert_cmpstr (ft_table_get_text (ft_figure_get_data (ranges), 7, 1), ==, "P");
  g_assert_true (ft_project_widen (loaded, FT_WIDEN_AS_SCENARIO, NULL));
  g_assert_cmpuint (loaded->current, ==, 1);
  g_assert_false (ft_project_widen (loaded, FT_WIDEN_IN_PLACE, &error));
  ft_assert_error_says (error, "out of date");
}

static void
test_overshoot_keeps_costing (void)
{
  g_autoptr (FtProject) project = new_project (0, 1);
  const FtResult *twin = ft_test_compute (project, &ft_analysis_train);
  g_autoptr (FtSurvey) survey =
      ft_survey_new (twin->inputs.model, twin->tables, project->inputs.samples, &(FtRun){ 0 }, NULL);

  /* A's M+2 is 0.01. By the verdict's cost neither misfit could pass 6.7. */
  const float far = ft_gallery_get_misfit (&survey->estimator->gallery, survey->blocks[0], 0, 1, 0.1F);
  const float further = ft_gallery_get_misfit (&survey->estimator->gallery, survey->blocks[0], 0, 1, 0.3F);

  g_assert_cmpfloat (far, <, -10.0F);
  g_assert_cmpfloat (further, <, 3.0F * far);
}

static void
test_widening_keeps_its_method (void)
{
  g_autoptr (FtProject) project = new_project (RICH, 1);

  ft_options_set (project->inputs.options, &ft_option_method, "paper", NULL);
  ft_options_set (project->inputs.options, &ft_option_epochs, "1", NULL);
  g_assert_cmpint (ft_options_get_twin_settings (project->inputs.options).method, ==, FT_METHOD_PAPER);
  g_assert_cmpstr (ft_result_read_text (ft_test_compute (project, &ft_analysis_widen), "outcomes", 0, "after"), !=,
                   "outside");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/coverage/places", test_places);
  g_test_add_func ("/coverage/ranges-follow-time", test_ranges_follow_time);
  g_test_add_func ("/coverage/widening", test_widening);
  g_test_add_func ("/coverage/nothing-helps", test_nothing_helps);
  g_test_add_func ("/coverage/rare", test_rare);
  g_test_add_func ("/coverage/widest-is-valid", test_widest_is_valid);
  g_test_add_func ("/coverage/saved-and-reported", test_saved_and_reported);
  g_test_add_func ("/coverage/overshoot", test_overshoot_keeps_costing);
  g_test_add_func ("/coverage/published-method", test_widening_keeps_its_method);
  return g_test_run ();
}
