#include "cli/ft-cli-test.h"

#define WRITE_CELLS                                                                                                    \
  "printf 'gene,c1,c2,c3,c4\\nPHGDH,3.5,0,5.5,0\\nSHMT1,1.5,0,1.5,0\\nSLC1A4,0,4.5,0,2.5\\n' > cells.csv; "            \
  "printf 'cell,type\\nc1,Giver\\nc2,Taker\\nc3,Giver\\nc4,Taker\\n' > types.csv; "

static void
assert_script (const char *script, int status, const char *out, const char *err)
{
  g_auto (Outcome) outcome = run_script (script);

  g_assert_cmpint (outcome.status, ==, status);
  assert_contains (outcome.out, out);
  assert_contains (outcome.err, err);
}

static void
test_denoise (void)
{
  assert_script (WRITE_CELLS "$0 denoise cells.csv --genes shmt1", 0, "gene,c1,c2,c3,c4\nSHMT1,0.", "log-normalised");
  assert_script (WRITE_CELLS "$0 denoise cells.csv --method saver", 0, "\nSLC1A4,", "judge noise from raw counts");
  assert_script (WRITE_CELLS "$0 denoise cells.csv --genes PHGDH,NOPE", 2, "", "no gene “NOPE”");
  assert_script (WRITE_CELLS "$0 denoise cells.csv --method enhance -o p.fluxtwin > made.csv && "
                             "$0 show p.fluxtwin denoise | cmp - made.csv && wc -l < made.csv",
                 0, "4\n", "");
}

/* Two identical cells have only each other as neighbours, so MAGIC returns what it was given: ln (1 + 2,500). */
static void
test_counts_are_logged_for_magic (void)
{
  assert_script ("printf 'gene,c1,c2\\nPHGDH,1,2\\nPSPH,3,6\\n' > counts.csv; $0 denoise counts.csv", 0,
                 "PHGDH,7.82444", "counts");
}

static void
test_communicate (void)
{
  assert_script (WRITE_CELLS "$0 communicate cells.csv --types types.csv", 0,
                 "metabolite,sensor,sender,receiver,score,fdr\nSerine,SLC1A4,Giver,Taker,", "fewer than 10 cells");
  assert_script (WRITE_CELLS
                 "printf 'metabolite,gene,direction\\nMine,PHGDH,product\\n' > e.csv; "
                 "printf 'metabolite,gene\\nMine,SLC1A4\\n' > s.csv; "
                 "$0 communicate cells.csv --types types.csv --enzymes e.csv --sensors s.csv --method paper "
                 "-o p.fluxtwin > /dev/null && $0 show p.fluxtwin communicate --table pairs",
                 0, "Giver,Taker,1,15.65", "");
  assert_script (WRITE_CELLS "$0 communicate cells.csv", 1, "", "at least two cell types");
  assert_script (WRITE_CELLS "$0 communicate cells.csv --types types.csv --enzymes types.csv", 1, "", "types.csv: ");
  assert_script (WRITE_CELLS "printf 'metabolite,gene\\nMine,SLC1A4\\n' > s.csv; "
                             "$0 communicate cells.csv --types types.csv --sensors s.csv",
                 1, "", "No metabolite has both");
}

static void
test_sensors_meet_their_enzymes (void)
{
  assert_script (WRITE_CELLS
                 "printf 'metabolite,gene,direction\\nSerine,PHGDH,product\\n' > e.csv; "
                 "printf 'metabolite,gene\\nL-Serine,SLC1A4\\nD-Serine,SLC1A4\\nSerin X,SLC1A4\\n' > s.csv; "
                 "$0 communicate cells.csv --types types.csv --enzymes e.csv --sensors s.csv",
                 0, "\nSerine,SLC1A4,Giver,Taker,", "left out (2): “D-Serine”, “Serin X”.");
}

static void
test_accumulate (void)
{
  assert_script (WRITE_CELLS
                 "$0 accumulate cells.csv --types types.csv --metabolites serine --figure a.svg && cat a.svg",
                 0, "Serine accumulation", "");
  assert_script (WRITE_CELLS "$0 accumulate cells.csv --table cells", 0, "cell,type,Serine,Glycine\nc1,,", "");
  assert_script (WRITE_CELLS "$0 accumulate cells.csv --metabolites Lactate", 2, "", "makes “Lactate”");
}

/* Cells that are filtered out must count for no more than if the file had never had them. */
static void
test_damaged_cells_are_left_out (void)
{
  assert_script (
      "awk 'BEGIN { print \"gene,c1,c2,bad,c3,c4\\nPHGDH,9,0,1,7,0\\nSLC1A4,0,5,90,0,8\\nMT-CO1,1,1,900,1,1\"; "
      "for (i = 0; i < 2000; i++) print \"G\" i \",1,2,1,\" i % 3 \",\" i % 4 }' > all.csv; "
      "cut -d, -f1-3,5- all.csv > good.csv; "
      "printf 'cell,type\\nc1,A\\nc2,B\\nbad,A\\nc3,A\\nc4,B\\n' > types.csv; "
      "for words in communicate accumulate 'accumulate --table cells' 'denoise --filter --genes PHGDH'; do "
      "$0 $words good.csv --types types.csv > expected && "
      "$0 $words all.csv --types types.csv | cmp - expected || exit 1; done; "
      "$0 accumulate all.csv -o p.fluxtwin --figure a.svg > /dev/null && $0 show p.fluxtwin accumulate && "
      "$0 accumulate all.csv --max-mitochondrial 50 --table cells | grep -c ^bad, && "
      "$0 denoise all.csv --genes PHGDH | head -1",
      0, "\n1\ngene,c1,c2,bad,c3,c4\n", "The quality filters removed 1 of 5 cells.");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/denoise", test_denoise);
  g_test_add_func ("/cli/denoise-counts", test_counts_are_logged_for_magic);
  g_test_add_func ("/cli/communicate", test_communicate);
  g_test_add_func ("/cli/accumulate", test_accumulate);
  g_test_add_func ("/cli/damaged-cells", test_damaged_cells_are_left_out);
  g_test_add_func ("/cli/communicate/spellings", test_sensors_meet_their_enzymes);
  return g_test_run ();
}
