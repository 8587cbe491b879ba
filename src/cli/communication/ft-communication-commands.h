/* ft-communication-commands.h: the commands on metabolites among cell types. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_accumulate;
extern const FtCommand ft_command_communicate;
