/* The window on the shipped examples and on small files, with a twin too small to be accurate. */
#include "app/ft-pages.h"
#include "app/predictions/ft-predictions-page.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-table-view.h"
#include "gui/ft-gui-test.h"

#include <math.h>

static const char untimed_samples[] = "sample,metabolite,mass,mean,sd\n"
                                      "<b>A&B,SERg,0,0.9,0.01\n<b>A&B,SERg,1,0.1,0.01\n<b>A&B,Mystery,0,1,0\n"
                                      "C,SERg,0,0.8,0.01\nC,SERg,1,0.2,0.01\n";

static const FtSample *
get_sample (FtGui *gui, size_t index)
{
  return &ft_gui_get_state (gui)->inputs.samples->items[index];
}

static void
assert_row_has (FtGui *gui, size_t position, const char *words)
{
  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), position);

  if (strstr (row, words) == NULL)
    g_assert_cmpstr (row, ==, words);
}

static void
run_small_example (FtGui *gui, const char *name)
{
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_activate (gui, "win.open-example", name);
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpstr (ft_gui_get_state (gui)->inputs.model->id, ==, name);
  g_assert_true (FT_IS_PREDICTIONS_PAGE (ft_window_get_page (gui->window)));
}

static void
ask_every_question (FtGui *gui)
{
  GtkDropDown *kinds = GTK_DROP_DOWN (ft_gui_find (gui, "kinds"));
  GtkDropDown *items = GTK_DROP_DOWN (ft_gui_find (gui, "items"));

  for (guint kind = 0; kind < g_list_model_get_n_items (gtk_drop_down_get_model (kinds)); kind++)
    {
      gtk_drop_down_set_selected (kinds, kind);
      for (guint item = 0; item < g_list_model_get_n_items (gtk_drop_down_get_model (items)); item++)
        {
          gtk_drop_down_set_selected (items, item);
          ft_gui_wait_for_jobs (gui);
          assert_row_has (gui, 0, get_sample (gui, 0)->name);
          assert_row_has (gui, 0, "Verdict");
        }
    }
}

static void
test_example_runs_and_exports (FtGui *gui, gconstpointer unused)
{
  run_small_example (gui, "serine");
  assert_row_has (gui, 0, "Tumour higher");
  ft_gui_assert_exports (gui, "win.export-figure", "", "figure.pdf", "%PDF");
  ft_gui_assert_exports (gui, "win.export-figure", "", "figure.png", "PNG");
  ft_gui_assert_exports (gui, "win.export-summary", NULL, "summary.svg", get_sample (gui, 0)->name);
  ft_gui_assert_exports (gui, "win.export-table", NULL, "table.csv", "p_higher");
  ft_gui_assert_exports (gui, "win.export-workbook", NULL, "table.xlsx", "xl/workbook.xml");
  ft_gui_assert_exports (gui, "win.export-report", NULL, "report.pdf", "%PDF");
  ask_every_question (gui);

  g_signal_emit_by_name (ft_gui_find (gui, "figure"), "sample-picked", 2);
  ft_gui_show_page (gui, "samples");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (ft_gui_find (gui, "sample_name"))), ==, get_sample (gui, 2)->name);
  ft_gui_show_page (gui, "twin");
  assert_row_has (gui, 0, "of unseen twins");
}

static void
test_edit_puts_result_out_of_date (FtGui *gui, gconstpointer unused)
{
  run_small_example (gui, "purine");
  ask_every_question (gui);

  const FtResult *training = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train);
  g_autofree char *minutes = g_strdup_printf ("%g", get_sample (gui, 0)->minutes);
  const char *const typed[] = { "151.5", minutes, "151.5" };

  for (size_t i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      ft_gui_show_page (gui, "samples");
      ft_gui_type (ft_gui_find (gui, "details"), typed[i]);
      ft_gui_show_page (gui, "predictions");
      g_assert_cmpint (ft_gui_says (gui, "Out of date"), ==, typed[i] != minutes);
    }

  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_false (ft_gui_says (gui, "Out of date"));
  g_assert_true (ft_gui_says (gui, "151.5 min"));
  g_assert_true (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train) == training);

  ft_gui_set_option (gui, "seed", "99");
  g_assert_true (ft_gui_says (gui, "Out of date"));

  ft_gui_import_text (gui, "own.csv", untimed_samples);
  g_assert_cmpuint (ft_gui_get_state (gui)->inputs.samples->n_items, ==, 2);
  g_assert_null (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict));
}

static void
test_cancel_and_close (FtGui *gui, gconstpointer unused)
{
  ft_gui_activate (gui, "win.open-example", "serine");
  ft_gui_wait_until (ft_gui_says (gui, "Cancel") && ft_session_is_running (gui->session));
  ft_gui_activate (gui, "win.cancel", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpuint (ft_gui_get_state (gui)->scenarios[0].n_results, ==, 0);
  g_assert_false (ft_gui_says (gui, "Cancel"));

  ft_gui_activate (gui, "win.run", NULL);
  g_assert_true (ft_session_is_running (gui->session));
  gtk_window_close (GTK_WINDOW (gui->window));
  ft_gui_wait_until (gui->window == NULL);
  g_assert_null (ft_session_get_job (gui->session, NULL));
  g_assert_cmpuint (ft_gui_get_state (gui)->scenarios[0].n_results, ==, 0);
}

static void
test_missing_times (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "untimed.csv", untimed_samples);
  g_assert_cmpstr (ft_gui_get_state (gui)->inputs.model->id, ==, "serine");
  g_assert_true (ft_gui_says (gui, "<b>A&B"));
  g_assert_true (ft_gui_says (gui, "Mystery"));
  g_assert_true (ft_gui_says (gui, "2 samples have no infusion time"));

  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_dismiss_error ("infusion time");
  g_assert_false (ft_session_is_running (gui->session));

  ft_gui_type (ft_gui_find (gui, "details"), "3 h");
  g_assert_true (ft_gui_says (gui, "is not a number of minutes"));
  g_assert_true (isnan (get_sample (gui, 0)->minutes));

  ft_gui_type (ft_gui_find (gui, "details"), "150");
  ft_gui_type (ft_gui_find (gui, "shared_minutes"), "200");
  assert_row_has (gui, 0, "150 min");
  assert_row_has (gui, 1, "200 min");
  g_assert_false (ft_gui_says (gui, "no infusion time"));
}

static void
test_later_imports_lose_nothing (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "first.csv", untimed_samples);
  ft_gui_import_text (gui, "sheet.csv", "sample,patient,minutes\nC,P9,170\n");
  g_assert_cmpstr (get_sample (gui, 1)->patient, ==, "P9");

  ft_gui_import_text (gui, "broken.csv", "sample,metabolite,mass,mean\nD,SERg,0,lots\n");
  ft_gui_dismiss_error ("broken.csv");
  ft_gui_import_text (gui, "clash.csv", untimed_samples);
  ft_gui_dismiss_error ("already a sample");

  ft_gui_import_text (gui, "first.csv", untimed_samples);
  g_assert_true (ft_gui_says (gui, "was read again"));
  g_assert_cmpuint (ft_gui_get_state (gui)->inputs.samples->n_items, ==, 2);
  g_assert_cmpfloat (get_sample (gui, 1)->minutes, ==, 170);
}

static void
test_thousand_samples_sort (FtGui *gui, gconstpointer unused)
{
  g_autoptr (GString) text = g_string_new ("sample,metabolite,mass,mean,minutes\n");

  for (int i = 1; i <= 1000; i++)
    g_string_append_printf (text, "S%d,SERg,0,0.9,180\nS%d,SERg,1,0.1,180\n", i, i);
  ft_gui_import_text (gui, "many.csv", text->str);
  ft_table_view_cycle_sort (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 0);
  assert_row_has (gui, 1, "S2;");
  ft_table_view_cycle_sort (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 0);
  assert_row_has (gui, 0, "S1000;");

  ft_table_view_pick (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 998, 0, FALSE);
  g_assert_cmpstr (ft_session_get_selection (gui->session), ==, "S999");
}

static void
test_every_page_has_help (void)
{
  for (size_t i = 0; i < ft_n_pages; i++)
    {
      g_auto (GStrv) parts = g_strsplit (ft_pages[i].topic, "#", 2);
      g_autofree char *name = g_strdup_printf ("docs/%s.md", parts[0]);
      g_autofree char *path = ft_test_dup_source_path (name);
      g_autofree char *heading =
          g_strdup_printf ("^#+ %s$", parts[1] != NULL ? g_strdelimit (parts[1], "-", '.') : ".+");
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_true (g_regex_match_simple (heading, text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0));
    }
}

static void
assert_listed (GtkShortcutTrigger *trigger, const char *listing)
{
  g_autofree char *name = gtk_shortcut_trigger_to_string (trigger);
  g_auto (GStrv) alternatives = g_strsplit (name, "|", -1);

  for (char **keys = alternatives; *keys != NULL; keys++)
    {
      g_autofree char *escaped = g_markup_escape_text (g_str_has_prefix (*keys, "<Alt>") ? "<Alt>1...9" : *keys, -1);
      g_autofree char *pattern = g_strdup_printf ("[> ]\\Q%s\\E[ <]", escaped);

      if (!g_regex_match_simple (pattern, listing, 0, 0))
        g_error ("The shortcuts window lacks %s", *keys);
    }
}

/* The toolkit's own bindings, for the focus and its inspector, are signals or actions outside "win.". */
static gboolean
is_ours (GtkShortcutAction *action)
{
  return GTK_IS_CALLBACK_ACTION (action) ||
         (GTK_IS_NAMED_ACTION (action) &&
          g_str_has_prefix (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)), "win."));
}

static void
test_shortcuts_are_listed (FtGui *gui, gconstpointer unused)
{
  g_autoptr (GBytes) listing = g_resources_lookup_data (FT_RESOURCES "/ft-shortcuts.ui", 0, NULL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (gui->window));
  size_t n_checked = 0;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      for (guint j = 0; G_IS_LIST_MODEL (controller) && j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);

          if (!is_ours (gtk_shortcut_get_action (shortcut)))
            continue;
          assert_listed (gtk_shortcut_get_trigger (shortcut), g_bytes_get_data (listing, NULL));
          n_checked++;
        }
    }
  g_assert_cmpuint (n_checked, >, 20);
}

static GtkWidget *
press_tab (GtkWindow *window)
{
  g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
  return gtk_window_get_focus (window);
}

/* Tab passes the sidebar without turning the page, reaches the page's controls, and comes round again. */
static void
test_tab_goes_through_every_page (FtGui *gui, gconstpointer unused)
{
  GtkWindow *window = GTK_WINDOW (gui->window);

  for (size_t i = 0; i < ft_n_pages; i++)
    {
      ft_gui_show_page (gui, ft_pages[i].name);

      GtkWidget *page = GTK_WIDGET (ft_window_get_page (gui->window));
      size_t n_within = 0;

      gtk_window_set_focus (window, NULL);

      const GtkWidget *first = press_tab (window);

      for (size_t n_stops = 0; press_tab (window) != first; n_stops++)
        {
          n_within += gtk_widget_is_ancestor (gtk_window_get_focus (window), page) ? 1 : 0;
          g_assert_cmpuint (n_stops, <, 300);
        }
      g_assert_true (GTK_WIDGET (ft_window_get_page (gui->window)) == page);
      g_assert_cmpuint (n_within, >, 0);
    }
}

static void
test_pages_turn_round (FtGui *gui, gconstpointer unused)
{
  ft_gui_activate (gui, "win.previous-page", NULL);
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (ft_window_get_page (gui->window)), ==, "FtHistoryPage");
  ft_gui_activate (gui, "win.next-page", NULL);
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (ft_window_get_page (gui->window)), ==, "FtWelcomePage");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/window/missing-times", test_missing_times);
  ft_gui_add_test ("/window/later-imports-lose-nothing", test_later_imports_lose_nothing);
  ft_gui_add_test ("/window/thousand-samples-sort", test_thousand_samples_sort);
  ft_gui_add_test ("/window/cancel-and-close", test_cancel_and_close);
  ft_gui_add_test ("/window/example-runs-and-exports", test_example_runs_and_exports);
  ft_gui_add_test ("/window/edit-puts-result-out-of-date", test_edit_puts_result_out_of_date);
  ft_gui_add_test ("/window/shortcuts-are-listed", test_shortcuts_are_listed);
  ft_gui_add_test ("/window/tab-goes-through-every-page", test_tab_goes_through_every_page);
  ft_gui_add_test ("/window/pages-turn-round", test_pages_turn_round);
  g_test_add_func ("/window/every-page-has-help", test_every_page_has_help);
  return g_test_run ();
}
