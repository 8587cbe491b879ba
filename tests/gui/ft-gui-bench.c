#include "gui/ft-gui-bench.h"

#include <math.h>
#include <time.h>

static double stretch_start;
static double longest;

double
ft_gui_get_thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

static void
end_stretch (void)
{
  longest = fmax (longest, ft_gui_get_thread_milliseconds () - stretch_start);
}

static gint
poll_and_time (GPollFD *files, guint n_files, gint timeout)
{
  end_stretch ();

  const gint n_ready = g_poll (files, n_files, timeout);

  stretch_start = ft_gui_get_thread_milliseconds ();
  return n_ready;
}

void
ft_gui_start_timing (void)
{
  g_main_context_set_poll_func (NULL, poll_and_time);
  longest = 0;
  stretch_start = ft_gui_get_thread_milliseconds ();
}

void
ft_gui_report_stall (FtGui *gui, const char *action)
{
  ft_gui_wait_for_jobs (gui);
  end_stretch ();
  g_print ("# %s: %.0f ms\n", action, longest);
  ft_gui_start_timing ();
}
