/* Cells, Cell fluxes, Communication, Genome scale and Growth, on their examples (-p /example) and on ten times as much
 * (-p /large). A genome-scale model may be named after the options. Fits are cut short, as only their size matters,
 * and -m slow adds FVA, sampling, CORDA2 and the comparison of growth models. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "app/genome/ft-genome-page-private.h"
#include "app/session/ft-edit.h"
#include "cells/ft-cell-simulation.h"
#include "formats/cells/ft-cells-example.h"
#include "growth/ft-growth-example.h"
#include "gui/ft-gui-bench.h"
#include "gui/ft-gui-map.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/growth/ft-growth-analyses.h"

#define N_UNNAMED_GENES 53
#define N_COPIES 10

static const char *network_path;

static FtPage *
get_page (FtGui *gui)
{
  return ft_window_get_page (gui->window);
}

static void
settle (FtGui *gui, const char *action)
{
  if (FT_IS_GENOME_PAGE (get_page (gui)))
    {
      ft_gui_wait_for_jobs (gui);
      ft_gui_wait_until (FT_GENOME_PAGE (get_page (gui))->underway == NULL);
    }
  ft_gui_report_stall (gui, action);
}

static void
run (FtGui *gui, const char *action)
{
  ft_gui_activate (gui, "win.run", NULL);
  settle (gui, action);
}

static void
show_page (FtGui *gui, const char *name)
{
  ft_gui_show_page (gui, name);
  settle (gui, name);
}

static void
show_view (FtGui *gui, const char *dropdown, const char *label)
{
  ft_gui_choose_label (gui, dropdown, label);
  settle (gui, label);
}

static void
run_view (FtGui *gui, const char *label)
{
  ft_gui_choose_label (gui, "views", label);
  run (gui, label);
}

/* Shows the entries of @id from @first to before @end, and starts each one's export. */
static void
show_views (FtGui *gui, const char *id, guint first, guint end)
{
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (ft_gui_find (gui, id))));

  for (guint i = first; i < end; i++)
    {
      g_autofree char *label = g_strdup (gtk_string_list_get_string (labels, i));

      ft_gui_choose_label (gui, id, label);
      ft_table_order_free (ft_page_order_table (get_page (gui)));
      settle (gui, label);
    }
}

static void
leave_means (gconstpointer data, size_t sample, size_t type, double *means)
{
}

static FtCells *
new_many_cells (const FtCells *example)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (size_t gene = N_UNNAMED_GENES; gene < example->expression->matrix.n_columns; gene++)
    g_strv_builder_add (builder, example->expression->symbols[gene]);

  g_auto (GStrv) genes = g_strv_builder_end (builder);
  const FtCellDesign design = { (const char *const *) genes,
                                (const char *[]){ "Neoplastic", "Astrocyte", "Neuron", "Myeloid", "OPC", NULL },
                                (const char *[]){ "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", NULL },
                                (const double[]){ 5, 2, 1, 1, 1 },
                                leave_means,
                                NULL };

  spec.n_cells = N_COPIES * ft_cells_count (example);
  spec.n_genes = 20000;
  spec.n_types = g_strv_length ((GStrv) design.types);
  spec.n_samples = g_strv_length ((GStrv) design.samples);
  return ft_cells_simulate_design (&spec, &design, &(FtRun){ 0 }, NULL);
}

static void
show_cells_tab (FtGui *gui, const char *tab)
{
  ft_gui_show_tab (gui, tab);
  ft_gui_wait_until (ft_page_get_figure (get_page (gui)) != NULL);
  ft_table_order_free (ft_page_order_table (get_page (gui)));
  ft_gui_report_stall (gui, tab);
}

static void
use_cells_page (FtGui *gui)
{
  show_page (gui, "cells");
  run (gui, "cluster");
  show_cells_tab (gui, "map");
  ft_gui_enter (gui, "map_gene", "PHGDH");
  ft_gui_wait_for_map (FT_MAP_VIEW (ft_gui_find (gui, "map")), "PHGDH");
  ft_gui_report_stall (gui, "colour by a gene");
  show_cells_tab (gui, "quality");
  show_cells_tab (gui, "violins");
  ft_gui_show_tab (gui, "markers");
  run (gui, "find markers");
  ft_gui_show_tab (gui, "denoise");
  ft_gui_enter (gui, "denoised_gene", "PHGDH");
  show_cells_tab (gui, "denoise");
}

static void
measure_cells (FtGui *gui, gboolean is_large)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtCells) example = ft_cells_new_example ();
  g_autoptr (FtCells) cells = is_large ? new_many_cells (example) : ft_cells_ref (example);

  ft_project_set_cells (project, cells);
  ft_session_reset (gui->session, project);
  ft_edit_option (gui->session, &ft_option_flux_epochs, "10", NULL);
  ft_edit_option (gui->session, &ft_option_flux_seeds, "2", NULL);
  ft_gui_start_timing ();
  use_cells_page (gui);
  show_page (gui, "communication");
  run (gui, "communicate");
  for (guint i = 0; i < 3; i++)
    {
      GtkSelectionModel *tabs = gtk_stack_get_pages (GTK_STACK (ft_gui_find (gui, "tabs")));

      gtk_selection_model_select_item (tabs, i, TRUE);
      g_object_unref (tabs);
      run (gui, "a tab of communication");
    }
  show_page (gui, "cell-flux");
  run (gui, "estimate fluxes");
  show_views (gui, "topics", 0, 9);
  ft_edit_option (gui->session, &ft_option_flux_network, "central", NULL);
  run (gui, "estimate the fluxes of central metabolism");
  show_views (gui, "topics", 0, 9);
  show_view (gui, "topics", "Clusters");
  run (gui, "cluster fluxes");
  ft_gui_choose (gui, "topics", FT_TOPIC_KNOCK_DOWN);
  ft_gui_choose (gui, "knocked", 2);
  run (gui, "knock down");
  show_page (gui, "genome");
  gtk_widget_activate_action (GTK_WIDGET (get_page (gui)), "genome.example", NULL);
  settle (gui, "open a model");
  run_view (gui, "Cell flux clusters");
  run_view (gui, "Cell score sparsity");
  show_page (gui, "cells");
}

static void
measure_network (FtGui *gui, const char *path)
{
  ft_gui_start_timing ();
  show_page (gui, "genome");
  if (path != NULL)
    ft_gui_import (gui, (const char *[]){ path, NULL });
  else
    gtk_widget_activate_action (GTK_WIDGET (get_page (gui)), "genome.example", NULL);
  settle (gui, "open a model");

  FtGenomePage *page = FT_GENOME_PAGE (get_page (gui));

  show_views (gui, "views", FT_GENOME_FLUXES, FT_GENOME_RANGES);
  show_view (gui, "views", "Reactions");
  gtk_editable_set_text (page->search, "pyruvate");
  ft_page_refresh (FT_PAGE (page));
  settle (gui, "search");
  ft_table_view_pick (page->reactions, 0, 3, FALSE);
  settle (gui, "select a reaction");
  ft_table_view_paste (page->reactions, "9");
  settle (gui, "edit a bound");
  ft_gui_activate (gui, "win.undo", NULL);
  settle (gui, "undo");
  gtk_editable_set_text (page->search, "");
  ft_page_refresh (FT_PAGE (page));
  ft_table_view_pick (page->reactions, 0, 7, FALSE);
  gtk_widget_activate_action (gtk_widget_get_first_child (GTK_WIDGET (page->reactions)), "table.sort", NULL);
  settle (gui, "sort by genes");
  run_view (gui, "Knock-outs");
}

static void
measure_slow_analyses (FtGui *gui)
{
  const FtModel *network = FT_GENOME_PAGE (get_page (gui))->network;
  g_autoptr (GString) levels = g_string_new ("gene,sample\n");

  for (size_t gene = 0; gene < network->n_genes; gene++)
    g_string_append_printf (levels, "%s,%d\n", network->genes[gene].id, g_test_rand_int_range (0, 25));
  run_view (gui, "Flux variability");
  run_view (gui, "Blocked reactions");
  ft_gui_choose_label (gui, "views", "Sampled fluxes");
  ft_gui_type (ft_gui_find (gui, "sample.steps"), "1");
  run (gui, "Sampled fluxes");
  run_view (gui, "Sampling convergence");
  ft_gui_choose_label (gui, "views", "Context models");
  ft_gui_import_text (gui, "levels.csv", levels->str);
  run_view (gui, "Context models");
  run_view (gui, "Rescue list");
}

static void
measure_network_fluxes (FtGui *gui)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtCells) cells = ft_cells_new_example ();

  ft_project_set_cells (project, cells);
  ft_session_commit (gui->session, project);
  ft_edit_option (gui->session, &ft_option_flux_network, "genome", NULL);
  ft_edit_option (gui->session, &ft_option_flux_epochs, "1", NULL);
  ft_edit_option (gui->session, &ft_option_flux_seeds, "1", NULL);
  ft_gui_start_timing ();
  ft_gui_show_page (gui, "cell-flux");
  ft_gui_wait_until (ft_gui_says (gui, "will fit"));
  settle (gui, "preview the model's fluxes in the example's cells");
  run (gui, "estimate them");
  show_views (gui, "topics", 1, 9);
}

static FtTableSet *
new_many_wells (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  FtTableSet *tables = ft_table_set_new ();
  FtTable *readings = ft_readings_table_new ();

  for (guint copy = 0; copy < N_COPIES; copy++)
    {
      g_autoptr (FtTable) plate = ft_growth_example_simulate (truth, FT_GROWTH_EXAMPLE_NOISE, copy + 1, NULL);
      g_autoptr (FtWells) wells = ft_wells_new (plate, "", NULL);

      for (size_t i = 0; i < wells->list.n; i++)
        {
          FtWell well = wells->list.items[i];
          g_autofree char *name = g_strdup_printf ("%s-%u", well.name, copy);

          well.name = name;
          ft_readings_table_append (readings, &well);
        }
    }
  ft_table_set_take_table (tables, "readings", readings);
  return tables;
}

static void
measure_growth (FtGui *gui, gboolean is_large)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtTableSet) tables = is_large ? new_many_wells () : ft_growth_attachment_new_example (NULL);

  ft_project_set_attachment (project, FT_ATTACHMENT_GROWTH, tables);
  ft_session_reset (gui->session, project);
  ft_gui_start_timing ();
  show_page (gui, "growth");
  run (gui, "fit");
  show_views (gui, "views", 1, 5);
  show_view (gui, "views", "The plate");
  ft_page_refresh (get_page (gui));
  settle (gui, "redraw the plate");
  if (!g_test_slow ())
    return;
  ft_edit_option (gui->session, &ft_option_growth_splits, "2", NULL);
  run_view (gui, "Model comparison");
  show_views (gui, "views", 6, 9);
}

static gboolean
is_large (void)
{
  return g_str_has_prefix (g_test_get_path (), "/large");
}

static void
time_cells (FtGui *gui, gconstpointer unused)
{
  measure_cells (gui, is_large ());
}

static void
time_network (FtGui *gui, gconstpointer unused)
{
  if (is_large () && network_path == NULL)
    g_test_skip ("No model was named");
  else
    {
      measure_network (gui, is_large () ? network_path : NULL);
      if (g_test_slow ())
        measure_slow_analyses (gui);
      measure_network_fluxes (gui);
    }
}

static void
time_growth (FtGui *gui, gconstpointer unused)
{
  measure_growth (gui, is_large ());
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  network_path = argv[1];
  ft_gui_add_test ("/example/cells", time_cells);
  ft_gui_add_test ("/example/network", time_network);
  ft_gui_add_test ("/example/growth", time_growth);
  ft_gui_add_test ("/large/cells", time_cells);
  ft_gui_add_test ("/large/network", time_network);
  ft_gui_add_test ("/large/growth", time_growth);
  return g_test_run ();
}
