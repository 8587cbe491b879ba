/* ft-harmony.h: removing what differs between batches from principal components (Korsunsky et al. 2019). */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Returns the corrected rows of @points, each of which has one of @batches, below @n_batches. Advances the run's
 * progress by a step for each round. Fails only when cancelled. */
#define FT_HARMONY_ROUNDS 10
float *ft_harmony_correct (FtPoints points, const guint32 *batches, size_t n_batches, guint64 seed, const FtRun *run,
                           GError **error);
