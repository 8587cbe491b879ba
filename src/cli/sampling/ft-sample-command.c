#include "cli/sampling/ft-sample-command.h"

#include "base/ft-error.h"
#include "cli/cobra/ft-network-flags.h"
#include "cli/ft-analyse.h"
#include "formats/sampling/ft-groups-file.h"
#include "project/sampling/ft-sample-analysis.h"

static const FtFlagSpec flag_groups = { "groups", "FILE",
                                        "Table of sample and group, to compare the models of --panel" };

static gboolean
load (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &flag_groups);

  if (path == NULL)
    return ft_load_network_operand (call, files, project, error);
  if (!ft_options_get_flag (project->inputs.options, &ft_option_sample_panel))
    return ft_fail (error, FT_ERROR_USAGE, "--groups needs --panel, and a project that “corda” has saved.");

  g_autoptr (FtTableSet) groups = ft_groups_file_load (path, error);

  ft_project_set_attachment (project, FT_MODEL_GROUPS, groups);
  return groups != NULL && ft_load_network_operand (call, files, project, error);
}

const FtCommand ft_command_sample = {
  .name = "sample",
  .analysis = &ft_analysis_sample,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = (const FtFlagSpec *const[]){ FT_NETWORK_FLAGS, &flag_groups, NULL },
  .load = load,
};
