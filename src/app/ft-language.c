#include "app/ft-language.h"

#include "base/ft-i18n.h"

#include <gtk/gtk.h>
#include <locale.h>

/* Those in the build folder, if the program runs from there. */
static char *
dup_own_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *built = g_build_filename (folder, "po", NULL);

  return g_strdup (g_file_test (built, G_FILE_TEST_IS_DIR) ? built : FT_LOCALEDIR);
}

void
ft_language_init (const char *catalogues)
{
  g_autofree char *folder = catalogues != NULL ? g_strdup (catalogues) : dup_own_catalogues ();

  /* With one decimal mark, no library can write a comma into a file, and pages agree with their figures. */
  gtk_disable_setlocale ();
  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_NUMERIC, "C");

  bindtextdomain (GETTEXT_PACKAGE, folder);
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
