/* The actions of the Samples page. Those that cannot be done say why under the table. */
#include "app/import/ft-pane.h"
#include "app/samples/ft-samples-page-private.h"
#include "base/ft-i18n.h"

static void
set_exclusion (GtkWidget *widget, const char *action, GVariant *target)
{
  static const char *const scopes[] = { [FT_SCOPE_SAMPLES] = "samples",
                                        [FT_SCOPE_METABOLITES] = "metabolites",
                                        [FT_SCOPE_METABOLITES_EVERYWHERE] = "everywhere",
                                        [FT_SCOPE_REPLICATES] = "replicates" };
  FtSamplesPage *self = FT_SAMPLES_PAGE (widget);
  const char *name = g_variant_get_string (target, NULL);
  g_autoptr (GError) error = NULL;

  if (self->table == NULL || self->selection.rows == NULL)
    return;

  /* Unless it is named, the narrowest that the selection can mean. */
  FtScope scope = self->selection.blocks->len > 0 ? FT_SCOPE_METABOLITES : FT_SCOPE_SAMPLES;

  if (self->table->shown == FT_SHOW_REPLICATES)
    scope = FT_SCOPE_REPLICATES;
  for (FtScope i = 0; i < G_N_ELEMENTS (scopes); i++)
    scope = g_str_equal (name, scopes[i]) ? i : scope;
  if (!ft_edit_exclusion (ft_page_get_session (FT_PAGE (self)), &self->selection, scope,
                          g_str_equal (action, "samples.exclude"), &error))
    ft_table_view_warn (self->table_view, error->message);
}

static void
remove_samples (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GArray) indices = g_array_copy (FT_SAMPLES_PAGE (widget)->selection.samples);

  ft_edit_remove_samples (ft_page_get_session (FT_PAGE (widget)), indices);
}

/* Goes to the next flag that is not filtered out, or with a @step of -1 the previous one. */
static void
step_to_flag (GtkWidget *widget, const char *action, GVariant *step)
{
  FtSamplesPage *self = FT_SAMPLES_PAGE (widget);
  const size_t n = self->table != NULL ? self->table->flags->len : 0;
  const gboolean goes_back = g_variant_get_int32 (step) < 0;
  size_t index = self->flag < n ? self->flag : (goes_back ? 0 : n - 1);
  size_t row;
  size_t column;

  for (size_t tries = 0; tries < n; tries++)
    {
      index = (index + (goes_back ? n - 1 : 1)) % n;

      const FtFlag flag = g_array_index (self->table->flags, FtFlag, index);

      if (!ft_mid_table_locate_flag (self->table, &flag, &row, &column))
        continue;

      g_autofree char *cause = ft_flag_dup_cause (&flag, self->table->inputs.samples, self->table->inputs.model);
      g_autofree char *message = g_strdup_printf (_ ("Flag %zu of %zu, in %s. %s"), index + 1, n,
                                                  self->table->inputs.samples->items[flag.sample].name, cause);

      gtk_widget_grab_focus (GTK_WIDGET (self->table_view));
      ft_table_view_pick (self->table_view, row, column, FALSE);
      ft_table_view_warn (self->table_view, message);
      self->flag = index;
      return;
    }
  if (n > 0)
    ft_table_view_warn (self->table_view, _ ("The filter hides every flag."));
}

/* Puts the cursor on the first MID that the correction would stop at for want of a formula. */
static gboolean
ask_for_formula (FtSamplesPage *self)
{
  const FtSamples *samples = self->table->inputs.samples;
  FtFlag at = { .replicate = FT_NONE };
  size_t row;
  size_t column;

  for (at.sample = 0; at.sample < samples->n_items; at.sample++)
    for (at.mid = 0; at.mid < samples->items[at.sample].n_mids; at.mid++)
      {
        const FtMid *mid = &samples->items[at.sample].mids[at.mid];

        if (mid->is_excluded || mid->abundance == FT_ABUNDANCE_CORRECTED || mid->n_masses == 0 ||
            *ft_mid_find_formula (mid, self->table->inputs.model) != '\0')
          continue;

        g_autofree char *message = g_strdup_printf (_ ("%s has no chemical formula. Type it on the right, or exclude "
                                                       "the metabolite, and turn the correction on again."),
                                                    mid->metabolite);

        if (ft_mid_table_locate_flag (self->table, &at, &row, &column))
          ft_table_view_pick (self->table_view, row, column, FALSE);
        ft_table_view_warn (self->table_view, message);
        return TRUE;
      }
  return FALSE;
}

static void
apply_correction (FtSamplesPage *self, const FtCorrection *correction)
{
  g_autoptr (GError) error = NULL;

  if (!ft_edit_correction (ft_page_get_session (FT_PAGE (self)), correction,
                           correction->is_on ? "Correct for natural abundance" : "Turn off the correction", &error))
    ft_table_view_warn (self->table_view, error->message);
}

static double
read_spin_button (GObject *dialog, const char *name)
{
  GtkSpinButton *button = g_object_get_data (dialog, name);

  gtk_spin_button_update (button);
  return gtk_spin_button_get_value (button);
}

static void
on_instrument_chosen (FtSamplesPage *self, const char *response, GObject *dialog)
{
  FtCorrection correction = ft_session_get_state (ft_page_get_session (FT_PAGE (self)))->inputs.samples->correction;

  if (g_str_equal (response, "cancel"))
    return;
  correction.is_on = TRUE;
  if (g_str_equal (response, "orbitrap"))
    {
      correction.resolution = read_spin_button (dialog, "resolution");
      correction.resolution_mz = read_spin_button (dialog, "resolution-mz");
    }
  apply_correction (self, &correction);
}

static void
add_spin_button (AdwMessageDialog *dialog, const char *name, const char *caption, FtRange allowed, double value)
{
  GtkWidget *button = gtk_spin_button_new_with_range (allowed.lower, allowed.upper, allowed.lower);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (button), value);
  g_object_set_data (G_OBJECT (dialog), name, button);
  ft_pane_add_captioned (GTK_BOX (adw_message_dialog_get_extra_child (dialog)), name, caption, button);
}

static void
ask_for_instrument (FtSamplesPage *self, const FtCorrection *correction)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Which Instrument Measured Them?"),
      _ ("An Orbitrap tells the tracer from the heavy isotopes of other elements, so less is taken away than at unit "
         "resolution, as on a quadrupole.")));

  adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL));
  add_spin_button (dialog, "resolution", _ ("Orbitrap’s resolution"), (FtRange){ 1000, 1e8 }, FT_USUAL_RESOLUTION);
  add_spin_button (dialog, "resolution-mz", _ ("At m/z"), (FtRange){ 10, 1e4 }, correction->resolution_mz);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "unit", _ ("_Unit Resolution"), "orbitrap",
                                    _ ("_Orbitrap"), NULL);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_instrument_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
set_correction (GtkWidget *widget, const char *action, GVariant *is_on)
{
  FtSamplesPage *self = FT_SAMPLES_PAGE (widget);
  FtCorrection correction = self->table->inputs.samples->correction;

  if (correction.is_on == g_variant_get_boolean (is_on))
    return;
  correction.is_on = !correction.is_on;
  gtk_stack_set_visible_child_name (self->tabs, "correction");
  if (correction.is_on && ask_for_formula (self))
    return;
  if (correction.is_on && correction.resolution == 0)
    ask_for_instrument (self, &correction);
  else
    apply_correction (self, &correction);
}

static void
focus_filter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (FT_SAMPLES_PAGE (widget)->filter));
}

void
ft_samples_page_install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "samples.exclude", "s", set_exclusion);
  gtk_widget_class_install_action (klass, "samples.include", "s", set_exclusion);
  gtk_widget_class_install_action (klass, "samples.remove", NULL, remove_samples);
  gtk_widget_class_install_action (klass, "samples.step-to-flag", "i", step_to_flag);
  gtk_widget_class_install_action (klass, "samples.correct", "b", set_correction);
  gtk_widget_class_install_action (klass, "samples.filter", NULL, focus_filter);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_minus, GDK_CONTROL_MASK, "samples.exclude", "s", "");
  gtk_widget_class_add_binding_action (klass, GDK_KEY_plus, GDK_CONTROL_MASK, "samples.include", "s", "");
  gtk_widget_class_add_binding_action (klass, GDK_KEY_equal, GDK_CONTROL_MASK, "samples.include", "s", "");
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F8, 0, "samples.step-to-flag", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F8, GDK_SHIFT_MASK, "samples.step-to-flag", "i", -1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_f, GDK_CONTROL_MASK, "samples.filter", NULL);
}
