#include "app/paper/ft-imputation-page.h"

#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-paper-figures.h"
#include "project/ft-analysis-paper.h"

#include <math.h>

struct _FtImputationPage
{
  FtPage parent_instance;
  FtFigureView *figure;
  FtTableView *table_view;
  FtSettings *settings;

  FtResult *result;
  const FtTable *table; /* The result's. */
  size_t first_row;     /* Of the selected sample. */
};

G_DEFINE_FINAL_TYPE (FtImputationPage, ft_imputation_page, FT_TYPE_PAGE)

static double
get_number (const FtImputationPage *self, size_t row, const char *column)
{
  return ft_table_read_number (self->table, self->first_row + row, column);
}

static void
fill_peak (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtImputationPage *self = owner;
  const char *id = ft_table_read_text (self->table, self->first_row + row, "metabolite");
  const FtModel *model = self->result->inputs.model;
  const size_t metabolite = ft_model_find_metabolite (model, id);
  g_autofree char *label = metabolite != FT_NONE ? ft_model_dup_metabolite_label (model, metabolite) : g_strdup (id);

  cell->text = g_strdup_printf ("%s M+%.0f", label, get_number (self, row, "mass"));
}

/* The item is 0 for before, and 1 for after. */
static void
fill_value (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const double sd = get_number (owner, row, column->item == 0 ? "before_sd" : "sd");

  cell->key = get_number (owner, row, column->item == 0 ? "before" : "mean");
  if (isnan (cell->key))
    cell->text = g_strdup (_ ("Not measured"));
  else if (isnan (sd))
    cell->text = g_strdup_printf (_ ("%.2f%%"), 100 * cell->key);
  else
    cell->text = g_strdup_printf (_ ("%.2f%% ± %.2f"), 100 * cell->key, 100 * sd);
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtImputationPage *self = FT_IMPUTATION_PAGE (page);
  FtResult *result = ft_page_get_result (page);

  if (result == NULL)
    return FALSE;

  g_autoptr (FtResult) previous = self->result;

  self->result = ft_result_ref (result);
  self->table = ft_table_set_get_table (result->tables, "imputed");
  if (result != previous)
    ft_figure_view_take_figure (self->figure, ft_figure_new_imputation (result));
  ft_settings_show (self->settings, ft_page_get_session (page), &ft_analysis_impute);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  FtImputationPage *self = FT_IMPUTATION_PAGE (page);
  const FtSamples *samples = self->result->inputs.samples;
  const size_t selected = ft_session_find_selection (ft_page_get_session (page), samples);
  const size_t sample = selected != FT_NONE ? selected : 0;
  const size_t n_rows = ft_table_get_n_rows (self->table) / samples->n_items;

  self->first_row = sample * n_rows;
  ft_figure_view_set_selection (self->figure, sample);
  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view,
                            (FtViewColumn){ .title = samples->items[sample].name, .fill = fill_peak });
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Before"), .fill = fill_value });
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("After"), .fill = fill_value, .item = 1 });
  ft_table_view_show_rows (self->table_view, n_rows, self);
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_IMPUTATION_PAGE (page)->figure);
}

static void
ft_imputation_page_finalize (GObject *object)
{
  FtImputationPage *self = FT_IMPUTATION_PAGE (object);

  g_clear_pointer (&self->result, ft_result_unref);
  G_OBJECT_CLASS (ft_imputation_page_parent_class)->finalize (object);
}

static void
ft_imputation_page_class_init (FtImputationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_imputation_page_finalize;
  page_class->analysis = &ft_analysis_impute;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = ft_page_dup_first_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-imputation-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtImputationPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtImputationPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtImputationPage, settings);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
}

static void
ft_imputation_page_init (FtImputationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
