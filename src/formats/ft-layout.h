/* ft-layout.h: the ways in which a sheet can hold measurements. Each program's export is a variety of one of three
 * shapes: a row for each value, a column for each run, or a row for each run. A layout only finds values. */
#pragma once

#include "formats/ft-readings.h"

typedef struct _FtLayout FtLayout;

struct _FtLayout
{
  const char *name; /* Marked with N_(). */
  gboolean (*read) (const FtLayout *self, FtReadings *readings, GError **error);
  FtHeader header;
  size_t first_row; /* Of values. */
  size_t first_run; /* The column from which runs start, where each has one. */
  FtScale scale;    /* Areas are taken at their word; otherwise the sums can overrule it. */
  FtAbundance abundance;
  gboolean is_export;        /* By a program: each run is one injection, and its values are not ours to amend. */
  gboolean reads_companions; /* Its formulas lie beside it. */
  gboolean has_fragments;    /* Its peak groups are GC-MS fragments. */
  gboolean is_derivatised;   /* As a rule, so a metabolite's usual formula will not do. */
};

/* Looks only at the top of the sheet. If it fails, the header is a guess to start a mapping from. */
gboolean ft_layout_recognise (const FtGrid *grid, const char *file, const FtColumnMapping *mapping, FtLayout *layout);

/* Each is offered a row as the header of @layout, and completes the layout if that is one of its own. */
gboolean ft_layout_try_long (const FtGrid *grid, FtLayout *layout);
gboolean ft_layout_try_wide (const FtGrid *grid, const char *file, FtLayout *layout);
gboolean ft_layout_try_replicates (const FtGrid *grid, FtLayout *layout);
gboolean ft_layout_try_joined (const FtGrid *grid, FtLayout *layout);

/* One sample with no header: metabolite, mass, mean and perhaps SD. */
gboolean ft_layout_try_bare (const FtGrid *grid, FtLayout *layout);

gboolean ft_layout_read_long (const FtLayout *self, FtReadings *readings, GError **error);
gboolean ft_layout_read_wide (const FtLayout *self, FtReadings *readings, GError **error);

/* Whether @row is a repeated header, a line of text or a spreadsheet's totals. The last two earn a warning. */
gboolean ft_layout_skips_row (const FtLayout *self, FtImportSheet *sheet, size_t row);

/* Finds the run that a row's @facts describe, in a table whose runs are in rows. */
gboolean ft_layout_find_run (const FtLayout *self, FtReadings *readings, size_t row, const FtSampleFacts *facts,
                             size_t *run, GError **error);

/* Reads one value, as ft_grid_read_number() does, and notes a per cent sign. */
gboolean ft_layout_read_value (FtReadings *readings, size_t row, size_t column, FtIsotopologue *value, GError **error);
