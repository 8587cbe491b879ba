#include "app/widgets/ft-tab-stop.h"

struct _FtTabStop
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (FtTabStop, ft_tab_stop, ADW_TYPE_BIN)

static gboolean
ft_tab_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (is_tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return GTK_WIDGET_CLASS (ft_tab_stop_parent_class)->focus (widget, direction);
}

static void
ft_tab_stop_class_init (FtTabStopClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ft_tab_stop_focus;
}

static void
ft_tab_stop_init (FtTabStop *self)
{
}
