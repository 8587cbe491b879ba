#include "app/fit/ft-fit-controls.h"

#include "app/widgets/ft-file-choice.h"
#include "app/widgets/ft-settings.h"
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
  const char *shares_on_show; /* The option's text, which is interned. */
};

G_DEFINE_FINAL_TYPE (FtFitControls, ft_fit_controls, ADW_TYPE_BIN)

static gboolean
read_shares (FtSession *session, const char *path, GError **error)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  if (!ft_options_load_shares (options, path, error))
    return FALSE;

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *label = g_strdup_printf ("Hold the shares in %s", name);

  ft_project_set_options (project, options);
  ft_session_edit (session, project, label);
  return TRUE;
}

static void
on_file_chosen (GtkWidget *widget, const char *const *paths)
{
  FtSession *session = FT_FIT_CONTROLS (widget)->session;
  g_autoptr (GError) error = NULL;

  if (!read_shares (session, *paths, &error))
    ft_session_report (session, _ ("Could Not Read the Shares"), error);
}

static void
on_choose_file (FtFitControls *self)
{
  ft_choose_files (GTK_WIDGET (self), self->session, &(FtFileChoice){ .title = _ ("Shares to Hold") }, on_file_chosen);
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
ft_fit_controls_class_init (FtFitControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
