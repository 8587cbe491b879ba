/* Projects in the real window: saving, opening, undo, scenarios and recovery. */
#include "app/session/ft-edit.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-table-view.h"
#include "gui/ft-gui-test.h"
#include "project/ft-project-file.h"
#include "support/ft-test-models.h"

static FtKeeper *
get_keeper (FtGui *gui)
{
  return ft_window_get_keeper (gui->window);
}

static void
open_file (FtGui *gui, const char *path)
{
  ft_gui_import (gui, (const char *[]){ path, NULL });
}

static void
import_cohort (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");

  ft_gui_set_option (gui, "twins", "500");
  ft_gui_set_option (gui, "batches", "5");
  open_file (gui, path);
}

static void
run (FtGui *gui)
{
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
}

static void
widen_a_bound (FtGui *gui)
{
  g_autoptr (FtModel) model = ft_model_copy (ft_gui_get_state (gui)->inputs.model);

  model->reactions[0].bounds.upper *= 2;
  ft_edit_model_as (gui->session, model, "Widen a bound");
}

static gboolean
is_predicted (FtGui *gui, size_t scenario)
{
  return ft_project_is_up_to_date (ft_gui_get_state (gui), scenario, &ft_analysis_predict);
}

static void
test_save_and_reopen (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("my_study.fluxtwin");

  ft_gui_show_page (gui, "history");
  g_assert_true (ft_gui_says (gui, "No History Yet"));
  import_cohort (gui);
  run (gui);
  g_assert_true (ft_gui_says (gui, "• Untitled"));
  ft_gui_save_as (gui, path);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (gui->window)), ==, "my_study");

  widen_a_bound (gui);
  g_assert_true (ft_gui_says (gui, "• my_study") && ft_gui_says (gui, "Out of date"));
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_false (ft_gui_says (gui, "• my_study") || ft_gui_says (gui, "Out of date"));

  ft_gui_activate (gui, "win.new", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpuint (ft_gui_get_state (gui)->inputs.samples->n_items, ==, 0);
  g_assert_true (ft_gui_says (gui, "my_study.fluxtwin"));
  gtk_widget_activate (GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (ft_gui_find (gui, "recent")), 0)));
  ft_gui_wait_for_jobs (gui);
  g_assert_true (is_predicted (gui, 0));
  g_assert_false (ft_keeper_is_modified (get_keeper (gui)));

  ft_gui_show_page (gui, "history");

  g_autofree char *latest = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 0);

  g_assert_nonnull (strstr (latest, "Run “Predictions”"));
  g_assert_false (ft_gui_says (gui, "No History Yet"));
}

static void
test_unsaved_work_is_asked_about (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("p.fluxtwin");
  g_autofree char *damaged = ft_test_write_file ("damaged.fluxtwin", "PK");

  ft_gui_save_as (gui, path);
  import_cohort (gui);
  gtk_window_close (GTK_WINDOW (gui->window));
  ft_gui_answer ("Save Changes?", "cancel");

  open_file (gui, damaged);
  ft_gui_answer ("Save Changes?", "risky");
  ft_gui_wait_for_jobs (gui);
  ft_gui_dismiss_error ("damaged");
  g_assert_true (ft_keeper_is_modified (get_keeper (gui)));

  g_autoptr (FtProject) theirs = ft_project_load (path, NULL);

  g_assert_true (ft_project_save (theirs, path, NULL, NULL));
  gtk_window_close (GTK_WINDOW (gui->window));
  ft_gui_answer ("Save Changes?", "safe");
  ft_gui_answer ("Replace the Other Changes?", "risky");
  ft_gui_wait_until (gui->window == NULL);

  g_autoptr (FtProject) saved = ft_project_load (path, NULL);

  g_assert_cmpuint (saved->inputs.samples->n_items, >, 0);
}

static void
test_undo_keeps_results (FtGui *gui, gconstpointer unused)
{
  import_cohort (gui);
  ft_edit_title (gui->session, "Study");
  ft_gui_activate (gui, "win.run", NULL);
  widen_a_bound (gui);
  ft_gui_wait_for_jobs (gui);
  g_assert_false (is_predicted (gui, 0));

  ft_gui_activate (gui, "win.undo", NULL);
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpstr (ft_gui_get_state (gui)->title, ==, "");
  g_assert_true (is_predicted (gui, 0));

  ft_gui_activate (gui, "win.redo", NULL);
  ft_gui_activate (gui, "win.redo", NULL);
  run (gui);
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_true (is_predicted (gui, 0));
  ft_gui_activate (gui, "win.redo", NULL);
  g_assert_true (is_predicted (gui, 0));
}

static void
test_scenarios (FtGui *gui, gconstpointer unused)
{
  import_cohort (gui);
  run (gui);

  const FtResult *baseline = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict);

  ft_gui_show_page (gui, "scenarios");
  ft_gui_click (gui, "add");
  ft_gui_type (ft_gui_find (gui, "details"), "Baseline");
  g_assert_true (ft_gui_says (gui, "already a scenario"));
  ft_gui_type (ft_gui_find (gui, "details"), "<b>Wide & fast");
  widen_a_bound (gui);

  GtkListBox *list = GTK_LIST_BOX (ft_gui_find (gui, "scenarios"));

  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
  g_assert_cmpuint (ft_gui_get_state (gui)->current, ==, 0);
  run (gui);
  g_assert_true (is_predicted (gui, 1));
  g_assert_true (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict) == baseline);

  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 0);

  g_assert_nonnull (strstr (row, "<b>Wide & fast"));
  g_assert_nonnull (ft_page_get_figure (ft_window_get_page (gui->window)));
  ft_gui_click (gui, "remove");
  g_assert_cmpuint (ft_gui_get_state (gui)->n_scenarios, ==, 1);
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_true (is_predicted (gui, 0) && is_predicted (gui, 1));
}

static gboolean
has_autosave (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "fluxtwin", "recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (root, 0, NULL);
  const char *name = listing != NULL ? g_dir_read_name (listing) : NULL;
  g_autofree char *head = name != NULL ? g_build_filename (root, name, "fluxtwin.ini", NULL) : NULL;

  return head != NULL && g_file_test (head, G_FILE_TEST_EXISTS);
}

/* A window that is destroyed without being asked leaves what a crash would. */
static void
test_recovery (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("p.fluxtwin");
  FtWindow *doomed = ft_window_new (gtk_window_get_application (GTK_WINDOW (gui->window)));
  FtRecovery *left = NULL;

  ft_edit_title (ft_window_get_session (doomed), "Nearly lost");
  ft_gui_wait_until (has_autosave ());
  g_assert_null (ft_recovery_claim ());
  gtk_window_destroy (GTK_WINDOW (doomed));
  ft_gui_wait_until ((left = ft_recovery_claim ()) != NULL);
  ft_recovery_free (left);

  ft_window_offer_recovery (gui->window);
  ft_gui_answer ("Recover Unsaved Work?", "safe");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_says (gui, "• Nearly lost"));
  ft_gui_save_as (gui, path);
  ft_gui_wait_until (!has_autosave ());
}

static void
test_run_passes_over_an_unsuited_scenario (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "a.csv",
                      "sample,minutes,metabolite,mass,mean,sd\nA,180,SERg,0,0.9,0.01\nA,180,SERg,1,0.1,0.01\n");
  ft_gui_set_option (gui, "twins", "300");
  ft_gui_set_option (gui, "batches", "5");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);

  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtSamples) samples = ft_samples_copy (project->inputs.samples);
  g_autoptr (FtModel) purine = ft_test_load_model ("purine");

  samples->items[0].mids[0].metabolite = g_intern_static_string ("GMP");
  ft_project_set_samples (project, samples);
  g_assert_true (ft_project_add_scenario (project, "Purine", purine, NULL));
  ft_session_commit (gui->session, project);
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 1, &ft_analysis_predict));
  g_assert_false (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_predict));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/projects/save-and-reopen", test_save_and_reopen);
  ft_gui_add_test ("/projects/unsaved-work-is-asked-about", test_unsaved_work_is_asked_about);
  ft_gui_add_test ("/projects/undo-keeps-results", test_undo_keeps_results);
  ft_gui_add_test ("/projects/scenarios", test_scenarios);
  ft_gui_add_test ("/projects/recovery", test_recovery);
  ft_gui_add_test ("/projects/unsuited-scenario", test_run_passes_over_an_unsuited_scenario);
  return g_test_run ();
}
