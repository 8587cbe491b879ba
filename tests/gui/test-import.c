/* Importing through the window: the review dialog, the column mapper, pasting and the template. */
#include "app/import/ft-import-dialog.h"
#include "app/widgets/ft-table-view.h"
#include "formats/ft-import.h"
#include "gui/ft-gui-test.h"

#include <math.h>

static const char unknown_table[] = "Exported on Monday\n"
                                    "Who,Stuff,Shift,Reading\n"
                                    "A,SERg,0,0.9\nA,SERg,1,0.1\nA,SERg,2,0\nB,SERg,0,0.7\nB,SERg,1,0.3\nB,SERg,2,0\n";

static GtkWidget *
get_dialog (void)
{
  return GTK_WIDGET (ft_gui_find_toplevel (FT_TYPE_IMPORT_DIALOG));
}

static GtkWidget *
find (const char *id)
{
  g_assert_nonnull (get_dialog ());
  return ft_gui_find_in (get_dialog (), id);
}

static void
wait_for_build (void)
{
  ft_gui_wait_until (!ft_import_dialog_get_review (FT_IMPORT_DIALOG (get_dialog ()))->is_building);
}

static GtkWidget *
show_pane (const char *name)
{
  gtk_stack_set_visible_child_name (GTK_STACK (find ("panes")), name);
  ft_gui_wait_until (gtk_widget_get_mapped (find (name)));
  return find (name);
}

static void
choose (GtkWidget *parent, const char *id, const char *start)
{
  GtkDropDown *dropdown = GTK_DROP_DOWN (ft_gui_find_in (parent, id));
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (dropdown));
  guint i = 0;

  while (!g_str_has_prefix (gtk_string_list_get_string (labels, i), start))
    i++;
  gtk_drop_down_set_selected (dropdown, i);
  wait_for_build ();
}

static void
assert_asks (const char *words)
{
  const char *status = gtk_label_get_text (GTK_LABEL (find ("status")));

  if (strstr (status, words) == NULL)
    g_assert_cmpstr (status, ==, words);
  g_assert_false (gtk_widget_get_sensitive (find ("import_button")));
}

static const FtSamples *
get_samples (FtGui *gui)
{
  return ft_gui_get_state (gui)->inputs.samples;
}

static void
press_import (FtGui *gui)
{
  if (!gtk_widget_get_sensitive (find ("import_button")))
    g_error ("%s", gtk_label_get_text (GTK_LABEL (find ("status"))));
  g_signal_emit_by_name (find ("import_button"), "clicked");
  ft_gui_wait_until (get_dialog () == NULL);
  ft_gui_wait_for_jobs (gui);
}

static const FtMid *
find_mid (const FtSample *sample, const FtModel *model, const char *id)
{
  const FtMid *mid = ft_sample_find_mid (sample, model, ft_model_find_metabolite (model, id));

  g_assert_nonnull (mid);
  return mid;
}

/* What an instrument that resolves all but carbon would see of @mid, with a pure tracer. */
static double
get_raw_fraction (const FtMid *mid, size_t mass)
{
  const double natural = 0.0107;
  double fraction = 0;

  for (size_t labelled = 0; mid != NULL && labelled <= mass; labelled++)
    {
      const double n_free = (double) (mid->n_masses - 1 - labelled);
      const double n_heavy = (double) (mass - labelled);

      fraction += mid->masses[labelled].mean * tgamma (n_free + 1) / tgamma (n_heavy + 1) /
                  tgamma (n_free - n_heavy + 1) * pow (natural, n_heavy) * pow (1 - natural, n_free - n_heavy);
    }
  return fraction;
}

static const FtMid *
find_named (const FtSample *sample, const char *stem, char tissue)
{
  for (size_t i = 0; i < sample->n_mids; i++)
    if (g_str_has_prefix (sample->mids[i].metabolite, stem) && sample->mids[i].metabolite[strlen (stem)] == tissue)
      return &sample->mids[i];
  return NULL;
}

/* Two patients of the example in three tissues and two replicates each, and a blank. Serine has a stray peak group. */
static char *
dup_el_maven_export (const FtSamples *example)
{
  static const struct
  {
    const char *name;
    const char *formula;
    const char *stem;
    size_t n_masses;
    double area;
  } groups[] = { { "L-serine", "C3H7NO3", "SER", 4, 1e7 },
                 { "L-serine", "C3H7NO3", "SER", 4, 1e4 },
                 { "glycine", "C2H5NO2", "GLY", 3, 1e7 },
                 { "3PG", "C3H7O7P", "PG", 4, 1e6 } };
  GString *text = g_string_new ("label,metaGroupId,groupId,goodPeakCount,medMz,medRt,maxQuality,isotopeLabel,compound,"
                                "compoundId,formula,expectedRtDiff,ppmDiff,parent,blank_1");

  for (size_t run = 0; run < 12; run++)
    g_string_append_printf (text, ",P%zu_%s_%zu", run / 6 + 1,
                            (const char *[]){ "tumour", "cortex", "plasma" }[run / 2 % 3], run % 2 + 1);
  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++)
    for (size_t mass = 0; mass < groups[i].n_masses; mass++)
      {
        g_autofree char *label = mass > 0 ? g_strdup_printf ("C13-label-%zu", mass) : g_strdup ("C12 PARENT");

        g_string_append_printf (text, "\n,%zu,%zu,12,100,%zu.5,0.8,%s,%s,%s,%s,0,0,100,0", i + 1, 10 * i + mass, i + 3,
                                label, groups[i].name, groups[i].name, groups[i].formula);
        for (size_t run = 0; run < 12; run++)
          {
            const FtMid *mid = find_named (&example->items[run / 6], groups[i].stem, "gcp"[run / 2 % 3]);

            g_string_append_printf (text, ",%.0f",
                                    groups[i].area * (double) (1 + run % 2) * get_raw_fraction (mid, mass));
          }
      }
  return g_string_free (text, FALSE);
}

static void
test_raw_export_to_prediction (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");
  g_autoptr (FtSamples) example = ft_import_samples ((const char *[]){ path, NULL }, NULL, NULL, NULL, NULL);
  g_autofree char *export = dup_el_maven_export (example);

  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_import_text (gui, "export.csv", export);
  assert_asks ("several peak groups");
  g_signal_emit_by_name (find ("pick-strongest"), "clicked");
  wait_for_build ();

  GtkWidget *runs = show_pane ("runs");

  gtk_check_button_set_active (GTK_CHECK_BUTTON (find ("change-all")), TRUE);
  ft_gui_type (ft_gui_find_in (runs, "minutes"), "180");
  wait_for_build ();
  assert_asks ("resolution");
  choose (get_dialog (), "instrument", "Orbitrap");
  ft_gui_type (find ("purity"), "100");
  ft_gui_type (find ("resolution"), "1000000");
  press_import (gui);

  const FtModel *model = ft_gui_get_state (gui)->inputs.model;
  const FtSamples *samples = get_samples (gui);

  g_assert_cmpuint (samples->n_items, ==, 2);
  g_assert_true (samples->correction.is_on);
  g_assert_cmpfloat (samples->items[1].minutes, ==, 180);
  for (const char *const *id = (const char *const[]){ "SERg", "SERc", "SERp", "PGc", NULL }; *id != NULL; id++)
    for (size_t mass = 0; mass < 4; mass++)
      {
        const FtIsotopologue *read = &find_mid (&samples->items[1], model, *id)->masses[mass];

        g_assert_cmpfloat_with_epsilon (read->mean, find_mid (&example->items[1], model, *id)->masses[mass].mean, 5e-4);
        g_assert_cmpuint (read->n, ==, 2);
      }

  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpuint (get_samples (gui)->n_items, ==, 0);
  ft_gui_activate (gui, "win.redo", NULL);
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_nonnull (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict));
}

static void
map_unknown_table (void)
{
  GtkWidget *columns = show_pane ("columns");

  assert_asks ("Say what its columns hold");
  choose (columns, "header", "Row 2");
  choose (columns, "sample", "Who");
  choose (columns, "metabolite", "Stuff");
  choose (columns, "mass", "Shift");
  assert_asks ("Say what its columns hold");
  choose (columns, ft_role_get_id (FT_ROLE_MEAN), "Reading");
}

static void
test_mapping_is_saved_and_loaded (FtGui *gui, gconstpointer unused)
{
  g_autofree char *mapping = ft_test_dup_scratch_path ("mapping.ini");

  ft_gui_import_text (gui, "odd.csv", unknown_table);
  map_unknown_table ();

  g_autofree char *row =
      ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find_in (find ("preview"), "FtTableView")), 1);

  g_assert_nonnull (strstr (row, "M+1 30.0"));
  g_signal_emit_by_name (find ("save_button"), "clicked");
  ft_gui_answer_chooser (mapping);
  gtk_window_close (GTK_WINDOW (get_dialog ()));
  g_assert_null (ft_session_get_step_label (gui->session, FT_UNDO));

  ft_gui_import_text (gui, "odd.csv", unknown_table);
  assert_asks ("odd.csv");
  ft_import_dialog_load_mapping (FT_IMPORT_DIALOG (get_dialog ()), mapping);
  wait_for_build ();
  press_import (gui);
  g_assert_cmpuint (get_samples (gui)->n_items, ==, 2);
}

static void
test_project_remembers_choices (FtGui *gui, gconstpointer unused)
{
  g_autofree char *project = ft_test_dup_scratch_path ("study.fluxtwin");

  ft_gui_import_text (gui, "odd.csv", unknown_table);
  map_unknown_table ();
  press_import (gui);
  ft_gui_save_as (gui, project);
  ft_gui_activate (gui, "win.new", NULL);
  ft_gui_import (gui, (const char *[]){ project, NULL });

  ft_gui_import_text (gui, "next.csv", "Who,Stuff,Shift,Reading\nC,SERg,0,0.6\nC,SERg,1,0.4\nC,SERg,2,0\n");
  press_import (gui);
  g_assert_cmpuint (get_samples (gui)->n_items, ==, 3);
}

static void
test_names_can_be_matched (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "coded.csv", "sample,metabolite,mass,mean\nA,X17,0,0.75\nA,X17,1,0.25\nA,X17,2,0\n");
  choose (get_dialog (), "model", "Serine");
  show_pane ("names");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("match")), 2);
  press_import (gui);

  const FtModel *model = ft_gui_get_state (gui)->inputs.model;

  g_assert_cmpuint (ft_model_find_metabolite (model, get_samples (gui)->items[0].mids[0].metabolite), !=, FT_NONE);
}

static void
test_raw_data_leave_corrected_samples_alone (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "first.csv",
                      "sample,metabolite,mass,mean,formula\nA,SERg,0,0.75,C3H7NO3\nA,SERg,1,0.25,C3H7NO3\n");
  ft_gui_import_text (gui, "areas.csv",
                      "sample,metabolite,mass,value,formula\nB,SERg,0,7500,C3H7NO3\nB,SERg,1,2500,C3H7NO3\n");
  assert_asks ("raw or corrected");
  choose (get_dialog (), "abundance", "Raw");
  choose (get_dialog (), "instrument", "Unit");
  press_import (gui);
  g_assert_cmpfloat (get_samples (gui)->items[0].mids[0].masses[1].mean, ==, 0.25);
  g_assert_cmpfloat (get_samples (gui)->items[1].mids[0].masses[1].mean, <, 0.24);
}

static void
test_nitrogen_reaches_no_carbon_model (FtGui *gui, gconstpointer unused)
{
  ft_gui_import_text (gui, "nitrogen.csv",
                      "Compound,Formula,IsotopeLabel,A\nSERg,C3H7NO3,C12 PARENT,7500\nSERg,C3H7NO3,N15-label-1,2500\n");
  assert_asks ("resolution");
  g_assert_false (ft_import_dialog_get_review (FT_IMPORT_DIALOG (get_dialog ()))->outcome->samples->correction.is_on);
  choose (get_dialog (), "instrument", "Orbitrap");
  press_import (gui);

  const FtMid *mid = &get_samples (gui)->items[0].mids[0];

  g_assert_cmpint (get_samples (gui)->correction.tracer, ==, FT_TRACER_15N);
  g_assert_cmpfloat_with_epsilon (mid->masses[1].mean, 0.25, 0.005);
  g_assert_cmpuint (ft_model_match_metabolite (ft_gui_get_state (gui)->inputs.model, mid->metabolite), ==, FT_NONE);
}

static void
test_file_can_be_left_out (FtGui *gui, gconstpointer unused)
{
  g_autofree char *odd = ft_test_write_file ("odd.csv", unknown_table);
  g_autofree char *tidy =
      ft_test_write_file ("tidy.csv", "sample,metabolite,mass,mean\nC,SERg,0,0.75\nC,SERg,1,0.25\n");

  ft_gui_import (gui, (const char *[]){ odd, tidy, NULL });
  assert_asks ("odd.csv");
  g_signal_emit_by_name (ft_gui_find_in (show_pane ("files"), "without-file"), "clicked");
  ft_gui_wait_for_jobs (gui);
  g_assert_null (get_dialog ());
  g_assert_cmpuint (get_samples (gui)->n_items, ==, 1);
}

static void
paste (FtGui *gui, const char *cells)
{
  const size_t n_before = get_samples (gui)->n_items;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (gui->window)), cells);
  ft_gui_activate (gui, "win.import-cells", NULL);
  ft_gui_wait_until (get_samples (gui)->n_items > n_before);
  ft_gui_wait_for_jobs (gui);
}

static void
test_pasted_cells_go_straight_in (FtGui *gui, gconstpointer unused)
{
  paste (gui, "sample\tmetabolite\tmass\tmean\r\nA\tSERg\t0\t0,75\r\nA\tSERg\t1\t0,25\r\n");
  paste (gui, "sample\tmetabolite\tmass\tmean\nB\tSERg\t0\t50%\nB\tSERg\t1\t50%\n");
  g_assert_null (get_dialog ());
  g_assert_cmpfloat (get_samples (gui)->items[0].mids[0].masses[1].mean, ==, 0.25);
  g_assert_cmpstr (get_samples (gui)->items[1].file, ==, "Pasted cells 2");
}

static void
test_filled_template_imports (FtGui *gui, gconstpointer unused)
{
  g_autoptr (GBytes) workbook = ft_gui_export (gui, "win.save-template", NULL, "template.xlsx");
  g_autoptr (GBytes) table = ft_gui_export (gui, "win.save-template", NULL, "template.csv");
  g_autofree char *text = g_strndup (g_bytes_get_data (table, NULL), g_bytes_get_size (table));
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GString) filled = g_string_new (lines[0]);

  g_assert_cmpmem (g_bytes_get_data (workbook, NULL), 2, "PK", 2);
  for (char **line = lines + 1; *line != NULL; line++)
    if (**line != '\0')
      g_string_append_printf (filled, "\n%s%d", *line, g_str_has_suffix (*line, ",0,") ? 1 : 0);
  ft_gui_import_text (gui, "filled.csv", filled->str);
  g_assert_null (get_dialog ());
  g_assert_cmpuint (get_samples (gui)->n_items, ==, 1);

  const FtModel *model = ft_gui_get_state (gui)->inputs.model;

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_measured)
      find_mid (&get_samples (gui)->items[0], model, model->metabolites[i].id);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/import/raw-export-to-prediction", test_raw_export_to_prediction);
  ft_gui_add_test ("/import/mapping-is-saved-and-loaded", test_mapping_is_saved_and_loaded);
  ft_gui_add_test ("/import/project-remembers-choices", test_project_remembers_choices);
  ft_gui_add_test ("/import/names-can-be-matched", test_names_can_be_matched);
  ft_gui_add_test ("/import/raw-data-leave-corrected-samples-alone", test_raw_data_leave_corrected_samples_alone);
  ft_gui_add_test ("/import/nitrogen-reaches-no-carbon-model", test_nitrogen_reaches_no_carbon_model);
  ft_gui_add_test ("/import/file-can-be-left-out", test_file_can_be_left_out);
  ft_gui_add_test ("/import/pasted-cells-go-straight-in", test_pasted_cells_go_straight_in);
  ft_gui_add_test ("/import/filled-template-imports", test_filled_template_imports);
  return g_test_run ();
}
