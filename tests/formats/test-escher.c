/* Escher maps: reading them, and the way that fluxes run on them. */
#include "figure/cobra/ft-flux-map.h"
#include "figure/ft-pathway-private.h"
#include "formats/escher/ft-escher-file.h"
#include "formats/ft-model-file.h"
#include "model/ft-equation.h"
#include "support/ft-test.h"

static FtTableSet *
load_lactate (const FtModel *network, GError **error)
{
  g_autofree char *path = ft_test_dup_source_path ("tests/fuzz/seeds/escher/lactate");

  return ft_escher_file_load (path, network, error);
}

static FtModel *
new_network (const char *id, const char *equation)
{
  FtModel *network = ft_model_new ("toy");

  ft_model_add_compartment (network, "c");
  ft_model_add_reaction (network, id);
  g_assert_true (ft_equation_apply (network, 0, equation, NULL));
  return network;
}

/* Whether the only head of the map's first arrow is at lactate, which lies to the right. */
static gboolean
points_at_lactate (const char *equation, double flux)
{
  g_autoptr (FtModel) network = new_network ("ldh", equation);
  g_autoptr (FtTableSet) map = load_lactate (network, NULL);
  g_autoptr (FtFigure) figure = ft_figure_new_flux_map (
      &(FtFluxMapSpec){ .network = network, .fluxes = &flux, .kind = FT_DRAWING_ESCHER, .escher = map });
  const FtArrow *arrow = &ft_pathway_from_figure (figure)->arrows[0];
  const FtLeg *ends = arrow->route.legs + arrow->n_inner;

  g_assert_cmpuint (arrow->route.n_legs, ==, arrow->n_inner + 2);
  g_assert_true (arrow->heads[ends[0].is_product] != arrow->heads[ends[1].is_product]);
  return ends[arrow->heads[ends[1].is_product]].tip.x > arrow->route.hub.x;
}

static void
test_arrows_follow_net_flux (void)
{
  g_assert_true (points_at_lactate ("pyr_c <-> lac__L_c", 2));
  g_assert_false (points_at_lactate ("pyr_c <-> lac__L_c", -2));

  /* The model has it the other way round from the map, and in the older spelling. */
  g_assert_true (points_at_lactate ("lac_L_c <-> pyr_c", -2));
  g_assert_false (points_at_lactate ("lac_L_c <-> pyr_c", 2));
}

static void
test_secretion_has_a_head (void)
{
  g_autoptr (FtModel) network = new_network ("EX_lac__L_e", "lac__L_c ->");
  g_autoptr (FtTableSet) map = load_lactate (network, NULL);
  g_autoptr (FtFigure) figure = ft_figure_new_flux_map (
      &(FtFluxMapSpec){ .network = network, .fluxes = &(double){ 2 }, .kind = FT_DRAWING_ESCHER, .escher = map });
  const FtArrow *arrow = &ft_pathway_from_figure (figure)->arrows[1];
  const FtLeg *ends = arrow->route.legs + arrow->n_inner;

  g_assert_cmpuint (arrow->route.n_legs, ==, arrow->n_inner + 2);
  g_assert_false (arrow->heads[ends[0].is_product]);
  g_assert_true (arrow->heads[ends[1].is_product]);
  g_assert_cmpfloat (ft_point_distance (ends[1].tip, ends[0].tip), >, ft_point_distance (ends[1].hub, ends[0].tip));
}

static void
test_ids (void)
{
  g_autoptr (FtModel) older = new_network ("EX_lac_L(e)", "lac_L_e ->");
  g_autoptr (FtModel) other = new_network ("PFK", "a -> b");
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTableSet) map = load_lactate (older, &error);

  g_assert_nonnull (map);
  g_assert_null (load_lactate (other, &error));
  ft_assert_error_says (error, "None of the map’s 2 reactions");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "not an Escher map" },
    { "{\"reactions\": []}", "not an Escher map" },
    { "[{}, {", "not well-formed" },
    { "[{}, {\"reactions\": {}, \"nodes\": {\"7\": {\"x\": 1e99, \"y\": 0}}}]", "Node “7”: It needs" },
    { "[{}, {\"nodes\": {}, \"reactions\": {\"1\": 5}}]", "no “bigg_id”" },
    { "[{}, {\"nodes\": {}, \"reactions\": {\"1\": {\"bigg_id\": \"A\", \"segments\": {\"2\": {\"from_node_id\": "
      "\"9\"}}}}}]",
      "Segment “2”: It joins the node “9”" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (GError) error = NULL;

      g_assert_null (ft_escher_parse (contents, &error));
      ft_assert_error_says (error, cases[i][1]);
    }

  g_autoptr (FtTableSet) damaged = ft_table_set_new ();
  g_auto (FtEscherMap) map = { 0 };

  g_assert_false (ft_escher_map_unpack (damaged, &map, NULL));
}

static void
assert_counts (const char *path, const FtModel *network, const size_t *counts, size_t n_curves)
{
  g_autoptr (FtTableSet) tables = ft_escher_file_load (path, network, NULL);
  g_auto (FtEscherMap) map = { 0 };

  g_assert_true (ft_escher_map_unpack (tables, &map, NULL));
  g_assert_cmpmem (map.n_items, sizeof map.n_items, counts, sizeof map.n_items);
  g_assert_cmpuint (map.n_curves, ==, n_curves);
}

static void
test_published_maps (void)
{
  g_autofree char *model = ft_test_dup_reference_path ("escher/e_coli_core.model.json");

  if (model == NULL)
    return;

  g_autofree char *core = ft_test_dup_reference_path ("escher/e_coli_core.Core_metabolism.json");
  g_autofree char *human = ft_test_dup_reference_path ("escher/RECON1.Glycolysis_TCA_PPP.json");
  g_autoptr (FtModel) network = ft_model_load (model, NULL);

  assert_counts (core, network, (const size_t[]){ 244, 95, 0 }, 483);
  assert_counts (human, network, (const size_t[]){ 114, 43, 3 }, 224);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/escher/arrows-follow-net-flux", test_arrows_follow_net_flux);
  g_test_add_func ("/escher/secretion-has-a-head", test_secretion_has_a_head);
  g_test_add_func ("/escher/ids", test_ids);
  g_test_add_func ("/escher/refusals", test_refusals);
  g_test_add_func ("/escher/published-maps", test_published_maps);
  return g_test_run ();
}
