/* ft-normalise.h: one stored value of a cell as log-normalised expression. */
#pragma once

#include "model/ft-cells.h"

#include <math.h>

static inline float
ft_cells_normalise (const FtCells *self, size_t cell, float value)
{
  return value == 0.0F || self->scale == FT_EXPRESSION_LOG
             ? value
             : log1pf ((float) ((double) value * FT_NORMAL_TOTAL / self->expression->totals[cell]));
}
