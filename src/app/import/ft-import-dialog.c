#include "app/import/ft-import-dialog.h"

#include "app/export/ft-destination.h"
#include "app/import/ft-pane.h"
#include "app/import/ft-reading-bar.h"
#include "app/session/ft-import-job.h"
#include "app/widgets/ft-file-choice.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

#define MAX_NOTES_SHOWN 100

struct _FtImportDialog
{
  AdwWindow parent_instance;
  GtkWidget *import_button;
  GtkWidget *status_bar;
  GtkLabel *status;
  GtkSpinner *spinner;
  GtkStack *panes;
  GtkLabel *notes;
  GtkBox *lower;

  FtReview *review;
  GtkStackPage *pages[FT_N_TOPICS];
  gboolean wants_import; /* As soon as the last change has been built. */
};

G_DEFINE_FINAL_TYPE (FtImportDialog, ft_import_dialog, ADW_TYPE_WINDOW)

FtReview *
ft_import_dialog_get_review (FtImportDialog *self)
{
  return self->review;
}

static char *
dup_summary (const FtImportOutcome *outcome)
{
  const FtImportReport *report = outcome->report;
  const FtSamples *samples = report->samples != NULL ? report->samples : outcome->samples;
  GString *text = g_string_new (NULL);
  size_t n_matched = 0;

  for (size_t i = 0; i < report->n_sheets && text->len == 0; i++)
    if (report->sheets[i].kind == FT_SHEET_MEASUREMENTS)
      g_string_append_printf (text, "%s: ", report->sheets[i].layout);
  for (size_t i = 0; i < report->n_names; i++)
    n_matched += report->names[i].kind == FT_MATCH_FOUND || report->names[i].kind == FT_MATCH_CHOSEN ? 1 : 0;
  g_string_append_printf (text, ngettext ("%zu sample.", "%zu samples.", samples->n_items), samples->n_items);
  if (outcome->foreign_tracer != FT_N_TRACERS)
    g_string_append_printf (text, _ (" The model is not for %s, so no estimate will use them."),
                            ft_tracer_get_id (outcome->foreign_tracer));
  else
    g_string_append_printf (text, _ (" Names that match the model: %zu of %zu."), n_matched, report->n_names);
  if (report->abundance == FT_ABUNDANCE_RAW)
    g_string_append (text, samples->correction.is_on
                               ? _ (" The raw data will be corrected.")
                               : _ (" The data are raw, and must be corrected before a prediction."));
  return g_string_free (text, FALSE);
}

static void
show_notes (FtImportDialog *self, const GPtrArray *warnings)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *title = g_strdup_printf (_ ("Notes (%u)"), warnings->len);

  for (guint i = 0; i < MIN (warnings->len, MAX_NOTES_SHOWN); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) warnings->pdata[i]);
  gtk_label_set_text (self->notes, text->str);
  g_object_set (self->pages[FT_TOPIC_NOTES], "title", title, "visible", warnings->len > 0, NULL);
}

static void
on_changed (FtImportDialog *self)
{
  const FtImportOutcome *outcome = self->review->outcome;

  gtk_spinner_set_spinning (self->spinner, self->review->is_building);
  if (self->review->is_building)
    return;
  if (self->wants_import && outcome->question == NULL)
    {
      ft_review_close (self->review);
      ft_session_keep_import (self->review->session, outcome, self->review->plan);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  g_autofree char *status = outcome->question != NULL ? g_strdup (outcome->question) : dup_summary (outcome);

  self->wants_import = FALSE;
  gtk_label_set_text (self->status, status);
  ft_widget_set_class (self->status_bar, "notice", outcome->question != NULL);
  gtk_widget_set_sensitive (self->import_button, outcome->question == NULL);
  gtk_stack_page_set_visible (self->pages[FT_TOPIC_PEAKS], outcome->report->n_peaks > 0);
  gtk_stack_page_set_visible (self->pages[FT_TOPIC_NAMES], outcome->foreign_tracer == FT_N_TRACERS);
  show_notes (self, outcome->report->warnings);
  for (FtImportTopic topic = 0; topic < FT_N_TOPICS; topic++)
    gtk_stack_page_set_needs_attention (self->pages[topic], outcome->question != NULL && topic == outcome->topic);
}

static void
on_import (FtImportDialog *self)
{
  /* Leaving a field applies what is half typed in it. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->wants_import = TRUE;
  on_changed (self);
}

static void
show_error (FtImportDialog *self, const char *heading, const GError *error)
{
  g_autofree char *text = g_utf8_make_valid (error->message, -1);
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (self), heading, text);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ft_import_dialog_load_mapping (FtImportDialog *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  FtImportChoices *choices = ft_import_choices_load (path, &error);

  if (choices == NULL)
    {
      show_error (self, _ ("Could Not Load the Mapping"), error);
      return;
    }
  ft_import_choices_free (self->review->plan->choices);
  self->review->plan->choices = choices;
  ft_review_rebuild (self->review);
}

static void
on_mapping_chosen (GtkWidget *dialog, const char *const *paths)
{
  ft_import_dialog_load_mapping (FT_IMPORT_DIALOG (dialog), *paths);
}

static void
on_load (FtImportDialog *self)
{
  ft_choose_files (GTK_WIDGET (self), self->review->session, &(FtFileChoice){ .title = _ ("Load Mapping") },
                   on_mapping_chosen);
}

static void
save_mapping (GtkWindow *dialog, const char *path, const char *data_path, gpointer unused)
{
  FtImportDialog *self = FT_IMPORT_DIALOG (dialog);
  g_autoptr (GError) error = NULL;

  if (!ft_import_choices_save (self->review->plan->choices, path, &error))
    show_error (self, _ ("Could Not Save the Mapping"), error);
}

static void
on_save (FtImportDialog *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  ft_destination_choose (GTK_WINDOW (self), &(FtDestinationRequest){ .title = _ ("Save Mapping"),
                                                                     .name = _ ("mapping"),
                                                                     .extension = "ini",
                                                                     .on_chosen = save_mapping });
}

static void
ft_import_dialog_dispose (GObject *object)
{
  FtImportDialog *self = FT_IMPORT_DIALOG (object);

  ft_review_close (self->review);
  G_OBJECT_CLASS (ft_import_dialog_parent_class)->dispose (object);
}

static void
ft_import_dialog_finalize (GObject *object)
{
  g_object_unref (FT_IMPORT_DIALOG (object)->review);
  G_OBJECT_CLASS (ft_import_dialog_parent_class)->finalize (object);
}

static void
ft_import_dialog_class_init (FtImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_import_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = ft_import_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, status_bar);
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, status);
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, FtImportDialog, lower);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, on_load);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ft_import_dialog_init (FtImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_panes (FtImportDialog *self)
{
  const FtPaneKind *const kinds[] = { &ft_pane_files, &ft_pane_columns, &ft_pane_runs, &ft_pane_names, &ft_pane_peaks };
  const char *const titles[] = { _ ("Files"), _ ("Columns"), _ ("Runs"), _ ("Metabolites"), _ ("Peak Groups") };
  GtkWidget *preview = ft_pane_new (&ft_pane_preview, self->review);

  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    self->pages[i] =
        gtk_stack_add_titled (self->panes, ft_pane_new (kinds[i], self->review), kinds[i]->name, titles[i]);
  self->notes = GTK_LABEL (ft_label_new ("", "form"));
  g_object_set (self->notes, "yalign", 0.0, "selectable", TRUE, NULL);
  self->pages[FT_TOPIC_NOTES] = gtk_stack_add_titled (
      self->panes, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->notes, NULL), "notes", "");
  gtk_widget_set_vexpand (preview, TRUE);
  gtk_box_append (self->lower, ft_reading_bar_new (self->review));
  gtk_box_append (self->lower, preview);
}

void
ft_import_dialog_show (gpointer parent, FtSession *session, FtImportPlan *plan, FtImportOutcome *outcome)
{
  FtImportDialog *self = g_object_new (FT_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  const FtImportTopic topic = outcome->topic != FT_N_TOPICS ? outcome->topic : FT_TOPIC_RUNS;

  self->review = ft_review_new (session, plan, outcome);
  add_panes (self);
  g_signal_connect_object (self->review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
  gtk_stack_set_visible_child (self->panes, gtk_stack_page_get_child (self->pages[topic]));
  gtk_window_present (GTK_WINDOW (self));
}
