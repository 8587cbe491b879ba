#include "cellflux/ft-cell-flux-test.h"

static void
test_default_is_as_accurate_as_the_replay (void)
{
  if (ft_test_skip_if_quick ())
    return;

  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_new (3, 80, 7);

  set (&truth, &ft_option_flux_seeds, "1");

  g_autoptr (FtResult) ours = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ 0 });

  /* About as long as the shortest published runs; the benchmark lets it run out. */
  set (&truth, &ft_option_flux_method, "paper");
  set (&truth, &ft_option_flux_epochs, "20000");

  g_autoptr (FtResult) replay = analyse (&ft_analysis_cell_flux, &truth, &(FtRun){ 0 });
  const FtTestFluxErrors errors = ft_test_flux_cells_judge (&truth, ours);
  const FtTable *fits = ft_table_set_get_table (ours->tables, "fits");

  g_assert_cmpfloat (errors.share_error, <=, ft_test_flux_cells_judge (&truth, replay).share_error);
  g_assert_cmpfloat (errors.flux_error, <=, ft_test_flux_cells_judge (&truth, replay).flux_error);
  for (size_t row = 0; row < ft_table_get_n_rows (fits); row++)
    g_assert_cmpstr (ft_table_read_text (fits, row, "stop"), ==, "converged");
}

static FtTestFluxErrors
judge_design (FtTestFluxDesign design)
{
  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_design (&design, 4, 100, 21);

  set (&truth, &ft_option_flux_seeds, "2");
  set (&truth, &ft_option_flux_epochs, "500");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  return ft_test_flux_cells_judge (&truth, result);
}

static void
test_mids_outweigh_misleading_expression (void)
{
  const FtTestFluxErrors errors = judge_design ((FtTestFluxDesign){ .efficiency_sd = 1.0 });

  g_assert_cmpfloat (errors.share_error, <, 0.03);
  g_assert_cmpuint (errors.n_decided, >, 0);
  g_assert_cmpfloat (errors.worst_decided, <, 0.03);
  g_assert_cmpuint (errors.n_within, ==, errors.n_shares);
}

static void
test_mids_decide_though_no_use_has_genes (void)
{
  g_auto (FtTestFluxCells) truth = ft_test_flux_cells_design (&(FtTestFluxDesign){ .efficiency_sd = 1.0 }, 4, 100, 21);

  hide_genes (&truth, (const char *[]){ "SHMT", "SDS", "SRR", "CBS", "SPTLC", "SARS", "PTDSS", NULL });
  set (&truth, &ft_option_flux_seeds, "2");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (result, "SERg_SERgout");
  g_assert_cmpfloat (ft_test_flux_cells_judge (&truth, result).share_error, <, 0.03);
}

static void
test_open_shares_are_not_decided (void)
{
  const FtTestFluxDesign designs[] = { { .has_like_sources = TRUE, .efficiency_sd = 1.0 },
                                       { .is_transient = TRUE, .noise = 0.003 },
                                       { .is_purine = TRUE, .is_transient = TRUE } };

  for (size_t i = 0; i < G_N_ELEMENTS (designs); i++)
    {
      const FtTestFluxErrors errors = judge_design (designs[i]);

      /* One source may still stand apart from the others. */
      g_assert_cmpuint (errors.n_decided, <, errors.n_shares / 4);
      g_assert_cmpfloat (errors.worst_decided, <, 0.03);
      g_assert_cmpuint (errors.n_within, ==, errors.n_shares);
    }
}

static void
test_mids_that_cannot_balance_are_named (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 60);

  /* More than any of its sources has. */
  ft_sample_ensure (&truth.inputs.samples->items[0], "SERg", 2)->mean += 0.2;
  ft_sample_ensure (&truth.inputs.samples->items[0], "SERg", 0)->mean -= 0.2;

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (result, "give the MIDs behind shares of these cells: S1 (Neoplastic). Do not");
}

/* Nor has a result that an earlier version saved. */
static void
test_replay_has_no_ranges (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 40);

  set (&truth, &ft_option_flux_method, "paper");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  g_autoptr (FtTable) ranges = ft_result_dup_table (result, "ranges");
  const FtTable *means = ft_table_set_get_table (result->tables, "means");

  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "PGg_SERg"), "verdict"), ==, "one seed");
  g_assert_cmpuint (ft_table_get_n_rows (ranges), ==, 0);
  assert_warns (result, "Expression can pull the shares");
}

static void
test_verdicts_say_what_is_not_decided (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (1, 60);

  hide_genes (&truth, (const char *[]){ "SHMT", NULL });
  set (&truth, &ft_option_flux_seeds, "1");

  g_autoptr (FtResult) result = analyse (&ft_analysis_cell_flux, &truth, &one_thread);
  const FtTable *means = ft_table_set_get_table (result->tables, "means");
  const FtTable *genes = ft_table_set_get_table (result->tables, "genes");

  assert_warns (result, "so these rest on expression");
  assert_warns (result, "No gene was found for SERa_GLYa, SERg_GLYg, SERn_GLYn");
  g_assert_cmpstr (ft_table_read_text (genes, find_row (genes, "gene", "SHMT2"), "found"), ==, "no");
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERg_GLYg"), "verdict"), ==, "no genes");
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERp_SERg"), "verdict"), ==, "one seed");
  /* A neuron takes up serine that is labelled as its own is. */
  g_assert_cmpstr (ft_table_read_text (means, find_row (means, "reaction", "SERs_SERn"), "verdict"), ==,
                   "expression only");

  set (&truth, &ft_option_flux_seeds, "5");
  set (&truth, &ft_option_flux_epochs, "10");

  g_autoptr (FtResult) untrained = analyse (&ft_analysis_cell_flux, &truth, &one_thread);

  assert_warns (untrained, "The seeds disagree on shares of these cells: S1 (");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cell-shares/accuracy", test_default_is_as_accurate_as_the_replay);
  g_test_add_func ("/cell-shares/mids/decide", test_mids_outweigh_misleading_expression);
  g_test_add_func ("/cell-shares/mids/no-uses", test_mids_decide_though_no_use_has_genes);
  g_test_add_func ("/cell-shares/mids/open", test_open_shares_are_not_decided);
  g_test_add_func ("/cell-shares/mids/unbalanced", test_mids_that_cannot_balance_are_named);
  g_test_add_func ("/cell-shares/mids/replay", test_replay_has_no_ranges);
  g_test_add_func ("/cell-shares/verdicts", test_verdicts_say_what_is_not_decided);
  return g_test_run ();
}
