/* The Samples page: editing, excluding, flags and the correction. */
#include "app/samples/ft-sample-edits.h"
#include "formats/ft-import-report.h"
#include "gui/ft-gui-test.h"

#include <math.h>

/* Columns, while means are shown. Replicates have other details. */
enum
{
  NAME,
  GROUP = 3,
  MINUTES,
  M0,
  M1,
  REPLICATE_M0 = 3
};

enum
{
  SHOW_SDS = 1,
  SHOW_REPLICATES,
  SHOW_RAW_MEANS
};

static FtTableView *
get_table (FtGui *gui)
{
  return FT_TABLE_VIEW (ft_gui_find (gui, "table_view"));
}

static const FtSample *
get_sample (FtGui *gui, size_t index)
{
  return &ft_gui_get_state (gui)->inputs.samples->items[index];
}

static void
add_serine (FtSample *sample, gboolean has_replicates)
{
  static const double unlabelled[] = { 0.9635, 0.0350, 0.0015, 0 };
  FtMid *mid = FT_APPEND (sample->mids, sample->n_mids, (FtMid){ 0 });

  ft_mid_init (mid, "SERg");
  ft_mid_grow (mid, 4);
  for (size_t i = 0; has_replicates && i < 3; i++)
    memcpy (ft_mid_add_replicate (mid, (const char *[]){ "r1", "r2", "r3" }[i])->values, unlabelled, sizeof unlabelled);
  for (size_t mass = 0; mass < 4; mass++)
    mid->masses[mass] = (FtIsotopologue){ unlabelled[mass], 0, 3 };
}

/* A and B have means; C has replicates, in two peak groups. All are unlabelled and uncorrected. */
static void
show_samples (FtGui *gui)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtSamples) samples = ft_samples_new ();

  for (size_t i = 0; i < 3; i++)
    {
      FtSample *sample = ft_samples_add (samples, (const char *[]){ "A", "B", "C" }[i]);

      sample->minutes = 180;
      add_serine (sample, i == 2);
    }
  add_serine (&samples->items[2], TRUE);
  samples->items[2].mids[1].is_excluded = TRUE;
  ft_project_set_samples (project, samples);
  ft_session_reset (gui->session, project);
  ft_gui_show_page (gui, "samples");
}

static void
paste_at (FtGui *gui, size_t row, size_t column, const char *text)
{
  ft_table_view_pick (get_table (gui), row, column, FALSE);
  ft_table_view_paste (get_table (gui), text);
}

static void
act (FtGui *gui, const char *action, const char *target)
{
  g_assert_true (
      gtk_widget_activate_action (GTK_WIDGET (get_table (gui)), action, target != NULL ? "s" : NULL, target));
}

static void
test_edits_are_single_steps (FtGui *gui, gconstpointer unused)
{
  show_samples (gui);
  paste_at (gui, 0, M0, "90\t10%\r\n80,5\t\r\n");
  g_assert_cmpfloat (get_sample (gui, 0)->mids[0].masses[1].mean, ==, 0.1);
  g_assert_cmpfloat_with_epsilon (get_sample (gui, 1)->mids[0].masses[0].mean, 0.805, 1e-15);
  g_assert_true (isnan (get_sample (gui, 1)->mids[0].masses[1].mean));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_null (ft_session_get_step_label (gui->session, FT_UNDO));

  ft_table_view_pick (get_table (gui), 1, NAME, FALSE);
  act (gui, "table.edit", NULL);
  ft_gui_type (GTK_WIDGET (get_table (gui)), "Second");
  g_assert_cmpstr (get_sample (gui, 1)->name, ==, "Second");
  g_assert_cmpstr (ft_session_get_selection (gui->session), ==, "C");

  ft_table_view_pick (get_table (gui), 0, GROUP, TRUE);
  ft_gui_type (ft_gui_find (gui, "details"), "200");
  for (size_t i = 0; i < 3; i++)
    g_assert_cmpfloat (get_sample (gui, i)->minutes, ==, 200);

  ft_gui_choose (gui, "shown", SHOW_SDS);
  paste_at (gui, 0, M1, "0.5");
  g_assert_cmpfloat (get_sample (gui, 0)->mids[0].masses[1].sd, ==, 0.005);
}

static void
test_bad_entries_change_nothing (FtGui *gui, gconstpointer unused)
{
  static const struct
  {
    size_t row;
    size_t column;
    const char *text;
    const char *reason;
  } cases[] = {
    { 0, M0, "90\tlots", "is not a number" },  { 0, M0, "-1", "is negative" },  { 0, M0, "101", "more than 100%" },
    { 0, NAME, "B", "cannot both be called" }, { 0, MINUTES, "3", "type 180" }, { 2, M0, "90", "from replicates" },
    { 2, M0, "1\n2\n", "room for" },
  };

  show_samples (gui);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      paste_at (gui, cases[i].row, cases[i].column, cases[i].text);
      g_assert_true (ft_gui_says (gui, cases[i].reason));
      g_assert_null (ft_session_get_step_label (gui->session, FT_UNDO));
    }
}

static void
test_outlier_is_found_and_excluded (FtGui *gui, gconstpointer unused)
{
  show_samples (gui);
  ft_gui_choose (gui, "shown", SHOW_REPLICATES);
  paste_at (gui, 3, REPLICATE_M0, "76.35\t23.5");
  g_assert_cmpfloat (get_sample (gui, 2)->mids[0].masses[1].mean, >, 0.1);

  ft_table_view_pick (get_table (gui), 0, NAME, FALSE);
  ft_gui_click (gui, "next_flag");
  g_assert_true (ft_gui_says (gui, "is an outlier"));
  g_assert_cmpuint (ft_table_view_get_cursor_row (get_table (gui)), ==, 3);
  act (gui, "samples.exclude", "");
  g_assert_cmpuint (get_sample (gui, 2)->mids[0].masses[1].n, ==, 2);
  g_assert_false (ft_gui_says (gui, "1 Flag"));

  ft_table_view_pick (get_table (gui), 3, REPLICATE_M0 + 4, FALSE);
  act (gui, "samples.include", "everywhere");
  g_assert_true (get_sample (gui, 2)->mids[0].is_excluded && !get_sample (gui, 2)->mids[1].is_excluded);
  g_assert_false (get_sample (gui, 0)->mids[0].is_excluded);
}

static void
test_imported_peak_group_is_picked (FtGui *gui, gconstpointer unused)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  const FtModel *model = project->inputs.model;
  const size_t glycine = ft_model_find_metabolite (model, "GLYg");
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();

  g_assert_true (ft_import_draft_add_text (draft, "maven",
                                           "metaGroupId,medRt,isotopeLabel,compound,A,B\n1,2.5,C12 PARENT,Gly,9,9\n"
                                           "2,7,C12 PARENT,Gly,5,6\n2,7,C13-label-2,Gly,5,\n",
                                           NULL));

  g_autoptr (FtImportReport) report = ft_import_build (draft, NULL, model, NULL);

  ft_project_set_samples (project, report->samples);
  ft_session_reset (gui->session, project);
  ft_gui_show_page (gui, "samples");
  g_assert_null (ft_sample_find_mid (get_sample (gui, 0), model, glycine));
  ft_table_view_pick (get_table (gui), 0, M0 + 3, FALSE);
  act (gui, "samples.include", "everywhere");
  g_assert_cmpfloat (ft_sample_find_mid (get_sample (gui, 0), model, glycine)->masses[2].mean, ==, 0.5);

  /* B lacks an area, until it is typed. */
  g_assert_true (isnan (ft_sample_find_mid (get_sample (gui, 1), model, glycine)->masses[0].mean));
  ft_gui_choose (gui, "shown", SHOW_REPLICATES);
  paste_at (gui, 1, REPLICATE_M0 + 3 + 2, "2");
  g_assert_cmpfloat (ft_sample_find_mid (get_sample (gui, 1), model, glycine)->masses[0].mean, ==, 0.75);
}

static void
test_filter_and_export (FtGui *gui, gconstpointer unused)
{
  show_samples (gui);
  paste_at (gui, 0, GROUP, "Treated\ncontrol\nTreated");
  act (gui, "samples.exclude", "samples");
  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find (gui, "filter")), "treat");
  ft_page_refresh (ft_window_get_page (gui->window));

  g_autoptr (FtTable) table = ft_page_dup_table (ft_window_get_page (gui->window));
  g_autoptr (GBytes) workbook = ft_gui_export (gui, "win.export-workbook", NULL, "samples.xlsx");

  g_assert_cmpuint (ft_table_get_n_rows (table), ==, 4);
  g_assert_cmpstr (ft_table_get_text (table, 0, 0), ==, "C");
  g_assert_cmpmem (g_bytes_get_data (workbook, NULL), 2, "PK", 2);
}

static void
test_raw_data_are_corrected (FtGui *gui, gconstpointer unused)
{
  show_samples (gui);
  g_assert_true (ft_gui_says (gui, "looks uncorrected"));
  ft_gui_click (gui, "say_corrected");
  g_assert_false (ft_gui_says (gui, "looks uncorrected"));
  ft_session_step (gui->session, FT_UNDO);

  ft_gui_click (gui, "turn_on");
  ft_gui_answer ("Which Instrument Measured Them?", "cancel");
  g_assert_false (ft_gui_get_state (gui)->inputs.samples->correction.is_on);
  ft_gui_click (gui, "turn_on");
  ft_gui_answer ("Which Instrument Measured Them?", "orbitrap");
  g_assert_cmpfloat (ft_gui_get_state (gui)->inputs.samples->correction.resolution, ==, 140000);
  g_assert_cmpstr (get_sample (gui, 0)->mids[0].formula, ==, "C3H7NO3");
  ft_session_step (gui->session, FT_UNDO);

  /* A raw export without a formula may be derivatised. */
  g_autoptr (GArray) first = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (size_t)), &(size_t){ 0 }, 1);

  g_assert_true (ft_edit_abundance (gui->session, first, FT_ABUNDANCE_RAW, NULL));
  ft_gui_click (gui, "turn_on");
  g_assert_true (ft_gui_says (gui, "has no chemical formula"));
  g_assert_true (ft_edit_abundance (gui->session, first, FT_ABUNDANCE_UNKNOWN, NULL));
  ft_gui_type (ft_gui_find (gui, "chemistry"), "C3Xx");
  g_assert_true (ft_gui_says (gui, "no element"));
  ft_gui_type (ft_gui_find (gui, "chemistry"), "C3H7NO3");
  gtk_switch_set_active (GTK_SWITCH (ft_gui_find (gui, "is_corrected")), TRUE);
  ft_gui_answer ("Which Instrument Measured Them?", "unit");
  ft_gui_wait_for_jobs (gui);
  g_assert_false (ft_gui_says (gui, "looks uncorrected"));
  g_assert_cmpfloat (get_sample (gui, 2)->mids[0].masses[1].mean, <, 0.002);
  g_assert_cmpstr (ft_figure_get_title (ft_page_get_figure (ft_window_get_page (gui->window))), ==, "Correction of A");

  ft_gui_type (ft_gui_find (gui, "instrument"), "0.99");
  g_assert_true (ft_gui_says (gui, "from 50 to 100%"));
  paste_at (gui, 0, M1, "10");
  g_assert_true (ft_gui_says (gui, "Choose “Raw Means”"));
  ft_gui_choose (gui, "shown", SHOW_RAW_MEANS);
  paste_at (gui, 0, M0, "100\t0\n100\t0");
  g_assert_true (ft_gui_says (gui, "looks already corrected"));
  ft_gui_click (gui, "say_raw");
  g_assert_false (ft_gui_says (gui, "looks already corrected"));
}

static void
test_excluded_sample_is_not_predicted (FtGui *gui, gconstpointer unused)
{
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_activate (gui, "win.open-example", "serine");
  ft_gui_wait_for_jobs (gui);
  ft_gui_show_page (gui, "samples");
  gtk_check_button_set_active (GTK_CHECK_BUTTON (ft_gui_find (gui, "is_used")), FALSE);
  g_assert_true (ft_project_is_out_of_date (ft_gui_get_state (gui), &ft_analysis_predict));
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  ft_gui_show_page (gui, "samples");
  paste_at (gui, 0, MINUTES, "151");

  const FtProject *project = ft_gui_get_state (gui);

  g_assert_cmpfloat (get_sample (gui, 0)->minutes, ==, 151);
  g_assert_false (ft_project_is_out_of_date (project, &ft_analysis_predict));
  g_assert_cmpuint (ft_project_get_result (project, &ft_analysis_predict)->inputs.samples->n_items, ==,
                    project->inputs.samples->n_items - 1);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/samples/edits-are-single-steps", test_edits_are_single_steps);
  ft_gui_add_test ("/samples/bad-entries-change-nothing", test_bad_entries_change_nothing);
  ft_gui_add_test ("/samples/outlier-is-found-and-excluded", test_outlier_is_found_and_excluded);
  ft_gui_add_test ("/samples/imported-peak-group-is-picked", test_imported_peak_group_is_picked);
  ft_gui_add_test ("/samples/filter-and-export", test_filter_and_export);
  ft_gui_add_test ("/samples/raw-data-are-corrected", test_raw_data_are_corrected);
  ft_gui_add_test ("/samples/excluded-sample-is-not-predicted", test_excluded_sample_is_not_predicted);
  return g_test_run ();
}
