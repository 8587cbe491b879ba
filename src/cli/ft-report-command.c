#include "cli/ft-report-command.h"

#include "base/ft-error.h"
#include "cli/ft-output.h"
#include "cli/ft-watch.h"
#include "cli/ft-workspace.h"
#include "report/ft-report.h"

gboolean
ft_run_report (const FtCall *call, GError **error)
{
  const char *path = call->files[0];

  if (path == NULL || call->files[1] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“report” takes a project, and the name of the PDF to write.");
  if (!ft_report_check_path (path, error) || !ft_output_check_path (path, error))
    return FALSE;

  g_autoptr (FtProject) project = ft_call_load_project (call, call->model, error);

  if (project == NULL)
    return FALSE;
  for (size_t i = 0; i < ft_n_analyses; i++)
    if (ft_project_is_out_of_date (project, ft_analyses[i]))
      {
        g_autofree char *warning =
            g_strdup_printf ("The result of “%s” is out of date, and the report says so.", ft_analyses[i]->name);

        ft_output_message ("warning", warning);
      }

  g_autoptr (FtWatch) watch = ft_watch_new (call->n_threads);

  return ft_report_save (project, path, ft_watch_get_run (watch), error);
}
