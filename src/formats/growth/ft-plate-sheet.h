/* ft-plate-sheet.h: what one sheet says of some wells: their readings, their conditions, or both. */
#pragma once

#include "formats/ft-grid.h"
#include "growth/ft-wells.h"

typedef struct
{
  double hours;
  double value;
  size_t line;
  gboolean is_scaled; /* Typed with a per cent sign, or under a heading that has one, and now a fraction. */
} FtSheetReading;

typedef struct
{
  char *name;
  char *line; /* NULL if not given, like the next. */
  char *drug;
  double glucose; /* NAN if not given, like the next. */
  double dose;
  GArray *readings[FT_N_CHANNELS]; /* Of FtSheetReading. */
  gboolean is_per_cent;            /* For the importer: whether its live readings were. */
} FtSheetWell;

typedef struct
{
  GPtrArray *wells; /* Of FtSheetWell, as they first appear. */
  GHashTable *by_name;
  gboolean is_wide;
  gboolean has_readings;
  gboolean has_conditions;
  gboolean assumes_hours;
  gboolean converts_doses; /* Some were typed with a unit, and are now in µM. */
  GPtrArray *unread;       /* The headings of columns that tell rows apart but mean nothing to us. */
} FtPlateSheet;

static inline FtSheetReading *
ft_sheet_readings_get (const GArray *readings, guint index)
{
  return &g_array_index (readings, FtSheetReading, index);
}

FtPlateSheet *ft_plate_sheet_new (void);
void ft_plate_sheet_free (FtPlateSheet *self);

/* Adds the well if it is new. Fails past FT_MAX_WELLS. */
FtSheetWell *ft_plate_sheet_ensure_well (FtPlateSheet *self, const char *name, GError **error);

/* Takes a long table, a wide table, or a plate map as a list or as grids. One that is none of these gives a sheet with
 * no wells. @file_name may say which channel a wide table holds. */
FtPlateSheet *ft_plate_sheet_read (const FtGrid *grid, const char *file_name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtPlateSheet, ft_plate_sheet_free)
