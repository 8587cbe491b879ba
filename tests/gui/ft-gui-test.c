#include "gui/ft-gui-test.h"

#include "app/export/ft-export-dialog.h"
#include "app/ft-application.h"
#include "app/session/ft-errand.h"

#define WAIT_LIMIT (600 * G_TIME_SPAN_SECOND)

static GtkApplication *application;

void
ft_gui_init (int *argc, char ***argv)
{
  /* The toolkit finds its icons, schemas and file types now, before the tests hide the system's folders. */
  application = GTK_APPLICATION (ft_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-recent-files-enabled", FALSE, NULL);
  gtk_recent_manager_get_default ();
  ft_test_init (argc, argv);
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
ft_gui_step (gint64 wait_start, const char *awaited)
{
  const guint alarm = g_timeout_add (20, wake, NULL);

  if (g_get_monotonic_time () - wait_start > WAIT_LIMIT)
    g_error ("Gave up waiting for %s", awaited);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}

static void
wait_for_drawing (FtGui *gui)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (gui->window));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_begin_updating (clock);
  ft_gui_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame + 1);
  gdk_frame_clock_end_updating (clock);
}

void
ft_gui_wait_for_jobs (FtGui *gui)
{
  ft_gui_wait_until (ft_session_get_job (gui->session, NULL) == NULL);
  wait_for_drawing (gui);
}

GtkWindow *
ft_gui_find_toplevel (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (link->data, type) && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

static void
assert_no_error_shown (void)
{
  GtkWindow *dialog = ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_cmpstr (dialog != NULL ? adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (dialog)) : NULL, ==, NULL);
}

static void
open_window (FtGui *gui, gconstpointer unused)
{
  gui->window = ft_window_new (application);
  gui->session = g_object_ref (ft_window_get_session (gui->window));
  g_object_add_weak_pointer (G_OBJECT (gui->window), (gpointer *) &gui->window);
  gtk_window_present (GTK_WINDOW (gui->window));
  wait_for_drawing (gui);
}

/* The session must go with its window: that is what shows up a leak of pages, which a suppression could hide. */
static void
close_window (FtGui *gui, gconstpointer unused)
{
  assert_no_error_shown ();
  if (gui->window != NULL)
    {
      ft_keeper_abandon (ft_window_get_keeper (gui->window));
      gtk_window_close (GTK_WINDOW (gui->window));
    }
  g_object_add_weak_pointer (G_OBJECT (gui->session), (gpointer *) &gui->session);
  g_object_unref (gui->session);
  ft_gui_wait_until (gui->window == NULL && gui->session == NULL && ft_count_errands () == 0);
}

void
ft_gui_add_data_test (const char *path, gconstpointer data, FtGuiTestFunc test)
{
  g_test_add (path, FtGui, data, open_window, test, close_window);
}

void
ft_gui_add_test (const char *path, FtGuiTestFunc test)
{
  ft_gui_add_data_test (path, NULL, test);
}

const FtProject *
ft_gui_get_state (FtGui *gui)
{
  return ft_session_get_state (gui->session);
}

void
ft_gui_activate (FtGui *gui, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (gui->window), action, target != NULL ? "s" : NULL, target));
}

void
ft_gui_show_page (FtGui *gui, const char *name)
{
  ft_gui_activate (gui, "win.page", name);
  wait_for_drawing (gui);
}

typedef gboolean (*WidgetTest) (GtkWidget *widget, const char *text);

static GtkWidget *
search (GtkWidget *widget, WidgetTest test, const char *text)
{
  GtkWidget *found = test (widget, text) ? widget : NULL;

  /* A closed expander keeps its child out of the tree. */
  if (found == NULL && GTK_IS_EXPANDER (widget))
    found = search (gtk_expander_get_child (GTK_EXPANDER (widget)), test, text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, test, text);
  return found;
}

static gboolean
has_id (GtkWidget *widget, const char *id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0 ||
         g_str_equal (gtk_widget_get_name (widget), id);
}

static gboolean
has_words (GtkWidget *widget, const char *words)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), words) != NULL;
}

static gboolean
says (GtkWidget *widget, const char *words)
{
  return gtk_widget_get_mapped (widget) && has_words (widget, words);
}

GtkWidget *
ft_gui_find_in (GtkWidget *parent, const char *id)
{
  GtkWidget *widget = search (parent, has_id, id);

  if (widget == NULL)
    g_error ("There is no widget %s", id);
  return widget;
}

GtkWidget *
ft_gui_find (FtGui *gui, const char *id)
{
  return ft_gui_find_in (GTK_WIDGET (ft_window_get_page (gui->window)), id);
}

gboolean
ft_gui_says (FtGui *gui, const char *words)
{
  return search (GTK_WIDGET (gui->window), says, words) != NULL;
}

void
ft_gui_type (GtkWidget *widget, const char *text)
{
  GtkWidget *entry = search (widget, has_id, "GtkEntry");

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

void
ft_gui_set_option (FtGui *gui, const char *name, const char *text)
{
  ft_gui_show_page (gui, "twin");
  ft_gui_type (ft_gui_find (gui, name), text);
}

void
ft_gui_import (FtGui *gui, const char *const *paths)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (; *paths != NULL; paths++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*paths);

      g_list_store_append (files, file);
    }
  ft_window_open_files (gui->window, G_LIST_MODEL (files));
  ft_gui_wait_for_jobs (gui);
}

static gboolean
has_folder (GtkFileChooser *chooser)
{
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);

  return folder != NULL;
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

static void
select_file (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gtk_file_chooser_set_file (chooser, file, NULL);
  ft_gui_wait_until (has_chosen (chooser, file));
}

void
ft_gui_answer_chooser (const char *path)
{
  GtkWindow *dialog = ft_gui_find_toplevel (GTK_TYPE_FILE_CHOOSER_DIALOG);

  g_assert_nonnull (dialog);
  ft_gui_wait_until (has_folder (GTK_FILE_CHOOSER (dialog)));
  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (dialog)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    select_file (GTK_FILE_CHOOSER (dialog), path);
  else
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), path);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  ft_gui_wait_until (ft_gui_find_toplevel (GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
}

GtkWidget *
ft_gui_find_in_export_dialog (const char *id)
{
  GtkWidget *widget = search (GTK_WIDGET (ft_gui_find_toplevel (FT_TYPE_EXPORT_DIALOG)), has_id, id);

  g_assert_nonnull (widget);
  return widget;
}

GBytes *
ft_gui_export (FtGui *gui, const char *action, const char *target, const char *name)
{
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  ft_gui_activate (gui, action, target);
  if (ft_gui_find_toplevel (FT_TYPE_EXPORT_DIALOG) != NULL)
    g_signal_emit_by_name (ft_gui_find_in_export_dialog ("export_button"), "clicked");
  ft_gui_answer_chooser (path);
  ft_gui_wait_for_jobs (gui);
  assert_no_error_shown ();

  GBytes *contents = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (contents);
  return contents;
}

char *
ft_gui_export_svg (FtGui *gui, const char *name)
{
  g_autoptr (GBytes) svg = ft_gui_export (gui, "win.export-figure", "", name);
  g_autoptr (GRegex) serial = g_regex_new ("surface\\d+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  return g_regex_replace_literal (serial, g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), 0, "surface",
                                  G_REGEX_MATCH_DEFAULT, NULL);
}

void
ft_gui_dismiss_error (const char *words)
{
  GtkWindow *dialog = ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_nonnull (dialog);

  const char *body = adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (dialog));

  if (strstr (body, words) == NULL && search (GTK_WIDGET (dialog), has_words, words) == NULL)
    g_assert_cmpstr (body, ==, words);
  gtk_window_destroy (dialog);
}

void
ft_gui_answer (const char *heading, const char *response)
{
  ft_gui_wait_until (ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL);

  g_autoptr (GtkWindow) dialog = g_object_ref (ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG));

  g_assert_cmpstr (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (dialog)), ==, heading);
  gtk_widget_hide (GTK_WIDGET (dialog));
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), response);
  gtk_window_destroy (dialog);
}

void
ft_gui_save_as (FtGui *gui, const char *path)
{
  FtKeeper *keeper = ft_window_get_keeper (gui->window);

  ft_gui_activate (gui, "win.save-as", NULL);

  GtkWindow *dialog = ft_gui_find_toplevel (GTK_TYPE_FILE_CHOOSER_DIALOG);

  ft_gui_wait_until (has_folder (GTK_FILE_CHOOSER (dialog)));
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), path);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  ft_gui_wait_until (ft_gui_find_toplevel (GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL && !ft_keeper_is_saving (keeper));
  assert_no_error_shown ();
}

void
ft_gui_click (FtGui *gui, const char *id)
{
  g_signal_emit_by_name (ft_gui_find (gui, id), "clicked");
}

void
ft_gui_choose (FtGui *gui, const char *id, guint position)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, id)), position);
}

GObject *
ft_gui_get_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (widget));

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      g_assert_nonnull (controller);
      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        return controller;
    }
}

void
ft_gui_import_text (FtGui *gui, const char *name, const char *text)
{
  g_autofree char *path = ft_test_write_file (name, text);

  ft_gui_import (gui, (const char *[]){ path, NULL });
}

void
ft_gui_assert_exports (FtGui *gui, const char *action, const char *target, const char *name, const char *words)
{
  g_autoptr (GBytes) file = ft_gui_export (gui, action, target, name);

  g_assert_nonnull (memmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), words, strlen (words)));
}
