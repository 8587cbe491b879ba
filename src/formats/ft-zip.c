#include "formats/ft-zip.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <zlib.h>

/* An entry of a zip's central directory. */
#define ENTRY_SIGNATURE "PK\1\2"
#define ENTRY_CRC_OFFSET 16
#define ENTRY_BYTES 46

#define BLOCK_BYTES 65536
#define MAX_UNPACKED_BYTES ((gsf_off_t) FT_ZIP_MAX_UNPACKED_MB << 20)

/* libgsf keeps all of a list of relations in memory. */
#define MAX_RELATIONS_BYTES (64 << 20)

struct _FtZip
{
  GsfInfile *root;
  GHashTable *checksums;
  gsf_off_t budget;
};

gboolean
ft_spreadsheet_fail_damaged (GError **error)
{
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The workbook is damaged or incomplete. Save it again."));
}

gboolean
ft_spreadsheet_fail_encrypted (GError **error)
{
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The workbook is encrypted. Save a copy without a password."));
}

FtPart *
ft_part_new (GBytes *bytes)
{
  return gsf_input_memory_new (g_bytes_get_data (bytes, NULL), (gsf_off_t) g_bytes_get_size (bytes), FALSE);
}

static gboolean
spend (gsf_off_t *budget, GsfInput *part, GError **error)
{
  if (gsf_input_size (part) < 0 || gsf_input_size (part) > *budget)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook unpacks to more than %d MB."), FT_ZIP_MAX_UNPACKED_MB);
  *budget -= gsf_input_size (part);
  return TRUE;
}

/* Appends every file and folder within @archive to @parts. libgsf reads no further than the sizes that a zip declares,
 * so these bound the work before any is done. */
static gboolean
list_parts (GsfInput *archive, GPtrArray *parts, GError **error)
{
  gsf_off_t budget = MAX_UNPACKED_BYTES;

  g_ptr_array_add (parts, g_object_ref (archive));
  for (guint i = 0; i < parts->len; i++)
    for (int child = 0; child < gsf_infile_num_children (parts->pdata[i]); child++)
      {
        GsfInput *part = gsf_infile_child_by_index (parts->pdata[i], child);

        if (part == NULL)
          return ft_spreadsheet_fail_damaged (error);
        g_ptr_array_add (parts, part);
        if (parts->len > FT_ZIP_MAX_PARTS)
          return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The workbook has more than %d parts."), FT_ZIP_MAX_PARTS);
        if (!spend (&budget, part, error))
          return FALSE;
      }
  return TRUE;
}

/* The set of CRCs in the zip's directory. Data that merely look like an entry only add a value that nothing matches. */
static GHashTable *
collect_checksums (GBytes *bytes)
{
  GHashTable *checksums = g_hash_table_new (NULL, NULL);
  const guint8 *entry = g_bytes_get_data (bytes, NULL);
  const guint8 *end = entry + g_bytes_get_size (bytes);

  while ((entry = memmem (entry, (size_t) (end - entry), ENTRY_SIGNATURE, strlen (ENTRY_SIGNATURE))) != NULL &&
         end - entry >= ENTRY_BYTES)
    {
      g_hash_table_add (checksums, GUINT_TO_POINTER (GSF_LE_GET_GUINT32 (entry + ENTRY_CRC_OFFSET)));
      entry++;
    }
  return checksums;
}

static gboolean
is_intact (GsfInput *part, GHashTable *checksums)
{
  uLong crc = 0;

  while (gsf_input_remaining (part) > 0)
    {
      const uInt n_bytes = (uInt) MIN (BLOCK_BYTES, gsf_input_remaining (part));
      const guint8 *block = gsf_input_read (part, n_bytes, NULL);

      if (block == NULL)
        return FALSE;
      crc = crc32 (crc, block, n_bytes);
    }
  return gsf_input_size (part) == 0 || g_hash_table_contains (checksums, GUINT_TO_POINTER (crc));
}

/* libgsf reads the relations between parts itself. Other parts are verified as they are parsed, to unpack them once. */
static gboolean
check_archive (const FtZip *self, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_object_unref);

  if (self->root == NULL)
    return ft_spreadsheet_fail_damaged (error);
  if (!list_parts (GSF_INPUT (self->root), parts, error))
    return FALSE;
  for (guint i = 1; i < parts->len; i++)
    {
      const char *name = gsf_input_name (parts->pdata[i]);

      if (name != NULL && g_str_has_suffix (name, ".rels") &&
          (gsf_input_size (parts->pdata[i]) > MAX_RELATIONS_BYTES || !is_intact (parts->pdata[i], self->checksums)))
        return ft_spreadsheet_fail_damaged (error);
    }
  return TRUE;
}

FtZip *
ft_zip_open (GBytes *bytes, GError **error)
{
  g_autoptr (FtPart) memory = ft_part_new (bytes);
  g_autoptr (FtZip) self = g_new (FtZip, 1);

  *self = (FtZip){ gsf_infile_zip_new (memory, NULL), collect_checksums (bytes), MAX_UNPACKED_BYTES };
  return check_archive (self, error) ? g_steal_pointer (&self) : NULL;
}

void
ft_zip_free (FtZip *self)
{
  g_clear_object (&self->root);
  g_hash_table_unref (self->checksums);
  g_free (self);
}

GsfInfile *
ft_zip_get_root (const FtZip *self)
{
  return self->root;
}

gboolean
ft_zip_spend (FtZip *self, FtPart *part, GError **error)
{
  return spend (&self->budget, part, error);
}

gboolean
ft_zip_has_checksum (const FtZip *self, guint32 crc)
{
  return g_hash_table_contains (self->checksums, GUINT_TO_POINTER (crc));
}
