#include "app/growth/ft-growth-page.h"

#include "app/growth/ft-growth-files.h"
#include "app/growth/ft-growth-planner.h"
#include "app/growth/ft-growth-words.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-file-choice.h"
#include "app/widgets/ft-parts.h"
#include "app/widgets/ft-settings.h"
#include "base/ft-i18n.h"
#include "figure/growth/ft-growth-figures.h"
#include "growth/ft-forecast.h"
#include "growth/ft-growth-fit.h"
#include "project/growth/ft-growth-analyses.h"

typedef enum
{
  VIEW_PLATE,
  VIEW_WELLS,
  VIEW_PARAMETERS,
  VIEW_AGREEMENT,
  VIEW_FORECAST,
  VIEW_COMPARISON, /* This and the rest show the comparison. */
  VIEW_LEARNING,
  VIEW_HELD_OUT,
  VIEW_TESTS,
  N_VIEWS,
} View;

static const struct
{
  const char *title;
  const char *table; /* What Export saves. */
  gboolean shows_table;
} views[N_VIEWS] = {
  [VIEW_PLATE] = { N_ ("The plate"), "curves", FALSE },
  [VIEW_WELLS] = { N_ ("Well by well"), "wells", TRUE },
  [VIEW_PARAMETERS] = { N_ ("Parameters"), "parameters", TRUE },
  [VIEW_AGREEMENT] = { N_ ("Predicted against observed"), "goodness", FALSE },
  [VIEW_FORECAST] = { N_ ("Predict a new condition"), NULL, FALSE },
  [VIEW_COMPARISON] = { N_ ("Model comparison"), "comparison", TRUE },
  [VIEW_LEARNING] = { N_ ("Learning curves"), "learning", FALSE },
  [VIEW_HELD_OUT] = { N_ ("Predictions for unseen wells"), "held_out", FALSE },
  [VIEW_TESTS] = { N_ ("Tests between models"), "tests", TRUE },
};

struct _FtGrowthPage
{
  FtPage parent_instance;
  FtResult *fit; /* The next three are for this one. */
  FtWells *wells;
  FtGrowthModel *model; /* NULL for a logistic fit. */
  size_t well;          /* The one picked, or FT_NONE. */
  FtTable *shown;

  GtkDropDown *views;
  AdwStatusPage *waiting;
  GtkButton *run;
  GtkWidget *scroller;
  FtFigureView *figure;
  FtTableView *table;
  FtGrowthPlanner *planner;
  GtkBox *summary;
  FtSettings *settings;
};

G_DEFINE_FINAL_TYPE (FtGrowthPage, ft_growth_page, FT_TYPE_PAGE)

static View
get_view (FtGrowthPage *self)
{
  const guint selected = gtk_drop_down_get_selected (self->views);

  return selected < N_VIEWS ? (View) selected : VIEW_PLATE;
}

static const FtAnalysis *
get_analysis (FtPage *page)
{
  return get_view (FT_GROWTH_PAGE (page)) >= VIEW_COMPARISON ? &ft_analysis_growth_comparison : &ft_analysis_growth;
}

static void
keep_fit (FtGrowthPage *self, FtResult *fit)
{
  if (fit == self->fit)
    return;
  g_clear_pointer (&self->fit, ft_result_unref);
  g_clear_pointer (&self->wells, ft_wells_unref);
  g_clear_pointer (&self->model, ft_growth_model_free);
  self->well = FT_NONE;
  if (fit == NULL)
    return;

  const FtGrowthConstants constants = ft_options_get_growth_constants (fit->inputs.options);

  self->fit = ft_result_ref (fit);
  self->wells = ft_inputs_dup_wells (&fit->inputs, NULL);
  self->model = ft_growth_fit_dup_model (fit->tables, &constants);
}

/* Each of these fills the summary and returns the figure, if the view has one. */

static FtFigure *
show_forecast (FtGrowthPage *self, FtTable **forecast)
{
  const FtWellPlan plan = ft_growth_planner_show (self->planner, self->model, self->wells->list);
  g_autoptr (GError) error = NULL;

  *forecast = ft_growth_tabulate_forecast (self->model, &plan, ft_wells_get_duration (self->wells->list), &error);
  if (*forecast == NULL)
    {
      gtk_box_append (self->summary, ft_label_new (error->message, "error"));
      return NULL;
    }
  ft_growth_describe_forecast (self->summary, *forecast);

  g_autofree char *caution = ft_growth_plan_dup_caution (&plan, self->wells->list);

  if (caution != NULL)
    gtk_box_append (self->summary, ft_label_new (caution, "notice caption"));
  return ft_figure_new_forecast (*forecast, &plan);
}

static FtFigure *
show_fit (FtGrowthPage *self, View view)
{
  FtTable *curves = ft_table_set_get_table (self->fit->tables, "curves");
  const size_t well = self->well != FT_NONE ? self->well : 0;

  if (view == VIEW_WELLS || (view == VIEW_PLATE && self->well != FT_NONE))
    ft_growth_describe_well (self->summary, self->fit, self->wells, well);
  ft_growth_describe_fit (self->summary, self->fit, self->wells, well);
  if (view == VIEW_PLATE)
    return ft_figure_new_plate (self->wells, curves);
  if (view == VIEW_WELLS)
    return ft_figure_new_well (self->wells, curves, well);
  return view == VIEW_AGREEMENT ? ft_figure_new_growth_agreement (curves) : NULL;
}

static FtFigure *
show_comparison (FtGrowthPage *self, View view, const FtResult *result)
{
  FtTable *table = ft_table_set_get_table (result->tables, views[view].table);

  ft_growth_describe_comparison (self->summary, result);
  if (view == VIEW_LEARNING)
    return ft_figure_new_growth_learning (table);
  if (view == VIEW_HELD_OUT)
    return ft_figure_new_held_out (table);
  return view == VIEW_COMPARISON ? ft_result_new_figure (result) : NULL;
}

static void
explain_absence (FtGrowthPage *self, View view, gboolean has_result)
{
  const gboolean is_comparison = view >= VIEW_COMPARISON;

  gtk_widget_set_visible (GTK_WIDGET (self->run), !has_result);
  gtk_button_set_label (self->run, is_comparison ? _ ("_Compare Models") : _ ("_Fit the Curves"));
  adw_status_page_set_title (self->waiting, has_result      ? _ ("No Glucose Series")
                                            : is_comparison ? _ ("Which Model Predicts Best?")
                                                            : _ ("Not Fitted Yet"));
  adw_status_page_set_description (
      self->waiting, has_result
                         ? _ ("Predicting a new condition needs untreated wells at two or more levels of glucose.")
                     : is_comparison ? _ ("Hold out wells, or whole conditions, and predict them with the growth model "
                                          "and with four regressors.")
                                     : NULL);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtGrowthPage *self = FT_GROWTH_PAGE (page);
  const View view = get_view (self);
  const FtResult *result = ft_page_get_result (page);
  g_autoptr (FtTable) before = g_steal_pointer (&self->shown);
  FtFigure *figure = NULL;

  keep_fit (self, ft_project_get_result (project, &ft_analysis_growth));

  const gboolean has_result = view >= VIEW_COMPARISON ? result != NULL : self->fit != NULL;
  const gboolean is_ready = has_result && (view != VIEW_FORECAST || self->model != NULL);

  ft_box_empty (self->summary);
  if (is_ready && view == VIEW_FORECAST)
    figure = show_forecast (self, &self->shown);
  else if (is_ready)
    {
      figure = view >= VIEW_COMPARISON ? show_comparison (self, view, result) : show_fit (self, view);
      self->shown = ft_result_dup_table (result, views[view].table);
    }
  if (is_ready)
    ft_growth_describe_warnings (self->summary, result);
  else
    explain_absence (self, view, has_result);

  /* The plate may be taller than the window; the other figures fill it. */
  gtk_widget_set_vexpand (GTK_WIDGET (self->figure), view != VIEW_PLATE);
  ft_figure_view_take_figure (self->figure, figure);
  ft_figure_view_set_selection (self->figure, self->well);
  if (self->shown != before)
    ft_growth_show_table (self->table, views[view].shows_table ? self->shown : NULL);
  if (is_ready && view == VIEW_WELLS)
    ft_table_view_select (self->table, self->well != FT_NONE ? self->well : 0);
  gtk_widget_set_vexpand (GTK_WIDGET (self->table), figure == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->table), is_ready && views[view].shows_table);
  gtk_widget_set_visible (self->scroller, figure != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting), !is_ready);
  gtk_widget_set_visible (GTK_WIDGET (self->planner), is_ready && view == VIEW_FORECAST);
  ft_settings_show (self->settings, ft_page_get_session (page), &ft_analysis_growth_comparison);
  return ft_assets_get_attachment (project->inputs.assets, FT_ATTACHMENT_GROWTH) != NULL;
}

static void
show_progress (FtPage *page)
{
  FtSession *session = ft_page_get_session (page);

  gtk_widget_action_set_enabled (GTK_WIDGET (page), "growth.run", !ft_session_is_running (session));
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "growth.example",
                                 ft_session_get_job (session, &ft_job_load) == NULL);
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_GROWTH_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  FtGrowthPage *self = FT_GROWTH_PAGE (page);

  return self->shown != NULL ? ft_table_ref (self->shown) : ft_page_dup_first_table (page);
}

static gboolean
open_files (FtPage *page, const char *const *paths)
{
  ft_growth_load_files (GTK_WIDGET (page), paths);
  return TRUE;
}

static void
on_well_picked (FtGrowthPage *self, guint well)
{
  self->well = well;
  ft_page_refresh (FT_PAGE (self));
}

static void
on_row_picked (FtGrowthPage *self, guint row)
{
  if (get_view (self) == VIEW_WELLS)
    on_well_picked (self, row);
}

static void
import (GtkWidget *page, const char *action, GVariant *parameter)
{
  const FtFileChoice choice = { _ ("Import Growth Curves and Plate Maps"), FT_CHOOSE_FILES,
                                _ ("Spreadsheets and tables"), "xlsx xls ods csv tsv txt gz" };

  ft_choose_files (page, ft_page_get_session (FT_PAGE (page)), &choice, ft_growth_load_files);
}

static void
open_example (GtkWidget *page, const char *action, GVariant *parameter)
{
  ft_growth_load_example (ft_page_get_session (FT_PAGE (page)));
}

static void
run (GtkWidget *page, const char *action, GVariant *parameter)
{
  ft_session_run_analysis (ft_page_get_session (FT_PAGE (page)), get_analysis (FT_PAGE (page)));
}

static void
ft_growth_page_finalize (GObject *object)
{
  FtGrowthPage *self = FT_GROWTH_PAGE (object);

  keep_fit (self, NULL);
  g_clear_pointer (&self->shown, ft_table_unref);
  G_OBJECT_CLASS (ft_growth_page_parent_class)->finalize (object);
}

static void
ft_growth_page_class_init (FtGrowthPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_growth_page_finalize;
  page_class->get_analysis = get_analysis;
  page_class->open_files = open_files;
  page_class->show_state = show_state;
  page_class->show_progress = show_progress;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_GROWTH_PLANNER);
  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_install_action (widget_class, "growth.import", NULL, import);
  gtk_widget_class_install_action (widget_class, "growth.example", NULL, open_example);
  gtk_widget_class_install_action (widget_class, "growth.run", NULL, run);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-growth-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, views);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, run);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, table);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, planner);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FtGrowthPage, settings);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_well_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_picked);
}

static void
ft_growth_page_init (FtGrowthPage *self)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  self->well = FT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < N_VIEWS; i++)
    g_strv_builder_add (titles, _ (views[i].title));
  ft_choices_show (self->views, titles, VIEW_PLATE, self);
}
