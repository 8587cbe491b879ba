/* What a pathway figure shows, and says about how far to trust it. */
#include "figure/ft-export.h"
#include "figure/ft-pathway-private.h"
#include "ft-made-up.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

typedef struct
{
  FtModel *model;
  FtResult *prediction;
  size_t reaction; /* Has a share. */
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->model = ft_test_load_model ("serine");
  fixture->prediction = ft_made_up_prediction (fixture->model, 6, "<S&");
  fixture->reaction = ft_model_find_reaction (fixture->model, "denovo_g");
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  ft_result_unref (fixture->prediction);
  ft_model_unref (fixture->model);
}

static gboolean
says (const FtFigure *figure, const char *words)
{
  g_autoptr (GBytes) svg = ft_export_render (figure, FT_EXPORT_SVG, NULL, NULL);

  return g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), words) != NULL;
}

static double
get_value (const FtFigure *figure, const char *id)
{
  const FtTable *data = ft_figure_get_data (figure);
  size_t row = 0;

  while (!g_str_equal (ft_table_get_text (data, row, 0), id))
    row++;
  return ft_table_read_number (data, row, "value");
}

static double
get_mean (const Fixture *fixture, size_t sample)
{
  return ft_prediction_get_estimate (fixture->prediction, sample,
                                     ft_model_find_share (fixture->model, fixture->reaction))
      .mean;
}

static FtFigure *
new_shares (const Fixture *fixture, size_t sample, gboolean is_out_of_date)
{
  return ft_figure_new_pathway (&(FtPathwayContent){ .model = fixture->model,
                                                     .sample = &fixture->prediction->inputs.samples->items[sample],
                                                     .arrows = FT_ARROWS_SHARES,
                                                     .prediction = fixture->prediction,
                                                     .is_out_of_date = is_out_of_date });
}

static void
test_shares (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (FtFigure) fresh = new_shares (fixture, 0, FALSE);
  g_autoptr (FtFigure) stale = new_shares (fixture, 0, TRUE);
  g_autoptr (FtFigure) vague = new_shares (fixture, FT_MADE_UP_UNINFORMATIVE, FALSE);
  g_autoptr (FtFigure) outside = new_shares (fixture, FT_MADE_UP_OUTSIDE, FALSE);
  g_autofree char *share = g_strdup_printf (">%.0f%%<", 100 * get_mean (fixture, 0));

  g_assert_cmpfloat (get_value (fresh, "denovo_g"), ==, get_mean (fixture, 0));
  g_assert_true (says (fresh, share) && says (fresh, "Microenvironment") && says (fresh, "Measured in &lt;S&amp;1"));
  g_assert_true (!says (fresh, "ut of date") && says (stale, "Out of date"));
  g_assert_true (says (vague, "Uninformative"));
  g_assert_true (says (outside, "Outside the twins") && !says (outside, "%<"));
  g_assert_cmpfloat (ft_pathway_from_figure (outside)->arrows[fixture->reaction].width, ==, FT_THIN_ARROW);
}

static void
test_difference_leaves_out_outsiders (Fixture *fixture, gconstpointer unused)
{
  FtSample *samples = fixture->prediction->inputs.samples->items;
  FtPathwayContent content = { .model = fixture->model,
                               .arrows = FT_ARROWS_DIFFERENCE,
                               .prediction = fixture->prediction,
                               .first = { FT_SAMPLES_BY_SITE, "core" },
                               .second = { FT_SAMPLES_BY_NAME, samples[4].name } };

  samples[0].site = samples[1].site = samples[FT_MADE_UP_OUTSIDE].site = "core";

  g_autoptr (FtFigure) figure = ft_figure_new_pathway (&content);

  g_assert_cmpfloat_with_epsilon (get_value (figure, "denovo_g"),
                                  (get_mean (fixture, 0) + get_mean (fixture, 1)) / 2 - get_mean (fixture, 4), 1e-12);
  g_assert_true (says (figure, "core (n = 2)") && says (figure, "left out as outside the twins: 1"));

  content.second.value = samples[FT_MADE_UP_OUTSIDE].name;

  g_autoptr (FtFigure) unknown = ft_figure_new_pathway (&content);

  g_assert_true (isnan (get_value (unknown, "denovo_g")));
}

/* Rejected, and open above. */
static FtResult *
new_fit_of_one_flux (const Fixture *fixture, const char *reaction, double flux)
{
  const char *name = fixture->prediction->inputs.samples->items[0].name;
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *fluxes =
      ft_table_set_add_table (tables, "fluxes", "quantity open", "value low high least most refit_low refit_high");
  FtTable *goodness = ft_table_set_add_table (tables, "goodness", "sample verdict kind shares", "objective dof p");
  FtTable *courses = ft_table_set_add_table (tables, "courses", "sample course", "");

  for (size_t row = 0; row < 2; row++)
    {
      ft_table_append_text (courses, name);
      ft_table_append_text (fluxes, row == 0 ? reaction : "objective");
      ft_table_append_text (fluxes, "high");
      for (size_t i = 0; i < 7; i++)
        ft_table_append_number (fluxes, i < 2 ? flux - 2.0 * (double) i : HUGE_VAL);
    }
  for (size_t i = 0; i < 4; i++)
    ft_table_append_text (goodness, (const char *[]){ name, "rejected", "steady", "free" }[i]);
  for (size_t i = 0; i < 3; i++)
    ft_table_append_number (goodness, 0);
  return ft_result_new ("fit", &fixture->prediction->inputs, tables);
}

static void
test_arrows_follow_net_flux (Fixture *fixture, gconstpointer unused)
{
  const size_t shmt = ft_model_find_reaction (fixture->model, "shmt_g");
  const FtSample *sample = &fixture->prediction->inputs.samples->items[0];
  g_autoptr (FtResult) fit = new_fit_of_one_flux (fixture, "shmt_g", -12.5);
  g_autoptr (FtFigure) figure = ft_figure_new_pathway (
      &(FtPathwayContent){ .model = fixture->model, .sample = sample, .arrows = FT_ARROWS_FLUXES, .fit = fit });
  const FtArrow *arrow = &ft_pathway_from_figure (figure)->arrows[shmt];

  g_assert_true (arrow->heads[0] && !arrow->heads[1]);
  g_assert_true (says (figure, "−12.5<") && says (figure, "−14.5 or more") && says (figure, "Fit rejected") &&
                 says (figure, "pmol/mg/h"));
}

static void
test_finding (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (FtFigure) figure = new_shares (fixture, 0, FALSE);
  const FtPathway *pathway = ft_pathway_from_figure (figure);
  const FtPiece serine = { FT_PIECE_METABOLITE, ft_model_find_metabolite (fixture->model, "SERg") };
  const FtPiece arrow = { FT_PIECE_REACTION, fixture->reaction };
  g_autofree char *tooltip = ft_pathway_dup_tooltip (pathway, arrow);

  for (FtPiece piece = { FT_PIECE_REACTION, 0 }; piece.index < fixture->model->n_reactions; piece.index++)
    g_assert_true (ft_piece_equal (ft_pathway_find (pathway, pathway->arrows[piece.index].route.hub, 5), piece));
  g_assert_cmpint (ft_pathway_find (pathway, (FtPoint){ -500, 0 }, 5).kind, ==, FT_PIECE_NONE);
  g_assert_true (ft_piece_equal (ft_pathway_find_towards (pathway, serine, (FtPoint){ -1, 0 }), arrow));
  g_assert_true (ft_piece_equal (ft_pathway_search (pathway, (FtPiece){ 0 }, " SERINE"), serine));
  g_assert_cmpint (ft_pathway_search (pathway, serine, "lactate").kind, ==, FT_PIECE_NONE);
  g_assert_nonnull (strstr (tooltip, "90% interval"));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add ("/pathway/shares", Fixture, NULL, set_up, test_shares, tear_down);
  g_test_add ("/pathway/difference", Fixture, NULL, set_up, test_difference_leaves_out_outsiders, tear_down);
  g_test_add ("/pathway/net-flux", Fixture, NULL, set_up, test_arrows_follow_net_flux, tear_down);
  g_test_add ("/pathway/finding", Fixture, NULL, set_up, test_finding, tear_down);
  return g_test_run ();
}
