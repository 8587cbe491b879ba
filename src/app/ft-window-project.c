/* The actions on the project as a whole, and what the header says of it. */
#include "app/ft-window-private.h"
#include "app/session/ft-recent.h"
#include "base/ft-i18n.h"
#include "project/growth/ft-growth-analyses.h"

FtWindow *
ft_window_ensure_unused (FtWindow *self)
{
  if (ft_keeper_get_path (self->keeper) == NULL && !ft_keeper_is_modified (self->keeper) &&
      ft_session_get_job (self->session, NULL) == NULL)
    return self;

  FtWindow *other = ft_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  gtk_window_present (GTK_WINDOW (other));
  return other;
}

static void
start_new (FtWindow *self, const char *path)
{
  ft_keeper_start_new (self->keeper);
  ft_window_show_page (self, "welcome");
}

static void
start_opening (FtWindow *self, const char *path)
{
  ft_keeper_open (self->keeper, path);
}

void
ft_window_open_project (FtWindow *self, const char *path)
{
  ft_window_leave_project (self, start_opening, path);
}

static void
new_project (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_leave_project (FT_WINDOW (widget), start_new, NULL);
}

static void
open_project (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_choose_project (FT_WINDOW (widget));
}

static void
open_recent (GtkWidget *widget, const char *action, GVariant *path)
{
  ft_window_open_project (FT_WINDOW (widget), g_variant_get_bytestring (path));
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_save (FT_WINDOW (widget));
}

static void
save_as (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_settle_fields (FT_WINDOW (widget));
  ft_window_choose_project_destination (FT_WINDOW (widget));
}

static char *
dup_step_text (FtWindow *self, FtDirection direction)
{
  const char *label = ft_session_get_step_label (self->session, direction);

  if (label == NULL)
    return g_strdup (direction == FT_UNDO ? _ ("Nothing to Undo") : _ ("Nothing to Redo"));
  return g_strdup_printf (direction == FT_UNDO ? _ ("Undo: %s") : _ ("Redo: %s"), label);
}

/* Half-typed text is applied first, so that it is what gets undone. */
static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FtWindow *self = FT_WINDOW (widget);
  const FtDirection direction = g_str_equal (action, "win.undo") ? FT_UNDO : FT_REDO;

  ft_window_settle_fields (self);

  g_autofree char *text = dup_step_text (self, direction);

  ft_session_step (self->session, direction);
  ft_session_announce (self->session, text);
}

static void
list_recent (FtWindow *self)
{
  g_auto (GStrv) paths = ft_recent_dup_paths ();

  g_menu_remove_all (self->recent_menu);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path);
      g_autoptr (GString) label = g_string_new (name);

      /* A single underscore would be taken for a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, "win.open-recent", "^ay", *path);
      g_menu_append_item (self->recent_menu, item);
    }
}

static void
show_step (FtWindow *self, FtDirection direction, GtkWidget *button)
{
  g_autofree char *text = dup_step_text (self, direction);

  gtk_widget_set_tooltip_text (button, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), direction == FT_UNDO ? "win.undo" : "win.redo",
                                 ft_session_get_step_label (self->session, direction) != NULL);
}

/* Every project has a pathway, which is named unless the work is plainly about something else. */
static char *
dup_subtitle (const FtProject *project)
{
  const FtAssets *assets = project->inputs.assets;
  const size_t n_samples = project->inputs.samples->n_items;
  const size_t n_cells = assets->cells != NULL ? ft_cells_count (assets->cells) : 0;
  const gboolean has_growth = ft_assets_get_attachment (assets, FT_ATTACHMENT_GROWTH) != NULL;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (n_samples > 0 || project->model_is_chosen || (n_cells == 0 && assets->network == NULL && !has_growth))
    g_ptr_array_add (parts, g_strdup (project->inputs.model->name));
  if (project->n_scenarios > 1 && !g_str_equal (project->scenarios[project->current].name, project->inputs.model->name))
    g_ptr_array_add (parts, g_strdup (project->scenarios[project->current].name));
  if (n_samples > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%zu sample", "%zu samples", n_samples), n_samples));
  if (n_cells > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%zu cell", "%zu cells", n_cells), n_cells));
  if (assets->network != NULL)
    g_ptr_array_add (parts, g_strdup (assets->network->name));
  if (has_growth)
    g_ptr_array_add (parts, g_strdup (_ ("Growth curves")));
  return g_strjoinv (" · ", (GStrv) parts->pdata);
}

static void
show_header (FtWindow *self)
{
  g_autofree char *name = ft_keeper_dup_name (self->keeper);
  g_autofree char *title = g_strconcat (ft_keeper_is_modified (self->keeper) ? "• " : "", name, NULL);
  g_autofree char *subtitle = dup_subtitle (ft_session_get_state (self->session));

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->heading, ft_keeper_is_saving (self->keeper) ? _ ("Saving…") : subtitle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.save-as", !ft_keeper_is_saving (self->keeper));
  show_step (self, FT_UNDO, self->undo_button);
  show_step (self, FT_REDO, self->redo_button);
}

/* The one with the most to show. */
static const char *
choose_first_page (const FtProject *project)
{
  const FtAssets *assets = project->inputs.assets;

  if (ft_project_get_result (project, &ft_analysis_predict) != NULL)
    return "predictions";
  if (assets->cells != NULL)
    return "cells";
  if (project->inputs.samples->n_items > 0)
    return "samples";
  if (assets->network != NULL)
    return "genome";
  return ft_assets_get_attachment (assets, FT_ATTACHMENT_GROWTH) != NULL ? "growth" : "scenarios";
}

static void
on_opened (FtWindow *self)
{
  self->follows_run = FALSE;
  ft_window_show_page (self, choose_first_page (ft_session_get_state (self->session)));
}

/* A search, or text that was refused, is no edit of the project, so undoing it is the entry's own business. */
static gboolean
focus_has_own_text (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT_VIEW (focus))
    return TRUE;
  return GTK_IS_TEXT (focus) && *gtk_editable_get_text (GTK_EDITABLE (focus)) != '\0' &&
         (GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (focus)) ||
          gtk_widget_has_css_class (gtk_widget_get_parent (focus), "error"));
}

static gboolean
on_step_key (GtkWidget *window, GVariant *arguments, gpointer action)
{
  return !focus_has_own_text (GTK_WINDOW (window)) && gtk_widget_activate_action (window, action, NULL);
}

static void
add_shortcut (GtkEventController *controller, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (on_step_key, g_strdup (action), g_free)));
}

void
ft_window_init_project (FtWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  /* Ahead of the entry that has the focus, which would undo only its own text. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  add_shortcut (controller, "<Control>z", "win.undo");
  add_shortcut (controller, "<Control><Shift>z|<Control>y", "win.redo");
  gtk_widget_add_controller (GTK_WIDGET (self), controller);

  self->keeper = ft_keeper_new (self->session);
  g_signal_connect_swapped (self->keeper, "changed", G_CALLBACK (show_header), self);
  g_signal_connect_swapped (self->keeper, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->project_button), "show", G_CALLBACK (list_recent), self);
  list_recent (self);
  show_header (self);
}

void
ft_window_install_project_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "win.new", NULL, new_project);
  gtk_widget_class_install_action (klass, "win.open", NULL, open_project);
  gtk_widget_class_install_action (klass, "win.open-recent", "ay", open_recent);
  gtk_widget_class_install_action (klass, "win.save", NULL, save);
  gtk_widget_class_install_action (klass, "win.save-as", NULL, save_as);
  gtk_widget_class_install_action (klass, "win.undo", NULL, step);
  gtk_widget_class_install_action (klass, "win.redo", NULL, step);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_n, GDK_CONTROL_MASK, "win.new", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_s, GDK_CONTROL_MASK, "win.save", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.save-as", NULL);
}
