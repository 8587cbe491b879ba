#include "app/project/ft-scenarios-page.h"

#include "app/session/ft-edit.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-tab-stop.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-result-figures.h"
#include "model/ft-quantity.h"
#include "project/ft-differences.h"

struct _FtScenariosPage
{
  FtPage parent_instance;
  GtkDropDown *quantities;
  FtFigureView *figure;
  GtkWidget *pending;
  GtkWidget *nothing;
  GtkWidget *import;
  FtTableView *table_view;
  GtkLabel *footer;
  GtkListBox *scenarios;
  GtkBox *details;
  GtkWidget *remove;
  FtField *name;
  FtTable *differences;
};

G_DEFINE_FINAL_TYPE (FtScenariosPage, ft_scenarios_page, FT_TYPE_PAGE)

static FtSession *
get_session (FtScenariosPage *self)
{
  return ft_page_get_session (FT_PAGE (self));
}

static const char *
get_status (const FtProject *project, size_t scenario)
{
  const FtAnalysis *analysis = project->inputs.samples->n_items > 0 ? &ft_analysis_predict : &ft_analysis_train;

  if (ft_project_is_up_to_date (project, scenario, analysis))
    return _ ("Up to date");
  return ft_scenario_get_result (&project->scenarios[scenario], analysis) != NULL ? _ ("Out of date") : _ ("Not run");
}

/* Rows are kept, so that the keyboard's place in the list is too. */
static void
show_list (FtScenariosPage *self, const FtProject *project)
{
  const int n_rows = (int) project->n_scenarios;

  g_signal_handlers_block_matched (self->scenarios, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  while (gtk_list_box_get_row_at_index (self->scenarios, n_rows) != NULL)
    gtk_list_box_remove (self->scenarios, GTK_WIDGET (gtk_list_box_get_row_at_index (self->scenarios, n_rows)));
  for (int i = 0; i < n_rows; i++)
    {
      if (gtk_list_box_get_row_at_index (self->scenarios, i) == NULL)
        gtk_list_box_append (self->scenarios,
                             g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2, NULL));
      g_object_set (gtk_list_box_get_row_at_index (self->scenarios, i), "title", project->scenarios[i].name, "subtitle",
                    get_status (project, (size_t) i), NULL);
    }
  gtk_list_box_select_row (self->scenarios, gtk_list_box_get_row_at_index (self->scenarios, (int) project->current));
  g_signal_handlers_unblock_matched (self->scenarios, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  ft_field_show (self->name, project->scenarios[project->current].name);
  gtk_widget_set_sensitive (self->remove, project->n_scenarios > 1);
}

/* Results that are out of date are left out, as they do not belong to the bounds shown beneath them. */
static void
show_figure (FtScenariosPage *self, const FtProject *project)
{
  const FtModel *model = project->inputs.model;
  const size_t n_quantities = ft_model_count_quantities (model);
  const guint selected = gtk_drop_down_get_selected (self->quantities);
  const guint quantity = selected < n_quantities ? selected : 0;
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  FtResult *results[FT_MAX_SCENARIOS] = { 0 };
  const char *names[FT_MAX_SCENARIOS] = { 0 };
  gboolean is_complete = TRUE;

  for (size_t i = 0; i < n_quantities; i++)
    {
      g_autofree char *label = ft_model_dup_quantity_label (model, i);

      g_strv_builder_add (choices, label);
    }
  ft_choices_show (self->quantities, choices, quantity, self);

  for (size_t i = 0; i < project->n_scenarios; i++)
    {
      names[i] = project->scenarios[i].name;
      if (ft_project_is_up_to_date (project, i, &ft_analysis_predict))
        results[i] = ft_scenario_get_result (&project->scenarios[i], &ft_analysis_predict);
      is_complete = is_complete && results[i] != NULL;
    }
  ft_figure_view_take_figure (self->figure, n_quantities > 0
                                                ? ft_figure_new_scenarios (results, names, project->n_scenarios,
                                                                           ft_model_get_quantity (model, quantity).id)
                                                : NULL);

  const gboolean has_samples = project->inputs.samples->n_items > 0;
  const gboolean has_figure = ft_figure_view_get_figure (self->figure) != NULL;

  gtk_widget_set_visible (self->pending, has_samples && !is_complete);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), has_figure);
  gtk_widget_set_visible (self->nothing, !has_figure);
  gtk_widget_set_visible (self->import, !has_samples);
}

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtTable *differences = FT_SCENARIOS_PAGE (owner)->differences;
  const char *text = ft_table_get_text (differences, row, column->item);

  cell->text = g_strdup (*text != '\0' ? text : "–");
  if (column->item > 1 && !g_str_equal (text, ft_table_get_text (differences, row, 1)))
    cell->shade = 0.25;
}

static void
show_differences (FtScenariosPage *self, const FtProject *project)
{
  g_autoptr (FtTable) previous = self->differences;
  const char *footer = _ ("Bounds that differ. Shaded ones are not as in the first scenario.");

  self->differences = ft_project_tabulate_differences (project);
  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Setting"), .fill = fill_cell });
  for (size_t i = 0; i < project->n_scenarios; i++)
    ft_table_view_add_column (
        self->table_view,
        (FtViewColumn){ .title = project->scenarios[i].name, .is_centred = TRUE, .fill = fill_cell, .item = i + 1 });
  ft_table_view_show_rows (self->table_view, ft_table_get_n_rows (self->differences), self);
  gtk_widget_set_visible (GTK_WIDGET (self->table_view), ft_table_get_n_rows (self->differences) > 0);

  if (project->n_scenarios == 1)
    footer = _ ("Add a scenario to see how the predictions depend on the bounds.");
  else if (ft_table_get_n_rows (self->differences) == 0)
    footer = _ ("All the scenarios have the same bounds. Change some on the Pathway page.");
  gtk_label_set_text (self->footer, footer);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  show_list (FT_SCENARIOS_PAGE (page), project);
  show_figure (FT_SCENARIOS_PAGE (page), project);
  show_differences (FT_SCENARIOS_PAGE (page), project);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  FtSession *session = ft_page_get_session (page);

  ft_figure_view_set_selection (FT_SCENARIOS_PAGE (page)->figure,
                                ft_session_find_selection (session, ft_session_get_state (session)->inputs.samples));
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_SCENARIOS_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  return ft_table_ref (FT_SCENARIOS_PAGE (page)->differences);
}

static void
on_scenario_selected (FtScenariosPage *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  const size_t scenario = (size_t) gtk_list_box_row_get_index (row);

  ft_field_settle (self->name);
  ft_edit_switch_scenario (get_session (self), scenario);
}

static void
on_add_clicked (FtScenariosPage *self)
{
  g_autoptr (GError) error = NULL;

  ft_field_settle (self->name);
  if (!ft_edit_add_scenario (get_session (self), &error))
    ft_session_report (get_session (self), _ ("Could Not Add a Scenario"), error);
}

static void
on_remove_clicked (FtScenariosPage *self)
{
  ft_field_settle (self->name);
  ft_edit_remove_scenario (get_session (self), ft_session_get_state (get_session (self))->current);
}

static gboolean
apply_name (FtField *field, const char *text, gpointer page, GError **error)
{
  return ft_edit_rename_scenario (get_session (page), ft_session_get_state (get_session (page))->current, text, error);
}

static void
ft_scenarios_page_finalize (GObject *object)
{
  g_clear_pointer (&FT_SCENARIOS_PAGE (object)->differences, ft_table_unref);
  G_OBJECT_CLASS (ft_scenarios_page_parent_class)->finalize (object);
}

static void
ft_scenarios_page_class_init (FtScenariosPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_scenarios_page_finalize;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TAB_STOP);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-scenarios-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, quantities);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, pending);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, import);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, footer);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, details);
  gtk_widget_class_bind_template_child (widget_class, FtScenariosPage, remove);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
  gtk_widget_class_bind_template_callback (widget_class, on_scenario_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
ft_scenarios_page_init (FtScenariosPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->name = ft_field_new (_ ("Name"), NULL, apply_name, self);
  gtk_box_append (self->details, GTK_WIDGET (self->name));
}
