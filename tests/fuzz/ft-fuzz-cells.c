#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "formats/cells/ft-named-matrix.h"
#include "fuzz/ft-fuzz.h"

#include <math.h>

static const FtRun run = { .n_threads = 1 };

gboolean
ft_fuzz_load_cells (const char *path, GError **error)
{
  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL, &run, error);

  if (cells == NULL)
    return FALSE;

  const FtSparse *matrix = &cells->expression->matrix;

  g_assert_cmpuint (g_strv_length (cells->expression->cells), ==, matrix->n_rows);
  g_assert_cmpuint (g_strv_length (cells->expression->symbols), ==, matrix->n_columns);
  for (size_t row = 0; row < matrix->n_rows; row++)
    for (size_t i = matrix->starts[row]; i < matrix->starts[row + 1]; i++)
      {
        g_assert_true (matrix->values[i] > 0.0F && isfinite (matrix->values[i]));
        g_assert_cmpuint (matrix->columns[i], <, matrix->n_columns);
        g_assert_true (i == matrix->starts[row] || matrix->columns[i] > matrix->columns[i - 1]);
      }
  return TRUE;
}

static gboolean
run_text (GBytes *input, GError **error)
{
  return ft_fuzz_load_cells (ft_fuzz_write_file (input), error);
}

static gboolean
run_tenx (GBytes *input, GError **error)
{
  static const char *const names[] = { "matrix.mtx", "features.tsv", "barcodes.tsv", NULL };

  return ft_fuzz_load_folder (input, names, ft_fuzz_load_cells, error);
}

static gboolean
run_types (GBytes *input, GError **error)
{
  g_autoptr (FtExpression) expression = ft_expression_new (ft_sparse_new (3, 1, 1), g_strsplit ("c1 c2 S_c1", " ", -1),
                                                           g_strsplit ("A", " ", -1), g_strsplit ("B", " ", -1));
  g_autoptr (FtCells) bare = ft_cells_new (expression, FT_EXPRESSION_COUNTS, "S");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtCells) cells = ft_cells_annotate (bare, ft_fuzz_write_file (input), NULL, warnings, error);

  return cells != NULL;
}

static gboolean
run_gene_sets (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) sets = ft_gene_sets_parse (input, error);

  return sets != NULL;
}

static gboolean
run_named_matrix (GBytes *input, GError **error)
{
  g_autoptr (FtNamedMatrix) matrix = ft_named_matrix_load (ft_fuzz_write_file (input), &run, error);

  return matrix != NULL;
}

const FtFuzzTarget ft_fuzz_cell_targets[] = {
  { "cell-text", run_text },
  { "cell-tenx", run_tenx },
  { "cell-types", run_types },
  { "gene-sets", run_gene_sets },
  { "named-matrix", run_named_matrix },
  { NULL, NULL },
};
