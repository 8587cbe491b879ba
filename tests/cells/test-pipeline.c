#include "base/ft-error.h"
#include "base/ft-statistics.h"
#include "cells/ft-cell-simulation.h"
#include "embed/ft-cluster-quality.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/ft-table-file.h"
#include "project/cells/ft-cell-analyses.h"
#include "support/ft-test-data.h"
#include "support/ft-test.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* @settings are pairs of an option's name and its value, separated by spaces. */
static FtResult *
analyse (const FtAnalysis *analysis, FtCells *cells, FtTableSet *sets, const char *settings, guint n_threads,
         GError **error)
{
  g_autoptr (FtModel) model = ft_model_new ("none");
  g_autoptr (FtOptions) options = ft_options_new ();
  g_autoptr (FtAssets) assets = ft_assets_copy (NULL);
  g_auto (GStrv) words = g_strsplit (settings, " ", -1);

  for (char **word = words; *word != NULL; word += 2)
    for (const FtOptionSpec *const *spec = analysis->options; *spec != NULL; spec++)
      if (g_str_has_suffix ((*spec)->name, word[0]))
        g_assert_true (ft_options_set (options, *spec, word[1], NULL));
  ft_assets_set_cells (assets, cells);
  ft_assets_set_attachment (assets, FT_GENE_SETS_ATTACHMENT, sets);

  FtResult *result = ft_analysis_run (analysis, &(FtInputs){ model, NULL, options, assets },
                                      &(FtRun){ .n_threads = n_threads }, error);

  g_assert_true (result == NULL || analysis->check_shape (result, NULL));
  return result;
}

static FtCellMap *
new_map (FtCells *cells, const char *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtResult) result = analyse (&ft_analysis_cells, cells, NULL, settings, 0, &error);

  g_assert_no_error (error);
  return ft_cell_map_new (result->tables);
}

static FtCellSimulation
get_small_spec (size_t n_cells)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;

  spec.seed = g_test_rand_int ();
  spec.n_cells = n_cells;
  spec.n_genes = 1000;
  spec.depth = 12000.0;
  return spec;
}

/* @values has a row of the space-separated @genes for each cell. */
static FtCells *
new_cells (const char *genes, size_t n_cells, const float *values, FtExpressionScale scale)
{
  GStrv symbols = g_strsplit (genes, " ", -1);
  const size_t n_genes = g_strv_length (symbols);
  FtSparse matrix = ft_sparse_new (n_cells, n_genes, n_cells * n_genes);
  GStrv names = g_new0 (char *, n_cells + 1);
  size_t n = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      names[cell] = g_strdup_printf ("c%zu", cell);
      for (guint32 gene = 0; gene < n_genes; gene++)
        if (values[cell * n_genes + gene] > 0.0F)
          {
            matrix.columns[n] = gene;
            matrix.values[n++] = values[cell * n_genes + gene];
          }
      matrix.starts[cell + 1] = n;
    }

  g_autoptr (FtExpression) expression = ft_expression_new (matrix, names, symbols, g_strdupv (symbols));

  return ft_cells_new (expression, scale, "S");
}

static double
agree_with_types (const FtCellMap *map, const FtCells *cells)
{
  g_autoptr (FtLabels) clusters = ft_labels_new (map->n_kept);
  g_autoptr (FtLabels) types = ft_labels_new (map->n_kept);

  for (size_t cell = 0, i = 0; cell < map->n_cells; cell++)
    if (map->fates[cell] == FT_CELL_KEPT)
      {
        clusters->codes[i] = ft_labels_add (clusters, ft_labels_get (map->clusters, cell));
        types->codes[i++] = ft_labels_add (types, ft_labels_get (cells->types, cell));
      }
  return ft_adjusted_rand_index (clusters, types);
}

static gboolean
has_quality (const FtCells *cells, size_t cell, const char *quality)
{
  return g_str_equal (ft_table_read_text (ft_table_set_get_table (cells->extras, "annotations"), cell, "quality"),
                      quality);
}

static void
test_simulation (void)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;
  double totals[3] = { 0 };
  double counts[3] = { 0 };

  spec.doublet_share = 0.2;
  spec.damaged_share = 0.2;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ .n_threads = 3 }, NULL);
  g_autoptr (FtCells) again = ft_cells_simulate (&spec, &(FtRun){ .n_threads = 1 }, NULL);
  g_autoptr (FtLabels) quality = ft_cells_dup_annotation (cells, "quality", NULL, NULL);
  const guint32 good = ft_labels_find (quality, "good");
  const guint32 doublet = ft_labels_find (quality, "doublet");

  ft_test_assert_same_matrix (cells, again);
  for (size_t cell = 0; cell < spec.n_cells; cell++)
    {
      totals[quality->codes[cell]] += cells->expression->totals[cell];
      counts[quality->codes[cell]]++;
    }
  g_assert_cmpfloat_with_epsilon (totals[good] / counts[good] / spec.depth, 1.05, 0.06);
  g_assert_cmpfloat_with_epsilon (totals[doublet] / counts[doublet] / spec.depth, 2.1, 0.2);
  g_assert_cmpfloat_with_epsilon (counts[doublet], 200.0, 50.0);
}

static void
test_example_follows_cohort (void)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example-truth.csv");
  g_autoptr (FtTable) truth = ft_table_load (path, NULL);
  g_autoptr (FtCells) cells = ft_cells_new_example ();
  g_autofree float *phgdh = ft_cells_dup_gene (cells, ft_expression_find_gene (cells->expression, "PHGDH"));
  double shares[12] = { 0 };
  double means[12] = { 0 };
  double counts[12] = { 0 };

  g_assert_true (ft_cells_are_example (cells));
  g_assert_cmpuint (cells->samples->names->len, ==, G_N_ELEMENTS (shares));
  for (size_t row = 0; row < ft_table_get_n_rows (truth); row++)
    if (g_str_equal (ft_table_get_text (truth, row, 1), "denovo_g"))
      shares[ft_labels_find (cells->samples, ft_table_get_text (truth, row, 0))] = ft_table_get_number (truth, row, 2);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    if (g_str_equal (ft_labels_get (cells->types, cell), "Neoplastic"))
      {
        const guint32 sample = cells->samples->codes[cell];

        means[sample] += ((double) phgdh[cell] - means[sample]) / ++counts[sample];
      }
  g_assert_cmpfloat (gsl_stats_correlation (shares, 1, means, 1, G_N_ELEMENTS (shares)), >, 0.9);
}

static void
test_harmony_recovers_types_under_a_batch_effect (void)
{
  FtCellSimulation spec = get_small_spec (900);

  spec.n_samples = 3;
  spec.batch_effect = 0.3;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);
  g_autoptr (FtCellMap) aligned = new_map (cells, "");
  g_autoptr (FtCellMap) apart = new_map (cells, "harmony no");

  g_assert_cmpfloat (agree_with_types (aligned, cells), >=, 0.95);
  g_assert_cmpfloat (agree_with_types (apart, cells), <, 0.7);
}

static void
test_threads_change_nothing (void)
{
  FtCellSimulation spec = get_small_spec (600);

  spec.n_samples = 2;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);
  g_autoptr (FtResult) one = analyse (&ft_analysis_cells, cells, NULL, "", 1, NULL);
  g_autoptr (FtResult) three = analyse (&ft_analysis_cells, cells, NULL, "", 3, NULL);

  for (size_t i = 0; i < one->tables->n_arrays; i++)
    {
      const size_t size = one->tables->arrays[i].n_values * sizeof (float);

      g_assert_cmpmem (one->tables->arrays[i].values, size, three->tables->arrays[i].values, size);
    }
}

static void
test_damaged_cells_and_doublets_are_removed (void)
{
  FtCellSimulation spec = get_small_spec (1000);
  size_t n_doublets = 0;
  size_t n_caught = 0;
  size_t n_wronged = 0;

  spec.damaged_share = spec.doublet_share = 0.05;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);
  g_autoptr (FtCellMap) map = new_map (cells, "max-doublet-score 0.15");

  for (size_t cell = 0; cell < map->n_cells; cell++)
    {
      g_assert_true (!has_quality (cells, cell, "damaged") || map->fates[cell] != FT_CELL_KEPT);
      g_assert_cmpint (isnan (map->places[cell].x) != 0, ==, map->fates[cell] != FT_CELL_KEPT);
      n_doublets += has_quality (cells, cell, "doublet");
      n_caught += has_quality (cells, cell, "doublet") && map->fates[cell] == FT_CELL_DOUBLET;
      n_wronged += has_quality (cells, cell, "good") && map->fates[cell] == FT_CELL_DOUBLET;
    }
  g_assert_cmpfloat ((double) n_caught, >, 0.7 * (double) n_doublets);
  g_assert_cmpuint (n_wronged, <, 10);
}

static const float tiny[] = { 1, 0, 5, 4, 0, 0, 0, 0, 2, 1, 9, 8, 9, 1, 0, 0, 0, 3, 3, 4, 0, 7, 2, 1 };
#define TINY_GENES "mt-Co1 Rpl3 A B"

static void
test_filters_have_known_answers (void)
{
  g_autoptr (FtCells) cells = new_cells (TINY_GENES, 6, tiny, FT_EXPRESSION_COUNTS);
  g_autoptr (FtCellMap) map = new_map (cells, "min-genes 1 min-counts 10");
  const FtCellFate fates[] = { FT_CELL_KEPT,          FT_CELL_FEW_GENES, FT_CELL_KEPT,
                               FT_CELL_MITOCHONDRIAL, FT_CELL_KEPT,      FT_CELL_RIBOSOMAL };
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (map->fates, sizeof fates, fates, sizeof fates);
  g_assert_cmpfloat (map->measures[FT_MEASURE_MITOCHONDRIAL][3], ==, 90.0F);
  g_assert_cmpfloat (map->measures[FT_MEASURE_RIBOSOMAL][5], ==, 70.0F);
  g_assert_null (analyse (&ft_analysis_cells, cells, NULL, "", 0, &error));
  ft_assert_error_says (error, "leave 0 of 6 cells");
  ft_assert_error_says (error, "Too few counts: 6, with a median of 10 against the limit of 1000 (min-counts)");
}

static void
test_tiny_processed_data_are_mapped_whole (void)
{
  for (FtExpressionScale scale = FT_EXPRESSION_LOG; scale < FT_N_EXPRESSION_SCALES; scale++)
    {
      g_autoptr (FtCells) cells = new_cells (TINY_GENES, 6, tiny, scale);
      g_autoptr (FtLabels) samples = ft_labels_new (6);

      for (size_t cell = 0; cell < 6; cell++)
        samples->codes[cell] = ft_labels_add (samples, cell > 0 ? "most" : "one");
      ft_cells_set_samples (cells, samples);

      g_autoptr (FtCellMap) map = new_map (cells, "");

      g_assert_cmpuint (map->n_kept, ==, 6);
      g_assert_cmpuint (map->components.n_columns, ==, 4);
    }
}

static void
test_hopeless_data_are_refused (void)
{
  static const struct
  {
    size_t n_cells;
    float values[6];
    const char *words;
  } cases[] = { { 2, { 1, 2, 3, 4 }, "at least 3 cells" },
                { 3, { 1, 2, 1, 2, 1, 2 }, "nothing to cluster on" },
                { 3, { 1, 200, 3, 400, 5, 600 }, "too large to be logarithms" } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtCells) cells = new_cells ("A B", cases[i].n_cells, cases[i].values, FT_EXPRESSION_LOG);
      g_autoptr (GError) error = NULL;

      g_assert_null (analyse (&ft_analysis_cells, cells, NULL, "", 0, &error));
      ft_assert_error_says (error, cases[i].words);
    }
}

static void
assert_marker_is_plain_wilcoxon (const FtCells *cells, const FtTable *markers, size_t row)
{
  const size_t n = ft_cells_count (cells);
  g_autofree float *values =
      ft_cells_dup_gene (cells, ft_expression_find_gene (cells->expression, ft_table_read_text (markers, row, "gene")));
  g_autofree double *sides = g_new (double, n);
  size_t n_in = 0;
  size_t n_out = 0;
  double sum = 0.0;

  for (size_t cell = 0; cell < n; cell++)
    if (g_str_equal (ft_labels_get (cells->types, cell), ft_table_read_text (markers, row, "group")))
      sum += sides[n_in++] = (double) values[cell];
    else
      sides[n - ++n_out] = (double) values[cell];

  const double u = ft_rank_sum_test ((FtSeries){ sides, n_in }, (FtSeries){ sides + n_in, n_out }).statistic;
  const double pairs = (double) (n_in * n_out);

  g_assert_cmpfloat_with_epsilon (ft_table_read_number (markers, row, "score"),
                                  (u - pairs / 2) / sqrt (pairs * (double) (n + 1) / 12), 5e-3);
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (markers, row, "mean"), sum / (double) n_in, 1e-5);
}

static void
test_markers_agree_with_a_dense_test (void)
{
  FtCellSimulation spec = get_small_spec (200);

  spec.depth = 800.0;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);

  cells->scale = FT_EXPRESSION_LINEAR;
  cells->types->codes[0] = FT_UNLABELLED;

  g_autoptr (FtResult) result = analyse (&ft_analysis_markers, cells, NULL, "by type top 60", 0, NULL);
  const FtTable *markers = ft_table_set_get_table (result->tables, "markers");

  g_assert_cmpuint (ft_table_get_n_rows (markers), ==, 5 * 60);
  g_assert_cmpuint (ft_table_get_n_rows (ft_table_set_get_table (result->tables, "expression")), ==, 5 * 10 * 5);
  for (size_t row = 0; row < ft_table_get_n_rows (markers); row++)
    assert_marker_is_plain_wilcoxon (cells, markers, row);
}

#define PROGRAMME_GENES "Pcna Mcm2 Mcm4 Mcm5 Tyms Cdk1 Top2a Mki67 Birc5 Tpx2 A B C D"
#define N_SCORED_GENES ((size_t) 14)
#define N_SCORED_CELLS ((size_t) 12)

/* Cell i is in G1, S or G2M by i % 3, and in the state A to D by i % 4. */
static FtCells *
new_cycling_cells (void)
{
  float values[N_SCORED_CELLS * N_SCORED_GENES];

  for (size_t cell = 0; cell < N_SCORED_CELLS; cell++)
    for (size_t gene = 0; gene < N_SCORED_GENES; gene++)
      values[cell * N_SCORED_GENES + gene] =
          (gene < 10 ? cell % 3 == gene / 5 + 1 : cell % 4 == gene - 10) ? 3.0F : 0.0F;
  return new_cells (PROGRAMME_GENES, N_SCORED_CELLS, values, FT_EXPRESSION_LOG);
}

static FtTableSet *
new_sets (const char *genes)
{
  FtTableSet *sets = ft_table_set_new ();
  FtTable *table = ft_table_set_add_table (sets, "sets", "set gene", "");

  for (const char *gene = genes; *gene != '\0'; gene++)
    {
      ft_table_append_text (table, (char[]){ g_ascii_tolower (*gene), '\0' });
      ft_table_append_text (table, (char[]){ *gene, '\0' });
    }
  return sets;
}

static void
test_scores_have_known_answers (void)
{
  g_autoptr (FtCells) cells = new_cycling_cells ();
  g_autoptr (FtTableSet) sets = new_sets ("ABCDZ");
  g_autoptr (FtResult) result = analyse (&ft_analysis_scores, cells, sets, "states a,b,c,d", 0, NULL);
  g_autoptr (FtTable) scores = ft_result_dup_table (result, "scores");
  g_autoptr (FtTable) butterfly = ft_result_dup_table (result, "butterfly");

  for (size_t cell = 0; cell < N_SCORED_CELLS; cell++)
    {
      /* The four states have one mean, so each has the other three as its controls. */
      g_assert_cmpfloat_with_epsilon (ft_table_read_number (scores, cell, "a"), cell % 4 == 0 ? 3.0 : -1.0, 1e-5);
      g_assert_true (isnan (ft_table_read_number (scores, cell, "z")));
      g_assert_cmpint (*ft_table_read_text (butterfly, cell, "state"), ==, "abcd"[cell % 4]);
      g_assert_cmpfloat_with_epsilon (ft_table_read_number (butterfly, cell, "x"), log2 (5.0) * (cell % 2 ? 1 : -1),
                                      1e-5);
      g_assert_cmpfloat_with_epsilon (ft_table_read_number (butterfly, cell, "y"), cell % 4 < 2 ? 4.0 : -4.0, 1e-5);
      if (cell % 3 > 0)
        g_assert_cmpstr (ft_table_read_text (scores, cell, "phase"), ==, cell % 3 == 1 ? "S" : "G2M");
    }
}

static void
test_wrong_sets_and_groups_are_refused (void)
{
  static const struct
  {
    const FtAnalysis *analysis;
    const char *genes;
    const char *settings;
    const char *words;
  } cases[] = { { &ft_analysis_scores, "XY", "", "No gene of any set" },
                { &ft_analysis_scores, "ABCD", "states a,b,c,e", "“e” is not one of" },
                { &ft_analysis_scores, "ABCD", "states a,b,c,c", "four different" },
                { &ft_analysis_markers, "", "by type", "No kept cell has a type" },
                { &ft_analysis_markers, "", "resolution 0.001", "in one group" } };
  g_autoptr (FtCells) cells = new_cycling_cells ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtTableSet) sets = new_sets (cases[i].genes);
      g_autoptr (GError) error = NULL;

      g_assert_null (analyse (cases[i].analysis, cells, sets, cases[i].settings, 0, &error));
      ft_assert_error_says (error, cases[i].words);
    }
}

static void
test_a_damaged_result_is_refused (void)
{
  g_autoptr (FtCells) cells = new_cycling_cells ();
  g_autoptr (FtResult) result = analyse (&ft_analysis_cells, cells, NULL, "", 0, NULL);
  g_autoptr (GError) error = NULL;

  ft_table_set_get_array (result->tables, "cluster")->values[3] = 99.0F;
  g_assert_false (ft_analysis_cells.check_shape (result, &error));
  g_assert_error (error, FT_ERROR, FT_ERROR_INVALID_DATA);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cells/simulation", test_simulation);
  g_test_add_func ("/cells/example", test_example_follows_cohort);
  g_test_add_func ("/cells/threads", test_threads_change_nothing);
  g_test_add_func ("/cells/filters", test_filters_have_known_answers);
  g_test_add_func ("/cells/tiny", test_tiny_processed_data_are_mapped_whole);
  g_test_add_func ("/cells/hopeless", test_hopeless_data_are_refused);
  g_test_add_func ("/cells/damaged-result", test_a_damaged_result_is_refused);
  g_test_add_func ("/cells/batch-effect", test_harmony_recovers_types_under_a_batch_effect);
  g_test_add_func ("/cells/doublets", test_damaged_cells_and_doublets_are_removed);
  g_test_add_func ("/markers/dense", test_markers_agree_with_a_dense_test);
  g_test_add_func ("/scores/known", test_scores_have_known_answers);
  g_test_add_func ("/scores/refusals", test_wrong_sets_and_groups_are_refused);
  return g_test_run ();
}
