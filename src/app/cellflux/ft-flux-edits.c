/* The actions of the Cell fluxes page that change the project or run it. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-load-job.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cellflux/ft-module-tables.h"
#include "formats/ft-model-file.h"
#include "model/ft-gene-graft.h"

typedef struct
{
  char *path;
  FtModel *model;
  GPtrArray *warnings;
} Tables;

static void
free_tables (gpointer payload)
{
  Tables *tables = payload;

  g_free (tables->path);
  g_clear_pointer (&tables->model, ft_model_unref);
  g_ptr_array_unref (tables->warnings);
  g_free (tables);
}

static gboolean
read_tables (gpointer payload, const FtRun *run, GError **error)
{
  Tables *tables = payload;

  tables->model = ft_model_load_full (tables->path, tables->warnings, NULL, error);
  return tables->model != NULL;
}

/* As a scenario of their own, they take the place of no model and of no result. */
static gboolean
keep_tables (gpointer payload, FtSession *session, GError **error)
{
  const Tables *tables = payload;
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);
  g_autofree char *name = ft_project_dup_free_name (project, tables->model->name);
  g_autofree char *label = g_strdup_printf ("Add the scenario “%s”", name);

  if (!ft_project_add_scenario (project, name, tables->model, error))
    return FALSE;
  ft_options_set (options, &ft_option_flux_network, "pathway", NULL);
  ft_project_set_options (project, options);
  project->model_is_chosen = TRUE;
  ft_session_edit (session, project, label);
  ft_session_report_assumptions (session, tables->warnings);
  return TRUE;
}

static void
load_tables (GtkWidget *page, const char *const *paths)
{
  static const FtJobKind kind = {
    .title = N_ ("Reading"),
    .failure = N_ ("Could Not Read the Tables"),
    .work = read_tables,
    .finish = keep_tables,
    .free_payload = free_tables,
  };
  const Tables tables = { g_strdup (paths[0]), NULL, g_ptr_array_new_null_terminated (1, g_free, TRUE) };

  FT_CELL_FLUX_PAGE (page)->topic = FT_TOPIC_INPUTS;
  ft_session_start_job (ft_page_get_session (FT_PAGE (page)), &kind, FT_DUP (&tables, 1));
}

gboolean
ft_cell_flux_page_open_files (FtPage *page, const char *const *paths)
{
  for (const char *const *path = paths; *path != NULL; path++)
    if (ft_module_tables_match (*path))
      {
        load_tables (GTK_WIDGET (page), path);
        return TRUE;
      }
  return FALSE;
}

static void
choose_tables (GtkWidget *page, const char *action, GVariant *unused)
{
  ft_choose_files (page, ft_page_get_session (FT_PAGE (page)),
                   &(FtFileChoice){ .title = _ ("Choose a Folder of scFEA Tables"), .kind = FT_CHOOSE_FOLDERS },
                   load_tables);
}

FtModel *
ft_session_dup_model_with_genes (FtSession *session)
{
  const GPtrArray *builtin = ft_session_get_builtin_models (session);
  const FtModel *model = ft_session_get_state (session)->inputs.model;

  for (guint i = 0; i < builtin->len; i++)
    if (g_str_equal (((const FtModel *) builtin->pdata[i])->id, model->id))
      return ft_model_graft_genes (model, builtin->pdata[i]);
  return NULL;
}

static void
add_genes (GtkWidget *page, const char *action, GVariant *unused)
{
  FtSession *session = ft_page_get_session (FT_PAGE (page));
  g_autoptr (FtModel) model = ft_session_dup_model_with_genes (session);

  if (model != NULL)
    ft_edit_model_as (session, model, "Add gene rules and cell types");
}

static void
use_central (GtkWidget *page, const char *action, GVariant *unused)
{
  ft_edit_option (ft_page_get_session (FT_PAGE (page)), &ft_option_flux_network, "central", NULL);
}

static void
drop_reference (GtkWidget *page, const char *action, GVariant *unused)
{
  ft_edit_option (ft_page_get_session (FT_PAGE (page)), &ft_option_flux_reference, "", NULL);
}

static void
run (GtkWidget *page, const char *action, GVariant *name)
{
  ft_session_run_analysis (ft_page_get_session (FT_PAGE (page)), ft_analysis_find (g_variant_get_string (name, NULL)));
}

void
ft_cell_flux_page_class_add_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "cell-flux.run", "s", run);
  gtk_widget_class_install_action (klass, "cell-flux.load-tables", NULL, choose_tables);
  gtk_widget_class_install_action (klass, "cell-flux.add-genes", NULL, add_genes);
  gtk_widget_class_install_action (klass, "cell-flux.use-central", NULL, use_central);
  gtk_widget_class_install_action (klass, "cell-flux.drop-reference", NULL, drop_reference);
}
