#include "base/ft-statistics.h"
#include "cellflux/ft-cell-flux-test.h"
#include "formats/cells/ft-cells-example.h"

#include <math.h>

static void
assert_refused (const FtTestFluxCells *truth, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (ft_analysis_check (&ft_analysis_cell_flux, &truth->inputs, &error));
  ft_assert_error_says (error, words);
}

static void
test_threads_change_nothing (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 1500);

  set (&truth, &ft_option_flux_epochs, "40");

  g_autoptr (FtResult) alone = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtResult) shared = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ .n_threads = 5 });
  const FtNamedArray *first = ft_table_set_get_array (alone->tables, "fluxes");
  const FtNamedArray *second = ft_table_set_get_array (shared->tables, "fluxes");

  g_assert_cmpuint (first->n_values, ==, (size_t) 1500 * 6);
  g_assert_cmpmem (first->values, first->n_values * sizeof (float), second->values, second->n_values * sizeof (float));
}

static void
test_curves_are_live_and_cancelling_stops (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);
  g_autoptr (FtProgress) progress = ft_progress_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ .progress = progress });
  g_autoptr (FtTable) interim = ft_progress_dup_interim (progress);
  const FtTable *loss = ft_table_set_get_table (result->tables, "loss");
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (ft_table_read_number (interim, 0, "total"), >, 0.0);
  g_assert_cmpfloat (ft_table_read_number (loss, ft_table_get_n_rows (loss) - 1, "epoch"), ==, 300);
  g_assert_cmpfloat (ft_table_read_number (loss, 100, "total"), <, ft_table_read_number (loss, 0, "total") / 10.0);
  g_cancellable_cancel (cancellable);
  g_assert_null (
      ft_analysis_run (&ft_analysis_cell_flux, &truth.inputs, &(FtRun){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_mids_are_paired_by_name (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (2, 40);
  g_autoptr (FtResult) before = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  const double error = ft_test_flux_cells_judge (&truth, before).flux_error;
  FtSample *mids = truth.inputs.samples->items;
  const FtSample first = mids[0];

  mids[0] = mids[1];
  mids[1] = first;

  g_autoptr (FtResult) swapped = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  g_assert_cmpfloat (ft_test_flux_cells_judge (&truth, swapped).flux_error, ==, error);
  mids[0].name = g_intern_string ("other");
  mids[1].name = g_intern_string ("s-1");

  g_autoptr (FtResult) partial = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (partial, "these are left out: S2.");
  mids[1].name = g_intern_string ("S11");
  assert_refused (&truth, "the cells are of S1, S2 and the MIDs of other, S11");
}

static void
test_strange_types_are_named (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);
  FtLabels *types = get_cells (&truth)->types;

  types->codes[39] = ft_labels_add (types, "T cell");
  types->codes[38] = FT_UNLABELLED;

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);
  g_autofree float *map = ft_flux_view_dup_cell_fluxes (view, ft_flux_view_find_reaction (view, "PGg_SERg"));
  g_autofree double *net = ft_flux_view_dup_model_fluxes (view, 1, truth.inputs.model);

  assert_warns (result, "left out: T cell (1), no type (1).");
  g_assert_true (isnan (map[0]) && map[37] >= 0.0F && isnan (map[39]));
  g_assert_cmpfloat (net[ft_model_find_reaction (truth.inputs.model, "denovo_g")], ==, view->fluxes[6].mean.mean);
  g_assert_true (isnan (net[ft_model_find_reaction (truth.inputs.model, "denovo_c")]));
  for (size_t cell = 0; cell < 40; cell++)
    types->codes[cell] = types->codes[39];
  assert_refused (&truth, "needs cells of the types Astrocyte, Neoplastic, Neuron");
}

static void
test_reference_lends_the_cortex_only (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (3, 60);
  FtLabels *types = get_cells (&truth)->types;

  for (size_t cell = 0; cell < 120; cell++)
    if (cell % 60 < 18)
      types->codes[cell] = FT_UNLABELLED;

  g_autoptr (FtResult) alone = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (alone, "no cells of the type Astrocyte in S1, S2");
  set (&truth, &ft_option_flux_reference, "S3");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);

  g_assert_cmpuint (view->n_groups, ==, 6);
  for (const FtFluxViewGroup *group = view->groups; group < view->groups + view->n_groups; group++)
    {
      g_assert_cmpint (group->is_borrowed, ==, !g_str_equal (group->type, "Neoplastic"));
      g_assert_cmpint (group->is_borrowed, ==, group->cells[0] >= 120);
    }
  set (&truth, &ft_option_flux_reference, "S4");
  assert_refused (&truth, "no sample “S4”");
}

static void
test_stress_is_the_mean_imbalance (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 300);

  /* With little weight on the balance, the expression of each type shows through. */
  set (&truth, &ft_option_flux_weights, "0.001,1,1,100,1");
  set (&truth, &ft_option_flux_preset, "modified-scfea");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);
  const FtTable *exchange = ft_table_set_get_table (result->tables, "exchange");
  const FtFluxViewFlux *of_tumour = view->fluxes + 4;
  size_t n_givers = 0;
  size_t n_takers = 0;

  g_assert_cmpfloat_with_epsilon (
      view->stresses[1].mean.mean,
      of_tumour[0].mean.mean + of_tumour[1].mean.mean - of_tumour[2].mean.mean - of_tumour[3].mean.mean, 1e-6);
  for (const FtFluxViewStress *stress = view->stresses; stress < view->stresses + view->n_stresses; stress++)
    {
      n_givers += stress->fdr < FT_SIGNIFICANCE && stress->mean.low > 0.0;
      n_takers += stress->fdr < FT_SIGNIFICANCE && stress->mean.high < 0.0;
    }
  g_assert_cmpuint (n_givers * n_takers, >, 0);
  g_assert_cmpuint (ft_table_get_n_rows (exchange), ==, n_givers * n_takers);
}

static void
test_knock_down_shifts_supply (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 60);

  set (&truth, &ft_option_knocked_reaction, "denovo_g");
  set (&truth, &ft_option_knocked_remaining, "0.25");

  g_autoptr (FtResult) result = analyse (&ft_analysis_knock_down, &truth, &one_thread);
  const FtTable *changes = ft_table_set_get_table (result->tables, "changes");
  const size_t row = find_row (changes, "reaction", "PGg_SERg");

  g_assert_cmpfloat (ft_table_read_number (changes, row, "before"), >, 0.01);
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (changes, row, "after"),
                                  0.25 * ft_table_read_number (changes, row, "before"), 1e-6);
  g_assert_cmpfloat (ft_table_read_number (changes, find_row (changes, "reaction", "SERs_SERg"), "low"), >, 0.0);
}

static void
test_clusters_keep_types_apart (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 200);
  g_autoptr (FtResult) result = analyse (&ft_analysis_flux_clusters, &truth, &one_thread);
  const FtTable *cells = ft_table_set_get_table (result->tables, "cells");
  const FtTable *reactions = ft_table_set_get_table (result->tables, "reactions");

  g_assert_cmpuint (ft_table_get_n_rows (cells), ==, 200);
  for (size_t a = 0; a < 200; a++)
    for (size_t b = 0; b < a; b++)
      if (ft_table_read_number (cells, a, "cluster") == ft_table_read_number (cells, b, "cluster"))
        g_assert_cmpstr (ft_table_read_text (cells, a, "type"), ==, ft_table_read_text (cells, b, "type"));
  for (size_t a = 0; a < 18; a++)
    for (size_t b = 0; b < a; b++)
      g_assert_cmpint (ft_table_read_number (reactions, a, "cluster") == ft_table_read_number (reactions, b, "cluster"),
                       ==, a % 3 == b % 3);
}

static void
test_clusters_span_samples (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (4, 100);
  g_autoptr (FtResult) result = analyse (&ft_analysis_flux_clusters, &truth, &one_thread);
  const FtTable *cells = ft_table_set_get_table (result->tables, "cells");
  size_t n_pairs = 0;
  size_t n_mixed = 0;

  for (size_t a = 0; a < ft_table_get_n_rows (cells); a++)
    for (size_t b = 0; b < a; b++)
      if (ft_table_read_number (cells, a, "cluster") == ft_table_read_number (cells, b, "cluster"))
        {
          n_pairs++;
          n_mixed += !g_str_equal (ft_table_read_text (cells, a, "sample"), ft_table_read_text (cells, b, "sample"));
        }
  /* Clusters that ignored the samples would give three quarters, and those that followed them none. */
  g_assert_cmpuint (n_mixed, >, n_pairs / 3);
}

static void
test_filtered_cells_are_left_out (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);
  g_autoptr (FtCells) cells = ft_cells_new_example ();

  ft_assets_set_cells (truth.inputs.assets, cells);
  set (&truth, &ft_option_flux_preset, "modified-scfea");
  set (&truth, &ft_option_flux_impute, "never");
  set (&truth, &ft_option_flux_epochs, "3");

  g_autoptr (FtScreening) screening = ft_screening_new (&truth.inputs, TRUE, &one_thread, NULL);
  g_autoptr (FtFluxCohort) whole = ft_cell_flux_new_cohort (&truth.inputs, NULL);
  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  const FtNamedArray *fitted = ft_table_set_get_array (result->tables, "cells");
  size_t n_typed = 0;
  size_t n_kept = 0;

  for (const FtFluxGroup *group = whole->groups; group < whole->groups + whole->n_groups; group++)
    for (size_t i = 0; i < group->n_cells; i++, n_typed++)
      if (screening->is_kept[group->cells[i]])
        {
          g_assert_cmpuint (n_kept, <, fitted->n_values);
          g_assert_cmpuint ((size_t) fitted->values[n_kept], ==, group->cells[i]);
          n_kept++;
        }
  g_assert_cmpuint (n_kept, ==, fitted->n_values);
  g_assert_cmpuint (n_kept, <, n_typed);
  assert_warns (result, "The quality filters removed");

  /* It takes up the weights of the same cells. */
  set (&truth, &ft_option_knocked_reaction, "denovo_g");

  g_autoptr (FtResult) knocked = analyse (&ft_analysis_knock_down, &truth, &one_thread);

  assert_warns (knocked, "The quality filters removed");
  assert_warns (knocked, "left out: Myeloid");
  set (&truth, &ft_option_flux_method, "paper");

  g_autoptr (FtResult) replay = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  g_assert_cmpuint (ft_table_set_get_array (replay->tables, "cells")->n_values, ==, n_typed);
}

static void
test_damaged_result_is_refused (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);
  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  for (FtNamedArray *array = result->tables->arrays; array < result->tables->arrays + result->tables->n_arrays; array++)
    {
      array->n_values--;
      g_assert_cmpint (ft_analysis_cell_flux.check_shape (result, NULL), ==, g_str_equal (array->name, "weights"));
      array->n_values++;
    }
  ft_table_set_get_array (result->tables, "cells")->values[0] = 40.0F;
  g_assert_false (ft_analysis_cell_flux.check_shape (result, NULL));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-flux/threads", test_threads_change_nothing);
  g_test_add_func ("/cell-flux/progress", test_curves_are_live_and_cancelling_stops);
  g_test_add_func ("/cell-flux/pairing", test_mids_are_paired_by_name);
  g_test_add_func ("/cell-flux/types", test_strange_types_are_named);
  g_test_add_func ("/cell-flux/reference", test_reference_lends_the_cortex_only);
  g_test_add_func ("/cell-flux/stress", test_stress_is_the_mean_imbalance);
  g_test_add_func ("/cell-flux/knock-down", test_knock_down_shifts_supply);
  g_test_add_func ("/cell-flux/clusters/types", test_clusters_keep_types_apart);
  g_test_add_func ("/cell-flux/clusters/samples", test_clusters_span_samples);
  g_test_add_func ("/cell-flux/filters", test_filtered_cells_are_left_out);
  g_test_add_func ("/cell-flux/damaged", test_damaged_result_is_refused);
  return g_test_run ();
}
