#include "cli/ft-tracing-commands.h"

#include "base/ft-error.h"
#include "cli/ft-analyse.h"
#include "cli/ft-coverage-command.h"
#include "cli/ft-figure-flags.h"
#include "cli/ft-import-flags.h"
#include "cli/ft-output.h"
#include "cli/ft-report-command.h"
#include "cli/ft-show.h"
#include "cli/ft-watch.h"
#include "cli/ft-workspace.h"
#include "figure/ft-pathway-figure.h"
#include "formats/ft-file.h"
#include "formats/ft-import.h"
#include "formats/ft-sbml.h"
#include "formats/ft-table-file.h"
#include "labelling/ft-time-course.h"
#include "model/ft-equation.h"
#include "model/ft-model-gaps.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-coverage-analysis.h"
#include "project/ft-fit-analysis.h"
#include "project/ft-held-shares.h"

static gboolean
run_import (const FtCall *call, GError **error)
{
  GError *failure = NULL;
  g_autoptr (FtProject) project = ft_call_work (call, NULL, &failure);

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  g_autoptr (FtTable) table = ft_samples_to_table (project->inputs.samples);

  return ft_output_table (table, error);
}

static FtTable *
tabulate_reactions (const FtModel *model)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "reaction", "equation", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "lower", "upper", NULL);
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];
      g_autofree char *equation = ft_equation_format (model, reaction);

      ft_table_append_text (table, reaction->id);
      ft_table_append_text (table, equation);
      ft_table_append_number (table, reaction->bounds.lower);
      ft_table_append_number (table, reaction->bounds.upper);
    }
  return table;
}

static gboolean
save_pathway (const FtCall *call, const FtModel *model, GError **error)
{
  g_autoptr (FtFigure) figure = ft_figure_new_pathway (&(FtPathwayContent){ .model = model });

  return ft_pathway_check_size (model, error) && ft_call_check_figure (call, error) &&
         ft_call_export (call, figure, error);
}

static gboolean
run_model (const FtCall *call, GError **error)
{
  const char *path = call->flags[FT_FLAG_EXPORT];
  g_autoptr (FtModel) model = ft_call_load_model (call, error);

  if (model == NULL || (call->flags[FT_FLAG_FIGURE] != NULL && !save_pathway (call, model, error)))
    return FALSE;

  g_autoptr (GBytes) sbml = path != NULL ? ft_sbml_write (model) : NULL;
  g_autoptr (FtTable) table = tabulate_reactions (model);
  g_autoptr (GArray) gaps = ft_model_find_gaps (model);

  for (guint i = 0; i < gaps->len; i++)
    ft_output_message ("warning", g_array_index (gaps, FtGap, i).message);
  return (path == NULL || ft_file_save (path, sbml, error)) && ft_output_table (table, error);
}

static FtTable *
compute_time_courses (const FtCall *call, FtModel *model, const FtTable *parameters, GError **error)
{
  g_autoptr (GArray) hours = ft_options_dup_numbers (call->options, &ft_option_hours);
  g_autoptr (FtWatch) watch = ft_watch_new (call->n_threads);
  FtTable *courses = ft_time_courses_from_parameters (model, parameters, &g_array_index (hours, double, 0), hours->len,
                                                      ft_watch_get_run (watch), error);

  if (courses == NULL)
    g_prefix_error (error, "%s: ", call->flags[FT_FLAG_PARAMETERS]);
  return courses;
}

static gboolean
run_simulate (const FtCall *call, GError **error)
{
  if (call->flags[FT_FLAG_PARAMETERS] == NULL)
    return ft_run_analysis (call, error);
  if (call->flags[FT_FLAG_TABLE] != NULL || call->flags[FT_FLAG_FIGURE] != NULL ||
      call->flags[FT_FLAG_OUTPUT] != NULL || *ft_options_get_text (call->options, &ft_option_held_source) != '\0' ||
      ft_options_get_text (call->options, &ft_option_twins) != ft_option_twins.fallback)
    return ft_fail (error, FT_ERROR_USAGE,
                    "--twins, --hold, --table, --figure and -o are for drawn twins, not for --parameters.");

  g_autoptr (FtModel) model = ft_call_load_model (call, error);
  g_autoptr (FtTable) parameters = model != NULL ? ft_table_load (call->flags[FT_FLAG_PARAMETERS], error) : NULL;
  g_autoptr (FtTable) courses = parameters != NULL ? compute_time_courses (call, model, parameters, error) : NULL;

  return courses != NULL && ft_output_table (courses, error);
}

static gboolean
run_fit (const FtCall *call, GError **error)
{
  const char *shares = call->flags[FT_FLAG_SHARES];
  const char *hold = ft_options_get_text (call->options, &ft_option_hold);

  if (shares != NULL && hold != ft_option_hold.fallback &&
      ft_options_get_choice (call->options, &ft_option_hold) != FT_HOLD_FILE)
    return ft_fail (error, FT_ERROR_USAGE, "--shares and --hold %s contradict each other.", hold);
  return (shares == NULL || ft_options_load_shares (call->options, shares, error)) && ft_run_analysis (call, error);
}

const FtCommand ft_command_import = {
  .name = "import",
  .summary = "Read measurements and print them as one tidy table",
  .takes_files = TRUE,
  .flags = FT_PROJECT_FLAGS | FT_FLAG_BIT (FT_FLAG_MODEL) | FT_IMPORT_FLAGS,
  .run = run_import,
};

const FtCommand ft_command_template = {
  .name = "template",
  .summary = "Write an empty long table to fill in, as .xlsx or .csv",
  .takes_files = TRUE,
  .flags = FT_FLAG_BIT (FT_FLAG_MODEL),
  .run = ft_run_template,
};

const FtCommand ft_command_model = {
  .name = "model",
  .summary = "List the reactions of a model, with their bounds",
  .takes_model = TRUE,
  .flags = FT_FLAG_BIT (FT_FLAG_SCENARIO) | FT_FLAG_BIT (FT_FLAG_EXPORT) | FT_FIGURE_FLAGS,
  .run = run_model,
};

const FtCommand ft_command_simulate = {
  .name = "simulate",
  .analysis = &ft_analysis_simulate,
  .takes_model = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_FLAG_BIT (FT_FLAG_PARAMETERS),
  .run = run_simulate,
};

const FtCommand ft_command_train = {
  .name = "train",
  .analysis = &ft_analysis_train,
  .takes_model = TRUE,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_predict = {
  .name = "predict",
  .analysis = &ft_analysis_predict,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_compare = {
  .name = "compare",
  .analysis = &ft_analysis_compare,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_fit = {
  .name = "fit",
  .analysis = &ft_analysis_fit,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS | FT_FLAG_BIT (FT_FLAG_SHARES),
  .run = run_fit,
};

const FtCommand ft_command_advise = {
  .name = "advise",
  .analysis = &ft_analysis_advise,
  .takes_model = TRUE,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_coverage = {
  .name = "coverage",
  .analysis = &ft_analysis_coverage,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS | FT_FLAG_BIT (FT_FLAG_WIDEN),
  .run = ft_run_coverage,
};

const FtCommand ft_command_widen = {
  .name = "widen",
  .analysis = &ft_analysis_widen,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = (FT_ANALYSIS_FLAGS & ~FT_FIGURE_FLAGS) | FT_IMPORT_FLAGS | FT_FLAG_BIT (FT_FLAG_WIDEN),
  .run = ft_run_coverage,
};

const FtCommand ft_command_methods = {
  .name = "methods",
  .analysis = &ft_analysis_methods,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_impute = {
  .name = "impute",
  .analysis = &ft_analysis_impute,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS,
  .run = ft_run_analysis,
};

const FtCommand ft_command_show = {
  .name = "show",
  .summary = "List the results in a project, or print one",
  .project_operands = "PROJECT [RESULT]",
  .flags = FT_FLAG_BIT (FT_FLAG_TABLE) | FT_FIGURE_FLAGS | FT_FLAG_BIT (FT_FLAG_SCENARIO),
  .run = ft_run_show,
};

const FtCommand ft_command_report = {
  .name = "report",
  .summary = "Write a project’s results as a PDF, with a page for each patient and the methods",
  .project_operands = "PROJECT FILE.pdf",
  .flags = FT_FLAG_BIT (FT_FLAG_SCENARIO),
  .run = ft_run_report,
};
