/* The Genome scale page, on the built-in model of central metabolism. */
#include "app/genome/ft-genome-page-private.h"
#include "formats/ft-model-file.h"
#include "formats/ft-table-write.h"
#include "gui/ft-gui-test.h"
#include "project/cobra/ft-network-analyses.h"

static FtGenomePage *
get_page (FtGui *gui)
{
  return FT_GENOME_PAGE (gtk_widget_get_ancestor (ft_gui_find (gui, "views"), FT_TYPE_GENOME_PAGE));
}

static void
settle (FtGui *gui)
{
  ft_gui_wait_for_jobs (gui);
  ft_gui_wait_until (get_page (gui)->underway == NULL);
}

static void
activate (FtGui *gui, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_page (gui)), action, target != NULL ? "s" : NULL, target));
  settle (gui);
}

static FtGenomePage *
open_example (FtGui *gui)
{
  ft_gui_show_page (gui, "genome");
  g_assert_true (ft_gui_says (gui, "No Genome-Scale Model Yet"));
  activate (gui, "genome.example", NULL);
  return get_page (gui);
}

static void
show_view (FtGui *gui, FtGenomeView view)
{
  gtk_drop_down_set_selected (get_page (gui)->views, view);
  settle (gui);
}

static void
drop (FtGui *gui, const char *name, const char *contents)
{
  ft_gui_import_text (gui, name, contents);
  settle (gui);
}

static double
get_optimum (FtGui *gui)
{
  return ft_table_read_number (get_page (gui)->display->table, 0, "flux");
}

static void
search (FtGui *gui, const char *text)
{
  gtk_editable_set_text (get_page (gui)->search, text);
  ft_page_refresh (FT_PAGE (get_page (gui)));
  settle (gui);
}

static const FtModel *
get_drawn (FtGenomePage *page)
{
  return ft_pathway_get_model (ft_pathway_from_figure (ft_canvas_get_figure (page->canvas)));
}

static void
test_edits (FtGui *gui, gconstpointer unused)
{
  FtGenomePage *page = open_example (gui);
  const size_t growth = ft_model_find_reaction (page->network, "growth");
  const double optimum = get_optimum (gui);

  g_assert_cmpfloat (optimum, >, 0);
  g_assert_cmpuint (get_drawn (page)->n_reactions, ==, page->network->n_reactions);
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_fba));

  /* Fluxes follow a held handle, which is one step to undo once it is let go. */
  ft_genome_page_select (page, growth);

  GtkWidget *slider = gtk_widget_get_next_sibling (gtk_widget_get_first_child (GTK_WIDGET (page->bounds)));

  ft_range_slider_set_range (FT_RANGE_SLIDER (slider), (FtRange){ 0, optimum / 2 });
  g_signal_emit_by_name (slider, "moved");
  settle (gui);
  g_assert_cmpfloat_with_epsilon (get_optimum (gui), optimum / 2, 1e-9);
  g_assert_cmpfloat (page->network->reactions[growth].bounds.upper, >, optimum);
  g_signal_emit_by_name (slider, "released");
  g_assert_cmpstr (ft_session_get_step_label (gui->session, FT_UNDO), ==, "Change the bounds of growth");
  ft_session_step (gui->session, FT_UNDO);
  settle (gui);
  g_assert_cmpfloat (get_optimum (gui), ==, optimum);

  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find_in (GTK_WIDGET (page->bounds), "lower")), "5");
  ft_range_field_settle (page->bounds);
  settle (gui);
  g_assert_true (ft_gui_says (gui, "infeasible"));
  g_assert_nonnull (strstr (page->display->error->message, "growth"));
  g_assert_true (ft_gui_says (gui, "Go to growth"));
  g_assert_cmpuint (ft_canvas_get_view (page->canvas)->n_conflicts, >, 1);
  ft_session_step (gui->session, FT_UNDO);

  show_view (gui, FT_GENOME_REACTIONS);
  search (gui, "ldhA");
  g_assert_cmpuint (page->reaction_rows.items->len, ==, 1);
  ft_table_view_pick (page->reactions, 0, 2, FALSE);
  ft_table_view_paste (page->reactions, "2\t1");
  g_assert_cmpfloat (page->network->reactions[page->reaction].bounds.upper, >, 2);
  ft_table_view_paste (page->reactions, "-1\t0.5");
  g_assert_cmpfloat (page->network->reactions[page->reaction].bounds.upper, ==, 0.5);
  activate (gui, "genome.maximise", NULL);
  g_assert_cmpfloat_with_epsilon (get_optimum (gui), 0.5, 1e-9);

  g_autoptr (FtModel) minimising = ft_model_copy (page->network);

  minimising->minimises = TRUE;
  minimising->reactions[page->reaction].objective = -1;
  ft_genome_page_edit (page, minimising, "Minimise");
  settle (gui);
  ft_table_view_pick (page->reactions, 0, 5, FALSE);
  ft_table_view_paste (page->reactions, "1");
  settle (gui);
  g_assert_cmpfloat_with_epsilon (get_optimum (gui), 0.5, 1e-9);

  show_view (gui, FT_GENOME_MEDIUM);
  search (gui, "EX_glucose");
  ft_table_view_pick (page->reactions, 0, 2, FALSE);
  ft_table_view_paste (page->reactions, "3");
  settle (gui);
  g_assert_cmpfloat (page->network->reactions[page->reaction].bounds.upper, ==, 3);

  g_autofree char *path = ft_test_dup_scratch_path ("edited.xml");

  gtk_widget_activate_action (GTK_WIDGET (page), "genome.export-model", NULL);
  ft_gui_answer_chooser (path);
  ft_gui_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  settle (gui);

  g_autoptr (FtModel) exported = ft_model_load (path, NULL);

  g_assert_cmpfloat (exported->reactions[page->reaction].bounds.upper, ==, 3);
}

static void
test_exported_tables_load_again (FtGui *gui, gconstpointer unused)
{
  FtGenomePage *page = open_example (gui);
  g_autofree char *path = ft_test_dup_scratch_path ("table.csv");
  const double optimum = get_optimum (gui);

  for (FtGenomeView view = FT_GENOME_REACTIONS; view <= FT_GENOME_MEDIUM; view++)
    {
      show_view (gui, view);

      g_autoptr (FtTable) table = ft_page_dup_table (FT_PAGE (page));

      g_assert_cmpuint (ft_table_get_n_rows (table), ==, page->reaction_rows.items->len);
      g_assert_true (ft_table_save (table, path, NULL));
      drop (gui, "less.csv", "reaction,upper,uptake\nEX_glucose,0.01,0.01\n");
      g_assert_true (page->display->error != NULL || get_optimum (gui) < optimum);
      ft_gui_import (gui, (const char *const[]){ path, NULL });
      settle (gui);
      g_assert_cmpfloat_with_epsilon (get_optimum (gui), optimum, 1e-9);
    }
}

static void
check_export_has_key_and_no_marks (FtGui *gui)
{
  FtGenomePage *page = get_page (gui);
  g_autofree char *key = g_strdup_printf ("Net flux, %s;", page->network->flux_unit);
  g_autofree char *plain = ft_gui_export_svg (gui, "plain.svg");

  g_assert_cmpint (ft_canvas_get_view (page->canvas)->selected.kind, ==, FT_PIECE_NONE);
  ft_genome_page_select (page, ft_model_find_reaction (page->network, get_drawn (page)->reactions[0].id));
  settle (gui);

  g_autofree char *marked = ft_gui_export_svg (gui, "marked.svg");

  g_assert_cmpint (ft_canvas_get_view (page->canvas)->selected.kind, ==, FT_PIECE_REACTION);
  g_assert_nonnull (strstr (plain, key));
  g_assert_true (g_str_equal (plain, marked));
}

static void
test_drawings (FtGui *gui, gconstpointer unused)
{
  FtGenomePage *page = open_example (gui);
  g_autofree char *map = ft_test_dup_source_path ("tests/fuzz/seeds/escher/lactate");
  g_autofree char *project = ft_test_dup_scratch_path ("genome.fluxtwin");
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (map, &text, NULL, NULL));
  drop (gui, "lactate.json", text);
  g_assert_cmpuint (get_drawn (page)->n_reactions, ==, 2);
  check_export_has_key_and_no_marks (gui);
  drop (gui, "broken.json", "[{}, {\"nodes\": {\"1\": {}}, \"reactions\": {}}]");
  ft_gui_dismiss_error ("Node “1”");

  ft_gui_save_as (gui, project);
  activate (gui, "genome.remove", "map");
  g_assert_cmpuint (get_drawn (page)->n_reactions, ==, page->network->n_reactions);
  ft_session_step (gui->session, FT_UNDO);
  ft_gui_import (gui, (const char *const[]){ project, NULL });
  ft_gui_show_page (gui, "genome");
  settle (gui);
  g_assert_cmpuint (get_drawn (page)->n_reactions, ==, 2);

  const FtReaction *ldh = &page->network->reactions[ft_model_find_reaction (page->network, "ldh")];

  activate (gui, "genome.show-metabolite", page->network->metabolites[ldh->participants[0].metabolite].id);
  g_assert_nonnull (strstr (ft_figure_get_title (ft_page_get_figure (FT_PAGE (page))), "around"));
  g_assert_cmpuint (ft_model_find_reaction (get_drawn (page), "ldh"), !=, FT_NONE);
}

static void
run_view (FtGui *gui, FtGenomeView view, const char *words)
{
  show_view (gui, view);
  if (gtk_widget_get_visible (GTK_WIDGET (get_page (gui)->waiting)))
    activate (gui, "genome.supply", NULL);
  g_assert_true (ft_gui_says (gui, words));

  g_autoptr (FtFigure) for_journal = ft_result_new_figure (get_page (gui)->display->result);

  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (for_journal)), >, 0);
  g_assert_nonnull (get_page (gui)->display->table);
  g_assert_true (view == FT_GENOME_BLOCKED || view == FT_GENOME_RESCUE ||
                 ft_page_get_figure (FT_PAGE (get_page (gui))) != NULL);
}

/* A row for each gene, or each reaction that has any. Every other column is starved of a third of them. */
static char *
dup_levels (const FtModel *network, gboolean of_genes, guint n_columns)
{
  GString *text = g_string_new (of_genes ? "gene" : "reaction");

  for (guint column = 0; column < n_columns; column++)
    g_string_append_printf (text, ",s%u", column);
  for (size_t i = 0; i < (of_genes ? network->n_genes : network->n_reactions); i++)
    {
      if (!of_genes && *network->reactions[i].gene_rule == '\0')
        continue;
      g_string_append_printf (text, "\n%s", of_genes ? network->genes[i].id : network->reactions[i].id);
      for (guint column = 0; column < n_columns; column++)
        g_string_append_printf (
            text, ",%d", column % 2 == 1 && i % 3 == 0 ? g_test_rand_int_range (5, 9) : g_test_rand_int_range (60, 99));
    }
  return g_string_free (text, FALSE);
}

static void
test_analyses (FtGui *gui, gconstpointer unused)
{
  FtGenomePage *page = open_example (gui);
  g_autofree char *scores = dup_levels (page->network, FALSE, 60);
  g_autofree char *levels = dup_levels (page->network, TRUE, 4);

  run_view (gui, FT_GENOME_RANGES, "Fraction of the optimum");
  g_assert_cmpuint (page->result_rows.items->len, ==, page->network->n_reactions);
  run_view (gui, FT_GENOME_BLOCKED, "reactions are blocked");
  run_view (gui, FT_GENOME_KNOCKOUTS, "are essential");

  show_view (gui, FT_GENOME_CELLS);
  g_assert_true (ft_gui_says (gui, "No Cells Yet"));
  drop (gui, "scores.csv", scores);
  activate (gui, "win.run", NULL);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (page->waiting)));
  run_view (gui, FT_GENOME_CELLS, "60 of 60 cells");
  g_assert_cmpuint (ft_map_figure_count_cells (ft_map_view_get_figure (page->map)), ==, 60);
  ft_table_view_pick (page->results, 0, 0, FALSE);
  gtk_drop_down_set_selected (page->keys, FT_CELLS_BY_FLUX);
  settle (gui);
  g_assert_null (ft_map_figure_get_labels (ft_map_view_get_figure (page->map)));
  run_view (gui, FT_GENOME_SPARSITY, "as measured");

  show_view (gui, FT_GENOME_CONTEXTS);
  g_assert_true (ft_gui_says (gui, "No Expression Levels Yet"));
  drop (gui, "levels.csv", levels);
  run_view (gui, FT_GENOME_CONTEXTS, "Context models: 4");
  run_view (gui, FT_GENOME_RESCUE, "could be saved");

  show_view (gui, FT_GENOME_GROUPS);
  drop (gui, "groups.csv", "model,group\ns0,fed\ns1,starved\ns2,fed\ns3,starved\n");
  ft_gui_type (ft_gui_find_in (GTK_WIDGET (page->other_settings), "sample.points"), "100");
  ft_gui_type (ft_gui_find_in (GTK_WIDGET (page->other_settings), "sample.steps"), "1");
  run_view (gui, FT_GENOME_GROUPS, "has not converged");
  run_view (gui, FT_GENOME_SAMPLED, "has not converged");
  run_view (gui, FT_GENOME_CONVERGENCE, "has not converged");
  g_assert_cmpuint (page->result_rows.items->len, ==, 4);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/genome/edits", test_edits);
  ft_gui_add_test ("/genome/exported-tables-load-again", test_exported_tables_load_again);
  ft_gui_add_test ("/genome/drawings", test_drawings);
  ft_gui_add_test ("/genome/analyses", test_analyses);
  return g_test_run ();
}
