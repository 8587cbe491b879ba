#include "app/session/ft-import-job.h"

#include "app/session/ft-import-doubts.h"
#include "app/session/ft-run-job.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cells-example.h"

typedef struct
{
  FtImportRequest request; /* Its paths and text are owned. */
  FtProject *before;
  GPtrArray *builtin_models;

  FtImportPlan *plan;
  FtImportOutcome *outcome;
  gboolean needs_review;
} Import;

static void
free_import (gpointer payload)
{
  Import *import = payload;

  g_strfreev (import->request.paths);
  g_free ((char *) import->request.text);
  ft_project_unref (import->before);
  g_ptr_array_unref (import->builtin_models);
  g_clear_pointer (&import->plan, ft_import_plan_free);
  g_clear_pointer (&import->outcome, ft_import_outcome_unref);
  g_free (import);
}

/* Samples read again from a file of the same name replace the old ones, so each paste needs a name of its own. */
static char *
dup_paste_name (const FtSamples *present)
{
  g_autoptr (GHashTable) files = g_hash_table_new (g_str_hash, g_str_equal);
  char *name = g_strdup ("Pasted cells");

  for (size_t i = 0; i < present->n_items; i++)
    g_hash_table_add (files, (gpointer) present->items[i].file);
  for (guint number = 2; g_hash_table_contains (files, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("Pasted cells %u", number);
    }
  return name;
}

static gboolean
load (const Import *import, FtImportDraft *draft, GError **error)
{
  if (import->request.text == NULL)
    return ft_import_draft_add_paths (draft, (const char *const *) import->request.paths, error);

  g_autofree char *name = dup_paste_name (import->before->inputs.samples);

  return ft_import_draft_add_text (draft, name, import->request.text, error);
}

static gboolean
read_samples (gpointer payload, const FtRun *run, GError **error)
{
  Import *import = payload;
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();

  if (!load (import, draft, error) || g_cancellable_set_error_if_cancelled (run->cancellable, error))
    return FALSE;
  import->plan = ft_import_plan_new (draft, import->before, import->builtin_models);
  import->outcome = ft_import_plan_build (import->plan, import->before);
  import->needs_review = ft_import_needs_review (import->plan, import->outcome);
  if (!import->needs_review)
    return import->outcome->samples != NULL || ft_fail (error, FT_ERROR_INVALID_DATA, "%s", import->outcome->question);

  /* Proposals count only where she sees them, and not if they spoil an import that works without them. */
  import->plan->choices->accepts_proposals = TRUE;

  g_autoptr (FtImportOutcome) proposed = ft_import_plan_build (import->plan, import->before);

  if (proposed->samples == NULL && import->outcome->samples != NULL)
    import->plan->choices->accepts_proposals = FALSE;
  else
    {
      ft_import_outcome_unref (import->outcome);
      import->outcome = g_steal_pointer (&proposed);
    }
  return TRUE;
}

static gboolean
keep_or_review (gpointer payload, FtSession *session, GError **error)
{
  Import *import = payload;

  if (!ft_session_can_keep_import (session, import->outcome))
    ft_session_import (session, &import->request);
  else if (import->needs_review)
    import->request.review (import->request.owner, session, g_steal_pointer (&import->plan), import->outcome);
  else
    ft_session_keep_import (session, import->outcome, NULL);
  return TRUE;
}

const FtJobKind ft_job_import = {
  .title = N_ ("Reading the files"),
  .failure = N_ ("Could Not Import"),
  .work = read_samples,
  .finish = keep_or_review,
  .free_payload = free_import,
};

void
ft_session_import (FtSession *session, const FtImportRequest *request)
{
  Import *import = g_new (Import, 1);

  *import =
      (Import){ .request = { g_strdupv (request->paths), g_strdup (request->text), request->review, request->owner },
                .before = ft_project_ref (ft_session_get_state (session)),
                .builtin_models = g_ptr_array_ref ((GPtrArray *) ft_session_get_builtin_models (session)) };
  ft_session_start_job (session, &ft_job_import, import);
}

gboolean
ft_session_can_keep_import (FtSession *session, const FtImportOutcome *outcome)
{
  const FtInputs *now = &ft_session_get_state (session)->inputs;

  return now->samples == outcome->before->inputs.samples && now->model == outcome->before->inputs.model;
}

static char *
dup_label (const FtImportDraft *draft)
{
  if (draft->n_files == 1)
    return g_strdup_printf ("Import %s", draft->files[0].name);
  return g_strdup_printf ("Import %zu files, starting with %s", draft->n_files, draft->files[0].name);
}

static GStrv
dup_warnings (const GPtrArray *warnings)
{
  GStrv copy = warnings->len > 0 ? g_new0 (char *, warnings->len + 1) : NULL;

  for (guint i = 0; i < warnings->len; i++)
    copy[i] = g_strdup (warnings->pdata[i]);
  return copy;
}

void
ft_session_keep_import (FtSession *session, const FtImportOutcome *outcome, const FtImportPlan *reviewed)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *label = dup_label (outcome->report->draft);

  if (project->is_example && !outcome->report->is_only_sample_sheets)
    {
      ft_session_stop_run (session);
      ft_project_drop_sample_results (project);
      project->is_example = FALSE;

      /* Simulated cells must not be paired with real samples. */
      if (project->inputs.assets->cells != NULL && ft_cells_are_example (project->inputs.assets->cells))
        ft_project_set_cells (project, NULL);
    }
  if (reviewed != NULL)
    {
      g_autofree char *choices = ft_import_choices_dup_text (reviewed->choices);

      project->import_choices = g_intern_string (choices);
      project->model_is_chosen |= reviewed->model != NULL;
    }
  if (outcome->model != project->inputs.model)
    ft_project_set_model (project, outcome->model);
  ft_project_set_samples (project, outcome->samples);
  g_strfreev (project->warnings);
  project->warnings = dup_warnings (outcome->kept_warnings);
  ft_session_edit (session, project, label);
}
