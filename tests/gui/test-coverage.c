/* The Coverage page in the real window. */
#include "app/widgets/ft-figure-view.h"
#include "coverage/ft-coverage-test.h"
#include "coverage/ft-coverage.h"
#include "gui/ft-gui-test.h"

static void
click (FtGui *gui, const char *id)
{
  GtkWidget *button = ft_gui_find (gui, id);

  g_assert_true (gtk_widget_is_visible (button) && gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
  ft_gui_wait_for_jobs (gui);
}

static void
place_samples (FtGui *gui)
{
  g_autoptr (FtModel) model = ft_chain_new ();
  g_autoptr (FtProject) project = ft_chain_new_project (model, ft_chain_samples, G_N_ELEMENTS (ft_chain_samples));

  ft_session_reset (gui->session, project);
  ft_gui_show_page (gui, "coverage");
  click (gui, "place");
  ft_gui_show_page (gui, "coverage");
  g_assert_true (ft_gui_says (gui, "outside the twins: 2 of 4"));
}

static size_t
count_outside (FtGui *gui)
{
  return ft_coverage_count_outside (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_coverage));
}

static double
get_most_m2 (FtGui *gui)
{
  return ft_test_get_metabolite (ft_gui_get_state (gui)->inputs.model, "A")->forms[1].fraction.upper;
}

static void
test_views (FtGui *gui, gconstpointer unused)
{
  static const char *const titles[] = { "PCA", "UMAP", "rich against the twins at 90 min", "each sample" };

  place_samples (gui);
  ft_session_select (gui->session, "rich");
  g_assert_true (ft_gui_says (gui, "M+2 is too high"));
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "views")), i);
      ft_gui_wait_for_jobs (gui);

      const FtFigure *figure = ft_figure_view_get_figure (FT_FIGURE_VIEW (ft_gui_find (gui, "figure")));

      g_assert_nonnull (strstr (ft_figure_get_title (figure), titles[i]));
    }
}

static void
test_widen_and_undo (FtGui *gui, gconstpointer unused)
{
  place_samples (gui);
  click (gui, "propose");
  g_assert_true (ft_gui_says (gui, "will cover 1 of the 2"));
  g_assert_true (ft_gui_says (gui, "M+2 fraction of A"));
  g_assert_cmpint (gtk_widget_get_height (ft_gui_find (gui, "proposal")), >, 0);
  g_assert_cmpfloat (get_most_m2 (gui), ==, 0.02);
  ft_session_select (gui->session, "absurd");
  g_assert_true (ft_gui_says (gui, "cannot produce it"));

  click (gui, "widen");
  g_assert_cmpfloat (get_most_m2 (gui), >, 0.02);
  g_assert_cmpuint (count_outside (gui), ==, 1);

  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpfloat (get_most_m2 (gui), ==, 0.02);
  g_assert_cmpuint (count_outside (gui), ==, 2);

  ft_gui_show_page (gui, "coverage");
  click (gui, "widen_as_scenario");
  g_assert_cmpuint (ft_gui_get_state (gui)->current, ==, 1);
  g_assert_cmpuint (count_outside (gui), ==, 1);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/coverage/views", test_views);
  ft_gui_add_test ("/coverage/widen-and-undo", test_widen_and_undo);
  return g_test_run ();
}
