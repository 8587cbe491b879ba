#include "support/ft-test.h"

#include <string.h>

#define DEFAULT_SEED "--seed=R02S00000001000000020000000300000004"

/* libgsf 1.14.50 makes this harmless complaint when a damaged zip has an impossible date. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  return !g_str_has_prefix (message, "g_date_time_unref: assertion");
}

void
ft_test_tolerate_damaged_zips (void)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
}

void
ft_test_init (int *argc, char ***argv)
{
  /* GLib keeps pointers into the arguments, and the last --seed wins. Unless this counts as used, the compiler
   * drops it and the list looks leaked. */
  __attribute__ ((used)) static char **seeded;

  seeded = g_new0 (char *, (size_t) *argc + 2);
  seeded[0] = (*argv)[0];
  seeded[1] = (char *) DEFAULT_SEED;
  memcpy (seeded + 2, *argv + 1, (size_t) (*argc - 1) * sizeof *seeded);
  *argv = seeded;
  (*argc)++;
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

gboolean
ft_test_skip_if_quick (void)
{
  if (g_getenv ("FT_TEST_QUICK") == NULL)
    return FALSE;
  g_test_skip ("too slow for a quick run");
  return TRUE;
}

char *
ft_test_dup_source_path (const char *relative)
{
  return g_build_filename (FT_SOURCE_ROOT, relative, NULL);
}

char *
ft_test_dup_reference_path (const char *relative)
{
  g_autofree char *folder = ft_test_dup_source_path ("../shared/data");

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return g_build_filename (folder, relative, NULL);

  g_test_skip ("the reference data are not installed");
  return NULL;
}

char *
ft_test_dup_scratch_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  return g_build_filename (g_get_home_dir (), name, NULL);
}

char *
ft_test_write_file (const char *name, const char *contents)
{
  g_autoptr (GError) error = NULL;
  char *path = ft_test_dup_scratch_path (name);

  g_file_set_contents_full (path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
  g_assert_no_error (error);
  return path;
}
