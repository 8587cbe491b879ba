/* The published method in the real window. */
#include "gui/ft-gui-test.h"
#include "project/ft-analysis-paper.h"

static void
start (FtGui *gui)
{
  g_autofree char *example = ft_test_dup_source_path ("data/serine-example.csv");

  ft_gui_import (gui, (const char *const[]){ example, NULL });
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "30");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "method")), FT_METHOD_PAPER);
  ft_gui_set_option (gui, "epochs", "3");
}

static void
test_tuned_prediction (FtGui *gui, gconstpointer unused)
{
  start (gui);
  g_assert_false (gtk_widget_get_visible (ft_gui_find (gui, "batches")));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (ft_gui_find (gui, "tune")), TRUE);
  ft_gui_set_option (gui, "trials", "3");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);

  const FtResult *training = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train);

  g_assert_cmpuint (ft_table_get_n_rows (ft_table_set_get_table (training->tables, "trials")), ==, 3);
  ft_gui_show_page (gui, "twin");
  g_assert_true (ft_gui_says (gui, "Trials"));
  ft_gui_show_page (gui, "predictions");
  g_assert_true (ft_gui_says (gui, "measurement noise only"));
}

static void
run_page (FtGui *gui, const char *name)
{
  ft_gui_show_page (gui, name);
  ft_gui_click (gui, "start");
  ft_gui_wait_for_jobs (gui);
}

static void
test_both_methods_are_kept (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("both.fluxtwin");

  start (gui);
  run_page (gui, "imputation");
  g_assert_true (ft_gui_says (gui, "blends of twins"));
  run_page (gui, "methods");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "quantities")), 2);

  g_autoptr (GBytes) svg = ft_gui_export (gui, "win.export-figure", "", "both.svg");

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "Published"));
  ft_gui_save_as (gui, path);
  ft_gui_import (gui, (const char *const[]){ path, NULL });
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_methods));
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_impute));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/paper/tuned-prediction", test_tuned_prediction);
  ft_gui_add_test ("/paper/both-methods-are-kept", test_both_methods_are_kept);
  return g_test_run ();
}
