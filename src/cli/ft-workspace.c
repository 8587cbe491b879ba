#include "cli/ft-workspace.h"

#include "base/ft-error.h"
#include "base/ft-gather.h"
#include "cli/ft-import-flags.h"
#include "cli/ft-mpi.h"
#include "cli/ft-output.h"
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "formats/ft-name-match.h"
#include "project/ft-fingerprint.h"
#include "project/ft-merge.h"
#include "project/ft-model-choice.h"
#include "project/ft-project-file.h"

#include <math.h>

/* What the arguments name, read once. Any may be NULL. */
typedef struct
{
  FtProject *project; /* MODEL, if that is a project. */
  FtModel *model;
  FtSamples *samples;   /* From the files. */
  char *choices;        /* With which they were read, as text. */
  gboolean is_in_place; /* MODEL is the project of -o. */
} Sources;

static void
clear_sources (Sources *sources)
{
  g_clear_pointer (&sources->project, ft_project_unref);
  g_clear_pointer (&sources->model, ft_model_unref);
  g_clear_pointer (&sources->samples, ft_samples_unref);
  g_free (sources->choices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sources, clear_sources)

static gboolean
choose_scenario (const FtCall *call, FtProject *project, GError **error)
{
  const char *name = call->flags[FT_FLAG_SCENARIO];
  const size_t scenario = name != NULL ? ft_project_find_scenario (project, name) : project->current;
  g_autoptr (GString) names = g_string_new (NULL);

  if (scenario != FT_NONE)
    {
      ft_project_set_current (project, scenario);
      return TRUE;
    }
  for (size_t i = 0; i < project->n_scenarios; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", project->scenarios[i].name);
  return ft_fail (error, FT_ERROR_USAGE, "The project has no scenario “%s”. It has: %s.", name, names->str);
}

FtProject *
ft_call_load_project (const FtCall *call, const char *path, GError **error)
{
  g_autoptr (FtProject) project = ft_project_load (path, error);

  return project != NULL && choose_scenario (call, project, error) ? g_steal_pointer (&project) : NULL;
}

static void
flush_warnings (GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    ft_output_message ("warning", warnings->pdata[i]);
}

static FtModel *
load_model_file (const char *name_or_path, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  FtModel *model = ft_model_load_full (name_or_path, warnings, NULL, error);

  flush_warnings (warnings);
  return model;
}

/* The model comes first, and is easily forgotten. */
static gboolean
check_is_not_data (const FtCall *call, GError **error)
{
  if (!call->command->takes_model || !call->command->takes_files)
    return TRUE;

  g_autoptr (FtSamples) samples =
      ft_import_samples ((const char *const[]){ call->model, NULL }, NULL, NULL, NULL, NULL);

  if (samples == NULL)
    return TRUE;

  g_autoptr (GPtrArray) builtin = ft_models_load_builtin ();

  g_clear_error (error);
  return ft_fail (error, FT_ERROR_USAGE, "%s holds measurements, but the model comes first, as in: %s %s FILE...",
                  call->model, call->command->name, ft_samples_pick_model (samples, builtin, builtin->pdata[0])->id);
}

static gboolean
load_model (const FtCall *call, Sources *sources, GError **error)
{
  if (ft_path_is_project (call->model))
    {
      sources->project = ft_call_load_project (call, call->model, error);
      sources->model = sources->project != NULL ? ft_model_ref (sources->project->inputs.model) : NULL;
    }
  else if (call->flags[FT_FLAG_SCENARIO] != NULL && call->flags[FT_FLAG_OUTPUT] == NULL)
    return ft_fail (error, FT_ERROR_USAGE, "--scenario needs a project, as the model or after -o.");
  else
    sources->model = load_model_file (call->model, error);
  if (sources->model == NULL && !ft_path_is_project (call->model))
    check_is_not_data (call, error);
  return sources->model != NULL;
}

FtModel *
ft_call_load_model (const FtCall *call, GError **error)
{
  g_auto (Sources) sources = { 0 };

  return load_model (call, &sources, error) ? g_steal_pointer (&sources.model) : NULL;
}

static gboolean
load_samples (const FtCall *call, Sources *sources, GError **error)
{
  const char *output = call->flags[FT_FLAG_OUTPUT];
  g_autoptr (FtProject) target =
      output != NULL && !sources->is_in_place && ft_path_is_project (output) ? ft_project_load (output, NULL) : NULL;
  const FtProject *project = target != NULL ? target : sources->project;
  g_autoptr (FtImportChoices) choices =
      ft_call_load_choices (call, project != NULL ? project->import_choices : "", error);

  if (choices == NULL)
    return FALSE;
  sources->samples = ft_call_import (call, choices, sources->model, error);
  sources->choices = ft_import_choices_dup_text (choices);
  return sources->samples != NULL;
}

static gboolean
is_same_file (const char *path, const char *other)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *other_resolved = realpath (other, NULL);

  return resolved != NULL && g_strcmp0 (resolved, other_resolved) == 0;
}

static gboolean
load_sources (const FtCall *call, Sources *sources, GError **error)
{
  const char *output = call->flags[FT_FLAG_OUTPUT];

  if (call->model != NULL && !load_model (call, sources, error))
    return FALSE;
  sources->is_in_place = sources->project != NULL && output != NULL && is_same_file (call->model, output);
  if (*call->files == NULL)
    return !ft_call_has_import_flags (call) ||
           ft_fail (error, FT_ERROR_USAGE,
                    "--correct, --data, --mapping and the like say how files are read, and there are none.");
  return load_samples (call, sources, error);
}

static FtProject *
start_project (const FtCall *call, const Sources *sources, GError **error)
{
  if (sources->project != NULL)
    return ft_project_copy (sources->project);

  g_autoptr (GPtrArray) builtin = sources->model == NULL ? ft_models_load_builtin () : NULL;
  g_autoptr (FtProject) project = ft_project_new (
      builtin != NULL ? ft_samples_pick_model (sources->samples, builtin, builtin->pdata[0]) : sources->model);
  const char *name = call->flags[FT_FLAG_SCENARIO];

  project->model_is_chosen = sources->model != NULL;
  return name == NULL || ft_project_rename_scenario (project, 0, name, error) ? g_steal_pointer (&project) : NULL;
}

/* Makes a scenario with @model current, adding one if need be: a saved model is never replaced.
 * Genes matter only to the commands that load cells. */
static gboolean
place_model (const FtCall *call, FtProject *project, FtModel *model, GError **error)
{
  const char *name = call->flags[FT_FLAG_SCENARIO];
  g_autofree char *free_name = ft_project_dup_free_name (project, *model->name != '\0' ? model->name : model->id);

  for (size_t i = 0; i < project->n_scenarios; i++)
    {
      const size_t index = (project->current + i) % project->n_scenarios;
      const FtScenario *scenario = &project->scenarios[index];

      if ((name == NULL || g_str_equal (scenario->name, name)) && ft_models_agree (scenario->model, model) &&
          ft_annotations_agree (scenario->model, model) &&
          (call->command->load == NULL || ft_genes_agree (scenario->model, model)))
        {
          ft_project_set_current (project, index);
          return TRUE;
        }
    }
  return ft_project_add_scenario (project, name != NULL ? name : free_name, model, error);
}

gboolean
ft_call_use_model (const FtCall *call, FtProject *project, FtModel *model, GError **error)
{
  if (project->history != NULL)
    return place_model (call, project, model, error);
  ft_project_set_model (project, model);
  project->model_is_chosen = TRUE;
  return TRUE;
}

static FtProject *
open_output (const FtCall *call, const Sources *sources, GError **error)
{
  const char *path = call->flags[FT_FLAG_OUTPUT];

  if (sources->is_in_place || sources->model == NULL)
    return ft_call_load_project (call, path, error);

  g_autoptr (FtProject) project = ft_project_load (path, error);

  if (project == NULL || !place_model (call, project, sources->model, error))
    return NULL;
  if (sources->project != NULL)
    {
      FtResult *twin = ft_project_get_result (sources->project, &ft_analysis_train);

      ft_project_set_options (project, sources->project->inputs.options);
      if (twin != NULL && !ft_project_is_out_of_date (sources->project, &ft_analysis_train))
        ft_project_set_result (project, project->current, twin);
    }
  return g_steal_pointer (&project);
}

/* The samples of a project that is being added to stay, unless they are only an example. */
static FtSamples *
gather_samples (const FtCall *call, const Sources *sources, FtProject *project, gboolean is_adding, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const FtSamples *incoming = sources->samples;
  g_autoptr (FtSamples) samples = NULL;

  if (incoming == NULL && is_adding && !sources->is_in_place && sources->project != NULL)
    incoming = sources->project->inputs.samples;
  if (incoming != NULL && project->is_example)
    ft_project_drop_sample_results (project);

  if (incoming != NULL && is_adding && !project->is_example)
    samples = ft_samples_merge (project->inputs.samples, incoming, warnings, error);
  else
    samples = ft_samples_copy (incoming != NULL ? incoming : project->inputs.samples);
  project->is_example = project->is_example && incoming == NULL;

  if (samples != NULL && sources->samples == NULL && call->flags[FT_FLAG_SAMPLES] != NULL)
    {
      g_autoptr (FtSamples) unnamed = samples;

      samples = ft_import_apply_sheet (unnamed, call->flags[FT_FLAG_SAMPLES], warnings, error);
    }
  flush_warnings (warnings);
  for (size_t i = 0; samples != NULL && i < samples->n_items; i++)
    if (isnan (samples->items[i].minutes))
      samples->items[i].minutes = call->minutes;
  return g_steal_pointer (&samples);
}

static void
apply_options (const FtCall *call, FtProject *project)
{
  const FtAnalysis *analysis = call->command->analysis;
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  for (size_t i = 0; analysis != NULL && analysis->options[i] != NULL; i++)
    {
      const FtOptionSpec *spec = analysis->options[i];
      const char *text = ft_options_get_text (call->options, spec);

      if (text != spec->fallback)
        ft_options_set (options, spec, text, NULL);
    }
  ft_project_set_options (project, options);
}

static void
record_call (const FtCall *call, FtProject *project)
{
  const FtAnalysis *analysis = ft_analysis_find (call->command->name);
  g_autofree char *text = g_strdup_printf ("Run “%s” on “%s” from the command line",
                                           analysis != NULL ? analysis->title : call->command->name,
                                           project->scenarios[project->current].name);

  ft_project_record (project, text);
}

static FtProject *
new_empty_project (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);

  return ft_project_new (model);
}

/* For a command that has a `load`. */
static FtProject *
assemble_assets (const FtCall *call, gboolean is_adding, GError **error)
{
  const char *output = call->flags[FT_FLAG_OUTPUT];
  const gboolean has_project = ft_path_is_project (call->files[0]);
  const char *path = has_project ? call->files[0] : is_adding ? output : NULL;

  if (has_project && is_adding && !is_same_file (path, output))
    {
      g_set_error (error, FT_ERROR, FT_ERROR_USAGE,
                   "%s is another project, and would be lost. Save to a new name, or to %s.", output, path);
      return NULL;
    }

  g_autoptr (FtProject) project = path != NULL ? ft_call_load_project (call, path, error) : new_empty_project ();

  if (project == NULL)
    return NULL;
  apply_options (call, project);
  if (!call->command->load (call, call->files + (has_project ? 1 : 0), project, error))
    return NULL;
  record_call (call, project);
  return g_steal_pointer (&project);
}

static FtProject *
assemble (const FtCall *call, const Sources *sources, gboolean is_adding, GError **error)
{
  g_autoptr (FtProject) project = is_adding ? open_output (call, sources, error) : start_project (call, sources, error);
  g_autoptr (FtSamples) samples = project != NULL ? gather_samples (call, sources, project, is_adding, error) : NULL;

  if (samples == NULL)
    return NULL;

  /* Without a model or a project, the files’ own names are printed. */
  if (sources->model != NULL || call->flags[FT_FLAG_OUTPUT] != NULL)
    ft_samples_adopt_names (samples, project->inputs.model);
  if (is_adding && sources->samples != NULL)
    ft_samples_keep_names (samples, project->inputs.samples, project->inputs.model);
  if (sources->choices != NULL)
    project->import_choices = g_intern_string (sources->choices);
  ft_project_set_samples (project, samples);
  apply_options (call, project);
  record_call (call, project);
  return g_steal_pointer (&project);
}

/* A project brings options and results, so the ranks would differ if only some of them found it. */
static gboolean
check_shared (const char *output, gboolean exists, GError **error)
{
  gboolean exists_for_first = exists;

  return ft_gather_adopt (&exists_for_first, sizeof exists_for_first, error) &&
         (exists == exists_for_first ||
          ft_fail (error, FT_ERROR_INVALID_DATA,
                   "%s exists on only some of the machines. Save to a shared folder, or to a new name.", output));
}

FtProject *
ft_call_work (const FtCall *call, FtWorkFunc work, GError **error)
{
  const char *output = call->flags[FT_FLAG_OUTPUT];
  const gboolean has_assets = call->command->load != NULL;
  g_auto (Sources) sources = { 0 };

  if (!has_assets && !load_sources (call, &sources, error))
    return NULL;

  /* If another program saves the project meanwhile, this starts again from what that one wrote. */
  for (;;)
    {
      g_autofree char *stamp = output != NULL ? ft_path_dup_stamp (output) : g_strdup ("");
      const gboolean is_adding = *stamp != '\0';
      g_autoptr (GError) failure = NULL;
      g_autoptr (FtProject) project = NULL;

      if (output == NULL || (check_shared (output, is_adding, &failure) && ft_output_check_path (output, &failure)))
        project =
            has_assets ? assemble_assets (call, is_adding, &failure) : assemble (call, &sources, is_adding, &failure);

      /* A file may be missing on one machine only, and the others must not wait for it. */
      if (!ft_gather_agree (failure, error))
        return NULL;
      if (work != NULL)
        work (call, project, &failure);
      if (!ft_gather_leave (failure, error))
        return NULL;
      if (output == NULL || !ft_mpi_is_leader () || ft_project_save (project, output, &stamp, &failure))
        return g_steal_pointer (&project);
      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return g_steal_pointer (&project);
        }
    }
}
