#include "app/cells/ft-figure-slot.h"

typedef struct
{
  FtFigureSlot *slot;
  FtCellScene scene;
  FtFigure *figure;
} Order;

static void start (FtFigureSlot *self);

static void
make_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Order *order = task_data;

  order->figure = order->slot->make (&order->scene);
  g_task_return_boolean (task, TRUE);
}

static void
on_made (GObject *source, GAsyncResult *task, gpointer user_data)
{
  g_autofree Order *order = user_data;
  FtFigureSlot *self = order->slot;
  g_autoptr (FtPage) owner = self->owner;

  self->is_busy = FALSE;
  if (ft_cell_scene_equal (&order->scene, &self->wanted))
    {
      self->take (owner, g_steal_pointer (&order->figure));
      g_signal_emit_by_name (owner, "refreshed");
    }
  else if (self->wanted.project != NULL)
    start (self);
  g_clear_pointer (&order->figure, ft_figure_unref);
  ft_cell_scene_clear (&order->scene);
}

/* The task has no source object, since the worker might be the last to let go of it, and it is a widget. */
static void
start (FtFigureSlot *self)
{
  Order *order = FT_DUP ((&(Order){ self, ft_cell_scene_copy (&self->wanted), NULL }), 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_made, order);

  self->is_busy = TRUE;
  g_object_ref (self->owner);
  g_task_set_task_data (task, order, NULL);
  g_task_run_in_thread (task, make_in_thread);
}

void
ft_figure_slot_show (FtFigureSlot *self, const FtCellScene *scene)
{
  if (ft_cell_scene_equal (scene, &self->wanted))
    return;
  ft_cell_scene_clear (&self->wanted);
  self->wanted = ft_cell_scene_copy (scene);
  if (!self->is_busy)
    start (self);
}

void
ft_figure_slot_forget (FtFigureSlot *self)
{
  ft_cell_scene_clear (&self->wanted);
}
