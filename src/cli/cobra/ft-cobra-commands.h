/* ft-cobra-commands.h: the commands that solve linear programs on a genome-scale model. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_fba;
extern const FtCommand ft_command_fva;
extern const FtCommand ft_command_knockout;
extern const FtCommand ft_command_cell_fba;
extern const FtCommand ft_command_corda;
