#include "cli/ft-cli-test.h"

#define CELLS ",c1,c2,c3,c4,c5,c6,c7,c8\nPHGDH,1,0,4,2,0,1,7,3\nPSAT1,0,3,0,1,5,2,2,6\nPSPH,2,1,5,0,1,3,0,1\n"

static void
test_cells_are_described_and_kept (void)
{
  g_autofree char *cells = ft_test_write_file ("A.csv", CELLS);
  g_autofree char *others = ft_test_write_file ("B.csv", CELLS "CBS,1,1,1,1,1,1,1,1\n");

  assert_warns ("denoise A.csv -o p.fluxtwin", "8 cells by 3 genes in 1 sample, taken as counts", "");
  assert_warns ("denoise A.csv --scale log -o p.fluxtwin", "taken as log-normalised", "");
  assert_fails ("denoise B.csv -o p.fluxtwin", 2, "would be lost");
  assert_fails ("denoise A.csv --scale tpm", 2, "counts, log or linear");
  assert_fails ("denoise p.fluxtwin --type-column kind", 2, "no column “kind”");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-flags/described-and-kept", test_cells_are_described_and_kept);
  return g_test_run ();
}
