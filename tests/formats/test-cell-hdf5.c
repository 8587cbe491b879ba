#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-h5ad-write.h"
#include "formats/ft-cell-files-test.h"

static char *
dup_fixture (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/formats/cells", name, NULL);

  return ft_test_dup_source_path (relative);
}

static void
test_hdf5_encodings (void)
{
  static const char *const names[] = { "csc.h5ad", "oldest.h5ad", "raw.h5ad", "tenx.h5" };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = dup_fixture (names[i]);
      g_autoptr (FtCells) cells = load (path);

      assert_holds (cells, USUAL);
      assert_labels (cells->types, i < 3 ? "Neuron,,Glia" : ",,");
      g_assert_true (ft_path_holds_cells (path));
      if (i < 2)
        g_assert_cmpfloat (ft_table_set_get_array (cells->extras, "umap")->values[5], ==, 5.0F);
      if (i != 1)
        g_assert_cmpstr (cells->expression->ids[0], ==, "ENSG00000092621");
    }
}

static void
test_hdf5_stays_inside (void)
{
  static const char *const names[] = { "linked.h5", "external.h5", "virtual.h5", "hollow.h5" };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = dup_fixture (names[i]);

      assert_refused (path, "incomplete or stored in another file");
    }
}

static void
test_h5ad_round_trip (void)
{
  g_autofree char *source = dup_fixture ("csc.h5ad");
  g_autofree char *path = ft_test_dup_scratch_path ("out.h5ad");
  g_autoptr (FtCells) cells = load (source);
  g_autoptr (FtTable) columns = ft_table_new ();
  const FtNamedArray map = { "tsne", (float[]){ 1, 2, 3, 4 }, 4 };
  const FtH5adExtras extras = { (const size_t[]){ 2, 1 }, 2, columns, &map, 1 };

  ft_table_add_columns (columns, FT_COLUMN_TEXT, "a/b", NULL);
  ft_table_append_text (columns, "x");
  ft_table_append_text (columns, "y");
  g_assert_true (ft_cells_save_h5ad (cells, &extras, path, &run, NULL));

  g_autoptr (FtCells) read = load (path);
  g_autoptr (FtLabels) added = ft_cells_dup_annotation (read, "a_b", NULL, NULL);
  g_autoptr (FtLabels) age = ft_cells_dup_annotation (read, "age", NULL, NULL);
  g_autoptr (FtLabels) alive = ft_cells_dup_annotation (read, "alive", "?", NULL);

  assert_holds (read, "c3: PHGDH=4 PSPH=5 MT-CO1=6; c2: PSAT1=3");
  assert_labels (read->samples, "P2,P1");
  assert_labels (read->types, "Glia,");
  assert_labels (added, "x,y");
  assert_labels (age, "5,");
  assert_labels (alive, "?,False");
  g_assert_cmpuint (read->extras->n_arrays, ==, 3);
  g_assert_cmpfloat (ft_table_set_get_array (read->extras, "umap")->values[0], ==, 4.0F);
  g_assert_cmpfloat (ft_table_set_get_array (read->extras, "tsne")->values[3], ==, 4.0F);
}

static void
test_passed_over_file_is_named (void)
{
  g_autofree char *source = dup_fixture ("tenx.h5");
  g_autofree char *folder = ft_test_dup_scratch_path ("mixed");
  g_autofree char *same = ft_test_dup_scratch_path ("mixed/P1.h5");
  g_autofree char *other = ft_test_dup_scratch_path ("mixed/P2.h5");
  g_autofree char *contents = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  size_t length = 0;

  put ("mixed/P1/matrix.mtx", USUAL_MTX);
  put ("mixed/P1/genes.tsv", USUAL_GENES);
  put ("mixed/P1/barcodes.tsv", "c1\nc2\nc3\n");
  g_assert_true (g_file_get_contents (source, &contents, &length, NULL));
  g_assert_true (g_file_set_contents (same, contents, (gssize) length, NULL));
  g_assert_true (g_file_set_contents (other, contents, (gssize) length, NULL));

  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ folder, NULL }, NULL, warnings, &run, NULL);

  assert_labels (cells->samples, "P1,P1,P1");
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_nonnull (strstr (warnings->pdata[0], "P2.h5: It was left out"));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-hdf5/encodings", test_hdf5_encodings);
  g_test_add_func ("/cell-hdf5/stays-inside", test_hdf5_stays_inside);
  g_test_add_func ("/cell-hdf5/round-trip", test_h5ad_round_trip);
  g_test_add_func ("/cell-hdf5/passed-over-file", test_passed_over_file_is_named);
  return g_test_run ();
}
