/* ft-sample-command.h: `sample`. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_sample;
