#include "app/ft-manual.h"

#include <glib.h>

char *
ft_manual_dup_path (const char *topic)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *built = g_strdup_printf ("%s/docs/manual/docs/%s.html", folder, topic);

  return g_file_test (built, G_FILE_TEST_EXISTS) ? g_steal_pointer (&built)
                                                 : g_strdup_printf ("%s/docs/%s.html", FT_MANUALDIR, topic);
}
