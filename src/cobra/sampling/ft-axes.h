/* ft-axes.h: the directions in which CHRR moves. Each axis changes one leading flux and holds the other leading ones.
 *
 * Rounding chooses which fluxes lead: those that press hardest on their bounds, and are least correlated. That is the
 * rounded polytope seen from its own facets. Chains mix over ten times as fast as along whitened axes, which cut
 * across every facet, and the axes are as sparse as the network's pathways. */
#pragma once

#include "cobra/sampling/ft-polytope.h"

/* What an axis does to one flux. At a value u, the flux allows moves from lower - u * inverse to upper - u * inverse.
 */
typedef struct
{
  size_t flux;
  double slope;
  double inverse;
  double lower;
  double upper;
} FtSlope;

typedef struct
{
  size_t n;
  size_t dimension;
  FtSlope *slopes;
  size_t *starts;  /* Axis i has the slopes from starts[i] to before starts[i + 1]. */
  size_t *leaders; /* The flux of each axis. */
  double *dense;   /* A row of n for each axis. */
} FtAxes;

/* Rounded by the ellipsoid at the centre. */
FtAxes ft_axes_new (const FtPolytope *polytope);
void ft_axes_clear (FtAxes *self);

/* Rounds by the covariance of @points, a row of @n_points for each flux. Takes time cubic in the dimension. */
void ft_axes_round (FtAxes *self, const float *points, size_t n_points);
