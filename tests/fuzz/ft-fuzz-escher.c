#include "figure/cobra/ft-flux-map.h"
#include "formats/escher/ft-escher-file.h"
#include "fuzz/ft-fuzz.h"

/* Whatever map is let in must come back from its tables, and take shape. */
static gboolean
run_escher (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_escher_parse (input, error);
  g_autoptr (FtModel) network = ft_model_new ("model");
  g_auto (FtEscherMap) map = { 0 };

  if (tables == NULL)
    return FALSE;
  g_assert_true (ft_escher_map_unpack (tables, &map, NULL));
  ft_model_add_reaction (network, "ldh");
  ft_figure_unref (ft_figure_new_flux_map (&(FtFluxMapSpec){
      .network = network, .fluxes = (const double[]){ -1 }, .kind = FT_DRAWING_ESCHER, .escher = tables }));
  return TRUE;
}

const FtFuzzTarget ft_fuzz_escher_targets[] = {
  { "escher", run_escher },
  { NULL, NULL },
};
