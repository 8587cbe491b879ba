/* The published method, imputation and tuning, on few twins. */
#include "base/ft-error.h"
#include "project/ft-analysis-paper.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"
#include "twin/ft-paper.h"
#include "twin/ft-prediction.h"
#include "twin/ft-twin.h"

#include <gsl/gsl_statistics_float.h>
#include <math.h>

#define N_SAMPLES ((size_t) 40)

static double
get_number (const FtTableSet *set, const char *name, size_t row, const char *column)
{
  const FtTable *table = ft_table_set_get_table (set, name);

  return ft_table_read_number (table, row, column);
}

/* Twins at the end of the window, measured with an error of @sd. */
static FtSamples *
measure (const FtPaperTwins *twins, double sd)
{
  const FtPanel *panel = twins->panel;
  FtSamples *samples = ft_samples_new ();
  FtRng rng = ft_rng_for_index (5, 0);

  for (size_t i = 0; i < twins->n_twins; i++)
    {
      g_autofree char *name = g_strdup_printf ("S%zu", i);
      FtSample *sample = ft_samples_add (samples, name);
      const float *peaks = ft_paper_twins_get_peaks (twins, FT_PAPER_N_TIMES - 1, i);

      sample->minutes = 60.0 * panel->model->hours.upper;
      for (size_t peak = 0; peak < panel->n_peaks; peak++)
        *ft_sample_ensure (sample, panel->model->metabolites[panel->peaks[peak].metabolite].id,
                           panel->peaks[peak].mass) =
            (FtIsotopologue){ fmax ((double) peaks[peak] + sd * ft_rng_normal (&rng), 0.0), sd, 3 };
    }
  return samples;
}

static void
test_prior_holds_one_share_uniform (void)
{
  enum
  {
    N = 2000
  };
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtPanel) panel = ft_panel_new (model);

  for (size_t source = 0; source < model->groups[0].n_sources; source += 2)
    {
      g_autoptr (FtPaperTwins) twins =
          ft_paper_twins_simulate (model, panel, model->groups[0].sources[source].reaction, 1, N, &(FtRun){ 0 }, NULL);
      const float *shares = twins->shares + source * N;

      g_assert_cmpfloat_with_epsilon (gsl_stats_float_mean (shares, 1, N), 0.5, 0.025);
      g_assert_cmpfloat_with_epsilon (gsl_stats_float_sd (shares, 1, N), 0.98 / sqrt (12.0), 0.015);
      g_assert_cmpfloat (gsl_stats_float_min (shares, 1, N), >, 0.0099F);
    }
}

static void
test_resampling_follows_the_sample (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtPanel) panel = ft_panel_new (model);
  g_autoptr (FtSamples) samples = ft_samples_new ();
  g_autofree FtSpread *spreads = g_new0 (FtSpread, panel->n_peaks);
  FtSample *sample = ft_samples_add (samples, "S");
  const char *id = model->metabolites[panel->peaks[0].metabolite].id;
  const size_t last = panel->n_peaks - 1;

  *ft_sample_ensure (sample, id, 1) = (FtIsotopologue){ 0.1, 0.01, 3 };
  *ft_sample_ensure (sample, id, 2) = (FtIsotopologue){ 0.0, 0.001, 3 };
  *ft_sample_ensure (sample, id, 3) = (FtIsotopologue){ 0.0, 0.0, 3 };
  spreads[last] = (FtSpread){ 0.05F, 0.01F, 100.0F };

  g_autofree float *draws = ft_resample (panel, sample, spreads, 1);

  g_assert_cmpfloat_with_epsilon (gsl_stats_float_mean (draws, panel->n_peaks, FT_N_RESAMPLES), 0.1, 0.003);
  g_assert_cmpfloat_with_epsilon (gsl_stats_float_sd (draws, panel->n_peaks, FT_N_RESAMPLES), 0.009, 0.002);
  g_assert_cmpfloat (gsl_stats_float_min (draws + 1, panel->n_peaks, FT_N_RESAMPLES), >, 0.0F);
  g_assert_cmpfloat (gsl_stats_float_max (draws + 2, panel->n_peaks, FT_N_RESAMPLES), ==, 0.0F);
  g_assert_cmpfloat_with_epsilon (gsl_stats_float_mean (draws + last, panel->n_peaks, FT_N_RESAMPLES), 0.05, 0.003);
}

static void
test_predicts_known_shares (void)
{
  if (ft_test_skip_if_quick ())
    return;

  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtPanel) panel = ft_panel_new (model);
  const size_t held = ft_model_find_reaction (model, "denovo_c");
  const size_t share = ft_model_find_share (model, held);
  const size_t ratio = ft_model_count_shares (model);
  g_autoptr (FtPaperTwins) twins = ft_paper_twins_simulate (model, panel, held, 99, N_SAMPLES, &(FtRun){ 0 }, NULL);
  g_auto (FtInputs) inputs = { ft_model_ref (model), measure (twins, 0.0005), ft_options_new (), NULL };
  double error = 0.0;

  ft_options_set (inputs.options, &ft_option_method, "paper", NULL);
  ft_options_set (inputs.options, &ft_option_twins, "5000", NULL);
  ft_options_set (inputs.options, &ft_option_epochs, "100", NULL);
  *ft_sample_ensure (&inputs.samples->items[0], "SERp", 3) = (FtIsotopologue){ 0.2, 0.001, 3 };

  g_autoptr (FtResult) training = ft_analysis_run (&ft_analysis_train, &inputs, &(FtRun){ 0 }, NULL);
  g_autoptr (FtResult) result = ft_analysis_run_on (&ft_analysis_predict, &inputs, training, &(FtRun){ 0 }, NULL);
  g_autofree char *sentence = ft_prediction_dup_sentence (result, 1, 0);

  for (size_t i = 1; i < N_SAMPLES; i++)
    {
      const double mean = ft_prediction_get_estimate (result, i, share).mean;

      error += fabs (mean - (double) twins->shares[share * N_SAMPLES + i]) / N_SAMPLES;
      g_assert_cmpfloat_with_epsilon (mean + ft_prediction_get_estimate (result, i, share + 1).mean, 1.0, 1e-5);
      g_assert_cmpint (ft_prediction_get_estimate (result, i, ratio).verdict, !=, FT_VERDICT_OK);
      for (size_t j = 0; j < ft_model_count_shares (model); j++)
        {
          const FtEstimate each = ft_prediction_get_estimate (result, i, j);

          g_assert_true (each.q05 >= 0.0 || each.verdict != FT_VERDICT_OK);
        }
      g_assert_cmpfloat (ft_prediction_get_odds (result, i, ft_model_get_quantity (model, ratio).comparison).p_higher,
                         ==, 0.5);
    }
  g_assert_cmpfloat (error, <, 0.1);
  g_assert_cmpfloat (get_number (training->tables, "accuracy", share, "r2"), >, 0.8);
  g_assert_true (isnan (get_number (training->tables, "accuracy", ratio, "r2")));
  g_assert_cmpint (ft_prediction_get_sample_verdict (result, 0), ==, FT_VERDICT_OUTSIDE);
  g_assert_nonnull (strstr (sentence, "measurement noise only"));
}

static void
test_imputation_removes_noise (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autoptr (FtPanel) panel = ft_panel_new (model);
  g_autoptr (FtPaperTwins) twins = ft_paper_twins_simulate (model, panel, FT_NONE, 99, N_SAMPLES, &(FtRun){ 0 }, NULL);
  g_auto (FtInputs) inputs = { ft_model_ref (model), measure (twins, 0.01), ft_options_new (), NULL };
  g_autoptr (FtResult) result = ft_analysis_run (&ft_analysis_impute, &inputs, &(FtRun){ 0 }, NULL);
  const float *truth = ft_paper_twins_get_peaks (twins, FT_PAPER_N_TIMES - 1, 0);
  double before = 0.0;
  double after = 0.0;

  for (size_t row = 0; row < N_SAMPLES * (panel->n_peaks + panel->n_metabolites); row++)
    if (get_number (result->tables, "imputed", row, "mass") > 0.0)
      {
        before += pow (get_number (result->tables, "imputed", row, "before") - (double) *truth, 2);
        after += pow (get_number (result->tables, "imputed", row, "mean") - (double) *truth++, 2);
      }
  g_test_message ("Squared error %.4f before, %.4f after", before, after);
  g_assert_cmpfloat (after, <, before);
}

static void
assert_same_arrays (const FtTableSet *first, const FtTableSet *second)
{
  g_assert_cmpuint (first->n_arrays, ==, second->n_arrays);
  for (size_t i = 0; i < first->n_arrays; i++)
    g_assert_cmpmem (first->arrays[i].values, first->arrays[i].n_values * sizeof (float), second->arrays[i].values,
                     second->arrays[i].n_values * sizeof (float));
}

static void
test_tuning_is_the_same_on_any_threads (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("glutamine");

  for (FtMethod method = 0; method < FT_N_METHODS; method++)
    {
      const FtTwinSettings settings = { 3, 300, 16, method, 2, 13 };
      g_autoptr (FtTableSet) alone = ft_twin_train (model, &settings, &(FtRun){ .n_threads = 1 }, NULL);
      g_autoptr (FtTableSet) shared = ft_twin_train (model, &settings, &(FtRun){ .n_threads = 3 }, NULL);
      size_t best = 0;
      FtDesign design;

      assert_same_arrays (alone, shared);
      for (size_t row = 0; row < settings.n_trials; row++)
        best = get_number (alone, "trials", row, "loss") < get_number (alone, "trials", best, "loss") ? row : best;
      g_assert_true (ft_design_read (&design, alone));
      g_assert_cmpfloat (get_number (alone, "trials", best, "first_units"), ==, (double) design.n_first_units);
      g_assert_cmpfloat (get_number (alone, "trials", 0, "rate"), ==, ft_design_get_standard (method).rate);
      g_assert_true (ft_twin_fits_model (model, alone));
    }
}

static gboolean
cancel_trial (gconstpointer unused, const FtDesign *design, const FtRun *run, double *loss, GError **error)
{
  g_cancellable_cancel (run->cancellable);
  *loss = 1.0;
  return TRUE;
}

static void
test_tuning_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  FtDesign design = ft_design_get_standard (FT_METHOD_PAPER);

  g_assert_null (ft_design_tune (&design, &(FtSearch){ 50, 1, cancel_trial, NULL },
                                 &(FtRun){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_only_sources_can_be_held (void)
{
  g_auto (FtInputs) inputs = { ft_test_load_model ("serine"), NULL, ft_options_new (), NULL };
  g_autoptr (GError) error = NULL;

  ft_options_set (inputs.options, &ft_option_held_source, "shmt_g", NULL);
  g_assert_null (ft_analysis_run (&ft_analysis_simulate, &inputs, &(FtRun){ 0 }, &error));
  g_assert_error (error, FT_ERROR, FT_ERROR_USAGE);
  ft_assert_error_says (error, "denovo_g, plasma_g");
}

/* Otherwise its result would stay up to date when the method changes under it. */
static void
test_analyses_list_the_options_of_their_basis (void)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    for (size_t j = 0; ft_analyses[i]->basis != NULL && ft_analyses[i]->basis->options[j] != NULL; j++)
      {
        const FtOptionSpec *const *spec = ft_analyses[i]->options;

        while (*spec != NULL && *spec != ft_analyses[i]->basis->options[j])
          spec++;
        if (*spec == NULL)
          g_test_fail_printf ("%s lacks --%s: see FT_TRAINING_OPTIONS", ft_analyses[i]->name,
                              ft_analyses[i]->basis->options[j]->name);
      }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/paper/prior", test_prior_holds_one_share_uniform);
  g_test_add_func ("/paper/resampling", test_resampling_follows_the_sample);
  g_test_add_func ("/paper/known-shares", test_predicts_known_shares);
  g_test_add_func ("/paper/imputation", test_imputation_removes_noise);
  g_test_add_func ("/paper/tuning", test_tuning_is_the_same_on_any_threads);
  g_test_add_func ("/paper/cancel", test_tuning_can_be_cancelled);
  g_test_add_func ("/paper/hold", test_only_sources_can_be_held);
  g_test_add_func ("/paper/options-of-basis", test_analyses_list_the_options_of_their_basis);
  return g_test_run ();
}
