/* ft-plate-reader.h: what single cells of a growth table say, whatever its layout. */
#pragma once

#include "formats/growth/ft-plate-headings.h"
#include "formats/growth/ft-plate-sheet.h"

typedef struct
{
  FtPlateSheet *sheet;
  const FtGrid *grid;
  FtPlateHeader header;
  double last_bare_time; /* The latest that has no unit. */
  gboolean has_dose_column;
  gboolean has_bare_doses;
} FtPlateReader;

/* A column of readings. */
typedef struct
{
  size_t column;
  FtChannel channel;
  gboolean is_per_cent;
  FtSheetWell *well; /* In a wide table. */
} FtPlateSeries;

/* @role is one of line, drug, glucose and dose. An empty cell says nothing, as in a merged one. */
gboolean ft_plate_read_fact (FtPlateReader *self, size_t row, size_t column, FtPlateRole role, FtSheetWell *well,
                             GError **error);

gboolean ft_plate_read_hours (FtPlateReader *self, size_t row, double *hours, GError **error);

/* Adds it to @well, unless the cell is empty. */
gboolean ft_plate_read_reading (const FtPlateReader *self, size_t row, const FtPlateSeries *series, double hours,
                                FtSheetWell *well, GError **error);
