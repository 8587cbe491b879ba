#include "cli/ft-cli-test.h"
#include "formats/ft-sbml.h"
#include "support/ft-test-models.h"

/* Two sources of B, of which one is labelled, and no source group. Together they carry 10. */
static void
write_mixer (void)
{
  g_autoptr (FtModel) model = ft_test_model_new (
      (const FtTestReaction[]){
          { "first", "A (a) -> B (a)", 0 }, { "second", "U (a) -> B (a)", 0 }, { "out", "B ->", 10 }, { 0 } },
      "A U");

  model->reactions[0].bounds.upper = model->reactions[1].bounds.upper = 100.0;
  ft_test_add_form (model, "A", 0x1, 1.0);
  ft_test_get_metabolite (model, "B")->is_measured = TRUE;

  g_autoptr (GBytes) sbml = ft_sbml_write (model);
  g_autofree char *text = g_strndup (g_bytes_get_data (sbml, NULL), g_bytes_get_size (sbml));

  g_free (ft_test_write_file ("mixer.xml", text));
  g_free (ft_test_write_file ("S.csv", "B,0,0.75,0.01\nB,1,0.25,0.01\n"));
}

#define STEADY "assumes that labelling has stopped rising"

static void
test_fit_without_groups_or_times (void)
{
  write_mixer ();
  assert_warns ("fit mixer.xml S.csv --figure fit.svg | cut -d, -f1-5", STEADY,
                "sample,quantity,value,low,high\nS,first,2.5");
  assert_warns ("fit mixer.xml S.csv", STEADY, "\nS,objective,");
  assert_warns ("fit mixer.xml S.csv --table goodness", STEADY, "untestable,steady,free");
  assert_fails ("fit mixer.xml S.csv --kind time-course", 1, "no infusion time");
  assert_fails ("fit mixer.xml S.csv --hold predicted", 1, "no shares to hold");
}

static void
test_fit_holding_shares (void)
{
  g_free (ft_test_write_file ("007.csv", SAMPLE));
  g_free (ft_test_write_file ("held.csv", "Sample;Quantity;Mean\n007;denovo_g;0,25\n"));
  g_free (ft_test_write_file ("outside.csv", "sample,quantity,mean,verdict\n007,denovo_g,0.5,outside\n"));
  g_free (ft_test_write_file ("twice.csv", "sample,quantity,mean\nP1,denovo_g,0.5\nP1,denovo_g,0.2\n"));

  assert_warns ("fit serine 007.csv --shares held.csv -o p.fluxtwin && rm held.csv", "",
                "007,denovo_g,0.25,0.25,0.25,");
  assert_warns ("fit p.fluxtwin --starts 3 -o p.fluxtwin", "", "007,denovo_g,0.25,0.25,0.25,");
  assert_warns ("show p.fluxtwin fit --table goodness", "", "relative,held");
  assert_warns ("report p.fluxtwin r.pdf && head -c4 r.pdf", "", "%PDF");
  assert_warns ("fit p.fluxtwin --shares outside.csv --table goodness", "without holding the predicted shares: 007",
                "relative,outside");
  assert_warns ("fit serine P1.csv --minutes 180 --hold predicted -o q.fluxtwin" QUICK " && \"$0\" show q.fluxtwin", "",
                "\npredict,");

  assert_fails ("fit serine P1.csv --shares outside.csv", 1, "include none for this sample");
  assert_fails ("fit serine P1.csv --shares twice.csv", 1, "twice.csv: Sample P1 has two rows");
  assert_fails ("fit serine P1.csv --shares twice.csv --hold predicted", 2, "contradict");
  assert_fails ("fit serine P1.csv --hold file", 2, "none has been given");
}

static void
test_fit_refuses_raw_data (void)
{
  g_free (ft_test_write_file (
      "raw.csv", "compound,formula,isotopeLabel,A\nGly,C2H5NO2,C12 PARENT,980\nGly,C2H5NO2,C13-label-1,20\n"));
  assert_fails ("fit serine raw.csv", 1, "--correct");
  assert_warns ("fit serine raw.csv --correct --starts 1", "", "A,objective,");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/fit/without-groups-or-times", test_fit_without_groups_or_times);
  g_test_add_func ("/fit/holding-shares", test_fit_holding_shares);
  g_test_add_func ("/fit/refuses-raw-data", test_fit_refuses_raw_data);
  return g_test_run ();
}
