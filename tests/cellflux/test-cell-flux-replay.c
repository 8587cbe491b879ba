/* The replay against the authors' own output. Runs to the end of training are in tests/bench/bench_cellflux.py. */
#include "support/ft-test.h"

#include "cellflux/ft-flux-kernel.h"
#include "cellflux/ft-flux-pass.h"
#include "cellflux/ft-flux-setup.h"
#include "cellflux/ft-mthf.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "formats/ft-table-file.h"
#include "project/cellflux/ft-cell-flux.h"

#include <math.h>

/* Returns NULL, with the test skipped, if it cannot or should not run. */
static char *
dup_data_folder (void)
{
  return ft_test_skip_if_quick () ? NULL : ft_test_dup_reference_path ("single-cell");
}

static FtTable *
load_table (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  FtTable *table = ft_table_load (path, &error);

  g_assert_no_error (error);
  return table;
}

static FtInputs
load_inputs (const char *folder, const char *model)
{
  g_autofree char *expression = g_build_filename (folder, "expression.csv.gz", NULL);
  g_autofree char *types = g_build_filename (folder, "celltypes.tsv.gz", NULL);
  g_autofree char *mids = g_build_filename (folder, "mid.tsv", NULL);
  g_autoptr (FtCells) bare = ft_cells_load ((const char *const[]){ expression, NULL }, NULL, NULL, &(FtRun){ 0 }, NULL);
  g_autoptr (FtCells) cells = ft_cells_annotate (bare, types, NULL, NULL, NULL);
  FtInputs inputs = { ft_model_load (model, NULL), NULL, ft_options_new (), ft_assets_copy (NULL) };

  if (g_file_test (mids, G_FILE_TEST_EXISTS))
    {
      inputs.samples = ft_import_samples ((const char *const[]){ mids, NULL }, NULL, inputs.model, NULL, NULL);
      inputs.samples->items[0].name = g_intern_string (ft_labels_get (cells->samples, 0));
    }
  ft_assets_set_cells (inputs.assets, cells);
  ft_options_set (inputs.options, &ft_option_flux_method, "paper", NULL);
  return inputs;
}

static void
check_curve (const char *data, const char *name, const char *model, const double *expected, size_t n)
{
  g_autofree char *folder = g_build_filename (data, name, NULL);
  g_auto (FtInputs) inputs = load_inputs (folder, model);

  ft_options_set (inputs.options, &ft_option_flux_epochs, "1000", NULL);

  g_autoptr (FtResult) result = ft_analysis_run (&ft_analysis_cell_flux, &inputs, &(FtRun){ 0 }, NULL);
  const FtTable *loss = ft_table_set_get_table (result->tables, "loss");
  size_t n_checked = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (loss) && n_checked < n; row++)
    if (ft_table_read_number (loss, row, "epoch") == pow (10.0, (double) n_checked))
      {
        g_assert_cmpfloat_with_epsilon (ft_table_read_number (loss, row, "total") / expected[n_checked], 1.0,
                                        n_checked < 2 ? 0.002 : 0.02);
        n_checked++;
      }
  g_assert_cmpuint (n_checked, ==, n);
}

static void
test_losses_follow_the_published_logs (void)
{
  g_autofree char *data = dup_data_folder ();

  if (data == NULL)
    return;
  check_curve (data, "scmfa/serine/P1E", "serine", (const double[]){ 213.513, 170.383, 14.293, 1.7645 }, 4);
  check_curve (data, "scmfa/serine/P1N", "serine", (const double[]){ 336.180, 281.193, 22.069, 3.7941 }, 4);
  check_curve (data, "scmfa/purine/P1N", "purine", (const double[]){ 749.745, 715.828, 158.415 }, 3);
  check_curve (data, "scmfa/purine/P1E", "purine", (const double[]){ 307.525 }, 1);
  check_curve (data, "modified-scfea", "serine", (const double[]){ 1837.920, 639.845, 49.048, 16.208 }, 4);
}

static void
check_balances (const FtFluxCohort *cohort, const FtTable *fluxes, const FtTable *balances)
{
  const FtSparse *matrix = &cohort->balances;

  for (size_t cell = 0; cell < ft_table_get_n_rows (fluxes); cell++)
    for (size_t row = 0; row < matrix->n_rows; row++)
      {
        double sum = 0.0;

        for (size_t i = matrix->starts[row]; i < matrix->starts[row + 1]; i++)
          sum += (double) matrix->values[i] *
                 ft_table_read_number (fluxes, cell, cohort->network->reactions[matrix->columns[i]].id);
        g_assert_cmpfloat_with_epsilon (sum, ft_table_read_number (balances, cell, cohort->network->balances[row].id),
                                        1e-6);
      }
}

static double
judge_fluxes (const FtFluxCohort *cohort, const FtCellProblem *problem, const FtTable *fluxes)
{
  const size_t n = problem->n_reactions;
  g_auto (FtFluxDesk) desk = ft_flux_desk_new (problem);
  g_autofree double *totals = g_new0 (double, problem->n_blocks *n);
  g_autofree double *own_totals = g_new0 (double, n);
  double loss = 0.0;

  for (const FtFluxChunk *chunk = problem->chunks; chunk < problem->chunks + problem->n_chunks; chunk++)
    {
      const size_t *cells = cohort->groups[chunk->block].cells + chunk->first_cell;
      double terms[FT_N_LOSS_TERMS];

      for (size_t i = 0; i < n; i++)
        for (size_t cell = 0; cell < chunk->n_padded; cell++)
          desk.fluxes[i * chunk->n_padded + cell] =
              cell < chunk->n_cells
                  ? (float) ft_table_read_number (fluxes, cells[cell], cohort->network->reactions[i].id)
                  : 0.0F;
      ft_flux_judge (problem, chunk, &desk, terms, own_totals);
      for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
        loss += terms[term];
      for (size_t i = 0; i < n; i++)
        totals[chunk->block * n + i] += own_totals[i];
    }
  for (size_t i = 0; i < problem->n_pooled; i++)
    loss += pow (ft_pooled_balance_get_residual (&problem->pooled[i], totals, n), 2.0);
  return loss;
}

static void
test_published_fluxes_have_the_published_loss (void)
{
  g_autofree char *data = dup_data_folder ();
  g_autoptr (FtTable) expected = data != NULL ? load_table (data, "scmfa/expected.csv") : NULL;

  for (size_t row = 0; data != NULL && row < ft_table_get_n_rows (expected); row++)
    {
      const char *model = ft_table_read_text (expected, row, "model");
      g_autofree char *folder =
          g_build_filename (data, "scmfa", model, ft_table_read_text (expected, row, "sample"), NULL);
      g_auto (FtInputs) inputs = load_inputs (folder, model);
      g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_cohort (&inputs, NULL);
      g_autoptr (GPtrArray) problems = ft_flux_set_up (cohort, &(FtRun){ 0 }, NULL);
      g_autoptr (FtTable) fluxes = load_table (folder, "flux.csv.gz");
      g_autoptr (FtTable) balances = load_table (folder, "balance.csv.gz");
      const double loss = judge_fluxes (cohort, problems->pdata[0], fluxes);

      g_test_message ("%s %s: %g", model, ft_table_read_text (expected, row, "sample"), loss);
      check_balances (cohort, fluxes, balances);
      g_assert_cmpfloat_with_epsilon (loss / ft_table_read_number (expected, row, "total"), 1.0, 0.03);
    }
}

static double
get_fraction (const FtTable *table, size_t row, const char *prefix, size_t mass, const char *suffix)
{
  g_autofree char *column = g_strdup_printf ("%s%zu%s", prefix, mass, suffix);

  return ft_table_read_number (table, row, column) / 100.0;
}

static void
check_de_novo (const char *data, const FtTable *table, size_t row)
{
  g_autofree char *folder = g_build_filename (data, "scmfa/purine", ft_table_read_text (table, row, "sample"), NULL);
  g_autoptr (FtTable) mids = g_file_test (folder, G_FILE_TEST_IS_DIR) ? load_table (folder, "mid.tsv") : NULL;
  double ribose[FT_PURINE_MASSES];
  double glycine[FT_GLYCINE_MASSES];
  double mthf[FT_MTHF_MASSES];
  double imp[FT_PURINE_MASSES];

  if (mids == NULL)
    return;
  for (size_t mass = 0; mass < FT_PURINE_MASSES; mass++)
    ribose[mass] = ft_table_read_number (mids, FT_PURINE_MASSES + mass, "mean") / 100.0;
  for (size_t mass = 0; mass < FT_GLYCINE_MASSES; mass++)
    glycine[mass] = get_fraction (table, row, "GLY", mass, "");
  for (size_t mass = 0; mass < FT_MTHF_MASSES; mass++)
    mthf[mass] = get_fraction (table, row, "published_M", mass, "");
  ft_make_de_novo_mid (ribose, glycine, mthf, imp);
  for (size_t mass = 0; mass < FT_PURINE_MASSES; mass++)
    g_assert_cmpfloat_with_epsilon (100.0 * imp[mass], ft_table_read_number (mids, mass, "mean"), 1e-5);
}

static void
test_mthf_is_as_published (void)
{
  g_autofree char *data = dup_data_folder ();
  g_autoptr (FtTable) table = data != NULL ? load_table (data, "mthf/mthf.csv") : NULL;

  for (size_t row = 0; data != NULL && row < ft_table_get_n_rows (table); row++)
    {
      FtMthfData measured = { .is_unconstrained = TRUE };

      for (size_t mass = 0; mass < FT_SERINE_MASSES; mass++)
        measured.serine[mass] = (FtIsotopologue){ get_fraction (table, row, "SER", mass, ""),
                                                  get_fraction (table, row, "SER", mass, "_sd"), 3 };
      for (size_t mass = 0; mass < FT_GLYCINE_MASSES; mass++)
        measured.glycine[mass] = (FtIsotopologue){ get_fraction (table, row, "GLY", mass, ""),
                                                   get_fraction (table, row, "GLY", mass, "_sd"), 3 };

      const FtMthf refits = ft_mthf_refit (&measured, 1000, 1);

      for (size_t mass = 0; mass < FT_MTHF_MASSES; mass++)
        {
          const double sd = get_fraction (table, row, "published_M", mass, "_sd");

          g_assert_cmpfloat_with_epsilon (ft_mthf_fit (&measured).mean[mass],
                                          get_fraction (table, row, "point_M", mass, ""), 1e-4);
          g_assert_cmpfloat_with_epsilon (refits.mean[mass], get_fraction (table, row, "published_M", mass, ""),
                                          0.3 * sd);
          g_assert_cmpfloat_with_epsilon (refits.sd[mass], sd, 0.2 * sd);
        }
      check_de_novo (data, table, row);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-flux/replay/curves", test_losses_follow_the_published_logs);
  g_test_add_func ("/cell-flux/replay/mthf", test_mthf_is_as_published);
  g_test_add_func ("/cell-flux/replay/published-fluxes", test_published_fluxes_have_the_published_loss);
  return g_test_run ();
}
