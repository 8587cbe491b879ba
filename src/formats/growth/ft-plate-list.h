/* ft-plate-list.h: a long table, or a plate map as a list. */
#pragma once

#include "formats/growth/ft-plate-reader.h"

/* Reads the rows under the header of @self. */
gboolean ft_plate_read_list (FtPlateReader *self, GError **error);
