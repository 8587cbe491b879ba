/* ft-growth-import.h: growth curves from users' files. docs/growth.md describes the layouts. */
#pragma once

#include "base/ft-table.h"

/* Returns a table of readings (see growth/ft-wells.h) from the NULL-terminated @paths: tables of curves and plate maps,
 * in any order. Adds strings to @warnings for what it assumed or left out. */
FtTable *ft_growth_import (const char *const *paths, GPtrArray *warnings, GError **error);
