/* ft-session.h: what the pages of one window share: the state, the selection and the running jobs.
 * It knows no widgets, and belongs to the main thread.
 *
 * Signals:
 *   changed            there is a new state
 *   selection-changed  another sample is selected, or other cells
 *   jobs-changed       a job has started or ended
 *   progressed         ten times a second while a job runs
 *   failed (heading, message)
 *   announced (message) */
#pragma once

#include "project/ft-project.h"

#define FT_TYPE_SESSION (ft_session_get_type ())
G_DECLARE_FINAL_TYPE (FtSession, ft_session, FT, SESSION, GObject)

/* A kind of background work. Its functions share a payload that holds copies of all they need. */
typedef struct
{
  const char *title; /* Marked with N_(), like the heading of its errors. */
  const char *failure;

  /* On a worker thread. */
  gboolean (*work) (gpointer payload, const FtRun *run, GError **error);

  /* On the main thread, once the work has succeeded, unless the job was cancelled and wrote no file. */
  gboolean (*finish) (gpointer payload, FtSession *session, GError **error);
  GDestroyNotify free_payload;
  gboolean outlives_project; /* It writes a file that was asked for, so leaving the project lets it finish. */
} FtJobKind;

typedef struct
{
  const FtJobKind *kind;
  FtRun run;
  gpointer payload;
} FtJob;

FtSession *ft_session_new (void);

/* The built-in models, as FtModel. */
const GPtrArray *ft_session_get_builtin_models (FtSession *self);

/* Whether the current model is anything but an untouched built-in one, and so would be missed. */
gboolean ft_session_has_own_model (FtSession *self);

/* Valid until the next commit. */
FtProject *ft_session_get_state (FtSession *self);

/* Makes an edited copy of the project the present one, as one step to undo. @label, such as "Remove P3", also goes into
 * the history. Keeps a reference to @project, which is read-only from now on. For a model, see ft_edit_model_as(). */
void ft_session_edit (FtSession *self, FtProject *project, const char *label);

/* The same for a change that is no edit, such as showing another scenario: it is neither undone nor unsaved work. */
void ft_session_commit (FtSession *self, FtProject *project);

/* Starts afresh on @project, with nothing to undo. Stops the old one's jobs. */
void ft_session_reset (FtSession *self, FtProject *project);

/* Gives a finished result to the scenario that it was made for, in the past and the future too. */
void ft_session_add_result (FtSession *self, guint scenario_id, FtResult *result);

typedef enum
{
  FT_UNDO,
  FT_REDO,
} FtDirection;

/* The edit that ft_session_step() would undo or redo, or NULL when there is none. */
const char *ft_session_get_step_label (FtSession *self, FtDirection direction);
void ft_session_step (FtSession *self, FtDirection direction);

/* Changes with every edit and result, and comes back on undo. Never 0. */
guint ft_session_get_revision (FtSession *self);

/* The selection is a sample's name, which also finds it in a result made from earlier samples.
 * It is NULL only when there are no samples. */
const char *ft_session_get_selection (FtSession *self);
void ft_session_select (FtSession *self, const char *sample);

/* The index of the selected sample among @samples, or FT_NONE. */
size_t ft_session_find_selection (FtSession *self, const FtSamples *samples);

/* A byte for each of the project's cells, 1 if it is selected; NULL when none is. */
GBytes *ft_session_get_cell_selection (FtSession *self);
void ft_session_select_cells (FtSession *self, GBytes *selection);

/* Takes ownership of @payload. */
void ft_session_start_job (FtSession *self, const FtJobKind *kind, gpointer payload);

/* The latest running job of @kind, or of any kind when that is NULL. Returns NULL when there is none. */
const FtJob *ft_session_get_job (FtSession *self, const FtJobKind *kind);

/* Asks the jobs of @kind, or all when that is NULL, to stop. They still run until "jobs-changed". */
void ft_session_cancel (FtSession *self, const FtJobKind *kind);

/* The same for those that have no point once the project is left. */
void ft_session_cancel_project_jobs (FtSession *self);

/* Tell the user of an error, or that something is done. Both take plain, translated text. */
void ft_session_report (FtSession *self, const char *heading, const GError *error);
void ft_session_announce (FtSession *self, const char *message);
