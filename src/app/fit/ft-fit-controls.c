#include "app/fit/ft-fit-controls.h"

#include "app/widgets/ft-settings.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "project/ft-fit-analysis.h"
#include "project/ft-held-shares.h"

struct _FtFitControls
{
  AdwBin parent_instance;
  FtSettings *fields;
  GtkWidget *file_row;
  GtkLabel *file_status;

  FtSession *session;
  GtkFileChooserNative *chooser;
  const char *shares_on_show; /* The option's text, which is interned. */
};

G_DEFINE_FINAL_TYPE (FtFitControls, ft_fit_controls, ADW_TYPE_BIN)

static gboolean
read_shares (FtSession *session, GFile *file, GError **error)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Only files on this computer can be read."));
  if (!ft_options_load_shares (options, path, error))
    return FALSE;

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *label = g_strdup_printf ("Hold the shares in %s", name);

  ft_project_set_options (project, options);
  ft_session_edit (session, project, label);
  return TRUE;
}

static void
on_response (FtFitControls *self, int response)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser)) : NULL;
  g_autoptr (GError) error = NULL;

  if (file != NULL && !read_shares (self->session, file, &error))
    ft_session_report (self->session, _ ("Could Not Read the Shares"), error);
}

static void
on_choose_file (FtFitControls *self)
{
  g_clear_object (&self->chooser);
  self->chooser =
      gtk_file_chooser_native_new (_ ("Shares to Hold"), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

void
ft_fit_controls_show (FtFitControls *self, FtSession *session)
{
  const FtOptions *options = ft_session_get_state (session)->inputs.options;
  const char *shares = ft_options_get_text (options, &ft_option_held_shares);

  self->session = session;
  ft_settings_show (self->fields, session, &ft_analysis_fit);
  gtk_widget_set_visible (self->file_row, ft_options_get_choice (options, &ft_option_hold) == FT_HOLD_FILE);
  if (shares == self->shares_on_show)
    return;

  g_autoptr (FtTable) table = ft_options_dup_shares (options);
  g_autofree char *status =
      table != NULL ? g_strdup_printf (_ ("Values read, and kept in the project: %zu"), ft_table_get_n_rows (table))
                    : g_strdup (_ ("It needs the columns sample, quantity and mean"));

  self->shares_on_show = shares;
  gtk_label_set_text (self->file_status, status);
}

static void
ft_fit_controls_dispose (GObject *object)
{
  g_clear_object (&FT_FIT_CONTROLS (object)->chooser);
  G_OBJECT_CLASS (ft_fit_controls_parent_class)->dispose (object);
}

static void
ft_fit_controls_class_init (FtFitControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_fit_controls_dispose;
  g_type_ensure (FT_TYPE_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-fit-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, FtFitControls, fields);
  gtk_widget_class_bind_template_child (widget_class, FtFitControls, file_row);
  gtk_widget_class_bind_template_child (widget_class, FtFitControls, file_status);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_file);
}

static void
ft_fit_controls_init (FtFitControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
