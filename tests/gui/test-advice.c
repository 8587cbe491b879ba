#include "gui/ft-gui-test.h"

static void
test_advice_from_an_empty_project (FtGui *gui, gconstpointer unused)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtOptions) options = ft_options_new ();

  g_assert_true (ft_options_set (options, &ft_option_effort, "1", NULL));
  ft_project_set_options (project, options);
  ft_session_commit (gui->session, project);
  ft_gui_show_page (gui, "advice");
  g_assert_true (ft_gui_says (gui, "What Would Narrow"));

  ft_gui_click (gui, "start");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_says (gui, "The best change"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "quantities")), 2);

  g_autoptr (GBytes) figure = ft_gui_export (gui, "win.export-figure", "", "advice.svg");

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (figure, NULL), (gssize) g_bytes_get_size (figure), "Tumour serine: Plasma"));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/advice/page", test_advice_from_an_empty_project);
  return g_test_run ();
}
