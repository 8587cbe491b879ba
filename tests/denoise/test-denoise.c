#include "base/ft-quantile.h"
#include "base/ft-rng.h"
#include "base/ft-statistics.h"
#include "cells/ft-cell-simulation.h"
#include "denoise/ft-axes.h"
#include "denoise/ft-magic.h"
#include "denoise/ft-matrix.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-named-matrix.h"
#include "support/ft-test.h"

#include <math.h>

static const FtRun run = { 0 };

static FtCells *
simulate (size_t n_cells, size_t n_genes, double depth)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;

  spec.n_cells = n_cells;
  spec.n_genes = n_genes;
  spec.depth = depth;
  spec.n_types = 3;
  spec.marker_share = 0.1;
  return ft_cells_simulate (&spec, &run, NULL);
}

/* The two cells have an affinity of 1/e, so each step shrinks their difference by tanh (1/2). */
static void
test_magic_on_two_cells (void)
{
  const double values[] = { 0.0, 2.0 };
  g_autofree double *pair = ft_magic_impute (values, 2, 1, &run, NULL);
  g_autofree double *alone = ft_magic_impute (values, 1, 2, &run, NULL);

  g_assert_cmpfloat_with_epsilon (pair[0], 1 - pow (tanh (0.5), 3), 1e-14);
  g_assert_cmpfloat_with_epsilon (pair[1], 1 + pow (tanh (0.5), 3), 1e-14);
  g_assert_cmpmem (alone, sizeof values, values, sizeof values);
}

static void
test_ties_go_by_index (void)
{
  double rows[100];

  for (size_t cell = 0; cell < G_N_ELEMENTS (rows); cell++)
    rows[cell] = cell % 2 == 0 ? 1.0 : -1.0;
  rows[99] = 0.0;

  g_autofree FtCloseCell *closest = ft_find_closest ((FtCellPoints){ rows, 100, 1 }, 4, &run, NULL);
  const guint32 expected[2][4] = { { 98, 0, 2, 4 }, { 99, 0, 1, 2 } };

  for (size_t i = 0; i < 8; i++)
    g_assert_cmpuint (closest[(size_t) 98 * 4 + i].cell, ==, expected[i / 4][i % 4]);
}

/* Every copy of a cell scales the scatter alike, so a large matrix has the axes of the small one that it repeats. */
static void
test_iterative_axes_match_exact (void)
{
  const size_t n_copies = 8;
  g_autoptr (FtCells) cells = simulate (200, 1600, 300);
  const FtSparse *small = &cells->expression->matrix;
  const size_t n = ft_sparse_count_entries (small);
  g_auto (FtSparse) large = ft_sparse_new (n_copies * small->n_rows, small->n_columns, n_copies * n);

  for (size_t copy = 0; copy < n_copies; copy++)
    {
      memcpy (large.columns + copy * n, small->columns, n * sizeof *large.columns);
      memcpy (large.values + copy * n, small->values, n * sizeof *large.values);
      for (size_t cell = 0; cell <= small->n_rows; cell++)
        large.starts[copy * small->n_rows + cell] = copy * n + small->starts[cell];
    }

  g_autoptr (FtAxes) exact = ft_axes_fit_sparse (small, 5, 1.0, &run, NULL);
  g_autoptr (FtAxes) iterated = ft_axes_fit_sparse (&large, 5, 1.0, &run, NULL);

  for (size_t axis = 0; axis < 5; axis++)
    {
      double cosine = 0.0;

      for (size_t gene = 0; gene < small->n_columns; gene++)
        cosine += exact->loadings[gene * 5 + axis] * iterated->loadings[gene * 5 + axis];
      g_assert_cmpfloat_with_epsilon (fabs (cosine), 1.0, 1e-4);
      g_assert_cmpfloat_with_epsilon (iterated->variances[axis] * 1599 / 1600 / (exact->variances[axis] * 199 / 200),
                                      1.0, 1e-4);
    }
}

/* Keeps each count with a chance of a tenth. */
static FtSparse
thin (const FtSparse *deep)
{
  FtSparse thinned = ft_sparse_new (deep->n_rows, deep->n_columns, ft_sparse_count_entries (deep));
  FtRng rng = ft_rng_for_index (g_test_rand_int (), 0);
  size_t n = 0;

  for (size_t cell = 0; cell < deep->n_rows; cell++)
    {
      for (size_t i = deep->starts[cell]; i < deep->starts[cell + 1]; i++)
        {
          thinned.columns[n] = deep->columns[i];
          thinned.values[n] = 0.0F;
          for (int count = 0; count < (int) deep->values[i]; count++)
            thinned.values[n] += ft_rng_uniform (&rng) < 0.1 ? 1.0F : 0.0F;
          n += thinned.values[n] > 0.0F;
        }
      thinned.starts[cell + 1] = n;
    }
  return thinned;
}

/* The Hellinger distance between the cells' shares of each gene, squared and summed. */
static double
measure_error (const double *values, const double *truth, size_t n_cells, size_t n_genes)
{
  double error = 0.0;

  for (size_t cell = 0; cell < n_cells; cell++, values += n_genes, truth += n_genes)
    {
      double totals[2] = { 0.0, 0.0 };

      for (size_t gene = 0; gene < n_genes; gene++)
        {
          totals[0] += values[gene];
          totals[1] += truth[gene];
        }
      for (size_t gene = 0; gene < n_genes; gene++)
        error += pow (sqrt (values[gene] / totals[0]) - sqrt (truth[gene] / totals[1]), 2);
    }
  return error;
}

static void
test_each_recovers_deeper_sequencing (void)
{
  const size_t n_cells = 300;
  const size_t n_genes = 120;
  g_autoptr (FtCells) cells = simulate (n_cells, n_genes, 3000);
  g_auto (FtSparse) shallow = thin (&cells->expression->matrix);
  g_autofree double *truth = ft_matrix_dup_dense (&cells->expression->matrix);
  g_autofree double *noisy = ft_matrix_dup_dense (&shallow);

  for (FtDenoiser method = 0; method < FT_N_DENOISERS; method++)
    {
      g_autofree double *denoised =
          ft_denoise_dense (noisy, n_cells, n_genes, &(FtDenoiseSettings){ .method = method }, &run, NULL);

      g_assert_cmpfloat (measure_error (denoised, truth, n_cells, n_genes), <,
                         0.5 * measure_error (noisy, truth, n_cells, n_genes));
    }
}

static void
test_choice_and_threads_change_nothing (void)
{
  const size_t n_genes = 110;
  const size_t chosen[] = { 70, FT_NONE, 3, 70 };
  g_autoptr (FtCells) cells = simulate (120, n_genes, 500);

  for (FtDenoiser method = 0; method < FT_N_DENOISERS; method++)
    {
      const FtDenoiseSettings settings = { .method = method };
      g_autofree float *all =
          ft_denoise_cells (cells, (FtGeneChoice){ NULL, n_genes }, &settings, &(FtRun){ .n_threads = 3 }, NULL);
      g_autofree float *some =
          ft_denoise_cells (cells, (FtGeneChoice){ chosen, 4 }, &settings, &(FtRun){ .n_threads = 1 }, NULL);

      for (size_t i = 0; i < 4 * ft_cells_count (cells); i++)
        g_assert_cmpfloat (some[i], ==, chosen[i % 4] == FT_NONE ? 0.0F : all[i / 4 * n_genes + chosen[i % 4]]);
    }
}

static void
test_odd_matrices_stay_finite (void)
{
  const size_t shapes[][2] = { { 1, 1 }, { 1, 5 }, { 7, 1 }, { 60, 4 }, { 12, 130 } };
  const double scales[] = { 0.0, 1e-4, 1.0, 1e7 };
  double values[12 * 130];

  for (size_t trial = 0; trial < G_N_ELEMENTS (shapes) * G_N_ELEMENTS (scales); trial++)
    {
      const size_t *shape = shapes[trial % G_N_ELEMENTS (shapes)];

      /* The first gene is constant, and every fifth cell empty. */
      for (size_t i = 0; i < shape[0] * shape[1]; i++)
        values[i] = scales[trial / G_N_ELEMENTS (shapes)] * (i / shape[1] % 5 != 4) *
                    (i % shape[1] == 0 ? 2 : g_test_rand_int_range (0, 3));
      for (FtDenoiser method = 0; method < FT_N_DENOISERS; method++)
        {
          g_autofree double *denoised =
              ft_denoise_dense (values, shape[0], shape[1], &(FtDenoiseSettings){ .method = method }, &run, NULL);

          for (size_t i = 0; i < shape[0] * shape[1]; i++)
            g_assert_true (isfinite (denoised[i]) && denoised[i] >= 0.0);
        }
    }
}

static void
test_cancelling (void)
{
  g_autoptr (FtCells) cells = simulate (120, 110, 500);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (FtDenoiser method = 0; method < FT_N_DENOISERS; method++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ft_denoise (&cells->expression->matrix, (FtGeneChoice){ NULL, 5 },
                                 &(FtDenoiseSettings){ .method = method }, &(FtRun){ .cancellable = cancellable },
                                 &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

typedef struct
{
  double largest_error;
  double relative_error; /* Frobenius. */
  double median_r;
  size_t n_close_genes; /* Within 0.002 in every cell. */
} Agreement;

static Agreement
compare (const FtNamedMatrix *expected, const float *values)
{
  const size_t n = expected->n_columns;
  g_autofree double *ours = g_new (double, n);
  g_autofree float *correlations = g_new (float, 2 * expected->n_rows);
  Agreement agreement = { 0 };
  double squares = 0.0;

  for (size_t gene = 0; gene < expected->n_rows; gene++)
    {
      const double *theirs = expected->values + gene * n;
      double largest = 0.0;

      for (size_t cell = 0; cell < n; cell++)
        {
          ours[cell] = (double) values[cell * expected->n_rows + gene];
          largest = fmax (largest, fabs (ours[cell] - theirs[cell]));
          agreement.relative_error += pow (ours[cell] - theirs[cell], 2);
          squares += pow (theirs[cell], 2);
        }
      agreement.largest_error = fmax (agreement.largest_error, largest);
      agreement.n_close_genes += largest < 0.0021;
      correlations[gene] = (float) fmax (ft_correlate (ours, theirs, n).r.value, 0.0);
    }
  ft_sort_floats (correlations, correlations + expected->n_rows, expected->n_rows);
  agreement.median_r = ft_quantile_of_sorted (correlations, expected->n_rows, 0.5);
  agreement.relative_error = sqrt (agreement.relative_error / squares);
  return agreement;
}

/* Returns FALSE, with the test skipped, if the reference data are not there. */
static gboolean
compare_files (const char *input, const char *output, FtDenoiseSettings settings, Agreement *agreement)
{
  g_autofree char *input_path = ft_test_dup_reference_path (input);

  if (input_path == NULL)
    return FALSE;

  g_autofree char *output_path = ft_test_dup_reference_path (output);
  g_autoptr (FtCells) cells = ft_cells_load ((const char *[]){ input_path, NULL }, NULL, NULL, &run, NULL);
  g_autoptr (FtNamedMatrix) expected = ft_named_matrix_load (output_path, &run, NULL);
  g_autofree size_t *genes = g_new (size_t, expected->n_rows);

  for (size_t i = 0; i < expected->n_rows; i++)
    genes[i] = ft_expression_find_gene (cells->expression, expected->rows[i]);

  g_autofree float *values = ft_denoise_cells (cells, (FtGeneChoice){ genes, expected->n_rows }, &settings, &run, NULL);

  *agreement = compare (expected, values);
  return TRUE;
}

#define MAGIC "single-cell/magic/"
#define CORTEX "constraint-based/denoising/cortex."

static void
test_magic_references (void)
{
  const FtDenoiseSettings settings = { .method = FT_DENOISE_MAGIC };
  Agreement agreement = { 0 };

  if (!compare_files (MAGIC "no-pca.input.csv.gz", MAGIC "no-pca.output.csv.gz", settings, &agreement))
    return;
  g_assert_cmpfloat (agreement.largest_error, <, 1e-6);
  compare_files (MAGIC "pca.input.csv.gz", MAGIC "pca.output.csv.gz", settings, &agreement);
  g_assert_cmpfloat (agreement.largest_error, <, 1e-6);
  compare_files ("single-cell/scmfa/serine/P1E/expression.csv.gz", MAGIC "serine-P1E.output.csv.gz", settings,
                 &agreement);
  g_assert_cmpfloat (agreement.relative_error, <, 0.02);
}

static void
test_dense_magic_reference (void)
{
  g_autofree char *input_path = ft_test_dup_reference_path (MAGIC "pca.input.csv.gz");

  if (input_path == NULL)
    return;

  g_autofree char *output_path = ft_test_dup_reference_path (MAGIC "pca.output.csv.gz");
  g_autoptr (FtNamedMatrix) input = ft_named_matrix_load (input_path, &run, NULL);
  g_autoptr (FtNamedMatrix) expected = ft_named_matrix_load (output_path, &run, NULL);
  const size_t n_genes = input->n_rows;
  const size_t n_cells = input->n_columns;
  g_autofree double *values = g_new (double, n_cells *n_genes);

  for (size_t i = 0; i < n_cells * n_genes; i++)
    values[i] = input->values[i % n_genes * n_cells + i / n_genes];

  g_autofree double *imputed = ft_magic_impute (values, n_cells, n_genes, &run, NULL);

  for (size_t i = 0; i < n_cells * n_genes; i++)
    g_assert_cmpfloat_with_epsilon (imputed[i], expected->values[i % n_genes * n_cells + i / n_genes], 1e-8);
}

static void
test_enhance_reference (void)
{
  Agreement agreement = { 0 };

  if (!compare_files (CORTEX "counts.tsv.gz", CORTEX "enhance.tsv.gz",
                      (FtDenoiseSettings){ .method = FT_DENOISE_ENHANCE, .n_components = 24 }, &agreement))
    return;
  g_assert_cmpfloat (agreement.relative_error, <, 1e-5);

  /* The original chooses 23 or 24 components, by its seed. */
  Agreement fewer = { 0 };
  Agreement chosen = { 0 };

  compare_files (CORTEX "counts.tsv.gz", CORTEX "enhance.tsv.gz",
                 (FtDenoiseSettings){ .method = FT_DENOISE_ENHANCE, .n_components = 23 }, &fewer);
  compare_files (CORTEX "counts.tsv.gz", CORTEX "enhance.tsv.gz", (FtDenoiseSettings){ .method = FT_DENOISE_ENHANCE },
                 &chosen);
  g_assert_true (fabs (chosen.relative_error - agreement.relative_error) < 1e-7 ||
                 fabs (chosen.relative_error - fewer.relative_error) < 1e-7);
}

static void
test_saver_null_reference (void)
{
  Agreement agreement = { 0 };

  if (compare_files (CORTEX "counts.tsv.gz", CORTEX "saver_null.tsv.gz",
                     (FtDenoiseSettings){ .method = FT_DENOISE_SAVER, .is_null_model = TRUE }, &agreement))
    g_assert_cmpuint (agreement.n_close_genes, >=, 340);
}

static void
test_saver_reference (void)
{
  Agreement agreement = { 0 };

  if (!ft_test_skip_if_quick () && compare_files (CORTEX "counts.tsv.gz", CORTEX "saver.tsv.gz",
                                                  (FtDenoiseSettings){ .method = FT_DENOISE_SAVER }, &agreement))
    g_assert_cmpfloat (agreement.median_r, >=, 0.97);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/denoise/magic-on-two-cells", test_magic_on_two_cells);
  g_test_add_func ("/denoise/ties", test_ties_go_by_index);
  g_test_add_func ("/denoise/iterative-axes", test_iterative_axes_match_exact);
  g_test_add_func ("/denoise/recovery", test_each_recovers_deeper_sequencing);
  g_test_add_func ("/denoise/choice-and-threads", test_choice_and_threads_change_nothing);
  g_test_add_func ("/denoise/odd-matrices", test_odd_matrices_stay_finite);
  g_test_add_func ("/denoise/cancelling", test_cancelling);
  g_test_add_func ("/denoise/reference/magic", test_magic_references);
  g_test_add_func ("/denoise/reference/dense-magic", test_dense_magic_reference);
  g_test_add_func ("/denoise/reference/enhance", test_enhance_reference);
  g_test_add_func ("/denoise/reference/saver-null", test_saver_null_reference);
  g_test_add_func ("/denoise/reference/saver", test_saver_reference);
  return g_test_run ();
}
