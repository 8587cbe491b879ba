#include "base/ft-error.h"
#include "cells/ft-cell-simulation.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "formats/cells/ft-named-matrix.h"
#include "formats/ft-cell-files-test.h"
#include "support/ft-test-data.h"

#include <math.h>

static void
test_text_spellings (void)
{
  static const char *const spellings[] = {
    USUAL_CSV,
    ",c1,c2,c3,Sum\nPHGDH,1,0,4,5\nPSAT1,0,3,0,3\nPSPH,2,0,5,7\nMT-CO1,0,0,6,6\nTotal,3,3,15,21\n",
    "\xef\xbb\xbf\"c1\" \"c2\" \"c3\"\n\"PHGDH\" 1 0 4\n\"PSAT1\" 0 3 0\n\"PSPH\" 2 0 5\n\"MT-CO1\" 0 0 6",
    ("My cells;;;\r\n;;;\r\ngene;c1;c2;c3;\r\nPHGDH;1,0;0;4;\r\n\r\nPSAT1;0;3;0;\r\nPSPH; 2 "
     ";0;5;\r\nMT-CO1;0;0;6e0;\r\n"),
    "\tPHGDH\tPSAT1\tPSPH\tMT-CO1\rc1\t1.0\t0.0\t2.0\t0.0\rc2\t0.0\t3.0\t0.0\t0.0\rc3\t4.0\t0.0\t5.0\t6.0\r",
    ",c1,c2,c3\nENSG00000092621.13,1,0,4\nENSG00000135069,0,3,0\nENSG00000146733,2,0,5\nENSG00000198804,0,0,6\n",
    "id,symbol,c1,c2,c3\n1,PHGDH,1,0,4\n2,PSAT1,0,3,0\n3,PSPH,2,0,5\n4,MT-CO1,0,0,6\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (FtCells) cells = load_text (spellings[i]);

      assert_holds (cells, USUAL);
      assert_labels (cells->samples, "P1,P1,P1");
      g_assert_cmpint (cells->scale, ==, FT_EXPRESSION_COUNTS);
    }
}

static void
test_text_readings (void)
{
  g_autoptr (FtCells) logged = load_text (",Phgdh,Psat1\na,0.5,2.25\nb,0,0\na,1,0\n");
  g_autoptr (FtCells) linear = load_text (",a,b\nPHGDH,0.5,310.25\nPSAT1,0,1\n");
  g_autofree char *path = ft_test_write_file ("square.csv", ",x,y\np,1,2\nq,0,3\n");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const FtCellsReading reading = { FT_CELLS_IN_ROWS, TRUE, FT_EXPRESSION_LOG };
  g_autoptr (FtCells) told = ft_cells_load ((const char *const[]){ path, NULL }, &reading, warnings, &run, NULL);
  g_autoptr (FtCells) guessed = ft_cells_load ((const char *const[]){ path, NULL }, NULL, warnings, &run, NULL);

  assert_holds (logged, "a: Phgdh=0.5 Psat1=2.25; b:; a-2: Phgdh=1");
  g_assert_cmpint (logged->scale, ==, FT_EXPRESSION_LOG);
  g_assert_cmpint (linear->scale, ==, FT_EXPRESSION_LINEAR);
  assert_holds (told, "p: x=1 y=2; q: y=3");
  g_assert_cmpint (told->scale, ==, FT_EXPRESSION_LOG);
  assert_holds (guessed, "x: p=1; y: p=2 q=3");
  g_assert_cmpuint (warnings->len, ==, 1);
}

static void
test_empty_names_are_numbered (void)
{
  g_auto (GStrv) names = g_strsplit ("a,,,a,-1", ",", -1);

  g_assert_cmpuint (ft_names_make_unique (names), ==, 3);
  g_assert_cmpstrv (names, ((const char *[]){ "a", "-2", "-3", "a-2", "-1", NULL }));
}

static void
test_repeated_gene_is_its_most_expressed_row (void)
{
  g_autofree char *a = ft_test_write_file ("A.csv", ",c1\nPHGDH,1\nPSAT1,2\nPHGDH,9\nphgdh,3\n");
  g_autofree char *b = ft_test_write_file ("B.csv", ",c2\nPHGDH,7\nPSAT1,4\n");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ a, b, NULL }, NULL, warnings, &run, NULL);

  assert_holds (cells, "c1: PHGDH (1)=1 PSAT1=2 PHGDH=9 phgdh (4)=3; c2: PSAT1=4 PHGDH=7");
  g_assert_nonnull (strstr (warnings->pdata[0], "such as “phgdh (4)”: 2."));
}

static void
test_text_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "bad.csv: The file is empty" },
    { "just words\nand more\n", "not a matrix" },
    { USUAL_CSV "CBS,1,two,3\n", "line 6: “two”, under “c2”" },
    { USUAL_CSV "CBS,1\n", "line 6: The row has 1 values" },
    { USUAL_CSV "CBS,1,-2,3\n", "negative: 1, the first for gene “CBS” in cell “c2”" },
    { USUAL_CSV "CBS,1,NA,3\n", "missing" },
    { "PHGDH,1,0,0\nPSAT1,0,3,0\n", "must name the columns" },
    { "\tc1\tc2\nPHGDH\t1,234\t0\n", "decimals or thousands" },
    { ",c1,c2\nPHGDH,0,0\n", "zero" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = ft_test_write_file ("bad.csv", cases[i][0]);

      assert_refused (path, cases[i][1]);
    }
}

static void
test_tenx_folders (void)
{
  g_autofree char *sample = ft_test_dup_scratch_path ("P7");
  g_autofree char *geo = ft_test_dup_scratch_path ("geo");
  g_autofree char *barcodes = ft_test_dup_scratch_path ("geo/GSM2_B_barcodes.tsv");

  put ("P7/outs/raw_feature_bc_matrix/matrix.mtx", "never read");
  put ("P7/outs/filtered_feature_bc_matrix/matrix.mtx.gz",
       BANNER "5 3 7\n5 1 9\n1 3 4\n3 1 2\n1 1 1\n2 2 3\n4 3 6\n3 3 5");
  put ("P7/outs/filtered_feature_bc_matrix/barcodes.tsv.gz", "c1\nc2\nc3\n");
  put (
      "P7/outs/filtered_feature_bc_matrix/features.tsv.gz",
      "1a\tPHGDH\tGene Expression\n2a\tPSAT1\tGene Expression\n3a\tPSPH\tGene Expression\n4a\tMT-CO1\tGene Expression\n"
      "CD3\tCD3\tAntibody Capture\n");
  put ("geo/GSE1_genes.tsv", USUAL_GENES);
  put ("geo/GSM1_A_matrix.mtx", BANNER "4 1 2\r\n2 1 7\r\n2 1 1\r\n");
  put ("geo/GSM1_A_barcodes.tsv", "c1\n");
  put ("geo/GSM2_B_matrix.mtx", USUAL_MTX);
  put ("geo/GSM2_B_barcodes.tsv", "c1\nc2\nc3\n");

  g_autoptr (FtCells) nested = load (sample);
  g_autoptr (FtCells) one = load (barcodes);
  g_autoptr (FtCells) both = load (geo);

  assert_holds (nested, USUAL);
  assert_labels (nested->samples, "P7,P7,P7");
  assert_holds (one, USUAL);
  assert_labels (both->samples, "GSM1_A,GSM2_B,GSM2_B,GSM2_B");
  g_assert_cmpstr (both->expression->cells[1], ==, "GSM2_B_c1");
  g_assert_cmpfloat (both->expression->totals[0], ==, 8.0);
  g_assert_true (ft_path_holds_cells (geo) && ft_path_holds_cells (barcodes));
}

static void
put_sample (const char *folder)
{
  static const char *const files[][2] = { { "matrix.mtx", USUAL_MTX },
                                          { "genes.tsv", USUAL_GENES },
                                          { "barcodes.tsv", "c1\nc2\nc3\n" } };

  for (size_t i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *name = g_build_filename (folder, files[i][0], NULL);

      put (name, files[i][1]);
    }
}

static void
test_no_sample_is_lost_unnoticed (void)
{
  g_autofree char *folder = ft_test_dup_scratch_path ("all");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  put_sample ("all/P1/tumour/outs/filtered_feature_bc_matrix");
  put_sample ("all/P2/tumour");
  put ("all/P1/tumour/outs/analysis/clusters.csv", "no matrix");
  put ("all/P3/barcodes.tsv", "c1\n");
  put ("all/P4.tar.gz", "not unpacked");

  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ folder, NULL }, NULL, warnings, &run, NULL);

  assert_labels (cells->samples, "P1_tumour,P1_tumour,P1_tumour,P2_tumour,P2_tumour,P2_tumour");
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_nonnull (strstr (warnings->pdata[0], "P3: No matrix was found"));
  g_assert_nonnull (strstr (warnings->pdata[1], "P4.tar.gz: No matrix was found"));
  put ("all/P3/filtered_feature_bc_matrix.h5", "<html>403 Forbidden</html>\n");
  assert_refused (folder, "P3/filtered_feature_bc_matrix.h5: It does not start as an HDF5 file");
}

static void
test_tenx_refusals (void)
{
  static const char *const cases[][2] = {
    { BANNER "4 3 2\n1 1 1\n", "cut short" },
    { BANNER "4 3 1\n1 1 1\n2 2 2\n", "more than the 1 values" },
    { BANNER "4 3 2\n1 1 1\n5 1 1\n", "line 4: Row 5, column 1" },
    { BANNER "4 3 1\n1 1\n", "line 3: A row, a column and a value" },
    { BANNER "4 7 1\n1 1 1\n", "barcodes.tsv has 3 lines" },
    { BANNER "4 3 99999999999999\n", "the limits are" },
    { "%%MatrixMarket matrix array real general\n4 3\n", "coordinate" },
  };
  g_autofree char *folder = ft_test_dup_scratch_path ("s");
  g_autofree char *packed = ft_test_dup_scratch_path ("s/matrix.mtx.gz");

  put ("s/genes.tsv", USUAL_GENES);
  assert_refused (folder, "no 10x matrix");
  put ("s/matrix.mtx.gz", USUAL_MTX);
  assert_refused (folder, "barcodes.tsv");
  put ("s/barcodes.tsv", "c1\nc2\nc3\n");
  g_assert_cmpint (truncate (packed, 30), ==, 0);
  assert_refused (folder, "damaged or cut short");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      put ("s/matrix.mtx.gz", cases[i][0]);
      assert_refused (folder, cases[i][1]);
    }
}

static void
put_names (const char *name, GStrv names)
{
  g_autofree char *text = g_strjoinv ("\n", names);

  put (name, text);
}

/* Large enough for several blocks, so that the threads must keep them in order. */
static void
test_large_files_agree (void)
{
  g_autoptr (FtCells) cells = ft_cells_simulate (&FT_CELL_SIMULATION_DEFAULTS, &run, NULL);
  const FtExpression *expression = cells->expression;
  const FtSparse *matrix = &expression->matrix;
  g_autoptr (GString) mtx = g_string_new (BANNER);
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autofree size_t *next = FT_DUP (matrix->starts, matrix->n_rows);
  g_autofree char *header = g_strjoinv (",", expression->cells);
  static const char *const names[] = { "big", "big.csv.gz" };

  g_string_append_printf (mtx, "%zu %zu %zu\n", matrix->n_columns, matrix->n_rows, ft_sparse_count_entries (matrix));
  for (size_t i = 0; i < matrix->n_rows; i++)
    {
      /* The last cells come out of order. */
      const size_t cell = i < 600 ? i : matrix->n_rows - 1 - (i - 600);

      for (size_t j = matrix->starts[cell]; j < matrix->starts[cell + 1]; j++)
        {
          char line[64];

          g_snprintf (line, sizeof line, "%u %zu %d\n", matrix->columns[j] + 1, cell + 1, (int) matrix->values[j]);
          g_string_append (mtx, line);
        }
    }
  g_string_append (csv, header);
  for (size_t gene = 0; gene < matrix->n_columns; gene++)
    {
      g_string_append_printf (csv, "\n%s", expression->symbols[gene]);
      for (size_t cell = 0; cell < matrix->n_rows; cell++)
        if (next[cell] < matrix->starts[cell + 1] && matrix->columns[next[cell]] == gene)
          g_string_append_printf (csv, ",%d", (int) matrix->values[next[cell]++]);
        else
          g_string_append (csv, ",0");
    }
  put ("big/matrix.mtx.gz", mtx->str);
  put_names ("big/genes.tsv", expression->symbols);
  put_names ("big/barcodes.tsv", expression->cells);
  put ("big.csv.gz", csv->str);
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = ft_test_dup_scratch_path (names[i]);
      g_autoptr (FtCells) read = load (path);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      ft_test_assert_same_matrix (read, cells);
      g_assert_true (ft_path_holds_cells (path));
      g_cancellable_cancel (cancellable);
      g_assert_null (ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL,
                                    &(FtRun){ .cancellable = cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }

  g_autofree char *damaged = ft_test_write_file ("damaged.csv", g_string_append (csv, "\nCBS,x")->str);

  assert_refused (damaged, "line 2002: “x”");
}

static void
test_mouse_ids (void)
{
  g_autoptr (FtCells) cells = load_text (",c1,c2\nENSMUSG00000053398.11,1,0\nENSMUSG00000064351,0,3\n"
                                         "ENSMUSG00099999999,2,0\nENSRNOG00000053398,0,1\n");

  g_assert_cmpstrv (cells->expression->symbols,
                    ((const char *[]){ "Phgdh", "mt-Co1", "ENSMUSG00099999999", "ENSRNOG00000053398", NULL }));
}

static void
test_gene_sets_and_named_matrix (void)
{
  g_autofree char *gmt = ft_test_write_file ("sets.gmt", "one\t\tA\tB\tA\t\r\n\ntwo\tabout, it\tC");
  g_autofree char *bad = ft_test_write_file ("bad.gmt", "one\t\tA\ntwo\tB\n");
  g_autofree char *scores = ft_test_write_file ("scores.tsv", "x\ty\nR1\t-1.25\tNA\nR2\t0\t1e-3\n");
  g_autoptr (FtTableSet) sets = ft_gene_sets_load (gmt, NULL);
  g_autoptr (FtNamedMatrix) matrix = ft_named_matrix_load (scores, &run, NULL);
  const FtTable *table = ft_table_set_get_table (sets, "sets");
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (ft_table_get_n_rows (table), ==, 3);
  g_assert_cmpstr (ft_table_get_text (table, 2, 0), ==, "two");
  g_assert_cmpstr (ft_table_get_text (table, 2, 1), ==, "C");
  g_assert_null (ft_gene_sets_load (bad, &error));
  ft_assert_error_says (error, "bad.gmt: line 2");
  g_assert_cmpstr (matrix->rows[1], ==, "R2");
  g_assert_cmpstr (matrix->columns[1], ==, "y");
  g_assert_true (matrix->values[0] == -1.25 && isnan (matrix->values[1]));
  g_assert_true (matrix->values[2] == 0.0 && matrix->values[3] == 1e-3);
}

typedef struct
{
  const char *path;
  size_t n_cells;
  size_t n_genes;
  double total;
  const char *first_gene;
} Reference;

static void
test_reference_totals (void)
{
  static const Reference references[] = {
    { "10x-v3", 1107, 507, 41549, "CH507-9B2.2" },
    { "10x-v3/filtered_feature_bc_matrix.h5", 1107, 507, 41549, "CH507-9B2.2" },
    { "10x-v1", 12, 343, 12, "DSCAM" },
    { "10x-v1/filtered_gene_bc_matrices_h5.h5", 12, 343, 12, "DSCAM" },
    { "h5ad/derived-from-10x-v3.h5ad", 1107, 507, 41549, "CH507-9B2.2" },
    { "h5ad/anndata-0.7.8.h5ad", 30, 20, 302, "gene0" },
    { "h5ad/derived-from-10x-v3.h5ad", 1107, 507, 140205.58, "CH507-9B2.2" },
  };
  g_autofree char *folder = ft_test_dup_reference_path ("single-cell-formats");

  for (size_t i = 0; folder != NULL && i < G_N_ELEMENTS (references); i++)
    {
      const Reference *expected = &references[i];
      const FtCellsReading reading = { .has_scale = i == 6, .scale = FT_EXPRESSION_LOG };
      g_autofree char *path = g_build_filename (folder, expected->path, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ path, NULL }, &reading, NULL, &run, &error);
      g_autoptr (FtLabels) groups =
          cells != NULL ? ft_cells_dup_annotation (cells, i == 5 ? "obs_cat" : "group", NULL, NULL) : NULL;
      double total = 0.0;

      g_assert_no_error (error);
      g_assert_nonnull (cells);
      g_assert_cmpuint (ft_cells_count (cells), ==, expected->n_cells);
      g_assert_cmpuint (cells->expression->matrix.n_columns, ==, expected->n_genes);
      g_assert_cmpstr (cells->expression->symbols[0], ==, expected->first_gene);
      for (size_t cell = 0; cell < expected->n_cells; cell++)
        total += cells->expression->totals[cell];
      g_assert_cmpfloat_with_epsilon (total, expected->total, 0.02);
      if (i >= 4)
        g_assert_true (g_ascii_isalpha (*ft_labels_get (groups, 0)));
    }
}

static void
test_reference_files (void)
{
  g_autofree char *scaled = ft_test_dup_reference_path ("single-cell-formats/h5ad/cellxgene-nan.h5ad");

  if (scaled == NULL)
    return;

  g_autofree char *bare = ft_test_dup_reference_path ("single-cell-formats/h5ad/anndata-0.11.4.h5ad");
  g_autofree char *matrix = ft_test_dup_reference_path ("single-cell/modified-scfea/expression.csv.gz");
  g_autofree char *types = ft_test_dup_reference_path ("single-cell/modified-scfea/celltypes.tsv.gz");
  g_autoptr (FtCells) cells = load (matrix);
  g_autoptr (FtCells) typed = ft_cells_annotate (cells, types, NULL, NULL, NULL);
  size_t n_neoplastic = 0;

  assert_refused (scaled, "negative and 2556 missing");
  assert_refused (bare, "no expression matrix");
  g_assert_cmpuint (ft_cells_count (cells), ==, 1200);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    n_neoplastic += g_str_equal (ft_labels_get (typed->types, cell), "Neoplastic") ? 1 : 0;
  g_assert_cmpuint (n_neoplastic, ==, 1091);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-files/text/spellings", test_text_spellings);
  g_test_add_func ("/cell-files/text/readings", test_text_readings);
  g_test_add_func ("/cell-files/empty-names", test_empty_names_are_numbered);
  g_test_add_func ("/cell-files/repeated-gene", test_repeated_gene_is_its_most_expressed_row);
  g_test_add_func ("/cell-files/text/refusals", test_text_refusals);
  g_test_add_func ("/cell-files/tenx/folders", test_tenx_folders);
  g_test_add_func ("/cell-files/tenx/lost-samples", test_no_sample_is_lost_unnoticed);
  g_test_add_func ("/cell-files/tenx/refusals", test_tenx_refusals);
  g_test_add_func ("/cell-files/large-files-agree", test_large_files_agree);
  g_test_add_func ("/cell-files/mouse-ids", test_mouse_ids);
  g_test_add_func ("/cell-files/gene-sets-and-named-matrix", test_gene_sets_and_named_matrix);
  g_test_add_func ("/cell-files/reference/totals", test_reference_totals);
  g_test_add_func ("/cell-files/reference/files", test_reference_files);
  return g_test_run ();
}
