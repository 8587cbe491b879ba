/* The Cells page in the real window. */
#include "app/session/ft-cell-jobs.h"
#include "app/widgets/ft-table-view.h"
#include "cells/ft-cell-simulation.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-h5ad-write.h"
#include "gui/ft-gui-map.h"
#include "project/cells/ft-cell-analyses.h"

#define N_CELLS 150

static FtCells *
get_cells (FtGui *gui)
{
  return ft_gui_get_state (gui)->inputs.assets->cells;
}

static FtMapView *
get_map (FtGui *gui)
{
  return FT_MAP_VIEW (ft_gui_find (gui, "map"));
}

static FtFigure *
get_figure (FtGui *gui)
{
  return ft_page_get_figure (ft_window_get_page (gui->window));
}

static void
activate (FtGui *gui, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (ft_window_get_page (gui->window)), action, NULL));
}

/* One sample of three types, with a map "spatial" on which cell i lies at (i, i % 2). */
static char *
write_sample (const char *name, guint64 seed)
{
  g_autofree char *file = g_strconcat (name, ".h5ad", NULL);
  char *path = ft_test_dup_scratch_path (file);
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;

  spec.seed = seed;
  spec.n_cells = N_CELLS;
  spec.n_genes = 1000;
  spec.n_types = 3;
  spec.marker_share = 0.08;

  g_autoptr (FtCells) simulated = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);
  g_autoptr (FtCells) cells = ft_cells_new (simulated->expression, FT_EXPRESSION_COUNTS, name);
  float *places = g_new (float, 2 * (size_t) N_CELLS);

  for (size_t i = 0; i < N_CELLS; i++)
    {
      places[2 * i] = (float) i;
      places[2 * i + 1] = (float) (i % 2);
    }
  ft_table_set_take_array (cells->extras, "spatial", places, 2 * (size_t) N_CELLS);
  g_assert_true (ft_cells_save_h5ad (cells, NULL, path, &(FtRun){ 0 }, NULL));
  return path;
}

static void
drop_sample (FtGui *gui, const char *name, guint64 seed)
{
  g_autofree char *path = write_sample (name, seed);

  ft_gui_import (gui, (const char *[]){ path, NULL });
}

static size_t
count_type (const FtCells *cells, const char *name)
{
  size_t n = 0;

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    n += g_str_equal (ft_labels_get (cells->types, cell), name);
  return n;
}

static void
name_first_cluster (FtGui *gui)
{
  const FtTableSet *tables = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_cells)->tables;
  g_autoptr (FtCellMap) map = ft_cell_map_new (tables);

  ft_gui_press_on_map (get_map (gui), GDK_KEY_Page_Down);
  g_assert_true (ft_gui_says (gui, "Cluster: 0 (100%)"));
  ft_gui_wait_until (
      ft_gui_is_titled (ft_figure_view_get_figure (FT_FIGURE_VIEW (ft_gui_find (gui, "selection_violins"))),
                        "Genes detected in the selection"));
  ft_gui_enter (gui, "type_name", " <Tumour> ");
  for (size_t cell = 0; cell < N_CELLS; cell++)
    g_assert_cmpstr (ft_labels_get (get_cells (gui)->types, cell), ==,
                     map->clusters->codes[cell] == 0 ? "<Tumour>" : "");
  g_assert_null (ft_session_get_cell_selection (gui->session));
  g_assert_false (ft_project_is_out_of_date (ft_gui_get_state (gui), &ft_analysis_cells));
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpuint (count_type (get_cells (gui), ""), ==, N_CELLS);
  ft_gui_activate (gui, "win.redo", NULL);
}

static void
check_exports (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.h5ad");
  g_autoptr (GBytes) csv = ft_gui_export (gui, "win.export-table", NULL, "cells.csv");
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_nonnull (strstr (text, "cell,sample,type,cluster,umap1,umap2,phase,s_score,g2m_score,score_A,"));
  g_assert_nonnull (strstr (text, ",P1,<Tumour>,0,"));

  activate (gui, "cells.export");
  ft_gui_answer_chooser (path);
  ft_gui_wait_for_jobs (gui);

  g_autoptr (FtCells) back = ft_cells_load ((const char *[]){ path, NULL }, NULL, NULL, &(FtRun){ 0 }, NULL);
  g_autoptr (FtLabels) clusters = ft_cells_dup_annotation (back, "cluster", NULL, NULL);
  g_autoptr (FtCellMap) map =
      ft_cell_map_new (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_cells)->tables);

  g_assert_true (ft_labels_equal (back->types, get_cells (gui)->types));
  g_assert_true (ft_labels_equal (clusters, map->clusters));
  g_assert_cmpmem (ft_table_set_get_array (back->extras, "umap")->values, N_CELLS * sizeof (FtMapPoint), map->places,
                   N_CELLS * sizeof (FtMapPoint));
}

static void
test_from_a_file_to_named_cells (FtGui *gui, gconstpointer unused)
{
  g_autofree char *sets =
      ft_test_write_file ("states.gmt", "A\t\tG60\tG61\nB\t\tG70\tG71\nC\t\tG80\tG81\nD\t\tG90\tG91\tAbsent\n");
  g_autofree char *project = ft_test_dup_scratch_path ("cells.fluxtwin");

  drop_sample (gui, "P1", 1);
  g_assert_true (ft_gui_says (gui, "150 cells by 1000 genes in 1 sample, taken as counts."));
  g_assert_true (ft_keeper_is_modified (ft_window_get_keeper (gui->window)));

  ft_gui_show_tab (gui, "quality");
  ft_gui_wait_until (ft_gui_is_titled (get_figure (gui), "Quality of the cells"));
  ft_gui_type (ft_gui_find (gui, "cells.min-genes"), "10");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_says (gui, "kept 150 of 150 cells"));
  g_assert_null (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_train));

  ft_gui_show_tab (gui, "map");
  ft_gui_wait_for_map (get_map (gui), "Clusters");
  name_first_cluster (gui);
  ft_gui_enter (gui, "map_gene", "no such gene");
  g_assert_true (gtk_widget_has_css_class (ft_gui_find (gui, "map_gene"), "error"));
  ft_gui_enter (gui, "map_gene", "g77");
  ft_gui_wait_for_map (get_map (gui), "G77");
  ft_gui_show_tab (gui, "violins");
  ft_gui_wait_until (ft_gui_is_titled (get_figure (gui), "G77 by “Cluster”"));

  ft_gui_show_tab (gui, "markers");
  g_assert_true (ft_gui_says (gui, "Find Marker Genes"));
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_is_titled (get_figure (gui), "Marker genes"));

  const FtTable *markers =
      ft_table_set_get_table (ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_markers)->tables, "markers");

  ft_table_view_pick (FT_TABLE_VIEW (ft_gui_find (gui, "marker_table")), 3, 0, FALSE);
  activate (gui, "cells.map-marker");
  ft_gui_wait_for_map (get_map (gui), ft_table_read_text (markers, 3, "gene"));

  /* Asking for a score is enough to have it worked out. */
  ft_gui_import (gui, (const char *[]){ sets, NULL });
  ft_gui_choose_label (gui, "colour_choice", "B score");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_scores));
  ft_gui_wait_for_map (get_map (gui), "B score");
  check_exports (gui);
  ft_gui_show_tab (gui, "states");
  ft_gui_wait_for_map (FT_MAP_VIEW (ft_gui_find (gui, "butterfly")), "Cell states");
  g_assert_true (ft_gui_says (gui, "8 of the 9 genes"));

  ft_gui_save_as (gui, project);
  ft_gui_activate (gui, "win.new", NULL);
  ft_gui_import (gui, (const char *[]){ project, NULL });
  ft_gui_wait_for_map (get_map (gui), "B score");
  g_assert_false (ft_gui_says (gui, "Serine · "));
  g_assert_cmpuint (count_type (get_cells (gui), "<Tumour>"), >, 0);
}

static void
lasso_the_left_third (FtGui *gui)
{
  ft_gui_show_tab (gui, "map");
  ft_gui_wait_for_map (get_map (gui), "Samples");

  const FtRect canvas = ft_gui_get_canvas (get_map (gui));
  const FtFigure *figure = ft_map_view_get_figure (get_map (gui));
  const double left = ft_map_figure_get_place (figure, canvas, (FtPoint){ canvas.x, 0 }).x;
  const double unit = ft_map_figure_get_place (figure, canvas, (FtPoint){ canvas.x + 1, 0 }).x - left;

  ft_gui_lasso (get_map (gui), (FtRect){ canvas.x, canvas.y, (49.5 - left) / unit, canvas.height });
  g_assert_true (ft_gui_says (gui, "50 cells selected"));
  ft_gui_enter (gui, "type_name", "Left");
  ft_gui_wait_until (ft_gui_says (gui, "Named 50 cells “Left”"));

  /* Zoomed in, Enter takes only what is on show. */
  for (int i = 0; i < 6; i++)
    ft_gui_press_on_map (get_map (gui), GDK_KEY_plus);
  ft_gui_press_on_map (get_map (gui), GDK_KEY_Return);

  const guint8 *marks = g_bytes_get_data (ft_session_get_cell_selection (gui->session), NULL);

  g_assert_true (marks[75] && !marks[40] && !marks[110]);
}

static void
test_samples_come_and_go_and_names_stay (FtGui *gui, gconstpointer unused)
{
  drop_sample (gui, "P1", 1);
  lasso_the_left_third (gui);
  drop_sample (gui, "P1", 1);
  ft_gui_dismiss_error ("already has cells of a sample “P1”");
  drop_sample (gui, "P2", 2);
  g_assert_null (ft_session_get_cell_selection (gui->session));
  g_assert_true (ft_gui_says (gui, "300 cells by 1000 genes in 2 samples"));
  g_assert_cmpuint (count_type (get_cells (gui), "Left"), ==, 50);

  g_autofree char *rows = g_strdup_printf ("cell,region\n%s,Rim\n", get_cells (gui)->expression->cells[N_CELLS + 2]);
  g_autofree char *table = ft_test_write_file ("regions.csv", rows);
  g_autofree float *before = ft_cells_dup_gene (get_cells (gui), 0);

  ft_gui_import (gui, (const char *[]){ table, NULL });
  if (ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL)
    ft_gui_dismiss_error ("regions.csv");
  ft_gui_choose_label (gui, "types_choice", "region");
  g_assert_cmpuint (count_type (get_cells (gui), "Rim"), ==, 1);

  activate (gui, "cells.remove-sample");
  ft_gui_wait_for_jobs (gui);

  g_autofree float *after = ft_cells_dup_gene (get_cells (gui), 0);

  g_assert_cmpmem (after, ft_cells_count (get_cells (gui)) * sizeof (float), before + N_CELLS,
                   N_CELLS * sizeof (float));
  g_assert_cmpstr (ft_labels_get (get_cells (gui)->types, 2), ==, "Rim");
  g_assert_cmpfloat (ft_table_set_get_array (get_cells (gui)->extras, "spatial")->values[6], ==, 3);

  ft_gui_type (ft_gui_find (gui, "sample_name"), "Patient 2");
  g_assert_cmpstr (ft_labels_get (get_cells (gui)->samples, 0), ==, "Patient 2");
  ft_gui_choose_label (gui, "scale_choice", "Log-normalised");
  g_assert_true (ft_gui_says (gui, "taken as log-normalised values"));
  activate (gui, "cells.remove-all");
  g_assert_true (ft_gui_says (gui, "Add Single Cells"));
  ft_gui_activate (gui, "win.undo", NULL);
  g_assert_cmpuint (ft_cells_count (get_cells (gui)), ==, N_CELLS);
}

static void
test_an_edit_during_a_load_is_kept (FtGui *gui, gconstpointer unused)
{
  g_autofree char *second = write_sample ("P2", 2);

  drop_sample (gui, "P1", 1);
  ft_session_load (gui->session, &ft_loader_cells, (const char *[]){ second, NULL });
  ft_gui_type (ft_gui_find (gui, "sample_name"), "First");
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpstr (ft_labels_get (get_cells (gui)->samples, 0), ==, "First");
  g_assert_cmpstr (ft_labels_get (get_cells (gui)->samples, N_CELLS), ==, "P2");
}

static void
test_example_gives_way_to_real_cells (FtGui *gui, gconstpointer unused)
{
  ft_gui_activate (gui, "win.open-example", "cells");
  ft_gui_wait_until (get_cells (gui) != NULL);
  ft_session_cancel (gui->session, NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_cells_are_example (get_cells (gui)));
  g_assert_true (ft_gui_says (gui, "12 samples · 3600 cells"));
  g_assert_false (ft_keeper_is_modified (ft_window_get_keeper (gui->window)));

  ft_gui_show_tab (gui, "data");
  activate (gui, "cells.remove-sample");
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_gui_says (gui, "3300 cells by 3000 genes in 11 samples, taken as counts. They are simulated"));

  g_autofree char *sample = write_sample ("P1", 1);
  g_autofree char *sets = ft_test_write_file ("own.gmt", "Neuron markers\t\tSYT1\tG61\n");

  ft_gui_import (gui, (const char *[]){ sample, sets, NULL });
  g_assert_cmpuint (ft_cells_count (get_cells (gui)), ==, N_CELLS);

  const FtTableSet *left = ft_assets_get_attachment (ft_gui_get_state (gui)->inputs.assets, FT_GENE_SETS_ATTACHMENT);

  g_assert_cmpuint (ft_table_get_n_rows (ft_table_set_get_table (left, "sets")), ==, 2);
  ft_gui_choose_label (gui, "partner_choice", "Sim03");
  g_assert_cmpstr (ft_labels_get (get_cells (gui)->samples, 0), ==, "Sim03");

  /* Now that it holds the user's cells, another example leaves it alone. */
  ft_gui_activate (gui, "win.open-example", "no such example");
  g_assert_null (ft_session_get_job (gui->session, NULL));

  FtWindow *other = NULL;

  for (const GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (gui->window)));
       link != NULL; link = link->next)
    other = link->data != gui->window ? link->data : other;
  ft_gui_wait_until (ft_session_get_job (ft_window_get_session (other), NULL) == NULL);
  ft_gui_dismiss_error ("no example");
  gtk_window_destroy (GTK_WINDOW (other));
}

static void
test_denoising (FtGui *gui, gconstpointer unused)
{
  drop_sample (gui, "P1", 1);
  ft_gui_show_tab (gui, "denoise");
  g_assert_true (ft_gui_says (gui, "Denoise Genes"));
  ft_gui_enter (gui, "denoised_gene", "G100");
  ft_gui_wait_until (ft_gui_is_titled (get_figure (gui), "G100, as measured and denoised"));
  ft_gui_enter (gui, "denoised_gene", "G200");
  ft_gui_wait_until (ft_gui_is_titled (get_figure (gui), "G200, as measured and denoised"));

  g_autoptr (GBytes) table = ft_gui_export (gui, "win.export-table", NULL, "denoised.csv");

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (table, NULL), (gssize) g_bytes_get_size (table), "cell,sample,G100,G200"));
  ft_gui_show_tab (gui, "map");
  ft_gui_wait_for_map (get_map (gui), "G200, denoised");
  ft_gui_choose_label (gui, "colour_choice", "G100, denoised");
  ft_gui_wait_for_map (get_map (gui), "G100, denoised");

  /* The map has no notice for a denoising that is out of date, so it stops offering one. */
  ft_gui_show_tab (gui, "denoise");
  ft_gui_choose_label (gui, "denoise.method", "SAVER");
  g_assert_true (ft_gui_says (gui, "Out of date"));
  ft_gui_show_tab (gui, "map");
  ft_gui_wait_for_map (get_map (gui), "Samples");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/cells/from-a-file-to-named-cells", test_from_a_file_to_named_cells);
  ft_gui_add_test ("/cells/samples-come-and-go", test_samples_come_and_go_and_names_stay);
  ft_gui_add_test ("/cells/edit-during-a-load", test_an_edit_during_a_load_is_kept);
  ft_gui_add_test ("/cells/example", test_example_gives_way_to_real_cells);
  ft_gui_add_test ("/cells/denoising", test_denoising);
  return g_test_run ();
}
