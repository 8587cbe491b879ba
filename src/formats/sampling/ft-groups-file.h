/* ft-groups-file.h: a user's table that sorts the models of a panel into groups. */
#pragma once

#include "base/ft-table-set.h"

/* Returns one table, "groups", with the text columns model and group. Errors name the file. */
FtTableSet *ft_groups_file_load (const char *path, GError **error);
