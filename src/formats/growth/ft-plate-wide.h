/* ft-plate-wide.h: a column of times, and one for each well. */
#pragma once

#include "formats/growth/ft-plate-reader.h"

/* Reads from the header of @self on. One table may follow another, each under its own titles. */
gboolean ft_plate_read_wide (FtPlateReader *self, const char *file_name, GError **error);
