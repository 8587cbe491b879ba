#include "cli/ft-analyse.h"

#include "base/ft-error.h"
#include "base/ft-gather.h"
#include "cli/ft-import-flags.h"
#include "cli/ft-mpi.h"
#include "cli/ft-show.h"
#include "cli/ft-watch.h"
#include "cli/ft-workspace.h"

/* Makes the result of @analysis, and first that of its basis, unless the project has them up to date. */
static gboolean
bring_up_to_date (FtProject *project, const FtAnalysis *analysis, const FtRun *run, GError **error)
{
  if (ft_project_is_up_to_date (project, project->current, analysis))
    return TRUE;
  if (!ft_analysis_check (analysis, &project->inputs, error) ||
      (ft_analysis_get_basis (analysis, project->inputs.options) != NULL &&
       !bring_up_to_date (project, analysis->basis, run, error)))
    return FALSE;

  g_autoptr (FtResult) result = ft_project_compute (project, project->current, analysis, run, error);

  if (result != NULL)
    ft_project_set_result (project, project->current, result);
  return result != NULL;
}

gboolean
ft_call_analyse (const FtCall *call, FtProject *project, const FtAnalysis *analysis, GError **error)
{
  g_autoptr (FtWatch) watch = ft_watch_new (call->n_threads);

  if (analysis->needs_samples && project->inputs.samples->n_items == 0)
    return ft_fail (error, FT_ERROR_USAGE, "%s has no samples, so “%s” needs at least one file of measurements.",
                    call->model, call->command->name);
  if (analysis->needs_samples && !ft_call_check_samples (project->inputs.samples, project->inputs.model, error))
    return FALSE;
  return bring_up_to_date (project, analysis, ft_watch_get_run (watch), error);
}

static gboolean
analyse (const FtCall *call, FtProject *project, GError **error)
{
  return ft_call_analyse (call, project, call->command->analysis, error);
}

gboolean
ft_run_analysis (const FtCall *call, GError **error)
{
  const FtAnalysis *analysis = call->command->analysis;
  GError *failure = NULL;
  g_autoptr (GError) refusal = NULL;

  ft_call_check_outputs (call, analysis, &refusal);
  if (!ft_gather_agree (refusal, error))
    return FALSE;

  g_autoptr (FtProject) project = ft_call_work (call, analyse, &failure);

  if (!ft_mpi_is_leader ())
    {
      g_clear_error (&failure);
      return TRUE;
    }
  if (failure == NULL && call->command->finish != NULL)
    call->command->finish (call, project, &failure);
  if (project != NULL)
    ft_call_write_result (call, ft_project_get_result (project, analysis), failure == NULL ? &failure : NULL);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
