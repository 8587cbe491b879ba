#include "app/widgets/ft-field.h"

#include "app/widgets/ft-parts.h"

struct _FtField
{
  GtkBox parent_instance;
  GtkLabel *label;
  GtkWidget *entry;
  GtkLabel *description;
  GtkLabel *problem;

  FtFieldFunc apply;
  gpointer owner;
  gboolean is_edited;
};

G_DEFINE_FINAL_TYPE (FtField, ft_field, GTK_TYPE_BOX)

static void
show_problem (FtField *self, const GError *error)
{
  ft_problem_show (GTK_WIDGET (self->problem), error);
  ft_widget_set_class (self->entry, "error", error != NULL);
}

static void
on_changed (FtField *self)
{
  self->is_edited = TRUE;
}

static void
apply_text (FtField *self)
{
  if (!self->is_edited)
    return;

  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autoptr (GError) error = NULL;

  self->is_edited = FALSE;
  if (!self->apply (self, text, self->owner, &error))
    self->is_edited = TRUE;
  show_problem (self, error);
}

static void
ft_field_class_init (FtFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FtField, label);
  gtk_widget_class_bind_template_child (widget_class, FtField, entry);
  gtk_widget_class_bind_template_child (widget_class, FtField, description);
  gtk_widget_class_bind_template_child (widget_class, FtField, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, apply_text);
}

static void
ft_field_init (FtField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FtField *
ft_field_new (const char *label, const char *description, FtFieldFunc apply, gpointer owner)
{
  FtField *self = g_object_new (FT_TYPE_FIELD, NULL);

  self->apply = apply;
  self->owner = owner;
  gtk_label_set_text (self->label, label);
  ft_label_show (self->description, description);
  return self;
}

void
ft_field_show (FtField *self, const char *text)
{
  if (self->is_edited || g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  self->is_edited = FALSE;
}

void
ft_field_settle (FtField *self)
{
  apply_text (self);
  self->is_edited = FALSE;
  show_problem (self, NULL);
}
