/* Cancelling each kind of background work, and closing the window during it. Work ends on the main loop, so whatever
 * comes first there is sure to find it under way. */
#include "app/cohort/ft-compare-job.h"
#include "app/export/ft-export-dialog.h"
#include "app/export/ft-export-job.h"
#include "app/ft-window-private.h"
#include "app/growth/ft-growth-files.h"
#include "app/import/ft-import-dialog.h"
#include "app/pathway/ft-inspector.h"
#include "app/session/ft-cell-jobs.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-errand.h"
#include "app/session/ft-import-job.h"
#include "app/session/ft-open-job.h"
#include "app/session/ft-run-job.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/ft-import.h"
#include "gui/ft-gui-test.h"
#include "model/ft-cells-edit.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/ft-project-file.h"
#include "project/growth/ft-growth-analyses.h"
#include "support/ft-test-models.h"

#include <glib/gstdio.h>

#define ENDLESS "10000000"

typedef struct
{
  const char *name;
  void (*start) (FtGui *gui);
  const char *title;   /* Of the job to interrupt, which may be the second of a chain. */
  const char *file;    /* That it writes. */
  gboolean is_endless; /* It is interrupted once it has shown progress. */
} Job;

/* Work that has no Cancel button. */
typedef struct
{
  const char *name;
  void (*start) (FtGui *gui);
  void (*check) (void); /* After closing; may be NULL. */
} Errand;

static FtCells *
new_cells (void)
{
  g_autoptr (FtCells) all = ft_cells_new_example ();
  g_autofree guint8 *kept = g_new0 (guint8, all->expression->matrix.n_rows);

  memset (kept, 1, 100);
  return ft_cells_keep (all, kept);
}

/* It has samples, cells, a genome-scale model, and predictions from a tiny twin. */
static FtProject *
get_project (void)
{
  static FtProject *project;

  if (project != NULL)
    return project;

  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtModel) network = ft_test_load_model ("central");
  g_autoptr (FtSamples) samples = ft_import_samples ((const char *[]){ path, NULL }, NULL, model, NULL, NULL);
  g_autoptr (FtCells) cells = new_cells ();
  g_autoptr (FtOptions) options = ft_options_new ();

  ft_options_set (options, &ft_option_twins, "300", NULL);
  ft_options_set (options, &ft_option_batches, "5", NULL);
  project = ft_project_new (model);
  ft_project_set_options (project, options);
  ft_project_set_samples (project, samples);
  ft_project_set_cells (project, cells);
  ft_project_set_network (project, network);
  for (const FtAnalysis *const *analysis = ft_analyses; *analysis != &ft_analysis_compare; analysis++)
    {
      g_autoptr (FtResult) result = ft_project_compute (project, 0, *analysis, &(FtRun){ 0 }, NULL);

      ft_project_set_result (project, 0, result);
    }
  return project;
}

static void
drop (FtGui *gui, const char *path)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_list_store_append (files, file);
  ft_window_open_files (gui->window, G_LIST_MODEL (files));
}

static void
drop_source (FtGui *gui, const char *relative)
{
  g_autofree char *path = ft_test_dup_source_path (relative);

  drop (gui, path);
}

static void
drop_text (FtGui *gui, const char *name, const char *text)
{
  g_autofree char *path = ft_test_write_file (name, text);

  drop (gui, path);
}

static void
activate_on_page (FtGui *gui, const char *page, const char *action)
{
  ft_gui_show_page (gui, page);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (ft_window_get_page (gui->window)), action, NULL));
}

static void
open_example (FtGui *gui)
{
  ft_session_open_example (gui->session, "serine");
}

static void
open_model (FtGui *gui)
{
  ft_session_open_model (gui->session, "purine");
}

static void
open_project (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_source_path ("tests/project/version-2.fluxtwin");

  ft_keeper_open (ft_window_get_keeper (gui->window), path);
}

/* The second time, this finds the work that the cancelled recovery must have left. */
static void
recover (FtGui *gui)
{
  static gboolean has_crashed;

  if (!has_crashed)
    {
      g_autoptr (FtRecovery) left = ft_recovery_new ();

      has_crashed = ft_recovery_write (left, get_project (), NULL, NULL);
    }

  FtRecovery *recovery = ft_recovery_claim ();

  g_assert_nonnull (recovery);
  ft_keeper_recover (ft_window_get_keeper (gui->window), recovery);
}

static void
drop_samples (FtGui *gui)
{
  drop_source (gui, "data/purine-example.csv");
}

static void
load_cells (FtGui *gui)
{
  g_autofree char *path = ft_test_write_file ("tumour.csv", ",c1,c2\nPHGDH,1,2\n");

  ft_session_load (gui->session, &ft_loader_cells, (const char *const[]){ path, NULL });
}

static void
load_growth (FtGui *gui)
{
  activate_on_page (gui, "growth", "growth.example");
}

/* With curves of the user's own in the project, the files are looked at before they are loaded. */
static void
add_growth (FtGui *gui)
{
  g_autofree char *path = ft_test_write_file ("plate.csv", "well,hours,live\nA1,0,100\n");
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtTableSet) curves = ft_table_set_new ();

  ft_project_set_attachment (project, FT_ATTACHMENT_GROWTH, curves);
  ft_session_commit (gui->session, project);
  ft_growth_load_files (GTK_WIDGET (ft_window_get_page (gui->window)), (const char *const[]){ path, NULL });
}

static void
load_module_tables (FtGui *gui)
{
  g_autofree char *genes = ft_test_write_file ("module_gene_tiny.csv", ",A1\nM_1,PHGDH\nM_2,PSAT1\n");

  g_free (ft_test_write_file ("cmMat_tiny.csv", "1,-1\n"));
  g_free (ft_test_write_file ("cName_tiny.csv", "V1\nSerine\n"));
  ft_gui_show_page (gui, "cell-flux");
  g_assert_true (ft_page_open_files (ft_window_get_page (gui->window), (const char *const[]){ genes, NULL }));
}

static void
train (FtGui *gui)
{
  ft_edit_option (gui->session, &ft_option_batches, ENDLESS, NULL);
  ft_gui_activate (gui, "win.run", NULL);
}

static void
predict (FtGui *gui)
{
  ft_edit_option (gui->session, &ft_option_seed, "2", NULL);
  ft_gui_activate (gui, "win.run", NULL);
}

static void
fit_cell_fluxes (FtGui *gui)
{
  ft_edit_option (gui->session, &ft_option_flux_method, "paper", NULL);
  ft_edit_option (gui->session, &ft_option_flux_epochs, ENDLESS, NULL);
  ft_gui_show_page (gui, "cell-flux");
  ft_gui_activate (gui, "win.run", NULL);
}

static void
test_cohort (FtGui *gui)
{
  ft_session_compare (gui->session);
}

static void
export_figure (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.svg");
  const FtExportChoices choices = ft_export_choices_load ();

  ft_gui_show_page (gui, "predictions");
  ft_session_export_figure (gui->session, ft_page_get_figure (ft_window_get_page (gui->window)), &choices, path, NULL);
}

static void
export_table (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.xlsx");
  const FtTableOrder order = { .result = ft_project_get_result (get_project (), &ft_analysis_predict),
                               .name = "predictions" };

  ft_session_export_table (gui->session, &order, path);
}

static void
export_report (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.pdf");

  ft_session_export_report (gui->session, path);
}

static void
export_cells (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.h5ad");

  ft_session_export_cells (gui->session, path);
}

static void
export_pathway (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.xml");

  ft_gui_show_page (gui, "pathway");
  g_assert_true (gtk_widget_activate_action (ft_gui_find (gui, "build-bar"), "build.export-sbml", NULL));
  ft_gui_answer_chooser (path);
}

static void
export_network (FtGui *gui)
{
  g_autofree char *path = ft_test_dup_scratch_path ("out.xml");

  activate_on_page (gui, "genome", "genome.export-model");
  ft_gui_answer_chooser (path);
}

static const Job jobs[] = {
  { "example", open_example, .title = "Reading the example" },
  { "model", open_model, .title = "Reading the model" },
  { "project", open_project, .title = "Opening the project" },
  { "recovery", recover, .title = "Opening the project" },
  { "drop", drop_samples, .title = "Reading" },
  { "import", drop_samples, .title = "Reading the files" },
  { "cells", load_cells, .title = "Reading" },
  { "growth", load_growth, .title = "Reading" },
  { "more-growth", add_growth, .title = "Reading" },
  { "module-tables", load_module_tables, .title = "Reading" },
  { "train", train, .title = "Training the twin", .is_endless = TRUE },
  { "predict", predict, .title = "Predicting" },
  { "analysis", fit_cell_fluxes, .title = "Analysing", .is_endless = TRUE },
  { "cohort", test_cohort, .title = "Testing the cohort" },
  { "figure", export_figure, .title = "Exporting", .file = "out.svg" },
  { "table", export_table, .title = "Exporting", .file = "out.xlsx" },
  { "report", export_report, .title = "Report", .file = "out.pdf" },
  { "h5ad", export_cells, .title = "Exporting", .file = "out.h5ad" },
  { "pathway-sbml", export_pathway, .title = "Exporting", .file = "out.xml" },
  { "network-sbml", export_network, .title = "Exporting", .file = "out.xml" },
};

static void
close_window (FtGui *gui)
{
  ft_keeper_abandon (ft_window_get_keeper (gui->window));
  gtk_window_close (GTK_WINDOW (gui->window));
}

static void
press_cancel (FtGui *gui)
{
  ft_gui_activate (gui, "win.cancel", NULL);
}

typedef struct
{
  FtGui *gui;
  const Job *job;
  void (*act) (FtGui *gui);
  gboolean is_due;
  guint revision; /* When it acted; 0 until then. */
} Interruption;

static gboolean
interrupt (gpointer data)
{
  Interruption *self = data;

  g_assert_cmpstr (ft_session_get_job (self->gui->session, NULL)->kind->title, ==, self->job->title);
  self->revision = ft_session_get_revision (self->gui->session);
  self->act (self->gui);
  return G_SOURCE_REMOVE;
}

static void
watch (Interruption *self, FtSession *session)
{
  const FtJob *running = ft_session_get_job (session, NULL);

  if (self->is_due || running == NULL || !g_str_equal (running->kind->title, self->job->title))
    return;

  self->is_due = !self->job->is_endless || ft_progress_get_state (running->run.progress).fraction > 0;
  if (self->is_due)
    g_idle_add_full (G_PRIORITY_HIGH, interrupt, self, NULL);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* Nothing of the job may reach the project. Returns whether it told the user that it was done. */
static gboolean
start_and (void (*act) (FtGui *gui), FtGui *gui, const Job *job)
{
  Interruption interruption = { .gui = gui, .job = job, .act = act };
  gboolean has_announced = FALSE;

  ft_session_reset (gui->session, get_project ());
  g_signal_connect_swapped (gui->session, job->is_endless ? "progressed" : "jobs-changed", G_CALLBACK (watch),
                            &interruption);
  g_signal_connect_swapped (gui->session, "announced", G_CALLBACK (set_flag), &has_announced);
  job->start (gui);
  ft_gui_wait_until (ft_session_get_job (gui->session, NULL) == NULL && ft_count_errands () == 0);
  g_signal_handlers_disconnect_by_data (gui->session, &interruption);
  g_signal_handlers_disconnect_by_data (gui->session, &has_announced);

  g_assert_cmpuint (ft_session_get_revision (gui->session), ==, interruption.revision);
  g_assert_null (ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG));
  return has_announced;
}

/* Returns whether it was there. No draft of it may be. */
static gboolean
remove_file (const char *name)
{
  g_autofree char *path = ft_test_dup_scratch_path (name != NULL ? name : "none");
  const gboolean was_there = g_remove (path) == 0;
  g_autoptr (GDir) folder = g_dir_open (g_get_home_dir (), 0, NULL);

  for (const char *other = g_dir_read_name (folder); other != NULL; other = g_dir_read_name (folder))
    g_assert_false (g_str_has_prefix (other, "out."));
  return was_there;
}

static void
test_job (FtGui *gui, gconstpointer data)
{
  const Job *job = data;
  const gboolean has_announced = start_and (press_cancel, gui, job);

  /* A cancel may come too late for an export, but then the user is told. */
  g_assert_cmpint (remove_file (job->file), ==, has_announced);
  start_and (close_window, gui, job);
  g_assert_null (gui->window);
  g_assert_cmpint (remove_file (job->file), ==, job->file != NULL);
}

static void
check_feasibility (FtGui *gui)
{
  g_autoptr (FtModel) model = ft_model_copy (get_project ()->inputs.model);

  ft_gui_show_page (gui, "pathway");
  ft_gui_wait_until (ft_count_errands () == 0);
  model->reactions[0].bounds.upper *= 0.9;
  ft_edit_model_as (gui->session, model, "Narrow a bound");
}

/* They follow the verdict. */
static void
preview_twins (FtGui *gui)
{
  gboolean has_verdict = FALSE;

  ft_gui_show_page (gui, "pathway");

  FtWorkbench *workbench = ft_inspector_get_workbench (FT_INSPECTOR (ft_gui_find (gui, "pathway-inspector")));

  check_feasibility (gui);
  g_signal_connect_swapped (workbench, "checked", G_CALLBACK (set_flag), &has_verdict);
  ft_gui_wait_until (has_verdict);
  g_signal_handlers_disconnect_by_data (workbench, &has_verdict);
}

static void
draw_cells (FtGui *gui)
{
  ft_gui_activate (gui, "win.page", "cells");
  gtk_stack_set_visible_child_name (GTK_STACK (ft_gui_find (gui, "tabs")), "quality");
}

static void
preview_cell_fluxes (FtGui *gui)
{
  ft_gui_activate (gui, "win.page", "cell-flux");
}

static void
balance_network (FtGui *gui)
{
  ft_gui_activate (gui, "win.page", "genome");
}

static void
preview_export (FtGui *gui)
{
  ft_gui_show_page (gui, "predictions");
  ft_gui_activate (gui, "win.export-figure", "");
}

static void
review_import (FtGui *gui)
{
  drop_text (gui, "odd.csv", "a,b,c\nx,y,0.5\n");
  ft_gui_wait_for_jobs (gui);
  ft_review_rebuild (ft_import_dialog_get_review (FT_IMPORT_DIALOG (ft_gui_find_toplevel (FT_TYPE_IMPORT_DIALOG))));
}

static void
autosave (FtGui *gui)
{
  ft_edit_title (gui->session, "Unsaved");
  ft_gui_wait_until (ft_count_errands () > 0);
}

static void
assert_nothing_to_recover (void)
{
  g_assert_null (ft_recovery_claim ());
}

static const Errand errands[] = {
  { "feasibility", check_feasibility, NULL }, { "twins-preview", preview_twins, NULL },
  { "cell-figures", draw_cells, NULL },       { "cell-flux-preview", preview_cell_fluxes, NULL },
  { "flux-balance", balance_network, NULL },  { "export-preview", preview_export, NULL },
  { "import-review", review_import, NULL },   { "autosave", autosave, assert_nothing_to_recover },
};

static void
test_errand (FtGui *gui, gconstpointer data)
{
  const Errand *errand = data;

  ft_session_reset (gui->session, get_project ());
  ft_keeper_abandon (ft_window_get_keeper (gui->window));
  ft_gui_wait_until (ft_count_errands () == 0);
  errand->start (gui);
  g_assert_cmpuint (ft_count_errands (), >, 0);
  close_window (gui);
  ft_gui_wait_until (gui->window == NULL && ft_count_errands () == 0);
  if (errand->check != NULL)
    errand->check ();
}

static void
test_closing_waits_for_a_save (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("kept.fluxtwin");

  ft_session_reset (gui->session, get_project ());
  ft_window_save_to (gui->window, path);
  gtk_window_close (GTK_WINDOW (gui->window));
  ft_gui_wait_until (gui->window == NULL);

  g_autoptr (FtProject) saved = ft_project_load (path, NULL);

  g_assert_true (ft_project_is_up_to_date (saved, 0, &ft_analysis_predict));
}

static void
test_failed_export_brings_the_window_back (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("missing/out.h5ad");

  ft_session_reset (gui->session, get_project ());
  ft_session_export_cells (gui->session, path);
  close_window (gui);
  ft_gui_wait_until (ft_session_get_job (gui->session, NULL) == NULL);
  g_assert_nonnull (gui->window);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (gui->window)));
  ft_gui_dismiss_error ("out.h5ad");
}

static void
test_running_again_while_stopping (FtGui *gui, gconstpointer unused)
{
  ft_session_reset (gui->session, get_project ());
  ft_session_run_analysis (gui->session, &ft_analysis_compare);
  press_cancel (gui);
  ft_session_run_analysis (gui->session, &ft_analysis_compare);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (ft_project_is_up_to_date (ft_gui_get_state (gui), 0, &ft_analysis_compare));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_autofree char *path = g_strconcat ("/cancel/job/", jobs[i].name, NULL);

      ft_gui_add_data_test (path, &jobs[i], test_job);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (errands); i++)
    {
      g_autofree char *path = g_strconcat ("/cancel/errand/", errands[i].name, NULL);

      ft_gui_add_data_test (path, &errands[i], test_errand);
    }
  ft_gui_add_test ("/cancel/closing-waits-for-a-save", test_closing_waits_for_a_save);
  ft_gui_add_test ("/cancel/failed-export-brings-the-window-back", test_failed_export_brings_the_window_back);
  ft_gui_add_test ("/cancel/running-again-while-stopping", test_running_again_while_stopping);
  return g_test_run ();
}
