#include "base/ft-gather.h"

#include <stdatomic.h>

#define DOMAIN_BYTES 64
#define MESSAGE_BYTES 4096

static FtRanks cluster = { .n_ranks = 1 };
static atomic_bool is_divided;

typedef struct
{
  FtRanks ranks;
  size_t slice_bytes;
  FtSliceFunc func;
  gpointer job;
  guint8 *output;
} Share;

/* A GError that can travel. */
typedef struct
{
  gboolean has_failed;
  int code;
  char domain[DOMAIN_BYTES];
  char message[MESSAGE_BYTES];
} Outcome;

void
ft_gather_join (const FtRanks *ranks)
{
  cluster = ranks != NULL ? *ranks : (FtRanks){ .n_ranks = 1 };
}

gboolean
ft_gather_agree (const GError *failure, GError **error)
{
  if (cluster.n_ranks == 1)
    {
      if (failure != NULL)
        g_propagate_error (error, g_error_copy (failure));
      return failure == NULL;
    }

  g_autofree Outcome *outcomes = g_new0 (Outcome, cluster.n_ranks);

  if (failure != NULL)
    {
      Outcome *own = &outcomes[cluster.rank];

      own->has_failed = TRUE;
      own->code = failure->code;
      g_strlcpy (own->domain, g_quark_to_string (failure->domain), sizeof own->domain);
      g_strlcpy (own->message, failure->message, sizeof own->message);
    }
  cluster.merge ((guint8 *) outcomes, cluster.n_ranks * sizeof *outcomes);
  for (const Outcome *outcome = outcomes; outcome < outcomes + cluster.n_ranks; outcome++)
    if (outcome->has_failed)
      {
        g_set_error_literal (error, g_quark_from_string (outcome->domain), outcome->code, outcome->message);
        return FALSE;
      }
  return TRUE;
}

/* Neighbouring chunks tend to cost alike, so they are dealt out in turn. */
static gboolean
fill_slice (gpointer job, size_t turn, size_t worker, GError **error)
{
  const Share *share = job;
  const size_t index = turn * share->ranks.n_ranks + share->ranks.rank;

  return share->func (share->job, index, worker, share->output + index * share->slice_bytes, error);
}

gboolean
ft_run_gather (const FtRun *run, size_t n_chunks, size_t slice_bytes, FtSliceFunc func, gpointer job, gpointer output,
               GError **error)
{
  Share share = { { .n_ranks = 1 }, slice_bytes, func, job, output };
  g_autoptr (GError) failure = NULL;

  if (n_chunks * slice_bytes > 0)
    memset (output, 0, n_chunks * slice_bytes);

  /* A single chunk is done by every rank, which leaves the loops within it to be divided. */
  if (cluster.n_ranks == 1 || n_chunks <= 1 || atomic_exchange (&is_divided, TRUE))
    return ft_run_chunks (run, n_chunks, fill_slice, &share, error);

  share.ranks = cluster;
  ft_run_chunks (run, (n_chunks + cluster.n_ranks - 1 - cluster.rank) / cluster.n_ranks, fill_slice, &share, &failure);
  is_divided = FALSE;
  if (!ft_gather_agree (failure, error))
    return FALSE;
  cluster.merge (output, n_chunks * slice_bytes);
  return TRUE;
}
