#include "app/fit/ft-fit-page.h"

#include "app/fit/ft-fit-controls.h"
#include "app/fit/ft-fit-view.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "fit/ft-fit-words.h"
#include "fit/ft-regression.h"
#include "project/ft-fit-analysis.h"

struct _FtFitPage
{
  FtPage parent_instance;
  FtFitControls *first_settings;
  FtFitControls *settings;
  GtkDropDown *kinds;
  GtkDropDown *items; /* Subjects or quantities. */
  FtFigureView *figure;
  FtTableView *table_view;
  GtkLabel *sample_name;
  GtkLabel *verdict;
  GtkLabel *holding;
  GtkLabel *scale;

  FtFitView view;
  gboolean is_view_behind;
  FtFitViewKind offered[FT_N_FIT_VIEWS]; /* In the order of the dropdown. */
};

G_DEFINE_FINAL_TYPE (FtFitPage, ft_fit_page, FT_TYPE_PAGE)

static void
show_kinds (FtFitPage *self)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  guint n_offered = 0;
  guint selected = 0;

  for (FtFitViewKind kind = 0; kind < FT_N_FIT_VIEWS; kind++)
    if (ft_fit_view_is_offered (self->view.fit, kind))
      {
        g_strv_builder_add (labels, ft_fit_view_get_label (kind));
        selected = kind == self->view.kind ? n_offered : selected;
        self->offered[n_offered++] = kind;
      }
  self->view.kind = self->offered[selected];
  ft_choices_show (self->kinds, labels, selected, self);
}

static void
show_items (FtFitPage *self)
{
  const FtFitView *view = &self->view;
  const gboolean are_subjects = ft_fit_view_is_of_one_subject (view);
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (size_t i = 0; are_subjects && i < ft_fit_count_subjects (view->fit); i++)
    g_strv_builder_add (labels, ft_fit_get_goodness (view->fit, i).name);
  for (size_t i = 0; !are_subjects && i < ft_fit_count_quantities (view->fit); i++)
    {
      g_autofree char *label = ft_fit_dup_quantity_label (view->fit, i);

      g_strv_builder_add (labels, label);
    }
  ft_choices_show (self->items, labels, (guint) (are_subjects ? view->subject : view->quantity), self);
  gtk_widget_set_visible (GTK_WIDGET (self->items), view->kind != FT_FIT_VIEW_REGRESSION);
}

static void
show_text (GtkLabel *label, const char *text, gboolean is_notice)
{
  ft_label_show (label, text);
  ft_widget_set_class (GTK_WIDGET (label), "notice", is_notice);
}

static void
show_regression_sentences (FtFitPage *self, const char *name)
{
  FtDoubt doubt = FT_DOUBT_NONE;
  const char *sentence = ft_regression_get_sentence (ft_fit_view_get_table (&self->view), name, &doubt);

  show_text (self->sample_name, name, FALSE);
  show_text (self->verdict, sentence, doubt != FT_DOUBT_NONE);
  show_text (self->holding, NULL, FALSE);
  show_text (self->scale,
             _ ("The regression is apart from the fit. It finds the mixture of the two sources’ MIDs that is "
                "nearest to the product’s, assuming that labelling has stopped rising."),
             FALSE);
}

static void
show_sentences (FtFitPage *self, const char *name)
{
  const FtFitView *view = &self->view;
  const gboolean is_known = view->subject != FT_NONE;
  const FtGoodness goodness = is_known ? ft_fit_get_goodness (view->fit, view->subject) : (FtGoodness){ .name = name };
  g_autofree char *verdict = is_known ? ft_fit_dup_verdict_sentence (view->fit, view->subject) : NULL;
  g_autofree char *scale = ft_fit_dup_scale_sentence (view->fit);

  show_text (self->sample_name, goodness.name, FALSE);
  show_text (self->verdict, is_known ? verdict : _ ("This sample is not part of the fit."),
             goodness.verdict == FT_FIT_REJECTED);
  show_text (self->holding, ft_holding_get_sentence (goodness.holding), goodness.holding >= FT_SHARES_OUTSIDE);
  show_text (self->scale, scale, FALSE);
}

static void
show_selection (FtPage *page)
{
  FtFitPage *self = FT_FIT_PAGE (page);
  FtFitView *view = &self->view;
  const char *name = ft_session_get_selection (ft_page_get_session (page));
  const size_t subject = ft_fit_find_subject (view->fit, name);
  const gboolean is_behind = self->is_view_behind || (subject != view->subject && ft_fit_view_is_of_one_subject (view));

  view->subject = subject;
  self->is_view_behind = FALSE;
  if (is_behind)
    {
      show_kinds (self);
      ft_fit_view_show_table (view, self->table_view);
      ft_figure_view_take_figure (self->figure, ft_fit_view_new_figure (view));
      show_items (self);
    }
  ft_table_view_select (self->table_view, view->kind == FT_FIT_VIEW_ACROSS ? subject : FT_NONE);
  ft_figure_view_set_selection (self->figure, subject);
  if (view->kind == FT_FIT_VIEW_REGRESSION)
    show_regression_sentences (self, name);
  else
    show_sentences (self, name);
}

/* The one that was on show if it is still there, and otherwise the first that is compared. */
static size_t
choose_quantity (const FtFitView *view, const FtResult *fit)
{
  const FtModel *model = fit->inputs.model;
  const size_t kept =
      view->fit != NULL ? ft_fit_find_quantity (fit, ft_fit_get_quantity (view->fit, 0, view->quantity).id) : FT_NONE;

  if (kept != FT_NONE)
    return kept;
  return model->n_comparisons > 0 ? ft_fit_find_quantity (fit, model->reactions[model->comparisons->first].id) : 0;
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtFitPage *self = FT_FIT_PAGE (page);
  FtSession *session = ft_page_get_session (page);
  FtResult *fit = ft_page_get_result (page);

  ft_fit_controls_show (fit != NULL ? self->settings : self->first_settings, session);
  if (fit != NULL && fit != self->view.fit)
    {
      self->view.quantity = choose_quantity (&self->view, fit);
      ft_fit_view_clear (&self->view);
      self->view.fit = ft_result_ref (fit);
      self->is_view_behind = TRUE;
    }
  return fit != NULL;
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_FIT_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  return ft_table_ref (ft_fit_view_get_table (&FT_FIT_PAGE (page)->view));
}

static void
on_subject_picked (FtFitPage *self, guint subject)
{
  ft_session_select (ft_page_get_session (FT_PAGE (self)), ft_fit_get_goodness (self->view.fit, subject).name);
}

static void
on_row_picked (FtFitPage *self, guint row)
{
  if (self->view.kind == FT_FIT_VIEW_ACROSS)
    on_subject_picked (self, row);
}

static void
on_chosen (FtFitPage *self, GParamSpec *pspec, GtkDropDown *dropdown)
{
  const guint chosen = gtk_drop_down_get_selected (dropdown);

  if (chosen == GTK_INVALID_LIST_POSITION)
    return;
  if (dropdown == self->kinds)
    self->view.kind = self->offered[chosen];
  else if (ft_fit_view_is_of_one_subject (&self->view))
    on_subject_picked (self, chosen);
  else
    self->view.quantity = chosen;
  self->is_view_behind = TRUE;
  show_selection (FT_PAGE (self));
}

static void
ft_fit_page_finalize (GObject *object)
{
  ft_fit_view_clear (&FT_FIT_PAGE (object)->view);
  G_OBJECT_CLASS (ft_fit_page_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_FIT_CONTROLS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-fit-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, first_settings);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, settings);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, items);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, sample_name);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, holding);
  gtk_widget_class_bind_template_child (widget_class, FtFitPage, scale);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_picked);
}

static void
ft_fit_page_class_init (FtFitPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_fit_page_finalize;
  page_class->analysis = &ft_analysis_fit;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;
  bind_template (widget_class);
}

static void
ft_fit_page_init (FtFitPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
