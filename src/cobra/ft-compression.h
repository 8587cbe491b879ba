/* ft-compression.h: a smaller problem with the same solutions. Reactions that end nowhere are dropped, and those that
 * must run in a fixed ratio share one column. Read-only once made. */
#pragma once

#include "cobra/ft-flux-problem.h"

typedef struct
{
  FtFluxProblem *problem; /* Its rows may still depend on each other, and some of its columns may still be blocked. */
  gboolean is_consistent; /* If not, the bounds admit no flux, and those of the problem mean nothing. */

  /* Reaction i, a column of the original, has factors[i] times the flux of columns[i]. A dropped one has FT_NONE. */
  size_t n_reactions;
  size_t *columns;
  double *factors;

  FtRange *directions; /* Per column, the ways that it can run: each end is 0 or infinite. */
} FtCompression;

/* It holds for any other bounds that let no reaction run in a new direction. Takes a few milliseconds. */
FtCompression *ft_compression_new (const FtFluxProblem *original);
void ft_compression_free (FtCompression *self);

/* Turns the @bounds of the reactions into those of the columns. Returns FALSE if they contradict each other. */
gboolean ft_compression_map_bounds (const FtCompression *self, const FtRange *bounds, FtRange *column_bounds);

/* Turns the @values of the columns into the @fluxes of the reactions. */
void ft_compression_expand (const FtCompression *self, const double *values, double *fluxes);

/* The same for one @reaction, given a range for each column. */
FtRange ft_compression_expand_range (const FtCompression *self, const FtRange *ranges, size_t reaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCompression, ft_compression_free)
