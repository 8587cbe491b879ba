/* ft-walk.h: two random walks that sample a polytope of at least one dimension. Both fail only when cancelled. */
#pragma once

#include "cobra/sampling/ft-mixing.h"
#include "cobra/sampling/ft-polytope.h"

#define FT_N_CHECKPOINTS 8

/* Of each chain of CHRR, however few are wanted in the end. */
#define FT_MIN_PILOT_POINTS ((size_t) 64)

typedef struct
{
  guint64 seed;
  size_t n_points; /* At least; they are rounded up to fill the chains. */
  size_t n_chains; /* For CHRR, likewise. */
  size_t n_steps;  /* Between a chain's points in CHRR, and in all in ACHR. 0 to choose them. */
} FtWalkSettings;

typedef struct
{
  size_t n_points;
  float *points;    /* For each scaled flux in turn, its value at every point. */
  FtMixing *mixing; /* For each scaled flux. */

  /* The steps that each chain had taken at some times on the way, and for each scaled flux in turn the divergence
   * of its values then from its final ones. */
  double steps[FT_N_CHECKPOINTS];
  float *divergences;
  double n_steps; /* Of each chain, in all. */
} FtWalk;

/* Coordinate hit-and-run with rounding, whose points are uniform in the limit. */
gboolean ft_walk_chrr (const FtPolytope *polytope, const FtWalkSettings *settings, FtWalk *walk, const FtRun *run,
                       GError **error);

/* Artificial-centring hit-and-run in the matrix form of Schultz et al. (2017), which has no such guarantee. */
gboolean ft_walk_achr (const FtPolytope *polytope, const FtWalkSettings *settings, FtWalk *walk, const FtRun *run,
                       GError **error);

/* Takes ownership of @points, and makes room for the rest. */
FtWalk ft_walk_new (size_t n, size_t n_points, float *points);
void ft_walk_clear (FtWalk *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtWalk, ft_walk_clear)
