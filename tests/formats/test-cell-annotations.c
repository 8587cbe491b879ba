#include "formats/cells/ft-cell-annotations.h"
#include "formats/ft-cell-files-test.h"

static void
test_samples_together (void)
{
  g_autofree char *a = ft_test_write_file ("A.csv", ",c1,c2\nPHGDH,1,0\nPSAT1,0,2\n");
  g_autofree char *b = ft_test_write_file ("B.csv", ",c1\nCBS,3\nENSG00000092621,4\n");
  g_autofree char *logged = ft_test_write_file ("C.csv", ",c1\nPHGDH,0.5\n");
  g_autofree char *types = ft_test_write_file ("types.csv", "barcode,sample,kind\nc1,B,x\nc1,A,y\nc2,B,z\n");
  g_autofree char *vague = ft_test_write_file ("vague.csv", "barcode,kind\nc1,x\n");
  g_autoptr (GError) scale_error = NULL;
  g_autoptr (GError) name_error = NULL;
  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ a, b, NULL }, NULL, NULL, &run, NULL);
  g_autoptr (FtCells) typed = ft_cells_annotate (cells, types, NULL, NULL, NULL);

  assert_holds (cells, "A_c1: PHGDH=1; A_c2: PSAT1=2; B_c1: PHGDH=4 CBS=3");
  assert_labels (typed->types, "y,,x");
  assert_labels (typed->samples, "A,A,B");
  g_assert_null (ft_cells_annotate (cells, vague, NULL, NULL, &name_error));
  ft_assert_error_says (name_error, "Several samples have a cell “c1”");
  g_assert_null (ft_cells_load ((const char *const[]){ a, logged, NULL }, NULL, NULL, &run, &scale_error));
  ft_assert_error_says (scale_error, "C.csv holds log-normalised");
}

static void
test_tables_do_not_pool_samples_by_a_guess (void)
{
  static const char *const tables[][2] = {
    { "cell,orig.ident,type\nc1,SeuratProject,x\nc2,SeuratProject,y\nc3,SeuratProject,x\n", "A,A,B" },
    { "cell,batch,type\nc1,0,x\nc2,1,y\nc3,0,x\n", "A,A,B" },
    { "cell,orig.ident,type\nc1,P1,x\nc2,P1,y\nc3,P2,x\n", "P1,P1,P2" },
    { "cell,Sample,type\nc1,P1,x\nc2,P1,y\nc3,P1,x\n", "P1,P1,P1" },
  };
  g_autofree char *a = ft_test_write_file ("A.csv", ",c1,c2\nPHGDH,1,0\nPSAT1,0,2\n");
  g_autofree char *b = ft_test_write_file ("B.csv", ",c3\nPHGDH,3\nPSAT1,4\n");
  g_autoptr (FtCells) cells = ft_cells_load ((const char *const[]){ a, b, NULL }, NULL, NULL, &run, NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autofree char *path = ft_test_write_file ("types.csv", tables[i][0]);
      g_autoptr (FtCells) typed = ft_cells_annotate (cells, path, NULL, NULL, NULL);

      assert_labels (typed->samples, tables[i][1]);
      assert_labels (typed->types, "x,y,x");
    }
}

static void
test_types_that_differ_in_case (void)
{
  g_autofree char *path = ft_test_write_file ("types.csv", "cell,type\nc1,Glia\nc2,glia\nc3,Glia\n");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtCells) bare = load_text (USUAL_CSV);
  g_autoptr (FtCells) cells = ft_cells_annotate (bare, path, NULL, warnings, NULL);

  assert_labels (cells->types, "Glia,glia,Glia");
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_nonnull (strstr (warnings->pdata[0], "“Glia” and “glia” differ only in letter case"));
}

static void
test_annotations (void)
{
  static const char *const tables[] = {
    "cell,type\nc3,B\nc1,A\nother,C\n",
    "ids\tcell_type\nc1\tc1\tA\nc3\tc3\tB\n",
    "c1;A\nc3;B\n",
    "Types\n\n,n,Cell Type\nc1,5,A\nc2,6,NA\nc3,7,B\n",
    "\"x\"\n\"c1\",\"A\"\n\"c3\",\"B\"\n",
  };
  static const char *const faults[][2] = { { "cell,type\nd1,A\n", "names none of the cells" },
                                           { "cell,type\nc1,A\nc1,B\n", "also in row 2" } };
  g_autoptr (FtCells) bare = load_text (USUAL_CSV);

  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autofree char *path = ft_test_write_file ("types.txt", tables[i]);
      g_autoptr (FtCells) cells = ft_cells_annotate (bare, path, NULL, NULL, NULL);

      assert_labels (cells->types, "A,,B");
    }
  for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = ft_test_write_file ("types.txt", faults[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ft_cells_annotate (bare, path, NULL, NULL, &error));
      ft_assert_error_says (error, faults[i][1]);
    }

  g_autofree char *pasted = ft_test_write_file ("types.txt", "cell,type\nc1,T cell\nc3,T\u00a0cell\n");
  g_autoptr (FtCells) cells = ft_cells_annotate (bare, pasted, NULL, NULL, NULL);

  assert_labels (cells->types, "T cell,,T cell");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-annotations/samples-together", test_samples_together);
  g_test_add_func ("/cell-annotations/no-pooling-by-a-guess", test_tables_do_not_pool_samples_by_a_guess);
  g_test_add_func ("/cell-annotations/types-that-differ-in-case", test_types_that_differ_in_case);
  g_test_add_func ("/cell-annotations/spellings", test_annotations);
  return g_test_run ();
}
