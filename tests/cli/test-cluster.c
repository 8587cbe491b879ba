/* Sampling a panel of context models, and the genome-scale commands on two MPI ranks. */
#include "cli/ft-cli-test.h"

#define LAUNCH                                                                                                         \
  "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 ASAN_OPTIONS=detect_leaks=0 mpirun --oversubscribe "      \
  "--mca btl self,vader -n 2 "
#define MPIRUN LAUNCH "\"$0\" "

static void
write_panel (void)
{
  g_free (ft_test_write_file (
      "levels.csv",
      "gene,a,b,c,d\nLDHA,90,80,0,0\nLDHB,90,80,0,0\nPHGDH,0,0,70,60\nHK1,50,50,50,50\nGLS,50,50,50,50\n"));
  g_free (ft_test_write_file ("groups.csv",
                              "Lines\nSample;Group\nA;glycolytic\nB;other\nb;glycolytic\nc;other\nd;other\n"));
}

static void
test_panel (void)
{
  write_panel ();

  g_auto (Outcome) made = run ("corda central levels.csv -o panel.fluxtwin");
  g_auto (Outcome) sampled = run ("sample panel.fluxtwin --panel --groups groups.csv --points 800 --table groups "
                                  "--figure boxes.svg -o panel.fluxtwin");

  g_assert_cmpint (made.status, ==, 0);
  g_assert_cmpint (sampled.status, ==, 0);
  assert_contains (sampled.out, ",glycolytic,other,");
  assert_prints ("show panel.fluxtwin sample --table models", "a,glycolytic,converged,");
  assert_prints ("show panel.fluxtwin sample --table models", "b,glycolytic,");

  g_free (ft_test_write_file ("short.csv", "sample,group\na,x\n"));
  assert_fails ("sample panel.fluxtwin --groups short.csv", 1, "no row for “b”");
  assert_fails ("sample central --groups groups.csv", 2, "needs --panel");
}

static void
test_unconverged_says_so (void)
{
  g_auto (Outcome) outcome = run ("sample central --method achr --steps 9 --points 200 --table models");

  assert_contains (outcome.out, "unconverged");
  assert_contains (outcome.err, "has not converged");
}

static gboolean
has_mpi (void)
{
  g_auto (Outcome) outcome = run_script ("command -v mpirun && ldd \"$0\" | grep libmpi");

  if (outcome.status != 0)
    g_test_skip ("this build has no MPI");
  return outcome.status == 0;
}

static void
test_ranks_agree (gconstpointer arguments)
{
  if (!has_mpi ())
    return;
  write_panel ();

  g_autofree char *script = g_strconcat (MPIRUN, arguments, " --threads 1", NULL);
  g_auto (Outcome) alone = run (arguments);
  g_auto (Outcome) together = run_script (script);

  g_assert_cmpint (alone.status, ==, 0);
  g_assert_cmpint (together.status, ==, 0);
  assert_contains (together.err, "MPI ranks: 2");
  g_assert_cmpstr (together.out, ==, alone.out);
}

static void
test_error_stops_all_ranks (void)
{
  if (!has_mpi ())
    return;

  g_auto (Outcome) outcome = run_script (MPIRUN "fva missing.xml");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "missing.xml");
}

/* Each rank works in a folder of its own, as on machines that share no disk. */
static void
test_project_on_one_machine_is_refused (void)
{
  if (!has_mpi ())
    return;

  g_auto (Outcome) outcome =
      run_script ("mkdir 0 1 && \"$0\" fva central -o 0/p.fluxtwin >ranges.csv && " LAUNCH
                  "sh -c 'cd $OMPI_COMM_WORLD_RANK && exec \"$0\" fva central -o p.fluxtwin' \"$0\"");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "Rank 1: p.fluxtwin exists on only some of the machines");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/sample/panel", test_panel);
  g_test_add_func ("/cli/sample/unconverged-says-so", test_unconverged_says_so);
  g_test_add_data_func ("/cli/mpi/fva", "fva central", test_ranks_agree);
  g_test_add_data_func ("/cli/mpi/sample", "sample central --points 800", test_ranks_agree);
  g_test_add_data_func ("/cli/mpi/corda", "corda central levels.csv", test_ranks_agree);
  g_test_add_data_func ("/cli/mpi/cell-fba", "cell-fba central example --denoise none", test_ranks_agree);
  g_test_add_func ("/cli/mpi/error-stops-all-ranks", test_error_stops_all_ranks);
  g_test_add_func ("/cli/mpi/project-on-one-machine", test_project_on_one_machine_is_refused);
  return g_test_run ();
}
