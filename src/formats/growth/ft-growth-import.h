/* ft-growth-import.h: growth curves from users' files. docs/growth.md describes the layouts. */
#pragma once

#include "growth/ft-wells.h"

/* Returns a table of readings (see growth/ft-wells.h) from the NULL-terminated @paths: tables of curves and plate maps,
 * in any order. Adds strings to @warnings for what it assumed or left out.
 *
 * @earlier are the curves that it will replace, or NULL. If @paths are only plate maps, they describe those. */
FtTable *ft_growth_import (const char *const *paths, const FtWells *earlier, GPtrArray *warnings, GError **error);

/* Whether importing the NULL-terminated @paths would bring curves, and not only plate maps or an error. */
gboolean ft_growth_paths_have_curves (const char *const *paths);

/* Whether the file is plainly a table of curves. */
gboolean ft_path_holds_growth (const char *path);
