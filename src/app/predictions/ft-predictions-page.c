#include "app/predictions/ft-predictions-page.h"

#include "app/predictions/ft-question.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "figure/ft-prediction-table.h"
#include "figure/ft-result-figures.h"
#include "twin/ft-leads.h"

struct _FtPredictionsPage
{
  FtPage parent_instance;
  GtkStack *needs; /* "run" or "patience". */
  GtkDropDown *kinds;
  GtkDropDown *items;
  FtFigureView *figure;
  FtTableView *table_view;
  GtkLabel *legend;
  GtkLabel *sample_name;
  GtkLabel *sample_details;
  GtkLabel *sentence;
  GtkWidget *to_coverage;
  GtkLabel *leads;
  GtkLabel *hypothesis;
  GtkLabel *odds;
  FtFigureView *matches;

  FtQuestion question;
  FtQuestionKind offered[FT_N_QUESTION_KINDS]; /* In the order of the dropdown. */
};

G_DEFINE_FINAL_TYPE (FtPredictionsPage, ft_predictions_page, FT_TYPE_PAGE)

static void
show_choices (FtPredictionsPage *self)
{
  const FtModel *model = self->question.prediction->inputs.model;
  g_autoptr (GStrvBuilder) kinds = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();
  guint n_offered = 0;
  guint selected = 0;

  for (FtQuestionKind kind = 0; kind < FT_N_QUESTION_KINDS; kind++)
    if (ft_question_count_items (model, kind) > 0)
      {
        g_autofree char *label = ft_question_dup_kind_label (model, kind);

        g_strv_builder_add (kinds, label);
        if (kind == self->question.kind)
          selected = n_offered;
        self->offered[n_offered++] = kind;
      }
  for (size_t i = 0; i < ft_question_count_items (model, self->question.kind); i++)
    {
      g_autofree char *label = ft_question_dup_item_label (model, self->question.kind, i);

      g_strv_builder_add (items, label);
    }
  ft_choices_show (self->kinds, kinds, selected, self);
  ft_choices_show (self->items, items, (guint) self->question.item, self);
}

/* The key to the bars in the table. Colours are attributes, so that names need no escaping. */
static void
show_legend (FtPredictionsPage *self)
{
  const FtModel *model = self->question.prediction->inputs.model;
  const size_t group = ft_question_get_group (&self->question);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; group != FT_NONE && i < model->groups[group].n_sources; i++)
    {
      const FtColour colour = ft_palette_get_source (model, group, i);
      PangoAttribute *swatch =
          pango_attr_foreground_new ((guint16) (colour.red * G_MAXUINT16), (guint16) (colour.green * G_MAXUINT16),
                                     (guint16) (colour.blue * G_MAXUINT16));

      swatch->start_index = (guint) text->len;
      swatch->end_index = (guint) g_string_append (text, "■")->len;
      pango_attr_list_insert (attributes, swatch);
      g_string_append_printf (text, " %s    ", model->groups[group].sources[i].name);
    }
  gtk_label_set_text (self->legend, text->str);
  gtk_label_set_attributes (self->legend, attributes);
}

static void
show_probabilities (FtPredictionsPage *self, size_t sample, size_t group)
{
  const FtResult *prediction = self->question.prediction;
  const gboolean has_sources = sample != FT_NONE && group != FT_NONE;

  ft_label_take (self->leads, has_sources ? ft_prediction_dup_leads (prediction, sample, group, "\n") : NULL);
  ft_label_take (self->hypothesis, has_sources ? ft_prediction_dup_hypothesis (prediction, sample, group) : NULL);
  ft_label_take (self->odds, sample != FT_NONE ? ft_question_dup_odds_sentence (&self->question, sample) : NULL);
}

static const char *
explain_absence (FtSession *session)
{
  const FtSamples *samples = ft_session_get_state (session)->inputs.samples;
  const size_t sample = ft_session_find_selection (session, samples);

  return sample != FT_NONE && samples->items[sample].is_excluded ? _ ("This sample is excluded.")
                                                                 : _ ("Run again to predict this sample.");
}

static void
show_selection (FtPage *page)
{
  FtPredictionsPage *self = FT_PREDICTIONS_PAGE (page);
  const FtResult *prediction = self->question.prediction;
  const char *name = ft_session_get_selection (ft_page_get_session (page));
  const size_t sample = ft_session_find_selection (ft_page_get_session (page), prediction->inputs.samples);
  const size_t group = ft_question_get_group (&self->question);
  const gboolean is_known = sample != FT_NONE;
  const gboolean is_outside = is_known && ft_prediction_get_sample_verdict (prediction, sample) == FT_VERDICT_OUTSIDE;
  const FtSample *item = is_known ? &prediction->inputs.samples->items[sample] : NULL;
  g_autofree char *details = is_known ? ft_sample_dup_heading (item, item->patient) : NULL;
  g_autofree char *sentence =
      is_known && group != FT_NONE ? ft_prediction_dup_sentence (prediction, sample, group) : NULL;

  ft_table_view_select (self->table_view, sample);
  ft_figure_view_set_selection (self->figure, sample);
  ft_figure_view_take_figure (self->matches, is_known ? ft_figure_new_matches (prediction, sample) : NULL);
  gtk_label_set_text (self->sample_name, name != NULL ? name : "");
  gtk_label_set_text (self->sample_details, is_known ? details : explain_absence (ft_page_get_session (page)));
  gtk_label_set_text (self->sentence, sentence != NULL ? sentence : "");
  show_probabilities (self, sample, group);
  ft_widget_set_class (GTK_WIDGET (self->sentence), "notice", is_outside);
  gtk_widget_set_visible (self->to_coverage, is_outside);
}

static void
ask (FtPredictionsPage *self, FtQuestionKind kind, size_t item)
{
  self->question.kind = kind;
  self->question.item = item;
  show_choices (self);
  show_legend (self);
  ft_figure_view_take_figure (self->figure, ft_question_new_figure (&self->question));
  ft_question_show_table (&self->question, self->table_view);
}

static void
ask_first_question (FtPredictionsPage *self, const FtModel *model)
{
  for (size_t i = 0; i < model->n_comparisons; i++)
    if (model->comparisons[i].kind == FT_COMPARE_SHARES)
      {
        ask (self, FT_QUESTION_COMPARISON, i);
        return;
      }
  ask (self, model->n_comparisons > 0 ? FT_QUESTION_COMPARISON : FT_QUESTION_SHARE, 0);
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtPredictionsPage *self = FT_PREDICTIONS_PAGE (page);
  FtResult *prediction = ft_page_get_result (page);
  const char *need = ft_session_is_running (ft_page_get_session (page)) ? "patience" : "run";

  gtk_stack_set_visible_child_name (self->needs, need);
  if (prediction == NULL || prediction == self->question.prediction)
    return prediction != NULL;

  g_autoptr (FtResult) previous = self->question.prediction;

  self->question.prediction = ft_result_ref (prediction);
  if (previous != NULL && previous->inputs.model == prediction->inputs.model)
    ask (self, self->question.kind, self->question.item);
  else
    ask_first_question (self, prediction->inputs.model);
  return TRUE;
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_PREDICTIONS_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  return ft_prediction_table_new (ft_page_get_result (page));
}

static void
on_chosen (FtPredictionsPage *self, GParamSpec *pspec, GtkDropDown *dropdown)
{
  const guint chosen = gtk_drop_down_get_selected (dropdown);

  if (chosen == GTK_INVALID_LIST_POSITION)
    return;
  if (dropdown == self->kinds)
    ask (self, self->offered[chosen], 0);
  else
    ask (self, self->question.kind, chosen);
  show_selection (FT_PAGE (self));
}

static void
ft_predictions_page_finalize (GObject *object)
{
  g_clear_pointer (&FT_PREDICTIONS_PAGE (object)->question.prediction, ft_result_unref);
  G_OBJECT_CLASS (ft_predictions_page_parent_class)->finalize (object);
}

static void
ft_predictions_page_class_init (FtPredictionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_predictions_page_finalize;
  page_class->analysis = &ft_analysis_predict;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-predictions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, needs);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, items);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, sample_name);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, sample_details);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, to_coverage);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, leads);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, hypothesis);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, odds);
  gtk_widget_class_bind_template_child (widget_class, FtPredictionsPage, matches);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
}

static void
ft_predictions_page_init (FtPredictionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
