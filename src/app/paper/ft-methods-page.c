#include "app/paper/ft-methods-page.h"

#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-paper-figures.h"
#include "project/ft-analysis-paper.h"
#include "twin/ft-both-methods.h"
#include "twin/ft-prediction.h"

struct _FtMethodsPage
{
  FtPage parent_instance;
  FtFigureView *figure;
  FtTableView *table_view;
  FtSettings *settings;
  GtkDropDown *quantities;

  FtResult *result;
  FtResult *predictions[FT_N_METHODS];
  size_t share; /* On show. */
};

G_DEFINE_FINAL_TYPE (FtMethodsPage, ft_methods_page, FT_TYPE_PAGE)

static FtEstimate
get_estimate (const FtMethodsPage *self, size_t sample, const FtViewColumn *column)
{
  return ft_prediction_get_estimate (self->predictions[column->item], sample, self->share);
}

static void
fill_name (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (FT_METHODS_PAGE (owner)->result->inputs.samples->items[row].name);
}

static void
fill_mean (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = get_estimate (owner, row, column).mean;
  cell->text = g_strdup_printf (_ ("%.0f%%"), 100 * cell->key);
}

static void
fill_interval (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtEstimate estimate = get_estimate (owner, row, column);

  cell->key = estimate.q95 - estimate.q05;
  cell->text = g_strdup_printf (_ ("%.0f%% to %.0f%%"), 100 * estimate.q05, 100 * estimate.q95);
}

static void
fill_verdict (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtEstimate estimate = get_estimate (owner, row, column);

  cell->text = g_strdup (ft_verdict_get_label (estimate.verdict));
  cell->tooltip = *estimate.reason != '\0' ? g_strdup (estimate.reason) : NULL;
}

static void
fill_reason (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (get_estimate (owner, row, column).reason);
  cell->tooltip = *cell->text != '\0' ? g_strdup (cell->text) : NULL;
}

static void
show_table (FtMethodsPage *self)
{
  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Sample"), .fill = fill_name });
  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    {
      const char *heading = _ (ft_option_method.choices[method].label);
      const FtViewColumn columns[] = {
        { .heading = heading, .title = _ ("Mean"), .fill = fill_mean, .item = method },
        { .heading = heading, .title = _ ("90% interval"), .fill = fill_interval, .item = method },
        { .heading = heading, .title = _ ("Verdict"), .fill = fill_verdict, .item = method },
      };

      for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
        ft_table_view_add_column (self->table_view, columns[i]);
    }
  ft_table_view_add_column (self->table_view,
                            (FtViewColumn){ .heading = _ (ft_option_method.choices[FT_METHOD_PAPER].label),
                                            .title = _ ("Reason"),
                                            .gives_way = TRUE,
                                            .fill = fill_reason,
                                            .item = FT_METHOD_PAPER });
  ft_table_view_show_rows (self->table_view, self->result->inputs.samples->n_items, self);
}

static void
show_choices (FtMethodsPage *self, const FtModel *model)
{
  const guint selected = gtk_drop_down_get_selected (self->quantities);
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  self->share = selected < ft_model_count_shares (model) ? selected : 0;
  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    {
      g_autofree char *label = ft_model_dup_quantity_label (model, i);

      g_strv_builder_add (labels, label);
    }
  ft_choices_show (self->quantities, labels, (guint) self->share, self);
}

static void
show_share (FtMethodsPage *self)
{
  show_choices (self, self->result->inputs.model);
  show_table (self);
  ft_figure_view_take_figure (self->figure, ft_figure_new_methods (self->result, self->share));
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtMethodsPage *self = FT_METHODS_PAGE (page);
  FtResult *result = ft_page_get_result (page);

  ft_settings_show (self->settings, ft_page_get_session (page), &ft_analysis_methods);
  if (result == NULL || result == self->result)
    return result != NULL;

  g_autoptr (FtResult) previous = self->result;

  self->result = ft_result_ref (result);
  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    {
      g_clear_pointer (&self->predictions[method], ft_result_unref);
      self->predictions[method] = ft_both_methods_dup_prediction (result, method);
    }
  show_share (self);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  FtMethodsPage *self = FT_METHODS_PAGE (page);
  const size_t sample = ft_session_find_selection (ft_page_get_session (page), self->result->inputs.samples);

  ft_figure_view_set_selection (self->figure, sample);
  ft_table_view_select (self->table_view, sample);
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_METHODS_PAGE (page)->figure);
}

static void
on_share_chosen (FtMethodsPage *self)
{
  if (self->result == NULL)
    return;
  show_share (self);
  show_selection (FT_PAGE (self));
}

static void
ft_methods_page_finalize (GObject *object)
{
  FtMethodsPage *self = FT_METHODS_PAGE (object);

  g_clear_pointer (&self->result, ft_result_unref);
  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    g_clear_pointer (&self->predictions[method], ft_result_unref);
  G_OBJECT_CLASS (ft_methods_page_parent_class)->finalize (object);
}

static void
ft_methods_page_class_init (FtMethodsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_methods_page_finalize;
  page_class->analysis = &ft_analysis_methods;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = ft_page_dup_first_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-methods-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtMethodsPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtMethodsPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtMethodsPage, settings);
  gtk_widget_class_bind_template_child (widget_class, FtMethodsPage, quantities);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
  gtk_widget_class_bind_template_callback (widget_class, on_share_chosen);
}

static void
ft_methods_page_init (FtMethodsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
