/* ft-network-flags.h: the MODEL of a genome-scale command, and the flags that change its objective and bounds. */
#pragma once

#include "cli/ft-command.h"

extern const FtFlagSpec ft_flag_objective;
extern const FtFlagSpec ft_flag_medium;
extern const FtFlagSpec ft_flag_bounds;
extern const FtFlagSpec ft_flag_bound;

/* For a command's `own_flags`. */
#define FT_NETWORK_FLAGS &ft_flag_objective, &ft_flag_medium, &ft_flag_bounds, &ft_flag_bound

/* The `load` of a command whose only operand is MODEL. */
gboolean ft_load_network_operand (const FtCall *call, const char *const *files, FtProject *project, GError **error);

/* For operands "MODEL FILE...": loads the network and steps @files past it. A project that is named first and has a
 * network stands for MODEL. */
gboolean ft_call_take_network (const FtCall *call, const char *const **files, FtProject *project, GError **error);
