/* ft-matrix-figure.h: a number for each row and column, as a heat map or a dot plot. */
#pragma once

#include "figure/cells/ft-colour-scale.h"

/* The figure copies all of it. */
typedef struct
{
  const char *title;
  const char *const *rows; /* NULL-terminated, like the columns, whose names stand upright if they must. */
  const char *const *columns;
  const double *values;    /* Row after row. NAN leaves a gap. */
  const char *value_title; /* With the unit. */
  FtColours colours;

  /* For a dot plot: each dot's area, laid out like the values, from 0 to @largest_size. */
  const double *sizes;
  const char *size_title;
  FtScale size_scale;  /* Linear or percent. */
  double largest_size; /* 0 for the greatest of them. */
} FtMatrixSpec;

/* The data of both has a row for each value: row, column, value, and for a dot plot size. */
FtFigure *ft_figure_new_heat_map (const FtMatrixSpec *spec);
FtFigure *ft_figure_new_dot_plot (const FtMatrixSpec *spec);
