/* The Cells page with 130,000 cells: for each action, the longest that the main thread works without a break, in CPU
 * time. The genes are few, as only the work in the background depends on them. */
#include "app/session/ft-edit.h"
#include "cells/ft-cell-simulation.h"
#include "gui/ft-gui-bench.h"
#include "gui/ft-gui-map.h"
#include "project/cells/ft-cell-analyses.h"

#define N_FRAMES 20

static void
time_redrawing (const FtFigure *map)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 790, 600);
  cairo_t *cr = cairo_create (image);
  const double start = ft_gui_get_thread_milliseconds ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    ft_figure_draw (map, cr, 790, 600, NULL);
  g_print ("# drawing the map, 790 by 600, mean: %.1f ms\n", (ft_gui_get_thread_milliseconds () - start) / N_FRAMES);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  ft_gui_start_timing ();
}

static void
add_cells (FtGui *gui)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));

  spec.n_cells = 130000;
  spec.n_genes = 300;
  spec.n_types = 20;
  spec.n_samples = 24;
  spec.depth = 2000;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);

  ft_project_set_cells (project, cells);
  ft_session_reset (gui->session, project);
  ft_edit_option (gui->session, &ft_option_min_genes, "10", NULL);
  ft_gui_wait_for_jobs (gui);
}

static void
use_the_map (FtGui *gui, FtMapView *map)
{
  const FtRect canvas = ft_gui_get_canvas (map);

  time_redrawing (ft_map_view_get_figure (map));
  for (int i = 0; i < N_FRAMES; i++)
    {
      ft_gui_press_on_map (map, i < N_FRAMES / 2 ? GDK_KEY_plus : GDK_KEY_minus);
      ft_gui_wait_for_map (map, "Clusters");
    }
  ft_gui_report_stall (gui, "zoom");
  ft_gui_lasso (map, (FtRect){ canvas.x, canvas.y, canvas.width / 2, canvas.height });
  ft_gui_wait_until (gtk_widget_get_mapped (ft_gui_find (gui, "selection_violins")));
  ft_gui_report_stall (gui, "lasso");
  ft_gui_enter (gui, "type_name", "Left");
  ft_gui_report_stall (gui, "name");
  ft_gui_activate (gui, "win.undo", NULL);
  ft_gui_report_stall (gui, "undo");
  ft_gui_enter (gui, "map_gene", "G100");
  ft_gui_wait_for_map (map, "G100");
  ft_gui_report_stall (gui, "colour by a gene");
}

static void
show_figure (FtGui *gui, const char *tab)
{
  ft_gui_show_tab (gui, tab);
  ft_gui_wait_until (ft_page_get_figure (ft_window_get_page (gui->window)) != NULL);
  ft_gui_report_stall (gui, tab);
}

static void
measure (FtGui *gui, gconstpointer unused)
{
  add_cells (gui);
  ft_gui_start_timing ();
  ft_gui_show_page (gui, "cells");
  ft_gui_report_stall (gui, "data");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);

  FtMapView *map = FT_MAP_VIEW (ft_gui_find (gui, "map"));

  ft_gui_wait_for_map (map, "Clusters");
  ft_gui_report_stall (gui, "run");
  use_the_map (gui, map);
  ft_table_unref (ft_page_dup_table (ft_window_get_page (gui->window)));
  ft_gui_report_stall (gui, "export the table");
  ft_gui_activate (gui, "win.export-figure", "");
  ft_gui_report_stall (gui, "open the export dialog");
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (ft_gui_find_in_export_dialog ("export_button"))));
  show_figure (gui, "quality");
  show_figure (gui, "violins");
  ft_gui_show_tab (gui, "markers");
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_report_stall (gui, "markers");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/cells-page", measure);
  return g_test_run ();
}
