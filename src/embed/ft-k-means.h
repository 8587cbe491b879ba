/* ft-k-means.h: centres that cover points evenly, as a start for other methods. */
#pragma once

#include "base/ft-rng.h"
#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Returns @n_centres rows: k-means++ and a few of Lloyd's rounds, on a sample of @points. Fails only when cancelled. */
float *ft_k_means_find (FtPoints points, size_t n_centres, guint64 seed, const FtRun *run, GError **error);

/* The numbers below @n in a random order. */
guint32 *ft_dup_shuffled (size_t n, FtRng *rng);

static inline float
ft_squared_distance (const float *a, const float *b, size_t n)
{
  float sum = 0.0F;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < n; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}
