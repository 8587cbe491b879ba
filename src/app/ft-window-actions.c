#include "app/export/ft-export-actions.h"
#include "app/ft-manual.h"
#include "app/ft-pages.h"
#include "app/ft-window-private.h"
#include "app/pathway/ft-pathway-page.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-import-job.h"
#include "app/session/ft-load-job.h"
#include "app/session/ft-open-job.h"
#include "app/session/ft-run-job.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cells-example.h"
#include "model/ft-model-gaps.h"

static void
show_page (GtkWidget *widget, const char *action, GVariant *name)
{
  ft_window_show_page (FT_WINDOW (widget), g_variant_get_string (name, NULL));
}

static size_t
get_page_index (FtWindow *self)
{
  return (size_t) gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->sidebar));
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const size_t step = g_str_equal (action, "win.next-page") ? 1 : ft_n_pages - 1;

  ft_window_show_page (FT_WINDOW (widget), ft_pages[(get_page_index (FT_WINDOW (widget)) + step) % ft_n_pages].name);
}

/* The target is "shares" or "fluxes". */
static void
show_on_pathway (GtkWidget *widget, const char *action, GVariant *target)
{
  const gboolean are_shares = g_str_equal (g_variant_get_string (target, NULL), "shares");

  ft_window_show_page (FT_WINDOW (widget), "pathway");
  ft_pathway_page_show_arrows (FT_PATHWAY_PAGE (ft_window_get_page (FT_WINDOW (widget))),
                               are_shares ? FT_ARROWS_SHARES : FT_ARROWS_FLUXES);
}

static void
start_pathway (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_edit_start_pathway (FT_WINDOW (widget)->session);
  ft_window_show_page (FT_WINDOW (widget), "pathway");
}

static void
open_model (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_choose_model (FT_WINDOW (widget));
}

/* An example never takes the place of the user's own data, pathway, file or scenarios, nor of recovered work. */
static gboolean
holds_own_work (FtWindow *self)
{
  const FtProject *state = ft_session_get_state (self->session);
  const FtAssets *assets = state->inputs.assets;
  const gboolean has_example_cells = assets->cells != NULL && ft_cells_are_example (assets->cells);

  /* The example's cells come with one attachment, their gene sets. */
  if ((assets->cells != NULL && !has_example_cells) || assets->network != NULL ||
      assets->n_attachments > (has_example_cells ? 1 : 0))
    return TRUE;
  return (ft_keeper_is_modified (self->keeper) &&
          (ft_session_has_own_model (self->session) || ft_session_get_step_label (self->session, FT_UNDO) == NULL)) ||
         (state->inputs.samples->n_items > 0 && !state->is_example) || state->n_scenarios > 1 ||
         ft_keeper_get_path (self->keeper) != NULL || ft_session_get_job (self->session, &ft_job_import) != NULL ||
         ft_session_get_job (self->session, &ft_job_load) != NULL;
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *target)
{
  FtWindow *self = FT_WINDOW (widget);
  const char *name = g_variant_get_string (target, NULL);

  if (holds_own_work (self))
    {
      self = ft_window_new (gtk_window_get_application (GTK_WINDOW (self)));
      gtk_window_present (GTK_WINDOW (self));
    }
  ft_session_open_example (self->session, name);
  if (ft_example_is_of_cells (name))
    ft_window_show_page (self, "cells");
  self->follows_run = !ft_example_is_of_cells (name);
}

/* What Run runs in place of the twin, or NULL: an analysis of other data, or one that its page is still waiting for. */
static const FtAnalysis *
get_own_analysis (FtWindow *self)
{
  FtPage *page = ft_window_get_page (self);
  const FtAnalysis *analysis = ft_page_get_analysis (page);

  if (analysis == NULL || analysis->is_routine)
    return NULL;
  return analysis->get_reads != NULL || ft_page_get_result (page) == NULL ? analysis : NULL;
}

/* Whether the page on show is itself where a run's results are awaited. */
static gboolean
awaits_results (FtWindow *self)
{
  const FtAnalysis *analysis = ft_page_get_analysis (ft_window_get_page (self));

  return (analysis != NULL && !analysis->is_routine) ||
         g_str_equal (gtk_stack_get_visible_child_name (self->pages), "scenarios");
}

static void
run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FtWindow *self = FT_WINDOW (widget);

  ft_window_settle_fields (self);
  if (get_own_analysis (self) != NULL)
    {
      /* A page has this action if what it shows needs an option to be set first. */
      gtk_widget_activate_action (GTK_WIDGET (ft_window_get_page (self)), "page.prepare-run", NULL);
      ft_session_run_analysis (self->session, get_own_analysis (self));
      return;
    }

  self->follows_run = !awaits_results (self);
  if (ft_session_run (self->session))
    return;
  self->follows_run = FALSE;
  ft_window_show_page (
      self, ft_model_check_gaps (ft_session_get_state (self->session)->inputs.model, NULL) ? "samples" : "pathway");
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FtWindow *self = FT_WINDOW (widget);

  ft_session_cancel (self->session, ft_session_get_job (self->session, NULL)->kind);
}

void
ft_window_update_actions (FtWindow *self)
{
  if (self->session == NULL)
    return;

  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean is_busy = ft_session_get_job (self->session, NULL) != NULL;
  const FtAnalysis *analysis = get_own_analysis (self);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("%s (Ctrl+R)"), analysis != NULL ? _ (analysis->title) : _ ("Train and Predict"));

  gtk_widget_set_tooltip_text (self->run_button, tooltip);
  gtk_widget_action_set_enabled (widget, "win.run", !is_busy);
  gtk_widget_action_set_enabled (widget, "win.cancel", is_busy);
  gtk_widget_set_sensitive (self->export_button, ft_export_actions_update (self));
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *uri = ft_manual_dup_uri (ft_pages[get_page_index (FT_WINDOW (widget))].topic);

  gtk_show_uri (GTK_WINDOW (widget), uri, GDK_CURRENT_TIME);
}

/* Made on demand, as a help overlay would be built with every window. */
static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FT_RESOURCES "/ft-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (widget));
  gtk_window_present (shortcuts);
}

void
ft_window_install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "win.page", "s", show_page);
  gtk_widget_class_install_action (klass, "win.previous-page", NULL, turn_page);
  gtk_widget_class_install_action (klass, "win.next-page", NULL, turn_page);
  gtk_widget_class_install_action (klass, "win.show-on-pathway", "s", show_on_pathway);
  gtk_widget_class_install_action (klass, "win.new-pathway", NULL, start_pathway);
  gtk_widget_class_install_action (klass, "win.open-model", NULL, open_model);
  gtk_widget_class_install_action (klass, "win.open-example", "s", open_example);
  gtk_widget_class_install_action (klass, "win.run", NULL, run);
  gtk_widget_class_install_action (klass, "win.cancel", NULL, cancel);
  gtk_widget_class_install_action (klass, "win.help", NULL, show_help);
  gtk_widget_class_install_action (klass, "win.shortcuts", NULL, show_shortcuts);
  ft_export_actions_install (klass);
  ft_window_install_import_actions (klass);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_m, GDK_CONTROL_MASK, "win.open-model", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_r, GDK_CONTROL_MASK, "win.run", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "win.cancel", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F1, 0, "win.help", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_question, GDK_CONTROL_MASK, "win.shortcuts", NULL);
  for (guint i = 0; i < MIN (ft_n_pages, 9); i++)
    gtk_widget_class_add_binding_action (klass, GDK_KEY_1 + i, GDK_ALT_MASK, "win.page", "s", ft_pages[i].name);
}
