#include "base/ft-gather.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#define DOMAIN_BYTES 64
#define MESSAGE_BYTES 4096

static FtRanks cluster = { .n_ranks = 1 };
static gboolean is_divided;

typedef struct
{
  FtRanks ranks;
  size_t slice_bytes;
  FtSliceFunc func;
  gpointer job;
  guint8 *output;
} Share;

typedef enum
{
  PURPOSE_AGREE,
  PURPOSE_MERGE,
  PURPOSE_LEAVE,
} Purpose;

/* What a rank brings to a meeting: why it has come, and its GError in a form that can travel. */
typedef struct
{
  size_t n_bytes;
  Purpose purpose;
  gboolean has_failed;
  int code;
  char domain[DOMAIN_BYTES];
  char message[MESSAGE_BYTES];
} Report;

void
ft_gather_join (const FtRanks *ranks)
{
  cluster = ranks != NULL ? *ranks : (FtRanks){ .n_ranks = 1 };
}

static gboolean
is_alone (void)
{
  return cluster.n_ranks == 1 || is_divided;
}

static gboolean
check_reports (const Report *reports, GError **error)
{
  for (size_t rank = 0; rank < cluster.n_ranks; rank++)
    if (reports[rank].has_failed)
      {
        g_set_error_literal (error, g_quark_from_string (reports[rank].domain), reports[rank].code,
                             reports[rank].message);
        if (rank > 0)
          g_prefix_error (error, _ ("Rank %zu: "), rank);
        return FALSE;
      }
  for (size_t rank = 1; rank < cluster.n_ranks; rank++)
    if (reports[rank].purpose != reports->purpose || reports[rank].n_bytes != reports->n_bytes)
      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("Rank %zu has other work than the first. Do all machines have the same files and program?"),
                      rank);
  return TRUE;
}

/* Every exchange starts with a message of one size, so a rank that has failed or strayed meets the others wherever they
 * wait. They all learn of it at that meeting and part, so that none waits again. */
static gboolean
meet (Purpose purpose, size_t n_bytes, const GError *failure, GError **error)
{
  if (is_alone ())
    {
      if (failure != NULL)
        g_propagate_error (error, g_error_copy (failure));
      return failure == NULL;
    }

  g_autofree Report *reports = g_new0 (Report, cluster.n_ranks);
  Report *own = &reports[cluster.rank];

  own->purpose = purpose;
  own->n_bytes = n_bytes;
  if (failure != NULL)
    {
      own->has_failed = TRUE;
      own->code = failure->code;
      g_strlcpy (own->domain, g_quark_to_string (failure->domain), sizeof own->domain);
      g_strlcpy (own->message, failure->message, sizeof own->message);
    }
  cluster.merge ((guint8 *) reports, cluster.n_ranks * sizeof *reports);

  const gboolean is_well = check_reports (reports, error);

  if (!is_well || purpose == PURPOSE_LEAVE)
    ft_gather_join (NULL);
  return is_well;
}

gboolean
ft_gather_agree (const GError *failure, GError **error)
{
  return meet (PURPOSE_AGREE, 0, failure, error);
}

gboolean
ft_gather_leave (const GError *failure, GError **error)
{
  return meet (PURPOSE_LEAVE, 0, failure, error);
}

static gboolean
merge (gpointer bytes, size_t n_bytes, GError **error)
{
  if (!meet (PURPOSE_MERGE, n_bytes, NULL, error))
    return FALSE;
  cluster.merge (bytes, n_bytes);
  return TRUE;
}

gboolean
ft_gather_adopt (gpointer bytes, size_t n_bytes, GError **error)
{
  if (is_alone ())
    return TRUE;
  if (cluster.rank > 0 && n_bytes > 0)
    memset (bytes, 0, n_bytes);
  return merge (bytes, n_bytes, error);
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
  if (is_alone () || n_chunks <= 1)
    return ft_run_chunks (run, n_chunks, fill_slice, &share, error) &&
           ft_gather_adopt (output, n_chunks * slice_bytes, error);

  share.ranks = cluster;
  is_divided = TRUE;
  ft_run_chunks (run, (n_chunks + cluster.n_ranks - 1 - cluster.rank) / cluster.n_ranks, fill_slice, &share, &failure);
  is_divided = FALSE;
  return failure != NULL ? ft_gather_agree (failure, error) : merge (output, n_chunks * slice_bytes, error);
}
