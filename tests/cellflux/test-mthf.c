#include "cellflux/ft-mthf.h"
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

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/mthf/known-forms", test_mthf_recovers_known_forms);
  return g_test_run ();
}
