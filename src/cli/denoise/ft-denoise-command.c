#include "cli/denoise/ft-denoise-command.h"

#include "cli/cells/ft-cell-flags.h"
#include "cli/ft-analyse.h"
#include "project/denoise/ft-denoise-analysis.h"

const FtCommand ft_command_denoise = {
  .name = "denoise",
  .analysis = &ft_analysis_denoise,
  .flags = FT_ANALYSIS_FLAGS & ~FT_FIGURE_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = (const FtFlagSpec *const[]){ FT_CELL_FLAGS, NULL },
  .load = ft_call_load_cells,
};
