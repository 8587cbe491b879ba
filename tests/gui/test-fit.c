/* The Flux fit page, on small files. */
#include "app/pathway/ft-pathway-page.h"
#include "app/samples/ft-sample-edits.h"
#include "app/session/ft-edit.h"
#include "app/widgets/ft-table-view.h"
#include "fit/ft-fit-result.h"
#include "gui/ft-gui-test.h"
#include "project/ft-fit-analysis.h"

#define HEADER "sample,patient,minutes,metabolite,mass,mean,sd\n"
#define MID(sample, metabolite, m0, m1, m2, m3)                                                                        \
  sample "," metabolite ",0," m0 ",0.004\n" sample "," metabolite ",1," m1 ",0.004\n" sample "," metabolite ",2," m2   \
         ",0.004\n" sample "," metabolite ",3," m3 ",0.004\n"

/* The serine of “B” holds more label than any of its sources. */
static const char untimed[] =
    HEADER MID ("<b>A&,,", "SERg", "0.9", "0.05", "0", "0.05") MID ("<b>A&,,", "PGg", "0.9", "0", "0", "0.1")
        MID ("B,,", "SERg", "0.5", "0", "0", "0.5") MID ("B,,", "PGg", "0.9", "0", "0", "0.1")
            MID ("B,,", "PGc", "0.9", "0", "0", "0.1") MID ("B,,", "SERp", "0.6", "0.4", "0", "0");

static const char course[] = HEADER MID ("Early,P,30", "SERg", "0.93", "0.05", "0", "0.02")
    MID ("Late,P,180", "SERg", "0.85", "0.1", "0.01", "0.04");

static void
import_text (FtGui *gui, const char *text)
{
  ft_gui_import_text (gui, "samples.csv", text);
  ft_gui_show_page (gui, "fit");
}

static const FtResult *
press (FtGui *gui, const char *button)
{
  ft_gui_click (gui, button);
  ft_gui_wait_for_jobs (gui);
  return ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_fit);
}

static void
assert_view (FtGui *gui, guint position, const char *title, const char *first_row)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "kinds")), position);
  ft_gui_wait_for_jobs (gui);

  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 0);

  g_assert_cmpstr (ft_figure_get_title (ft_page_get_figure (ft_window_get_page (gui->window))), ==, title);
  if (strstr (row, first_row) == NULL)
    g_assert_cmpstr (row, ==, first_row);
}

static void
test_steady_state (FtGui *gui, gconstpointer unused)
{
  ft_gui_show_page (gui, "fit");
  g_assert_true (ft_gui_says (gui, "No Samples Yet"));
  import_text (gui, untimed);
  g_assert_nonnull (press (gui, "first_fit"));
  g_assert_null (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train));
  g_assert_true (ft_gui_says (gui, "bounds and input ranges are not used"));
  g_assert_false (ft_gui_says (gui, "probably too narrow"));
  assert_view (gui, 0, "Fitted fluxes of <b>A&", "Glycolysis, tumour");

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "items")), 1);
  g_assert_cmpstr (ft_session_get_selection (gui->session), ==, "B");
  g_assert_true (ft_gui_says (gui, "probably too narrow"));
  ft_gui_assert_exports (gui, "win.export-figure", "", "fluxes.svg", "Open end");
  assert_view (gui, 1, "Labelling of B", "3-PG, tumour M+0");
  assert_view (gui, 2, "De novo serine synthesis", "<b>A&");

  press (gui, "show_on_pathway");
  g_assert_true (FT_IS_PATHWAY_PAGE (ft_window_get_page (gui->window)));
  ft_gui_assert_exports (gui, "win.export-figure", "", "pathway.svg", "fitted fluxes in B");
}

static void
test_shares_from_file (FtGui *gui, gconstpointer unused)
{
  g_autofree char *shares = ft_test_write_file (
      "shares.csv", "sample,quantity,mean,verdict\n<b>A&,denovo_g,0.25,ok\nB,denovo_g,0.5,outside\n");

  import_text (gui, untimed);
  press (gui, "first_fit");
  gtk_expander_set_expanded (GTK_EXPANDER (gtk_widget_get_first_child (ft_gui_find (gui, "settings"))), TRUE);
  ft_edit_option (gui->session, &ft_option_hold, "file", NULL);
  ft_gui_click (gui, "choose_file");
  ft_gui_answer_chooser (shares);
  ft_gui_wait_until (ft_gui_says (gui, "kept in the project: 2"));
  g_assert_true (ft_gui_says (gui, "Out of date"));

  const FtResult *fit = press (gui, "fit");

  g_assert_cmpfloat_with_epsilon (ft_fit_get_quantity (fit, 0, ft_fit_find_quantity (fit, "denovo_g")).value, 0.25,
                                  1e-6);
  g_assert_true (ft_gui_says (gui, "as if they were exact"));
  g_assert_false (ft_gui_says (gui, "Out of date"));
  ft_session_select (gui->session, "B");
  g_assert_true (ft_gui_says (gui, "were not held"));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_true (ft_gui_says (gui, "Out of date"));
}

static void
test_time_course (FtGui *gui, gconstpointer unused)
{
  ft_edit_option (gui->session, &ft_option_starts, "2", NULL);
  import_text (gui, course);
  g_assert_cmpuint (ft_fit_count_subjects (press (gui, "first_fit")), ==, 1);
  ft_session_select (gui->session, "Late");
  assert_view (gui, 1, "Fitted pools of Early", ": pool");
  assert_view (gui, 2, "Labelling of Early over time", "Serine, tumour M+0");

  /* Which samples make a course is part of what was fitted. */
  g_autoptr (GArray) late = g_array_new (FALSE, FALSE, sizeof (size_t));

  g_array_append_vals (late, &(size_t){ 1 }, 1);
  ft_edit_detail (gui->session, late, FT_DETAIL_PATIENT, "Q", NULL);
  g_assert_true (ft_gui_says (gui, "Out of date"));
  gtk_widget_activate_action (GTK_WIDGET (ft_window_get_page (gui->window)), "page.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpuint (ft_fit_count_subjects (ft_page_get_result (ft_window_get_page (gui->window))), ==, 2);
  g_assert_null (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/fit/steady-state", test_steady_state);
  ft_gui_add_test ("/fit/shares-from-file", test_shares_from_file);
  ft_gui_add_test ("/fit/time-course", test_time_course);
  return g_test_run ();
}
