#include "app/cells/ft-figure-slot.h"

#include "app/session/ft-errand.h"

typedef struct
{
  FtFigureSlot *slot; /* Goes with its owner, perhaps while the worker is busy. */
  FtFigure *(*make) (const FtCellScene *scene);
  FtCellScene scene;
  FtFigure *figure;
} Order;

static void start (FtFigureSlot *self);

static void
make_figure (gpointer payload, GCancellable *unused)
{
  Order *order = payload;

  order->figure = order->make (&order->scene);
}

static void
on_made (gpointer payload, gpointer owner)
{
  Order *order = payload;
  FtFigureSlot *self = order->slot;

  self->is_busy = FALSE;
  if (ft_cell_scene_equal (&order->scene, &self->wanted))
    {
      self->take (owner, g_steal_pointer (&order->figure));
      g_signal_emit_by_name (owner, "refreshed");
    }
  else if (self->wanted.project != NULL)
    start (self);
}

static void
free_order (gpointer payload)
{
  Order *order = payload;

  g_clear_pointer (&order->figure, ft_figure_unref);
  ft_cell_scene_clear (&order->scene);
  g_free (order);
}

static void
start (FtFigureSlot *self)
{
  static const FtErrandKind kind = { make_figure, on_made, free_order };
  const Order order = { .slot = self, .make = self->make, .scene = ft_cell_scene_copy (&self->wanted) };

  self->is_busy = TRUE;
  ft_errand_start (&kind, FT_DUP (&order, 1), self->owner, NULL);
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
