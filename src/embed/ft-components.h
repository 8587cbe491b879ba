/* ft-components.h: the leading principal components of a large matrix, on all cores.
 * Time is linear in its size. For a few dozen features and new points to place, see ft-pca.h. */
#pragma once

#include "embed/ft-neighbours.h"
#include "embed/ft-row-source.h"

typedef struct
{
  size_t n_rows;
  size_t n_features;
  size_t n_components;
  float *scores;         /* A row of n_components for each row. */
  float *axes;           /* A unit row of n_features for each component, with its largest entry positive. */
  float *means;          /* Per feature. A row is about means + scores x axes, once scaled. */
  float *scales;         /* Per feature: what it was multiplied by after centring. */
  double *variances;     /* Per component, the largest first, over n_rows - 1. */
  double total_variance; /* Of all the features. */
} FtComponents;

typedef enum
{
  FT_SCALING_CENTRE,
  FT_SCALING_STANDARDISE, /* A feature whose SD is under 1e-9, or within rounding of its mean, counts as 0. */
} FtScaling;

/* Keeps @n_components, but no more than there are features or rows less one, and at least one. @points are finite.
 * Fails only when cancelled. */
FtComponents *ft_components_find (FtPoints points, FtScaling scaling, size_t n_components, const FtRun *run,
                                  GError **error);

/* The same for rows that are made on demand, so that a sparse matrix is never dense as a whole. */
FtComponents *ft_components_find_in (const FtRowSource *source, FtScaling scaling, size_t n_components,
                                     const FtRun *run, GError **error);

/* The scores of other rows. Fails only when cancelled. */
float *ft_components_project (const FtComponents *self, const FtRowSource *source, const FtRun *run, GError **error);

void ft_components_free (FtComponents *self);

static inline FtPoints
ft_components_get_points (const FtComponents *self)
{
  return (FtPoints){ self->scores, self->n_rows, self->n_components };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtComponents, ft_components_free)
