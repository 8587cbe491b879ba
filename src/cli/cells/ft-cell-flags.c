#include "cli/cells/ft-cell-flags.h"

#include "base/ft-error.h"
#include "cli/ft-output.h"
#include "cli/ft-watch.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-cells-file.h"

const FtFlagSpec ft_flag_cell_types = { "types", "FILE",
                                        "A table of cells with their types, samples or the like; may be repeated" };
const FtFlagSpec ft_flag_type_column = { "type-column", "NAME", "The annotation that holds the cell types" };
const FtFlagSpec ft_flag_sample_column = { "sample-column", "NAME", "The annotation that holds the samples" };
const FtFlagSpec ft_flag_cell_scale = { "scale", "counts|log|linear", "What the values are, if not as inferred" };
const FtFlagSpec ft_flag_cells_in = { "cells-in", "rows|columns", "Where a text matrix has its cells" };

static gboolean
parse_reading (const FtCall *call, gboolean has_files, FtCellsReading *reading, GError **error)
{
  const char *scale = ft_call_get_own_flag (call, &ft_flag_cell_scale);
  const char *side = ft_call_get_own_flag (call, &ft_flag_cells_in);

  reading->has_scale = scale != NULL && ft_expression_scale_parse (scale, &reading->scale);
  if (scale != NULL && !reading->has_scale)
    return ft_fail (error, FT_ERROR_USAGE, "--scale takes counts, log or linear, not “%s”.", scale);
  if (side == NULL)
    return TRUE;
  if (g_ascii_strcasecmp (side, "rows") != 0 && g_ascii_strcasecmp (side, "columns") != 0)
    return ft_fail (error, FT_ERROR_USAGE, "--cells-in takes rows or columns, not “%s”.", side);
  reading->cells_in = g_ascii_strcasecmp (side, "rows") == 0 ? FT_CELLS_IN_ROWS : FT_CELLS_IN_COLUMNS;
  return has_files || ft_fail (error, FT_ERROR_USAGE, "--cells-in says how files are read, and there are none.");
}

static FtCells *
read_files (const FtCall *call, const char *const *files, const FtCellsReading *reading, GPtrArray *warnings,
            GError **error)
{
  if (g_str_equal (files[0], "example") && files[1] == NULL && !g_file_test (files[0], G_FILE_TEST_EXISTS))
    return ft_cells_new_example ();

  g_autoptr (FtWatch) watch = ft_watch_new (call->n_threads);

  return ft_cells_load (files, reading, warnings, ft_watch_get_run (watch), error);
}

static gboolean
have_same_expression (const FtExpression *a, const FtExpression *b)
{
  const size_t n_entries = ft_sparse_count_entries (&a->matrix);

  return g_strv_equal ((const char *const *) a->cells, (const char *const *) b->cells) &&
         g_strv_equal ((const char *const *) a->symbols, (const char *const *) b->symbols) &&
         memcmp (a->matrix.starts, b->matrix.starts, (a->matrix.n_rows + 1) * sizeof (size_t)) == 0 &&
         (n_entries == 0 || (memcmp (a->matrix.columns, b->matrix.columns, n_entries * sizeof (guint32)) == 0 &&
                             memcmp (a->matrix.values, b->matrix.values, n_entries * sizeof (float)) == 0));
}

/* The same files again give the project's own cells, with the names and results that they have gained. */
static FtCells *
choose_cells (const FtCall *call, const char *const *files, const FtCellsReading *reading, const FtCells *saved,
              GPtrArray *warnings, GError **error)
{
  if (files[0] == NULL && saved == NULL)
    {
      g_set_error_literal (error, FT_ERROR, FT_ERROR_USAGE,
                           "There are no cells. Give a 10x folder, an h5ad, HDF5 or CSV file, or the word example.");
      return NULL;
    }

  g_autoptr (FtCells) cells = files[0] != NULL ? read_files (call, files, reading, warnings, error) : NULL;

  if (files[0] == NULL ||
      (cells != NULL && saved != NULL && have_same_expression (cells->expression, saved->expression)))
    return ft_cells_copy (saved);
  if (cells == NULL || saved == NULL || ft_cells_are_example (saved) || call->flags[FT_FLAG_OUTPUT] == NULL)
    return g_steal_pointer (&cells);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_USAGE,
                       "The project has other cells, which would be lost with their names and results. Save these "
                       "to a new project, or name no files to use the project’s own.");
  return NULL;
}

static gboolean
apply_columns (const FtCall *call, FtCells *cells, GError **error)
{
  const char *type_column = ft_call_get_own_flag (call, &ft_flag_type_column);
  const char *sample_column = ft_call_get_own_flag (call, &ft_flag_sample_column);

  if (type_column != NULL)
    {
      g_autoptr (FtLabels) types = ft_cells_dup_annotation (cells, type_column, NULL, error);

      if (types == NULL)
        return FALSE;
      ft_cells_set_types (cells, types);
    }
  if (sample_column != NULL)
    {
      g_autoptr (FtLabels) samples = ft_cells_dup_annotation (cells, sample_column, "unknown", error);

      if (samples == NULL)
        return FALSE;
      ft_cells_set_samples (cells, samples);
    }
  return TRUE;
}

static FtCells *
load_cells (const FtCall *call, const char *const *files, const FtCells *saved, GPtrArray *warnings, GError **error)
{
  FtCellsReading reading = { 0 };

  if (!parse_reading (call, files[0] != NULL, &reading, error))
    return NULL;

  g_autoptr (FtCells) cells = choose_cells (call, files, &reading, saved, warnings, error);

  for (const char *const *table = ft_call_list_own_flag (call, &ft_flag_cell_types); cells != NULL && *table != NULL;
       table++)
    {
      g_autoptr (FtCells) bare = cells;

      cells = ft_cells_annotate (bare, *table, ft_call_get_own_flag (call, &ft_flag_type_column), warnings, error);
    }
  if (cells == NULL || !apply_columns (call, cells, error))
    return NULL;
  if (reading.has_scale)
    cells->scale = reading.scale;
  return g_steal_pointer (&cells);
}

gboolean
ft_call_load_cells (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtCells) cells = load_cells (call, files, ft_assets_get_cells (project->inputs.assets), warnings, error);

  for (guint i = 0; i < warnings->len; i++)
    ft_output_message ("warning", warnings->pdata[i]);
  if (cells == NULL)
    return FALSE;

  g_autofree char *summary = ft_cells_dup_summary (cells);
  g_autofree char *note = g_strdup_printf (
      ft_cells_are_example (cells) ? "%s They are simulated." : "%s If they are not, use --scale.", summary);

  if (files[0] != NULL)
    ft_output_message ("note", ft_call_get_own_flag (call, &ft_flag_cell_scale) == NULL ? note : summary);
  ft_project_set_cells (project, cells);
  return TRUE;
}
