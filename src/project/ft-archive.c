#include "project/ft-archive.h"

#include "formats/ft-file.h"
#include "formats/ft-zip.h"

#include <errno.h>

#define COMBINE "http://identifiers.org/combine.specifications/"
#define MEDIA_TYPE "http://purl.org/NET/mediatypes/"

typedef struct
{
  GsfInfile *zip;
  size_t bytes_left; /* So that members that another tool compressed cannot swell without end. */
} Source;

static const char *
get_format (const char *name)
{
  if (g_str_has_suffix (name, ".xml"))
    return COMBINE "sbml";
  return g_str_has_suffix (name, ".h5") ? MEDIA_TYPE "application/x-hdf" : MEDIA_TYPE "text/plain";
}

static void
list_member (GString *xml, const char *name, gboolean is_master)
{
  g_string_append_printf (xml, "  <content location=\"./%s\" format=\"%s\"%s/>\n", name, get_format (name),
                          is_master ? " master=\"true\"" : "");
}

static GBytes *
write_manifest (const FtBundle *bundle)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<omexManifest xmlns=\"" COMBINE "omex-manifest\">\n"
                               "  <content location=\".\" format=\"" COMBINE "omex\"/>\n"
                               "  <content location=\"./manifest.xml\" format=\"" COMBINE "omex-manifest\"/>\n");

  for (guint i = 0; i < bundle->members->len; i++)
    list_member (xml, bundle->members->pdata[i], bundle->members->pdata[i] == bundle->master);
  list_member (xml, FT_BUNDLE_HEAD, FALSE);
  list_member (xml, FT_BUNDLE_TAIL, FALSE);
  return g_string_free_to_bytes (g_string_append (xml, "</omexManifest>\n"));
}

/* libgsf keeps no cause, but the last call to fail was the one that wrote. */
static gboolean
fail_to_write (GError **error)
{
  return ft_file_fail (error, errno != 0 ? errno : EIO);
}

/* Stored as it is: most of a project is floats, which deflate slowly and little. */
static gboolean
add_member (gpointer zip, const char *name, GBytes *contents, GError **error)
{
  errno = 0;

  GsfOutput *member = gsf_outfile_new_child_full (zip, name, FALSE, "compression-level", GSF_ZIP_STORED, NULL);
  const gboolean is_written = gsf_output_write (member, g_bytes_get_size (contents), g_bytes_get_data (contents, NULL));
  const gboolean is_whole = (gsf_output_close (member) && is_written) || fail_to_write (error);

  g_object_unref (member);
  return is_whole;
}

static gboolean
add_members (GsfOutfile *zip, FtProject *project, GError **error)
{
  /* First, so that it tells what the file is. */
  g_autoptr (GBytes) head = ft_bundle_new_head (NULL);
  g_autoptr (FtBundle) bundle =
      add_member (zip, FT_BUNDLE_HEAD, head, error) ? ft_bundle_pack (project, NULL, add_member, zip, error) : NULL;

  if (bundle == NULL)
    return FALSE;

  g_autoptr (GBytes) tail = ft_bundle_new_head (bundle->index);
  g_autoptr (GBytes) manifest = write_manifest (bundle);

  return add_member (zip, FT_BUNDLE_TAIL, tail, error) && add_member (zip, "manifest.xml", manifest, error);
}

gboolean
ft_archive_write (FtProject *project, FILE *stream, GError **error)
{
  GsfOutput *output = gsf_output_stdio_new_FILE ("", stream, TRUE);
  GsfOutfile *zip = gsf_outfile_zip_new (output, NULL);
  const gboolean is_written = add_members (zip, project, error);
  const gboolean is_closed = gsf_output_close (GSF_OUTPUT (zip));
  const gboolean is_whole = is_written && ((is_closed && gsf_output_error (output) == NULL) || fail_to_write (error));

  g_object_unref (zip);
  g_object_unref (output);
  return is_whole;
}

static GBytes *
fetch (gpointer data, const char *name)
{
  Source *source = data;

  /* The method itself, because gsf_infile_child_by_name() logs a warning for a damaged member. */
  GsfInput *member =
      source->zip != NULL && !g_cancellable_is_cancelled (g_cancellable_get_current ())
          ? ((GsfInfileClass *) G_OBJECT_GET_CLASS (source->zip))->child_by_name (source->zip, name, NULL)
          : NULL;

  if (member == NULL)
    return NULL;

  const size_t size = (size_t) gsf_input_size (member);
  g_autofree guint8 *contents = size <= MIN (source->bytes_left, FT_MAX_FILE_BYTES) ? g_try_malloc (size) : NULL;
  const gboolean is_read = contents != NULL && gsf_input_read (member, size, contents) != NULL;

  g_object_unref (member);
  if (!is_read)
    return NULL;
  source->bytes_left -= size;
  return g_bytes_new_take (g_steal_pointer (&contents), size);
}

FtProject *
ft_archive_read (GsfInput *input, GError **error)
{
  Source source = { gsf_infile_zip_new (input, NULL), FT_MAX_FILE_BYTES + (size_t) gsf_input_size (input) };
  g_autoptr (GError) failure = NULL;
  g_autoptr (FtProject) project = ft_bundle_unpack (fetch, &source, &failure);

  g_clear_object (&source.zip);

  /* Once cancelled, every member seems to be missing. */
  if (g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), error))
    return NULL;
  if (project == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&project);
}

FtProject *
ft_archive_parse (GBytes *contents, GError **error)
{
  g_autoptr (FtPart) memory = ft_part_new (contents);

  return ft_archive_read (memory, error);
}
