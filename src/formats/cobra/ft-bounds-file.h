/* ft-bounds-file.h: users' tables of bounds and media. Both edit a copy of a model that is not shared yet, and may
 * leave it half edited when they fail. Errors name the file. */
#pragma once

#include "model/ft-model.h"

/* Columns reaction, lower and upper. An empty cell, or a missing column, keeps that bound; “inf” is no limit. */
gboolean ft_bounds_file_apply (const char *path, FtModel *network, GError **error);

/* Columns reaction and uptake: the most that each exchange may take up. All other uptakes are closed. */
gboolean ft_medium_file_apply (const char *path, FtModel *network, GError **error);
