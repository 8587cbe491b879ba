/* ft-sheet-blanks.h: the blanks of a sample sheet that could as well mean "as above" as "none". */
#pragma once

#include "formats/ft-sample-sheet.h"

typedef struct
{
  FtImportSheet *sheet;
  const FtHeader *header;
  size_t first_row;
  const FtSheetTarget *targets; /* Before the sheet changes them. */
  const size_t *target_of_row;  /* FT_NONE for a row without one. */
} FtSheetBlanks;

/* Refuses those that look like merged cells saved as text, or that could file a run under the wrong tissue or site. */
gboolean ft_sheet_blanks_check (const FtSheetBlanks *self, GError **error);
