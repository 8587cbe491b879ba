#include "formats/cells/ft-cells-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-cell-paths.h"
#include "formats/cells/ft-cell-search.h"
#include "formats/cells/ft-h5-trial.h"
#include "formats/cells/ft-mtx.h"
#include "formats/cells/ft-text-matrix.h"
#include "formats/ft-file.h"

#define HDF5_SIGNATURE "\x89HDF"

static gboolean
is_hdf5 (const FtLines *lines)
{
  return g_str_has_prefix (ft_lines_peek (lines, NULL), HDF5_SIGNATURE);
}

static gboolean
is_r_data (const char *head)
{
  return g_str_has_prefix (head, "RDX") || g_str_equal (head, "X\n");
}

static gboolean
read_draft (FtCellDraft *draft, GError **error)
{
  g_autoptr (FtLines) lines = ft_lines_open (draft->path, error);

  if (lines == NULL)
    return FALSE;
  if (is_hdf5 (lines))
    return ft_h5_trial_read (draft->path, draft->reading, draft->run->cancellable, error) &&
           ft_cell_draft_read_hdf5 (draft, error);
  if (ft_mtx_recognise (lines))
    return ft_cell_draft_read_mtx (draft, lines, error);
  if (is_r_data (ft_lines_peek (lines, NULL)))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("This is R’s own format. Export the counts from R as h5ad, a 10x folder or CSV."));
  if (g_str_has_suffix (draft->path, ".mtx") || g_str_has_suffix (draft->path, ".mtx.gz"))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("line 1: It does not start as a Matrix Market file does."));
  if (ft_cell_path_is_named_hdf5 (draft->path))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It does not start as an HDF5 file does. Copy or download it again."));
  lines = ft_lines_take_as_table (g_steal_pointer (&lines), draft->path, error);
  return lines != NULL && ft_cell_draft_read_text (draft, lines, error);
}

static void
name_file (const char *path, GError **error)
{
  if (error != NULL && !g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ft_file_prefix_error (error, path);
}

/* Each matrix once, though all three of its files are named. */
static GPtrArray *
find_matrices (const char *const *paths, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) matrices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t i = 0; paths[i] != NULL; i++)
    if (!ft_cell_path_expand (paths[i], matrices, warnings, error))
      {
        name_file (paths[i], error);
        return NULL;
      }
  for (guint i = 0; i < matrices->len;)
    if (g_hash_table_add (seen, g_canonicalize_filename (matrices->pdata[i], NULL)))
      i++;
    else
      g_ptr_array_remove_index (matrices, i);
  return g_steal_pointer (&matrices);
}

FtCells *
ft_cells_load (const char *const *paths, const FtCellsReading *reading, GPtrArray *warnings, const FtRun *run,
               GError **error)
{
  g_return_val_if_fail (paths[0] != NULL, NULL);

  const FtCellsReading inferring = { 0 };
  g_autoptr (GPtrArray) matrices = find_matrices (paths, warnings, error);
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_cell_draft_free);

  if (matrices == NULL)
    return NULL;

  g_auto (GStrv) samples = ft_cell_paths_dup_samples (matrices);

  ft_progress_begin_stage (run->progress, _ ("Reading cells"), 1.0, (size_t) matrices->len * FT_READ_STEPS);
  for (guint i = 0; i < matrices->len; i++)
    {
      FtCellDraft *draft =
          ft_cell_draft_new (matrices->pdata[i], reading != NULL ? reading : &inferring, warnings, run);

      g_free (draft->sample);
      draft->sample = g_strdup (samples[i]);
      g_ptr_array_add (drafts, draft);
      if (!read_draft (draft, error) || !ft_cell_draft_finish (draft, error))
        {
          name_file (draft->path, error);
          return NULL;
        }
    }
  return ft_cell_drafts_join ((FtCellDraft *const *) drafts->pdata, drafts->len, error);
}

gboolean
ft_path_holds_cells (const char *path)
{
  g_autofree char *first = ft_cell_path_dup_first (path);
  g_autoptr (FtLines) lines =
      first != NULL && g_file_test (first, G_FILE_TEST_IS_REGULAR) ? ft_lines_open (first, NULL) : NULL;

  return lines != NULL && (is_hdf5 (lines) || ft_mtx_recognise (lines) || ft_text_holds_cells (lines));
}

const char *
ft_expression_scale_get_name (FtExpressionScale scale)
{
  static const char *const names[FT_N_EXPRESSION_SCALES] = { "counts", "log", "linear" };

  return names[scale];
}

gboolean
ft_expression_scale_parse (const char *name, FtExpressionScale *scale)
{
  for (FtExpressionScale known = 0; known < FT_N_EXPRESSION_SCALES; known++)
    if (g_ascii_strcasecmp (name, ft_expression_scale_get_name (known)) == 0)
      {
        *scale = known;
        return TRUE;
      }
  return FALSE;
}

const char *
ft_expression_scale_describe (FtExpressionScale scale)
{
  static const char *const phrases[FT_N_EXPRESSION_SCALES] = { N_ ("counts"), N_ ("log-normalised values"),
                                                               N_ ("normalised values that are not logged") };

  return _ (phrases[scale]);
}

char *
ft_cells_dup_summary (const FtCells *self)
{
  const guint n_samples = self->samples->names->len;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%zu cells by %zu genes in %u sample, taken as %s.",
                                       "%zu cells by %zu genes in %u samples, taken as %s.", n_samples),
                          ft_cells_count (self), self->expression->matrix.n_columns, n_samples,
                          ft_expression_scale_describe (self->scale));
}
