#include "base/ft-statistics.h"
#include "figure/cellflux/ft-flux-plots.h"
#include "figure/ft-export.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-prediction-table.h"
#include "figure/ft-result-figures.h"
#include "formats/ft-model-file.h"
#include "ft-made-up.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-flux-figures.h"
#include "support/ft-test-figures.h"
#include "support/ft-test-flux-cells.h"
#include "support/ft-test.h"
#include "twin/ft-prediction.h"

#include <math.h>

#define ODD_NAME "<b>& a name that goes on for very much longer than anyone would expect "
#define WIDTH 900
#define HEIGHT 400

static void
assert_legible_at (const FtFigure *figure, double width, double height, double font_size)
{
  g_autoptr (GArray) texts = ft_test_place_texts (figure, width, height, font_size);

  /* More than a title and a legend. */
  g_assert_cmpuint (texts->len, >=, 4 + figure->legend.n_entries + figure->key.n_entries);
  ft_test_check_apart (figure, texts, width, height, 0.01);
}

/* Takes @figure. */
static void
assert_legible (FtFigure *figure)
{
  static const double column_points[] = { 241, 510 };

  for (size_t i = 0; i < G_N_ELEMENTS (column_points); i++)
    assert_legible_at (figure, column_points[i], ft_figure_get_height_for_width (figure, column_points[i], 7), 7);
  assert_legible_at (figure, 280, ft_figure_get_height_for_width (figure, 280, 13), 13);
  assert_legible_at (figure, WIDTH, HEIGHT, 13);
  assert_legible_at (figure, 1900, 1000, 15);
  ft_figure_unref (figure);
}

static void
assert_all_legible (FtModel *model, const char *prefix)
{
  static const size_t cohorts[] = { 1, 15, 60, 1000 };
  g_autoptr (FtResult) training = ft_made_up_training (model);
  g_autoptr (FtResult) simulation = ft_made_up_simulation (model);

  for (size_t i = 0; i < G_N_ELEMENTS (cohorts); i++)
    {
      g_autoptr (FtResult) prediction = ft_made_up_prediction (model, cohorts[i], prefix);

      assert_legible (ft_figure_new_for_result (prediction));
      assert_legible (ft_figure_new_quantity (prediction, ft_model_count_quantities (model) - 1));
      if (cohorts[i] == 15)
        {
          assert_legible (ft_figure_new_matches (prediction, FT_MADE_UP_OUTSIDE));
          assert_legible (ft_figure_new_mids (&prediction->inputs.samples->items[0], NULL));
        }
    }
  assert_legible (ft_figure_new_for_result (training));
  assert_legible (ft_figure_new_for_result (simulation));
  assert_legible (ft_figure_new_learning (ft_table_set_get_table (training->tables, "learning")));
  assert_legible (ft_figure_new_learning (NULL));
}

static void
test_text_is_legible (gconstpointer name)
{
  g_autoptr (FtModel) model = ft_model_load (name, NULL);

  assert_all_legible (model, "P");
}

static void
test_long_names_are_legible (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);

  model->compartments[0].name = model->groups[0].name = model->groups[0].sources[1].name = ODD_NAME;
  model->comparisons[0].name = ODD_NAME ODD_NAME ODD_NAME;
  assert_all_legible (model, ODD_NAME);
}

/* Takes @figure. */
static gboolean
shows (FtFigure *figure, const char *words)
{
  g_autoptr (GArray) texts = ft_test_place_texts (figure, 1000, ft_figure_get_height_for_width (figure, 1000, 12), 12);
  gboolean is_found = FALSE;

  for (guint i = 0; i < texts->len; i++)
    is_found |= strstr (g_array_index (texts, FtPlacedText, i).text, words) != NULL;
  ft_figure_unref (figure);
  return is_found;
}

static void
test_figures_say_what_they_show (void)
{
  g_autoptr (FtModel) serine = ft_model_load ("serine", NULL);
  g_autoptr (FtModel) purine = ft_model_load ("purine", NULL);
  g_autoptr (FtResult) sound = ft_made_up_prediction (serine, 2, "P");
  g_autoptr (FtResult) mixed = ft_made_up_prediction (serine, 15, "P");
  g_autoptr (FtResult) uncompared = ft_made_up_prediction (purine, 3, "P");
  g_autoptr (FtResult) training = ft_made_up_training (serine);
  g_autofree char *share = ft_model_dup_quantity_label (purine, 1);

  g_assert_true (shows (ft_figure_new_comparison (sound, 0), "Cortex"));
  g_assert_false (shows (ft_figure_new_for_result (sound), "Outside"));
  g_assert_true (shows (ft_figure_new_for_result (mixed), "Outside"));
  g_assert_true (shows (ft_figure_new_sources (mixed, 0), "Uninformative"));
  g_assert_true (shows (ft_figure_new_for_result (uncompared), share));
  g_assert_true (shows (ft_figure_new_matches (mixed, FT_MADE_UP_OUTSIDE), "Misfit"));
  g_assert_false (shows (ft_figure_new_matches (mixed, 0), "Misfit"));
  g_assert_true (shows (ft_figure_new_matches (mixed, 0), "n.d."));
  g_assert_true (shows (ft_figure_new_accuracy (training), "R² = 0.81"));
  g_assert_true (shows (ft_figure_new_calibration (training), "hold 91%"));
}

static cairo_surface_t *
render (const FtFigure *figure, const FtDrawOptions *options)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  ft_figure_draw (figure, cr, WIDTH, HEIGHT, options);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  return ((const guint32 *) cairo_image_surface_get_data (surface))[y * WIDTH + x];
}

/* Pixels of a strong, nearly opaque colour, below the legend. */
static int
count_vivid (cairo_surface_t *surface, FtRect area)
{
  int count = 0;

  for (int y = (int) area.y; y < (int) (area.y + area.height); y++)
    for (int x = (int) ceil (area.x); x < (int) (area.x + area.width); x++)
      {
        const guint32 pixel = get_pixel (surface, x, y);

        count += pixel >> 24 > 220 && abs ((int) (pixel >> 16 & 0xff) - (int) (pixel & 0xff)) > 110;
      }
  return count;
}

static const FtHover *
find_sample (const FtHoverMap *hovers, size_t sample)
{
  for (int x = 0; x < WIDTH; x++)
    {
      const FtHover *hover = ft_hover_map_find (hovers, x, HEIGHT / 2.0);

      if (hover != NULL && hover->sample == sample)
        return hover;
    }
  g_assert_not_reached ();
}

static void
test_hover_and_selection (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtResult) result = ft_made_up_prediction (model, 15, "P");
  g_autoptr (FtFigure) figure = ft_figure_new_comparison (result, 0);
  g_autoptr (FtHoverMap) hovers = ft_hover_map_new ();
  cairo_surface_t *surface =
      render (figure, &(FtDrawOptions){ .hovers = hovers, .has_selection = TRUE, .selected_sample = 3 });
  g_autofree char *median =
      g_strdup_printf ("Tumour: median %.0f%%", 100 * ft_prediction_get_estimate (result, 3, 0).median);
  const FtHover *selected = find_sample (hovers, 3);
  const FtHover *next = find_sample (hovers, 4);

  g_assert_null (ft_hover_map_find (hovers, 2, 2));
  g_assert_true (g_str_has_prefix (selected->text, "P4\n"));
  g_assert_nonnull (strstr (selected->text, median));
  g_assert_nonnull (strstr (find_sample (hovers, FT_MADE_UP_OUTSIDE)->text, "M+2 is too high"));
  g_assert_cmpfloat_with_epsilon (selected->area.x + selected->area.width, next->area.x, 1e-6);
  g_assert_cmphex (get_pixel (surface, (int) selected->area.x + 2, (int) (next->area.y + next->area.height) - 3), !=,
                   0);
  g_assert_cmphex (get_pixel (surface, (int) next->area.x + 2, (int) (next->area.y + next->area.height) - 3), ==, 0);
  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (figure)), ==, 30);
  cairo_surface_destroy (surface);
}

static void
test_only_sound_samples_are_solid (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtResult) result = ft_made_up_prediction (model, 15, "P");
  g_autoptr (FtHoverMap) hovers = ft_hover_map_new ();
  FtFigure *figures[] = { ft_figure_new_comparison (result, 0), ft_figure_new_sources (result, 0) };

  for (size_t i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      cairo_surface_t *surface = render (figures[i], &(FtDrawOptions){ .hovers = hovers });
      const int sound = count_vivid (surface, find_sample (hovers, 0)->area);

      g_assert_cmpint (sound, >, 1000);
      g_assert_cmpint (count_vivid (surface, find_sample (hovers, FT_MADE_UP_OUTSIDE)->area), <, sound / 20);
      g_assert_cmpint (count_vivid (surface, find_sample (hovers, FT_MADE_UP_UNINFORMATIVE)->area), <, sound / 5);
      cairo_surface_destroy (surface);
      ft_figure_unref (figures[i]);
    }
}

static void
test_bar_is_divided_by_share (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtResult) result = ft_made_up_prediction (model, 1, "P");

  /* Both groups list de novo and then plasma, so they share colours. */
  for (size_t group = 0; group < model->n_groups; group++)
    {
      g_autoptr (FtFigure) figure = ft_figure_new_source_bar (result, 0, group);
      cairo_surface_t *surface = render (figure, NULL);
      const size_t first = ft_model_find_share (model, model->groups[group].sources[0].reaction);
      const int edge = (int) (WIDTH * ft_prediction_get_estimate (result, 0, first).mean);

      g_assert_cmphex (get_pixel (surface, edge - 1, 10), ==, 0xff0072b2);
      g_assert_cmphex (get_pixel (surface, edge + 1, 10), ==, 0xffe69f00);
      cairo_surface_destroy (surface);
    }
}

static void
test_tiny_sizes_are_harmless (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtResult) result = ft_made_up_prediction (model, 15, "P");
  g_autoptr (FtFigure) figure = ft_figure_new_for_result (result);
  static const FtSize sizes[] = { { 0, 0 }, { 1, 1 }, { 3, 500 }, { 500, 3 }, { 40, 40 } };

  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_array_unref (ft_test_place_texts (figure, sizes[i].width, sizes[i].height, 12));
}

static void
test_scenarios_match_by_name (void)
{
  g_autoptr (FtModel) serine = ft_model_load ("serine", NULL);
  g_autoptr (FtModel) purine = ft_model_load ("purine", NULL);
  g_autoptr (FtResult) few = ft_made_up_prediction (serine, 3, "P");
  g_autoptr (FtResult) more = ft_made_up_prediction (serine, 6, "P");
  g_autoptr (FtResult) strangers = ft_made_up_prediction (serine, 2, "Q");
  g_autoptr (FtResult) unrelated = ft_made_up_prediction (purine, 4, "R");
  FtResult *const results[] = { NULL, few, unrelated, strangers, more };
  const char *const names[] = { "Not run", "Few", "Unrelated", "Strangers", "More" };
  g_autoptr (FtFigure) figure = ft_figure_new_scenarios (results, names, G_N_ELEMENTS (results), "plasma_g");
  const FtTable *data = ft_figure_get_data (figure);
  const size_t scenario = ft_table_find_column (data, "scenario");
  const size_t plasma = ft_model_find_share (serine, ft_model_find_reaction (serine, "plasma_g"));

  g_assert_cmpuint (figure->legend.n_entries, ==, 3);
  g_assert_cmpuint (ft_table_get_n_rows (data), ==, 3 + 2 + 6);
  g_assert_cmpstr (ft_table_get_text (data, 3, 0), ==, "P2");
  g_assert_cmpstr (ft_table_get_text (data, 3, scenario), ==, "More");
  g_assert_cmpfloat (ft_table_get_number (data, 3, 2), ==, ft_prediction_get_estimate (more, 1, plasma).mean);
  g_assert_cmpstr (ft_table_get_text (data, 6, 0), ==, "Q1");
  g_assert_nonnull (strstr (ft_figure_get_description (figure), "Samples: 8."));
  g_assert_nonnull (strstr (ft_figure_get_description (figure), "outside the twins: 2."));
  assert_legible (ft_figure_ref (figure));
  assert_legible (ft_figure_new_scenarios (results, names, G_N_ELEMENTS (results), "denovo_ratio"));
  g_assert_null (ft_figure_new_scenarios (results, names, G_N_ELEMENTS (results), "unknown"));

  g_autoptr (GBytes) svg = ft_export_render (figure, FT_EXPORT_SVG, NULL, NULL);

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "“Not run” is left out"));
}

static void
test_table_has_every_probability (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtResult) result = ft_made_up_prediction (model, 1, "P");
  g_autoptr (FtTable) table = ft_prediction_table_new (result);

  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      size_t row = 0;

      while (!g_str_equal (ft_table_get_text (table, row, 1), model->comparisons[i].id))
        row++;
      g_assert_cmpfloat (ft_table_read_number (table, row, "p_higher"), ==,
                         ft_prediction_get_odds (result, 0, i).p_higher);
    }
}

static void
test_summary_has_the_data_of_its_panels (void)
{
  g_autoptr (FtModel) model = ft_model_load ("purine", NULL);
  g_autoptr (FtResult) result = ft_made_up_training (model);
  g_autoptr (FtFigure) summary = ft_figure_new_for_result (result);
  g_autoptr (FtFigure) accuracy = ft_figure_new_accuracy (result);
  const FtTable *data = ft_figure_get_data (summary);
  const FtTable *calibration = ft_table_set_get_table (result->tables, "calibration");
  const size_t first = ft_table_get_n_rows (ft_figure_get_data (accuracy));

  g_assert_cmpuint (ft_table_get_n_rows (data), ==, first + ft_table_get_n_rows (calibration));
  g_assert_cmpstr (ft_table_get_text (data, first, 0), ==, "B");
  g_assert_true (isnan (ft_table_read_number (data, first, "true")));
  g_assert_cmpfloat (ft_table_read_number (data, first, "observed"), ==,
                     ft_table_read_number (calibration, 0, "observed"));
}

/* The correlation is of the samples within the twins, and of no others. */
static void
check_agreement (const FtFluxAtlas *atlas)
{
  g_autoptr (FtResult) prediction = ft_made_up_prediction (atlas->model, 6, "S");
  g_autoptr (FtFigure) figure = ft_figure_new_twin_agreement (atlas, prediction, atlas->main_type);
  const size_t quantity = ft_model_find_quantity (atlas->model, "plasma_g");
  double x[5];
  double y[5];
  size_t n = 0;

  for (size_t i = 0; i < atlas->view->n_shares; i++)
    {
      const FtFluxViewShare *share = &atlas->view->shares[i];
      const size_t sample = atlas->samples->codes[share->group];

      if (g_str_equal (share->quantity, "plasma_g") && sample != FT_MADE_UP_OUTSIDE)
        {
          x[n] = ft_prediction_get_estimate (prediction, sample, quantity).mean;
          y[n++] = share->share.mean;
        }
    }

  g_autofree char *expected = g_strdup_printf ("Plasma (r = %.2f,", ft_correlate (x, y, n).r.value);

  g_assert_nonnull (strstr (ft_figure_get_description (figure), expected));
  g_assert_nonnull (strstr (ft_figure_get_description (figure), "n = 4)"));
  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (figure)), ==, 15);
  g_assert_true (shows (ft_figure_ref (figure), "Outside the twins"));
  assert_legible (ft_figure_ref (figure));
}

/* A step has a violin for each group that runs it, with that group's mean. */
static void
check_violins (const FtFluxAtlas *atlas)
{
  const size_t reaction = ft_flux_view_find_reaction (atlas->view, "PGg_SERg");
  g_autoptr (FtFigure) figure = ft_figure_new_flux_violins (atlas, atlas->steps->codes[reaction], FT_UNLABELLED);
  const FtTable *data = ft_figure_get_data (figure);
  size_t row = 0;

  g_assert_cmpuint (ft_table_get_n_rows (data), ==, atlas->view->n_groups);
  for (size_t i = 0; i < atlas->view->n_fluxes; i++)
    if (g_str_has_prefix (atlas->view->reactions[atlas->view->fluxes[i].reaction].id, "PG"))
      g_assert_cmpfloat_with_epsilon (ft_table_read_number (data, row++, "mean"), atlas->view->fluxes[i].mean.mean,
                                      1e-5);
  g_assert_cmpuint (row, ==, atlas->view->n_groups);
}

static void
test_cell_fluxes (void)
{
  g_auto (FtTestFluxCells) made = ft_test_flux_cells_new (5, 40, 3);

  ft_options_set (made.inputs.options, &ft_option_flux_seeds, "2", NULL);
  ft_options_set (made.inputs.options, &ft_option_flux_epochs, "40", NULL);

  g_autoptr (FtResult) result = ft_analysis_run (&ft_analysis_cell_flux, &made.inputs, &(FtRun){ 0 }, NULL);
  g_autoptr (FtFluxAtlas) atlas = ft_flux_atlas_new (result);
  g_autoptr (FtFigure) shares = ft_figure_new_flux_shares (atlas);
  g_autoptr (FtFigure) stress = ft_figure_new_flux_stress (atlas, 0);

  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (shares)), ==, atlas->view->n_shares);
  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (stress)), ==, atlas->view->n_stresses);
  g_assert_cmpfloat (ft_table_read_number (ft_figure_get_data (stress), 0, "value"), ==,
                     atlas->view->stresses[0].mean.mean);
  check_agreement (atlas);
  check_violins (atlas);
  g_assert_false (shows (ft_figure_new_flux_shares (atlas), "No steady state fits"));
  atlas->view->shares[0].verdict = FT_FLUX_UNBALANCED;
  g_assert_true (shows (ft_figure_new_flux_shares (atlas), "No steady state fits"));
  assert_legible (ft_result_new_figure (result));
  assert_legible (ft_figure_new_flux_loss (ft_table_set_get_table (result->tables, "loss")));
  g_assert_true (shows (ft_figure_new_flux_loss (NULL), "Epochs"));
  g_assert_true (shows (ft_figure_new_gene_sensitivity (atlas, 0, 0), "PHGDH, Neoplastic"));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_data_func ("/figures/legible/serine", "serine", test_text_is_legible);
  g_test_add_data_func ("/figures/legible/purine", "purine", test_text_is_legible);
  g_test_add_func ("/figures/legible/long-names", test_long_names_are_legible);
  g_test_add_func ("/figures/say-what-they-show", test_figures_say_what_they_show);
  g_test_add_func ("/figures/hover-and-selection", test_hover_and_selection);
  g_test_add_func ("/figures/only-sound-samples-are-solid", test_only_sound_samples_are_solid);
  g_test_add_func ("/figures/bar-is-divided-by-share", test_bar_is_divided_by_share);
  g_test_add_func ("/figures/scenarios-match-by-name", test_scenarios_match_by_name);
  g_test_add_func ("/figures/table-has-every-probability", test_table_has_every_probability);
  g_test_add_func ("/figures/summary-has-the-data-of-its-panels", test_summary_has_the_data_of_its_panels);
  g_test_add_func ("/figures/tiny-sizes", test_tiny_sizes_are_harmless);
  g_test_add_func ("/figures/cell-fluxes", test_cell_fluxes);
  return g_test_run ();
}
