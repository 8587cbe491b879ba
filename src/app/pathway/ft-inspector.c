#include "app/pathway/ft-inspector.h"

#include "app/pathway/ft-feedback.h"
#include "app/pathway/ft-form.h"

#define WIDTH 320
#define MAX_FEEDBACK_HEIGHT 330

struct _FtInspector
{
  AdwBin parent_instance;
  FtWorkbench *workbench;
  GtkViewport *viewport;
  FtForm *form;
  FtVerdictView *verdict;
  FtChecklist *checklist;
  FtTwinsView *twins;

  guint pending; /* Showing waits for an idle, so that no control is replaced from within its own handler. */
  char *focus;   /* The name of a control to go to once the form has been laid out. */
  gboolean is_laid_out;
};

G_DEFINE_FINAL_TYPE (FtInspector, ft_inspector, ADW_TYPE_BIN)

/* A viewport can scroll only to a control that has a place, which it gets in the first frame. */
static gboolean
focus_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  FtInspector *self = FT_INSPECTOR (widget);

  if (self->pending != 0 || !self->is_laid_out)
    {
      self->is_laid_out = self->pending == 0;
      return G_SOURCE_CONTINUE;
    }

  /* A button that has nothing more to add hands the focus to what it added. */
  const char *added = g_str_has_prefix (self->focus, "add-") ? self->focus + strlen ("add-") : self->focus;

  if (!ft_form_set_focus (self->form, self->focus) && !ft_form_set_focus (self->form, added))
    gtk_widget_child_focus (GTK_WIDGET (self->form), GTK_DIR_TAB_FORWARD);
  g_clear_pointer (&self->focus, g_free);
  return G_SOURCE_REMOVE;
}

static void
focus_soon (FtInspector *self, const char *name)
{
  if (self->focus == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_when_laid_out, NULL, NULL);
  g_free (self->focus);
  self->focus = g_strdup (name);
  self->is_laid_out = FALSE;
}

static void
replace_form (FtInspector *self)
{
  if (self->form != NULL)
    {
      const char *focus = ft_form_get_focus (self->form);

      if (focus != NULL && self->focus == NULL)
        focus_soon (self, g_str_has_prefix (focus, "remove") ? "" : focus);
      ft_form_close (self->form);
      if (focus != NULL)
        gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
    }
  self->form = ft_form_new (self->workbench);
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (self->form));
}

static gboolean
show (gpointer data)
{
  FtInspector *self = data;

  self->pending = 0;
  if (self->form == NULL || !ft_form_is_current (self->form))
    replace_form (self);
  ft_form_show (self->form);

  const gboolean is_ready = ft_checklist_show (self->checklist);

  ft_verdict_view_show (self->verdict, is_ready);
  ft_twins_view_show (self->twins, is_ready);
  return G_SOURCE_REMOVE;
}

static void
show_soon (FtInspector *self)
{
  if (self->pending == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->pending = g_idle_add_full (G_PRIORITY_HIGH, show, self, NULL);
}

static void
on_selection_changed (FtInspector *self)
{
  /* The focus follows a link to the top of the new form, not to the control of the same name. */
  if (self->form != NULL && self->focus == NULL && ft_form_get_focus (self->form) != NULL)
    focus_soon (self, "");
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0.0);
  show_soon (self);
}

static void
ft_inspector_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ft_inspector_parent_class)->map (widget);
  show_soon (FT_INSPECTOR (widget));
}

static void
ft_inspector_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&FT_INSPECTOR (widget)->pending, g_source_remove);
  GTK_WIDGET_CLASS (ft_inspector_parent_class)->unmap (widget);
}

static void
ft_inspector_finalize (GObject *object)
{
  FtInspector *self = FT_INSPECTOR (object);

  g_free (self->focus);
  g_object_unref (self->workbench);
  G_OBJECT_CLASS (ft_inspector_parent_class)->finalize (object);
}

static void
ft_inspector_class_init (FtInspectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_inspector_finalize;
  GTK_WIDGET_CLASS (klass)->map = ft_inspector_map;
  GTK_WIDGET_CLASS (klass)->unmap = ft_inspector_unmap;
}

static void
ft_inspector_init (FtInspector *self)
{
  gtk_widget_set_name (GTK_WIDGET (self), "pathway-inspector");
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, -1);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

static GtkViewport *
add_pane (GtkWidget *column, GtkWidget *child, gboolean is_main)
{
  GtkViewport *viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL);

  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "overlay-scrolling", FALSE, "vexpand", is_main, "propagate-natural-height", !is_main,
                                "max-content-height", MAX_FEEDBACK_HEIGHT, NULL));
  return viewport;
}

/* The answer to an edit has a pane of its own, so that it stays in sight however far the form is scrolled. */
GtkWidget *
ft_inspector_new (FtWorkbench *workbench)
{
  FtInspector *self = g_object_new (FT_TYPE_INSPECTOR, NULL);
  FtSession *session = ft_workbench_get_session (workbench);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *feedback = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  self->workbench = g_object_ref (workbench);
  self->verdict = ft_verdict_view_new (workbench);
  self->twins = ft_twins_view_new (workbench);
  self->checklist = ft_checklist_new (workbench);
  gtk_widget_add_css_class (feedback, "feedback");
  gtk_box_append (GTK_BOX (feedback), GTK_WIDGET (self->verdict));
  gtk_box_append (GTK_BOX (feedback), GTK_WIDGET (self->checklist));
  gtk_box_append (GTK_BOX (feedback), GTK_WIDGET (self->twins));
  self->viewport = add_pane (column, NULL, TRUE);
  gtk_box_append (GTK_BOX (column), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  add_pane (column, feedback, FALSE);
  adw_bin_set_child (ADW_BIN (self), column);

  g_signal_connect_object (workbench, "selection-changed", G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "model-changed", G_CALLBACK (show_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "checked", G_CALLBACK (show_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (show_soon), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

FtWorkbench *
ft_inspector_get_workbench (FtInspector *self)
{
  return self->workbench;
}

void
ft_inspector_reveal (FtInspector *self, FtSelected part, const char *field)
{
  focus_soon (self, field);
  ft_workbench_select (self->workbench, part.kind, part.index);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
}
