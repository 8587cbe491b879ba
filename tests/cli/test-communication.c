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
test_accumulate (void)
{
  assert_script (WRITE_CELLS
                 "$0 accumulate cells.csv --types types.csv --metabolites serine --figure a.svg && cat a.svg",
                 0, "Serine accumulation", "");
  assert_script (WRITE_CELLS "$0 accumulate cells.csv --table cells", 0, "cell,type,Serine,Glycine\nc1,,", "");
  assert_script (WRITE_CELLS "$0 accumulate cells.csv --metabolites Lactate", 2, "", "makes “Lactate”");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/denoise", test_denoise);
  g_test_add_func ("/cli/denoise-counts", test_counts_are_logged_for_magic);
  g_test_add_func ("/cli/communicate", test_communicate);
  g_test_add_func ("/cli/accumulate", test_accumulate);
  return g_test_run ();
}
