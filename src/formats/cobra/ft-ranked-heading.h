/* ft-ranked-heading.h: the column to read, where a table has several that could serve. */
#pragma once

#include "formats/ft-grid.h"

/* As ft_header_find_column(), but of several columns it gives the one that comes first in @headings. Fails if two have
 * that heading. */
gboolean ft_ranked_heading_find (const FtGrid *grid, size_t row, const char *headings, size_t *column, GError **error);

/* The place of @text among such @headings, lower for a better one, or FT_NONE. */
size_t ft_ranked_heading_rank (const char *text, const char *headings);
