/* cell-flux-truth SAMPLES CELLS SEED DESIGN [OPTION=VALUE...]: runs `cell-flux` on cells with known fluxes. DESIGN
 * holds any of the words purine, like, transient, uneven and noisy. Prints the errors of shares and of fluxes, the
 * epochs, the processor seconds and the number of finite fluxes; then the number of shares, of those within their
 * range and of those called decided, and the sum and the largest of the errors of these; and last the correlation with
 * the true fluxes among cells. */
#include "support/ft-test-flux-cells.h"

#include "project/cellflux/ft-cell-flux.h"

#include <math.h>
#include <time.h>

static void
set_option (FtOptions *options, const char *setting)
{
  g_auto (GStrv) sides = g_strsplit (setting, "=", 2);

  for (const FtOptionSpec *const *spec = ft_analysis_cell_flux.options; *spec != NULL; spec++)
    if (g_str_equal (strchr ((*spec)->name, '.') + 1, sides[0]) && ft_options_set (options, *spec, sides[1], NULL))
      return;
  g_error ("Cannot set %s", setting);
}

static FtTestFluxDesign
read_design (const char *words)
{
  return (FtTestFluxDesign){ .is_purine = strstr (words, "purine") != NULL,
                             .has_like_sources = strstr (words, "like") != NULL,
                             .is_transient = strstr (words, "transient") != NULL,
                             .efficiency_sd = strstr (words, "uneven") != NULL ? 1.0 : 0.0,
                             .noise = strstr (words, "noisy") != NULL ? 0.003 : 0.0 };
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc >= 5, 2);

  const FtTestFluxDesign design = read_design (argv[4]);
  g_auto (FtTestFluxCells) truth =
      ft_test_flux_cells_design (&design, g_ascii_strtoull (argv[1], NULL, 10), g_ascii_strtoull (argv[2], NULL, 10),
                                 g_ascii_strtoull (argv[3], NULL, 10));
  g_autoptr (GError) error = NULL;

  for (int i = 5; i < argc; i++)
    set_option (truth.inputs.options, argv[i]);

  const clock_t start = clock ();
  g_autoptr (FtResult) result =
      ft_analysis_run (&ft_analysis_cell_flux, &truth.inputs, &(FtRun){ .n_threads = 1 }, &error);
  const double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

  if (result == NULL)
    g_error ("%s", error->message);

  const FtTestFluxErrors errors = ft_test_flux_cells_judge (&truth, result);
  const FtTable *fits = ft_table_set_get_table (result->tables, "fits");
  const FtNamedArray *fluxes = ft_table_set_get_array (result->tables, "fluxes");
  double n_epochs = 0.0;
  size_t n_finite = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (fits); row++)
    n_epochs += ft_table_read_number (fits, row, "epochs");
  for (size_t i = 0; i < fluxes->n_values; i++)
    n_finite += isfinite (fluxes->values[i]) ? 1 : 0;
  g_print ("%.4f %.4f %.0f %.3f %zu ", errors.share_error, errors.flux_error, n_epochs, seconds, n_finite);
  g_print ("%zu %zu %zu %.4f %.4f %.4f\n", errors.n_shares, errors.n_within, errors.n_decided, errors.decided_error,
           errors.worst_decided, errors.correlation);
  return 0;
}
