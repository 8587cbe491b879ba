#include "cellflux/ft-mthf.h"
#include "project/cellflux/ft-mthf-analysis.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

static void
test_mthf_recovers_known_forms (void)
{
  const double forms[3][2] = { { 0.8, 0.07 }, { 0.02, 0.01 }, { 0.04, 0.06 } };
  FtMthfData data = { 0 };

  for (size_t j = 0; j < 3; j++)
    for (size_t l = 0; l < 2; l++)
      {
        data.serine[j + l] = (FtIsotopologue){ data.serine[j + l].mean + forms[j][l], 0.002, 3 };
        data.glycine[j] = (FtIsotopologue){ data.glycine[j].mean + forms[j][l], 0.002, 3 };
      }
  g_assert_cmpfloat_with_epsilon (ft_mthf_fit (&data).mean[1], 0.14, 1e-9);
  g_assert_cmpfloat_with_epsilon (ft_mthf_refit (&data, 200, 1).mean[1], 0.14, 0.002);
  g_assert_cmpfloat (ft_mthf_refit (&data, 200, 1).sd[1], >, 0.002);

  data.glycine[0].mean += 0.05;
  g_assert_cmpfloat_with_epsilon (ft_mthf_fit (&data).mean[0] + ft_mthf_fit (&data).mean[1], 1.0, 1e-9);
  data.is_unconstrained = TRUE;
  g_assert_cmpfloat (ft_mthf_fit (&data).mean[0] + ft_mthf_fit (&data).mean[1], >, 1.01);
}

static void
test_raw_values_are_refused (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtSamples) samples = ft_samples_new ();
  g_autoptr (FtOptions) options = ft_options_new ();
  g_autoptr (GError) error = NULL;
  const FtInputs inputs = { model, samples, options, NULL };
  FtSample *sample = ft_samples_add (samples, "P1");

  *ft_sample_ensure (sample, "SERg", 0) = (FtIsotopologue){ 1.0, 0.002, 3 };
  sample->mids->abundance = FT_ABUNDANCE_CORRECTED;
  g_assert_true (ft_analysis_check (&ft_analysis_mthf, &inputs, NULL));
  sample->mids->abundance = FT_ABUNDANCE_RAW;
  g_assert_false (ft_analysis_check (&ft_analysis_mthf, &inputs, &error));
  ft_assert_error_says (error, "raw values");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/mthf/known-forms", test_mthf_recovers_known_forms);
  g_test_add_func ("/mthf/raw-values-are-refused", test_raw_values_are_refused);
  return g_test_run ();
}
