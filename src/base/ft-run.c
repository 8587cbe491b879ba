#include "base/ft-run.h"

#include <cblas.h>
#include <stdatomic.h>

/* Training runs a loop every millisecond, and waking a sleeping thread would cost a tenth of that. */
#define SPIN_MICROSECONDS 200

typedef struct
{
  FtChunkFunc func;
  gpointer job;
  GCancellable *cancellable;
  GCancellable *current; /* That of the calling thread, which its helpers take on. */
  size_t n_chunks;
  atomic_size_t next_chunk;
  atomic_size_t next_worker;
  atomic_size_t n_unfinished;

  GMutex lock;
  GCond finished;
  atomic_size_t failed_chunk;
  GError *error;
} Loop;

/* Loops waiting for a helper, one entry per helper wanted. */
static GAsyncQueue *invitations;
static atomic_size_t n_invitations;

static void
clear_loop (Loop *loop)
{
  g_mutex_clear (&loop->lock);
  g_cond_clear (&loop->finished);
}

static void
record_failure (Loop *loop, size_t chunk, GError *error)
{
  g_mutex_lock (&loop->lock);
  if (chunk < loop->failed_chunk)
    {
      g_clear_error (&loop->error);
      loop->error = g_steal_pointer (&error);
      loop->failed_chunk = chunk;
    }
  g_mutex_unlock (&loop->lock);
  g_clear_error (&error);
}

static void
work_on (Loop *loop)
{
  const size_t worker = loop->next_worker++;

  for (size_t chunk = loop->next_chunk++; chunk < loop->n_chunks; chunk = loop->next_chunk++)
    {
      GError *error = NULL;

      if (chunk < loop->failed_chunk && (g_cancellable_set_error_if_cancelled (loop->cancellable, &error) ||
                                         !loop->func (loop->job, chunk, worker, &error)))
        record_failure (loop, chunk, error);

      if (--loop->n_unfinished == 0)
        {
          g_mutex_lock (&loop->lock);
          g_cond_signal (&loop->finished);
          g_mutex_unlock (&loop->lock);
        }
    }
}

static void
spin_while (const atomic_size_t *counter, gboolean is_zero)
{
  const gint64 deadline = g_get_monotonic_time () + SPIN_MICROSECONDS;

  while ((*counter == 0) == is_zero && g_get_monotonic_time () < deadline)
    continue;
}

G_GNUC_NORETURN static gpointer
help_with_loops (gpointer unused)
{
  for (;;)
    {
      spin_while (&n_invitations, TRUE);

      Loop *loop = g_async_queue_pop (invitations);

      n_invitations--;
      if (loop->current != NULL)
        g_cancellable_push_current (loop->current);
      work_on (loop);
      if (loop->current != NULL)
        g_cancellable_pop_current (loop->current);
      g_atomic_rc_box_release_full (loop, (GDestroyNotify) clear_loop);
    }
}

static void
ensure_helpers (size_t n_wanted)
{
  static GMutex lock;
  static size_t n_helpers;

  g_mutex_lock (&lock);
  if (invitations == NULL)
    {
      invitations = g_async_queue_new ();
      /* Its own threads would fight ours, and make sums depend on their number. */
      openblas_set_num_threads (1);
    }
  for (; n_helpers < n_wanted; n_helpers++)
    g_thread_unref (g_thread_new ("ft-worker", help_with_loops, NULL));
  g_mutex_unlock (&lock);
}

size_t
ft_run_get_n_workers (const FtRun *run)
{
  static gsize n_processors;

  if (g_once_init_enter (&n_processors))
    g_once_init_leave (&n_processors, g_get_num_processors ());
  return run->n_threads > 0 ? run->n_threads : n_processors;
}

gboolean
ft_run_chunks (const FtRun *run, size_t n_chunks, FtChunkFunc func, gpointer job, GError **error)
{
  if (n_chunks == 0)
    return TRUE;

  const size_t n_helpers = MIN (ft_run_get_n_workers (run), n_chunks) - 1;
  /* Counted, because a helper that was busy elsewhere may arrive after the loop has ended. */
  Loop *loop = g_atomic_rc_box_new0 (Loop);

  *loop = (Loop){ .func = func,
                  .job = job,
                  .cancellable = run->cancellable,
                  .current = g_cancellable_get_current (),
                  .n_chunks = n_chunks,
                  .n_unfinished = n_chunks,
                  .failed_chunk = FT_NONE };
  g_mutex_init (&loop->lock);
  g_cond_init (&loop->finished);

  ensure_helpers (n_helpers);
  for (size_t i = 0; i < n_helpers; i++)
    {
      g_async_queue_push (invitations, g_atomic_rc_box_acquire (loop));
      n_invitations++;
    }
  work_on (loop);

  spin_while (&loop->n_unfinished, FALSE);
  g_mutex_lock (&loop->lock);
  while (loop->n_unfinished > 0)
    g_cond_wait (&loop->finished, &loop->lock);
  g_mutex_unlock (&loop->lock);

  const gboolean succeeded = loop->failed_chunk == FT_NONE;

  if (!succeeded)
    g_propagate_error (error, loop->error);
  g_atomic_rc_box_release_full (loop, (GDestroyNotify) clear_loop);
  return succeeded;
}
