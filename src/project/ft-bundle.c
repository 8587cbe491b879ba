#include "project/ft-bundle.h"

#include "config.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

void
ft_bundle_free (FtBundle *self)
{
  g_ptr_array_unref (self->members);
  g_hash_table_unref (self->names);
  ft_project_unref (self->project);
  g_free (self);
}

GBytes *
ft_bundle_new_head (const char *index)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "[Fluxtwin]\nformat=%d\nprogram=%s\n", FT_FORMAT_VERSION, FT_VERSION);
  if (index != NULL)
    g_string_append_printf (text, "index=%s\n", index);
  return g_string_free_to_bytes (text);
}

/* Nettle uses the processor's own instructions, and is several times as fast as GLib. */
char *
ft_bundle_dup_digest (GBytes *contents)
{
  struct sha256_ctx context;
  guint8 digest[SHA256_DIGEST_SIZE];
  char *text = g_malloc0 (2 * sizeof digest + 1);

  sha256_init (&context);
  sha256_update (&context, g_bytes_get_size (contents), g_bytes_get_data (contents, NULL));
  sha256_digest (&context, sizeof digest, digest);
  base16_encode_update (text, sizeof digest, digest);
  return text;
}
