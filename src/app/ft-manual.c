#include "app/ft-manual.h"

#include <glib.h>

static char *
dup_path (const char *page)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *built = g_strdup_printf ("%s/docs/manual/docs/%s.html", folder, page);

  return g_file_test (built, G_FILE_TEST_EXISTS) ? g_steal_pointer (&built)
                                                 : g_strdup_printf ("%s/docs/%s.html", FT_MANUALDIR, page);
}

char *
ft_manual_dup_uri (const char *topic)
{
  const char *anchor = topic + strcspn (topic, "#");
  g_autofree char *page = g_strndup (topic, (size_t) (anchor - topic));
  g_autofree char *path = dup_path (page);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  return g_strconcat (uri, anchor, NULL);
}
