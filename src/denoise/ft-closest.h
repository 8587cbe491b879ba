/* ft-closest.h: each cell's nearest cells, ranked in double precision and with a fixed rule for ties. */
#pragma once

#include "base/ft-run.h"

/* A row of coordinates per cell. */
typedef struct
{
  const double *rows;
  size_t n_cells;
  size_t n_columns;
} FtCellPoints;

typedef struct
{
  guint32 cell;
  double distance;
} FtCloseCell;

/* Returns @k for each cell: itself, then the nearest first, and those that tie in order. @k is from 1 to their number.
 * Fails only when cancelled. */
FtCloseCell *ft_find_closest (FtCellPoints points, size_t k, const FtRun *run, GError **error);
