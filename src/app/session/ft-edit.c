#include "app/session/ft-edit.h"

#include "app/widgets/ft-number.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-model-edit.h"

void
ft_edit_model_as (FtSession *session, FtModel *model, const char *label)
{
  g_autoptr (FtProject) state = ft_project_copy (ft_session_get_state (session));

  if (state->inputs.model == model)
    return;
  ft_project_set_model (state, model);
  state->model_is_chosen = TRUE;
  ft_session_edit (session, state, label);
}

void
ft_edit_model (FtSession *session, FtModel *model)
{
  g_autofree char *label = g_strdup_printf ("Use the model “%s”", model->name);

  if (!ft_session_has_own_model (session) || model == ft_session_get_state (session)->inputs.model)
    {
      ft_edit_model_as (session, model, label);
      return;
    }

  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *name = ft_project_dup_free_name (project, model->name);
  g_autoptr (GError) error = NULL;

  project->model_is_chosen = TRUE;
  if (ft_project_add_scenario (project, name, model, &error))
    ft_session_edit (session, project, label);
  else
    ft_session_report (session, _ ("Could Not Add the Model"), error);
}

void
ft_edit_dismiss_warnings (FtSession *session)
{
  g_autoptr (FtProject) state = ft_project_copy (ft_session_get_state (session));

  if (state->warnings == NULL)
    return;
  g_clear_pointer (&state->warnings, g_strfreev);
  ft_session_edit (session, state, "Dismiss the warnings");
}

/* Options are spelled with decimal points, but she may type commas: in a list, if semicolons part the numbers. */
static char *
dup_with_points (const FtOptionSpec *spec, const char *text, GError **error)
{
  double number = 0;

  if (spec->type == FT_OPTION_NUMBERS && strchr (text, ';') != NULL)
    return g_strdelimit (g_strdelimit (g_strdup (text), ",", '.'), ";", ',');
  if (spec->type != FT_OPTION_NUMBER || strchr (text, ',') == NULL)
    return g_strdup (text);
  return ft_number_parse (text, FALSE, &number, error) ? g_strdelimit (g_strdup (text), ",", '.') : NULL;
}

gboolean
ft_edit_option (FtSession *session, const FtOptionSpec *spec, const char *text, GError **error)
{
  g_autoptr (FtProject) state = ft_project_copy (ft_session_get_state (session));
  g_autoptr (FtOptions) options = ft_options_copy (state->inputs.options);
  g_autofree char *spelled = dup_with_points (spec, *text != '\0' ? text : spec->fallback, error);

  if (spelled == NULL || !ft_options_set (options, spec, spelled, error))
    return FALSE;
  if (g_str_equal (ft_options_get_text (options, spec), ft_options_get_text (state->inputs.options, spec)))
    return TRUE;

  g_autofree char *label = g_strdup_printf ("Set “%s” to %s", spec->label, ft_options_get_text (options, spec));

  ft_project_set_options (state, options);
  ft_session_edit (session, state, label);
  return TRUE;
}

void
ft_edit_start_pathway (FtSession *session)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *name = ft_project_dup_free_name (project, "New pathway");
  g_autoptr (FtModel) model = ft_model_new_empty ("pathway", name);
  g_autoptr (GError) error = NULL;
  const gboolean is_blank = project->n_scenarios == 1 && !project->model_is_chosen &&
                            project->inputs.samples->n_items == 0 && project->scenarios[0].n_results == 0;

  project->model_is_chosen = TRUE;
  if (is_blank)
    ft_project_set_model (project, model);
  if (is_blank || ft_project_add_scenario (project, name, model, &error))
    ft_session_edit (session, project, "Start a new pathway");
  else
    ft_session_report (session, _ ("Could Not Start a Pathway"), error);
}

gboolean
ft_edit_add_scenario (FtSession *session, GError **error)
{
  const FtProject *before = ft_session_get_state (session);
  const FtScenario *original = &before->scenarios[before->current];
  g_autoptr (FtProject) project = ft_project_copy (before);
  g_autofree char *name = ft_project_dup_free_name (project, "Scenario");
  g_autofree char *label = g_strdup_printf ("Add “%s”, a copy of “%s”", name, original->name);

  if (!ft_project_add_scenario (project, name, original->model, error))
    return FALSE;
  for (size_t i = 0; i < original->n_results; i++)
    ft_project_set_result (project, project->current, original->results[i]);
  ft_session_edit (session, project, label);
  return TRUE;
}

gboolean
ft_edit_rename_scenario (FtSession *session, size_t scenario, const char *text, GError **error)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  const char *before = project->scenarios[scenario].name;
  g_autofree char *name = g_strstrip (g_strdup (text));
  g_autofree char *label = g_strdup_printf ("Rename “%s” to “%s”", before, name);

  if (!ft_project_rename_scenario (project, scenario, name, error))
    return FALSE;
  if (!g_str_equal (before, name))
    ft_session_edit (session, project, label);
  return TRUE;
}

void
ft_edit_remove_scenario (FtSession *session, size_t scenario)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *label = g_strdup_printf ("Delete “%s”", project->scenarios[scenario].name);

  ft_project_remove_scenario (project, scenario);
  ft_session_edit (session, project, label);
}

void
ft_edit_switch_scenario (FtSession *session, size_t scenario)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  if (scenario == project->current)
    return;
  ft_project_set_current (project, scenario);
  ft_session_commit (session, project);
}

void
ft_edit_title (FtSession *session, const char *text)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *title = g_strstrip (g_strdup (text));
  g_autofree char *label = g_strdup_printf ("Set the title to “%s”", title);

  if (g_str_equal (project->title, title))
    return;
  project->title = g_intern_string (title);
  ft_session_edit (session, project, label);
}
