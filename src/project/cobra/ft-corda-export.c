#include "project/cobra/ft-corda-export.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-sbml.h"
#include "project/cobra/ft-corda-analysis.h"

#include <errno.h>

#define MAX_STEM_BYTES 100

static gboolean
save_model (const FtResult *result, size_t sample, const char *path, GError **error)
{
  g_autoptr (FtModel) model = ft_corda_result_dup_model (result, sample);
  g_autoptr (GBytes) contents = ft_sbml_write (model);

  return ft_file_save (path, contents, error);
}

/* Samples such as “A/B” and “a b” must not end in one file, even where letter case does not count. */
static char *
dup_file_name (const char *sample, GHashTable *taken)
{
  g_autofree char *stem =
      g_strcanon (g_strndup (sample, MAX_STEM_BYTES), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-+", '_');
  char *name = g_strconcat (stem, ".xml", NULL);

  for (guint number = 2; !g_hash_table_add (taken, g_ascii_strdown (name, -1)); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s.%u.xml", stem, number);
    }
  return name;
}

gboolean
ft_corda_result_export (const FtResult *result, const char *path, GError **error)
{
  const size_t n_samples = ft_corda_result_count_samples (result);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (lower, ".xml") || g_str_has_suffix (lower, ".sbml"))
    return n_samples == 1 ? save_model (result, 0, path, error)
                          : ft_fail (error, FT_ERROR_USAGE,
                                     _ ("There are %zu models, so export them to a folder, not %s."), n_samples, path);
  if (g_mkdir_with_parents (path, 0777) != 0)
    {
      const int code = errno;

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("Cannot make the folder %s: %s"), path,
                   g_strerror (code));
      return FALSE;
    }
  for (size_t sample = 0; sample < n_samples; sample++)
    {
      g_autofree char *name = dup_file_name (ft_corda_result_get_sample (result, sample), taken);
      g_autofree char *file = g_build_filename (path, name, NULL);

      if (!save_model (result, sample, file, error))
        return FALSE;
    }
  return TRUE;
}
