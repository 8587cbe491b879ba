#include "formats/ft-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLOCK_BYTES ((size_t) 65536)
#define MAX_LINKS 40
#define NEW_FILE_MODE 0666

gboolean
ft_file_fail (GError **error, int code)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s.", g_strerror (code));
  return FALSE;
}

void
ft_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static gboolean
check_size (size_t size, GError **error)
{
  if (size <= FT_MAX_FILE_BYTES)
    return TRUE;

  g_autofree char *limit = g_format_size (FT_MAX_FILE_BYTES);

  return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("It holds more than the limit of %s."), limit);
}

static gboolean
read_all (int descriptor, GByteArray *contents, GError **error)
{
  struct stat status;
  guint8 block[BLOCK_BYTES];

  if (fstat (descriptor, &status) == 0 && !check_size ((size_t) status.st_size, error))
    return FALSE;

  for (;;)
    {
      const ssize_t n_read = TEMP_FAILURE_RETRY (read (descriptor, block, sizeof block));

      if (n_read <= 0)
        return n_read == 0 || ft_file_fail (error, errno);
      if (!check_size (contents->len + (size_t) n_read, error))
        return FALSE;
      g_byte_array_append (contents, block, (guint) n_read);
    }
}

static gboolean
is_gzip (const GByteArray *contents, size_t offset)
{
  return offset + 1 < contents->len && contents->data[offset] == 0x1f && contents->data[offset + 1] == 0x8b;
}

static gboolean
gunzip (const GByteArray *packed, GByteArray *contents, GError **error)
{
  g_autoptr (GConverter) converter = G_CONVERTER (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  guint8 block[BLOCK_BYTES];

  for (size_t offset = 0;;)
    {
      gsize n_read = 0;
      gsize n_written = 0;
      const GConverterResult result =
          g_converter_convert (converter, packed->data + offset, packed->len - offset, block, sizeof block,
                               G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);

      if (result == G_CONVERTER_ERROR)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It is compressed with gzip, but damaged or cut short."));
      if (!check_size (contents->len + n_written, error))
        return FALSE;
      g_byte_array_append (contents, block, (guint) n_written);
      offset += n_read;

      /* bgzip and cat make files of several members. */
      if (result == G_CONVERTER_FINISHED && !is_gzip (packed, offset))
        return TRUE;
      if (result == G_CONVERTER_FINISHED)
        g_converter_reset (converter);
    }
}

static GBytes *
load (const char *path, GError **error)
{
  const int descriptor = open (path, O_RDONLY | O_CLOEXEC);

  if (descriptor < 0)
    {
      ft_file_fail (error, errno);
      return NULL;
    }

  g_autoptr (GByteArray) stored = g_byte_array_sized_new (1);
  const gboolean was_read = read_all (descriptor, stored, error);

  close (descriptor);
  if (!was_read)
    return NULL;
  if (!is_gzip (stored, 0))
    return g_byte_array_free_to_bytes (g_steal_pointer (&stored));

  g_autoptr (GByteArray) contents = g_byte_array_sized_new (1);

  return gunzip (stored, contents, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

GBytes *
ft_file_load (const char *path, GError **error)
{
  GBytes *contents = load (path, error);

  if (contents == NULL)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, _ ("Cannot read %s: "), name);
    }
  return contents;
}

/* One of the functions is NULL. */
typedef struct
{
  FtWriteFunc to_stream;
  FtDraftFunc to_draft;
  gpointer data;
} Writer;

/* Closes @descriptor, which is -1 if opening it has just failed. */
static gboolean
write_to (int descriptor, Writer writer, gboolean is_durable, GError **error)
{
  FILE *stream = descriptor >= 0 ? fdopen (descriptor, "w") : NULL;

  if (stream == NULL)
    return ft_file_fail (error, errno);

  gboolean is_written = writer.to_stream (stream, writer.data, error);

  if (is_written && (fflush (stream) != 0 || ferror (stream) || (is_durable && fsync (descriptor) != 0)))
    is_written = ft_file_fail (error, errno);
  if (fclose (stream) != 0 && is_written)
    is_written = ft_file_fail (error, errno);
  return is_written;
}

/* Closes @descriptor likewise. */
static gboolean
write_draft (int descriptor, const char *draft, Writer writer, GError **error)
{
  if (writer.to_draft == NULL)
    return write_to (descriptor, writer, TRUE, error);
  if (descriptor < 0)
    return ft_file_fail (error, errno);

  const gboolean is_written =
      writer.to_draft (draft, writer.data, error) && (fsync (descriptor) == 0 || ft_file_fail (error, errno));

  close (descriptor);
  return is_written;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);

      if (target == NULL)
        break;

      g_autofree char *folder = g_path_get_dirname (current);

      g_free (current);
      current = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* Makes a rename survive a power cut. Not every file system can, and the file is whole either way. */
static void
sync_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor < 0)
    return;
  fsync (descriptor);
  close (descriptor);
}

/* As g_file_set_contents_full(), which needs all the contents in memory. */
static gboolean
replace (const char *path, Writer writer, int mode, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *draft = g_strconcat (target, ".XXXXXX", NULL);
  const int descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, mode);

  if (write_draft (descriptor, draft, writer, error) && (rename (draft, target) == 0 || ft_file_fail (error, errno)))
    {
      sync_folder_of (target);
      return TRUE;
    }
  if (descriptor >= 0)
    unlink (draft);
  return FALSE;
}

static gboolean
save (const char *path, Writer writer, GError **error)
{
  struct stat status;
  struct stat output;

  if (stat (path, &status) != 0)
    return errno == ENOENT ? replace (path, writer, NEW_FILE_MODE, error) : ft_file_fail (error, errno);

  /* Replacing the file behind /dev/stdout would lose what the shell had already put there. */
  if (writer.to_stream != NULL && fstat (STDOUT_FILENO, &output) == 0 && output.st_dev == status.st_dev &&
      output.st_ino == status.st_ino)
    return write_to (fcntl (STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), writer, FALSE, error);
  if (!S_ISREG (status.st_mode))
    return writer.to_stream != NULL ? write_to (open (path, O_WRONLY | O_CLOEXEC), writer, FALSE, error)
                                    : ft_file_fail (error, EINVAL);
  if (access (path, W_OK) != 0)
    return ft_file_fail (error, errno);
  return replace (path, writer, (int) (status.st_mode & ACCESSPERMS), error);
}

static gboolean
save_or_explain (const char *path, Writer writer, GError **error)
{
  if (save (path, writer, error))
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, _ ("Cannot write %s: "), name);
  return FALSE;
}

gboolean
ft_file_write (const char *path, FtWriteFunc func, gpointer data, GError **error)
{
  g_return_val_if_fail (func != NULL, FALSE);

  return save_or_explain (path, (Writer){ .to_stream = func, .data = data }, error);
}

gboolean
ft_file_write_draft (const char *path, FtDraftFunc func, gpointer data, GError **error)
{
  g_return_val_if_fail (func != NULL, FALSE);

  return save_or_explain (path, (Writer){ .to_draft = func, .data = data }, error);
}

static gboolean
write_bytes (FILE *stream, gpointer contents, GError **error)
{
  gsize size = 0;
  const void *data = g_bytes_get_data (contents, &size);

  return size == 0 || fwrite (data, size, 1, stream) == 1 || ft_file_fail (error, errno);
}

gboolean
ft_file_save (const char *path, GBytes *contents, GError **error)
{
  return ft_file_write (path, write_bytes, contents, error);
}
