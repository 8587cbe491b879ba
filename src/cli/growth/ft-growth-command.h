/* ft-growth-command.h: `growth`. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_growth;
