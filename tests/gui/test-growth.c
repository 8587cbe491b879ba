#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-table-view.h"
#include "gui/ft-gui-test.h"
#include "project/growth/ft-growth-analyses.h"

enum
{
  VIEW_WELLS = 1,
  VIEW_PARAMETERS,
  VIEW_AGREEMENT,
  VIEW_FORECAST,
  VIEW_COMPARISON,
  VIEW_LEARNING,
  VIEW_HELD_OUT,
  VIEW_TESTS,
};

static void
show_view (FtGui *gui, guint view)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "views")), view);
  ft_gui_wait_for_jobs (gui);
}

static const char *
get_title (FtGui *gui)
{
  return ft_figure_get_title (ft_figure_view_get_figure (FT_FIGURE_VIEW (ft_gui_find (gui, "figure"))));
}

static void
click (FtGui *gui, const char *id)
{
  ft_gui_click (gui, id);
  ft_gui_wait_for_jobs (gui);
}

static void
test_example_is_fitted_and_predicted (FtGui *gui, gconstpointer unused)
{
  ft_gui_show_page (gui, "growth");
  g_assert_true (ft_gui_says (gui, "No Growth Curves Yet"));
  click (gui, "example");
  g_assert_true (ft_gui_says (gui, "G_in@10") && ft_gui_says (gui, "synthetic"));
  g_assert_null (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_growth_comparison));

  show_view (gui, VIEW_WELLS);
  ft_table_view_pick (FT_TABLE_VIEW (ft_gui_find (gui, "table")), 299, 0, FALSE);
  g_assert_cmpstr (get_title (gui), ==, "Well sim300");
  g_assert_true (ft_gui_says (gui, "most like an untreated well"));
  show_view (gui, VIEW_AGREEMENT);

  show_view (gui, VIEW_FORECAST);
  g_assert_false (ft_gui_says (gui, "Equivalent glucose"));
  gtk_range_set_value (GTK_RANGE (ft_gui_find (gui, "glucose")), 2.5);
  gtk_range_set_value (GTK_RANGE (ft_gui_find (gui, "dose")), 50);
  gtk_range_set_value (GTK_RANGE (ft_gui_find (gui, "seeding")), 40);
  g_assert_cmpstr (get_title (gui), ==, "Predicted at 2.5 mM, dose 10, seeded at 40%");
  g_assert_true (ft_gui_says (gui, "Equivalent glucose"));

  ft_gui_type (ft_gui_find (gui, "growth.capacity"), "40000");
  g_assert_true (ft_gui_says (gui, "Out of date"));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_false (ft_gui_says (gui, "Out of date"));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_true (ft_gui_says (gui, "No Growth Curves Yet"));
}

static void
test_dropped_plate_is_compared (FtGui *gui, gconstpointer unused)
{
  g_autofree char *curves = ft_test_write_file ("curves.csv", "hours,A1,A2,A3,B1,B2,B3\n0,10,11,12,10,11,12\n"
                                                              "24,23,25,27,14,16,17\n48,45,48,50,20,21,23\n"
                                                              "72,69,71,73,27,29,30\n96,85,86,88,35,36,39\n");
  g_autofree char *map = ft_test_write_file ("map.csv", "dose,1,2,3\nA,0,0,0\nB,5,5,5\n");

  ft_gui_import (gui, (const char *[]){ curves, map, NULL });
  g_assert_true (ft_gui_says (gui, "Logistic growth"));
  show_view (gui, VIEW_FORECAST);
  g_assert_true (ft_gui_says (gui, "No Glucose Series"));

  show_view (gui, VIEW_COMPARISON);
  click (gui, "run");
  g_assert_true (ft_gui_says (gui, "For a new well: Logistic"));
  show_view (gui, VIEW_LEARNING);
  g_assert_cmpstr (get_title (gui), ==, "Learning curves");
  show_view (gui, VIEW_HELD_OUT);

  g_autoptr (GBytes) figure = ft_gui_export (gui, "win.export-figure", "", "unseen.svg");

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (figure, NULL), (gssize) g_bytes_get_size (figure), "Forest: R²"));
  show_view (gui, VIEW_TESTS);

  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table")), 0);

  g_assert_nonnull (strstr (row, "ANOVA"));
}

static void
test_curves_are_replaced_only_when_told (FtGui *gui, gconstpointer unused)
{
  g_autofree char *first = ft_test_write_file ("first.csv", "hours,A1\n0,10\n24,23\n48,45\n72,69\n96,85\n");
  g_autofree char *second = ft_test_write_file ("second.csv", "hours,B1\n0,10\n24,14\n48,20\n72,27\n96,35\n");

  ft_gui_show_page (gui, "growth");
  ft_gui_import (gui, (const char *[]){ first, NULL });

  const FtAssets *before = ft_gui_get_state (gui)->inputs.assets;

  ft_gui_import (gui, (const char *[]){ second, NULL });
  ft_gui_answer ("Replace the Growth Curves?", "cancel");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_get_state (gui)->inputs.assets == before);
  ft_gui_import (gui, (const char *[]){ second, NULL });
  ft_gui_answer ("Replace the Growth Curves?", "risky");
  ft_gui_wait_for_jobs (gui);
  show_view (gui, VIEW_WELLS);
  g_assert_true (ft_gui_says (gui, "Well B1"));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/growth/example", test_example_is_fitted_and_predicted);
  ft_gui_add_test ("/growth/plate", test_dropped_plate_is_compared);
  ft_gui_add_test ("/growth/replacing", test_curves_are_replaced_only_when_told);
  return g_test_run ();
}
