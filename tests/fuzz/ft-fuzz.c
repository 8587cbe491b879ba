#include "fuzz/ft-fuzz.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define MAX_SECTIONS 32

static char *folder;
static char *file;

const FtFuzzTarget *
ft_fuzz_get_target (size_t index)
{
  const FtFuzzTarget *const lists[] = { ft_fuzz_cell_targets,   ft_fuzz_escher_targets, ft_fuzz_gene_table_targets,
                                        ft_fuzz_grid_targets,   ft_fuzz_growth_targets, ft_fuzz_hdf5_targets,
                                        ft_fuzz_import_targets, ft_fuzz_model_targets,  ft_fuzz_network_targets,
                                        ft_fuzz_option_targets, ft_fuzz_project_targets };

  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const FtFuzzTarget *target = lists[i]; target->name != NULL; target++)
      if (index-- == 0)
        return target;
  return NULL;
}

gboolean
ft_fuzz_run (const FtFuzzTarget *target, GBytes *input)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_accepted = target->run (input, &error);

  if (is_accepted)
    g_assert_no_error (error);
  else
    g_assert_true (error != NULL && error->message[0] != '\0');
  return is_accepted;
}

char *
ft_fuzz_dup_text (GBytes *input)
{
  const size_t size = g_bytes_get_size (input);

  return size > 0 ? g_utf8_make_valid (g_bytes_get_data (input, NULL), (gssize) size) : g_strdup ("");
}

GStrv
ft_fuzz_dup_sections (GBytes *input)
{
  g_autofree char *text = ft_fuzz_dup_text (input);

  return g_strsplit (text, "\f", MAX_SECTIONS);
}

gboolean
ft_fuzz_load_folder (GBytes *input, const char *const *names, gboolean (*load) (const char *path, GError **error),
                     GError **error)
{
  g_auto (GStrv) sections = ft_fuzz_dup_sections (input);
  g_autofree char *parent = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; names[i] != NULL && sections[i] != NULL; i++)
    {
      g_ptr_array_add (paths, g_build_filename (parent, names[i], NULL));
      g_file_set_contents_full (paths->pdata[i], sections[i], -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }

  const gboolean is_read = load (parent, error);

  for (guint i = 0; i < paths->len; i++)
    g_unlink (paths->pdata[i]);
  g_rmdir (parent);
  return is_read;
}

static void
remove_file (void)
{
  g_unlink (file);
  g_rmdir (folder);
}

const char *
ft_fuzz_write_file (GBytes *input)
{
  if (file == NULL)
    {
      folder = g_strdup (P_tmpdir "/fluxtwin-fuzz-XXXXXX");
      g_assert_nonnull (g_mkdtemp (folder));
      file = g_build_filename (folder, "input", NULL);
      g_assert_cmpint (atexit (remove_file), ==, 0);
    }
  /* GLib 2.74 does not shorten a file that it writes in place. */
  g_unlink (file);
  g_assert_true (g_file_set_contents_full (file, g_bytes_get_data (input, NULL), (gssize) g_bytes_get_size (input),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return file;
}
