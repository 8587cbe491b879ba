/* ft-model-companions.h: the small tables that other programs keep beside a table of reactions. */
#pragma once

#include "formats/ft-draft.h"
#include "formats/ft-grid.h"

typedef gboolean (*FtCompanionReader) (FtDraft *draft, const FtGrid *grid, GError **error);

/* Reads the file called @stem.csv, .tsv or .xlsx, gzipped or not, if there is one beside @path. */
gboolean ft_companion_read (FtDraft *draft, const char *path, const char *stem, FtCompanionReader read, GError **error);

/* Reads INCA's tracers, and FreeFlux's fluxes, pools and measured fragments. */
gboolean ft_companions_read_all (FtDraft *draft, const char *path, GError **error);

/* Marks a metabolite as measured if @fragment, such as Glu_12345 or Glu_1:2:3:4:5, is the whole of it. */
void ft_companion_measure (FtDraft *draft, const char *fragment);

/* The column of @row headed by one of the space-separated @headings, which are lower case letters and digits; or
 * FT_NONE. */
size_t ft_grid_find_heading (const FtGrid *grid, size_t row, const char *headings);

/* The same, but a unit may follow in brackets. */
size_t ft_grid_find_quantity (const FtGrid *grid, size_t row, const char *headings);

/* Reads the cells that hold something into the ends of @range. */
gboolean ft_grid_read_range (const FtGrid *grid, size_t row, size_t lower, size_t upper, FtRange *range,
                             GError **error);

/* Puts the line of @row before the message of @error, and returns FALSE. */
gboolean ft_grid_blame_row (const FtGrid *grid, size_t row, GError **error);

static inline const char *
ft_grid_get_text (const FtGrid *grid, size_t row, size_t column)
{
  return ft_grid_get_cell (grid, row, column)->text;
}
