#include "app/coverage/ft-coverage-page.h"

#include "app/coverage/ft-proposal.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "coverage/ft-widening.h"
#include "figure/ft-coverage-figures.h"
#include "model/ft-quantity.h"

/* In the order of the dropdown. */
typedef enum
{
  VIEW_PCA,
  VIEW_UMAP,
  VIEW_SAMPLE,
  VIEW_METABOLITE,
} View;

struct _FtCoveragePage
{
  FtPage parent_instance;
  GtkDropDown *views;
  GtkDropDown *items;
  FtFigureView *figure;
  FtTableView *table_view;
  GtkLabel *sample_name;
  GtkLabel *sentence;
  GtkLabel *summary;
  GtkWidget *propose;
  GtkBox *proposal;
  GtkWidget *acceptance;

  FtResult *coverage; /* Those on show. The second may be NULL. */
  FtResult *widening;
  guint share;
  guint measured; /* Among the metabolites that are. */
};

G_DEFINE_FINAL_TYPE (FtCoveragePage, ft_coverage_page, FT_TYPE_PAGE)

static void
fill_name (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtCoveragePage *self = owner;

  cell->text = g_strdup (self->coverage->inputs.samples->items[row].name);
}

static void
fill_verdict (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtCoveragePage *self = owner;
  const gboolean is_outside =
      column->item == 0 ? ft_coverage_is_outside (self->coverage, row)
                        : g_str_equal (ft_result_read_text (self->widening, "outcomes", row, "after"), "outside");

  cell->text = g_strdup (is_outside ? _ ("Outside") : _ ("Covered"));
  cell->colour = is_outside ? "error_color" : NULL;
}

static void
fill_distance (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtCoveragePage *self = owner;

  cell->key = ft_result_read_number (self->coverage, "coverage", row, "distance");
  cell->text = g_strdup_printf ("%.2f", cell->key);
  cell->tooltip = g_strdup (_ ("From the best-matching twin. Above 1 is outside."));
}

static void
fill_reason (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtCoveragePage *self = owner;
  const char *reason = ft_result_read_text (self->coverage, "coverage", row, "reason");

  cell->text = g_strndup (reason, strcspn (reason, ";"));
  cell->tooltip = *reason != '\0' ? g_strdup (reason) : NULL;
}

static void
show_table (FtCoveragePage *self)
{
  FtTableView *table = self->table_view;

  ft_table_view_clear_columns (table);
  ft_table_view_add_column (table, (FtViewColumn){ .title = _ ("Sample"), .fill = fill_name });
  ft_table_view_add_column (table, (FtViewColumn){ .title = _ ("Verdict"), .fill = fill_verdict });
  ft_table_view_add_column (table, (FtViewColumn){ .title = _ ("Distance"), .fill = fill_distance });
  ft_table_view_add_column (table, (FtViewColumn){ .title = _ ("Worst peak"), .fill = fill_reason });
  if (self->widening != NULL && ft_widening_count_changes (self->widening) > 0)
    ft_table_view_add_column (table, (FtViewColumn){ .title = _ ("If widened"), .fill = fill_verdict, .item = 1 });
  ft_table_view_show_rows (table, self->coverage->inputs.samples->n_items, self);
}

static FtFigure *
offer_map (FtCoveragePage *self, FtMapKind kind)
{
  const FtModel *model = self->coverage->inputs.model;
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    {
      g_autofree char *label = ft_model_dup_quantity_label (model, i);

      g_strv_builder_add (labels, label);
    }
  self->share = self->share < ft_model_count_shares (model) ? self->share : 0;
  ft_choices_show (self->items, labels, self->share, self);
  return ft_figure_new_twin_map (self->coverage, kind, self->share);
}

static FtFigure *
offer_metabolite (FtCoveragePage *self)
{
  const FtModel *model = self->coverage->inputs.model;
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  g_autofree size_t *measured = g_new0 (size_t, model->n_metabolites);
  guint n_measured = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_measured)
      {
        g_autofree char *label = ft_model_dup_metabolite_label (model, i);

        g_strv_builder_add (labels, label);
        measured[n_measured++] = i;
      }
  self->measured = self->measured < n_measured ? self->measured : 0;
  ft_choices_show (self->items, labels, self->measured, self);
  return ft_figure_new_cohort_ranges (self->coverage, measured[self->measured]);
}

/* The figure of one sample follows the selection instead. */
static void
show_figure (FtCoveragePage *self)
{
  const View view = gtk_drop_down_get_selected (self->views);

  gtk_widget_set_visible (GTK_WIDGET (self->items), view != VIEW_SAMPLE);
  if (view == VIEW_METABOLITE)
    ft_figure_view_take_figure (self->figure, offer_metabolite (self));
  else if (view != VIEW_SAMPLE)
    ft_figure_view_take_figure (self->figure, offer_map (self, view == VIEW_PCA ? FT_MAP_PCA : FT_MAP_UMAP));
}

static char *
dup_sentence (const FtCoveragePage *self, size_t sample)
{
  char *outcome = sample != FT_NONE && self->widening != NULL ? ft_widening_dup_outcome (self->widening, sample) : NULL;

  if (outcome != NULL)
    return outcome;
  if (sample == FT_NONE)
    return g_strdup (_ ("This sample has not been placed."));
  if (!ft_coverage_is_outside (self->coverage, sample))
    return g_strdup (_ ("Twins resemble this sample within its noise."));
  return g_strdup_printf (_ ("No twin explains it: %s."),
                          ft_result_read_text (self->coverage, "coverage", sample, "reason"));
}

static void
show_selection (FtPage *page)
{
  FtCoveragePage *self = FT_COVERAGE_PAGE (page);
  const char *name = ft_session_get_selection (ft_page_get_session (page));
  const size_t sample = ft_session_find_selection (ft_page_get_session (page), self->coverage->inputs.samples);
  g_autofree char *sentence = dup_sentence (self, sample);

  if (gtk_drop_down_get_selected (self->views) == VIEW_SAMPLE)
    ft_figure_view_take_figure (self->figure,
                                sample != FT_NONE ? ft_figure_new_twin_ranges (self->coverage, sample) : NULL);
  ft_table_view_select (self->table_view, sample);
  ft_figure_view_set_selection (self->figure, sample);
  gtk_label_set_text (self->sample_name, name != NULL ? name : "");
  gtk_label_set_text (self->sentence, sentence);
  ft_widget_set_class (GTK_WIDGET (self->sentence), "notice",
                       sample != FT_NONE && ft_coverage_is_outside (self->coverage, sample));
}

/* Returns whether that is a change. */
static gboolean
hold (FtResult **held, FtResult *result)
{
  g_autoptr (FtResult) previous = *held;

  *held = result != NULL ? ft_result_ref (result) : NULL;
  return result != previous;
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtCoveragePage *self = FT_COVERAGE_PAGE (page);
  FtSession *session = ft_page_get_session (page);
  const gboolean is_idle = !ft_session_is_running (session);
  const gboolean is_current = ft_project_is_up_to_date (state, state->current, &ft_analysis_coverage);
  const gboolean has_new_coverage = hold (&self->coverage, ft_page_get_result (page));

  if (self->coverage == NULL)
    return FALSE;

  const gboolean has_new_widening = hold (&self->widening, is_current ? ft_proposal_get (session) : NULL);
  g_autofree char *summary = ft_coverage_dup_summary (self->coverage);

  if (has_new_coverage || has_new_widening)
    show_table (self);
  if (has_new_coverage)
    show_figure (self);
  if (has_new_widening)
    ft_proposal_show (self->proposal, self->widening);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->propose, self->widening == NULL && ft_coverage_count_outside (self->coverage) > 0);
  gtk_widget_set_sensitive (self->propose, is_idle && is_current);
  gtk_widget_set_visible (self->acceptance, self->widening != NULL && ft_widening_count_changes (self->widening) > 0);
  gtk_widget_set_sensitive (self->acceptance, is_idle);
  return TRUE;
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_COVERAGE_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  const gboolean shows_ranges = gtk_drop_down_get_selected (FT_COVERAGE_PAGE (page)->views) >= VIEW_SAMPLE;

  return ft_table_ref (
      ft_table_set_get_table (ft_page_get_result (page)->tables, shows_ranges ? "ranges" : "coverage"));
}

static void
on_chosen (FtCoveragePage *self, GParamSpec *pspec, GtkDropDown *dropdown)
{
  const guint chosen = gtk_drop_down_get_selected (dropdown);

  if (chosen == GTK_INVALID_LIST_POSITION || self->coverage == NULL)
    return;
  if (dropdown == self->items)
    *(gtk_drop_down_get_selected (self->views) == VIEW_METABOLITE ? &self->measured : &self->share) = chosen;
  show_figure (self);
  show_selection (FT_PAGE (self));
}

static void
on_propose (FtPage *page)
{
  ft_session_run_analysis (ft_page_get_session (page), &ft_analysis_widen);
}

static void
on_widen (FtPage *page)
{
  ft_proposal_accept (ft_page_get_session (page), FT_WIDEN_IN_PLACE);
}

static void
on_widen_as_scenario (FtPage *page)
{
  ft_proposal_accept (ft_page_get_session (page), FT_WIDEN_AS_SCENARIO);
}

static void
ft_coverage_page_finalize (GObject *object)
{
  g_clear_pointer (&FT_COVERAGE_PAGE (object)->coverage, ft_result_unref);
  g_clear_pointer (&FT_COVERAGE_PAGE (object)->widening, ft_result_unref);
  G_OBJECT_CLASS (ft_coverage_page_parent_class)->finalize (object);
}

static void
ft_coverage_page_class_init (FtCoveragePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_coverage_page_finalize;
  page_class->analysis = &ft_analysis_coverage;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-coverage-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, views);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, items);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, sample_name);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, summary);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, propose);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, proposal);
  gtk_widget_class_bind_template_child (widget_class, FtCoveragePage, acceptance);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
  gtk_widget_class_bind_template_callback (widget_class, on_propose);
  gtk_widget_class_bind_template_callback (widget_class, on_widen);
  gtk_widget_class_bind_template_callback (widget_class, on_widen_as_scenario);
}

static void
ft_coverage_page_init (FtCoveragePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
