/* ft-harmony.h: removing what differs between batches from principal components (Korsunsky et al. 2019).
 * It starts from ft_batches_dup_shifted(). */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Returns the corrected rows of @points, each of which has one of @batches, below @n_batches. @theta, from 0 to 6 and
 * usually 2, is how hard it presses batches to mix. Advances the run's progress by a step for each round. Fails only
 * when cancelled. */
#define FT_HARMONY_ROUNDS 30
float *ft_harmony_correct (FtPoints points, const guint32 *batches, size_t n_batches, double theta, guint64 seed,
                           const FtRun *run, GError **error);
