#include "app/export/ft-export-job.h"

#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-sbml.h"
#include "formats/ft-table-write.h"
#include "report/ft-report.h"

typedef struct
{
  FtFigure *figure; /* One of these four. */
  FtTableOrder *order;
  FtModel *model;
  FtProject *project;
  FtProjectWriter write; /* For the project. */
  FtExportChoices choices;
  char *path;
  char *data_path;
} Export;

static void
free_export (gpointer payload)
{
  Export *export = payload;

  g_clear_pointer (&export->figure, ft_figure_unref);
  g_clear_pointer (&export->order, ft_table_order_free);
  g_clear_pointer (&export->model, ft_model_unref);
  g_clear_pointer (&export->project, ft_project_unref);
  g_free (export->path);
  g_free (export->data_path);
  g_free (export);
}

static gboolean
save_unless_cancelled (const char *path, GBytes *contents, const FtRun *run, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (run->cancellable, error) && ft_file_save (path, contents, error);
}

static gboolean
save_figure (gpointer payload, const FtRun *run, GError **error)
{
  const Export *export = payload;
  FtExportFormat format = FT_EXPORT_PDF;

  ft_export_choices_save (&export->choices);
  if (!ft_export_format_for_path (export->path, &format, error))
    return FALSE;

  g_autoptr (GBytes) picture = ft_export_render (export->figure, format, &export->choices.settings, error);

  return picture != NULL && save_unless_cancelled (export->path, picture, run, error) &&
         (export->data_path == NULL || ft_export_save_data (export->figure, export->data_path, error));
}

static gboolean
save_table (gpointer payload, const FtRun *run, GError **error)
{
  const Export *export = payload;
  g_autoptr (FtTable) table = ft_table_order_dup_table (export->order);
  g_autoptr (GBytes) contents = ft_table_write_for_path (table, export->path, error);

  return contents != NULL && save_unless_cancelled (export->path, contents, run, error);
}

static gboolean
save_model (gpointer payload, const FtRun *run, GError **error)
{
  const Export *export = payload;
  g_autoptr (GBytes) contents = ft_sbml_write (export->model);

  return save_unless_cancelled (export->path, contents, run, error);
}

static gboolean
save_from_project (gpointer payload, const FtRun *run, GError **error)
{
  const Export *export = payload;

  return export->write (export->project, export->path, run, error);
}

static gboolean
announce (gpointer payload, FtSession *session, GError **error)
{
  const Export *export = payload;
  g_autofree char *name = g_filename_display_basename (export->path);
  g_autofree char *message =
      g_strdup_printf (export->data_path != NULL ? _ ("Exported “%s” and its data") : _ ("Exported “%s”"), name);

  ft_session_announce (session, message);
  return TRUE;
}

void
ft_session_export_figure (FtSession *session, FtFigure *figure, const FtExportChoices *choices, const char *path,
                          const char *data_path)
{
  static const FtJobKind kind = { N_ ("Exporting"), N_ ("Could Not Export"), save_figure, announce,
                                  free_export,      .outlives_project = TRUE };
  const Export export = {
    .figure = ft_figure_ref (figure), .choices = *choices, .path = g_strdup (path), .data_path = g_strdup (data_path)
  };

  ft_session_start_job (session, &kind, FT_DUP (&export, 1));
}

void
ft_session_export_table (FtSession *session, const FtTableOrder *order, const char *path)
{
  static const FtJobKind kind = { N_ ("Exporting"), N_ ("Could Not Export"), save_table, announce,
                                  free_export,      .outlives_project = TRUE };
  const Export export = { .order = ft_table_order_copy (order), .path = g_strdup (path) };

  ft_session_start_job (session, &kind, FT_DUP (&export, 1));
}

void
ft_session_export_model (FtSession *session, FtModel *model, const char *path)
{
  static const FtJobKind kind = { N_ ("Exporting"), N_ ("Could Not Export"), save_model, announce,
                                  free_export,      .outlives_project = TRUE };
  const Export export = { .model = ft_model_ref (model), .path = g_strdup (path) };

  ft_session_start_job (session, &kind, FT_DUP (&export, 1));
}

void
ft_session_export_with (FtSession *session, FtProjectWriter write, const char *path)
{
  static const FtJobKind kind = { N_ ("Exporting"), N_ ("Could Not Export"), save_from_project, announce,
                                  free_export,      .outlives_project = TRUE };
  const Export export = { .project = ft_project_ref (ft_session_get_state (session)),
                          .write = write,
                          .path = g_strdup (path) };

  ft_session_start_job (session, &kind, FT_DUP (&export, 1));
}

void
ft_session_export_report (FtSession *session, const char *path)
{
  static const FtJobKind kind = { N_ ("Report"), N_ ("Could Not Write the Report"), save_from_project, announce,
                                  free_export,   .outlives_project = TRUE };
  const Export export = { .project = ft_project_ref (ft_session_get_state (session)),
                          .write = ft_report_save,
                          .path = g_strdup (path) };

  ft_session_start_job (session, &kind, FT_DUP (&export, 1));
}
