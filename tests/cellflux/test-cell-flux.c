#include "support/ft-test-flux-cells.h"
#include "support/ft-test.h"

#include "base/ft-rng.h"
#include "base/ft-statistics.h"
#include "cellflux/ft-flux-setup.h"
#include "cellflux/ft-flux-start.h"
#include "cellflux/ft-mthf.h"
#include "formats/cells/ft-cells-example.h"
#include "project/cellflux/ft-cell-flux.h"

#include <math.h>

static const FtRun one_thread = { .n_threads = 1 };

static void
set (FtTestFluxCells *truth, const FtOptionSpec *spec, const char *text)
{
  FtOptions *options = ft_options_copy (truth->inputs.options);

  g_assert_true (ft_options_set (options, spec, text, NULL));
  ft_options_unref (truth->inputs.options);
  truth->inputs.options = options;
}

/* Two seeds, not trained out. */
static FtTestFluxCells
new_quick_cells (size_t n_samples, size_t n_cells)
{
  FtTestFluxCells truth = ft_test_flux_cells_new (n_samples, n_cells, 1);

  set (&truth, &ft_option_flux_seeds, "2");
  set (&truth, &ft_option_flux_epochs, "300");
  return truth;
}

static FtResult *
analyse (const FtAnalysis *analysis, const FtTestFluxCells *truth, const FtRun *run)
{
  g_autoptr (GError) error = NULL;
  FtResult *result = ft_analysis_run (analysis, &truth->inputs, run, &error);

  g_assert_no_error (error);
  g_assert_true (analysis->check_shape (result, NULL));
  return result;
}

static void
assert_refused (const FtTestFluxCells *truth, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (ft_analysis_check (&ft_analysis_cell_flux, &truth->inputs, &error));
  ft_assert_error_says (error, words);
}

static void
assert_warns (const FtResult *result, const char *words)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);
  g_autofree char *all = g_strjoinv ("\n", warnings);

  if (strstr (all, words) == NULL)
    g_assert_cmpstr (all, ==, words);
}

static size_t
find_row (const FtTable *table, const char *column, const char *text)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_read_text (table, row, column), text))
      return row;
  g_assert_not_reached ();
}

static FtCells *
get_cells (const FtTestFluxCells *truth)
{
  return ft_assets_get_cells (truth->inputs.assets);
}

/* Renames those that start with one of the NULL-terminated @prefixes. */
static void
hide_genes (const FtTestFluxCells *truth, const char *const *prefixes)
{
  FtCells *cells = get_cells (truth);
  const FtSparse *old = &cells->expression->matrix;
  const size_t n = ft_sparse_count_entries (old);
  const FtSparse matrix = { old->n_rows, old->n_columns, FT_DUP (old->starts, old->n_rows + 1),
                            FT_DUP (old->columns, n), FT_DUP (old->values, n) };
  GStrv symbols = g_strdupv (cells->expression->symbols);
  g_autoptr (FtExpression) previous = cells->expression;

  for (char **symbol = symbols; *symbol != NULL; symbol++)
    for (const char *const *prefix = prefixes; *prefix != NULL; prefix++)
      if (g_str_has_prefix (*symbol, *prefix))
        **symbol = 'X';
  cells->expression = ft_expression_new (matrix, g_strdupv (previous->cells), symbols, g_strdupv (symbols));
}

static double
get_loss (FtFluxPass *pass, const float *weights, float *gradient)
{
  FtLossValue loss;

  g_assert_true (ft_flux_pass_evaluate (pass, weights, &one_thread, &loss, gradient, NULL));
  return loss.total;
}

/* Reaction by reaction, along the gradient with its entries scaled at random. */
static void
check_gradient (const FtCellProblem *problem)
{
  const size_t n = problem->n_weights;
  g_autoptr (FtFluxPass) pass = ft_flux_pass_new (problem, NULL);
  g_autofree float *weights = ft_flux_draw_weights (problem, 3);
  g_autofree float *gradient = g_new (float, n);
  g_autofree float *unused = g_new (float, n);
  FtRng rng = ft_rng_for_index (1, 0);

  for (size_t i = 0; i < n; i++)
    weights[i] = (float) ft_rng_in_range (&rng, (FtRange){ -0.2, 0.5 });
  get_loss (pass, weights, gradient);
  for (const FtPerceptron *own = problem->perceptrons; own < problem->perceptrons + problem->n_reactions; own++)
    {
      g_autofree float *above = FT_DUP (weights, n);
      g_autofree float *below = FT_DUP (weights, n);
      double expected = 0.0;

      for (size_t i = own->start; i < own->start + ft_perceptron_count_weights (own); i++)
        {
          const float step =
              gradient[i] != 0.0F ? copysignf (2e-3F, gradient[i]) * (float) ft_rng_uniform (&rng) : 0.0F;

          above[i] += step;
          below[i] -= step;
          expected += (double) ((above[i] - below[i]) * gradient[i]);
        }

      const double loss = get_loss (pass, above, unused);

      g_assert_cmpfloat (expected, >, 0.0);
      g_assert_cmpfloat_with_epsilon (loss - get_loss (pass, below, unused), expected, 0.02 * expected + 3e-7 * loss);
    }
}

static void
test_gradient_is_that_of_the_loss (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (2, 150);

  /* So that the balances between cell types are a large part of it. */
  set (&truth, &ft_option_flux_scale_pooled, "yes");
  set (&truth, &ft_option_flux_weights, "1,1,1,5,100");
  set (&truth, &ft_option_flux_pooling, "together");
  for (size_t preset = 1; preset <= FT_N_PRESETS; preset++)
    for (size_t method = 0; method < FT_N_METHODS; method++)
      {
        set (&truth, &ft_option_flux_preset, ft_option_flux_preset.choices[preset].word);
        set (&truth, &ft_option_flux_method, ft_option_flux_method.choices[method].word);

        g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_cohort (&truth.inputs, NULL);
        g_autoptr (GPtrArray) problems = ft_flux_set_up (cohort, &one_thread, NULL);

        g_assert_cmpuint (problems->len, ==, 1);
        check_gradient (problems->pdata[0]);
      }
}

static FtCellProblem *
new_one_reaction (const double *levels)
{
  size_t genes[] = { 0, 1 };
  FtCellProblem *problem = ft_cell_problem_new ((FtFluxLoss){ .has_bias = TRUE, .bends_output = TRUE }, 2);

  ft_cell_problem_add_reaction (problem,
                                &(FtPerceptron){ .columns = genes, .ranks = genes, .n_genes = 2, .n_listed = 2 });
  ft_cell_problem_add_block (
      problem,
      &(FtBlockSpec){
          .values = levels, .n_cells = 1, .n_columns = 2, .activity = levels, .reactions = genes, .n_reactions = 1 });
  return problem;
}

static double
compute_flux (const float *weights, const double *levels)
{
  double output = (double) weights[3 * FT_FLUX_HIDDEN];

  for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
    {
      const double z = (double) weights[unit] * levels[0] + (double) weights[FT_FLUX_HIDDEN + unit] * levels[1];

      output += (double) weights[2 * FT_FLUX_HIDDEN + unit] * (z - tanh (z));
    }
  return output - tanh (output);
}

static void
test_flux_and_sensitivity_follow_the_formula (void)
{
  for (guint32 seed = 0; seed < 50; seed++)
    {
      const double x[] = { g_test_rand_double_range (0.1, 12.0), g_test_rand_double_range (0.1, 3.0) };
      g_autoptr (FtCellProblem) problem = new_one_reaction (x);
      g_autoptr (FtFluxPass) pass = ft_flux_pass_new (problem, NULL);
      g_autofree float *weights = ft_flux_draw_weights (problem, seed);
      const double rise = compute_flux (weights, (const double[]){ x[0], x[1] + 1e-6 }) - compute_flux (weights, x);
      double slopes[2];
      float flux = 0.0F;

      ft_flux_pass_predict (pass, weights, 0, &flux, slopes);
      g_assert_cmpfloat_with_epsilon ((double) flux, compute_flux (weights, x), 1e-4);
      g_assert_cmpfloat_with_epsilon (slopes[1], rise / 1e-6, 1e-4);
    }
}

static void
test_default_is_as_accurate_as_the_replay (void)
{
  if (ft_test_skip_if_quick ())
    return;

  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_new (3, 80, 7);

  set (&truth, &ft_option_flux_seeds, "1");

  g_autoptr (FtResult) ours = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ 0 });

  /* About as long as the shortest published runs; the benchmark lets it run out. */
  set (&truth, &ft_option_flux_method, "paper");
  set (&truth, &ft_option_flux_epochs, "20000");

  g_autoptr (FtResult) replay = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ 0 });
  const FtTestFluxErrors errors = ft_test_flux_cells_judge (&truth, ours);
  const FtTable *fits = ft_table_set_get_table (ours->tables, "fits");

  g_assert_cmpfloat (errors.share_error, <=, ft_test_flux_cells_judge (&truth, replay).share_error);
  g_assert_cmpfloat (errors.flux_error, <=, ft_test_flux_cells_judge (&truth, replay).flux_error);
  for (size_t row = 0; row < ft_table_get_n_rows (fits); row++)
    g_assert_cmpstr (ft_table_read_text (fits, row, "stop"), ==, "converged");
}

static FtTestFluxErrors
judge_design (FtTestFluxDesign design)
{
  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_design (&design, 4, 100, 21);

  set (&truth, &ft_option_flux_seeds, "2");
  set (&truth, &ft_option_flux_epochs, "500");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  return ft_test_flux_cells_judge (&truth, result);
}

static void
test_mids_outweigh_misleading_expression (void)
{
  const FtTestFluxErrors errors = judge_design ((FtTestFluxDesign){ .efficiency_sd = 1.0 });

  g_assert_cmpfloat (errors.share_error, <, 0.03);
  g_assert_cmpuint (errors.n_decided, >, 0);
  g_assert_cmpfloat (errors.worst_decided, <, 0.03);
  g_assert_cmpuint (errors.n_within, ==, errors.n_shares);
}

static void
test_mids_decide_though_no_use_has_genes (void)
{
  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_design (&(FtTestFluxDesign){ .efficiency_sd = 1.0 }, 4, 100, 21);

  hide_genes (&truth, (const char *[]){ "SHMT", "SDS", "SRR", "CBS", "SPTLC", "SARS", "PTDSS", NULL });
  set (&truth, &ft_option_flux_seeds, "2");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (result, "SERg_SERgout");
  g_assert_cmpfloat (ft_test_flux_cells_judge (&truth, result).share_error, <, 0.03);
}

static void
test_open_shares_are_not_decided (void)
{
  const FtTestFluxDesign designs[] = { { .has_like_sources = TRUE, .efficiency_sd = 1.0 },
                                       { .is_transient = TRUE, .noise = 0.003 },
                                       { .is_purine = TRUE, .is_transient = TRUE } };

  for (size_t i = 0; i < G_N_ELEMENTS (designs); i++)
    {
      const FtTestFluxErrors errors = judge_design (designs[i]);

      /* One source may still stand apart from the others. */
      g_assert_cmpuint (errors.n_decided, <, errors.n_shares / 4);
      g_assert_cmpfloat (errors.worst_decided, <, 0.03);
      g_assert_cmpuint (errors.n_within, ==, errors.n_shares);
    }
}

static void
test_mids_that_cannot_balance_are_named (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 60);

  /* More than any of its sources has. */
  ft_sample_ensure (&truth.inputs.samples->items[0], "SERg", 2)->mean += 0.2;
  ft_sample_ensure (&truth.inputs.samples->items[0], "SERg", 0)->mean -= 0.2;

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (result, "give the MIDs behind shares of these cells: S1 (Neoplastic). Do not");
}

/* Nor has a result that an earlier version saved. */
static void
test_replay_has_no_ranges (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);

  set (&truth, &ft_option_flux_method, "paper");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtTable) ranges = ft_result_dup_table (result, "ranges");
  const FtTable *means = ft_table_set_get_table (result->tables, "means");

  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "PGg_SERg"), "verdict"), ==, "one seed");
  g_assert_cmpuint (ft_table_get_n_rows (ranges), ==, 0);
  assert_warns (result, "Expression can pull the shares");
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
test_verdicts_say_what_is_not_decided (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 60);

  hide_genes (&truth, (const char *[]){ "SHMT", NULL });
  set (&truth, &ft_option_flux_seeds, "1");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  const FtTable *means = ft_table_set_get_table (result->tables, "means");
  const FtTable *genes = ft_table_set_get_table (result->tables, "genes");

  assert_warns (result, "so these rest on expression");
  assert_warns (result, "No gene was found for SERa_GLYa, SERg_GLYg, SERn_GLYn");
  g_assert_cmpstr (ft_table_read_text (genes, find_row (genes, "gene", "SHMT2"), "found"), ==, "no");
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERg_GLYg"), "verdict"), ==, "no genes");
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERp_SERg"), "verdict"), ==, "one seed");
  /* A neuron takes up serine that is labelled as its own is. */
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERs_SERn"), "verdict"), ==,
                   "expression only");

  set (&truth, &ft_option_flux_seeds, "5");
  set (&truth, &ft_option_flux_epochs, "10");

  g_autoptr (FtResult) untrained = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (untrained, "The seeds disagree on shares of these cells: S1 (");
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

static void
test_mthf_recovers_known_forms (void)
{
  const double forms[3][2] = { { 0.8, 0.07 }, { 0.02, 0.01 }, { 0.04, 0.06 } };
  FtMthfData data = { 0 };

  for (size_t j = 0; j < 3; j++)
    for (size_t l = 0; l < 2; l++)
      {
        data.serine[j + l] = (FtIsotopologue){ data.serine[j + l].mean + forms[j][l], 0.002, 3 };
        data.glycine[j] = (FtIsotopologue){ data.glycine[j].mean + forms[j][l], 0.002, 3 };
      }
  g_assert_cmpfloat_with_epsilon (ft_mthf_fit (&data).mean[1], 0.14, 1e-9);
  g_assert_cmpfloat_with_epsilon (ft_mthf_refit (&data, 200, 1).mean[1], 0.14, 0.002);
  g_assert_cmpfloat (ft_mthf_refit (&data, 200, 1).sd[1], >, 0.002);

  data.glycine[0].mean += 0.05;
  g_assert_cmpfloat_with_epsilon (ft_mthf_fit (&data).mean[0] + ft_mthf_fit (&data).mean[1], 1.0, 1e-9);
  data.is_unconstrained = TRUE;
  g_assert_cmpfloat (ft_mthf_fit (&data).mean[0] + ft_mthf_fit (&data).mean[1], >, 1.01);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-flux/gradient", test_gradient_is_that_of_the_loss);
  g_test_add_func ("/cell-flux/formula", test_flux_and_sensitivity_follow_the_formula);
  g_test_add_func ("/cell-flux/accuracy", test_default_is_as_accurate_as_the_replay);
  g_test_add_func ("/cell-flux/mids/decide", test_mids_outweigh_misleading_expression);
  g_test_add_func ("/cell-flux/mids/no-uses", test_mids_decide_though_no_use_has_genes);
  g_test_add_func ("/cell-flux/mids/open", test_open_shares_are_not_decided);
  g_test_add_func ("/cell-flux/mids/unbalanced", test_mids_that_cannot_balance_are_named);
  g_test_add_func ("/cell-flux/mids/replay", test_replay_has_no_ranges);
  g_test_add_func ("/cell-flux/threads", test_threads_change_nothing);
  g_test_add_func ("/cell-flux/progress", test_curves_are_live_and_cancelling_stops);
  g_test_add_func ("/cell-flux/pairing", test_mids_are_paired_by_name);
  g_test_add_func ("/cell-flux/types", test_strange_types_are_named);
  g_test_add_func ("/cell-flux/reference", test_reference_lends_the_cortex_only);
  g_test_add_func ("/cell-flux/verdicts", test_verdicts_say_what_is_not_decided);
  g_test_add_func ("/cell-flux/stress", test_stress_is_the_mean_imbalance);
  g_test_add_func ("/cell-flux/knock-down", test_knock_down_shifts_supply);
  g_test_add_func ("/cell-flux/clusters/types", test_clusters_keep_types_apart);
  g_test_add_func ("/cell-flux/clusters/samples", test_clusters_span_samples);
  g_test_add_func ("/cell-flux/filters", test_filtered_cells_are_left_out);
  g_test_add_func ("/cell-flux/damaged", test_damaged_result_is_refused);
  g_test_add_func ("/cell-flux/mthf", test_mthf_recovers_known_forms);
  return g_test_run ();
}
