/* ft-plate-grids.h: a plate map laid out like the plate, with a grid for each fact. */
#pragma once

#include "formats/growth/ft-plate-reader.h"

/* Adds no wells if the sheet has no such grid. */
gboolean ft_plate_read_grids (FtPlateReader *self, GError **error);
