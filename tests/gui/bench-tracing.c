/* The tracing pages and the project, from the example's size to a hundred times that: the longest stall of each action.
 */
#include "app/export/ft-export-dialog.h"
#include "app/pathway/ft-inspector.h"
#include "app/samples/ft-sample-edits.h"
#include "app/session/ft-edit.h"
#include "app/widgets/ft-table-view.h"
#include "gui/ft-gui-bench.h"
#include "model/ft-model-edit.h"
#include "twin/ft-twin-options.h"

#define N_REACTIONS 200

static void
report (FtGui *gui, const char *page, const char *action)
{
  g_autofree char *name = g_strdup_printf ("%s, %s", page, action);

  ft_gui_report_stall (gui, name);
}

static void
show_page (FtGui *gui, const char *page)
{
  ft_gui_start_timing ();
  ft_gui_show_page (gui, page);
  report (gui, page, "show");
}

static void
select_another_sample (FtGui *gui, const char *page)
{
  const FtSamples *samples = ft_gui_get_state (gui)->inputs.samples;

  ft_session_select (gui->session,
                     samples->items[(ft_session_find_selection (gui->session, samples) + 1) % samples->n_items].name);
  report (gui, page, "select a sample");
}

static void
choose_each (FtGui *gui, const char *page, const char *id)
{
  GtkDropDown *choices = GTK_DROP_DOWN (ft_gui_find (gui, id));

  for (guint i = MIN (g_list_model_get_n_items (gtk_drop_down_get_model (choices)), 6); i-- > 0;)
    {
      gtk_drop_down_set_selected (choices, i);
      ft_gui_wait_for_jobs (gui);
    }
  report (gui, page, id);
}

static void
open_export_dialog (FtGui *gui, const char *page, const char *action, const char *target)
{
  ft_gui_activate (gui, action, target);
  report (gui, page, action);
  gtk_window_destroy (ft_gui_find_toplevel (FT_TYPE_EXPORT_DIALOG));
}

typedef struct
{
  const char *name;
  const char *choices[2]; /* The ids of its drop-downs. */
  gboolean has_table;
  gboolean has_own_run;
} Page;

static void
use_page (FtGui *gui, const Page *page)
{
  show_page (gui, page->name);
  if (page->has_own_run)
    {
      gtk_widget_activate_action (GTK_WIDGET (ft_window_get_page (gui->window)), "page.run", NULL);
      report (gui, page->name, "run");
    }
  select_another_sample (gui, page->name);
  for (size_t i = 0; i < G_N_ELEMENTS (page->choices) && page->choices[i] != NULL; i++)
    choose_each (gui, page->name, page->choices[i]);
  if (page->has_table)
    {
      ft_table_view_cycle_sort (FT_TABLE_VIEW (ft_gui_find (gui, "table_view")), 1);
      report (gui, page->name, "sort");
    }
  open_export_dialog (gui, page->name, "win.export-figure", "");
  if (ft_page_get_result (ft_window_get_page (gui->window)) != NULL)
    open_export_dialog (gui, page->name, "win.export-summary", NULL);
  ft_table_order_free (ft_page_order_table (ft_window_get_page (gui->window)));
  report (gui, page->name, "win.export-table");
}

/* Copies of the example's samples, each copy with patients of its own. */
static void
multiply_samples (FtGui *gui, size_t n_samples)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  const FtSamples *few = project->inputs.samples;
  g_autofree FtSample *items = g_new (FtSample, n_samples);

  for (size_t i = 0; i < n_samples; i++)
    {
      const FtSample *original = &few->items[i % few->n_items];
      g_autofree char *name = g_strdup_printf ("%s-%zu", original->name, i / few->n_items);
      g_autofree char *patient = g_strdup_printf ("%s-%zu", original->patient, i / few->n_items);

      items[i] = *original;
      items[i].name = g_intern_string (name);
      items[i].patient = g_intern_string (patient);
    }

  g_autoptr (FtSamples) many =
      ft_samples_copy (&(FtSamples){ .items = items, .n_items = n_samples, .correction = few->correction });

  ft_project_set_samples (project, many);
  ft_session_edit (gui->session, project, "Many samples");
  g_print ("# %zu samples\n", n_samples);
}

static void
keep_project (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("p.fluxtwin");
  g_autoptr (GArray) first = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (size_t)), &(size_t){ 0 }, 1);

  ft_gui_save_as (gui, path);
  FT_GUI_TIME (gui, "save", ft_gui_activate (gui, "win.save", NULL);
               ft_gui_wait_until (!ft_keeper_is_saving (ft_window_get_keeper (gui->window))));
  FT_GUI_TIME (gui, "open", gtk_widget_activate_action (GTK_WIDGET (gui->window), "win.open-recent", "^ay", path));
  FT_GUI_TIME (gui, "edit", ft_edit_detail (gui->session, first, FT_DETAIL_GROUP, "Treated", NULL));
  FT_GUI_TIME (gui, "undo", ft_gui_activate (gui, "win.undo", NULL));
}

/* The twins are few, and the slow analyses run only on @has_all_analyses: the workers' time is not what is measured. */
static void
use_cohort (FtGui *gui, size_t n_samples, gboolean has_all_analyses)
{
  static const Page pages[] = {
    { "samples", { "shown" }, TRUE, FALSE },
    { "pathway", { "arrows" }, FALSE, FALSE },
    { "twin", { NULL }, TRUE, FALSE },
    { "predictions", { "kinds", "items" }, TRUE, FALSE },
    { "cohort", { "factors" }, TRUE, FALSE },
    { "scenarios", { "quantities" }, TRUE, FALSE },
    { "coverage", { "views", "items" }, TRUE, TRUE },
    { "fit", { "kinds", "items" }, TRUE, TRUE },
    { "advice", { "quantities" }, FALSE, TRUE },
    { "imputation", { NULL }, TRUE, TRUE },
    { "methods", { "quantities" }, TRUE, TRUE },
  };
  g_autofree char *example = ft_test_dup_source_path ("data/serine-example.csv");

  ft_gui_set_option (gui, "twins", "2000");
  ft_gui_set_option (gui, "batches", "20");
  ft_edit_option (gui->session, &ft_option_epochs, "1", NULL);
  FT_GUI_TIME (gui, "import the example", ft_gui_import (gui, (const char *[]){ example, NULL }));
  multiply_samples (gui, n_samples);
  FT_GUI_TIME (gui, "run", ft_gui_activate (gui, "win.run", NULL));
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    if (has_all_analyses || !pages[i].has_own_run)
      use_page (gui, &pages[i]);
  show_page (gui, "history");
  keep_project (gui);
}

static void
bench_usual (FtGui *gui, gconstpointer unused)
{
  use_cohort (gui, 15, TRUE);
}

static void
bench_tenfold (FtGui *gui, gconstpointer unused)
{
  use_cohort (gui, 150, TRUE);
}

static void
bench_hundredfold (FtGui *gui, gconstpointer unused)
{
  use_cohort (gui, 1500, g_test_thorough ());
}

static void
report_checked (FtGui *gui, FtWorkbench *workbench, const char *action)
{
  ft_gui_wait_until (!ft_workbench_is_checking (workbench));
  report (gui, "pathway", action);
}

/* The serine model, with a tree of further reactions that drain its first metabolite. */
static void
bench_large_pathway (FtGui *gui, gconstpointer unused)
{
  g_autofree char *example = ft_test_dup_source_path ("data/serine-example.csv");

  ft_gui_import (gui, (const char *[]){ example, NULL });
  ft_gui_show_page (gui, "pathway");

  FtWorkbench *workbench = ft_inspector_get_workbench (FT_INSPECTOR (ft_gui_find (gui, "pathway-inspector")));
  g_autoptr (FtModel) model = ft_model_copy (ft_workbench_get_model (workbench));
  g_autoptr (GString) equations = g_string_new ("SERg (abc) -> M0 (abc)\n");

  for (size_t i = 1; i <= (N_REACTIONS - model->n_reactions) / 2; i++)
    g_string_append_printf (equations, "M%zu (abc) -> M%zu (abc)\nM%zu ->\n", (i - 1) / 2, i, i);
  ft_gui_start_timing ();
  g_assert_true (ft_model_add_equations (model, equations->str, NULL));
  g_print ("# %zu reactions\n", model->n_reactions);
  ft_workbench_commit (workbench, model, "Add reactions");
  report_checked (gui, workbench, "add reactions");
  ft_workbench_select (workbench, FT_SELECTED_REACTION, 0);
  report_checked (gui, workbench, "select a reaction");
  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find (gui, "lower")), "1");
  g_signal_emit_by_name (ft_gui_find (gui, "lower"), "activate");
  report_checked (gui, workbench, "change a bound");
  ft_workbench_select (workbench, FT_SELECTED_METABOLITE, 0);
  report_checked (gui, workbench, "select a metabolite");
  ft_workbench_select (workbench, FT_SELECTED_MODEL, FT_NONE);
  report_checked (gui, workbench, "select nothing");
  gtk_widget_activate_action (ft_gui_find (gui, "canvas"), "pathway.arrange", NULL);
  report_checked (gui, workbench, "arrange");
  ft_gui_activate (gui, "win.undo", NULL);
  report_checked (gui, workbench, "undo");
  select_another_sample (gui, "pathway");
  open_export_dialog (gui, "pathway", "win.export-figure", "");
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/bench/usual", bench_usual);
  ft_gui_add_test ("/bench/tenfold", bench_tenfold);
  ft_gui_add_test ("/bench/hundredfold", bench_hundredfold);
  ft_gui_add_test ("/bench/large-pathway", bench_large_pathway);
  return g_test_run ();
}
