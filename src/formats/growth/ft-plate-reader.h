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
  gboolean has_dose_units; /* A column gives them, and they differ. */
} FtPlateReader;

/* A column of readings. */
typedef struct
{
  size_t column;
  FtChannel channel;
  gboolean is_per_cent;
  FtSheetWell *well;  /* In a wide table, like the next. */
  size_t time_column; /* Tables may stand side by side. */
} FtPlateSeries;

/* Repeated headers and notes, which have no number, are not data. Nor is a last row of sums, which would make
 * fractions look like per cent. */
gboolean ft_plate_is_data (const FtPlateReader *self, size_t row);

/* What the column of units says beside the dose in @row. */
const char *ft_plate_get_dose_unit (const FtPlateReader *self, size_t row);

/* @role is one of line, drug, glucose and dose. An empty cell says nothing, as in a merged one. */
gboolean ft_plate_read_fact (FtPlateReader *self, size_t row, size_t column, FtPlateRole role, FtSheetWell *well,
                             GError **error);

gboolean ft_plate_read_hours (FtPlateReader *self, size_t row, size_t column, double *hours, GError **error);

/* Adds it to @well, unless the cell is empty. */
gboolean ft_plate_read_reading (const FtPlateReader *self, size_t row, const FtPlateSeries *series, double hours,
                                FtSheetWell *well, GError **error);
