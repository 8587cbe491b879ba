/* ft-exact-axes.h: principal axes of a dense matrix in double precision. Features are centred and not scaled. */
#pragma once

#include "denoise/ft-closest.h"

typedef struct
{
  size_t n_features;
  size_t n_axes;
  double *means;     /* Per feature. */
  double *axes;      /* A unit row each, the widest first; zeros where nothing varies. */
  double *variances; /* Per axis. */
} FtAxes;

/* Keeps @n_axes, or as many as there are cells or features. Takes time cubic in the smaller of those. */
FtAxes *ft_axes_fit (FtCellPoints points, size_t n_axes, GError **error);
void ft_axes_free (FtAxes *self);

/* Returns a row of n_axes per cell. Identical cells get identical rows. */
double *ft_axes_dup_scores (const FtAxes *self, FtCellPoints points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtAxes, ft_axes_free)
