/* ft-header.h: finding the header of a table, and the columns that it names. */
#pragma once

#include "formats/ft-grid.h"
#include "formats/ft-import-choices.h"

/* How far down a header may be, below titles and notes. */
#define FT_HEADER_MAX_ROWS 50

#define FT_MINUTES_PER_HOUR 60.0

typedef struct
{
  size_t row;                 /* FT_NONE in a table without a header. */
  size_t columns[FT_N_ROLES]; /* FT_NONE for a role that is absent. */
} FtHeader;

/* No row and no columns. */
FtHeader ft_header_none (void);

/* The role that @heading names, whatever its letter case and punctuation; FT_N_ROLES for none. */
FtRole ft_role_for_heading (const char *heading);

/* What @row would say as a header. Of two columns for one role, it takes the first. */
FtHeader ft_header_read (const FtGrid *grid, size_t row);

/* The first column of @row with one of the @headings, which are in lower case, have only letters and digits, and stand
 * between spaces. Returns FT_NONE if there is none. */
size_t ft_header_find_column (const FtGrid *grid, size_t row, const char *headings);

static inline gboolean
ft_header_has (const FtHeader *header, FtRole role)
{
  return header->columns[role] != FT_NONE;
}

/* Whether @column has any role. */
gboolean ft_header_uses (const FtHeader *header, size_t column);

/* The row that holds what @row shows for @role: the first of its merged cell, or else itself. */
size_t ft_header_get_source (const FtGrid *grid, const FtHeader *header, size_t row, FtRole role);
const char *ft_header_get_text (const FtGrid *grid, const FtHeader *header, size_t row, FtRole role);

/* Fails if two columns stand for one role. */
gboolean ft_header_check (const FtGrid *grid, const FtHeader *header, GError **error);

/* Whether @row says the header again, as where files have been joined. */
gboolean ft_header_is_repeated (const FtGrid *grid, size_t header_row, size_t row);

/* Fails if @row has a number to the right of the last heading, which shows that its cells have slipped. */
gboolean ft_header_check_width (const FtGrid *grid, size_t header_row, size_t row, GError **error);
