#include "formats/ft-csv-write.h"
#include "formats/ft-import.h"
#include "formats/ft-table-file.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"
#include "twin/ft-prediction.h"
#include "twin/ft-twin.h"

#include <math.h>

/* One small twin serves every test. */
static FtModel *serine;
static FtTableSet *trained;

static FtSamples *
load_example (void)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");

  return ft_import_samples ((const char *[]){ path, NULL }, NULL, serine, NULL, NULL);
}

static FtResult *
predict (FtSamples *samples)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtOptions) options = ft_options_new ();
  g_autoptr (FtTableSet) tables = ft_twin_predict (serine, trained, samples, &(FtRun){ 0 }, &error);

  g_assert_no_error (error);
  return ft_result_new ("predict", &(FtInputs){ serine, samples, options, NULL }, tables);
}

static size_t
find_share (const char *reaction)
{
  return ft_model_find_share (serine, ft_model_find_reaction (serine, reaction));
}

static void
forget (FtSample *sample, const char *metabolite)
{
  for (guint mass = 0; mass < 4; mass++)
    ft_sample_ensure (sample, metabolite, mass)->mean = (double) NAN;
}

static void
assert_accurate (const FtTableSet *twin, size_t quantity, double least_r2)
{
  const FtTable *accuracy = ft_table_set_get_table (twin, "accuracy");

  g_assert_cmpfloat (ft_table_get_number (accuracy, quantity, 1), >, least_r2);
  for (size_t row = 0; row < ft_table_get_n_rows (accuracy); row++)
    g_assert_cmpfloat_with_epsilon (ft_table_get_number (accuracy, row, 2), 0.9, 0.04);
}

static void
test_is_accurate_and_calibrated (void)
{
  assert_accurate (trained, find_share ("denovo_c"), 0.7);
}

static void
test_another_tracer_needs_only_a_model (void)
{
  if (ft_test_skip_if_quick ())
    return;

  g_autoptr (FtModel) model = ft_test_load_model ("glutamine");
  g_autoptr (FtTableSet) twin =
      ft_twin_train (model, &(FtTwinSettings){ .seed = 1, .n_twins = 10000, .n_batches = 300 }, &(FtRun){ 0 }, NULL);

  assert_accurate (twin, ft_model_find_share (model, ft_model_find_reaction (model, "glutaminase")), 0.5);
}

static void
test_intervals_hold_the_example_truth (void)
{
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtResult) result = predict (samples);
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example-truth.csv");
  g_autoptr (FtTable) truth = ft_table_load (path, NULL);
  const size_t n_quantities = ft_model_count_quantities (serine);
  size_t n_held = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (truth); row++)
    {
      const FtEstimate estimate = ft_prediction_get_estimate (result, row / n_quantities, row % n_quantities);

      g_assert_cmpint (estimate.verdict, !=, FT_VERDICT_OUTSIDE);
      n_held += ft_range_contains ((FtRange){ estimate.q05, estimate.q95 }, ft_table_get_number (truth, row, 2));
    }
  g_assert_cmpuint (n_held, >=, samples->n_items * n_quantities * 8 / 10);
}

static void
test_draws_are_jointly_consistent (void)
{
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtResult) result = predict (samples);
  const FtTable *draws = ft_table_set_get_table (result->tables, "draws");

  g_assert_cmpuint (ft_table_get_n_rows (draws), ==, 100 * samples->n_items);
  for (size_t row = 0; row < ft_table_get_n_rows (draws); row++)
    {
      const double by_denovo = ft_table_read_number (draws, row, "denovo_ratio") *
                               ft_table_read_number (draws, row, "denovo_c") /
                               ft_table_read_number (draws, row, "denovo_g");
      const double by_plasma = ft_table_read_number (draws, row, "plasma_ratio") *
                               ft_table_read_number (draws, row, "plasma_c") /
                               ft_table_read_number (draws, row, "plasma_g");

      g_assert_cmpfloat (ft_table_read_number (draws, row, "tme_g"), >=, 0.0);
      g_assert_cmpfloat_with_epsilon (ft_table_read_number (draws, row, "denovo_g") +
                                          ft_table_read_number (draws, row, "plasma_g") +
                                          ft_table_read_number (draws, row, "tme_g"),
                                      1.0, 1e-6);
      g_assert_cmpfloat_with_epsilon (by_denovo / by_plasma, 1.0, 1e-4);
    }
}

static void
test_a_missing_metabolite_widens_the_interval (void)
{
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtSamples) partial = ft_samples_copy (samples);
  double widths[2] = { 0 };

  for (size_t i = 0; i < partial->n_items; i++)
    forget (&partial->items[i], "SERc");

  for (size_t kind = 0; kind < 2; kind++)
    {
      g_autoptr (FtResult) result = predict (kind == 0 ? samples : partial);

      for (size_t i = 0; i < samples->n_items; i++)
        {
          const FtEstimate estimate = ft_prediction_get_estimate (result, i, find_share ("denovo_c"));

          g_assert_cmpint (estimate.verdict, !=, FT_VERDICT_OUTSIDE);
          widths[kind] += estimate.q95 - estimate.q05;
        }
    }
  g_assert_cmpfloat (widths[1], >, 1.3 * widths[0]);
}

static void
test_a_comparison_needs_both_tissues (void)
{
  g_autoptr (FtSamples) samples = load_example ();

  forget (&samples->items[0], "SERg");
  forget (&samples->items[0], "GLYg");
  forget (&samples->items[0], "PGg");

  g_autoptr (FtResult) result = predict (samples);

  for (size_t i = 0; i < serine->n_comparisons; i++)
    g_assert_cmpint (ft_prediction_get_odds (result, 0, i).verdict, ==, FT_VERDICT_UNINFORMATIVE);
}

static void
test_a_vague_sample_says_nothing (void)
{
  g_autoptr (FtSamples) samples = load_example ();

  for (FtMid *mid = samples->items[0].mids; mid < samples->items[0].mids + samples->items[0].n_mids; mid++)
    for (size_t mass = 0; mass < mid->n_masses; mass++)
      mid->masses[mass].sd = 5.0;

  g_autoptr (FtResult) result = predict (samples);
  g_autofree char *sentence = ft_prediction_dup_sentence (result, 0, 0);

  g_assert_cmpint (ft_prediction_get_sample_verdict (result, 0), ==, FT_VERDICT_UNINFORMATIVE);
  g_assert_nonnull (strstr (sentence, "almost nothing"));
  for (size_t i = 0; i < serine->n_comparisons; i++)
    g_assert_cmpfloat_with_epsilon (ft_prediction_get_odds (result, 0, i).p_higher, 0.5, 0.1);
}

static void
test_an_impossible_sample_is_outside (void)
{
  g_autoptr (FtSamples) samples = load_example ();

  ft_sample_ensure (&samples->items[0], "SERp", 3)->mean = 0.25;

  g_autoptr (FtResult) result = predict (samples);

  g_assert_cmpint (ft_prediction_get_sample_verdict (result, 0), ==, FT_VERDICT_OUTSIDE);
  g_assert_true (g_str_has_prefix (ft_prediction_get_estimate (result, 0, 0).reason, "SERp M+3 is too high"));
  g_assert_cmpfloat (ft_prediction_get_match (result, 0, ft_model_find_metabolite (serine, "SERp"), 3).misfit, >, 5.0);
}

static void
test_unlabelled_tissue_is_outside (void)
{
  g_autoptr (FtSamples) samples = load_example ();

  for (FtMid *mid = samples->items[0].mids; mid < samples->items[0].mids + samples->items[0].n_mids; mid++)
    for (size_t mass = 0; mass < mid->n_masses; mass++)
      mid->masses[mass] = (FtIsotopologue){ mass == 0 ? 1.0 : 0.0, 0.0, 3 };

  g_autoptr (FtResult) result = predict (samples);

  g_assert_cmpint (ft_prediction_get_sample_verdict (result, 0), ==, FT_VERDICT_OUTSIDE);
}

static void
test_infusion_time_is_checked (void)
{
  const struct
  {
    double minutes;
    const char *words;
  } cases[] = { { (double) NAN, "Sim02 has no infusion time" },
                { 119, "window of 120 to 240" },
                { 241, "241 minutes" } };
  g_autoptr (FtSamples) samples = load_example ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      samples->items[1].minutes = cases[i].minutes;
      g_assert_null (ft_twin_predict (serine, trained, samples, &(FtRun){ 0 }, &error));
      ft_assert_error_says (error, cases[i].words);
    }
}

static void
add_ratio (FtModel *model, const char *id, const char *first, const char *second)
{
  FtComparison *comparison = ft_model_add_comparison (model, id);

  comparison->kind = FT_COMPARE_FLUXES;
  comparison->first = ft_model_find_reaction (model, first);
  comparison->second = ft_model_find_reaction (model, second);
}

static void
test_a_comparison_that_the_bounds_settle (void)
{
  g_autoptr (FtModel) model = ft_model_copy (serine);
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtOptions) options = ft_options_new ();
  const size_t n_before = ft_model_count_quantities (model);

  ft_test_get_reaction (model, "ser_out_g")->bounds.lower = 500.0;
  ft_test_get_reaction (model, "ser_out_c")->bounds.upper = 400.0;
  add_ratio (model, "forth", "ser_out_g", "ser_out_c");
  add_ratio (model, "back", "ser_out_c", "ser_out_g");

  g_autoptr (FtTableSet) twin =
      ft_twin_train (model, &(FtTwinSettings){ .seed = 1, .n_twins = 5000, .n_batches = 150 }, &(FtRun){ 0 }, NULL);
  g_autoptr (FtTableSet) tables = ft_twin_predict (model, twin, samples, &(FtRun){ 0 }, NULL);
  g_autoptr (FtResult) result = ft_result_new ("predict", &(FtInputs){ model, samples, options, NULL }, tables);
  const double forth = ft_prediction_get_estimate (result, 0, n_before).median;

  g_assert_cmpfloat (forth, >, 1.25);
  g_assert_cmpfloat_with_epsilon (forth * ft_prediction_get_estimate (result, 0, n_before + 1).median, 1.0, 1e-4);
  g_assert_cmpfloat (ft_prediction_get_odds (result, 0, model->n_comparisons - 2).p_higher, ==, 0.5);
  g_assert_cmpint (ft_prediction_get_odds (result, 0, model->n_comparisons - 2).verdict, ==, FT_VERDICT_UNINFORMATIVE);
}

static void
test_a_share_that_the_bounds_fix (void)
{
  g_autoptr (FtModel) model = ft_model_copy (serine);
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtOptions) options = ft_options_new ();
  size_t n_uninformative = 0;

  ft_test_get_reaction (model, "tme_g")->bounds = (FtRange){ 0.0, 0.0 };

  g_autoptr (FtTableSet) twin =
      ft_twin_train (model, &(FtTwinSettings){ .seed = 1, .n_twins = 1000, .n_batches = 20 }, &(FtRun){ 0 }, NULL);
  g_autoptr (FtTableSet) tables = ft_twin_predict (model, twin, samples, &(FtRun){ 0 }, NULL);
  g_autoptr (FtResult) result = ft_result_new ("predict", &(FtInputs){ model, samples, options, NULL }, tables);

  for (size_t sample = 0; sample < samples->n_items; sample++)
    {
      const FtVerdict verdict = ft_prediction_get_estimate (result, sample, find_share ("tme_g")).verdict;

      g_assert_cmpint (verdict, !=, FT_VERDICT_OK);
      n_uninformative += verdict == FT_VERDICT_UNINFORMATIVE ? 1 : 0;
    }
  g_assert_cmpuint (n_uninformative, >, 0);
}

static GBytes *
run_small_twin (guint64 seed, guint n_threads)
{
  const FtRun run = { .n_threads = n_threads };
  g_autoptr (FtSamples) samples = load_example ();
  g_autoptr (FtTableSet) small =
      ft_twin_train (serine, &(FtTwinSettings){ .seed = seed, .n_twins = 1000, .n_batches = 20 }, &run, NULL);
  g_autoptr (FtTableSet) tables = ft_twin_predict (serine, small, samples, &run, NULL);

  return ft_csv_write (tables->tables[0].table);
}

static void
test_only_the_seed_changes_the_answer (void)
{
  g_autoptr (GBytes) alone = run_small_twin (1, 1);
  g_autoptr (GBytes) shared = run_small_twin (1, 5);
  g_autoptr (GBytes) reseeded = run_small_twin (2, 1);

  g_assert_true (g_bytes_equal (alone, shared));
  g_assert_false (g_bytes_equal (alone, reseeded));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  serine = ft_test_load_model ("serine");
  trained =
      ft_twin_train (serine, &(FtTwinSettings){ .seed = 1, .n_twins = 12000, .n_batches = 500 }, &(FtRun){ 0 }, NULL);

  g_test_add_func ("/twin/accuracy", test_is_accurate_and_calibrated);
  g_test_add_func ("/twin/glutamine", test_another_tracer_needs_only_a_model);
  g_test_add_func ("/twin/example", test_intervals_hold_the_example_truth);
  g_test_add_func ("/twin/joint-draws", test_draws_are_jointly_consistent);
  g_test_add_func ("/twin/missing-metabolite", test_a_missing_metabolite_widens_the_interval);
  g_test_add_func ("/twin/one-tissue", test_a_comparison_needs_both_tissues);
  g_test_add_func ("/twin/vague", test_a_vague_sample_says_nothing);
  g_test_add_func ("/twin/outside", test_an_impossible_sample_is_outside);
  g_test_add_func ("/twin/unlabelled", test_unlabelled_tissue_is_outside);
  g_test_add_func ("/twin/infusion-time", test_infusion_time_is_checked);
  g_test_add_func ("/twin/settled", test_a_comparison_that_the_bounds_settle);
  g_test_add_func ("/twin/fixed", test_a_share_that_the_bounds_fix);
  g_test_add_func ("/twin/seed", test_only_the_seed_changes_the_answer);

  const int status = g_test_run ();

  ft_table_set_unref (trained);
  ft_model_unref (serine);
  return status;
}
