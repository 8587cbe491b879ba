#include "cli/cobra/ft-cobra-commands.h"

#include "cli/cobra/ft-network-flags.h"
#include "cli/ft-analyse.h"
#include "project/cobra/ft-network-analyses.h"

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

const FtCommand ft_command_fba = {
  .name = "fba",
  .analysis = &ft_analysis_fba,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = network_flags,
  .load = ft_load_network_operand,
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
