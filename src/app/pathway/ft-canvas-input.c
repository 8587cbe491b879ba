/* The canvas's pointer, touch and keys. */
#include "app/pathway/ft-canvas-private.h"
#include "model/ft-drawing.h"

/* In pixels on screen. */
#define DRAG_THRESHOLD 4.0
#define PAN_STEP 60.0

/* In the drawing's units. */
#define GRID 5.0
#define NUDGE 10.0

static gboolean
has_place (const FtModel *model, FtPiece piece)
{
  if (piece.kind == FT_PIECE_METABOLITE)
    return piece.index < model->n_metabolites && model->metabolites[piece.index].place.is_set;
  return piece.kind == FT_PIECE_REACTION && piece.index < model->n_reactions;
}

/* Snapping to a grid makes it easy to line cards up. */
static FtPlace
shift (FtPlace place, FtPoint offset)
{
  return ft_place_at (GRID * round ((place.x + offset.x) / GRID), GRID * round ((place.y + offset.y) / GRID));
}

static void
move_piece (FtCanvas *self, const FtModel *before, FtPiece piece, FtPoint offset, gboolean is_final)
{
  g_autoptr (FtModel) model = ft_model_copy (before);

  if (piece.kind == FT_PIECE_METABOLITE)
    ft_model_move_metabolite (model, piece.index, shift (model->metabolites[piece.index].place, offset));
  else
    model->reactions[piece.index].place = shift (model->reactions[piece.index].place, offset);
  self->is_fitted = FALSE;
  g_signal_emit_by_name (self, "moved", model, is_final);
}

/* Leaves the selected arrow to the automatic layout. */
static gboolean
straighten (FtCanvas *self)
{
  const FtPiece piece = self->view.selected;
  g_autoptr (FtModel) model = ft_model_copy (ft_pathway_get_model (ft_canvas_get_pathway (self)));

  if (self->is_locked || piece.kind != FT_PIECE_REACTION || !has_place (model, piece))
    return FALSE;
  model->reactions[piece.index].place = (FtPlace){ 0 };
  g_signal_emit_by_name (self, "moved", model, TRUE);
  return TRUE;
}

static void
on_drag_begin (FtCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  const FtModel *model = ft_pathway_get_model (ft_canvas_get_pathway (self));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->held = gtk_gesture_single_get_current_button (drag) > GDK_BUTTON_PRIMARY
                   ? (FtPiece){ 0 }
                   : ft_canvas_find (self, (FtPoint){ x, y });
  self->has_moved = FALSE;
  self->origin_before_drag = self->view.origin;
  g_clear_pointer (&self->before_drag, ft_model_unref);
  if (!self->is_locked && has_place (model, self->held))
    self->before_drag = ft_model_copy (model);
  if (self->held.kind != FT_PIECE_NONE)
    ft_canvas_pick (self, self->held);
}

static void
follow_drag (FtCanvas *self, FtPoint offset, gboolean is_final)
{
  self->has_moved |= hypot (offset.x, offset.y) >= DRAG_THRESHOLD;
  if (self->has_moved && self->before_drag != NULL)
    move_piece (self, self->before_drag, self->held, ft_point_step ((FtPoint){ 0, 0 }, offset, 1 / self->view.zoom),
                is_final);
  else if (self->has_moved && (self->is_locked || self->held.kind == FT_PIECE_NONE))
    ft_canvas_pan_to (self, ft_point_step (self->origin_before_drag, offset, 1));
}

static void
on_drag_update (FtCanvas *self, double x, double y)
{
  follow_drag (self, (FtPoint){ x, y }, FALSE);
}

static void
on_drag_end (FtCanvas *self, double x, double y)
{
  follow_drag (self, (FtPoint){ x, y }, TRUE);
  if (!self->has_moved && self->held.kind == FT_PIECE_NONE)
    ft_canvas_pick (self, self->held);
  g_clear_pointer (&self->before_drag, ft_model_unref);
}

void
ft_canvas_call_off_drag (FtCanvas *self)
{
  if (self->before_drag == NULL)
    return;
  g_clear_pointer (&self->before_drag, ft_model_unref);
  g_signal_emit_by_name (self, "moved", NULL, TRUE);
}

static void
on_released (FtCanvas *self, int n_presses)
{
  if (n_presses == 2 && !self->has_moved && !straighten (self) && self->held.kind == FT_PIECE_NONE)
    ft_canvas_fit (self);
}

static void
hover (FtCanvas *self, FtPiece piece)
{
  if (ft_piece_equal (piece, self->view.hovered))
    return;
  self->view.hovered = piece;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), piece.kind != FT_PIECE_NONE ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (FtCanvas *self, double x, double y)
{
  self->pointer = (FtPoint){ x, y };
  hover (self, self->before_drag != NULL ? self->held : ft_canvas_find (self, self->pointer));
}

static void
on_leave (FtCanvas *self)
{
  hover (self, (FtPiece){ 0 });
}

/* A wheel zooms. A touchpad, which reports pixels, pans unless Ctrl is down. */
static gboolean
on_scroll (FtCanvas *self, double x, double y, GtkEventControllerScroll *scroll)
{
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  const GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (self->before_drag != NULL)
    return TRUE;
  if (y != 0 && (is_wheel || (state & GDK_CONTROL_MASK) != 0))
    ft_canvas_zoom_about (self, self->pointer, self->view.zoom * pow (FT_ZOOM_STEP, is_wheel ? -y : -y / PAN_STEP));
  else
    ft_canvas_pan_to (self, ft_point_step (self->view.origin, (FtPoint){ x, y }, is_wheel ? -PAN_STEP : -1));
  return TRUE;
}

static void
on_pinch_begin (FtCanvas *self)
{
  ft_canvas_call_off_drag (self);
  self->zoom_before_pinch = self->view.zoom;
}

static void
on_pinch (FtCanvas *self, double scale, GtkGesture *pinch)
{
  FtPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  ft_canvas_zoom_about (self, centre, self->zoom_before_pinch * scale);
}

static gboolean
go (FtCanvas *self, FtPoint direction, GdkModifierType state)
{
  const FtPathway *pathway = ft_canvas_get_pathway (self);
  const FtPiece selected = self->view.selected;

  if ((state & GDK_CONTROL_MASK) != 0)
    ft_canvas_pan_to (self, ft_point_step (self->view.origin, direction, -PAN_STEP));
  else if ((state & GDK_SHIFT_MASK) == 0)
    ft_canvas_pick (self, ft_pathway_find_towards (pathway, selected, direction));
  else if (!self->is_locked && has_place (ft_pathway_get_model (pathway), selected))
    move_piece (self, ft_pathway_get_model (pathway), selected, ft_point_step ((FtPoint){ 0, 0 }, direction, NUDGE),
                TRUE);
  return TRUE;
}

static gboolean
on_key (FtCanvas *self, guint key, guint code, GdkModifierType state)
{
  if ((state & GDK_ALT_MASK) != 0)
    return FALSE;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      return go (self, (FtPoint){ key == GDK_KEY_Left ? -1 : 1, 0 }, state);
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      return go (self, (FtPoint){ 0, key == GDK_KEY_Up ? -1 : 1 }, state);
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      ft_canvas_zoom (self, 1);
      return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      ft_canvas_zoom (self, -1);
      return TRUE;
    case GDK_KEY_0:
    case GDK_KEY_Home:
      ft_canvas_fit (self);
      return TRUE;
    case GDK_KEY_s:
      return (state & GDK_CONTROL_MASK) == 0 && straighten (self);
    case GDK_KEY_Escape:
      if (self->before_drag == NULL)
        ft_canvas_pick (self, (FtPiece){ 0 });
      ft_canvas_call_off_drag (self);
      return TRUE;
    default:
      return FALSE;
    }
}

static gpointer
add (FtCanvas *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
ft_canvas_add_controllers (FtCanvas *self)
{
  GtkEventController *motion = add (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  GtkGesture *pinch = add (self, gtk_gesture_zoom_new (), "scale-changed", G_CALLBACK (on_pinch));

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll", G_CALLBACK (on_scroll));
  add (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  add (self, gtk_gesture_click_new (), "released", G_CALLBACK (on_released));

  self->drag = add (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (on_drag_begin));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->drag), 0);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (ft_canvas_call_off_drag), self);
}
