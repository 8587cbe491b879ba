/* ft-rng.h: seeded random numbers. A generator is a small value, owned by one thread. */
#pragma once

#include "base/ft-range.h"

typedef struct
{
  guint64 state;
} FtRng;

/* The generator for item @index of the work seeded by @seed: the same however the work is divided. */
FtRng ft_rng_for_index (guint64 seed, guint64 index);

/* A seed for one @purpose within a job, unrelated to the seeds for its other purposes. */
guint64 ft_seed_for (guint64 seed, const char *purpose);

/* Strictly between 0 and 1. */
double ft_rng_uniform (FtRng *self);
double ft_rng_in_range (FtRng *self, FtRange range);
double ft_rng_normal (FtRng *self);

/* From 0 to @n - 1. */
size_t ft_rng_below (FtRng *self, size_t n);

/* Vectorised, for when thousands are needed at once. ft_rng_fill_normal() takes an even @n. */
void ft_rng_fill_uniform (FtRng *self, float *values, size_t n);
void ft_rng_fill_normal (FtRng *self, float *values, size_t n);

/* What @n calls of ft_rng_below() would give. @limit is below 2^31. */
void ft_rng_fill_below (FtRng *self, size_t limit, guint32 *values, size_t n);
