#include "app/ft-language.h"

#include "base/ft-i18n.h"

#include <gtk/gtk.h>
#include <locale.h>

void
ft_language_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *built = g_build_filename (folder, "po", NULL);

  /* With one decimal mark, no library can write a comma into a file, and pages agree with their figures. */
  gtk_disable_setlocale ();
  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_NUMERIC, "C");

  bindtextdomain (GETTEXT_PACKAGE, g_file_test (built, G_FILE_TEST_IS_DIR) ? built : FT_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib settles at its first message whether to translate at all, which must not be under FT_KEEP_ENGLISH. */
  (void) ft_language_is_translated ();
}

gboolean
ft_language_is_translated (void)
{
  /* The translation of nothing is the catalogue's header. */
  return *g_dgettext (GETTEXT_PACKAGE, "") != '\0';
}
