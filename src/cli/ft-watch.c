#include "cli/ft-watch.h"

#include <glib-unix.h>
#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>

#define REDRAW_MILLISECONDS 100
#define BAR_WIDTH 24
#define USUAL_TERMINAL_WIDTH 80
#define CLEAR_LINE "\r\033[K"

/* The job blocks the main thread, so the signal and the timer are served by a thread of their own. */
struct _FtWatch
{
  FtRun run;
  GMainContext *context;
  GThread *thread;
  int is_done; /* Atomic. */
  gboolean has_drawn;
};

static gboolean
on_interrupt (gpointer data)
{
  const FtWatch *self = data;

  g_cancellable_cancel (self->run.cancellable);

  /* With the source gone, a second Ctrl+C ends the program at once. */
  return G_SOURCE_REMOVE;
}

static glong
get_terminal_width (void)
{
  struct winsize size = { 0 };

  return ioctl (STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL_TERMINAL_WIDTH;
}

static gboolean
on_redraw (gpointer data)
{
  FtWatch *self = data;
  const FtProgressState state = ft_progress_get_state (self->run.progress);
  g_autoptr (GString) line = g_string_new ("[");

  if (state.stage == NULL)
    return G_SOURCE_CONTINUE;

  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append_c (line, i + 1 <= state.fraction * BAR_WIDTH ? '#' : '-');
  g_string_append_printf (line, "] %3.0f%%  %s", 100.0 * state.fraction, state.stage);
  if (isfinite (state.seconds_left))
    g_string_append_printf (line, ", %.0f s left", ceil (state.seconds_left));

  /* A line that wraps could not be drawn over. */
  g_autofree char *visible =
      g_utf8_substring (line->str, 0, MIN (g_utf8_strlen (line->str, -1), get_terminal_width () - 1));

  (void) fprintf (stderr, CLEAR_LINE "%s", visible);
  self->has_drawn = TRUE;
  return G_SOURCE_CONTINUE;
}

static gpointer
serve (gpointer data)
{
  FtWatch *self = data;

  while (!g_atomic_int_get (&self->is_done))
    g_main_context_iteration (self->context, TRUE);
  return NULL;
}

static void
attach (FtWatch *self, GSource *source, GSourceFunc callback)
{
  g_source_set_callback (source, callback, self, NULL);
  g_source_attach (source, self->context);
  g_source_unref (source);
}

FtWatch *
ft_watch_new (guint n_threads)
{
  FtWatch *self = g_new0 (FtWatch, 1);

  self->run = (FtRun){ n_threads, ft_progress_new (), g_cancellable_new () };
  self->context = g_main_context_new ();
  attach (self, g_unix_signal_source_new (SIGINT), on_interrupt);
  if (isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
    attach (self, g_timeout_source_new (REDRAW_MILLISECONDS), on_redraw);
  self->thread = g_thread_new ("watch", serve, self);
  return self;
}

void
ft_watch_free (FtWatch *self)
{
  g_atomic_int_set (&self->is_done, TRUE);
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);
  if (self->has_drawn)
    (void) fputs (CLEAR_LINE, stderr);

  g_main_context_unref (self->context);
  g_object_unref (self->run.cancellable);
  ft_progress_free (self->run.progress);
  g_free (self);
}

const FtRun *
ft_watch_get_run (const FtWatch *self)
{
  return &self->run;
}
