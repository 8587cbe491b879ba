#include "app/export/ft-export-actions.h"

#include "app/export/ft-destination.h"
#include "app/export/ft-export-dialog.h"
#include "app/export/ft-export-job.h"
#include "app/ft-window-private.h"
#include "app/widgets/ft-figure-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-out-of-date.h"
#include "figure/ft-result-figures.h"
#include "report/ft-report.h"

static gboolean
has_title (gconstpointer figure, gconstpointer title)
{
  return g_str_equal (ft_figure_get_title (figure), title);
}

static void
add_figure (GPtrArray *figures, FtFigure *figure)
{
  if (figure != NULL && !g_ptr_array_find (figures, figure, NULL))
    g_ptr_array_add (figures, ft_figure_ref (figure));
}

/* Those on screen, and those on a tab beside one that is. */
static void
collect_figures (GPtrArray *figures, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (FT_IS_FIGURE_VIEW (child) && gtk_widget_get_visible (child))
      add_figure (figures, ft_figure_view_get_figure (FT_FIGURE_VIEW (child)));
    else if (gtk_widget_get_mapped (child))
      collect_figures (figures, child);
}

/* @title is NULL for the summary, which comes last. */
static void
show_dialog (FtWindow *window, const char *title)
{
  FtPage *page = ft_window_get_page (window);
  const FtResult *result = ft_page_get_result (page);
  g_autoptr (FtFigure) summary = result != NULL ? ft_result_new_figure (result) : NULL;
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_figure_unref);
  guint chosen = 0;

  add_figure (figures, ft_page_get_figure (page));
  collect_figures (figures, GTK_WIDGET (page));
  add_figure (figures, summary);
  if (figures->len == 0)
    {
      ft_session_announce (ft_window_get_session (window), _ ("This page has no figure to export"));
      return;
    }
  if (title == NULL)
    chosen = figures->len - 1;
  else if (!g_ptr_array_find_with_equal_func (figures, title, has_title, &chosen))
    chosen = 0;
  for (guint i = 0; ft_page_is_out_of_date (page) && i < figures->len; i++)
    {
      g_autoptr (FtFigure) figure = figures->pdata[i];

      figures->pdata[i] = ft_figure_new_out_of_date (figure);
    }
  ft_export_dialog_show (GTK_WINDOW (window), ft_window_get_session (window), figures, chosen);
}

static void
export_figure (GtkWidget *widget, const char *action, GVariant *title)
{
  ft_window_settle_fields (FT_WINDOW (widget));
  show_dialog (FT_WINDOW (widget), g_variant_get_string (title, NULL));
}

static void
export_summary (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_dialog (FT_WINDOW (widget), NULL);
}

static void
on_table_destination (GtkWindow *window, const char *path, const char *data_path, gpointer order)
{
  ft_session_export_table (ft_window_get_session (FT_WINDOW (window)), order, path);
}

static void
export_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const extensions[] = { "csv", "xlsx", NULL };
  const char *extension = g_str_equal (action, "win.export-workbook") ? "xlsx" : "csv";
  FtWindow *window = FT_WINDOW (widget);

  ft_window_settle_fields (window);
  ft_destination_choose (GTK_WINDOW (window),
                         &(FtDestinationRequest){ .title = _ ("Export Table"),
                                                  .name = gtk_stack_get_visible_child_name (window->pages),
                                                  .extension = extension,
                                                  .also_allow = extensions,
                                                  .on_chosen = on_table_destination,
                                                  .subject = ft_page_order_table (ft_window_get_page (window)),
                                                  .free_subject = (GDestroyNotify) ft_table_order_free });
}

static void
on_report_destination (GtkWindow *window, const char *path, const char *data_path, gpointer unused)
{
  ft_session_export_report (ft_window_get_session (FT_WINDOW (window)), path);
}

static void
export_report (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ft_window_settle_fields (FT_WINDOW (widget));
  ft_destination_choose (GTK_WINDOW (widget), &(FtDestinationRequest){ .title = _ ("Write Report"),
                                                                       .name = _ ("Report"),
                                                                       .extension = "pdf",
                                                                       .on_chosen = on_report_destination });
}

gboolean
ft_export_actions_update (FtWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);
  FtPage *page = ft_window_get_page (window);
  const gboolean has_results = ft_report_check (ft_session_get_state (ft_window_get_session (window)), NULL);

  /* The figure's action stays on: any part of a page may show a figure at any time, and offer it from its own menu. */
  gtk_widget_action_set_enabled (widget, "win.export-summary", ft_page_get_result (page) != NULL);
  gtk_widget_action_set_enabled (widget, "win.export-table", ft_page_has_table (page));
  gtk_widget_action_set_enabled (widget, "win.export-workbook", ft_page_has_table (page));
  gtk_widget_action_set_enabled (widget, "win.export-report", has_results);
  return has_results || ft_page_get_figure (page) != NULL || ft_page_has_table (page);
}

void
ft_export_actions_install (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "win.export-figure", "s", export_figure);
  gtk_widget_class_install_action (klass, "win.export-summary", NULL, export_summary);
  gtk_widget_class_install_action (klass, "win.export-table", NULL, export_table);
  gtk_widget_class_install_action (klass, "win.export-workbook", NULL, export_table);
  gtk_widget_class_install_action (klass, "win.export-report", NULL, export_report);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_e, GDK_CONTROL_MASK, "win.export-figure", "s", "");
  gtk_widget_class_add_binding_action (klass, GDK_KEY_t, GDK_CONTROL_MASK, "win.export-table", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_p, GDK_CONTROL_MASK, "win.export-report", NULL);
}
