/* ft-plate-table.h: from all that the sheets say of the wells to a table of readings (see growth/ft-wells.h). */
#pragma once

#include "formats/growth/ft-plate-sheet.h"

typedef struct
{
  const FtPlateSheet *sheet; /* All of them merged, with readings as fractions in order of time. */
  GHashTable *mapped;        /* The FtSheetWell that some sheet gives conditions. */
  gboolean has_map;          /* If so, the other wells are left out. */
} FtPlate;

/* Adds strings to @warnings for what it assumed or left out. */
FtTable *ft_plate_tabulate (const FtPlate *self, GPtrArray *warnings, GError **error);
