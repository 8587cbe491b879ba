#include "app/session/ft-load-job.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

typedef struct
{
  const FtLoader *loader;
  GStrv paths;
  FtInputs inputs;
  FtAssets *loaded;
  GPtrArray *warnings;
} Job;

static void
free_job (gpointer payload)
{
  Job *job = payload;

  g_strfreev (job->paths);
  ft_inputs_clear (&job->inputs);
  ft_assets_unref (job->loaded);
  g_ptr_array_unref (job->warnings);
  g_free (job);
}

static gboolean
read_files (gpointer payload, const FtRun *run, GError **error)
{
  const Job *job = payload;
  const FtLoad load = { (const char *const *) job->paths, &job->inputs, job->loaded, job->warnings, run };

  return job->loader->read (&load, error);
}

/* Whether keeping what was loaded would wipe out an edit made since the job started. */
static gboolean
is_overtaken (const Job *job, const FtAssets *now)
{
  const FtAssets *loaded = job->loaded;
  const FtAssets *then = job->inputs.assets;

  for (size_t i = 0; i < loaded->n_attachments; i++)
    if (ft_assets_get_attachment (now, loaded->attachments[i].name) !=
        ft_assets_get_attachment (then, loaded->attachments[i].name))
      return TRUE;
  return (loaded->cells != NULL && ft_assets_get_cells (now) != ft_assets_get_cells (then)) ||
         (loaded->network != NULL && ft_assets_get_network (now) != ft_assets_get_network (then));
}

void
ft_session_report_assumptions (FtSession *session, const GPtrArray *warnings)
{
  if (warnings->len == 0)
    return;

  g_autofree char *lines = g_strjoinv ("\n\n", (GStrv) warnings->pdata);
  g_autoptr (GError) notes = g_error_new_literal (FT_ERROR, FT_ERROR_INVALID_DATA, lines);

  ft_session_report (session, _ ("Check What Was Assumed"), notes);
}

static gboolean
keep_parts (gpointer payload, FtSession *session, GError **error)
{
  const Job *job = payload;
  const FtAssets *loaded = job->loaded;
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  if (is_overtaken (job, project->inputs.assets))
    {
      ft_session_load (session, job->loader, (const char *const *) job->paths);
      return TRUE;
    }
  /* First, as new cells may take away gene sets that were merged into these. */
  for (size_t i = 0; i < loaded->n_attachments; i++)
    ft_project_set_attachment (project, loaded->attachments[i].name, loaded->attachments[i].tables);
  if (loaded->cells != NULL)
    ft_project_set_cells (project, loaded->cells);
  if (loaded->network != NULL)
    ft_project_set_network (project, loaded->network);
  ft_session_edit (session, project, job->loader->label);
  ft_session_report_assumptions (session, job->warnings);
  if (job->loader->then != NULL)
    job->loader->then (session);
  return TRUE;
}

const FtJobKind ft_job_load = {
  .title = N_ ("Reading"),
  .failure = N_ ("Could Not Read the Files"),
  .work = read_files,
  .finish = keep_parts,
  .free_payload = free_job,
};

void
ft_session_load (FtSession *session, const FtLoader *loader, const char *const *paths)
{
  const Job job = {
    .loader = loader,
    .paths = paths != NULL ? g_strdupv ((GStrv) paths) : g_new0 (char *, 1),
    .inputs = ft_inputs_copy (&ft_session_get_state (session)->inputs),
    .loaded = ft_assets_copy (NULL),
    .warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE),
  };

  ft_session_start_job (session, &ft_job_load, FT_DUP (&job, 1));
}
