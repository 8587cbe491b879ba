/* ft-polytope.h: the steady states of a network, in a form to walk in. Each flux that can vary is scaled so that its
 * range is 0 to 1. Read-only once made. */
#pragma once

#include "base/ft-run.h"

/* The work is dense, so memory grows with the square of this and time with its cube. */
#define FT_MAX_SAMPLED_FLUXES 8000

typedef struct
{
  size_t n;         /* Scaled fluxes. */
  size_t dimension; /* Of the space that their balances leave. */
  double *basis;    /* An orthonormal row of n for each dimension. */
  double *centre;   /* The analytic centre, strictly inside. */
  double *axes;     /* As the basis, but the half-axes of an ellipsoid around the centre that fits inside. */
} FtPolytope;

/* All u from 0 to 1 with @balances u = @totals. @balances has @n_rows of @n, and is overwritten. Every u must be able
 * to take more than one value. Fails with FT_ERROR_INVALID_DATA if no point inside is found. */
FtPolytope *ft_polytope_new (double *balances, const double *totals, size_t n_rows, size_t n, const FtRun *run,
                             GError **error);
void ft_polytope_free (FtPolytope *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtPolytope, ft_polytope_free)
