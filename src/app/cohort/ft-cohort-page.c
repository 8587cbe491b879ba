#include "app/cohort/ft-cohort-page.h"

#include "app/cohort/ft-compare-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "figure/ft-findings-figures.h"
#include "twin/ft-compare.h"

#include <math.h>

struct _FtCohortPage
{
  FtPage parent_instance;
  GtkDropDown *factors;
  FtFigureView *figure;
  FtTableView *table_view;
  GtkLabel *subject;
  GtkLabel *contrast;
  GtkLabel *sentence;
  GtkLabel *warnings;
  FtSettings *settings;

  FtResult *result;
  FtFactor by;
  GArray *findings;
  guint row;
  FtProject *tried; /* The project last given to the job, so that a failure is not repeated. */
};

G_DEFINE_FINAL_TYPE (FtCohortPage, ft_cohort_page, FT_TYPE_PAGE)

typedef enum
{
  COLUMN_SUBJECT,
  COLUMN_CONTRAST,
  COLUMN_P,
  COLUMN_EFFECT,
  COLUMN_COUNT,
  N_COLUMNS,
} Column;

/* The twin's own settings belong to its page. */
static const FtAnalysis own_settings = { .options = (const FtOptionSpec *const[]){ &ft_option_tests, &ft_option_adjust,
                                                                                   &ft_option_plot, NULL } };

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtCohortPage *self = owner;
  const FtModel *model = self->result->inputs.model;
  const FtFinding *finding = &g_array_index (self->findings, FtFinding, row);

  cell->tooltip = ft_finding_dup_sentence (finding, model);
  switch ((Column) column->item)
    {
    case COLUMN_SUBJECT:
      cell->text = ft_finding_dup_subject (finding, model);
      break;
    case COLUMN_CONTRAST:
      cell->text = ft_finding_dup_contrast (finding, model);
      break;
    case COLUMN_P:
      cell->text =
          isnan (finding->p) ? g_strdup (ft_outcome_get_label (finding->outcome)) : ft_p_dup_text (finding->p_adjusted);
      cell->key = fmin (finding->p_adjusted, 2);
      cell->colour = finding->outcome == FT_OUTCOME_SIGNIFICANT ? "accent_color" : NULL;
      break;
    case COLUMN_EFFECT:
      cell->text = ft_finding_dup_effect (finding, model);
      cell->key = finding->effect.value;
      break;
    case COLUMN_COUNT:
    default:
      cell->text = ft_finding_dup_count (finding);
      cell->key = finding->n_first;
    }
}

static void
show_table (FtCohortPage *self)
{
  const char *const titles[N_COLUMNS] = { _ ("Quantity"), self->by == FT_BY_PATIENT ? _ ("With") : _ ("Compared"),
                                          _ ("Adjusted"), _ ("Effect (95% interval)"), _ ("n") };

  ft_table_view_clear_columns (self->table_view);
  for (size_t i = 0; i < N_COLUMNS; i++)
    ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = titles[i], .fill = fill_cell, .item = i });
  ft_table_view_show_rows (self->table_view, self->findings->len, self);
}

static void
show_finding (FtCohortPage *self, guint row)
{
  static const char *const needs[] = {
    [FT_BY_TISSUE] = N_ ("This model compares no tissues. Add a comparison on the Pathway page."),
    [FT_BY_SITE] = N_ ("The samples need two or more sites, which the sample sheet or the Samples page can give them."),
    [FT_BY_GROUP] =
        N_ ("The samples need two or more groups, which the sample sheet or the Samples page can give them."),
    [FT_BY_PATIENT] = N_ ("A correlation needs a model with two or more quantities."),
  };
  const FtModel *model = self->result->inputs.model;
  const FtFinding *finding = row < self->findings->len ? &g_array_index (self->findings, FtFinding, row) : NULL;
  g_autofree char *subject =
      finding != NULL ? ft_finding_dup_subject (finding, model) : g_strdup (_ ("Nothing to compare"));
  g_autofree char *contrast = finding != NULL ? ft_finding_dup_contrast (finding, model) : g_strdup ("");
  g_autofree char *sentence =
      finding != NULL ? ft_finding_dup_sentence (finding, model) : g_strdup (_ (needs[self->by]));

  self->row = row;
  gtk_label_set_text (self->subject, subject);
  gtk_label_set_text (self->contrast, contrast);
  gtk_label_set_text (self->sentence, sentence);
  ft_table_view_select (self->table_view, finding != NULL ? row : FT_NONE);
  ft_figure_view_take_figure (self->figure, finding != NULL ? ft_figure_new_finding (self->result, finding) : NULL);
}

static void
show_factor (FtCohortPage *self, FtFactor by, guint row)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  g_autoptr (GArray) previous = self->findings;

  for (FtFactor each = FT_BY_TISSUE; each < FT_N_FACTORS; each++)
    g_strv_builder_add (labels, ft_factor_get_label (each));
  self->by = by;
  self->findings = ft_findings_dup (self->result, by);
  ft_choices_show (self->factors, labels, by, self);
  show_table (self);
  show_finding (self, row < self->findings->len ? row : 0);
}

static FtFactor
find_first_factor (const FtResult *result)
{
  for (FtFactor by = FT_BY_TISSUE; by < FT_BY_PATIENT; by++)
    {
      g_autoptr (GArray) findings = ft_findings_dup (result, by);

      if (findings->len > 0)
        return by;
    }
  return FT_BY_PATIENT;
}

static void
show_warnings (FtCohortPage *self)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (self->result);

  ft_label_take (self->warnings, g_strjoinv ("\n", warnings));
}

static void
catch_up (FtCohortPage *self, FtSession *session)
{
  if (self->tried == ft_session_get_state (session) || !ft_session_can_compare (session))
    return;
  g_clear_pointer (&self->tried, ft_project_unref);
  self->tried = ft_project_ref (ft_session_get_state (session));
  ft_session_compare (session);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtCohortPage *self = FT_COHORT_PAGE (page);
  FtResult *result = ft_page_get_result (page);

  catch_up (self, ft_page_get_session (page));
  ft_settings_show (self->settings, ft_page_get_session (page), &own_settings);
  if (result == NULL || result == self->result)
    return result != NULL;

  g_autoptr (FtResult) previous = self->result;
  const gboolean has_same_model = previous != NULL && previous->inputs.model == result->inputs.model;

  self->result = ft_result_ref (result);
  show_factor (self, has_same_model ? self->by : find_first_factor (result), has_same_model ? self->row : 0);
  show_warnings (self);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  FtCohortPage *self = FT_COHORT_PAGE (page);

  ft_figure_view_set_selection (self->figure,
                                ft_session_find_selection (ft_page_get_session (page), self->result->inputs.samples));
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_COHORT_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  const FtCohortPage *self = FT_COHORT_PAGE (page);

  return ft_table_ref (
      ft_table_set_get_table (self->result->tables, self->by == FT_BY_PATIENT ? "correlations" : "tests"));
}

static void
on_factor_chosen (FtCohortPage *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->factors);

  if (chosen < FT_N_FACTORS)
    show_factor (self, (FtFactor) chosen, 0);
}

static void
ft_cohort_page_finalize (GObject *object)
{
  FtCohortPage *self = FT_COHORT_PAGE (object);

  g_clear_pointer (&self->findings, g_array_unref);
  g_clear_pointer (&self->result, ft_result_unref);
  g_clear_pointer (&self->tried, ft_project_unref);
  G_OBJECT_CLASS (ft_cohort_page_parent_class)->finalize (object);
}

static void
ft_cohort_page_class_init (FtCohortPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_cohort_page_finalize;
  page_class->analysis = &ft_analysis_compare;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-cohort-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, factors);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, subject);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, contrast);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FtCohortPage, settings);
  gtk_widget_class_bind_template_callback (widget_class, on_factor_chosen);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_pick_sample);
  gtk_widget_class_bind_template_callback (widget_class, show_finding);
}

static void
ft_cohort_page_init (FtCohortPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
