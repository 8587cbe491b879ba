#include "base/ft-error.h"
#include "base/ft-run.h"
#include "support/ft-test.h"

#include <math.h>

#define N_CHUNKS 500
#define MAX_THREADS 5

typedef struct
{
  FtRun run;
  gint n_visits[N_CHUNKS];
  gint is_busy[MAX_THREADS];
  size_t first_failure;
} Job;

static gboolean
visit (gpointer data, size_t index, size_t worker, GError **error)
{
  Job *job = data;

  g_assert_cmpuint (worker, <, ft_run_get_n_workers (&job->run));
  g_assert_true (g_atomic_int_compare_and_exchange (&job->is_busy[worker], FALSE, TRUE));
  g_atomic_int_inc (&job->n_visits[index]);
  g_atomic_int_set (&job->is_busy[worker], FALSE);

  if (index == 10)
    g_cancellable_cancel (job->run.cancellable);
  return index < job->first_failure || ft_fail (error, FT_ERROR_NUMERICAL, "chunk %zu", index);
}

static void
test_each_chunk_runs_once (void)
{
  for (guint n_threads = 1; n_threads <= MAX_THREADS; n_threads++)
    {
      Job job = { .run.n_threads = n_threads, .first_failure = FT_NONE };

      g_assert_true (ft_run_chunks (&job.run, 0, visit, &job, NULL));
      g_assert_true (ft_run_chunks (&job.run, N_CHUNKS, visit, &job, NULL));
      for (size_t i = 0; i < N_CHUNKS; i++)
        g_assert_cmpint (job.n_visits[i], ==, 1);
    }
}

static void
test_first_failure_is_reported (void)
{
  for (guint n_threads = 1; n_threads <= MAX_THREADS; n_threads++)
    {
      g_autoptr (GError) error = NULL;
      Job job = { .run.n_threads = n_threads, .first_failure = 123 };

      g_assert_false (ft_run_chunks (&job.run, N_CHUNKS, visit, &job, &error));
      ft_assert_error_says (error, "chunk 123");
    }
}

static void
test_cancelling_stops_early (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Job job = { .run = { .n_threads = 1, .cancellable = cancellable }, .first_failure = FT_NONE };

  g_assert_false (ft_run_chunks (&job.run, N_CHUNKS, visit, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (job.n_visits[11], ==, 0);
}

static gboolean
run_inner_loops (gpointer data, size_t index, size_t worker, GError **error)
{
  test_each_chunk_runs_once ();
  return TRUE;
}

static void
test_loops_nest (void)
{
  const FtRun run = { .n_threads = 3 };

  g_assert_true (ft_run_chunks (&run, 6, run_inner_loops, NULL, NULL));
}

static void
test_progress_spans_stages (void)
{
  g_autoptr (FtProgress) progress = ft_progress_new ();
  g_autoptr (FtTable) table = ft_table_new ();

  g_assert_null (ft_progress_get_state (progress).stage);
  g_assert_true (isnan (ft_progress_get_state (progress).seconds_left));
  ft_progress_begin_stage (progress, "first", 0.2, 10);
  ft_progress_advance (progress, 5);
  g_assert_cmpfloat_with_epsilon (ft_progress_get_state (progress).fraction, 0.1, 1e-12);
  ft_progress_begin_stage (progress, "second", 0.5, 4);
  ft_progress_advance (progress, 99);
  g_assert_cmpfloat_with_epsilon (ft_progress_get_state (progress).fraction, 0.6, 1e-12);
  g_assert_cmpstr (ft_progress_get_state (progress).stage, ==, "second");

  g_assert_null (ft_progress_dup_interim (progress));
  ft_progress_publish (progress, table);
  ft_progress_publish (NULL, table);

  g_autoptr (FtTable) interim = ft_progress_dup_interim (progress);

  g_assert_true (interim == table);
}

#ifdef __SANITIZE_THREAD__
/* Each chunk waits for the other, in a way that orders nothing. */
static gboolean
add_without_a_lock (gpointer total, size_t index, size_t worker, GError **error)
{
  static int n_arrived;

  __atomic_fetch_add (&n_arrived, 1, __ATOMIC_RELAXED);
  while (__atomic_load_n (&n_arrived, __ATOMIC_RELAXED) < 2)
    continue;
  g_usleep (index * G_TIME_SPAN_MILLISECOND);
  ++*(size_t *) total;
  __atomic_fetch_add (&n_arrived, 1, __ATOMIC_RELAXED);
  while (__atomic_load_n (&n_arrived, __ATOMIC_RELAXED) < 4)
    continue;
  return TRUE;
}

/* What support/ft-test-races.c tells the sanitizer must not blind it. */
static void
test_a_planted_race_is_found (void)
{
  if (g_test_subprocess ())
    {
      size_t total = 0;

      ft_run_chunks (&(FtRun){ .n_threads = 2 }, 2, add_without_a_lock, &total, NULL);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_stderr ("*data race*add_without_a_lock*");
  g_test_trap_assert_failed ();
}
#endif

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/run/each-chunk-runs-once", test_each_chunk_runs_once);
  g_test_add_func ("/run/first-failure-is-reported", test_first_failure_is_reported);
  g_test_add_func ("/run/cancelling-stops-early", test_cancelling_stops_early);
  g_test_add_func ("/run/loops-nest", test_loops_nest);
  g_test_add_func ("/run/progress-spans-stages", test_progress_spans_stages);
#ifdef __SANITIZE_THREAD__
  g_test_add_func ("/run/a-planted-race-is-found", test_a_planted_race_is_found);
#endif
  return g_test_run ();
}
