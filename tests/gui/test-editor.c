/* Editing and building a pathway through the widgets of the real window. */
#include "app/pathway/ft-inspector.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-range-slider.h"
#include "formats/ft-csv-write.h"
#include "formats/ft-sbml.h"
#include "gui/ft-gui-test.h"
#include "twin/ft-prediction.h"

#include <glob.h>
#include <math.h>

static FtWorkbench *
get_workbench (FtGui *gui)
{
  return ft_inspector_get_workbench (FT_INSPECTOR (ft_gui_find (gui, "pathway-inspector")));
}

static const FtModel *
get_model (FtGui *gui)
{
  return ft_gui_get_state (gui)->inputs.model;
}

static FtRange
get_bounds (const FtModel *model, const char *id)
{
  return model->reactions[ft_model_find_reaction (model, id)].bounds;
}

static void
settle (FtGui *gui)
{
  ft_gui_wait_until (!ft_workbench_is_checking (get_workbench (gui)));
  ft_gui_wait_for_jobs (gui);
}

static GtkWidget *
find_within (GtkWidget *widget, const char *name)
{
  GtkWidget *found = g_str_equal (gtk_widget_get_name (widget), name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, name);
  return found;
}

static GtkWidget *
find (FtGui *gui, const char *name)
{
  GtkWidget *widget = find_within (ft_gui_find (gui, "pathway-inspector"), name);

  g_assert_nonnull (widget);
  return widget;
}

static void
select_part (FtGui *gui, const char *id)
{
  const size_t reaction = ft_model_find_reaction (get_model (gui), id);

  if (reaction != FT_NONE)
    ft_workbench_select (get_workbench (gui), FT_SELECTED_REACTION, reaction);
  else
    ft_workbench_select (get_workbench (gui), FT_SELECTED_METABOLITE, ft_model_find_metabolite (get_model (gui), id));
  settle (gui);
}

static void
click (FtGui *gui, const char *name)
{
  GtkWidget *button = find (gui, name);

  if (GTK_IS_CHECK_BUTTON (button))
    gtk_widget_activate (button);
  else
    g_signal_emit_by_name (button, "clicked");
  settle (gui);
}

static void
type_range (FtGui *gui, const char *name, const char *lower, const char *upper)
{
  GtkWidget *field = find (gui, name);

  gtk_editable_set_text (GTK_EDITABLE (find_within (field, "lower")), lower);
  gtk_editable_set_text (GTK_EDITABLE (find_within (field, "upper")), upper);
  g_signal_emit_by_name (find_within (field, "upper"), "activate");
  settle (gui);
}

static void
assert_focus_in (FtGui *gui, const char *name)
{
  GtkWidget *control = find (gui, name);

  ft_gui_wait_until ((gtk_widget_get_state_flags (control) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0 ||
                     gtk_widget_is_focus (control));
}

static void
open_serine (FtGui *gui, const char *part)
{
  g_autofree char *sheet = ft_test_dup_scratch_path ("serine.csv");

  /* No twin has nearly all its serine as M+1. */
  g_assert_true (g_file_set_contents (sheet,
                                      "sample,minutes,metabolite,mass,mean,sd\n"
                                      "A,180,SERg,0,0.9,0.002\nA,180,SERg,1,0.1,0.002\n"
                                      "B,180,SERg,0,0.1,0.002\nB,180,SERg,1,0.9,0.002\n"
                                      "C,600,SERg,0,0.9,0.002\nC,600,SERg,1,0.1,0.002\n",
                                      -1, NULL));
  ft_gui_import (gui, (const char *[]){ sheet, NULL });
  ft_gui_show_page (gui, "pathway");
  select_part (gui, part);
}

static FtRangeSlider *
get_slider (FtGui *gui)
{
  return FT_RANGE_SLIDER (find_within (find (gui, "bounds"), "FtRangeSlider"));
}

static void
drag_upper_bound (FtGui *gui, double from, double to)
{
  GObject *drag = ft_gui_get_controller (GTK_WIDGET (get_slider (gui)), GTK_TYPE_GESTURE_DRAG);
  const double start = ft_range_slider_locate (get_slider (gui), from);

  g_signal_emit_by_name (drag, "drag-begin", start, 40.0);
  g_signal_emit_by_name (drag, "drag-update", ft_range_slider_locate (get_slider (gui), to) - start, 0.0);
  g_signal_emit_by_name (drag, "drag-end", 0.0, 0.0);
  settle (gui);
}

static GBytes *
dup_predictions (FtGui *gui)
{
  g_assert_false (ft_project_is_out_of_date (ft_gui_get_state (gui), &ft_analysis_predict));
  return ft_csv_write (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict)->tables->tables->table);
}

static void
work_through_a_day (FtGui *gui, const char *pattern)
{
  g_autofree char *project = ft_test_dup_scratch_path ("day.fluxtwin");
  glob_t files;

  g_assert_cmpint (glob (pattern, 0, NULL, &files), ==, 0);
  ft_gui_import (gui, (const char *const *) files.gl_pathv);
  globfree (&files);
  ft_gui_set_option (gui, "twins", "2000");
  ft_gui_set_option (gui, "batches", "30");
  ft_gui_show_page (gui, "pathway");
  select_part (gui, "plasma_g");
  drag_upper_bound (gui, 2500, 1500);
  drag_upper_bound (gui, 1500, 500);
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 1500);

  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);

  g_autoptr (GBytes) before = dup_predictions (gui);

  ft_gui_save_as (gui, project);
  ft_gui_activate (gui, "win.new", NULL);
  ft_gui_wait_until (ft_gui_get_state (gui)->inputs.samples->n_items == 0);
  ft_gui_import (gui, (const char *[]){ project, NULL });

  g_autoptr (GBytes) after = dup_predictions (gui);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 1500);
  ft_gui_show_page (gui, "predictions");

  g_autoptr (GBytes) figure = ft_gui_export (gui, "win.export-summary", NULL, "figure.svg");

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (figure, NULL), (gssize) g_bytes_get_size (figure), ">Cortex</text>"));
}

static void
test_a_day_with_the_example (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");

  work_through_a_day (gui, path);
}

static void
test_a_day_with_the_patients (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_reference_path ("twin/patients/serine/*");

  if (path != NULL)
    work_through_a_day (gui, path);
}

static void
test_drag_is_live_and_one_step (FtGui *gui, gconstpointer unused)
{
  open_serine (gui, "plasma_g");
  g_assert_true (ft_gui_says (gui, "The network allows 0 to 1700."));
  g_assert_true (ft_gui_says (gui, "1 of 2 samples lie within the twins. 1 sample is not in the time window."));

  const FtModel *before = get_model (gui);
  FtRangeSlider *slider = get_slider (gui);
  GObject *drag = ft_gui_get_controller (GTK_WIDGET (slider), GTK_TYPE_GESTURE_DRAG);
  const double start = ft_range_slider_locate (slider, 2500);

  g_signal_emit_by_name (drag, "drag-begin", start, 40.0);
  for (int upper = 2400; upper >= 300; upper -= 100)
    g_signal_emit_by_name (drag, "drag-update", ft_range_slider_locate (slider, upper) - start, 0.0);
  settle (gui);
  g_assert_true (ft_gui_says (gui, "The network allows 0 to 300."));
  g_assert_cmpfloat (
      get_bounds (ft_preview_get_model (ft_workbench_get_preview (get_workbench (gui))), "plasma_g").upper, ==, 300);
  g_assert_true (get_model (gui) == before);

  g_signal_emit_by_name (drag, "drag-end", 0.0, 0.0);
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 300);
  ft_gui_activate (gui, "win.undo", NULL);
  settle (gui);
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 2500);
  g_assert_cmpfloat (ft_range_slider_get_range (slider).upper, ==, 2500);

  GObject *keys = ft_gui_get_controller (GTK_WIDGET (slider), GTK_TYPE_EVENT_CONTROLLER_KEY);
  gboolean is_handled = FALSE;

  g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_Left, 0, 0, &is_handled);
  g_signal_emit_by_name (keys, "key-released", GDK_KEY_Left, 0, 0);
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 2490);
}

static void
test_conflict_and_repair (FtGui *gui, gconstpointer unused)
{
  open_serine (gui, "plasma_g");
  type_range (gui, "bounds", "2000", "2500");
  g_assert_true (ft_gui_says (gui, "Not feasible"));
  g_assert_true (ft_gui_says (gui, "at least 2000"));
  g_assert_false (ft_gui_says (gui, "Twins against your samples"));

  const FtDiagnosis *diagnosis = ft_workbench_get_diagnosis (get_workbench (gui));
  const size_t second = diagnosis->conflict[1].reaction;

  g_signal_emit_by_name (gtk_widget_get_next_sibling (gtk_widget_get_first_child (find (gui, "conflict"))), "clicked");
  g_assert_cmpuint (ft_workbench_get_selected (get_workbench (gui)).index, ==, second);
  click (gui, "repair");
  g_assert_true (ft_gui_says (gui, "✓ Feasible"));
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").lower, ==, 2000);
  ft_gui_activate (gui, "win.undo", NULL);
  settle (gui);
  g_assert_true (ft_gui_says (gui, "Not feasible"));
}

static void
test_bad_entries_change_nothing (FtGui *gui, gconstpointer unused)
{
  static const char *const cases[][3] = { { "abc", "5", "“abc” is not a number" },
                                          { "9", "5", "cannot be above the second" },
                                          { "-1", "5", "cannot be negative" },
                                          { "0", "1,500", "thousands or decimals" },
                                          { "", "5", "Type a number" } };

  open_serine (gui, "plasma_g");

  const FtModel *before = get_model (gui);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      type_range (gui, "bounds", cases[i][0], cases[i][1]);
      g_assert_true (ft_gui_says (gui, cases[i][2]));
    }
  ft_gui_type (find (gui, "equation"), "SERp (abc) -> SERg (abd)");
  g_assert_true (ft_gui_says (gui, "is in a substrate but in no product"));
  g_assert_true (get_model (gui) == before);

  type_range (gui, "bounds", "0,5", "1200.25");
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").lower, ==, 0.5);
  g_assert_cmpfloat (get_bounds (get_model (gui), "plasma_g").upper, ==, 1200.25);
}

static void
test_gene_rule_is_edited (FtGui *gui, gconstpointer unused)
{
  open_serine (gui, "shmt_g");

  const size_t shmt = ft_model_find_reaction (get_model (gui), "shmt_g");

  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_within (find (gui, "genes"), "GtkText"))), ==,
                   "SHMT1 or SHMT2");
  ft_gui_type (find (gui, "genes"), "SHMT1 SHMT2");
  g_assert_true (ft_gui_says (gui, "needs “and” or “or” before “SHMT2”"));
  ft_gui_type (find (gui, "genes"), "SHMT2 & SFXN1");
  g_assert_cmpstr (get_model (gui)->reactions[shmt].gene_rule, ==, "SHMT2 and SFXN1");
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpstr (get_model (gui)->reactions[shmt].gene_rule, ==, "SHMT1 or SHMT2");
}

static void
add_reactions (FtGui *gui)
{
  GtkWidget *adder = find_within (ft_gui_find (gui, "build-bar"), "FtReactionAdder");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (find_within (adder, "GtkTextView")));
  GtkWidget *add = find_within (adder, "GtkButton");

  gtk_text_buffer_set_text (buffer, "GLC (abc) -> PYR (ab)", -1);
  g_assert_false (gtk_widget_get_sensitive (add));
  gtk_text_buffer_set_text (buffer, "made: GLC (abc) -> PYR (abc)\ntaken: LAC (abc) -> PYR (abc)\nPYR ->\n", -1);
  g_assert_true (gtk_widget_get_sensitive (add));
  g_signal_emit_by_name (add, "clicked");
  settle (gui);
}

/* Each step follows a button of the checklist to the field that it asks for. */
static void
build_pathway (FtGui *gui)
{
  ft_gui_show_page (gui, "welcome");
  ft_gui_click (gui, "new_pathway");
  settle (gui);
  g_assert_cmpuint (ft_gui_get_state (gui)->n_scenarios, ==, 1);
  g_assert_true (ft_gui_says (gui, "has no reactions"));
  add_reactions (gui);

  click (gui, "supply-boundary");
  assert_focus_in (gui, "boundary");
  click (gui, "boundary");
  click (gui, "add-form");
  type_range (gui, "fraction", "39,5", "40.5 %");
  click (gui, "supply-measured");
  assert_focus_in (gui, "measured");
  click (gui, "measured-2");
  click (gui, "supply-add-group");
  assert_focus_in (gui, "add-group");
  click (gui, "add-group");
  g_assert_true (ft_gui_says (gui, "LAC is used but never made"));
  click (gui, "supply-boundary");
  click (gui, "boundary");
  g_assert_false (ft_gui_says (gui, "Still needed"));
  g_assert_true (ft_gui_says (gui, "Twins against your samples"));
}

static void
test_build_train_predict (FtGui *gui, gconstpointer unused)
{
  g_autofree char *sheet = ft_test_dup_scratch_path ("samples.csv");
  g_autofree char *exported = ft_test_dup_scratch_path ("pathway.xml");

  ft_gui_show_page (gui, "pathway");
  build_pathway (gui);

  /* With a small pool PYR is at steady state, where its M+3 is the share made from glucose times 40%. */
  g_assert_true (g_file_set_contents (sheet,
                                      "sample,minutes,metabolite,mass,mean,sd\n"
                                      "A,180,PYR,0,0.7,0.002\nA,180,PYR,1,0,0.002\n"
                                      "A,180,PYR,2,0,0.002\nA,180,PYR,3,0.3,0.002\n"
                                      "B,180,PYR,0,0.92,0.002\nB,180,PYR,1,0,0.002\n"
                                      "B,180,PYR,2,0,0.002\nB,180,PYR,3,0.08,0.002\n",
                                      -1, NULL));
  ft_gui_import (gui, (const char *[]){ sheet, NULL });
  ft_gui_show_page (gui, "pathway");
  settle (gui);
  g_assert_true (ft_gui_says (gui, "2 of 2 samples lie within the twins."));

  g_assert_true (gtk_widget_activate_action (ft_gui_find (gui, "build-bar"), "build.export-sbml", NULL));
  ft_gui_answer_chooser (exported);
  ft_gui_wait_until (g_file_test (exported, G_FILE_TEST_EXISTS));
  ft_gui_wait_for_jobs (gui);

  g_autoptr (GFile) file = g_file_new_for_path (exported);
  g_autoptr (GBytes) written = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (FtModel) reread = ft_sbml_parse (written, NULL);

  g_assert_cmpuint (reread->n_reactions, ==, 3);
  g_assert_cmpfloat (reread->metabolites[0].forms[0].fraction.lower, ==, 0.395);

  ft_gui_set_option (gui, "twins", "3000");
  ft_gui_set_option (gui, "batches", "400");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);

  const FtResult *prediction = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict);
  const size_t made = ft_model_find_share (get_model (gui), ft_model_find_reaction (get_model (gui), "made"));

  g_assert_nonnull (prediction);
  g_assert_cmpfloat_with_epsilon (ft_prediction_get_estimate (prediction, 0, made).mean, 0.75, 0.08);
  g_assert_cmpfloat_with_epsilon (ft_prediction_get_estimate (prediction, 1, made).mean, 0.2, 0.08);
}

static void
test_new_pathway_keeps_the_old (FtGui *gui, gconstpointer unused)
{
  open_serine (gui, "SERg");

  const FtModel *before = get_model (gui);

  ft_gui_activate (gui, "win.new-pathway", NULL);
  settle (gui);
  g_assert_true (ft_gui_get_state (gui)->scenarios[0].model == before);
  ft_gui_type (find_within (ft_gui_find (gui, "build-bar"), "new-metabolite"), "3-PG");
  settle (gui);
  g_assert_cmpstr (get_model (gui)->metabolites[0].name, ==, "3-PG");
  click (gui, "remove");
  g_assert_cmpuint (get_model (gui)->n_metabolites, ==, 0);
}

static void
test_numbers (void)
{
  static const struct
  {
    double number;
    const char *text;
  } cases[] = { { 0.0, "0" }, { 0.125, "0.125" }, { 9999.7, "10000" }, { 123456.7, "123457" }, { -HUGE_VAL, "−∞" } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = ft_number_format (cases[i].number, 4);
      double number = 1.0;

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_true (ft_number_parse (text, FALSE, &number, NULL));
      g_assert_true (number == cases[i].number || fabs (number - cases[i].number) < 0.5);
    }
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  g_test_add_func ("/editor/numbers", test_numbers);
  ft_gui_add_test ("/editor/drag-is-live-and-one-step", test_drag_is_live_and_one_step);
  ft_gui_add_test ("/editor/conflict-and-repair", test_conflict_and_repair);
  ft_gui_add_test ("/editor/bad-entries-change-nothing", test_bad_entries_change_nothing);
  ft_gui_add_test ("/editor/gene-rule-is-edited", test_gene_rule_is_edited);
  ft_gui_add_test ("/editor/build-train-predict", test_build_train_predict);
  ft_gui_add_test ("/editor/new-pathway-keeps-the-old", test_new_pathway_keeps_the_old);
  ft_gui_add_test ("/editor/day/example", test_a_day_with_the_example);
  ft_gui_add_test ("/editor/day/patients", test_a_day_with_the_patients);
  return g_test_run ();
}
