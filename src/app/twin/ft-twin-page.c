#include "app/twin/ft-twin-page.h"

#include "app/session/ft-run-job.h"
#include "app/twin/ft-trials-view.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-model-picker.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-result-figures.h"
#include "model/ft-quantity.h"

#include <math.h>

struct _FtTwinPage
{
  FtPage parent_instance;
  GtkStack *stages; /* "untrained", "training" or "trained". */
  FtFigureView *live_curve;
  GtkStack *figures;
  FtFigureView *accuracy;
  FtFigureView *calibration;
  FtFigureView *learning;
  FtTableView *trials_view;
  GtkWidget *paper_note;
  FtTableView *table_view;
  FtModelPicker *model_picker;
  GtkLabel *description;
  GtkLabel *facts;
  FtSettings *settings;

  FtResult *result; /* That the figures and the table view show. */
  FtTable *interim; /* That the live curve shows. */
};

G_DEFINE_FINAL_TYPE (FtTwinPage, ft_twin_page, FT_TYPE_PAGE)

static FtTable *
get_accuracy (const FtTwinPage *self)
{
  return ft_table_set_get_table (self->result->tables, "accuracy");
}

static void
fill_quantity (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtTwinPage *self = owner;

  cell->text = ft_model_dup_quantity_label (self->result->inputs.model, row);
}

static void
fill_r2 (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = ft_table_get_number (get_accuracy (owner), row, column->item);
  cell->text = isnan (cell->key) ? g_strdup ("–") : g_strdup_printf ("%.2f", cell->key);
  cell->tooltip = g_strdup (_ ("1 is perfect; 0 is no better than guessing the average."));
}

static void
fill_coverage (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = ft_table_get_number (get_accuracy (owner), row, column->item);
  cell->text = isnan (cell->key) ? g_strdup ("–") : g_strdup_printf (_ ("%.1f%% of unseen twins"), 100 * cell->key);
  cell->tooltip = g_strdup (_ ("Close to 90% means that the intervals can be taken at their word."));
}

static void
show_result (FtTwinPage *self, FtResult *result)
{
  g_clear_pointer (&self->result, ft_result_unref);
  self->result = ft_result_ref (result);

  const FtTable *accuracy = get_accuracy (self);
  FtTable *trials = ft_table_set_get_table (result->tables, "trials");
  const gboolean is_tuned = trials != NULL && ft_table_get_n_rows (trials) > 0;

  ft_table_view_clear_columns (self->trials_view);
  if (is_tuned)
    ft_trials_show (self->trials_view, trials);
  else
    ft_table_view_show_rows (self->trials_view, 0, NULL);
  if (!is_tuned && gtk_stack_get_visible_child (self->figures) == GTK_WIDGET (self->trials_view))
    gtk_stack_set_visible_child (self->figures, GTK_WIDGET (self->accuracy));
  gtk_stack_page_set_visible (gtk_stack_get_page (self->figures, GTK_WIDGET (self->trials_view)), is_tuned);
  gtk_widget_set_visible (self->paper_note, ft_options_want_paper (result->inputs.options));
  ft_figure_view_take_figure (self->accuracy, ft_figure_new_accuracy (result));
  ft_figure_view_take_figure (self->calibration, ft_figure_new_calibration (result));
  ft_figure_view_take_figure (self->learning,
                              ft_figure_new_learning (ft_table_set_get_table (result->tables, "learning")));

  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Quantity"), .fill = fill_quantity });
  ft_table_view_add_column (
      self->table_view,
      (FtViewColumn){ .title = _ ("Accuracy, R²"), .fill = fill_r2, .item = ft_table_find_column (accuracy, "r2") });
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("90% interval holds the truth in"),
                                                              .fill = fill_coverage,
                                                              .item = ft_table_find_column (accuracy, "coverage") });
  ft_table_view_show_rows (self->table_view, ft_table_get_n_rows (accuracy), self);
}

static void
show_model (FtTwinPage *self, const FtModel *model)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  if (model->tracer != NULL && *model->tracer != '\0')
    g_string_append_printf (facts, _ ("Tracer: %s\n"), model->tracer);
  g_string_append_printf (facts, _ ("Infusion: %g to %g min\nReactions: %zu"), 60 * model->hours.lower,
                          60 * model->hours.upper, model->n_reactions);
  gtk_label_set_text (self->description, model->description != NULL ? model->description : "");
  gtk_label_set_text (self->facts, facts->str);
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtTwinPage *self = FT_TWIN_PAGE (page);
  FtSession *session = ft_page_get_session (page);
  FtResult *result = ft_page_get_result (page);
  const char *stage = result != NULL ? "trained" : "untrained";

  if (result != NULL && result != self->result)
    show_result (self, result);
  show_model (self, state->inputs.model);
  ft_model_picker_show (self->model_picker, session);
  ft_settings_show (self->settings, session, &ft_analysis_predict);
  gtk_stack_set_visible_child_name (self->stages,
                                    ft_session_get_job (session, &ft_job_train) != NULL ? "training" : stage);
  return TRUE;
}

static void
show_progress (FtPage *page)
{
  FtTwinPage *self = FT_TWIN_PAGE (page);
  const FtJob *job = ft_session_get_job (ft_page_get_session (page), &ft_job_train);
  g_autoptr (FtTable) interim = job != NULL ? ft_progress_dup_interim (job->run.progress) : NULL;

  if (interim == self->interim)
    return;
  g_clear_pointer (&self->interim, ft_table_unref);
  self->interim = g_steal_pointer (&interim);
  ft_figure_view_take_figure (self->live_curve, ft_figure_new_learning (self->interim));
}

static FtFigure *
get_figure (FtPage *page)
{
  GtkWidget *view = gtk_stack_get_visible_child (FT_TWIN_PAGE (page)->figures);

  return ft_page_get_result (page) != NULL && FT_IS_FIGURE_VIEW (view)
             ? ft_figure_view_get_figure (FT_FIGURE_VIEW (view))
             : NULL;
}

static FtTable *
dup_table (FtPage *page)
{
  const FtTwinPage *self = FT_TWIN_PAGE (page);
  const gboolean shows_trials = gtk_stack_get_visible_child (self->figures) == GTK_WIDGET (self->trials_view);

  return ft_table_ref (shows_trials ? ft_table_set_get_table (self->result->tables, "trials") : get_accuracy (self));
}

static void
ft_twin_page_finalize (GObject *object)
{
  FtTwinPage *self = FT_TWIN_PAGE (object);

  g_clear_pointer (&self->result, ft_result_unref);
  g_clear_pointer (&self->interim, ft_table_unref);
  G_OBJECT_CLASS (ft_twin_page_parent_class)->finalize (object);
}

static void
ft_twin_page_class_init (FtTwinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_twin_page_finalize;
  page_class->analysis = &ft_analysis_train;
  page_class->show_state = show_state;
  page_class->show_progress = show_progress;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  g_type_ensure (FT_TYPE_MODEL_PICKER);
  g_type_ensure (FT_TYPE_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-twin-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, stages);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, live_curve);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, figures);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, accuracy);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, calibration);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, learning);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, trials_view);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, paper_note);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, model_picker);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, description);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, facts);
  gtk_widget_class_bind_template_child (widget_class, FtTwinPage, settings);
}

static void
ft_twin_page_init (FtTwinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ft_figure_view_take_figure (self->live_curve, ft_figure_new_learning (NULL));
}
