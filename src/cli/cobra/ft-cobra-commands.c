#include "cli/cobra/ft-cobra-commands.h"

#include "base/ft-error.h"
#include "cli/cells/ft-cell-flags.h"
#include "cli/cobra/ft-network-flags.h"
#include "cli/ft-analyse.h"
#include "cli/ft-output.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/escher/ft-escher-file.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-corda-export.h"
#include "project/cobra/ft-network-analyses.h"

static const FtFlagSpec map_flag = { "map", "FILE", "Escher map on which --figure draws the fluxes" };
static const FtFlagSpec ras_flag = { "ras", NULL, "FILE holds reaction activity scores, not expression" };
static const FtFlagSpec aliases_flag = { "gene-ids", "FILE", "Table of the model’s gene names beside the data’s" };
static const FtFlagSpec tasks_flag = { "tasks", "FILE", "Table of task, equation and bounds: what must still work" };
static const FtFlagSpec export_flag = { "export", "PATH", "Save SBML: one model as PATH.xml, or each in a folder" };

static const FtFlagSpec *const network_flags[] = { FT_NETWORK_FLAGS, NULL };

static void
set_switch (FtProject *project, const FtOptionSpec *spec, gboolean is_on)
{
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  ft_options_set (options, spec, is_on ? "yes" : "no", NULL);
  ft_project_set_options (project, options);
}

static gboolean
prints (const FtCall *call, const char *table)
{
  return g_strcmp0 (call->flags[FT_FLAG_TABLE], table) == 0;
}

static gboolean
load_fva (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  if (prints (call, "blocked"))
    set_switch (project, &ft_option_fva_blocked, TRUE);
  return ft_load_network_operand (call, files, project, error);
}

/* Takes ownership of @tables, which are NULL if loading them failed. */
static gboolean
attach (FtProject *project, const char *name, FtTableSet *tables)
{
  g_autoptr (FtTableSet) owned = tables;

  if (owned != NULL)
    ft_project_set_attachment (project, name, owned);
  return owned != NULL;
}

static gboolean
load_fba (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *map = ft_call_get_own_flag (call, &map_flag);

  return ft_load_network_operand (call, files, project, error) &&
         (map == NULL || attach (project, FT_ESCHER_ATTACHMENT,
                                 ft_escher_file_load (map, ft_assets_get_network (project->inputs.assets), error)));
}

static gboolean
load_aliases (const FtCall *call, FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &aliases_flag);

  return path == NULL || attach (project, FT_GENE_ALIASES_ATTACHMENT, ft_gene_aliases_file_load (path, error));
}

static gboolean
check_one_file (const FtCall *call, const char *const *files, GError **error)
{
  return files[0] == NULL || files[1] == NULL ||
         ft_fail (error, FT_ERROR_USAGE, "“%s” reads one table, so “%s” is one argument too many.", call->command->name,
                  files[1]);
}

static gboolean
load_cell_fba (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const gboolean has_scores = ft_call_get_own_flag (call, &ras_flag) != NULL;
  const FtRun run = { .n_threads = call->n_threads };

  if (prints (call, "fluxes"))
    set_switch (project, &ft_option_cell_fba_fluxes, TRUE);
  if (prints (call, "clusters") || prints (call, "trials") || call->flags[FT_FLAG_FIGURE] != NULL)
    set_switch (project, &ft_option_cell_fba_clusters, TRUE);
  if (!ft_call_take_network (call, &files, project, error) || !load_aliases (call, project, error))
    return FALSE;
  if (has_scores || files[0] != NULL)
    set_switch (project, &ft_option_cell_fba_ras, has_scores);
  if (!ft_options_get_flag (project->inputs.options, &ft_option_cell_fba_ras))
    return ft_call_load_cells (call, files, project, error);
  return check_one_file (call, files, error) &&
         (files[0] == NULL ||
          attach (project, FT_SCORES_ATTACHMENT,
                  ft_scores_file_load (files[0], ft_assets_get_network (project->inputs.assets), &run, error)));
}

static gboolean
load_corda (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *tasks = ft_call_get_own_flag (call, &tasks_flag);
  const char *export = ft_call_get_own_flag (call, &export_flag);

  if ((export != NULL && !g_file_test (export, G_FILE_TEST_IS_DIR) && !ft_output_check_path (export, error)) ||
      !ft_call_take_network (call, &files, project, error) || !check_one_file (call, files, error) ||
      !load_aliases (call, project, error))
    return FALSE;
  return (files[0] == NULL || attach (project, FT_LEVELS_ATTACHMENT, ft_levels_file_load (files[0], error))) &&
         (tasks == NULL || attach (project, FT_TASKS_ATTACHMENT,
                                   ft_tasks_file_load (tasks, ft_assets_get_network (project->inputs.assets), error)));
}

static gboolean
export_models (const FtCall *call, const FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &export_flag);

  return path == NULL || ft_corda_result_export (ft_project_get_result (project, &ft_analysis_corda), path, error);
}

const FtCommand ft_command_fba = {
  .name = "fba",
  .analysis = &ft_analysis_fba,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = (const FtFlagSpec *const[]){ FT_NETWORK_FLAGS, &map_flag, NULL },
  .load = load_fba,
};

const FtCommand ft_command_fva = {
  .name = "fva",
  .analysis = &ft_analysis_fva,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = network_flags,
  .load = load_fva,
};

const FtCommand ft_command_knockout = {
  .name = "knockout",
  .analysis = &ft_analysis_knockout,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = network_flags,
  .load = ft_load_network_operand,
};

const FtCommand ft_command_cell_fba = {
  .name = "cell-fba",
  .analysis = &ft_analysis_cell_fba,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL FILE...",
  .own_flags = (const FtFlagSpec *const[]){ FT_NETWORK_FLAGS, &ras_flag, &aliases_flag, FT_CELL_FLAGS, NULL },
  .load = load_cell_fba,
};

const FtCommand ft_command_corda = {
  .name = "corda",
  .analysis = &ft_analysis_corda,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL FILE",
  .own_flags = (const FtFlagSpec *const[]){ FT_NETWORK_FLAGS, &aliases_flag, &tasks_flag, &export_flag, NULL },
  .load = load_corda,
  .finish = export_models,
};
