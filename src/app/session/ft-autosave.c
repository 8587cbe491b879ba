#include "app/session/ft-autosave.h"

#include "app/session/ft-errand.h"

#define DELAY_MS 2000

typedef struct
{
  FtProject *project;
  char *origin;
  FtAutosave *autosave;
  GError *error;
} Update;

struct _FtAutosave
{
  FtRecovery *recovery; /* The worker's, while there is one. */
  FtAutosaveFailedFunc failed;
  gpointer owner; /* NULL once closed. */
  Update *waiting;
  gboolean is_writing;
  guint timer;
  gboolean is_failing;
};

static void start (FtAutosave *self);

FtAutosave *
ft_autosave_new (FtRecovery *recovery, FtAutosaveFailedFunc failed, gpointer owner)
{
  FtAutosave *self = g_new (FtAutosave, 1);

  *self = (FtAutosave){ .recovery = recovery, .failed = failed, .owner = owner };
  return self;
}

static void
free_update (gpointer payload)
{
  Update *update = payload;

  g_clear_pointer (&update->project, ft_project_unref);
  g_clear_error (&update->error);
  g_free (update->origin);
  g_free (update);
}

static void
write_update (gpointer payload, GCancellable *unused)
{
  Update *update = payload;

  if (update->project == NULL)
    ft_recovery_discard (update->autosave->recovery);
  else
    ft_recovery_write (update->autosave->recovery, update->project, update->origin, &update->error);
}

static void
on_timer (gpointer data)
{
  FtAutosave *self = data;

  self->timer = 0;
  start (self);
}

/* The timer is not put back by further edits, so that someone who never pauses is covered too. */
static void
advance (FtAutosave *self)
{
  if (self->is_writing)
    return;
  if (self->waiting != NULL && (self->waiting->project == NULL || self->owner == NULL))
    start (self);
  else if (self->waiting != NULL && self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_timer, self);
  else if (self->owner == NULL)
    {
      ft_recovery_free (self->recovery);
      g_free (self);
    }
}

static void
on_written (gpointer payload, gpointer unused)
{
  const Update *update = payload;
  FtAutosave *self = update->autosave;

  if (update->error != NULL && !self->is_failing && self->owner != NULL)
    self->failed (self->owner, update->error);
  self->is_failing = update->error != NULL;
  self->is_writing = FALSE;
  advance (self);
}

static void
start (FtAutosave *self)
{
  static const FtErrandKind kind = { write_update, on_written, free_update };

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_writing = TRUE;
  ft_errand_start (&kind, g_steal_pointer (&self->waiting), NULL, NULL);
}

void
ft_autosave_update (FtAutosave *self, FtProject *project, const char *origin)
{
  const Update update = { project != NULL ? ft_project_ref (project) : NULL, g_strdup (origin), self, NULL };

  g_clear_pointer (&self->waiting, free_update);
  self->waiting = g_memdup2 (&update, sizeof update);
  advance (self);
}

void
ft_autosave_close (FtAutosave *self)
{
  self->owner = NULL;
  advance (self);
}
