#include "project/ft-project-file.h"

#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-zip.h"
#include "project/ft-archive.h"

#include <fcntl.h>
#include <stdint.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where a zip has the name of its first member. */
#define FIRST_NAME_OFFSET 30

static gboolean
starts_with_head (const char *path)
{
  char name[sizeof FT_BUNDLE_HEAD] = "";
  const int descriptor = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? open (path, O_RDONLY | O_CLOEXEC) : -1;

  if (descriptor < 0)
    return FALSE;

  const gboolean is_read = pread (descriptor, name, sizeof name - 1, FIRST_NAME_OFFSET) > 0;

  close (descriptor);
  return is_read && g_str_equal (name, FT_BUNDLE_HEAD);
}

gboolean
ft_path_is_project (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, FT_PROJECT_SUFFIX) || starts_with_head (path);
}

char *
ft_path_dup_stamp (const char *path)
{
  struct stat status;

  if (stat (path, &status) != 0 || status.st_size == 0)
    return g_strdup ("");
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

FtProject *
ft_project_load (const char *path, GError **error)
{
  /* A project as we save it may be too large to hold twice. One that is gzipped or piped cannot be read in place. */
  g_autoptr (FtPart) file = starts_with_head (path) ? gsf_input_stdio_new (path, NULL) : NULL;
  g_autoptr (GBytes) contents = file == NULL ? ft_file_load (path, error) : NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (file == NULL && contents == NULL)
    return NULL;

  FtProject *project = file != NULL ? ft_archive_read (file, error) : ft_archive_parse (contents, error);

  if (project == NULL)
    g_prefix_error (error, _ ("Cannot open %s: "), name);
  return project;
}

static gboolean
write_project (FILE *stream, gpointer project, GError **error)
{
  return ft_archive_write (project, stream, error);
}

static gboolean
replace (const char *path, FtProject *project, char **stamp, GError **error)
{
  g_autofree char *present = ft_path_dup_stamp (path);
  g_autofree char *name = g_filename_display_name (path);

  if (stamp != NULL && *stamp != NULL && *present != '\0' && !g_str_equal (*stamp, present))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                   _ ("%s has been changed by another program or window since it was opened."), name);
      return FALSE;
    }
  if (!ft_file_write (path, write_project, project, error))
    return FALSE;
  if (stamp != NULL)
    {
      g_free (*stamp);
      *stamp = ft_path_dup_stamp (path);
    }
  return TRUE;
}

gboolean
ft_project_save (FtProject *project, const char *path, char **stamp, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* The lock makes comparing the stamp and renaming one step. It is on the folder because the file is replaced. */
  const int lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (lock >= 0)
    flock (lock, LOCK_EX);

  const gboolean is_saved = replace (path, project, stamp, error);

  if (lock >= 0)
    close (lock);
  return is_saved;
}
