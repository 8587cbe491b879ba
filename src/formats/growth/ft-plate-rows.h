/* ft-plate-rows.h: the rows of a long table or a listed plate map, with the blanks of merged cells filled in. */
#pragma once

#include "formats/growth/ft-plate-reader.h"

/* The roles up to the dose describe a well. */
#define FT_N_WELL_ROLES (FT_PLATE_DOSE + 1)

typedef struct
{
  size_t row;
  size_t sources[FT_N_WELL_ROLES]; /* The row that holds each role's cell: this one, or one above. */
  gboolean starts_well;
  gboolean is_bare; /* In a plate map, it names a well and says nothing of it. */
} FtPlateRow;

/* Returns an array of FtPlateRow. Fails on a blank that could as well mean "none" as "the same as above". */
GArray *ft_plate_list_rows (FtPlateReader *self, GError **error);

static inline const FtCell *
ft_plate_row_get_cell (const FtPlateReader *self, const FtPlateRow *row, FtPlateRole role)
{
  return ft_grid_get_cell (self->grid, row->sources[role], self->header.columns[role]);
}
