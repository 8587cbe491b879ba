/* ft-cell-flux-commands.h: the commands on single-cell fluxes. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_cell_flux;
extern const FtCommand ft_command_knock_down;
extern const FtCommand ft_command_flux_clusters;
extern const FtCommand ft_command_mthf;
