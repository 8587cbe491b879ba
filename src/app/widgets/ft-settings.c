#include "app/widgets/ft-settings.h"

#include "app/session/ft-edit.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

struct _FtSettings
{
  GtkBox parent_instance;
  FtSession *session;
  const FtOptionSpec *const *specs; /* One for each child. */
};

G_DEFINE_FINAL_TYPE (FtSettings, ft_settings, GTK_TYPE_BOX)

static void
ft_settings_class_init (FtSettingsClass *klass)
{
}

static void
ft_settings_init (FtSettings *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
}

static const FtOptionSpec *
get_spec (const FtSettings *self, GtkWidget *row)
{
  const FtOptionSpec *const *spec = self->specs;

  while ((row = gtk_widget_get_prev_sibling (row)) != NULL)
    spec++;
  return *spec;
}

static gboolean
apply_option (FtField *field, const char *text, gpointer owner, GError **error)
{
  const FtSettings *self = owner;

  return ft_edit_option (self->session, get_spec (self, GTK_WIDGET (field)), text, error);
}

static void
on_chosen (GtkDropDown *dropdown, GParamSpec *property, FtSettings *self)
{
  const FtOptionSpec *spec = get_spec (self, gtk_widget_get_parent (GTK_WIDGET (dropdown)));

  ft_edit_option (self->session, spec, spec->choices[gtk_drop_down_get_selected (dropdown)].word, NULL);
}

static void
on_toggled (GtkCheckButton *check, FtSettings *self)
{
  ft_edit_option (self->session, get_spec (self, gtk_widget_get_parent (GTK_WIDGET (check))),
                  gtk_check_button_get_active (check) ? "yes" : "no", NULL);
}

/* The widget that holds the value bears the option's name. */
static GtkWidget *
new_row (FtSettings *self, const FtOptionSpec *spec)
{
  GtkWidget *control = NULL;

  if (spec->type != FT_OPTION_CHOICE && spec->type != FT_OPTION_FLAG)
    {
      control = GTK_WIDGET (ft_field_new (_ (spec->label), _ (spec->description), apply_option, self));
      gtk_widget_set_name (control, spec->name);
      return control;
    }

  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  if (spec->type == FT_OPTION_CHOICE)
    {
      control = gtk_drop_down_new (NULL, NULL);
      gtk_box_append (row, ft_label_new (_ (spec->label), "caption-heading"));
      gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (spec->label), -1);
      g_signal_connect (control, "notify::selected", G_CALLBACK (on_chosen), self);
    }
  else
    {
      control = gtk_check_button_new_with_label (_ (spec->label));
      g_signal_connect (control, "toggled", G_CALLBACK (on_toggled), self);
    }
  gtk_widget_set_name (control, spec->name);
  gtk_box_append (row, control);
  gtk_box_append (row, ft_label_new (_ (spec->description), "caption dim-label"));
  return GTK_WIDGET (row);
}

static void
show_value (FtSettings *self, GtkWidget *row, const FtOptionSpec *spec, const FtOptions *options)
{
  GtkWidget *control = gtk_widget_get_prev_sibling (gtk_widget_get_last_child (row));

  if (spec->type == FT_OPTION_CHOICE)
    {
      g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

      for (const FtOptionChoice *choice = spec->choices; choice->word != NULL; choice++)
        g_strv_builder_add (labels, _ (choice->label));
      ft_choices_show (GTK_DROP_DOWN (control), labels, (guint) ft_options_get_choice (options, spec), self);
    }
  else if (spec->type == FT_OPTION_FLAG)
    {
      g_signal_handlers_block_by_func (control, on_toggled, self);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (control), ft_options_get_flag (options, spec));
      g_signal_handlers_unblock_by_func (control, on_toggled, self);
    }
  else
    ft_field_show (FT_FIELD (row), ft_options_get_text (options, spec));
}

void
ft_settings_show (FtSettings *self, FtSession *session, const FtAnalysis *analysis)
{
  ft_settings_show_some (self, session, analysis, analysis->options);
}

void
ft_settings_show_some (FtSettings *self, FtSession *session, const FtAnalysis *analysis,
                       const FtOptionSpec *const *specs)
{
  const FtOptions *options = ft_session_get_state (session)->inputs.options;
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  self->session = session;
  self->specs = specs;
  for (const FtOptionSpec *const *spec = self->specs; *spec != NULL; spec++)
    {
      if (row == NULL)
        {
          row = new_row (self, *spec);
          gtk_box_append (GTK_BOX (self), row);
        }
      gtk_widget_set_visible (row, !(*spec)->is_internal && ft_analysis_uses_option (analysis, options, *spec));
      if (!(*spec)->is_internal)
        show_value (self, row, *spec, options);
      row = gtk_widget_get_next_sibling (row);
    }
}
