#include "app/widgets/ft-map-view.h"

#include "app/widgets/ft-figure-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-geometry.h"

/* In pixels. */
#define REACH 8.0
#define LEAST_DRAG 5.0

/* As powers of two. */
#define ZOOM_STEP 0.35
#define MOST_ZOOM 9.0

/* Of the canvas, for one press of an arrow key. */
#define PAN_SHARE 0.1

struct _FtMapView
{
  GtkWidget parent_instance;
  FtFigureView *view; /* GTK keeps its picture, so a growing lasso redraws no points. */
  FtFigure *map;
  FtMapWindow window;
  GBytes *selection;
  FtSession *session;    /* Or NULL. */
  guint32 stepped_label; /* The last that was picked, or FT_UNLABELLED. */
  FtRect canvas;         /* As last drawn. */

  FtPoint pointer;
  FtPoint drag_start;
  FtPoint drag_last;
  gboolean is_panning;
  GArray *lasso; /* Of FtPoint. */
};

static guint selection_changed_signal;

G_DEFINE_FINAL_TYPE (FtMapView, ft_map_view, GTK_TYPE_WIDGET)

static void
show_map (FtMapView *self)
{
  ft_figure_view_take_figure (
      self->view, self->map != NULL ? ft_map_figure_new_view (self->map, self->window, self->selection) : NULL);
}

static gboolean
is_drawn (const FtMapView *self)
{
  return self->map != NULL && !ft_rect_is_empty (self->canvas);
}

/* Zooms by @steps, and moves what was drawn at @from to @to. */
static void
move_window (FtMapView *self, double steps, FtPoint from, FtPoint to)
{
  const FtPoint held = ft_map_figure_get_place (ft_map_view_get_figure (self), self->canvas, from);

  self->window.zoom = CLAMP (self->window.zoom + steps * ZOOM_STEP, 0, MOST_ZOOM);

  g_autoptr (FtFigure) zoomed = ft_map_figure_new_view (self->map, self->window, NULL);
  const FtPoint there = ft_map_figure_get_place (zoomed, self->canvas, to);

  self->window.shift = ft_point_step (self->window.shift, (FtPoint){ held.x - there.x, held.y - there.y }, 1);
  if (steps < 0 && self->window.zoom == 0)
    self->window = (FtMapWindow){ 0 };
  show_map (self);
}

/* To be marked and then handed to take_selection(). */
static guint8 *
start_selection (const FtMapView *self, GdkModifierType modifiers)
{
  const size_t n_cells = ft_map_figure_count_cells (self->map);

  if (self->selection != NULL && (modifiers & GDK_SHIFT_MASK) != 0)
    return g_memdup2 (g_bytes_get_data (self->selection, NULL), n_cells);
  return g_new0 (guint8, n_cells + 1);
}

static size_t
count_project_cells (const FtMapView *self)
{
  const FtCells *cells = ft_assets_get_cells (ft_session_get_state (self->session)->inputs.assets);

  return cells != NULL ? ft_cells_count (cells) : 0;
}

/* A byte for each cell, 1 if it is selected; NULL when none is. Emits no signal. */
static void
show_selection (FtMapView *self, GBytes *selection)
{
  const gboolean fits =
      selection != NULL && self->map != NULL && g_bytes_get_size (selection) == ft_map_figure_count_cells (self->map);
  g_autoptr (GBytes) previous = self->selection;

  self->selection = fits ? g_bytes_ref (selection) : NULL;
  if (self->selection != previous)
    show_map (self);
}

static void
take_selection (FtMapView *self, guint8 *marks)
{
  const size_t n_cells = ft_map_figure_count_cells (self->map);
  g_autoptr (GBytes) selection = g_bytes_new_take (marks, n_cells);

  show_selection (self, memchr (marks, 1, n_cells) != NULL ? selection : NULL);
  if (self->session != NULL && n_cells == count_project_cells (self))
    ft_session_select_cells (self->session, self->selection);
  g_signal_emit (self, selection_changed_signal, 0);
}

static void
select_within (FtMapView *self, const FtPoint *outline, size_t n_points, GdkModifierType modifiers)
{
  guint8 *marks = start_selection (self, modifiers);

  ft_map_figure_select_within (ft_map_view_get_figure (self), self->canvas, outline, n_points, marks);
  take_selection (self, marks);
}

static void
select_at (FtMapView *self, FtPoint point, GdkModifierType modifiers)
{
  const size_t cell = ft_map_figure_find_cell (ft_map_view_get_figure (self), self->canvas, point, REACH);
  const FtLabels *labels = ft_map_figure_get_labels (self->map);
  guint8 *marks = start_selection (self, modifiers);

  if (cell != FT_NONE && labels != NULL)
    {
      self->stepped_label = labels->codes[cell];
      ft_map_figure_select_label (self->map, self->stepped_label, marks);
    }
  else if (cell != FT_NONE)
    marks[cell] = 1;
  take_selection (self, marks);
}

static void
select_next_label (FtMapView *self, gboolean goes_back, GdkModifierType modifiers)
{
  const FtLabels *labels = ft_map_figure_get_labels (self->map);

  if (labels == NULL || labels->names->len == 0)
    return;

  const guint32 last = labels->names->len - 1;
  const guint32 code = self->stepped_label;
  guint8 *marks = start_selection (self, modifiers);

  if (goes_back)
    self->stepped_label = code == 0 || code > last ? last : code - 1;
  else
    self->stepped_label = code >= last ? 0 : code + 1;
  ft_map_figure_select_label (self->map, self->stepped_label, marks);
  take_selection (self, marks);
}

static GdkModifierType
get_modifiers (GtkGestureDrag *drag)
{
  return gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));
}

static void
on_drag_begin (FtMapView *self, double x, double y, GtkGestureDrag *drag)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->drag_start = self->drag_last = (FtPoint){ x, y };
  self->is_panning = button == GDK_BUTTON_MIDDLE || (get_modifiers (drag) & GDK_CONTROL_MASK) != 0;
  g_array_set_size (self->lasso, 0);
  if (button == GDK_BUTTON_SECONDARY || !is_drawn (self))
    {
      self->is_panning = FALSE;
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!self->is_panning)
    g_array_append_val (self->lasso, self->drag_start);
}

static void
on_drag_update (FtMapView *self, double dx, double dy)
{
  const FtPoint at = { self->drag_start.x + dx, self->drag_start.y + dy };

  if (self->is_panning && is_drawn (self))
    move_window (self, 0, self->drag_last, at);
  else if (self->lasso->len > 1 || (self->lasso->len == 1 && hypot (dx, dy) >= LEAST_DRAG))
    {
      g_array_append_val (self->lasso, at);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  self->drag_last = at;
}

static void
on_drag_end (FtMapView *self, double dx, double dy, GtkGestureDrag *drag)
{
  if (is_drawn (self) && self->lasso->len > 1)
    select_within (self, &g_array_index (self->lasso, FtPoint, 0), self->lasso->len, get_modifiers (drag));
  else if (is_drawn (self) && self->lasso->len == 1 && ft_rect_contains (self->canvas, self->drag_start))
    select_at (self, self->drag_start, get_modifiers (drag));
  g_array_set_size (self->lasso, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (FtMapView *self, double x, double y)
{
  self->pointer = (FtPoint){ x, y };
}

static gboolean
on_scroll (FtMapView *self, double dx, double dy)
{
  if (!is_drawn (self) || !ft_rect_contains (self->canvas, self->pointer))
    return FALSE;
  move_window (self, -CLAMP (dy, -1, 1), self->pointer, self->pointer);
  return TRUE;
}

static void
pan (FtMapView *self, double right, double down)
{
  const FtPoint step = { right * self->canvas.width, down * self->canvas.height };

  move_window (self, 0, ft_point_step ((FtPoint){ 0 }, step, PAN_SHARE), (FtPoint){ 0 });
}

static gboolean
on_key (FtMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  const FtRect canvas = self->canvas;
  const FtPoint centre = ft_rect_get_centre (canvas);
  const FtPoint end = { canvas.x + canvas.width, canvas.y + canvas.height };

  if (!is_drawn (self) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      pan (self, key == GDK_KEY_Left ? -1 : 1, 0);
      return TRUE;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      pan (self, 0, key == GDK_KEY_Up ? -1 : 1);
      return TRUE;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      move_window (self, 1, centre, centre);
      return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      move_window (self, -1, centre, centre);
      return TRUE;
    case GDK_KEY_0:
    case GDK_KEY_Home:
      ft_map_view_show_all (self);
      return TRUE;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
      select_next_label (self, key == GDK_KEY_Page_Up, modifiers);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      select_within (self, (FtPoint[]){ { canvas.x, canvas.y }, { end.x, canvas.y }, end, { canvas.x, end.y } }, 4,
                     modifiers);
      return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
      take_selection (self, start_selection (self, 0));
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
ft_map_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  FtMapView *self = FT_MAP_VIEW (widget);
  const FtPoint point = { x, y };

  if (!is_drawn (self) || self->lasso->len > 0 || !ft_rect_contains (self->canvas, point))
    return FALSE;

  const size_t cell = ft_map_figure_find_cell (ft_map_view_get_figure (self), self->canvas, point, REACH);
  g_autofree char *text = cell != FT_NONE ? ft_map_figure_dup_cell_text (self->map, cell) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
draw_lasso (FtMapView *self, GtkSnapshot *snapshot)
{
  const FtColour colour = ft_palette_get_ink (ft_get_screen_theme (), FT_INK_SELECTION);
  graphene_rect_t bounds;

  graphene_rect_init (&bounds, (float) self->canvas.x, (float) self->canvas.y, (float) self->canvas.width,
                      (float) self->canvas.height);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  for (guint i = 0; i < self->lasso->len; i++)
    cairo_line_to (cr, g_array_index (self->lasso, FtPoint, i).x, g_array_index (self->lasso, FtPoint, i).y);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &(GdkRGBA){ colour.red, colour.green, colour.blue, 0.15F });
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &(GdkRGBA){ colour.red, colour.green, colour.blue, 1 });
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
ft_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FtMapView *self = FT_MAP_VIEW (widget);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->view), snapshot);
  self->canvas = ft_hover_map_get_canvas (ft_figure_view_get_hovers (self->view));
  if (self->lasso->len > 1)
    draw_lasso (self, snapshot);
}

static void
ft_map_view_dispose (GObject *object)
{
  FtMapView *self = FT_MAP_VIEW (object);

  if (self->view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->view)));
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  g_clear_pointer (&self->map, ft_figure_unref);
  g_clear_pointer (&self->selection, g_bytes_unref);
  G_OBJECT_CLASS (ft_map_view_parent_class)->dispose (object);
}

static void
ft_map_view_finalize (GObject *object)
{
  g_array_unref (FT_MAP_VIEW (object)->lasso);
  G_OBJECT_CLASS (ft_map_view_parent_class)->finalize (object);
}

static void
ft_map_view_class_init (FtMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_map_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ft_map_view_finalize;
  widget_class->snapshot = ft_map_view_snapshot;
  widget_class->query_tooltip = ft_map_view_query_tooltip;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "cellmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  selection_changed_signal =
      g_signal_new ("selection-changed", FT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkEventController *
add_controller (FtMapView *self, GtkEventController *controller, const char *signal, GCallback handler)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect_swapped (controller, signal, handler, self);
  return controller;
}

static void
ft_map_view_init (FtMapView *self)
{
  GtkEventController *drag =
      add_controller (self, GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ()), "drag-begin", G_CALLBACK (on_drag_begin));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
                  G_CALLBACK (on_scroll));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));

  self->lasso = g_array_new (FALSE, FALSE, sizeof (FtPoint));
  self->stepped_label = FT_UNLABELLED;
  self->view = g_object_new (FT_TYPE_FIGURE_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map of cells"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Arrow keys pan, plus and minus zoom, and 0 shows all. Page Down selects each label in turn, Enter selects "
         "the cells on show, and Delete selects none."),
      -1);
}

static void
follow_session (FtMapView *self)
{
  show_selection (self, ft_session_get_cell_selection (self->session));
}

void
ft_map_view_share_selection (FtMapView *self, FtSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_swapped (session, "selection-changed", G_CALLBACK (follow_session), self);
  follow_session (self);
}

void
ft_map_view_take_map (FtMapView *self, FtFigure *map)
{
  g_autoptr (FtFigure) previous = self->map;
  const gboolean has_both = map != NULL && previous != NULL;

  self->map = map;
  if (!has_both || !ft_map_figure_has_same_places (map, previous))
    self->window = (FtMapWindow){ 0 };
  if (!has_both || ft_map_figure_count_cells (map) != ft_map_figure_count_cells (previous))
    g_clear_pointer (&self->selection, g_bytes_unref);
  show_map (self);
  if (self->session != NULL)
    follow_session (self);
}

FtFigure *
ft_map_view_get_figure (FtMapView *self)
{
  return ft_figure_view_get_figure (self->view);
}

void
ft_map_view_show_all (FtMapView *self)
{
  self->window = (FtMapWindow){ 0 };
  show_map (self);
}
