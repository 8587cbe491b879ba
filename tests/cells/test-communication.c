#include "base/ft-rng.h"
#include "base/ft-statistics.h"
#include "cells/communication/ft-accumulation.h"
#include "cells/communication/ft-communication.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/communication/ft-gene-table-file.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-grid-file.h"
#include "support/ft-test.h"

#include <math.h>

#define REFERENCE "single-cell/communication/"

static const FtRun run = { 0 };

static const FtCommunicationSettings defaults = {
  .n_shuffles = 1000, .seed = 1, .least_share = 0.25, .presence_cutoff = (double) NAN, .sensor_cutoff = (double) NAN
};

static FtTable *
parse (const char *text, FtGeneTableKind kind, GError **error)
{
  g_autoptr (FtGrid) grid = ft_csv_parse (text, NULL);

  return ft_gene_table_read (grid, kind, error);
}

/* Logged cells from a row of values each. Takes ownership of @symbols. */
static FtCells *
new_cells (const double *values, size_t n_cells, GStrv symbols)
{
  const size_t n_genes = g_strv_length (symbols);
  FtSparse matrix = ft_sparse_new (n_cells, n_genes, n_cells * n_genes);
  GStrv names = g_new0 (char *, n_cells + 1);
  size_t n = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      for (size_t gene = 0; gene < n_genes; gene++)
        {
          matrix.columns[n] = (guint32) gene;
          matrix.values[n] = (float) values[cell * n_genes + gene];
          n += matrix.values[n] > 0.0F;
        }
      matrix.starts[cell + 1] = n;
      names[cell] = g_strdup_printf ("cell%zu", cell);
    }

  g_autoptr (FtExpression) expression = ft_expression_new (matrix, names, symbols, g_strdupv (symbols));

  return ft_cells_new (expression, FT_EXPRESSION_LOG, "sample");
}

/* Deals the cells to the types A, B and on in turn. */
static void
deal_types (FtCells *cells, size_t n_types)
{
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    cells->types->codes[cell] = ft_labels_add (cells->types, (char[]){ (char) ('A' + cell % n_types), '\0' });
}

static FtTableSet *
communicate (const FtCells *cells, const FtTable *enzymes, const FtTable *sensors, FtCommunicationSettings settings,
             guint n_threads)
{
  g_autoptr (FtMetaboliteGenes) genes = ft_metabolite_genes_new (enzymes, sensors, cells->expression);
  g_autoptr (GError) error = NULL;
  FtTableSet *tables = ft_communicate (cells, genes, &settings, &(FtRun){ .n_threads = n_threads }, &error);

  g_assert_no_error (error);
  return tables;
}

static double
look_up (const FtTableSet *tables, const char *sensor, const char *sender, const char *receiver, FtSignalColumn column)
{
  const FtTable *details = ft_table_set_get_table (tables, "details");

  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    if (g_str_equal (ft_table_get_text (details, row, FT_SIGNAL_SENSOR), sensor) &&
        g_str_equal (ft_table_get_text (details, row, FT_SIGNAL_SENDER), sender) &&
        g_str_equal (ft_table_get_text (details, row, FT_SIGNAL_RECEIVER), receiver))
      return ft_table_get_number (details, row, column);
  return (double) NAN;
}

/* Two cells of A make it and two of B sense it. Of the six ways to split four cells, one scores as high. */
static void
test_known_answer (void)
{
  const double values[] = { 3, 1, 0, 0, 0, 4, 5, 1, 0, 0, 0, 2 };
  g_autoptr (FtCells) cells = new_cells (values, 4, g_strsplit ("MAKE USE SENSE", " ", -1));
  g_autoptr (FtTable) enzymes =
      parse ("metabolite,gene,direction\nX,MAKE; ABSENT; make,product\nX,USE,substrate\n", FT_GENE_TABLE_ENZYMES, NULL);
  g_autoptr (FtTable) sensors = parse ("metabolite,gene\nx,SENSE\n", FT_GENE_TABLE_SENSORS, NULL);
  FtCommunicationSettings settings = defaults;

  deal_types (cells, 2);
  settings.n_shuffles = 20000;

  g_autoptr (FtTableSet) ours = communicate (cells, enzymes, sensors, settings, 0);

  g_assert_cmpfloat (look_up (ours, "SENSE", "A", "B", FT_SIGNAL_RAW), ==, 9.0);
  g_assert_cmpfloat (look_up (ours, "SENSE", "A", "B", FT_SIGNAL_SENDER_SHARE), ==, 0.5);
  g_assert_cmpfloat_with_epsilon (look_up (ours, "SENSE", "A", "B", FT_SIGNAL_SCORE), 9.0 / 3.0, 0.1);
  g_assert_cmpfloat_with_epsilon (look_up (ours, "SENSE", "A", "B", FT_SIGNAL_P), 1.0 / 6, 0.01);
  g_assert_cmpfloat (look_up (ours, "SENSE", "B", "A", FT_SIGNAL_FDR), ==, 1.0);

  settings.test = FT_SIGNAL_TEST_PAPER;

  g_autoptr (FtTableSet) published = communicate (cells, enzymes, sensors, settings, 0);

  g_assert_cmpfloat (look_up (published, "SENSE", "A", "B", FT_SIGNAL_P), ==, 0.0);
}

#define N_NOISY_CELLS ((size_t) 200)
#define N_PAIRS ((size_t) 60)

/* Genes 2i and 2i + 1 make and sense metabolite i, at random. With @is_planted, only A makes the first and only B
 * senses it. */
static FtTableSet *
communicate_in_noise (gboolean is_planted, guint64 seed, guint n_threads)
{
  g_autofree double *values = g_new (double, N_NOISY_CELLS * 2 * N_PAIRS);
  g_autoptr (GString) enzyme_text = g_string_new ("metabolite,gene,direction\n");
  g_autoptr (GString) sensor_text = g_string_new ("metabolite,gene\n");
  GStrv symbols = g_new0 (char *, 2 * N_PAIRS + 1);
  FtRng rng = ft_rng_for_index (seed, 0);

  for (size_t gene = 0; gene < 2 * N_PAIRS; gene++)
    {
      symbols[gene] = g_strdup_printf ("G%zu", gene);
      g_string_append_printf (gene % 2 == 0 ? enzyme_text : sensor_text, "M%zu,G%zu%s\n", gene / 2, gene,
                              gene % 2 == 0 ? ",product" : "");
      for (size_t cell = 0; cell < N_NOISY_CELLS; cell++)
        values[cell * 2 * N_PAIRS + gene] =
            is_planted && gene < 2 ? (cell % 4 == gene) * (1 + ft_rng_uniform (&rng)) : ft_rng_uniform (&rng);
    }

  g_autoptr (FtCells) cells = new_cells (values, N_NOISY_CELLS, symbols);
  g_autoptr (FtTable) enzymes = parse (enzyme_text->str, FT_GENE_TABLE_ENZYMES, NULL);
  g_autoptr (FtTable) sensors = parse (sensor_text->str, FT_GENE_TABLE_SENSORS, NULL);

  deal_types (cells, 4);
  return communicate (cells, enzymes, sensors, defaults, n_threads);
}

/* A thousand shuffles alone would leave one true signal among 960 with an FDR near 1. */
static void
test_lone_signal_among_many (void)
{
  g_autoptr (FtTableSet) tables = communicate_in_noise (TRUE, 1, 1);
  g_autoptr (FtTableSet) threaded = communicate_in_noise (TRUE, 1, 3);
  const FtTable *details = ft_table_set_get_table (tables, "details");

  g_assert_cmpuint (ft_table_get_n_rows (details), ==, N_PAIRS * 16);
  g_assert_cmpfloat (look_up (tables, "G1", "A", "B", FT_SIGNAL_FDR), <, FT_SIGNIFICANCE);
  g_assert_cmpfloat (look_up (tables, "G1", "A", "B", FT_SIGNAL_P), >, 0.0);
  g_assert_cmpfloat (ft_table_get_number (details, 1, FT_SIGNAL_FDR), >, FT_SIGNIFICANCE);
  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    for (size_t column = FT_SIGNAL_SCORE; column < FT_N_SIGNAL_COLUMNS; column++)
      g_assert_cmpfloat (ft_table_get_number (details, row, column), ==,
                         ft_table_get_number (ft_table_set_get_table (threaded, "details"), row, column));
}

static void
test_noise_gives_no_signal (void)
{
  const size_t n_trials = 20;
  size_t n_fooled = 0;
  size_t n_small = 0;

  for (size_t trial = 0; trial < n_trials; trial++)
    {
      g_autoptr (FtTableSet) tables = communicate_in_noise (FALSE, g_test_rand_int (), 1);
      const FtTable *details = ft_table_set_get_table (tables, "details");

      n_fooled += ft_table_get_number (details, 0, FT_SIGNAL_FDR) < FT_SIGNIFICANCE;
      for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
        n_small += ft_table_get_number (details, row, FT_SIGNAL_P) < FT_SIGNIFICANCE;
    }
  g_assert_cmpuint (n_fooled, <=, 3);
  g_assert_cmpfloat_with_epsilon ((double) n_small / (double) (n_trials * N_PAIRS * 16), FT_SIGNIFICANCE, 0.01);
}

/* Identical cells diffuse among themselves, so the scores are plain sums. */
static void
test_accumulation (void)
{
  const double kinds[2][3] = { { 2, 1, 0.5 }, { 0, 1, 3 } };
  double values[40][3];
  const size_t first = 0;

  for (size_t cell = 0; cell < G_N_ELEMENTS (values); cell++)
    memcpy (values[cell], kinds[cell % 2], sizeof kinds[0]);

  g_autoptr (FtCells) cells = new_cells ((const double *) values, 40, g_strsplit ("Phgdh Psph Shmt2", " ", -1));
  g_autoptr (FtTable) enzymes = ft_gene_table_new_builtin (FT_GENE_TABLE_ENZYMES);
  g_autoptr (FtTable) sensors = ft_gene_table_new_builtin (FT_GENE_TABLE_SENSORS);
  g_autoptr (FtMetaboliteGenes) genes = ft_metabolite_genes_new (enzymes, sensors, cells->expression);
  g_autofree float *scores = ft_accumulation_score (cells, genes, &first, 1, &run, NULL);

  g_assert_cmpuint (genes->n_metabolites, ==, 14);
  g_assert_cmpstr (genes->metabolites[first].name, ==, "Serine");
  for (size_t cell = 0; cell < G_N_ELEMENTS (values); cell++)
    g_assert_cmpfloat_with_epsilon ((double) scores[cell], cell % 2 == 0 ? 2.5 : -2.0, 1e-6);
}

static void
test_reading_tables (void)
{
  static const struct
  {
    FtGeneTableKind kind;
    const char *text;
    const char *words;
  } faults[] = {
    { FT_GENE_TABLE_ENZYMES, "a,b\n1,2\n", "No row near the top" },
    { FT_GENE_TABLE_ENZYMES, "metabolite,gene\nX,A\n", "Are these sensors?" },
    { FT_GENE_TABLE_SENSORS, "metabolite,gene,direction\nX,A,product\n", "Are these enzymes?" },
    { FT_GENE_TABLE_ENZYMES, "metabolite,gene,direction\nX,A,product\nX,B,both\n", "row 3" },
    { FT_GENE_TABLE_SENSORS, "metabolite,gene\nX,A\n,B\n", "no metabolite" },
    { FT_GENE_TABLE_SENSORS, "metabolite,gene\nX,A,B\n", "no heading" },
    { FT_GENE_TABLE_SENSORS, "metabolite,gene\n", "no genes" },
  };
  g_autoptr (FtTable) listed = parse (
      "Our enzymes\nMetabolite,Gene,Direction\nY,J,product\nX,A[one; two]; B[Enzyme]; C; D; E; F; G; H; I,Product\n",
      FT_GENE_TABLE_ENZYMES, NULL);

  g_assert_cmpuint (ft_table_get_n_rows (listed), ==, 10);
  g_assert_cmpstr (ft_table_get_text (listed, 2, FT_GENE_TABLE_GENE), ==, "B");
  for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (faults[i].text, faults[i].kind, &error));
      ft_assert_error_says (error, faults[i].words);
    }
}

static FtTable *
load_reference_table (const char *name, FtGeneTableKind kind)
{
  g_autofree char *path = ft_test_dup_reference_path (name);

  return ft_gene_table_load (path, kind, NULL);
}

/* The published input has a block of 33 genes for each type, such as PHGDH_a, and zeros in the other blocks. */
static FtCells *
load_blocks (void)
{
  g_autofree char *path = ft_test_dup_reference_path ("single-cell/modified-scfea/expression.csv.gz");

  if (path == NULL)
    return NULL;

  g_autofree char *types = ft_test_dup_reference_path ("single-cell/modified-scfea/celltypes.tsv.gz");
  g_autoptr (FtCells) cells = ft_cells_load ((const char *[]){ path, NULL }, NULL, NULL, &run, NULL);

  return ft_cells_annotate (cells, types, NULL, NULL, NULL);
}

/* Adds the blocks up, with AGXT as a gene that is always 0. */
static FtCells *
join_blocks (const FtCells *blocks)
{
  const FtSparse *matrix = &blocks->expression->matrix;
  const size_t n = 33;
  g_autofree double *values = g_new0 (double, matrix->n_rows *(n + 1));
  GStrv symbols = g_new0 (char *, n + 2);

  for (size_t gene = 0; gene < n; gene++)
    symbols[gene] = g_strndup (blocks->expression->symbols[gene], strlen (blocks->expression->symbols[gene]) - 2);
  symbols[n] = g_strdup ("AGXT");
  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
      values[cell * (n + 1) + matrix->columns[i] % n] += (double) matrix->values[i];

  FtCells *cells = new_cells (values, matrix->n_rows, symbols);

  ft_cells_set_types (cells, blocks->types);
  return cells;
}

static double
find_by_type (const FtTable *table, const char *metabolite, const char *type, const char *column)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_read_text (table, row, "metabolite"), metabolite) &&
        g_str_equal (ft_table_read_text (table, row, "type"), type))
      return ft_table_read_number (table, row, column);
  return (double) NAN;
}

static const char *const reference_types[] = { "Astrocyte", "Neoplastic", "Neuron" };

static void
test_serine_reference (void)
{
  const double means[] = { 0.43914, 0.27957, -0.16718 };
  const double shares[] = { 0.8182, 0.5820, 0.1429 };
  g_autoptr (FtCells) blocks = load_blocks ();

  if (blocks == NULL)
    return;

  g_autoptr (FtCells) cells = join_blocks (blocks);
  g_autoptr (FtTable) enzymes = load_reference_table (REFERENCE "enzymes.tsv.gz", FT_GENE_TABLE_ENZYMES);
  g_autoptr (FtTable) sensors =
      parse ("metabolite,HMDB_ID,gene\nL-Serine,HMDB0000187,SLC7A8\n", FT_GENE_TABLE_SENSORS, NULL);
  g_autoptr (FtTable) all_sensors = load_reference_table (REFERENCE "sensors.tsv.gz", FT_GENE_TABLE_SENSORS);
  FtCommunicationSettings settings = defaults;

  settings.presence_cutoff = 0.10125227056286872;
  settings.sensor_cutoff = 0.3132583004700257;

  g_autoptr (FtTableSet) tables = communicate (cells, enzymes, sensors, settings, 0);
  const FtTable *presence = ft_table_set_get_table (tables, "presence");

  g_assert_cmpuint (ft_table_get_n_rows (all_sensors), ==, 453);
  for (size_t i = 0; i < G_N_ELEMENTS (reference_types); i++)
    {
      g_assert_cmpfloat_with_epsilon (find_by_type (presence, "L-Serine", reference_types[i], "mean"), means[i], 1e-5);
      g_assert_cmpfloat_with_epsilon (find_by_type (presence, "L-Serine", reference_types[i], "share"), shares[i],
                                      1e-4);
    }
  g_assert_cmpfloat_with_epsilon (look_up (tables, "SLC7A8", "Astrocyte", "Neuron", FT_SIGNAL_RAW), 0.477135, 1e-6);

  /* The published divisor, from all seven types, is the floor of 0.05. */
  g_assert_cmpfloat_with_epsilon (look_up (tables, "SLC7A8", "Astrocyte", "Neuron", FT_SIGNAL_RAW) / 0.05, 9.542708,
                                  1e-5);
  g_assert_cmpfloat (look_up (tables, "SLC7A8", "Astrocyte", "Neuron", FT_SIGNAL_FDR), <, FT_SIGNIFICANCE);
}

static void
test_accumulation_reference (void)
{
  const double means[] = { 0.35, -0.61, -2.31 };
  g_autoptr (FtCells) blocks = load_blocks ();

  if (blocks == NULL)
    return;

  g_autoptr (FtTable) builtin = ft_gene_table_new_builtin (FT_GENE_TABLE_ENZYMES);
  g_autoptr (FtTable) enzymes = ft_gene_table_new ();
  g_autoptr (FtTable) sensors = ft_gene_table_new ();

  /* Each type is scored on its own block, as a metabolite of that name. */
  for (size_t i = 0; g_str_equal (ft_table_get_text (builtin, i / 3, FT_GENE_TABLE_METABOLITE), "Serine"); i++)
    {
      g_autofree char *gene =
          g_strdup_printf ("%s_%c", ft_table_get_text (builtin, i / 3, FT_GENE_TABLE_GENE), "agn"[i % 3]);

      ft_table_append_text (enzymes, reference_types[i % 3]);
      ft_table_append_text (enzymes, "");
      ft_table_append_text (enzymes, gene);
      ft_table_append_text (enzymes, ft_table_get_text (builtin, i / 3, FT_GENE_TABLE_ROLE));
    }

  g_autoptr (FtMetaboliteGenes) genes = ft_metabolite_genes_new (enzymes, sensors, blocks->expression);
  g_autofree float *scores = ft_accumulation_score (blocks, genes, (size_t[]){ 0, 1, 2 }, 3, &run, NULL);
  g_autoptr (FtTable) names = ft_table_new ();

  ft_table_add_columns (names, FT_COLUMN_TEXT, "metabolite", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (reference_types); i++)
    ft_table_append_text (names, reference_types[i]);

  g_autoptr (FtTable) summary = ft_accumulation_new_summary (names, scores, blocks->types);

  for (size_t i = 0; i < G_N_ELEMENTS (reference_types); i++)
    g_assert_cmpfloat_with_epsilon (find_by_type (summary, reference_types[i], reference_types[i], "mean"), means[i],
                                    0.01);
}

static const FtCell *
get_published (const FtGrid *grid, size_t row, const char *heading)
{
  const FtGridRow header = ft_grid_get_row (grid, 0);
  size_t i = 0;

  while (!g_str_equal (header.cells[i].text, heading))
    i++;
  return ft_grid_get_cell (grid, row + 1, header.cells[i].column);
}

static void
test_published_test (void)
{
  g_autofree char *path = ft_test_dup_reference_path (REFERENCE "published_scores.csv.gz");

  if (path == NULL)
    return;

  g_autoptr (GPtrArray) grids = ft_grids_load (path, NULL);
  const FtGrid *grid = grids->pdata[0];
  const size_t n = ft_grid_get_n_rows (grid) - 1;
  g_autofree FtSignal *signals = g_new0 (FtSignal, n);
  size_t n_significant = 0;
  double serine_to_neurons = 0.0;

  for (size_t i = 0; i < n; i++)
    signals[i] = (FtSignal){
      .n_shuffles = 1000,
      .n_above = (guint32) get_published (grid, i, "permutation_test_stat")->number,
      .n_nonzero =
          get_published (grid, i, "ztest_stat")->number != 0 || get_published (grid, i, "ttest_stat")->number != 0,
      .is_abundant = get_published (grid, i, "Commu_Score")->number >= 0 &&
                     get_published (grid, i, "metabolite_prop_in_sender")->number > 0.25 &&
                     get_published (grid, i, "sensor_prop_in_receiver")->number > 0.25,
    };
  ft_signals_test (signals, n, FT_SIGNAL_TEST_PAPER);
  for (size_t i = 0; i < n; i++)
    {
      g_assert_cmpfloat_with_epsilon (signals[i].fdr, get_published (grid, i, "permutation_test_fdr")->number, 1e-12);
      n_significant += signals[i].fdr < FT_SIGNIFICANCE;
      if (g_str_equal (get_published (grid, i, "Metabolite")->text, "HMDB0000187") &&
          g_str_equal (get_published (grid, i, "Sender")->text, "Astrocyte") &&
          g_str_equal (get_published (grid, i, "Receiver")->text, "Neuron"))
        serine_to_neurons += ft_signal_get_evidence (signals[i].fdr);
    }
  g_assert_cmpuint (n_significant, ==, 466);
  g_assert_cmpfloat_with_epsilon (serine_to_neurons, 78.288, 0.001);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/communication/known-answer", test_known_answer);
  g_test_add_func ("/communication/lone-signal", test_lone_signal_among_many);
  g_test_add_func ("/communication/noise", test_noise_gives_no_signal);
  g_test_add_func ("/communication/accumulation", test_accumulation);
  g_test_add_func ("/communication/reading-tables", test_reading_tables);
  g_test_add_func ("/communication/reference/serine", test_serine_reference);
  g_test_add_func ("/communication/reference/accumulation", test_accumulation_reference);
  g_test_add_func ("/communication/reference/published-test", test_published_test);
  return g_test_run ();
}
