#include "app/session/ft-open-job.h"

#include "app/session/ft-edit.h"
#include "app/session/ft-load-job.h"
#include "app/session/ft-run-job.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "formats/ft-file.h"
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-model-choice.h"

#include <glib/gstdio.h>

typedef struct
{
  GStrv sources; /* A path, or the name of an example. */
  GPtrArray *builtin_models;

  FtSamples *samples;
  FtModel *model;
  FtCells *cells;
  FtTableSet *gene_sets;
  GPtrArray *warnings;
} Import;

static void
start (FtSession *session, const FtJobKind *kind, const char *const *sources)
{
  Import *import = g_new (Import, 1);

  *import = (Import){ .sources = g_strdupv ((GStrv) sources),
                      .builtin_models = g_ptr_array_ref ((GPtrArray *) ft_session_get_builtin_models (session)),
                      .warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE) };
  ft_session_start_job (session, kind, import);
}

static void
free_import (gpointer payload)
{
  Import *import = payload;

  g_strfreev (import->sources);
  g_ptr_array_unref (import->builtin_models);
  g_clear_pointer (&import->samples, ft_samples_unref);
  g_clear_pointer (&import->model, ft_model_unref);
  g_clear_pointer (&import->cells, ft_cells_unref);
  g_clear_pointer (&import->gene_sets, ft_table_set_unref);
  g_ptr_array_unref (import->warnings);
  g_free (import);
}

gboolean
ft_example_is_of_cells (const char *name)
{
  return g_ascii_strcasecmp (name, "cells") == 0;
}

/* The importer reads files, so the example is one for a moment. */
static gboolean
read_example (gpointer payload, const FtRun *run, GError **error)
{
  Import *import = payload;
  const gboolean has_cells = ft_example_is_of_cells (import->sources[0]);
  g_autofree char *name = g_ascii_strdown (has_cells ? "serine" : import->sources[0], -1);
  g_autofree char *file_name = g_strconcat (name, "-example.csv", NULL);
  g_autofree char *resource = g_strconcat (FT_RESOURCES "/examples/", file_name, NULL);
  g_autoptr (GBytes) contents = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (contents == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There is no example called “%s”."), import->sources[0]);

  g_autofree char *folder = g_dir_make_tmp (NULL, error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *path = g_build_filename (folder, file_name, NULL);

  if (ft_file_save (path, contents, error))
    import->samples = ft_import_samples ((const char *[]){ path, NULL }, NULL, NULL, NULL, error);
  g_unlink (path);
  g_rmdir (folder);
  if (has_cells)
    {
      import->cells = ft_cells_new_example ();
      import->gene_sets = ft_gene_sets_new_example ();
    }
  return import->samples != NULL;
}

static gboolean
keep_example (gpointer payload, FtSession *session, GError **error)
{
  const Import *import = payload;
  const GPtrArray *models = import->builtin_models;
  g_autoptr (FtProject) state = ft_project_new (ft_samples_pick_model (import->samples, models, models->pdata[0]));

  ft_project_set_options (state, ft_session_get_state (session)->inputs.options);
  ft_project_set_samples (state, import->samples);
  ft_project_set_cells (state, import->cells);
  ft_project_set_attachment (state, FT_GENE_SETS_ATTACHMENT, import->gene_sets);
  state->is_example = TRUE;

  /* Any edits so far, as of the model, stay within reach of undo. */
  ft_session_stop_run (session);
  if (ft_session_get_step_label (session, FT_UNDO) != NULL ||
      (ft_session_get_state (session)->history != NULL && !ft_session_get_state (session)->is_example))
    ft_session_edit (session, state, "Open the example");
  else
    ft_session_reset (session, state);
  if (import->cells != NULL)
    ft_session_run_analysis (session, &ft_analysis_scores);
  else
    ft_session_run (session);
  return TRUE;
}

void
ft_session_open_example (FtSession *session, const char *name)
{
  static const FtJobKind kind = {
    .title = N_ ("Reading the example"),
    .failure = N_ ("Could Not Open the Example"),
    .work = read_example,
    .finish = keep_example,
    .free_payload = free_import,
  };

  start (session, &kind, (const char *[]){ name, NULL });
}

static gboolean
read_model (gpointer payload, const FtRun *run, GError **error)
{
  Import *import = payload;

  import->model = ft_model_load_full (import->sources[0], import->warnings, NULL, error);
  return import->model != NULL;
}

static gboolean
keep_model (gpointer payload, FtSession *session, GError **error)
{
  const Import *import = payload;
  g_autofree char *message = g_strdup_printf (_ ("The model is now “%s”"), import->model->name);

  ft_edit_model (session, import->model);
  ft_session_announce (session, message);
  ft_session_report_assumptions (session, import->warnings);
  return TRUE;
}

void
ft_session_open_model (FtSession *session, const char *path)
{
  static const FtJobKind kind = {
    .title = N_ ("Reading the model"),
    .failure = N_ ("Could Not Open the Model"),
    .work = read_model,
    .finish = keep_model,
    .free_payload = free_import,
  };

  start (session, &kind, (const char *[]){ path, NULL });
}
