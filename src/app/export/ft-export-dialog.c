#include "app/export/ft-export-dialog.h"

#include "app/export/ft-destination.h"
#include "app/export/ft-export-job.h"
#include "app/export/ft-export-preview.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-number.h"
#include "base/ft-i18n.h"

#include <math.h>

struct _FtExportDialog
{
  AdwWindow parent_instance;
  FtExportPreview *preview;
  GtkLabel *facts;
  GtkLabel *notice;
  GtkWidget *export_button;
  GtkDropDown *figure_choice;
  GtkToggleButton *pdf;
  GtkToggleButton *svg;
  GtkToggleButton *png;
  GtkToggleButton *one_column;
  GtkToggleButton *two_columns;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkCheckButton *fits_height;
  GtkSpinButton *font_size;
  GtkSpinButton *dpi;
  GtkCheckButton *has_data;

  FtSession *session;
  GPtrArray *figures;
  gboolean is_showing; /* The controls are being set, and not by the user. */
};

G_DEFINE_FINAL_TYPE (FtExportDialog, ft_export_dialog, ADW_TYPE_WINDOW)

static FtFigure *
get_figure (const FtExportDialog *self)
{
  return self->figures->pdata[gtk_drop_down_get_selected (self->figure_choice)];
}

static FtExportChoices
read_choices (const FtExportDialog *self)
{
  const gboolean fits_height = gtk_check_button_get_active (self->fits_height);
  FtExportChoices choices = { .settings = { .width_mm = gtk_spin_button_get_value (self->width),
                                            .height_mm = fits_height ? 0 : gtk_spin_button_get_value (self->height),
                                            .dpi = gtk_spin_button_get_value (self->dpi),
                                            .font_pt = gtk_spin_button_get_value (self->font_size) },
                              .has_data = gtk_check_button_get_active (self->has_data) };

  if (!gtk_toggle_button_get_active (self->pdf))
    choices.format = gtk_toggle_button_get_active (self->svg) ? FT_EXPORT_SVG : FT_EXPORT_PNG;
  return choices;
}

static void
show_facts (FtExportDialog *self, FtExportFormat format, const FtExportSettings *full)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  g_string_printf (facts, _ ("%g × %g mm · "), full->width_mm, full->height_mm);
  if (format == FT_EXPORT_PNG)
    g_string_append_printf (facts, _ ("%.0f × %.0f pixels"), round (full->width_mm / FT_MM_PER_INCH * full->dpi),
                            round (full->height_mm / FT_MM_PER_INCH * full->dpi));
  else if (ft_figure_has_image (get_figure (self)))
    g_string_append_printf (facts, _ ("points at %g dpi, with editable text"), full->dpi);
  else
    g_string_append (facts, _ ("sharp at any size, with editable text"));
  gtk_label_set_text (self->facts, facts->str);
}

static void
show_choices (FtExportDialog *self, const FtExportChoices *choices)
{
  GtkToggleButton *const formats[] = {
    [FT_EXPORT_PDF] = self->pdf, [FT_EXPORT_SVG] = self->svg, [FT_EXPORT_PNG] = self->png
  };
  FtFigure *figure = get_figure (self);
  const FtExportSettings full = ft_export_resolve_settings (figure, &choices->settings);
  g_autoptr (GError) error = NULL;
  const gboolean is_possible = ft_export_check (figure, choices->format, &full, &error);
  g_autofree char *notice = is_possible ? ft_export_dup_shrink_notice (figure, &full) : g_strdup (error->message);

  self->is_showing = TRUE;
  gtk_toggle_button_set_active (formats[choices->format], TRUE);
  gtk_toggle_button_set_active (self->one_column, full.width_mm == FT_EXPORT_ONE_COLUMN_MM);
  gtk_toggle_button_set_active (self->two_columns, full.width_mm == FT_EXPORT_TWO_COLUMNS_MM);
  gtk_spin_button_set_value (self->width, full.width_mm);
  gtk_spin_button_set_value (self->height, full.height_mm);
  gtk_check_button_set_active (self->fits_height, choices->settings.height_mm == 0);
  gtk_spin_button_set_value (self->font_size, full.font_pt);
  gtk_spin_button_set_value (self->dpi, full.dpi);
  gtk_check_button_set_active (self->has_data, choices->has_data);
  self->is_showing = FALSE;

  gtk_widget_set_sensitive (GTK_WIDGET (self->dpi), choices->format == FT_EXPORT_PNG || ft_figure_has_image (figure));
  gtk_widget_set_sensitive (self->export_button, is_possible);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  show_facts (self, choices->format, &full);
  ft_export_preview_show (self->preview, figure, &full);
}

static void
on_changed (FtExportDialog *self)
{
  if (self->is_showing || self->figures == NULL)
    return;

  const FtExportChoices choices = read_choices (self);

  show_choices (self, &choices);
}

/* A width that suited another figure gives way to the default if this one could not be read at it. */
static void
show_figure (FtExportDialog *self, FtExportChoices choices)
{
  if (choices.settings.width_mm > 0 && !ft_export_is_legible (get_figure (self), choices.settings.width_mm))
    choices.settings.width_mm = choices.settings.height_mm = 0;
  show_choices (self, &choices);
}

static void
on_figure_chosen (FtExportDialog *self)
{
  if (!self->is_showing && self->figures != NULL)
    show_figure (self, read_choices (self));
}

/* A group of buttons passes through a moment with none pressed. */
static void
on_format_toggled (FtExportDialog *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    on_changed (self);
}

static void
on_height_changed (FtExportDialog *self)
{
  if (!self->is_showing)
    gtk_check_button_set_active (self->fits_height, FALSE);
  on_changed (self);
}

static void
on_preset_clicked (FtExportDialog *self, GtkToggleButton *button)
{
  FtExportChoices choices = read_choices (self);

  choices.settings.width_mm = button == self->one_column ? FT_EXPORT_ONE_COLUMN_MM : FT_EXPORT_TWO_COLUMNS_MM;
  show_choices (self, &choices);
}

static void
on_destination_chosen (GtkWindow *dialog, const char *path, const char *data_path, gpointer unused)
{
  FtExportDialog *self = FT_EXPORT_DIALOG (dialog);
  const FtExportChoices choices = read_choices (self);

  ft_session_export_figure (self->session, get_figure (self), &choices, path, data_path);
  gtk_window_destroy (dialog);
}

static void
on_export_clicked (FtExportDialog *self)
{
  static const char *const extensions[] = { "pdf", "svg", "png", NULL };

  /* Leaving a field applies what is half typed in it. */
  gtk_widget_grab_focus (self->export_button);

  const FtExportChoices choices = read_choices (self);

  ft_destination_choose (GTK_WINDOW (self),
                         &(FtDestinationRequest){ .title = _ ("Export Figure"),
                                                  .name = ft_figure_get_title (get_figure (self)),
                                                  .extension = ft_export_format_get_extension (choices.format),
                                                  .also_allow = extensions,
                                                  .has_data = choices.has_data,
                                                  .on_chosen = on_destination_chosen });
}

static void
ft_export_dialog_dispose (GObject *object)
{
  FtExportDialog *self = FT_EXPORT_DIALOG (object);

  self->is_showing = TRUE;
  g_clear_object (&self->session);
  g_clear_pointer (&self->figures, g_ptr_array_unref);
  G_OBJECT_CLASS (ft_export_dialog_parent_class)->dispose (object);
}

static void
ft_export_dialog_class_init (FtExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_export_dialog_dispose;
  g_type_ensure (FT_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, facts);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, figure_choice);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, pdf);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, svg);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, png);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, one_column);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, two_columns);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, fits_height);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, font_size);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, dpi);
  gtk_widget_class_bind_template_child (widget_class, FtExportDialog, has_data);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_figure_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_format_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_height_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
set_range (GtkSpinButton *button, FtRange allowed, double step)
{
  gtk_spin_button_set_range (button, allowed.lower, allowed.upper);
  gtk_spin_button_set_increments (button, step, 10 * step);
  ft_number_parse_in (button);
}

static void
ft_export_dialog_init (FtExportDialog *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  set_range (self->width, ft_export_limits.width_mm, 5);
  set_range (self->height, ft_export_limits.height_mm, 5);
  set_range (self->font_size, ft_export_limits.font_pt, 0.5);
  set_range (self->dpi, ft_export_limits.dpi, 50);
}

void
ft_export_dialog_show (GtkWindow *parent, FtSession *session, GPtrArray *figures, guint chosen)
{
  FtExportDialog *self = g_object_new (FT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  self->session = g_object_ref (session);
  self->figures = g_ptr_array_ref (figures);
  for (guint i = 0; i < figures->len; i++)
    g_strv_builder_add (titles, ft_figure_get_title (figures->pdata[i]));
  ft_choices_show (self->figure_choice, titles, chosen, self);
  show_figure (self, ft_export_choices_load ());
  gtk_window_present (GTK_WINDOW (self));
}
