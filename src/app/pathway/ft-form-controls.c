/* The kinds of control in a form. Each control starts with its caption, which is how a binding finds it. */
#include "app/pathway/ft-form-private.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"

static const char *
get_hint (const FtCaption *caption)
{
  return caption->hint != NULL ? _ (caption->hint) : NULL;
}

static char *
dup_text (const FtBinding *binding, FtModel *model)
{
  const FtTextControl *control = (const FtTextControl *) binding->caption;

  return control->locate != NULL ? g_strdup (*control->locate (model, binding->slot))
                                 : control->dup (model, binding->slot);
}

static void
show_text (FtBinding *binding, FtModel *model)
{
  g_autofree char *text = dup_text (binding, model);

  ft_field_show (FT_FIELD (binding->widget), text);
}

static gboolean
set_text (const FtBinding *binding, FtModel *model, const char *text, GError **error)
{
  const FtTextControl *control = (const FtTextControl *) binding->caption;

  if (control->set != NULL)
    return control->set (model, binding->slot, text, error);
  if (!control->may_be_empty)
    return ft_model_set_name (control->locate (model, binding->slot), text, error);
  *control->locate (model, binding->slot) = g_intern_string (text);
  return TRUE;
}

static gboolean
apply_text (FtField *field, const char *text, gpointer owner, GError **error)
{
  const FtBinding *binding = owner;
  g_autoptr (FtModel) model = ft_form_begin_edit (binding->form);
  g_autofree char *before = model != NULL ? dup_text (binding, model) : NULL;

  if (model == NULL || g_str_equal (text, before))
    return TRUE;
  return set_text (binding, model, text, error) && ft_form_commit (binding, model, error);
}

GtkWidget *
ft_form_add_text (FtForm *self, const FtTextControl *control, FtSlot slot)
{
  FtBinding *binding = ft_form_bind (self, &control->caption, slot);
  FtField *field = ft_field_new (_ (control->caption.label), get_hint (&control->caption), apply_text, binding);

  return ft_form_attach (binding, GTK_WIDGET (field), show_text);
}

static void
show_range (FtBinding *binding, FtModel *model)
{
  const FtRangeControl *control = (const FtRangeControl *) binding->caption;
  const FtPreview *preview = ft_workbench_get_preview (binding->form->workbench);
  FtRangeField *field = FT_RANGE_FIELD (binding->widget);

  ft_range_field_show (field, *control->locate (model, binding->slot));
  if (preview != NULL && control->get_parameter != NULL)
    ft_range_field_show_values (
        field, ft_preview_get_parameter (preview, control->get_parameter (model, binding->slot)), FT_PREVIEW_TWINS);
  else
    ft_range_field_show_values (field, NULL, 0);
}

static gboolean
apply_range (gpointer owner, FtRange range, gboolean is_final, GError **error)
{
  const FtBinding *binding = owner;
  const FtRangeControl *control = (const FtRangeControl *) binding->caption;
  FtWorkbench *workbench = binding->form->workbench;
  g_autoptr (FtModel) model = ft_form_begin_edit (binding->form);

  if (model == NULL)
    return TRUE;

  FtModel *saved = ft_session_get_state (ft_workbench_get_session (workbench))->inputs.model;
  const FtRange *before = control->locate (saved, binding->slot);

  *control->locate (model, binding->slot) = range;
  if (range.lower == before->lower && range.upper == before->upper)
    ft_workbench_show_draft (workbench, NULL);
  else if (is_final)
    {
      g_autofree char *value =
          g_strdup_printf ("%g to %g, was %g to %g", range.lower, range.upper, before->lower, before->upper);

      return ft_form_commit_value (binding, model, value, error);
    }
  else if (ft_model_check (model, error))
    ft_workbench_show_draft (workbench, model);
  else
    return FALSE;
  return TRUE;
}

GtkWidget *
ft_form_add_range (FtForm *self, const FtRangeControl *control, FtSlot slot, const char *unit, FtRangeStyle style)
{
  FtBinding *binding = ft_form_bind (self, &control->caption, slot);
  /* Translators: a quantity and its unit. */
  g_autofree char *label = g_strdup_printf (C_ ("unit", "%s, %s"), _ (control->caption.label), unit);

  style.has_histogram = control->get_parameter != NULL;
  return ft_form_attach (binding, GTK_WIDGET (ft_range_field_new (label, style, apply_range, binding)), show_range);
}

static void
show_check (FtBinding *binding, FtModel *model)
{
  const FtCheckControl *control = (const FtCheckControl *) binding->caption;

  gtk_check_button_set_active (GTK_CHECK_BUTTON (binding->widget), control->get (model, binding->slot));
}

/* A control that is refused goes back to what the model says. */
static void
commit_or_revert (FtBinding *binding, FtModel *model)
{
  g_autoptr (GError) error = NULL;

  if (!ft_form_commit (binding, model, &error))
    binding->show (binding, ft_workbench_get_model (binding->form->workbench));
  ft_form_report (binding, error);
}

static void
on_toggled (FtBinding *binding)
{
  const FtCheckControl *control = (const FtCheckControl *) binding->caption;
  const gboolean is_on = gtk_check_button_get_active (GTK_CHECK_BUTTON (binding->widget));
  g_autoptr (FtModel) model = ft_form_begin_edit (binding->form);

  if (model == NULL || !is_on == !control->get (model, binding->slot))
    return;
  control->set (model, binding->slot, is_on);
  commit_or_revert (binding, model);
}

GtkWidget *
ft_form_add_check (FtForm *self, const FtCheckControl *control, FtSlot slot)
{
  FtBinding *binding = ft_form_bind (self, &control->caption, slot);
  GtkWidget *check = gtk_check_button_new_with_label (_ (control->caption.label));

  /* For a visible widget GTK would ask the display where the pointer is, once for each of many rows. */
  gtk_widget_hide (check);
  gtk_widget_set_tooltip_text (check, get_hint (&control->caption));
  gtk_widget_show (check);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), control->get (ft_workbench_get_model (self->workbench), slot));
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_toggled), binding);
  return ft_form_attach (binding, check, show_check);
}

static void
show_choice (FtBinding *binding, FtModel *model)
{
  const FtChoiceControl *control = (const FtChoiceControl *) binding->caption;
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  const size_t chosen = control->list (model, binding->slot, choices);

  ft_choices_show (GTK_DROP_DOWN (binding->widget), choices, (guint) chosen, binding);
}

static void
on_chosen (FtBinding *binding)
{
  const FtChoiceControl *control = (const FtChoiceControl *) binding->caption;
  const guint chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (binding->widget));
  g_autoptr (FtModel) model = ft_form_begin_edit (binding->form);

  if (model == NULL || chosen == GTK_INVALID_LIST_POSITION)
    return;
  control->set (model, binding->slot, chosen);
  commit_or_revert (binding, model);
}

GtkWidget *
ft_form_add_choice (FtForm *self, const FtChoiceControl *control, FtSlot slot)
{
  FtBinding *binding = ft_form_bind (self, &control->caption, slot);
  GtkWidget *label = ft_label_new (_ (control->caption.label), "caption-heading");
  GtkWidget *dropdown = gtk_drop_down_new (NULL, NULL);

  gtk_label_set_mnemonic_widget (GTK_LABEL (label), dropdown);
  gtk_widget_set_margin_top (label, 2);
  gtk_box_append (self->container, label);
  g_signal_connect_swapped (dropdown, "notify::selected", G_CALLBACK (on_chosen), binding);
  return ft_form_attach (binding, dropdown, show_choice);
}

static void
on_clicked (FtBinding *binding)
{
  const FtButtonControl *control = (const FtButtonControl *) binding->caption;
  g_autoptr (FtModel) model = ft_form_begin_edit (binding->form);
  g_autoptr (GError) error = NULL;

  if (model != NULL && control->act (model, binding->slot, &error))
    ft_form_commit (binding, model, &error);
  ft_form_report (binding, error);
}

GtkWidget *
ft_form_add_button (FtForm *self, const FtButtonControl *control, FtSlot slot)
{
  FtBinding *binding = ft_form_bind (self, &control->caption, slot);
  GtkWidget *button = gtk_button_new_with_label (_ (control->caption.label));

  gtk_widget_set_tooltip_text (button, get_hint (&control->caption));
  if (control->icon != NULL)
    {
      g_object_set (button, "icon-name", control->icon, "has-frame", FALSE, "valign", GTK_ALIGN_END, NULL);
      ft_widget_describe (button, _ (control->caption.label));
    }
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), binding);
  return ft_form_attach (binding, button, NULL);
}
