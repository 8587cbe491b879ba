#include "app/widgets/ft-file-choice.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

/* The window owns the question, and remembers the folder of the last answer. */
#define QUESTION_KEY "ft-file-choice"
#define FOLDER_KEY "ft-file-choice-folder"

typedef struct
{
  GtkWidget *widget;
  FtSession *session;
  GtkFileChooserNative *chooser;
  FtChosenFunc on_chosen; /* One of these two. */
  const FtLoader *loader;
} Question;

static void
free_question (Question *self)
{
  g_signal_handlers_disconnect_by_data (self->chooser, self);
  g_object_unref (self->chooser);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, free_question)

GStrv
ft_files_dup_paths (GListModel *files, FtSession *session)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) == NULL)
        {
          g_autofree char *name = g_file_get_parse_name (file);
          g_autoptr (GError) error = g_error_new (FT_ERROR, FT_ERROR_USAGE, _ ("%s is not on this computer."), name);

          ft_session_report (session, _ ("Could Not Use the File"), error);
          return NULL;
        }
      g_strv_builder_add (paths, g_file_peek_path (file));
    }
  return g_strv_builder_end (paths);
}

static void
on_response (const Question *question, int response)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (question->widget));
  g_autoptr (Question) self = g_object_steal_data (window, QUESTION_KEY);

  if (response != GTK_RESPONSE_ACCEPT)
    return;

  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (self->chooser));
  g_autoptr (GFile) first = g_list_model_get_item (files, 0);
  g_auto (GStrv) paths = ft_files_dup_paths (files, self->session);

  if (first == NULL || paths == NULL)
    return;
  g_object_set_data_full (window, FOLDER_KEY, g_file_get_parent (first), g_object_unref);
  if (self->loader != NULL)
    ft_session_load (self->session, self->loader, (const char *const *) paths);
  else
    self->on_chosen (self->widget, (const char *const *) paths);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) words = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (char **word = words; *word != NULL; word++)
    gtk_file_filter_add_suffix (filter, *word);
  if (*words == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
ask (const Question *question, const FtFileChoice *choice)
{
  Question *self = FT_DUP (question, 1);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->widget));
  GFile *folder = g_object_get_data (G_OBJECT (window), FOLDER_KEY);

  self->chooser = gtk_file_chooser_native_new (choice->title, window,
                                               choice->kind == FT_CHOOSE_FOLDERS ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                                                 : GTK_FILE_CHOOSER_ACTION_OPEN,
                                               NULL, NULL);

  GtkFileChooser *chooser = GTK_FILE_CHOOSER (self->chooser);

  g_object_set_data_full (G_OBJECT (window), QUESTION_KEY, self, (GDestroyNotify) free_question);
  gtk_file_chooser_set_select_multiple (chooser, choice->kind != FT_CHOOSE_FILE);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (choice->filter != NULL)
    {
      add_filter (chooser, choice->filter, choice->suffixes);
      add_filter (chooser, _ ("All files"), "");
    }
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
ft_choose_files (GtkWidget *widget, FtSession *session, const FtFileChoice *choice, FtChosenFunc on_chosen)
{
  ask (&(Question){ .widget = widget, .session = session, .on_chosen = on_chosen }, choice);
}

void
ft_choose_and_load (GtkWidget *widget, FtSession *session, const FtFileChoice *choice, const FtLoader *loader)
{
  ask (&(Question){ .widget = widget, .session = session, .loader = loader }, choice);
}
