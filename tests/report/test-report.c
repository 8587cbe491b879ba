#include "base/ft-error.h"
#include "figure/ft-made-up.h"
#include "formats/ft-model-file.h"
#include "report/ft-report.h"
#include "support/ft-test-project.h"
#include "support/ft-test.h"

#define ODD_NAME "<b>&amp;%s\\(é"

/* Takes @made_up. */
static void
add_result (FtProject *project, const FtAnalysis *analysis, FtResult *made_up)
{
  const FtInputs inputs = { project->inputs.model, analysis->needs_samples ? project->inputs.samples : NULL,
                            project->inputs.options, NULL };
  g_autoptr (FtResult) result = ft_result_new (analysis->name, &inputs, made_up->tables);

  result->engine = analysis->engine;
  ft_project_set_result (project, project->current, result);
  ft_result_unref (made_up);
}

/* Each patient has two samples. */
static FtProject *
new_project (size_t n_samples, const char *prefix)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  FtResult *prediction = ft_made_up_prediction (model, n_samples, prefix);
  FtProject *project = ft_project_new (model);

  for (size_t i = 0; i < n_samples; i++)
    {
      g_autofree char *patient = g_strdup_printf ("No. %zu", i / 2 + 1);

      prediction->inputs.samples->items[i].patient = g_intern_string (patient);
    }
  ft_test_set_option (project, &ft_option_seed, "4711");
  ft_project_set_samples (project, prediction->inputs.samples);
  add_result (project, &ft_analysis_train, ft_made_up_training (model));
  add_result (project, &ft_analysis_predict, prediction);
  return project;
}

static void
set_bound (FtProject *project, double upper)
{
  g_autoptr (FtModel) model = ft_model_copy (project->inputs.model);

  model->reactions[ft_model_find_reaction (model, "plasma_g")].bounds.upper = upper;
  ft_project_set_model (project, model);
}

/* As another program reads it, on one line, with a form feed after each page. */
static char *
dup_report_text (const FtProject *project)
{
  g_autofree char *path = ft_test_dup_scratch_path ("report.pdf");
  const char *argv[] = { "pdftotext", "-raw", path, "-", NULL };
  g_autofree char *complaints = NULL;
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  ft_report_save (project, path, &(FtRun){ 0 }, &error);
  g_assert_no_error (error);
  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, &complaints, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  return g_strdelimit (text, "\n", ' ');
}

static size_t
count (const char *text, const char *words)
{
  size_t n = 0;

  for (; (text = strstr (text, words)) != NULL; text++)
    n++;
  return n;
}

static void
test_says_what_was_done (void)
{
  g_autoptr (FtProject) project = new_project (7, "S");
  g_autofree char *text = dup_report_text (project);

  g_assert_cmpuint (count (text, "for research use"), ==, 1);
  g_assert_cmpuint (count (text, "Samples: 7. Patients: 4."), ==, 1);
  g_assert_cmpuint (count (text, "OK 5 The twins"), ==, 1);
  g_assert_cmpuint (count (text, "Outside 1 No twin"), ==, 1);
  g_assert_cmpuint (count (text, "Pathway"), >=, 1);
  g_assert_cmpuint (count (text, "(seed 4711)"), ==, 1);
  g_assert_cmpuint (count (text, "was 0.81 (of"), ==, 1);
  g_assert_cmpuint (count (text, "\fPatient No."), ==, 4);
  g_assert_cmpuint (count (text, "Labelling of S"), ==, 7);
  g_assert_cmpuint (count (text, "cannot be trusted"), ==, 1);
  g_assert_cmpuint (count (text, "Out of date") + count (text, "Scenarios"), ==, 0);
}

static void
test_stale_result_keeps_its_own_inputs (void)
{
  g_autoptr (FtProject) project = new_project (1, "S");

  ft_test_set_option (project, &ft_option_seed, "815");
  set_bound (project, 1234.5);

  g_autofree char *text = dup_report_text (project);

  g_assert_cmpuint (count (text, "Out of date: Predictions"), >=, 1);
  g_assert_cmpuint (count (text, "Out of date · "), ==, count (text, "\f"));
  g_assert_cmpuint (count (text, "(seed 4711)"), ==, 1);
  g_assert_cmpuint (count (text, "seed 815") + count (text, "1234.5"), ==, 0);
}

static void
test_scenarios_show_their_bounds (void)
{
  g_autoptr (FtProject) project = new_project (3, "S");

  g_assert_true (ft_project_add_scenario (project, "Never run", project->inputs.model, NULL));
  g_assert_true (ft_project_add_scenario (project, "Less uptake", project->inputs.model, NULL));
  set_bound (project, 1234.5);
  add_result (project, &ft_analysis_predict, ft_made_up_prediction (project->inputs.model, 3, "S"));
  ft_project_set_current (project, 0);

  g_autofree char *text = dup_report_text (project);

  g_assert_cmpuint (count (text, "plasma_g, pmol/mg/h 0 to 1234.5 0 to 2500"), ==, 1);
  g_assert_cmpuint (count (text, "Never run It has not been run"), ==, 1);
  g_assert_cmpuint (count (text, "Less uptake"), ==, 1 + 7);
}

static void
test_names_stay_text (void)
{
  g_autoptr (FtProject) project = new_project (1, ODD_NAME);

  project->title = ODD_NAME;

  g_autofree char *text = dup_report_text (project);

  g_assert_true (g_str_has_prefix (text, ODD_NAME));
  g_assert_cmpuint (count (text, "Labelling of " ODD_NAME "1"), ==, 1);
}

static void
test_failure_writes_nothing (void)
{
  g_autoptr (FtProject) project = new_project (1, "S");
  g_autoptr (FtProject) empty = ft_project_new (project->inputs.model);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *path = ft_test_dup_scratch_path ("report.pdf");
  g_autofree char *other = ft_test_dup_scratch_path ("study.fluxtwin");
  g_autoptr (GError) error = NULL;

  g_assert_false (ft_report_save (empty, path, &(FtRun){ 0 }, &error));
  ft_assert_error_says (error, "no results");
  g_clear_error (&error);
  g_assert_false (ft_report_save (project, other, &(FtRun){ 0 }, &error));
  g_assert_error (error, FT_ERROR, FT_ERROR_USAGE);
  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_false (ft_report_save (project, path, &(FtRun){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (other, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/report/says-what-was-done", test_says_what_was_done);
  g_test_add_func ("/report/stale-result-keeps-its-own-inputs", test_stale_result_keeps_its_own_inputs);
  g_test_add_func ("/report/scenarios-show-their-bounds", test_scenarios_show_their_bounds);
  g_test_add_func ("/report/names-stay-text", test_names_stay_text);
  g_test_add_func ("/report/failure-writes-nothing", test_failure_writes_nothing);
  return g_test_run ();
}
