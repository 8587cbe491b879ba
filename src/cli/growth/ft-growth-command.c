/* One command stands for three analyses, and --table chooses which is run. */
#include "cli/growth/ft-growth-command.h"

#include "base/ft-error.h"
#include "cli/ft-analyse.h"
#include "cli/ft-output.h"
#include "cli/ft-show.h"
#include "project/growth/ft-growth-analyses.h"

/* Only for the flags and the help. */
static const FtAnalysis all_three = {
  .name = "growth",
  .summary = "Fit and predict growth curves under limited glucose; FILE may be “example”",
  .options =
      (const FtOptionSpec *const[]){ FT_GROWTH_OPTIONS, FT_GROWTH_PLAN_OPTIONS, FT_GROWTH_COMPARISON_OPTIONS, NULL },
  .tables = (const char *const[]){ FT_GROWTH_TABLES, "prediction", FT_GROWTH_COMPARISON_TABLES, NULL },
};

static gboolean
load (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  if (*files == NULL)
    return TRUE;

  const gboolean is_example = g_str_equal (*files, "example") && files[1] == NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  if (is_example && ft_assets_get_attachment (project->inputs.assets, FT_ATTACHMENT_GROWTH) != NULL)
    return ft_inputs_have_growth_example (&project->inputs) ||
           ft_fail (error, FT_ERROR_USAGE,
                    "The project has growth curves of its own, which the example would replace.");

  g_autoptr (FtTableSet) tables = is_example ? ft_growth_attachment_new_example (error)
                                             : ft_growth_attachment_load (&project->inputs, files, warnings, error);

  if (tables == NULL)
    return FALSE;
  for (guint i = 0; i < warnings->len; i++)
    ft_output_message ("warning", warnings->pdata[i]);
  ft_project_set_attachment (project, FT_ATTACHMENT_GROWTH, tables);
  return TRUE;
}

static gboolean
was_typed (const FtCall *call, const FtOptionSpec *const *specs)
{
  while (*specs != NULL && ft_options_get_text (call->options, *specs) == (*specs)->fallback)
    specs++;
  return *specs != NULL;
}

static gboolean
run (const FtCall *call, GError **error)
{
  const gboolean has_plan = was_typed (call, (const FtOptionSpec *const[]){ FT_GROWTH_PLAN_OPTIONS, NULL });
  const char *table = call->flags[FT_FLAG_TABLE] != NULL ? call->flags[FT_FLAG_TABLE] : has_plan ? "prediction" : "";
  FtCommand command = *call->command;
  FtCall chosen = *call;

  if (!ft_call_check_outputs (call, &all_three, error))
    return FALSE;
  command.analysis = &ft_analysis_growth;
  if (g_strv_contains (ft_analysis_growth_prediction.tables, table))
    command.analysis = &ft_analysis_growth_prediction;
  if (g_strv_contains (ft_analysis_growth_comparison.tables, table))
    command.analysis = &ft_analysis_growth_comparison;
  chosen.command = &command;
  return ft_run_analysis (&chosen, error);
}

const FtCommand ft_command_growth = {
  .name = "growth",
  .analysis = &all_three,
  .flags = FT_ANALYSIS_FLAGS,
  .run = run,
  .operands = "FILE...",
  .load = load,
};
