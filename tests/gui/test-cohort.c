/* The Cohort page, and what the Predictions page says about leading sources, in the real window. */
#include "gui/ft-gui-test.h"

static void
run_example (FtGui *gui)
{
  ft_gui_set_option (gui, "twins", "2000");
  ft_gui_set_option (gui, "batches", "150");
  ft_gui_activate (gui, "win.open-example", "serine");
  ft_gui_wait_for_jobs (gui);
}

static void
assign_groups (FtGui *gui)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtSamples) samples = ft_samples_copy (project->inputs.samples);

  for (size_t i = 0; i < samples->n_items; i++)
    samples->items[i].group = g_intern_string (i < samples->n_items / 2 ? "treated <b>" : "control");
  ft_project_set_samples (project, samples);
  ft_session_edit (gui->session, project, "Assign groups");
  ft_gui_wait_for_jobs (gui);
}

static void
test_follows_edits (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("cohort.fluxtwin");

  ft_gui_show_page (gui, "cohort");
  g_assert_true (ft_gui_says (gui, "No Samples Yet"));
  run_example (gui);
  ft_gui_show_page (gui, "cohort");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_says (gui, "Tumour against Cortex"));

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "factors")), 2);
  g_assert_true (ft_gui_says (gui, "need two or more groups"));
  assign_groups (gui);
  g_assert_true (ft_gui_says (gui, "treated <b> against control"));
  ft_gui_assert_exports (gui, "win.export-table", NULL, "tests.csv", "group,plasma_g,treated <b>,control,");
  ft_gui_assert_exports (gui, "win.export-figure", "", "boxes.svg", "treated &lt;b&gt; (n = ");

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "factors")), 3);
  g_assert_cmpstr (ft_figure_get_title (ft_page_get_figure (ft_window_get_page (gui->window))), ==,
                   "Correlation across patients");

  ft_gui_save_as (gui, path);
  ft_gui_import (gui, (const char *[]){ path, NULL });
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_compare));
}

static void
test_predictions_explain_themselves (FtGui *gui, gconstpointer unused)
{
  run_example (gui);
  ft_gui_show_page (gui, "predictions");
  g_assert_true (ft_gui_says (gui, "from even odds"));
  g_assert_true (ft_gui_says (gui, "% before)"));
  ft_gui_assert_exports (gui, "win.export-table", NULL, "fresh.csv", ",p_leads,p_leads_prior\n");

  ft_gui_set_option (gui, "seed", "2");
  ft_gui_show_page (gui, "predictions");
  ft_gui_assert_exports (gui, "win.export-table", NULL, "stale.csv", ",out of date\n");
  ft_gui_assert_exports (gui, "win.export-summary", NULL, "stale.svg", "OUT OF DATE");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/cohort/follows-edits", test_follows_edits);
  ft_gui_add_test ("/cohort/predictions-explain-themselves", test_predictions_explain_themselves);
  return g_test_run ();
}
