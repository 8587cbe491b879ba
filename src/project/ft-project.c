#include "project/ft-project.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

static void
append_scenario (FtProject *self, const char *name, FtModel *model)
{
  static int last_id;
  const FtScenario scenario = { .id = (guint) g_atomic_int_add (&last_id, 1) + 1,
                                .name = g_intern_string (name),
                                .model = ft_model_ref (model) };

  FT_APPEND (self->scenarios, self->n_scenarios, scenario);
}

FtProject *
ft_project_new (FtModel *model)
{
  FtProject *self = g_atomic_rc_box_new0 (FtProject);

  self->title = g_intern_static_string ("");
  self->import_choices = self->title;
  self->inputs = (FtInputs){ ft_model_ref (model), ft_samples_new (), ft_options_new (), ft_assets_copy (NULL) };
  append_scenario (self, "Baseline", model);
  return self;
}

FtProject *
ft_project_copy (const FtProject *self)
{
  FtProject *copy = g_atomic_rc_box_new (FtProject);

  *copy = *self;
  copy->inputs = ft_inputs_copy (&self->inputs);
  copy->warnings = g_strdupv (self->warnings);
  copy->history = ft_history_ref (self->history);
  copy->scenarios = FT_DUP (self->scenarios, self->n_scenarios);
  for (FtScenario *scenario = copy->scenarios; scenario < copy->scenarios + copy->n_scenarios; scenario++)
    {
      ft_model_ref (scenario->model);
      scenario->results = g_memdup2 (scenario->results, scenario->n_results * sizeof (FtResult *));
      for (size_t i = 0; i < scenario->n_results; i++)
        ft_result_ref (scenario->results[i]);
    }
  return copy;
}

FtProject *
ft_project_ref (FtProject *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_scenario (FtScenario *scenario)
{
  ft_model_unref (scenario->model);
  for (size_t i = 0; i < scenario->n_results; i++)
    ft_result_unref (scenario->results[i]);
  g_free (scenario->results);
}

static void
clear_project (FtProject *self)
{
  ft_inputs_clear (&self->inputs);
  g_strfreev (self->warnings);
  ft_history_unref (self->history);
  for (size_t i = 0; i < self->n_scenarios; i++)
    clear_scenario (&self->scenarios[i]);
  g_free (self->scenarios);
}

void
ft_project_unref (FtProject *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_project);
}

FtInputs
ft_project_get_inputs (const FtProject *self, size_t scenario)
{
  return (FtInputs){ self->scenarios[scenario].model, self->inputs.samples, self->inputs.options, self->inputs.assets };
}

size_t
ft_project_find_scenario (const FtProject *self, const char *name)
{
  for (size_t i = 0; i < self->n_scenarios; i++)
    if (g_str_equal (self->scenarios[i].name, name))
      return i;
  return FT_NONE;
}

size_t
ft_project_find_scenario_id (const FtProject *self, guint id)
{
  for (size_t i = 0; i < self->n_scenarios; i++)
    if (self->scenarios[i].id == id)
      return i;
  return FT_NONE;
}

char *
ft_project_dup_free_name (const FtProject *self, const char *stem)
{
  char *name = g_strdup (stem);

  for (int number = 2; ft_project_find_scenario (self, name) != FT_NONE; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  return name;
}

static gboolean
check_name (const FtProject *self, const char *name, GError **error)
{
  if (*name == '\0' || !g_utf8_validate (name, -1, NULL))
    return ft_fail (error, FT_ERROR_USAGE, _ ("A scenario needs a name."));
  if (ft_project_find_scenario (self, name) != FT_NONE)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There is already a scenario called “%s”."), name);
  return TRUE;
}

gboolean
ft_project_add_scenario (FtProject *self, const char *name, FtModel *model, GError **error)
{
  if (self->n_scenarios == FT_MAX_SCENARIOS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A project holds at most %d scenarios."), FT_MAX_SCENARIOS);
  if (!check_name (self, name, error))
    return FALSE;
  append_scenario (self, name, model);
  ft_project_share_results (self, self->n_scenarios - 1);
  ft_project_set_current (self, self->n_scenarios - 1);
  return TRUE;
}

gboolean
ft_project_rename_scenario (FtProject *self, size_t scenario, const char *name, GError **error)
{
  if (ft_project_find_scenario (self, name) != scenario && !check_name (self, name, error))
    return FALSE;
  self->scenarios[scenario].name = g_intern_string (name);
  return TRUE;
}

void
ft_project_remove_scenario (FtProject *self, size_t scenario)
{
  g_return_if_fail (self->n_scenarios > 1);

  clear_scenario (&self->scenarios[scenario]);
  FT_REMOVE (self->scenarios, self->n_scenarios, scenario);
  ft_project_set_current (self, self->current >= scenario && self->current > 0 ? self->current - 1 : self->current);
}

void
ft_project_set_current (FtProject *self, size_t scenario)
{
  g_autoptr (FtModel) previous = self->inputs.model;

  self->current = scenario;
  self->inputs.model = ft_model_ref (self->scenarios[scenario].model);
}

void
ft_project_set_options (FtProject *self, FtOptions *options)
{
  g_autoptr (FtOptions) previous = self->inputs.options;

  self->inputs.options = ft_options_ref (options);
}

void
ft_project_record (FtProject *self, const char *text)
{
  self->history = ft_history_push (self->history, g_get_real_time () / G_USEC_PER_SEC, text);
}
