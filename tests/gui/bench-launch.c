/* The application itself, with any of its arguments, up to its first frame. Loading the libraries is counted. */
#include "app/ft-application.h"
#include "gui/ft-gui-bench.h"

#include <stdio.h>
#include <unistd.h>

static void
on_painted (GdkFrameClock *clock)
{
  printf ("%.0f\n", ft_gui_get_thread_milliseconds ());
  (void) fflush (stdout);

  /* Closing would wait for an example's training. */
  _exit (EXIT_SUCCESS);
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_painted), NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (FtApplication) application = ft_application_new ();

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
