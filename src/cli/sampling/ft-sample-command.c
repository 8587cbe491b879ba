#include "cli/sampling/ft-sample-command.h"

#include "cli/cobra/ft-network-flags.h"
#include "cli/ft-analyse.h"
#include "project/sampling/ft-sample-analysis.h"

const FtCommand ft_command_sample = {
  .name = "sample",
  .analysis = &ft_analysis_sample,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "MODEL",
  .own_flags = (const FtFlagSpec *const[]){ FT_NETWORK_FLAGS, NULL },
  .load = ft_load_network_operand,
};
