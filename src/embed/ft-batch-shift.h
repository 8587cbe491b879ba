/* ft-batch-shift.h: moving whole batches onto each other, where their own structure shows how.
 *
 * Harmony cannot see across a batch effect that is as large as the differences between cell types, and if pressed until
 * it does, it also merges types that lie in different batches. This takes out that large part first. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-neighbours.h"

/* Returns the rows of @points, each less the shift of its batch, one of @batches below @n_batches. A batch is moved
 * only if one shift matches two or more separate populations in it with larger batches. Fails only when cancelled. */
float *ft_batches_dup_shifted (FtPoints points, const guint32 *batches, size_t n_batches, guint64 seed,
                               const FtRun *run, GError **error);
