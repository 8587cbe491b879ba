/* ft-magic.h: MAGIC (van Dijk et al. 2018) with the defaults of its version 3. It neither scales nor logs. */
#pragma once

#include "base/ft-run.h"

/* Returns the imputed @values, a row of @n_columns for each of @n_cells, or NULL when cancelled. Cells that tie as
 * neighbours are taken in order. Any number of cells will do; one alone is returned as it is. */
double *ft_magic_impute (const double *values, size_t n_cells, size_t n_columns, const FtRun *run, GError **error);
