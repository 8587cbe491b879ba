#include "app/ft-pages.h"
#include "app/ft-window-private.h"
#include "app/import/ft-import-links.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-tab-stop.h"
#include "base/ft-i18n.h"

#define LIST_WIDTH 480
#define LIST_HEIGHT 360

G_DEFINE_FINAL_TYPE (FtWindow, ft_window, ADW_TYPE_APPLICATION_WINDOW)

FtWindow *
ft_window_new (GtkApplication *application)
{
  return g_object_new (FT_TYPE_WINDOW, "application", application, NULL);
}

FtSession *
ft_window_get_session (FtWindow *self)
{
  return self->session;
}

FtKeeper *
ft_window_get_keeper (FtWindow *self)
{
  return self->keeper;
}

FtPage *
ft_window_get_page (FtWindow *self)
{
  return FT_PAGE (gtk_stack_get_visible_child (self->pages));
}

void
ft_window_show_page (FtWindow *self, const char *name)
{
  for (size_t i = 0; i < ft_n_pages; i++)
    if (g_str_equal (ft_pages[i].name, name))
      gtk_list_box_select_row (self->sidebar, gtk_list_box_get_row_at_index (self->sidebar, (int) i));
}

void
ft_window_settle_fields (FtWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

/* A page is built when it is first wanted, which keeps the launch short. */
static GtkWidget *
ensure_page (FtWindow *self, const FtPageInfo *info)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, info->name);

  if (page == NULL)
    {
      page = g_object_new (info->get_type (), "session", self->session, NULL);
      gtk_stack_add_named (self->pages, page, info->name);
      g_signal_connect_swapped (page, "refreshed", G_CALLBACK (ft_window_update_actions), self);
    }
  return page;
}

static void
on_page_selected (FtWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || self->session == NULL)
    return;
  self->follows_run = FALSE;
  ft_window_settle_fields (self);
  gtk_stack_set_visible_child (self->pages, ensure_page (self, &ft_pages[gtk_list_box_row_get_index (row)]));
  ft_window_update_actions (self);
}

/* Shows the twin while it trains, and the predictions once they are in. */
static void
follow_run (FtWindow *self)
{
  const FtProject *state = ft_session_get_state (self->session);

  if (ft_session_get_job (self->session, &ft_job_train) != NULL)
    ft_window_show_page (self, "twin");
  else if (ft_project_get_result (state, &ft_analysis_predict) != NULL &&
           !ft_project_is_out_of_date (state, &ft_analysis_predict))
    ft_window_show_page (self, "predictions");
  self->follows_run = ft_session_get_job (self->session, NULL) != NULL;
}

static void
on_jobs_changed (FtWindow *self)
{
  if (self->is_closing)
    {
      if (ft_session_get_job (self->session, NULL) == NULL)
        gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  if (self->follows_run)
    follow_run (self);
  ft_window_update_actions (self);
}

/* A list is read from the left, and may be longer than the window is high. */
static GtkWidget *
new_list_view (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "yalign", 0.0, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                       LIST_WIDTH, "max-content-height", LIST_HEIGHT, "propagate-natural-height", TRUE,
                       "overlay-scrolling", FALSE, NULL);
}

static void
on_failed (FtWindow *self, const char *heading, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message, -1);
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (self), heading, text);

  /* Only an export is still at work by then, and the user would take its file to be there. */
  if (self->is_closing)
    {
      self->is_closing = FALSE;
      gtk_window_present (GTK_WINDOW (self));
    }
  if (strchr (text, '\n') != NULL)
    {
      adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (dialog), "");
      adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), new_list_view (text));
    }
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_toast_dismissed (FtWindow *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object (&self->toast);
}

static void
on_announced (FtWindow *self, const char *message)
{
  /* A toast's title is always markup. */
  g_autofree char *markup = g_markup_escape_text (message, -1);
  AdwToast *toast = adw_toast_new (markup);

  /* The latest news takes the place of the last, so that a run of undos does not queue up. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_object (&self->toast, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_set_timeout (toast, 3);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static gboolean
on_drop (FtWindow *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  ft_window_open_files (self, G_LIST_MODEL (files));
  return TRUE;
}

/* The window goes at once, but lives on until its workers have stopped, so that none is cut off mid-write. */
static void
close_for_good (FtWindow *self, const char *path)
{
  self->is_closing = TRUE;
  ft_keeper_abandon (self->keeper);
  ft_session_cancel_project_jobs (self->session);
  gtk_widget_hide (GTK_WIDGET (self));
  on_jobs_changed (self);
}

static gboolean
ft_window_close_request (GtkWindow *window)
{
  ft_window_leave_project (FT_WINDOW (window), close_for_good, NULL);
  return GDK_EVENT_STOP;
}

static void
ft_window_dispose (GObject *object)
{
  FtWindow *self = FT_WINDOW (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->keeper, self);
      ft_session_cancel (self->session, NULL);
    }
  ft_window_forget_intent (self);
  g_clear_pointer (&self->recovery, ft_recovery_free);
  g_clear_object (&self->keeper);
  g_clear_object (&self->session);
  g_clear_object (&self->toast);
  G_OBJECT_CLASS (ft_window_parent_class)->dispose (object);
}

static void
ft_window_class_init (FtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ft_window_close_request;
  ft_window_install_actions (widget_class);
  ft_window_install_project_actions (widget_class);

  g_type_ensure (FT_TYPE_IMPORT_LINKS);
  g_type_ensure (FT_TYPE_JOB_BAR);
  g_type_ensure (FT_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FtWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, project_button);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, FtWindow, run_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
}

static void
add_sidebar_row (FtWindow *self, const FtPageInfo *info)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (info->title), "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (info->title), -1);
  gtk_list_box_append (self->sidebar, row);
}

static void
set_section (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *section = ft_pages[gtk_list_box_row_get_index (row)].section;

  if (section != NULL && gtk_list_box_row_get_header (row) == NULL)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (section), "xalign", 0.0, NULL);

      gtk_widget_add_css_class (label, "section");
      gtk_list_box_row_set_header (row, label);
    }
}

static void
ft_window_init (FtWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->session = ft_session_new ();
  ft_job_bar_watch (self->job_bar, self->session);
  gtk_list_box_set_header_func (self->sidebar, set_section, NULL, NULL);
  for (size_t i = 0; i < ft_n_pages; i++)
    add_sidebar_row (self, &ft_pages[i]);

  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (ft_window_update_actions), self);
  g_signal_connect_swapped (self->session, "jobs-changed", G_CALLBACK (on_jobs_changed), self);
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->session, "announced", G_CALLBACK (on_announced), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (drop));

  ft_window_show_page (self, ft_pages[0].name);
  ft_window_init_project (self);
}
