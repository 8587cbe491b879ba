#include "cli/ft-coverage-command.h"

#include "cli/ft-analyse.h"
#include "cli/ft-output.h"
#include "cli/ft-show.h"
#include "cli/ft-workspace.h"
#include "coverage/ft-widening.h"
#include "formats/ft-file.h"
#include "formats/ft-sbml.h"
#include "project/ft-coverage-analysis.h"

static gboolean
wants_widening (const FtCall *call)
{
  return call->command->analysis == &ft_analysis_widen || call->flags[FT_FLAG_WIDEN] != NULL;
}

/* A saved model is never replaced, so the widened one goes beside it, retrained. */
static gboolean
add_widened_scenario (const FtCall *call, FtProject *project, GError **error)
{
  const size_t original = project->current;

  if (!ft_project_widen (project, FT_WIDEN_AS_SCENARIO, error) ||
      !ft_call_analyse (call, project, &ft_analysis_predict, error) ||
      !ft_call_analyse (call, project, &ft_analysis_coverage, error))
    return FALSE;

  g_autofree char *note =
      g_strdup_printf ("The widened model is the scenario “%s”.", project->scenarios[project->current].name);

  ft_output_message ("note", note);
  ft_project_set_current (project, original);
  return TRUE;
}

static gboolean
work (const FtCall *call, FtProject *project, GError **error)
{
  if (!ft_call_analyse (call, project, call->command->analysis, error))
    return FALSE;
  if (!wants_widening (call))
    return TRUE;
  return ft_call_analyse (call, project, &ft_analysis_widen, error) &&
         (call->flags[FT_FLAG_OUTPUT] == NULL ||
          ft_widening_count_changes (ft_project_get_result (project, &ft_analysis_widen)) == 0 ||
          add_widened_scenario (call, project, error));
}

static void
tell_of (const FtResult *widening)
{
  for (size_t i = 0; i < ft_widening_count_changes (widening); i++)
    {
      g_auto (FtChangeText) change = ft_widening_describe_change (widening, i);
      g_autofree char *note = g_strdup_printf ("%s: %s becomes %s.", change.what, change.now, change.proposed);

      ft_output_message ("note", note);
    }
  ft_call_warn_of (widening);
}

/* With nothing to change it writes the model as it is, so that a script's next step finds its file. */
static gboolean
save_model (const FtCall *call, const FtResult *widening, GError **error)
{
  g_autoptr (FtModel) model = ft_widening_dup_model (widening, error);
  g_autoptr (GBytes) sbml = model != NULL ? ft_sbml_write (model) : NULL;

  if (call->command->analysis != &ft_analysis_widen)
    tell_of (widening);
  return sbml != NULL && ft_file_save (call->flags[FT_FLAG_WIDEN], sbml, error);
}

gboolean
ft_run_coverage (const FtCall *call, GError **error)
{
  const char *path = call->flags[FT_FLAG_WIDEN];
  GError *failure = NULL;

  if (!ft_call_check_outputs (call, call->command->analysis, error) ||
      (path != NULL && !ft_output_check_path (path, error)))
    return FALSE;

  g_autoptr (FtProject) project = ft_call_work (call, work, &failure);

  if (project != NULL && path != NULL)
    save_model (call, ft_project_get_result (project, &ft_analysis_widen), failure == NULL ? &failure : NULL);
  if (project != NULL)
    ft_call_write_result (call, ft_project_get_result (project, call->command->analysis),
                          failure == NULL ? &failure : NULL);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
