#include "cli/ft-cli-test.h"

/* Two kinds of cell, one with the genes A and B and the other with C and D. */
static void
write_inputs (void)
{
  g_autoptr (GString) text = g_string_new ("cell,A,B,C,D,MT-CO1\n");

  for (int cell = 0; cell < 40; cell++)
    {
      const int own = 50 + cell % 7;
      const int other = 1 + cell % 3;

      g_string_append_printf (text, "c%d,%d,%d,%d,%d,%d\n", cell, cell < 22 ? own : other, cell < 22 ? 40 : 0,
                              cell < 22 ? other : own, cell < 22 ? 0 : 40, cell == 39 ? 90 : 2);
    }
  g_free (ft_test_write_file ("T1.csv", text->str));
  g_free (ft_test_write_file ("sets.gmt", "first\t\tA\tB\nsecond\t\tC\tD\tX\tY\tZ\n"));
}

#define COUNTS " T1.csv --cells-in rows --min-genes 1 --min-counts 1"

static void
test_a_saved_map_serves_markers_and_scores (void)
{
  write_inputs ();

  g_auto (Outcome) cells = run ("cells" COUNTS " -o p.fluxtwin --export out.h5ad --figure map.svg");
  g_auto (Outcome) quality = run ("show p.fluxtwin cells --table quality");
  g_auto (Outcome) markers = run ("markers p.fluxtwin --top 1 --figure markers.svg");
  g_auto (Outcome) scores = run ("scores p.fluxtwin --gene-sets sets.gmt");
  g_auto (Outcome) again = run ("cells out.h5ad --min-genes 1 --min-counts 1 --table clusters");

  assert_contains (cells.out, "cell,sample,cluster,umap1,umap2\nc0,T1,0,");
  assert_contains (cells.err, "removed 1 of 40 cells. Too many mitochondrial counts: 1.");
  assert_contains (quality.out, "\nc39,T1,mitochondrial,4,185,");
  assert_contains (markers.out, "\n0,A,");
  assert_contains (markers.out, "\n1,C,");
  assert_contains (scores.out, "cell,phase,s_score,g2m_score,first,second\nc0,,,,");
  assert_contains (scores.err, "second (2/5)");
  g_assert_cmpstr (again.out, ==, "cluster,cells\n0,22\n1,17\n");
}

static void
test_failures_name_their_cause (void)
{
  write_inputs ();
  assert_fails ("cells T1.csv --cells-in rows", 1, "against the limit of 500 (min-genes)");
  assert_fails ("cells" COUNTS " --export nowhere/out.h5ad", 1, "nowhere");
  assert_fails ("scores" COUNTS " --gene-sets absent.gmt", 1, "absent.gmt");
}

/* One byte makes a stored string longer than its heap, which HDF5 1.10 does not check. */
static void
write_damaged_h5ad (const char *name)
{
  static const size_t damaged_byte = 3162;
  g_autofree char *source = ft_test_dup_source_path ("tests/formats/cells/raw.h5ad");
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autofree char *contents = NULL;
  size_t length = 0;

  g_assert_true (g_file_get_contents (source, &contents, &length, NULL));
  g_assert_cmpint (contents[damaged_byte], ==, 0);
  contents[damaged_byte] = (char) 0xb0;
  g_assert_true (g_file_set_contents (path, contents, (gssize) length, NULL));
}

static void
test_damaged_hdf5_is_named (void)
{
  write_inputs ();
  write_damaged_h5ad ("bad.h5ad");
  assert_fails ("cells bad.h5ad", 1, "bad.h5ad: It");
  assert_fails ("cells" COUNTS " --export whole.h5ad >/dev/null 2>&1 && mkdir all && cp whole.h5ad all/P1.h5ad "
                "&& head -c 3000 whole.h5ad >all/P2.h5ad && \"$0\" cells all",
                1, "P2.h5ad: It is HDF5, but damaged or cut short");
}

static void
test_report_opens_with_the_map (void)
{
  g_auto (Outcome) first = run_script ("\"$0\" cells example -o e.fluxtwin >/dev/null "
                                       "&& \"$0\" report e.fluxtwin e.pdf && pdftotext -l 1 e.pdf -");
  g_auto (Outcome) whole = run_script ("pdftotext e.pdf -");

  assert_contains (first.out, "Doublet score");
  assert_contains (whole.out, "simulated example");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/cells/project", test_a_saved_map_serves_markers_and_scores);
  g_test_add_func ("/cli/cells/failures", test_failures_name_their_cause);
  g_test_add_func ("/cli/cells/damaged-hdf5", test_damaged_hdf5_is_named);
  g_test_add_func ("/cli/cells/report", test_report_opens_with_the_map);
  return g_test_run ();
}
