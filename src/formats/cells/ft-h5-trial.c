#include "formats/cells/ft-h5-trial.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>

/* Followed by the file and a task: one of the next two, or the name of the scale to read it for. */
#define TRIAL_ARGUMENT "--try-hdf5"
#define TASK_LOOK "look"
#define TASK_READ "read"

/* Processor time, so that neither a slow drive nor a busy machine makes a sound file look damaged. */
#define LEAST_SECONDS 10
#define BYTES_PER_SECOND 1000000

static gboolean can_try;

static void
confine (const char *path)
{
  GStatBuf status = { 0 };

  g_stat (path, &status);

  const rlim_t seconds = LEAST_SECONDS + (rlim_t) status.st_size / BYTES_PER_SECOND;

  setrlimit (RLIMIT_CPU, &(struct rlimit){ seconds, seconds + 1 });
  prctl (PR_SET_PDEATHSIG, SIGKILL);

  /* A core dump would leave patients' data with the system's crash reporter. */
  prctl (PR_SET_DUMPABLE, 0);

  /* Ctrl+C is no sign of damage, and the first copy ends this one. */
  (void) signal (SIGINT, SIG_IGN);
}

static void
read_structure (const char *path, const char *task)
{
  const FtRun alone = { .n_threads = 1 };
  FtCellsReading reading = { 0 };
  g_autoptr (FtCellDraft) draft = ft_cell_draft_new (path, &reading, NULL, &alone);

  reading.has_scale = ft_expression_scale_parse (task, &reading.scale);
  draft->is_trial = TRUE;
  ft_cell_draft_read_hdf5 (draft, NULL);
}

void
ft_h5_trial_init (char **argv)
{
  can_try = g_strv_length (argv) != 4 || !g_str_equal (argv[1], TRIAL_ARGUMENT);
  if (can_try)
    return;

  confine (argv[2]);
  if (g_str_equal (argv[3], TASK_LOOK))
    ft_hdf5_may_hold_cells (argv[2]);
  else
    read_structure (argv[2], argv[3]);
  _exit (EXIT_SUCCESS);
}

/* As opposed to being ended from outside, or never starting. */
static gboolean
has_crashed (GSubprocess *copy)
{
  const int cause = g_subprocess_get_if_signaled (copy) ? g_subprocess_get_term_sig (copy) : 0;

  return cause == SIGSEGV || cause == SIGBUS || cause == SIGABRT || cause == SIGFPE || cause == SIGXCPU;
}

static gboolean
try_task (const char *path, const char *task, GCancellable *cancellable, GError **error)
{
  if (!can_try)
    return TRUE;

  g_autoptr (GSubprocess) copy =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, error, "/proc/self/exe", TRIAL_ARGUMENT, path, task, NULL);

  if (copy == NULL)
    return FALSE;
  if (!g_subprocess_wait (copy, cancellable, error))
    {
      g_subprocess_force_exit (copy);
      return FALSE;
    }
  if (has_crashed (copy))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It is HDF5, but its structure is damaged. Copy or download it again."));
  if (g_spawn_check_wait_status (g_subprocess_get_status (copy), error))
    return TRUE;
  g_prefix_error_literal (error, _ ("It could not be checked for damage: "));
  return FALSE;
}

gboolean
ft_h5_trial_look (const char *path)
{
  return try_task (path, TASK_LOOK, NULL, NULL);
}

gboolean
ft_h5_trial_read (const char *path, const FtCellsReading *reading, GCancellable *cancellable, GError **error)
{
  return try_task (path, reading->has_scale ? ft_expression_scale_get_name (reading->scale) : TASK_READ, cancellable,
                   error);
}
