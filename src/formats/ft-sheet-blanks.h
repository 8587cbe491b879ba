/* ft-sheet-blanks.h: the blanks that merged cells leave in a sample sheet. Give it the rows from top to bottom. */
#pragma once

#include "formats/ft-sample-sheet.h"

typedef struct
{
  const FtGrid *grid;
  const FtHeader *header;
  gboolean is_merged; /* Every patient heads a block of blanks. */
  FtSampleFacts above;
  const char *patient_above; /* As the data named it, before the sheet did. */
} FtSheetBlanks;

FtSheetBlanks ft_sheet_blanks_init (const FtGrid *grid, const FtHeader *header, size_t first_row);

/* Completes the @facts of @row where neither they nor @target say anything. Fails if the patient stays in doubt. */
gboolean ft_sheet_blanks_fill (FtSheetBlanks *self, size_t row, const FtSheetTarget *target, FtSampleFacts *facts,
                               GError **error);

/* For a row that matches nothing, but may head a block. */
void ft_sheet_blanks_pass (FtSheetBlanks *self, size_t row);
