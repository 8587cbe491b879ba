/* The genome-scale analyses against COBRApy, HiGHS and the authors' CORDA2, on the smaller reference cases. */
#include "cobra/ft-fva.h"
#include "cobra/ft-network.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-model-file.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-network-analyses.h"
#include "support/ft-test.h"

#include <math.h>

static const FtRun run = { 0 };

static char *
dup_path (const char *name)
{
  g_autofree char *relative = g_strconcat ("constraint-based/", name, NULL);

  return ft_test_dup_reference_path (relative);
}

/* Leaves @inputs empty, and the test skipped, without the data or in a quick run. */
static gboolean
load_inputs (FtInputs *inputs, const char *model, const char *objective)
{
  g_autofree char *path = dup_path (model);

  if (path == NULL || ft_test_skip_if_quick ())
    return FALSE;
  *inputs = (FtInputs){ ft_model_load (path, NULL), NULL, ft_options_new (), ft_assets_copy (NULL) };
  if (objective != NULL)
    ft_network_set_objective (inputs->model, ft_model_find_reaction (inputs->model, objective));
  ft_assets_set_network (inputs->assets, inputs->model);
  return TRUE;
}

static FtResult *
analyse (const FtAnalysis *analysis, const FtInputs *inputs, const FtOptionSpec *option, const char *text)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (ft_options_set (inputs->options, option, text, NULL));

  FtResult *result = ft_analysis_run (analysis, inputs, &run, &error);

  g_assert_no_error (error);
  g_assert_true (analysis->check_shape (result, NULL));
  return result;
}

static const FtTable *
get_main_table (const FtResult *result)
{
  return ft_table_set_get_table (result->tables, ft_analysis_find (result->analysis)->tables[0]);
}

/* Each row of the reference file @name against the row of @table that has the same first cell. */
static void
assert_column (const FtTable *table, const char *column, const char *name, const char *heading, FtRange tolerance)
{
  g_autofree char *path = dup_path (name);
  g_autoptr (GPtrArray) grids = ft_grids_load (path, NULL);
  const FtGrid *grid = grids->pdata[0];
  size_t place = 0;

  while (!g_str_equal (ft_grid_get_cell (grid, 0, place)->text, heading))
    g_assert_cmpuint (++place, <, ft_grid_get_row (grid, 0).n_cells);
  g_assert_cmpuint (ft_table_get_n_rows (table), ==, ft_grid_get_n_rows (grid) - 1);
  for (size_t line = 1; line < ft_grid_get_n_rows (grid); line++)
    {
      const double expected = ft_grid_get_cell (grid, line, place)->number;
      size_t row = 0;

      while (!g_str_equal (ft_table_get_text (table, row, 0), ft_grid_get_cell (grid, line, 0)->text))
        g_assert_cmpuint (++row, <, ft_table_get_n_rows (table));
      if (isnan (expected))
        g_assert_true (isnan (ft_table_read_number (table, row, column)));
      else
        g_assert_cmpfloat_with_epsilon (ft_table_read_number (table, row, column), expected,
                                        tolerance.lower + tolerance.upper * fabs (expected));
    }
}

static void
test_model (gconstpointer name)
{
  g_autofree char *model = g_strdup_printf ("models/%s.xml.gz", (const char *) name);
  g_autofree char *reactions = g_strdup_printf ("expected/%s.reactions.tsv.gz", (const char *) name);
  g_autofree char *genes = g_strdup_printf ("expected/%s.genes.tsv.gz", (const char *) name);
  const FtRange tolerance = { 1e-5, 1e-6 };
  g_auto (FtInputs) inputs = { 0 };

  if (!load_inputs (&inputs, model, NULL))
    return;

  g_autoptr (FtResult) loose = analyse (&ft_analysis_fva, &inputs, &ft_option_fva_fraction, "0");
  g_autoptr (FtResult) tight = analyse (&ft_analysis_fva, &inputs, &ft_option_fva_fraction, "0.9");
  g_autoptr (FtResult) of_genes = analyse (&ft_analysis_knockout, &inputs, &ft_option_knockout_of, "genes");
  g_autoptr (FtResult) of_reactions = analyse (&ft_analysis_knockout, &inputs, &ft_option_knockout_of, "reactions");

  assert_column (get_main_table (loose), "minimum", reactions, "min_f0", tolerance);
  assert_column (get_main_table (loose), "maximum", reactions, "max_f0", tolerance);
  assert_column (get_main_table (tight), "minimum", reactions, "min_f0.9", tolerance);
  assert_column (get_main_table (tight), "maximum", reactions, "max_f0.9", tolerance);
  assert_column (get_main_table (of_genes), "objective", genes, "ko_objective", (FtRange){ 1e-6, 1e-6 });
  assert_column (get_main_table (of_reactions), "objective", reactions, "ko_objective", (FtRange){ 1e-6, 1e-6 });
}

static void
test_breast_cells_with_epsilon (void)
{
  g_auto (FtInputs) inputs = { 0 };

  if (!load_inputs (&inputs, "models/ENGRO2_genesymbol.xml.gz", NULL))
    return;

  g_autofree char *path = dup_path ("single-cell/breast.raw.ras.tsv.gz");
  g_autoptr (FtTableSet) scores = ft_scores_file_load (path, inputs.model, &run, NULL);

  ft_assets_set_attachment (inputs.assets, FT_SCORES_ATTACHMENT, scores);

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_fba, &inputs, &ft_option_cell_fba_ras, "yes");

  assert_column (get_main_table (result), "objective", "single-cell/breast.cells.tsv.gz", "epsilon_recomputed",
                 (FtRange){ 1e-6, 1e-5 });
  g_assert_cmpfloat_with_epsilon (ft_result_read_number (result, "summary", 0, "zeros_before"), 0.6287, 1e-4);
}

static void
test_lung_cells_from_expression (void)
{
  g_auto (FtInputs) inputs = { 0 };

  if (!load_inputs (&inputs, "models/ENGRO2_ensg.xml.gz", "ATPM"))
    return;

  g_autofree char *path = dup_path ("single-cell/lung.saver.expression.tsv.gz");
  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL, &run, NULL);

  ft_assets_set_cells (inputs.assets, cells);
  ft_options_set (inputs.options, &ft_option_cell_fba_epsilon, "0", NULL);

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_fba, &inputs, &ft_option_cell_fba_denoise, "none");
  g_autoptr (FtTable) scores = ft_result_dup_table (result, "scores");

  for (size_t cell = 0; cell < ft_cells_count (cells); cell += 100)
    assert_column (scores, cells->expression->cells[cell], "single-cell/lung.saver.ras.tsv.gz",
                   cells->expression->cells[cell], (FtRange){ 1e-12, 1e-6 });
  assert_column (get_main_table (result), "objective", "single-cell/lung.cells.tsv.gz", "saver_recomputed",
                 (FtRange){ 1e-6, 1e-5 });
}

static void
test_corda_keeps_the_references_reactions (void)
{
  g_auto (FtInputs) inputs = { 0 };

  if (!load_inputs (&inputs, "models/ENGRO2_ensg.xml.gz", NULL))
    return;

  g_autofree char *path = dup_path ("corda/hpa_cell_lines.expression.tsv.gz");
  g_autoptr (FtTableSet) levels = ft_levels_file_load (path, NULL);

  ft_assets_set_attachment (inputs.assets, FT_LEVELS_ATTACHMENT, levels);

  g_autoptr (FtResult) result = analyse (&ft_analysis_corda, &inputs, &ft_option_corda_column, "MCF7");
  const FtTable *rescue = ft_table_set_get_table (result->tables, "rescue");
  g_autoptr (FtModel) model = ft_corda_result_dup_model (result, 0);
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (model);
  g_autofree FtRange *ranges = ft_fva_find_ranges (problem, &run, NULL);
  const FtRange exact = { 0.1, 0.0 };

  assert_column (get_main_table (result), "confidence", "corda/ENGRO2.MCF7.tsv.gz", "confidence", exact);
  assert_column (get_main_table (result), "forward", "corda/ENGRO2.MCF7.tsv.gz", "corda2_forward", exact);
  assert_column (get_main_table (result), "backward", "corda/ENGRO2.MCF7.tsv.gz", "corda2_backward", exact);
  g_assert_cmpuint (ft_table_get_n_rows (rescue), ==, 1);
  g_assert_cmpstr (ft_table_read_text (rescue, 0, "reaction"), ==, "IZPN");
  g_assert_cmpstr (ft_table_read_text (rescue, 0, "needs"), ==, "HISDr URCN FTCD");
  g_assert_cmpfloat_with_epsilon (ranges[ft_model_find_reaction (model, "Biomass")].upper, 87.96073, 1e-5);
  for (size_t i = 0; i < model->n_reactions; i++)
    g_assert_false (ft_range_is_blocked (ranges[i]));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_data_func ("/cobra-references/e-coli-core", "e_coli_core", test_model);
  g_test_add_data_func ("/cobra-references/engro2", "ENGRO2_genesymbol", test_model);
  g_test_add_data_func ("/cobra-references/red-cell", "iAB_RBC_283", test_model);
  g_test_add_data_func ("/cobra-references/iJO1366", "iJO1366", test_model);
  g_test_add_func ("/cobra-references/breast-cells", test_breast_cells_with_epsilon);
  g_test_add_func ("/cobra-references/lung-cells", test_lung_cells_from_expression);
  g_test_add_func ("/cobra-references/corda", test_corda_keeps_the_references_reactions);
  return g_test_run ();
}
