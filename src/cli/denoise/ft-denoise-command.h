/* ft-denoise-command.h: the command that denoises single cells. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_denoise;
