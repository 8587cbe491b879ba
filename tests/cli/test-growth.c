#include "cli/ft-cli-test.h"

/* A few readings from a few wells of the example, as a table of curves and a plate map. */
#define WRITE_WELLS                                                                                                    \
  "$0 growth example -o all.fluxtwin --table wells > wells.csv 2> /dev/null && "                                       \
  "$0 show all.fluxtwin growth --table curves 2> /dev/null | awk -F, 'NR == 1 || $1 ~ /^sim(0[0-4]|11)[159]$/ && NR "  \
  "% 4 == 2' "                                                                                                         \
  "| cut -d, -f1-4 > curves.csv && cut -d, -f1,3,4 wells.csv > map.csv"

static void
test_example_is_calibrated_and_predicted (void)
{
  g_auto (Outcome) fit = run ("growth example -o a.fluxtwin --figure plate.svg");
  g_auto (Outcome) new_well = run ("growth a.fluxtwin --glucose 2 --dose 5 --figure new.pdf");
  g_auto (Outcome) beyond = run ("growth a.fluxtwin --glucose 25");

  g_assert_cmpint (fit.status, ==, 0);
  assert_contains (fit.out, "parameter,value,low,high,unit,status\nk_p,0.1");
  assert_contains (fit.out, "\nG_in@10,0.000");
  assert_contains (fit.err, "synthetic");
  g_assert_cmpint (new_well.status, ==, 0);
  assert_contains (new_well.out,
                   "hours,live,live_low,live_high,dead,dead_low,dead_high,glucose,equivalent_glucose\n0,0.5,");
  g_assert_null (strstr (new_well.err, "beyond"));
  assert_contains (beyond.err, "beyond the measured wells, which had 0 to 10 mM");
  assert_fails ("growth a.fluxtwin --dose 11", 2, "highest dose that was measured is 10");
  assert_fails ("growth a.fluxtwin --table nothing", 2, "goodness, prediction, comparison");
}

static void
test_models_are_compared (void)
{
  g_auto (Outcome) compared = run_script (
      WRITE_WELLS " && $0 growth curves.csv map.csv --table comparison --splits 3 -o b.fluxtwin --figure c.png");
  g_auto (Outcome) tests = run ("show b.fluxtwin growth-comparison --table tests");
  g_auto (Outcome) learning = run ("growth b.fluxtwin --table learning");
  g_auto (Outcome) report = run_script (
      "$0 growth b.fluxtwin -o b.fluxtwin --glucose 25 > /dev/null && $0 report b.fluxtwin r.pdf && pdftotext r.pdf -");

  g_assert_cmpint (compared.status, ==, 0);
  assert_contains (compared.out, "\nwell,mechanistic,0.9");
  assert_contains (compared.out, "\ncondition,forest,");
  assert_contains (tests.out, "\nwell,all,,,");
  assert_contains (tests.out, "\ncondition,tree,forest,");
  assert_contains (learning.out, "\nforest,0.05,");
  g_assert_cmpint (report.status, ==, 0);
  assert_contains (report.out, "k_bys0");
  assert_contains (report.out, "Share of the training wells");
  assert_contains (report.out, "beyond the measured wells");
  g_assert_null (strstr (report.out, "Serine"));
  assert_fails ("growth example -o b.fluxtwin", 2, "curves of its own");
}

static void
test_drug_is_found_in_any_case (void)
{
  g_auto (Outcome) predicted =
      run_script (WRITE_WELLS " && sed '1s/$/,drug/; 2,$s/$/,BAY-876/; /^sim115/s/,0,B/,2,B/' map.csv > drugs.csv && "
                              "$0 growth curves.csv drugs.csv --dose 1 --drug bay-876");

  g_assert_cmpint (predicted.status, ==, 0);
  assert_contains (predicted.out, "hours,live,");
}

static void
test_curves_without_glucose_are_logistic (void)
{
  g_autofree char *path =
      ft_test_write_file ("doubling.csv", "hours,confluence\n0,2\n12,2.9\n24,3.9\n36,5.7\n48,8\n60,11.2\n72,16.1\n");
  g_autofree char *arguments = g_strdup_printf ("growth '%s'", path);
  g_autofree char *predicting = g_strconcat (arguments, " --table prediction", NULL);
  g_autofree char *comparing = g_strconcat (arguments, " --table comparison", NULL);
  g_auto (Outcome) fit = run (arguments);

  assert_contains (fit.out, "\nr,0.69");
  assert_contains (fit.out, ",inf,confluence,undetermined\nc0,0.0");
  assert_contains (fit.err, "undetermined: K.");
  assert_fails (predicting, 1, "two or more levels of glucose");
  assert_fails (comparing, 1, "at least 4 wells");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/growth/example", test_example_is_calibrated_and_predicted);
  g_test_add_func ("/cli/growth/comparison", test_models_are_compared);
  g_test_add_func ("/cli/growth/logistic", test_curves_without_glucose_are_logistic);
  g_test_add_func ("/cli/growth/drug-case", test_drug_is_found_in_any_case);
  return g_test_run ();
}
