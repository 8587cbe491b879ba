#include "app/session/ft-errand.h"

typedef struct
{
  const FtErrandKind *kind;
  gpointer payload;
  GCancellable *cancellable;
  GObject *owner;
  gboolean is_orphan;
} Errand;

static size_t n_errands;

static void
on_owner_gone (gpointer data, GObject *former_owner)
{
  Errand *self = data;

  self->owner = NULL;
  self->is_orphan = TRUE;
  g_cancellable_cancel (self->cancellable);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  const Errand *self = data;

  self->kind->work (self->payload, self->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *application, GAsyncResult *task, gpointer data)
{
  g_autofree Errand *self = data;

  n_errands--;
  if (self->owner != NULL)
    g_object_weak_unref (self->owner, on_owner_gone, self);
  if (!self->is_orphan)
    self->kind->finish (self->payload, self->owner);
  self->kind->free_payload (self->payload);
  g_clear_object (&self->cancellable);
  g_application_release (G_APPLICATION (application));
}

/* The task owns nothing of ours, because its worker may be the last to let go of it. */
void
ft_errand_start (const FtErrandKind *kind, gpointer payload, gpointer owner, GCancellable *cancellable)
{
  GApplication *application = g_application_get_default ();
  Errand *self = g_new (Errand, 1);
  g_autoptr (GTask) task = g_task_new (application, NULL, on_done, self);

  *self = (Errand){ .kind = kind, .payload = payload, .owner = owner };
  g_set_object (&self->cancellable, cancellable);
  if (owner != NULL)
    g_object_weak_ref (owner, on_owner_gone, self);

  /* Exiting shuts down OpenBLAS and HDF5 under any worker that is still in them. */
  g_application_hold (application);
  n_errands++;
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

size_t
ft_count_errands (void)
{
  return n_errands;
}
