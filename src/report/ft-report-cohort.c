/* The sections about all samples together. */
#include "figure/ft-result-figures.h"
#include "report/ft-report-private.h"
#include "twin/ft-prediction.h"

/* A longer list would bury the figures; the patients' pages have every sample. */
#define MOST_LISTED_SAMPLES 36

/* In points: a section's opening words and its first figure. */
#define OPENING_HEIGHT 220.0

static void
add_verdict_counts (const FtReport *self)
{
  const FtDocumentColumn columns[] = { { "Verdict", 0.14, FT_FLUSH_LEFT },
                                       { "Samples", 0.1, FT_FLUSH_RIGHT },
                                       { "", 0.02, FT_FLUSH_LEFT },
                                       { "Meaning", 0.74, FT_FLUSH_LEFT } };
  const char *const meanings[] = {
    [FT_VERDICT_OK] = "The twins explain the sample, and its measurements narrow at least one share.",
    [FT_VERDICT_UNINFORMATIVE] = "The measurements barely narrow any share. The figures judge each share on its own.",
    [FT_VERDICT_OUTSIDE] = "No twin explains the sample. Do not rely on its estimates.",
  };
  size_t counts[G_N_ELEMENTS (meanings)] = { 0 };

  for (size_t i = 0; i < self->prediction->inputs.samples->n_items; i++)
    counts[ft_prediction_get_sample_verdict (self->prediction, i)]++;

  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (FtVerdict verdict = FT_VERDICT_OK; verdict <= FT_VERDICT_OUTSIDE; verdict++)
    {
      g_autofree char *count = g_strdup_printf ("%zu", counts[verdict]);

      ft_document_add_row (self->document,
                           (const char *[]){ ft_verdict_get_label (verdict), count, "", meanings[verdict] },
                           verdict == FT_VERDICT_OUTSIDE && counts[verdict] > 0 ? FT_INK_WARNING : FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

static void
add_sample_list (const FtReport *self)
{
  const FtDocumentColumn columns[] = {
    { "Sample", 0.13, FT_FLUSH_LEFT },  { "Patient", 0.1, FT_FLUSH_LEFT },   { "Site", 0.14, FT_FLUSH_LEFT },
    { "Group", 0.1, FT_FLUSH_LEFT },    { "Minutes", 0.09, FT_FLUSH_RIGHT }, { "", 0.02, FT_FLUSH_LEFT },
    { "Verdict", 0.42, FT_FLUSH_LEFT },
  };
  const FtSamples *samples = self->prediction->inputs.samples;

  ft_document_add_text (self->document, FT_PROSE_SUBSECTION, "Samples");
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      const FtVerdict verdict = ft_prediction_get_sample_verdict (self->prediction, i);
      const char *reason = ft_prediction_get_estimate (self->prediction, i, 0).reason;
      g_autofree char *minutes = g_strdup_printf ("%g", sample->minutes);
      g_autofree char *words = g_strconcat (ft_verdict_get_label (verdict), *reason != '\0' ? ": " : "", reason, NULL);

      ft_document_add_row (
          self->document,
          (const char *[]){ sample->name, sample->patient, sample->site, sample->group, minutes, "", words },
          verdict == FT_VERDICT_OUTSIDE ? FT_INK_WARNING : FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

static void
append_fact (GString *facts, const char *label, const char *value)
{
  if (value != NULL && *value != '\0')
    g_string_append_printf (facts, "%s: %s. ", label, value);
}

void
ft_report_add_summary (const FtReport *self)
{
  const FtProject *project = self->project;
  g_autoptr (GString) facts = g_string_new (NULL);

  append_fact (facts, "Model", self->model->name);
  append_fact (facts, "Tracer", self->model->tracer);
  append_fact (facts, "Scenario", project->n_scenarios > 1 ? project->scenarios[project->current].name : NULL);
  ft_document_start_section (self->document, "Summary", 0);
  if (self->prediction == NULL)
    {
      ft_document_add_printf (self->document, FT_PROSE_BODY, "%sNo samples have been predicted.", facts->str);
      return;
    }

  const FtSamples *samples = self->prediction->inputs.samples;
  g_autoptr (GPtrArray) patients = ft_report_group_by_patient (samples);
  size_t n_unassigned = 0;

  for (size_t i = 0; i < samples->n_items; i++)
    n_unassigned += *samples->items[i].patient == '\0';
  g_string_append_printf (facts, "Samples: %zu. ", samples->n_items);
  if (n_unassigned == 0)
    g_string_append_printf (facts, "Patients: %u.", patients->len);
  ft_document_add_text (self->document, FT_PROSE_BODY, facts->str);
  add_verdict_counts (self);
  if (samples->n_items <= MOST_LISTED_SAMPLES)
    add_sample_list (self);
}

void
ft_report_add_cohort (const FtReport *self)
{
  if (self->prediction == NULL)
    return;

  ft_document_start_section (self->document, "Cohort", OPENING_HEIGHT);
  ft_report_add_staleness (self, &ft_analysis_predict);
  ft_document_add_text (self->document, FT_PROSE_BODY,
                        "A share is the part of a metabolite’s supply that comes from one source. Each violin, or "
                        "line in a large cohort, spans the values that a sample’s measurements leave plausible. "
                        "Stacked bars are mean shares.");
  for (size_t i = 0; i < self->model->n_comparisons; i++)
    ft_report_take_figure (self, ft_figure_new_comparison (self->prediction, i));
  for (size_t i = 0; self->model->n_comparisons == 0 && i < ft_model_count_shares (self->model); i++)
    ft_report_take_figure (self, ft_figure_new_quantity (self->prediction, i));
  for (size_t i = 0; i < self->model->n_groups; i++)
    ft_report_take_figure (self, ft_figure_new_sources (self->prediction, i));
}

static void
describe_scenario (const FtReport *self, size_t scenario, const FtResult *prediction)
{
  const FtProject *project = self->project;

  ft_document_keep_together (self->document, 2 * ft_document_measure_table (3));
  ft_document_add_text (self->document, FT_PROSE_SUBSECTION, project->scenarios[scenario].name);
  if (prediction == NULL)
    {
      ft_document_add_text (self->document, FT_PROSE_BODY, "It has not been run, so it is left out.");
      return;
    }
  if (!ft_project_is_up_to_date (project, scenario, &ft_analysis_predict))
    ft_document_add_notice (self->document, "Out of date: its inputs have changed since these predictions.");
  if (ft_options_want_paper (prediction->inputs.options))
    ft_document_add_printf (self->document, FT_PROSE_CAPTION, "%s · the published method · seed %s",
                            prediction->inputs.model->name,
                            ft_options_get_text (prediction->inputs.options, &ft_option_seed));
  else
    ft_document_add_printf (self->document, FT_PROSE_CAPTION, "%s · %s twins · %s batches · seed %s",
                            prediction->inputs.model->name,
                            ft_options_get_text (prediction->inputs.options, &ft_option_twins),
                            ft_options_get_text (prediction->inputs.options, &ft_option_batches),
                            ft_options_get_text (prediction->inputs.options, &ft_option_seed));
  if (scenario == project->current)
    ft_document_add_text (self->document, FT_PROSE_BODY, "The rest of this report is about this scenario.");
  else
    ft_report_add_changed_bounds (self, prediction->inputs.model);
}

void
ft_report_add_scenarios (const FtReport *self)
{
  const FtProject *project = self->project;

  if (project->n_scenarios < 2 || self->prediction == NULL)
    return;

  g_autofree FtResult **results = g_new (FtResult *, project->n_scenarios);
  g_autofree const char **names = g_new (const char *, project->n_scenarios);
  size_t n_predicted = 0;

  ft_document_start_section (self->document, "Scenarios", OPENING_HEIGHT / 2);
  for (size_t i = 0; i < project->n_scenarios; i++)
    {
      results[i] = ft_scenario_get_result (&project->scenarios[i], &ft_analysis_predict);
      names[i] = project->scenarios[i].name;
      n_predicted += results[i] != NULL;
      describe_scenario (self, i, results[i]);
    }
  for (size_t i = 0; n_predicted > 1 && i < ft_model_count_quantities (self->model); i++)
    ft_report_take_figure (self, ft_figure_new_scenarios (results, names, project->n_scenarios,
                                                          ft_model_get_quantity (self->model, i).id));
}
