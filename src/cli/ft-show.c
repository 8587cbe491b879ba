#include "cli/ft-show.h"

#include "base/ft-error.h"
#include "cli/ft-figure-flags.h"
#include "cli/ft-output.h"
#include "cli/ft-workspace.h"
#include "formats/ft-import.h"
#include "project/ft-differences.h"

gboolean
ft_call_check_outputs (const FtCall *call, const FtAnalysis *analysis, GError **error)
{
  const char *table = call->flags[FT_FLAG_TABLE];
  g_autofree char *names = g_strjoinv (", ", (char **) analysis->tables);

  if (table != NULL && !g_strv_contains (analysis->tables, table))
    return ft_fail (error, FT_ERROR_USAGE, "“%s” has no table “%s”. Its tables are: %s.", analysis->name, table, names);
  return ft_call_check_figure (call, error);
}

void
ft_call_warn_of (const FtResult *result)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  for (char **warning = warnings; *warning != NULL; warning++)
    ft_output_message ("warning", *warning);
}

/* The figure comes first, so that a reader that stops early, as `head` does, cannot prevent it. The table is printed
 * even if the figure fails, so that the work is not lost. */
gboolean
ft_call_write_result (const FtCall *call, const FtResult *result, GError **error)
{
  const char *name =
      call->flags[FT_FLAG_TABLE] != NULL ? call->flags[FT_FLAG_TABLE] : ft_analysis_find (result->analysis)->tables[0];
  g_autoptr (FtTable) table = ft_result_dup_table (result, name);

  if (table == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, "This result was made without the table “%s”.", name);

  const gboolean has_figure = ft_call_save_figure (call, result, error);

  ft_call_warn_of (result);
  return ft_output_table (table, has_figure ? error : NULL) && has_figure;
}

static void
list_result (FtTable *table, const FtProject *project, size_t scenario, const FtResult *result)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);
  g_autofree char *tables = analysis != NULL ? g_strjoinv (" ", (char **) analysis->tables) : NULL;

  ft_table_append_text (table, result->analysis);
  ft_table_append_text (table, project->scenarios[scenario].name);
  ft_table_append_text (table, result->inputs.model->id);
  ft_table_append_text (
      table, analysis != NULL && ft_project_is_up_to_date (project, scenario, analysis) ? "current" : "out of date");
  ft_table_append_text (table, result->version);
  ft_table_append_text (table, tables);
}

static FtTable *
list_results (const FtCall *call, const FtProject *project)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "result", "scenario", "model", "status", "version", "tables", NULL);
  for (size_t i = 0; i < project->n_scenarios; i++)
    if (call->flags[FT_FLAG_SCENARIO] == NULL || i == project->current)
      for (size_t j = 0; j < project->scenarios[i].n_results; j++)
        list_result (table, project, i, project->scenarios[i].results[j]);
  return table;
}

/* What `show` can print that is no analysis's result; NULL for any other @name. */
static FtTable *
tabulate (const FtCall *call, const FtProject *project, const char *name)
{
  if (name == NULL)
    return list_results (call, project);
  if (g_str_equal (name, "import"))
    return ft_samples_to_table (project->inputs.samples);
  if (g_str_equal (name, "scenarios"))
    return ft_project_tabulate_differences (project);
  return g_str_equal (name, "history") ? ft_history_tabulate (project->history) : NULL;
}

static gboolean
show_result (const FtCall *call, const FtProject *project, const char *name, GError **error)
{
  const FtAnalysis *analysis = ft_analysis_find (name);
  const FtResult *result = analysis != NULL ? ft_project_get_result (project, analysis) : NULL;

  if (result == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    "%s has no result “%s” in the scenario “%s”. Without a name, “show” lists its results.",
                    call->model, name, project->scenarios[project->current].name);

  FtCall showing = *call;

  showing.is_out_of_date = ft_project_is_out_of_date (project, analysis);
  if (showing.is_out_of_date)
    ft_output_message ("warning", "This result is out of date: the samples, model or settings have changed since.");
  return ft_call_check_outputs (call, analysis, error) && ft_call_write_result (&showing, result, error);
}

gboolean
ft_run_show (const FtCall *call, GError **error)
{
  const char *name = call->files[0];

  if (name != NULL && call->files[1] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“show” prints one result, so “%s” is one argument too many.",
                    call->files[1]);

  g_autoptr (FtProject) project = ft_call_load_project (call, call->model, error);

  if (project == NULL)
    return FALSE;

  g_autoptr (FtTable) table = tabulate (call, project, name);

  if (table == NULL)
    return show_result (call, project, name, error);
  if (call->flags[FT_FLAG_TABLE] != NULL || call->flags[FT_FLAG_FIGURE] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "--table and --figure need the result of an analysis, such as “predict”.");
  return ft_output_table (table, error);
}
