/* ft-gather.h: the parallel loop for work that is worth dividing among machines. */
#pragma once

#include "base/ft-run.h"

/* As FtChunkFunc, but all that it leaves behind is in @slice, which starts as zeros and may hold no pointers. */
typedef gboolean (*FtSliceFunc) (gpointer job, size_t index, size_t worker, gpointer slice, GError **error);

/* As ft_run_chunks(), with chunk i filling the @slice_bytes from i * @slice_bytes of @output. On a cluster each rank
 * takes some of the chunks, and all return with the whole output or an error. So every rank must make the
 * same calls in the same order: call it from the job's own thread or from a chunk of another ft_run_gather(), whose
 * rank then does all of the inner loop. */
gboolean ft_run_gather (const FtRun *run, size_t n_chunks, size_t slice_bytes, FtSliceFunc func, gpointer job,
                        gpointer output, GError **error);

/* Called as the above: overwrites @bytes with the first rank's. Processors round differently, so this is for any
 * computed thing that decides what a chunk holds. */
gboolean ft_gather_adopt (gpointer bytes, size_t n_bytes, GError **error);

/* Processes that run the same job on the same inputs. */
typedef struct
{
  size_t rank;
  size_t n_ranks;

  /* Called by all ranks together. Leaves each with the bitwise or of all their @bytes. */
  void (*merge) (guint8 *bytes, size_t n_bytes);
} FtRanks;

/* For a front end, while no job runs. Copies @ranks; NULL goes back to working alone. */
void ft_gather_join (const FtRanks *ranks);

/* Called by all ranks together: whether none of them has a @failure. If one has, they all get the first, and
 * work alone from then on. */
gboolean ft_gather_agree (const GError *failure, GError **error);

/* The same, and each then works alone in any case. A job must end with this, or a rank that failed on its own would
 * leave the others waiting. */
gboolean ft_gather_leave (const GError *failure, GError **error);
