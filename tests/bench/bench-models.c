/* Prints the processor seconds that it takes to load a model, to save it and read it back, and to reduce it; then how
 * many modules and balances it has. */
#include "cellflux/ft-cell-network.h"
#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"

#include <time.h>

static double
take_lap (clock_t *start)
{
  const clock_t before = *start;

  *start = clock ();
  return (double) (*start - before) / CLOCKS_PER_SEC;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  clock_t start = clock ();
  g_autoptr (FtModel) model = ft_model_load (argc > 1 ? argv[1] : "central", &error);

  g_assert_no_error (error);

  const double loading = take_lap (&start);
  g_autoptr (GBytes) saved = ft_sbml_write (model);
  g_autoptr (FtModel) again = ft_sbml_parse (saved, &error);

  g_assert_no_error (error);

  const double saving = take_lap (&start);
  g_autoptr (FtCellNetwork) network = ft_cell_network_new (again, &(FtCellNetworkSpec){ 0 }, &error);

  g_assert_no_error (error);
  g_print ("%g %g %g %zu %zu\n", loading, saving, take_lap (&start), network->n_reactions, network->n_balances);
  return 0;
}
