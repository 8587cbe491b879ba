/* ft-cell-commands.h: the commands that cluster, map and score single cells. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_cells;
extern const FtCommand ft_command_markers;
extern const FtCommand ft_command_scores;
