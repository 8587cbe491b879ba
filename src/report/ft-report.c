#include "report/ft-report-private.h"

#include "base/ft-english.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-export.h"
#include "figure/ft-pathway-figure.h"
#include "figure/ft-result-figures.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/ft-file.h"
#include "project/ft-fingerprint.h"
#include "project/ft-fit-analysis.h"
#include "project/ft-reads.h"

/* In points: about what a section's opening words need above its first figure. */
#define INTRODUCTION_HEIGHT 36.0

void
ft_report_take_figure (const FtReport *self, FtFigure *figure)
{
  if (figure == NULL)
    return;
  if (!g_cancellable_is_cancelled (self->run->cancellable))
    ft_document_add_figure (self->document, figure);
  ft_figure_unref (figure);
}

void
ft_report_add_staleness (const FtReport *self, const FtAnalysis *analysis)
{
  if (!ft_project_is_out_of_date (self->project, analysis))
    return;

  g_autofree char *text = g_strdup_printf (
      "Out of date: %s. The model, samples, settings or program have changed since this result was made. The report "
      "shows it as it was, with the inputs that made it. Run again to bring it up to date.",
      analysis->title);

  ft_document_add_notice (self->document, text);
}

static void
add_opening (const FtReport *self, const char *title)
{
  const FtProject *project = self->project;
  const FtCells *cells = ft_assets_get_cells (project->inputs.assets);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  ft_document_add_text (self->document, FT_PROSE_TITLE, title);
  ft_document_add_printf (self->document, FT_PROSE_CAPTION, "Written by Fluxtwin %s on %s, for research use.",
                          FT_VERSION, date);
  for (size_t i = 0; i < ft_n_analyses; i++)
    ft_report_add_staleness (self, ft_analyses[i]);
  if (self->prediction != NULL && ft_options_want_paper (self->prediction->inputs.options))
    ft_document_add_notice (
        self->document, "The predictions are by the published method, whose intervals show measurement noise only.");
  if (project->is_example)
    ft_document_add_notice (self->document, "The samples are a simulated example, not measurements of patients.");
  if (cells != NULL && ft_cells_are_example (cells))
    ft_document_add_notice (self->document, "The single cells are a simulated example.");
}

static void
add_pathway (const FtReport *self)
{
  if (!ft_pathway_check_size (self->model, NULL))
    return;

  FtFigure *figure = ft_figure_new_pathway (&(FtPathwayContent){ .model = self->model });

  ft_document_start_section (self->document, "Pathway", ft_document_measure_figure (figure) + INTRODUCTION_HEIGHT);
  if (self->model->description != NULL && *self->model->description != '\0')
    ft_document_add_text (self->document, FT_PROSE_BODY, self->model->description);
  ft_report_take_figure (self, figure);
}

static gboolean
have_one_twin (const FtResult *training, const FtResult *prediction)
{
  for (const FtOptionSpec *const *spec = ft_analysis_train.options; *spec != NULL; spec++)
    if (ft_analysis_uses_option (&ft_analysis_train, training->inputs.options, *spec) &&
        !g_str_equal (ft_options_get_text (training->inputs.options, *spec),
                      ft_options_get_text (prediction->inputs.options, *spec)))
      return FALSE;
  return training->engine == prediction->engine && ft_models_agree (training->inputs.model, prediction->inputs.model);
}

static void
add_twin (const FtReport *self)
{
  if (self->training == NULL)
    return;

  FtFigure *accuracy = ft_figure_new_accuracy (self->training);

  ft_document_start_section (self->document, "Accuracy of the twin",
                             ft_document_measure_figure (accuracy) + INTRODUCTION_HEIGHT);
  ft_report_add_staleness (self, &ft_analysis_train);
  if (self->prediction != NULL && !have_one_twin (self->training, self->prediction))
    ft_document_add_notice (self->document, "This is not the twin that made the predictions in this report.");
  ft_document_add_text (self->document, FT_PROSE_BODY,
                        "The network was tried on simulated patients that it had never seen, whose true values are "
                        "known. An R² of 1 is perfect, and 0 is no better than guessing the average. Intervals can "
                        "be taken at their word when the calibration follows the diagonal. Neither test can show "
                        "that the model itself is right.");
  ft_report_take_figure (self, accuracy);
  ft_report_take_figure (self, ft_figure_new_calibration (self->training));
}

static void
add_warnings (const FtReport *self, const FtResult *result)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  for (char **warning = warnings; *warning != NULL; warning++)
    ft_document_add_notice (self->document, *warning);
}

/* Analyses that have no section of their own show their default figure. */
static void
add_other_results (const FtReport *self)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    {
      const FtResult *result = ft_project_get_result (self->project, ft_analyses[i]);
      const gboolean is_other = result != NULL && result != self->prediction && result != self->training &&
                                ft_analyses[i] != &ft_analysis_fit && ft_analyses[i] != &ft_analysis_compare;
      FtFigure *figure = is_other ? ft_result_new_figure (result) : NULL;

      if (figure == NULL)
        continue;
      ft_document_start_section (self->document, ft_analyses[i]->title, ft_document_measure_figure (figure));
      ft_report_add_staleness (self, ft_analyses[i]);
      add_warnings (self, result);
      ft_report_take_figure (self, figure);
      ft_report_add_growth_details (self, result);
      ft_report_add_cell_shares (self, result);
    }
}

/* The fluxes of single cells read the pathway too, but none of its bounds. */
static gboolean
is_of_tracing (const FtResult *result)
{
  return (ft_analysis_get_reads (ft_analysis_find (result->analysis), result->inputs.options) &
          (FT_READS_MODEL | FT_READS_CELLS | FT_READS_TYPES)) == FT_READS_MODEL;
}

/* One of isotope tracing, if there is any. */
static const FtResult *
get_main_result (const FtProject *project)
{
  const FtResult *result = ft_project_get_result (project, &ft_analysis_predict);

  for (size_t i = 0; i < ft_n_analyses; i++)
    {
      const FtResult *other = ft_project_get_result (project, ft_analyses[i]);

      if (other != NULL && (result == NULL || (is_of_tracing (other) && !is_of_tracing (result))))
        result = other;
    }
  return result;
}

gboolean
ft_report_check (const FtProject *project, GError **error)
{
  if (get_main_result (project) != NULL)
    return TRUE;
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s” has no results to report. Run it first."),
                  project->scenarios[project->current].name);
}

gboolean
ft_report_check_path (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  FtExportFormat format = FT_EXPORT_PDF;

  if (ft_export_format_for_path (path, &format, NULL) && format == FT_EXPORT_PDF)
    return TRUE;
  return ft_fail (error, FT_ERROR_USAGE, _ ("%s: the name of a report must end in .pdf."), name);
}

static GBytes *
render (const FtProject *project, const FtRun *run, GError **error)
{
  static void (*const sections[]) (const FtReport *) = {
    ft_report_add_summary,   add_pathway,
    ft_report_add_cohort,    ft_report_add_statistics,
    ft_report_add_scenarios, add_twin,
    ft_report_add_fit,       ft_report_add_mthf,
    add_other_results,       ft_report_add_widening,
    ft_report_add_methods,   ft_report_add_bounds,
    ft_report_add_patients,
  };
  const FtResult *main_result = get_main_result (project);
  const gboolean has_tracing = is_of_tracing (main_result);
  const char *subject = has_tracing ? main_result->inputs.model->name : "Fluxtwin report";
  const char *title = *project->title != '\0' ? project->title : subject;

  /* A page is often read on its own, so each carries the warning. */
  g_autofree char *footer = ft_project_is_out_of_date (project, ft_analysis_find (main_result->analysis))
                                ? g_strdup_printf ("Out of date · %s", title)
                                : g_strdup (title);
  g_autoptr (FtDocument) document = ft_document_new (title, footer);
  const FtReport report = { .document = document,
                            .project = project,
                            .run = run,
                            .model = main_result->inputs.model,
                            .prediction = ft_project_get_result (project, &ft_analysis_predict),
                            .training = ft_project_get_result (project, &ft_analysis_train) };

  ft_progress_begin_stage (run->progress, _ ("Writing the report"), 1.0,
                           report.prediction != NULL ? report.prediction->inputs.samples->n_items : 1);

  FT_KEEP_ENGLISH;

  add_opening (&report, title);
  for (size_t i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      if (has_tracing || sections[i] == add_other_results || sections[i] == ft_report_add_methods)
        sections[i](&report);
      if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
        return NULL;
    }
  return ft_document_finish (document, error);
}

/* Tests take no time, so a report has them whenever it has current predictions. */
static FtProject *
dup_with_statistics (const FtProject *project, const FtRun *run)
{
  FtProject *copy = ft_project_copy (project);
  const gboolean is_due = ft_project_is_up_to_date (copy, copy->current, &ft_analysis_predict) &&
                          !ft_project_is_up_to_date (copy, copy->current, &ft_analysis_compare);
  g_autoptr (FtResult) result =
      is_due ? ft_project_compute (copy, copy->current, &ft_analysis_compare, run, NULL) : NULL;

  if (result != NULL)
    ft_project_set_result (copy, copy->current, result);
  return copy;
}

gboolean
ft_report_save (const FtProject *project, const char *path, const FtRun *run, GError **error)
{
  if (!ft_report_check_path (path, error) || !ft_report_check (project, error))
    return FALSE;

  g_autoptr (FtProject) tested = dup_with_statistics (project, run);
  g_autoptr (GBytes) pdf = render (tested, run, error);

  return pdf != NULL && !g_cancellable_set_error_if_cancelled (run->cancellable, error) &&
         ft_file_save (path, pdf, error);
}
