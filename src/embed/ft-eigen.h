/* ft-eigen.h: the leading eigenvectors of a symmetric matrix with no negative eigenvalue. */
#pragma once

#include <glib.h>

typedef struct
{
  size_t n;       /* Its rows and columns. */
  size_t n_block; /* How many vectors to multiply at once. */
  size_t n_steps; /* How often. The work, and the accuracy, grow with the product of the two. */

  /* Multiplies each of the @n_vectors rows of @vectors by the matrix. */
  gboolean (*multiply) (gpointer data, const float *vectors, size_t n_vectors, float *products, GError **error);
  gpointer data;
} FtSymmetric;

/* Fills in @n_wanted @values, the largest first, and a unit row of @vectors for each, with its largest entry positive.
 * Exact if the steps cover the whole space. Fails if a multiplication does. */
gboolean ft_eigen_find (const FtSymmetric *matrix, size_t n_wanted, double *values, float *vectors, GError **error);
