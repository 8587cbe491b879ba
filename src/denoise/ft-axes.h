/* ft-axes.h: principal axes for the denoisers: exact and in double precision where that is affordable, and of a whole
 * sparse transcriptome where it is not. Features are centred and not scaled. */
#pragma once

#include "denoise/ft-closest.h"
#include "model/ft-sparse.h"

/* An exact fit is affordable up to so many cells or so many features. */
#define FT_MOST_EXACT_SIDE ((size_t) 1500)

typedef struct
{
  size_t n_features;
  size_t n_axes;
  double *means;     /* Per feature. */
  double *loadings;  /* A row of n_axes per feature. An axis has length 1, or 0 if nothing varies along it. */
  double *variances; /* Per axis, the widest first. */
} FtAxes;

/* Both keep @n_axes, or as many as there are cells or features. */

/* Takes time cubic in the smaller of those. */
FtAxes *ft_axes_fit (FtCellPoints points, size_t n_axes, const FtRun *run, GError **error);

/* Takes time linear in the entries of a large @matrix. Its progress is one stage, of @weight. */
FtAxes *ft_axes_fit_sparse (const FtSparse *matrix, size_t n_axes, double weight, const FtRun *run, GError **error);

void ft_axes_free (FtAxes *self);

/* Both return a row per cell of the scores on the first @n_axes. Identical cells get identical rows. */
double *ft_axes_dup_scores (const FtAxes *self, FtCellPoints points, size_t n_axes);
double *ft_axes_dup_sparse_scores (const FtAxes *self, const FtSparse *matrix, size_t n_axes, const FtRun *run,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtAxes, ft_axes_free)
