#include "formats/cells/ft-cells-example.h"
#include "gui/ft-gui-map.h"
#include "gui/ft-gui-test.h"

static void
choose_metabolite (FtGui *gui, const char *prefix)
{
  GtkDropDown *dropdown = GTK_DROP_DOWN (ft_gui_find (gui, "metabolites"));
  guint i = 0;

  while (
      !g_str_has_prefix (gtk_string_list_get_string (GTK_STRING_LIST (gtk_drop_down_get_model (dropdown)), i), prefix))
    i++;
  gtk_drop_down_set_selected (dropdown, i);
}

static void
run_on_example (FtGui *gui)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtCells) cells = ft_cells_new_example ();

  ft_gui_show_page (gui, "communication");
  g_assert_true (ft_gui_says (gui, "This needs single cells"));
  ft_project_set_cells (project, cells);
  ft_session_commit (gui->session, project);
  ft_gui_click (gui, "start");
  ft_gui_wait_for_jobs (gui);
}

static void
test_page (FtGui *gui, gconstpointer unused)
{
  g_autofree char *sensors = ft_test_write_file ("mine.csv", "metabolite,gene\nserine,SLC7A8\n");

  run_on_example (gui);
  choose_metabolite (gui, "Serine (");
  g_assert_true (ft_gui_says (gui, "Made by: PHGDH PSAT1 PSPH"));
  ft_gui_assert_exports (gui, "win.export-figure", "", "network.svg", "Serine between cell types");
  ft_gui_show_tab (gui, "dots");
  ft_gui_assert_exports (gui, "win.export-figure", "", "dots.svg", "Astrocyte → Neuron");
  ft_gui_show_tab (gui, "accumulation");
  g_assert_true (ft_gui_says (gui, "highest in Astrocyte"));
  ft_gui_show_tab (gui, "table");
  ft_gui_assert_exports (gui, "win.export-table", NULL, "signals.csv", "Serine,SLC7A8,Astrocyte,Neuron,");

  ft_gui_import (gui, (const char *[]){ sensors, NULL });
  g_assert_true (ft_gui_says (gui, "Sensors: mine.csv"));
  g_assert_true (ft_gui_says (gui, "Out of date"));
  ft_gui_click (gui, "sensors_reset");
  g_assert_true (ft_gui_says (gui, "Sensors: built in"));
  g_assert_false (ft_gui_says (gui, "Out of date"));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_true (ft_gui_says (gui, "Sensors: mine.csv"));

  ft_gui_click (gui, "enzymes_load");
  ft_gui_answer_chooser (sensors);
  ft_gui_wait_for_jobs (gui);
  ft_gui_dismiss_error ("Are these sensors?");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/communication/page", test_page);
  return g_test_run ();
}
