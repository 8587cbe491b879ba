#include "app/cellflux/ft-cell-flux-page-private.h"
#include "app/cells/ft-cell-traits.h"
#include "app/session/ft-edit.h"
#include "cells/ft-cell-simulation.h"
#include "gui/ft-gui-test.h"
#include "support/ft-test-flux-cells.h"

#define N_CELLS 60

static FtCellFluxPage *
get_page (FtGui *gui)
{
  return FT_CELL_FLUX_PAGE (gtk_widget_get_ancestor (ft_gui_find (gui, "topics"), FT_TYPE_CELL_FLUX_PAGE));
}

static void
assert_title_has (FtGui *gui, const char *words)
{
  const FtFigure *figure = ft_page_get_figure (FT_PAGE (get_page (gui)));

  g_assert_nonnull (figure);
  g_assert_nonnull (strstr (ft_figure_get_title (figure), words));
}

/* Two samples with MIDs, whose cells lie on a line of tissue. */
static void
add_cells (FtGui *gui)
{
  g_auto (FtTestFluxCells) made = ft_test_flux_cells_new (2, N_CELLS, 1);
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtCells) cells = ft_cells_copy (ft_assets_get_cells (made.inputs.assets));
  g_autoptr (FtTableSet) extras = ft_table_set_new ();
  const size_t n_places = 2 * ft_cells_count (cells);
  float *places = g_new (float, n_places);

  for (size_t i = 0; i < n_places; i++)
    places[i] = (float) i;
  ft_table_set_take_array (extras, "spatial", places, n_places);
  ft_cells_set_extras (cells, extras);
  ft_project_set_samples (project, made.inputs.samples);
  ft_project_set_cells (project, cells);
  ft_session_commit (gui->session, project);
  ft_edit_option (gui->session, &ft_option_flux_seeds, "2", NULL);
  ft_edit_option (gui->session, &ft_option_flux_epochs, "40", NULL);
}

static void
check_search (FtGui *gui)
{
  GtkWidget *steps = ft_gui_find (gui, "steps");
  GtkWidget *popover = ft_gui_find_in (steps, "GtkPopover");
  GListModel *listed = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (ft_gui_find_in (steps, "GtkListView"))));
  const guint n_steps = g_list_model_get_n_items (listed);

  gtk_popover_popup (GTK_POPOVER (popover));
  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find_in (steps, "GtkSearchEntry")), "novo");
  ft_gui_wait_until (g_list_model_get_n_items (listed) < n_steps);
  g_assert_cmpuint (g_list_model_get_n_items (listed), ==, 1);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
check_figures (FtGui *gui)
{
  ft_gui_choose (gui, "topics", FT_TOPIC_VIOLINS);
  check_search (gui);
  assert_title_has (gui, "De novo serine synthesis");
  ft_gui_choose (gui, "samples", 2);
  assert_title_has (gui, "in S2");
  g_assert_cmpstr (ft_session_get_selection (gui->session), ==, "S2");
  ft_gui_choose (gui, "topics", FT_TOPIC_MAP);
  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (ft_page_get_figure (FT_PAGE (get_page (gui))))), ==,
                    N_CELLS);
  ft_gui_choose (gui, "topics", FT_TOPIC_PATHWAY);
  assert_title_has (gui, "S2: Neoplastic");
  ft_session_select (gui->session, "S1");
  assert_title_has (gui, "S1: Neoplastic");
  ft_gui_choose (gui, "topics", FT_TOPIC_STRESS);
  assert_title_has (gui, "stress in all samples");
  ft_gui_choose (gui, "topics", FT_TOPIC_SENSITIVITY);
  assert_title_has (gui, "synthesis in S1");
  ft_gui_choose (gui, "topics", FT_TOPIC_TWIN);
  g_assert_true (ft_gui_says (gui, "Train and Predict"));
}

static void
check_follow_ups (FtGui *gui)
{
  ft_gui_choose (gui, "topics", FT_TOPIC_KNOCK_DOWN);
  ft_gui_choose (gui, "knocked", 2);
  ft_gui_click (gui, "remedy");
  ft_gui_wait_for_jobs (gui);
  assert_title_has (gui, "PGg_SERg cut to 0%");
  ft_gui_choose (gui, "topics", FT_TOPIC_CLUSTERS);
  ft_gui_click (gui, "remedy");
  ft_gui_wait_for_jobs (gui);
  assert_title_has (gui, "cluster of cells");
  ft_gui_choose (gui, "topics", FT_TOPIC_MAP);
  ft_gui_choose (gui, "steps", 0);
  assert_title_has (gui, "Flux clusters");
}

static void
check_cells_page (FtGui *gui)
{
  ft_gui_show_page (gui, "cells");

  g_autoptr (GArray) traits = ft_traits_list (ft_gui_get_state (gui), NULL);
  const FtTrait last = g_array_index (traits, FtTrait, traits->len - 1);
  g_auto (FtTraitValues) values = ft_trait_read (last, ft_gui_get_state (gui));
  size_t n_fluxes = 0;

  g_assert_cmpint (last.kind, ==, FT_TRAIT_FLUX);
  for (size_t cell = 0; cell < (size_t) 2 * N_CELLS; cell++)
    n_fluxes += values.numbers[cell] >= 0;
  g_assert_cmpuint (n_fluxes, >, 0);
  ft_gui_show_page (gui, "cell-flux");
}

static void
test_run (FtGui *gui, gconstpointer unused)
{
  ft_gui_show_page (gui, "cell-flux");
  g_assert_true (ft_gui_says (gui, "Open the Single-Cell Example"));
  add_cells (gui);
  ft_gui_wait_until (ft_gui_says (gui, "13C-scMFA will fit 18 reactions"));
  ft_gui_click (gui, "start");
  assert_title_has (gui, "Loss while fitting");
  ft_gui_wait_for_jobs (gui);
  assert_title_has (gui, "Sources in single cells");
  g_assert_true (ft_gui_says (gui, "Fluxes are relative"));

  g_autoptr (GBytes) shares = ft_gui_export (gui, "win.export-table", NULL, "shares.csv");

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (shares, NULL), (gssize) g_bytes_get_size (shares), "S2,Neoplastic,tme_g,"));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (ft_gui_find (gui, "with_table")), TRUE);

  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table")), 0);

  g_assert_nonnull (strstr (row, "serine: De novo"));
  check_figures (gui);
  check_follow_ups (gui);
  check_cells_page (gui);

  g_autoptr (GBytes) fluxes = ft_gui_export (gui, "win.export-table", NULL, "fluxes.csv");

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (fluxes, NULL), (gssize) g_bytes_get_size (fluxes), "cell,type,reaction,flux,"));

  ft_gui_choose (gui, "topics", FT_TOPIC_INPUTS);
  ft_gui_choose (gui, "references", 1);
  ft_gui_wait_until (ft_gui_says (gui, "of 1 sample."));
  g_assert_true (ft_gui_says (gui, "Out of date"));
  ft_session_step (gui->session, FT_UNDO);
  ft_gui_wait_until (ft_gui_says (gui, "of 2 samples."));
  g_assert_false (ft_gui_says (gui, "Out of date"));
}

static void
test_other_networks (FtGui *gui, gconstpointer unused)
{
  g_autofree char *genes = ft_test_write_file ("module_gene_tiny.csv", ",A1\nM_1,PHGDH\nM_2,NOSUCHGENE\n");
  g_autofree char *amounts = ft_test_write_file ("cmMat_tiny.csv", "1,-1\n");
  g_autofree char *names = ft_test_write_file ("cName_tiny.csv", "V1\nSerine\n");
  g_autofree char *released = ft_test_dup_source_path ("tests/project/version-1.fluxtwin");

  ft_gui_import (gui, (const char *[]){ released, NULL });
  ft_gui_show_page (gui, "cell-flux");
  add_cells (gui);
  ft_gui_wait_until (ft_gui_says (gui, "This Pathway Has No Gene Rules"));
  ft_gui_click (gui, "remedy");
  ft_gui_wait_until (ft_gui_says (gui, "13C-scMFA will fit 18 reactions"));
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_train));

  ft_gui_import (gui, (const char *[]){ genes, amounts, names, NULL });
  ft_gui_wait_until (ft_gui_says (gui, "scFEA will fit 2 reactions"));
  g_assert_true (ft_gui_says (gui, "No gene was found for M_2"));
  g_assert_cmpuint (ft_gui_get_state (gui)->n_scenarios, ==, 2);

  ft_edit_option (gui->session, &ft_option_flux_network, "genome", NULL);
  ft_gui_wait_until (ft_gui_says (gui, "Go to Genome Scale"));
}

static void
test_types_go_to_the_cells (FtGui *gui, gconstpointer unused)
{
  g_autofree char *matrix = ft_test_write_file ("tumour.csv", ",c1,c2\nPHGDH,1,2\n");
  g_autofree char *types = ft_test_write_file ("celltypes.tsv", "ids\tcell_type\nc1\tc1\tNeuron\nc2\tc2\tNeuron\n");

  ft_gui_show_page (gui, "cells");
  ft_gui_import (gui, (const char *[]){ matrix, NULL });
  ft_gui_show_page (gui, "cell-flux");
  ft_gui_import (gui, (const char *[]){ types, NULL });
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpstr (ft_labels_get (ft_assets_get_cells (ft_gui_get_state (gui)->inputs.assets)->types, 1), ==, "Neuron");
}

static void
test_sample_folder_brings_its_types (FtGui *gui, gconstpointer unused)
{
  g_autofree char *folder = ft_test_dup_scratch_path ("P7E");

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_free (ft_test_write_file ("P7E/expression.csv", ",AAACCTGAGAAACCAT-1,AAACCTGAGAAACCGC-1\nPHGDH,1,2\nPSAT1,3,0\n"));
  g_free (
      ft_test_write_file ("P7E/celltypes.tsv", "cell\ttype\nAAACCTGAGAAACCAT-1\tGlia\nAAACCTGAGAAACCGC-1\tNeuron\n"));
  ft_gui_show_page (gui, "cell-flux");
  ft_gui_import (gui, (const char *[]){ folder, NULL });

  const FtCells *cells = ft_assets_get_cells (ft_gui_get_state (gui)->inputs.assets);

  g_assert_cmpstr (ft_labels_get (cells->samples, 1), ==, "P7E");
  g_assert_cmpstr (ft_labels_get (cells->types, 1), ==, "Neuron");
}

static void
test_folder_of_sample_folders (FtGui *gui, gconstpointer unused)
{
  g_autofree char *study = ft_test_dup_scratch_path ("study");

  for (const char *const *name = (const char *[]){ "P10", "P2", NULL }; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (study, *name, NULL);
      g_autofree char *matrix = g_strdup_printf ("study/%s/expression.csv", *name);
      g_autofree char *types = g_strdup_printf ("study/%s/celltypes.tsv", *name);

      g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
      g_free (ft_test_write_file (matrix, ",AAACCTGAGAAACCAT-1,AAACCTGAGAAACCGC-1\nPHGDH,1,2\nPSAT1,3,0\n"));
      g_free (ft_test_write_file (types, "cell\ttype\nAAACCTGAGAAACCAT-1\tGlia\nAAACCTGAGAAACCGC-1\tNeuron\n"));
    }
  ft_gui_show_page (gui, "cells");
  ft_gui_import (gui, (const char *[]){ study, NULL });

  const FtCells *cells = ft_assets_get_cells (ft_gui_get_state (gui)->inputs.assets);

  g_assert_cmpstr (ft_labels_get (cells->samples, 0), ==, "P2");
  g_assert_cmpstr (ft_labels_get (cells->samples, 3), ==, "P10");
  g_assert_cmpstr (ft_labels_get (cells->types, 3), ==, "Neuron");
}

static void
leave_means (gconstpointer data, size_t sample, size_t type, double *means)
{
}

static void
test_preview_counts_filtered_cells (FtGui *gui, gconstpointer unused)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;

  spec.n_cells = 100;
  spec.damaged_share = 0.2;

  const FtCellDesign design = { .genes = (const char *[]){ "PHGDH", "PSAT1", "PKM", NULL },
                                .types = (const char *[]){ "A", "B", "C", "D", "E", NULL },
                                .samples = (const char *[]){ "S", NULL },
                                .type_shares = (const double[]){ 1, 1, 1, 1, 1 },
                                .adjust = leave_means };
  g_autoptr (FtCells) cells = ft_cells_simulate_design (&spec, &design, &(FtRun){ 0 }, NULL);

  ft_project_set_cells (project, cells);
  ft_session_commit (gui->session, project);
  ft_edit_option (gui->session, &ft_option_flux_network, "central", NULL);
  ft_gui_show_page (gui, "cell-flux");
  ft_gui_wait_until (ft_gui_says (gui, "fail the quality filters"));

  const FtFluxPreview *preview = get_page (gui)->preview;
  size_t n_fitted = 0;

  for (size_t i = 0; i < preview->cohort->n_groups; i++)
    n_fitted += preview->cohort->groups[i].n_cells;
  g_assert_cmpuint (preview->n_filtered, >, 5);
  g_assert_cmpuint (n_fitted + preview->n_filtered, ==, spec.n_cells);
}

static void
test_mthf_needs_no_cells (FtGui *gui, gconstpointer unused)
{
  g_autofree char *samples = ft_test_dup_source_path ("data/serine-example.csv");

  ft_gui_import (gui, (const char *[]){ samples, NULL });
  ft_gui_show_page (gui, "mthf");
  ft_gui_click (gui, "start");
  ft_gui_wait_for_jobs (gui);

  g_autofree char *row = ft_table_view_dup_row_text (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 3);
  g_autoptr (GBytes) table = ft_gui_export (gui, "win.export-table", NULL, "mthf.csv");

  g_assert_true (strstr (row, "Sim02") != NULL && strstr (row, "M+1") != NULL);
  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (table, NULL), (gssize) g_bytes_get_size (table), "sample,mass,fit,mean,sd"));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/cell-flux/run", test_run);
  ft_gui_add_test ("/cell-flux/other-networks", test_other_networks);
  ft_gui_add_test ("/cell-flux/types", test_types_go_to_the_cells);
  ft_gui_add_test ("/cell-flux/folder", test_sample_folder_brings_its_types);
  ft_gui_add_test ("/cell-flux/filtered", test_preview_counts_filtered_cells);
  ft_gui_add_test ("/cell-flux/mthf", test_mthf_needs_no_cells);
  ft_gui_add_test ("/cell-flux/folder-of-sample-folders", test_folder_of_sample_folders);
  return g_test_run ();
}
