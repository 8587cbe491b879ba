#include "cli/ft-output.h"

#include "cli/ft-mpi.h"
#include "formats/ft-csv-write.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static gboolean
fail_to_write (const char *target, int code, GError **error)
{
  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (code), "Cannot write to %s: %s.", target,
               g_strerror (code));
  return FALSE;
}

gboolean
ft_output_flush (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) || fail_to_write ("standard output", errno, error);
}

gboolean
ft_output_table (const FtTable *table, GError **error)
{
  g_autoptr (GBytes) csv = ft_csv_write (table);

  if (fwrite (g_bytes_get_data (csv, NULL), 1, g_bytes_get_size (csv), stdout) < g_bytes_get_size (csv))
    return fail_to_write ("standard output", errno, error);
  return ft_output_flush (error);
}

void
ft_output_message (const char *level, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message, -1);

  for (char *c = text; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n')
      *c = ' ';
  if (ft_mpi_is_leader ())
    (void) fprintf (stderr, "fluxtwin-cli: %s: %s\n", level, text);
}

gboolean
ft_output_check_path (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return fail_to_write (path, EISDIR, error);
  if (access (path, W_OK) == 0 || (errno == ENOENT && access (folder, W_OK | X_OK) == 0))
    return TRUE;
  return fail_to_write (path, errno, error);
}
