/* Projects: when results go out of date, and that a file gives back what was saved, whatever happens to the saving. */
#include "base/ft-error.h"
#include "formats/ft-file.h"
#include "formats/ft-hdf5.h"
#include "formats/ft-import.h"
#include "project/ft-archive.h"
#include "project/ft-differences.h"
#include "project/ft-project-file.h"
#include "project/ft-recovery.h"
#include "support/ft-test-models.h"
#include "support/ft-test-project.h"
#include "support/ft-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define N_KILLS 40

/* A copy of one small, finished project. */
static FtProject *
new_project (void)
{
  static FtProject *project;

  if (project == NULL)
    {
      g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");
      g_autoptr (FtModel) model = ft_test_load_model ("serine");
      g_autoptr (FtSamples) samples = ft_import_samples ((const char *[]){ path, NULL }, NULL, model, NULL, NULL);

      project = ft_project_new (model);
      ft_project_set_samples (project, samples);
      ft_test_set_option (project, &ft_option_twins, "300");
      ft_test_set_option (project, &ft_option_batches, "3");
      ft_test_compute (project, &ft_analysis_train);
      ft_test_compute (project, &ft_analysis_predict);
      ft_project_record (project, "Made <for> a test");
    }
  return ft_project_copy (project);
}

static void
assert_current (const FtProject *project, gboolean train, gboolean predict)
{
  g_assert_cmpint (ft_project_is_up_to_date (project, project->current, &ft_analysis_train), ==, train);
  g_assert_cmpint (ft_project_is_up_to_date (project, project->current, &ft_analysis_predict), ==, predict);
}

static void
assert_same_tables (const FtResult *a, const FtResult *b)
{
  g_autoptr (GBytes) first = ft_hdf5_write (a->tables, NULL);
  g_autoptr (GBytes) second = ft_hdf5_write (b->tables, NULL);

  g_assert_true (g_bytes_equal (first, second));
}

static FtProject *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  FtProject *project = ft_project_load (path, &error);

  g_assert_no_error (error);
  return project;
}

static char *
save (FtProject *project)
{
  char *path = ft_test_dup_scratch_path ("p.fluxtwin");
  g_autoptr (GError) error = NULL;

  ft_project_save (project, path, NULL, &error);
  g_assert_no_error (error);
  return path;
}

static void
widen_a_bound (FtProject *project)
{
  g_autoptr (FtModel) model = ft_model_copy (project->inputs.model);

  model->reactions[0].bounds.upper += 1;
  ft_project_set_model (project, model);
}

static void
test_labels_keep_results_current (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autoptr (FtModel) model = ft_model_copy (project->inputs.model);
  g_autoptr (FtSamples) samples = ft_samples_copy (project->inputs.samples);

  model->groups[0].name = g_intern_static_string ("Renamed");
  samples->items[0].group = g_intern_static_string ("Treated");
  ft_project_set_model (project, model);
  ft_project_set_samples (project, samples);
  ft_test_set_option (project, &ft_option_hours, "2");
  assert_current (project, TRUE, TRUE);
  g_assert_true (ft_project_get_result (project, &ft_analysis_predict)->inputs.model == model);
  g_assert_true (ft_project_get_result (project, &ft_analysis_predict)->inputs.samples == samples);
}

static void
test_science_outdates_results (void)
{
  g_autoptr (FtProject) original = new_project ();
  g_autoptr (FtProject) project = new_project ();
  g_autoptr (FtSamples) samples = ft_samples_copy (project->inputs.samples);
  const FtResult *twin = ft_project_get_result (project, &ft_analysis_train);
  g_autoptr (FtResult) of_no_engine = ft_result_new ("train", &twin->inputs, twin->tables);

  samples->items[3].mids[0].masses[1].mean += 1e-9;
  ft_project_set_samples (project, samples);
  assert_current (project, TRUE, FALSE);
  ft_project_set_samples (project, original->inputs.samples);
  widen_a_bound (project);
  assert_current (project, FALSE, FALSE);
  ft_project_set_model (project, original->inputs.model);
  assert_current (project, TRUE, TRUE);
  ft_test_set_option (project, &ft_option_seed, "2");
  assert_current (project, FALSE, FALSE);

  ft_project_set_result (project, 0, of_no_engine);
  ft_test_set_option (project, &ft_option_seed, "1");
  assert_current (project, FALSE, TRUE);
}

static void
test_round_trip (void)
{
  g_autoptr (FtProject) project = new_project ();

  project->title = g_intern_static_string ("Gliomas <α & β>");
  g_assert_true (ft_project_add_scenario (project, "Wide", project->inputs.model, NULL));
  ft_project_set_result (project, 1, project->scenarios[0].results[0]);
  widen_a_bound (project);

  g_autofree char *path = save (project);
  g_autoptr (FtProject) again = load (path);
  g_autoptr (FtTable) differences = ft_project_tabulate_differences (again);

  g_assert_cmpstr (again->title, ==, project->title);
  g_assert_cmpstr (again->history->text, ==, "Made <for> a test");
  g_assert_cmpstr (again->scenarios[again->current].name, ==, "Wide");
  g_assert_cmpuint (ft_table_get_n_rows (differences), ==, 1);
  g_assert_true (ft_project_is_out_of_date (again, &ft_analysis_train));
  g_assert_true (again->scenarios[0].results[0]->tables == again->scenarios[1].results[0]->tables);
  ft_project_set_current (again, 0);
  assert_current (again, TRUE, TRUE);
  for (size_t i = 0; i < 2; i++)
    assert_same_tables (again->scenarios[0].results[i], project->scenarios[0].results[i]);
}

static void
test_reopened_twin_predicts (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autofree char *path = save (project);
  g_autoptr (FtProject) again = load (path);
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "fluxtwin", NULL);
  g_autofree char *aside = g_strconcat (cache, "-aside", NULL);

  /* There is a cache only if this test is the first to train. */
  (void) g_rename (cache, aside);
  ft_project_drop_sample_results (again);
  ft_test_compute (again, &ft_analysis_predict);
  assert_same_tables (ft_project_get_result (again, &ft_analysis_predict),
                      ft_project_get_result (project, &ft_analysis_predict));
  g_assert_false (g_file_test (cache, G_FILE_TEST_EXISTS));
}

static void
test_version_1_opens (void)
{
  g_autofree char *path = ft_test_dup_source_path ("tests/project/version-1.fluxtwin");
  g_autoptr (FtProject) project = load (path);
  const FtTable *table = ft_project_get_result (project, &ft_analysis_predict)->tables->tables[0].table;

  g_assert_cmpstr (project->scenarios[0].name, ==, "Baseline");
  g_assert_cmpstr (project->inputs.model->id, ==, "serine");
  g_assert_cmpuint (project->inputs.samples->n_items, ==, 1);
  g_assert_cmpstr (ft_options_get_text (project->inputs.options, &ft_option_twins), ==, "200");
  g_assert_cmpuint (ft_project_get_result (project, &ft_analysis_train)->tables->n_arrays, >, 0);
  g_assert_cmpfloat_with_epsilon (ft_table_get_number (table, 0, 2), 0.337969542, 1e-6);
  g_assert_nonnull (project->history);
}

/* Damage to a zip's unused fields is harmless; any other must be refused. */
static void
test_opening_can_be_cancelled (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autofree char *path = save (project);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_cancellable_push_current (cancellable);
  g_assert_null (ft_project_load (path, &error));
  g_cancellable_pop_current (cancellable);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_damage_is_refused (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autofree char *path = save (project);
  g_autoptr (GBytes) good = ft_file_load (path, NULL);
  const int size = (int) g_bytes_get_size (good);

  ft_test_tolerate_damaged_zips ();
  for (int trial = 0; trial < 60; trial++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (good, NULL), (size_t) size);
      const int place = g_test_rand_int_range (trial % 3 == 1 ? size - 900 : 0, size);
      g_autoptr (GError) error = NULL;

      data[place] ^= (guint8) g_test_rand_int_range (1, 256);

      g_autoptr (GBytes) bad = g_bytes_new_take (data, (size_t) (trial % 3 == 0 ? place : size));
      g_autoptr (FtProject) again = ft_archive_parse (bad, &error);

      if (again == NULL)
        ft_assert_error_says (error, "damaged");
      for (size_t i = 0; again != NULL && i < 2; i++)
        assert_same_tables (again->scenarios[0].results[i], project->scenarios[0].results[i]);
    }
}

static GBytes *
fetch_newer_head (gpointer source, const char *name)
{
  return g_string_free_to_bytes (g_string_new ("[Fluxtwin]\nformat=1000\n"));
}

static void
test_newer_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ft_bundle_unpack (fetch_newer_head, NULL, &error));
  ft_assert_error_says (error, "newer Fluxtwin");
}

static void
test_wrong_shape_is_refused (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autoptr (FtSamples) more = ft_samples_copy (project->inputs.samples);
  const FtInputs inputs = { project->inputs.model, more, project->inputs.options, NULL };
  g_autoptr (FtResult) wrong = ft_result_new ("predict", &inputs, project->scenarios[0].results[1]->tables);
  g_autoptr (GError) error = NULL;

  ft_samples_add (more, "One too many");
  ft_project_drop_sample_results (project);
  ft_project_set_result (project, 0, wrong);

  g_autofree char *path = save (project);

  g_assert_null (ft_project_load (path, &error));
  ft_assert_error_says (error, "“predictions” is missing or damaged");
}

static void
test_other_writer_is_noticed (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autofree char *path = save (project);
  g_autofree char *ours = ft_path_dup_stamp (path);
  g_autofree char *theirs = g_strdup (ours);
  g_autoptr (GError) error = NULL;

  g_assert_true (ft_project_save (project, path, &theirs, NULL));
  g_assert_false (ft_project_save (project, path, &ours, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void
test_full_disk (void)
{
  g_autoptr (FtProject) project = new_project ();
  g_autofree char *path = save (project);
  g_autoptr (GBytes) before = ft_file_load (path, NULL);
  struct rlimit usual;

  project->title = g_intern_static_string ("New");
  getrlimit (RLIMIT_FSIZE, &usual);
  (void) signal (SIGXFSZ, SIG_IGN);
  for (size_t eighths = 0; eighths < 8; eighths++)
    {
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ g_bytes_get_size (before) * eighths / 8, usual.rlim_max });
      ft_project_save (project, path, NULL, &error);
      setrlimit (RLIMIT_FSIZE, &usual);

      g_autoptr (GBytes) after = ft_file_load (path, NULL);

      ft_assert_error_says (error, "p.fluxtwin");
      g_assert_true (g_bytes_equal (before, after));
    }
}

/* With @limit, it dies part way through writing, at that byte. */
static G_NORETURN void
save_until_killed (FtProject *project, const char *path, rlim_t limit)
{
  (void) signal (SIGXFSZ, SIG_DFL);
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  if (limit > 0)
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ limit, limit });
  for (guint i = 0;; i++)
    {
      project->title = g_intern_static_string (i % 2 == 0 ? "Even" : "Odd");
      ft_project_save (project, path, NULL, NULL);
    }
}

static void
test_killed_while_saving (void)
{
  g_autoptr (FtProject) project = new_project ();
  const gint64 start = g_get_monotonic_time ();
  g_autofree char *path = save (project);
  const gint64 duration = g_get_monotonic_time () - start;

  for (int i = 0; i < N_KILLS; i++)
    {
      const pid_t child = fork ();
      int status = 0;

      if (child == 0)
        save_until_killed (project, path, i % 4 == 0 ? (rlim_t) i * 10000 : 0);
      g_assert_cmpint (child, >, 0);
      g_usleep ((gulong) (3 * duration * i / N_KILLS));
      kill (child, SIGKILL);
      waitpid (child, &status, 0);
      g_assert_true (WIFSIGNALED (status));

      g_autoptr (FtProject) again = load (path);

      assert_current (again, TRUE, TRUE);
    }
}

static gboolean
count_member (gpointer count, const char *name, GBytes *contents, GError **error)
{
  ++*(size_t *) count;
  return TRUE;
}

static void
test_recovery (void)
{
  g_autoptr (FtProject) first = new_project ();
  g_autoptr (FtProject) second = new_project ();
  g_autoptr (FtRecovery) ours = ft_recovery_new ();
  size_t n_first = 0;
  size_t n_written = 0;
  g_autoptr (FtBundle) before = ft_bundle_pack (first, NULL, count_member, &n_first, NULL);

  widen_a_bound (second);

  g_autoptr (FtBundle) after = ft_bundle_pack (second, before, count_member, &n_written, NULL);

  /* The model and the index. */
  g_assert_cmpuint (n_written, ==, 2);

  g_assert_true (ft_recovery_write (ours, first, NULL, NULL));
  g_assert_true (ft_recovery_write (ours, second, "there", NULL));
  g_assert_null (ft_recovery_claim ());
  g_clear_pointer (&ours, ft_recovery_free);

  g_autoptr (FtRecovery) found = ft_recovery_claim ();
  g_autoptr (FtProject) again = ft_recovery_read (found, NULL);
  g_autofree char *origin = ft_recovery_dup_origin (found);

  g_assert_cmpstr (origin, ==, "there");
  g_assert_true (ft_project_is_out_of_date (again, &ft_analysis_predict));
  ft_recovery_discard (found);
  g_assert_null (ft_recovery_claim ());
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/project/labels-keep-results-current", test_labels_keep_results_current);
  g_test_add_func ("/project/science-outdates-results", test_science_outdates_results);
  g_test_add_func ("/project/round-trip", test_round_trip);
  g_test_add_func ("/project/reopened-twin-predicts", test_reopened_twin_predicts);
  g_test_add_func ("/project/version-1-opens", test_version_1_opens);
  g_test_add_func ("/project/opening-can-be-cancelled", test_opening_can_be_cancelled);
  g_test_add_func ("/project/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/project/newer-is-refused", test_newer_is_refused);
  g_test_add_func ("/project/wrong-shape-is-refused", test_wrong_shape_is_refused);
  g_test_add_func ("/project/other-writer-is-noticed", test_other_writer_is_noticed);
  g_test_add_func ("/project/full-disk", test_full_disk);
  g_test_add_func ("/project/killed-while-saving", test_killed_while_saving);
  g_test_add_func ("/project/recovery", test_recovery);
  return g_test_run ();
}
