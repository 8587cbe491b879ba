#include "formats/ft-cell-files-test.h"

#include <glib/gstdio.h>
#include <zlib.h>

const FtRun run = { .n_threads = 3 };

FtCells *
try_load (const char *path, GError **error)
{
  return ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL, &run, error);
}

FtCells *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  FtCells *cells = try_load (path, &error);

  g_assert_no_error (error);
  return cells;
}

FtCells *
load_text (const char *text)
{
  g_autofree char *path = ft_test_write_file ("P1.csv", text);

  return load (path);
}

void
assert_refused (const char *path, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtCells) cells = try_load (path, &error);

  g_assert_null (cells);
  ft_assert_error_says (error, words);
}

void
put (const char *name, const char *text)
{
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  const size_t half = strlen (text) / 2;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_unlink (path);
  /* A gzipped file gets two members, as bgzip would give it. */
  for (size_t part = 0; part < 2; part++)
    {
      gzFile file = gzopen (path, g_str_has_suffix (name, ".gz") ? "ab1" : "abT");

      gzwrite (file, text + part * half, (unsigned) (part == 0 ? half : strlen (text) - half));
      gzclose (file);
    }
}

void
assert_holds (const FtCells *cells, const char *expected)
{
  const FtSparse *matrix = &cells->expression->matrix;
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    {
      g_string_append_printf (text, "%s%s:", cell > 0 ? "; " : "", cells->expression->cells[cell]);
      for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
        g_string_append_printf (text, " %s=%g", cells->expression->symbols[matrix->columns[i]],
                                (double) matrix->values[i]);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

void
assert_labels (const FtLabels *labels, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < labels->n_items; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", ft_labels_get (labels, i));
  g_assert_cmpstr (text->str, ==, expected);
}
