/* ft-gui-map.h: driving a map of cells, and the dropdowns beside it, from a test. */
#pragma once

#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-map-view.h"
#include "gui/ft-gui-test.h"

/* Empty until the present figure has been drawn. */
static inline FtRect
ft_gui_get_canvas (FtMapView *map)
{
  FtFigureView *view = FT_FIGURE_VIEW (gtk_widget_get_first_child (GTK_WIDGET (map)));

  return ft_hover_map_get_canvas (ft_figure_view_get_hovers (view));
}

static inline gboolean
ft_gui_is_titled (const FtFigure *figure, const char *title)
{
  return figure != NULL && g_str_equal (ft_figure_get_title (figure), title);
}

/* Until the map is drawn with @title. */
static inline void
ft_gui_wait_for_map (FtMapView *map, const char *title)
{
  ft_gui_wait_until (ft_gui_is_titled (ft_map_view_get_figure (map), title) &&
                     !ft_rect_is_empty (ft_gui_get_canvas (map)));
}

static inline void
ft_gui_press_on_map (FtMapView *map, guint key)
{
  gboolean is_handled = FALSE;

  g_signal_emit_by_name (ft_gui_get_controller (map, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", key, 0, 0,
                         &is_handled);
  g_assert_true (is_handled);
}

static inline void
ft_gui_lasso (FtMapView *map, FtRect box)
{
  GObject *gesture = ft_gui_get_controller (map, GTK_TYPE_GESTURE_DRAG);

  g_signal_emit_by_name (gesture, "drag-begin", box.x, box.y);
  g_signal_emit_by_name (gesture, "drag-update", box.width, 0.0);
  g_signal_emit_by_name (gesture, "drag-update", box.width, box.height);
  g_signal_emit_by_name (gesture, "drag-update", 0.0, box.height);
  g_signal_emit_by_name (gesture, "drag-end", 0.0, box.height);
}

/* Chooses the entry @label of the page's dropdown @id. */
static inline void
ft_gui_choose_label (FtGui *gui, const char *id, const char *label)
{
  GtkDropDown *dropdown = GTK_DROP_DOWN (ft_gui_find (gui, id));
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (dropdown));
  guint position = 0;

  while (g_strcmp0 (gtk_string_list_get_string (labels, position), label) != 0)
    g_assert_nonnull (gtk_string_list_get_string (labels, position++));
  gtk_drop_down_set_selected (dropdown, position);
}

static inline void
ft_gui_enter (FtGui *gui, const char *id, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find (gui, id)), text);
  g_signal_emit_by_name (ft_gui_find (gui, id), "activate");
}

static inline void
ft_gui_show_tab (FtGui *gui, const char *name)
{
  gtk_stack_set_visible_child_name (GTK_STACK (ft_gui_find (gui, "tabs")), name);
  ft_gui_wait_for_jobs (gui);
}
