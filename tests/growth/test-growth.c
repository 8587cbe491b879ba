#include "base/ft-rng.h"
#include "formats/growth/ft-growth-import.h"
#include "growth/ft-calibration.h"
#include "growth/ft-contest.h"
#include "growth/ft-forecast.h"
#include "growth/ft-growth-comparison.h"
#include "growth/ft-growth-example.h"
#include "growth/ft-growth-fit.h"
#include "growth/ft-growth-scores.h"
#include "growth/ft-logistic.h"
#include "growth/ft-well-prediction.h"
#include "learn/ft-regressors.h"
#include "support/ft-test.h"

static const FtRun one_thread = { .n_threads = 1 };

#define assert_near(value, expected, part) g_assert_cmpfloat_with_epsilon ((value), (expected), (part) * (expected))

static FtWells *
simulate (const FtGrowthModel *truth, double noise, guint64 seed)
{
  g_autoptr (FtTable) table = ft_growth_example_simulate (truth, noise, seed, NULL);

  return ft_wells_new (table, "", NULL);
}

static void
test_integrator_meets_reference (void)
{
  /* Glucose, G_in and k_bys; then live cells, dead cells and glucose after four days. */
  static const double cases[][6] = { { 0.5, 0, 0.65496474, 28161.240, 16615.811, 1.56e-6 },
                                     { 10, 0, 0.22003937, 49846.242, 1900.0597, 2.5987302 },
                                     { 2, 1e-4, 0.69974992, 39623.373, 11534.374, 0.22003729 } };
  g_autoptr (FtGrowthModel) model = ft_growth_model_new (&FT_DEFAULT_GROWTH_CONSTANTS, &(FtTreatment){ "", 1 }, 1);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      FtCulture culture =
          ft_growth_model_plan (model, &(FtWellPlan){ cases[i][0], { "", cases[i][1] / 1e-4 }, { { 0.5, 0.01 } } });
      FtCultureState end = { 0 };

      culture.n_times = 1;
      culture.hours = (double[]){ 96 };
      culture.states = &end;
      assert_near (culture.inputs[FT_CULTURE_K_BYS], cases[i][2], 1e-7);
      g_assert_true (ft_cultures_simulate (&model->constants, FT_CULTURE_TOLERANCE, &culture, 1, &one_thread, NULL));
      assert_near (end.cover.of[FT_LIVE] * FT_DEFAULT_CAPACITY, cases[i][3], 1e-6);
      assert_near (end.cover.of[FT_DEAD] * FT_DEFAULT_CAPACITY, cases[i][4], 1e-6);
      g_assert_cmpfloat_with_epsilon (end.glucose, cases[i][5], fmax (1e-8, 1e-6 * cases[i][5]));
    }
}

static void
test_calibration_recovers_truth (void)
{
  size_t n_held = 0;
  size_t n = 0;

  for (guint64 seed = 1; seed <= 6; seed++)
    {
      g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
      FtRng rng = ft_rng_for_index (seed, 0);

      for (size_t i = 0; i < truth->n; i++)
        truth->values[i] *= i == FT_GROWTH_DEAD_SHARE ? 1 : pow (3, ft_rng_in_range (&rng, (FtRange){ -1, 1 }));

      g_autoptr (FtWells) wells = simulate (truth, 0.02, seed);
      g_autoptr (FtGrowthModel) model = ft_calibrate (&truth->constants, wells->list, NULL, &one_thread, NULL);

      for (size_t i = 0; i < truth->n; i++)
        {
          const double reach = FT_GROWTH_SDS_95 * sqrt (model->covariance[i * (model->n + 1)]);

          assert_near (model->values[i], truth->values[i], 0.1);
          g_assert_cmpfloat (reach, <, 0.25 * truth->values[i]);
          if (i == FT_GROWTH_DEAD_SHARE)
            continue;
          n++;
          n_held += fabs (model->values[i] - truth->values[i]) <= reach;
        }
      assert_near (ft_reading_noise_get_sd (model->noise[FT_LIVE], 0.5), 0.01, 0.1);
    }
  g_assert_cmpfloat ((double) n_held, >=, 0.85 * (double) n);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtWells) wells = simulate (truth, 0.02, 1);
  g_autoptr (FtGrowthModel) one = ft_calibrate (&truth->constants, wells->list, NULL, &one_thread, NULL);
  g_autoptr (FtGrowthModel) three =
      ft_calibrate (&truth->constants, wells->list, NULL, &(FtRun){ .n_threads = 3 }, NULL);

  g_assert_cmpmem (one->values, one->n * sizeof (double), three->values, three->n * sizeof (double));
}

/* Cells that never run short of glucose say nothing of starvation or uptake. */
static void
test_plenty_leaves_uptake_undetermined (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtTable) table = ft_readings_table_new ();

  truth->values[FT_GROWTH_V] /= 10;

  g_autoptr (FtWells) all = simulate (truth, 0.02, 1);

  for (size_t i = 0; i < all->list.n; i++)
    if (all->list.items[i].glucose >= 8 && all->list.items[i].treatment.dose == 0)
      ft_readings_table_append (table, &all->list.items[i]);

  g_autoptr (FtWells) wells = ft_wells_new (table, "", NULL);
  g_autoptr (FtTableSet) tables = ft_growth_fit (wells, &truth->constants, &one_thread, NULL);
  const FtTable *parameters = ft_table_set_get_table (tables, "parameters");

  g_assert_cmpstr (ft_table_read_text (parameters, FT_GROWTH_K_P, "status"), ==, "determined");
  g_assert_cmpstr (ft_table_read_text (parameters, FT_GROWTH_K_D, "status"), ==, "undetermined");
  g_assert_cmpstr (ft_table_read_text (parameters, FT_GROWTH_V, "status"), ==, "undetermined");
  g_assert_cmpstr (ft_table_read_text (parameters, FT_GROWTH_ALPHA, "status"), ==, "undetermined");
}

static void
test_bands_hold_new_readings (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtWells) exact = simulate (truth, 0, 2);
  double n_held = 0;

  truth->scatter = 0.03;

  g_autoptr (FtWells) old = simulate (truth, 0.02, 1);
  g_autoptr (FtWells) fresh = simulate (truth, 0.02, 2);
  g_autoptr (FtGrowthModel) model = ft_calibrate (&truth->constants, old->list, NULL, &one_thread, NULL);

  assert_near (model->scatter, truth->scatter, 0.2);
  for (size_t i = 0; i < fresh->list.n; i++)
    {
      const FtWell *well = &fresh->list.items[i];
      const FtWellPlan plan = { well->glucose, well->treatment, { { exact->list.items[i].start.of[FT_LIVE] } } };
      const size_t last = well->n_readings - 1;
      g_autofree FtForecast *end = ft_growth_model_forecast (model, &plan, well->hours + last, 1, NULL);

      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        n_held += ft_range_contains (end->bands[channel], well->readings[last].of[channel]);
    }
  g_assert_cmpfloat_with_epsilon (n_held / (double) (FT_N_CHANNELS * fresh->list.n), 0.95, 0.03);
}

/* Every @stride-th well, without its first @n_missed readings. */
static FtWells *
thin (const FtWells *all, size_t stride, size_t n_missed, gboolean keeps_dead)
{
  g_autoptr (FtTable) table = ft_readings_table_new ();

  for (size_t i = 0; i < all->list.n; i += stride)
    {
      FtWell well = all->list.items[i];
      g_autofree FtCover *readings = g_memdup2 (well.readings, well.n_readings * sizeof *readings);

      for (size_t time = 0; !keeps_dead && time < well.n_readings; time++)
        readings[time].of[FT_DEAD] = (double) NAN;
      well.readings = readings + n_missed;
      well.hours += n_missed;
      well.n_readings -= n_missed;
      ft_readings_table_append (table, &well);
    }
  return ft_wells_new (table, "", NULL);
}

static FtForecast
forecast_end (const FtGrowthModel *model)
{
  const FtWellPlan plan = { 1, { "", 2 }, { { 0.5 } } };
  g_autofree FtForecast *end = ft_growth_model_forecast (model, &plan, (double[]){ 96 }, 1, NULL);

  return *end;
}

static void
test_first_reading_may_be_late (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtWells) all = simulate (truth, 0, 1);
  g_autoptr (FtWells) wells = thin (all, 5, 8, TRUE);
  g_autoptr (FtGrowthModel) model = ft_calibrate (&truth->constants, wells->list, NULL, &one_thread, NULL);
  g_autofree FtCultureState *states = ft_growth_model_predict (truth, wells->list, &one_thread, NULL);
  const FtCultureState *state = states;

  for (const FtWell *well = wells->list.items; well < wells->list.items + wells->list.n; well++)
    for (size_t time = 0; time < well->n_readings; time++, state++)
      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        assert_near (state->cover.of[channel], well->readings[time].of[channel], 1e-3);
  assert_near (forecast_end (model).state.cover.of[FT_LIVE], forecast_end (truth).state.cover.of[FT_LIVE], 0.02);
}

static void
test_live_cells_alone_predict (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();

  truth->values[FT_GROWTH_DEAD_SHARE] = 0.06;

  g_autoptr (FtWells) all = simulate (truth, 0.02, 1);
  g_autoptr (FtWells) wells = thin (all, 2, 0, FALSE);
  g_autoptr (FtGrowthModel) model = ft_calibrate (&truth->constants, wells->list, NULL, &one_thread, NULL);

  for (size_t i = 0; i < model->n; i++)
    g_assert_cmpfloat_with_epsilon (model->values[i], truth->values[i],
                                    3 * sqrt (model->covariance[i * (model->n + 1)]));
  assert_near (forecast_end (model).state.cover.of[FT_LIVE], forecast_end (truth).state.cover.of[FT_LIVE], 0.05);
}

static void
test_scores_on_known_answers (void)
{
  const FtCover readings[] = { { { 0.2, 0.1 } }, { { 0.4, 0.3 } }, { { 0.6, (double) NAN } } };
  const FtWell well = { .n_readings = 3, .readings = readings };
  const FtGrowthScores scores = ft_growth_score ((FtWellList){ &well, 1 }, (double[]){ 0.2, 0.1, 0.3, 0.2, 0.7, 9 }, 2);
  const double expected[FT_N_GROWTH_SCORES] = { 0.625, 0.75, 0.5, 0.3 / 5, 30 / 1.6, 0.1, 20 / 0.9 };

  for (size_t i = 0; i < FT_N_GROWTH_SCORES; i++)
    assert_near (scores.of[i], expected[i], 1e-12);
}

static void
test_comparison_ignores_threads (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtWells) all = simulate (truth, 0.02, 1);
  g_autoptr (FtWells) wells = thin (all, 37, 25, TRUE);
  const FtComparisonSettings settings = { truth->constants, FALSE, 2, 1 };
  g_autoptr (FtTableSet) one = ft_growth_compare (wells, &settings, &one_thread, NULL);
  g_autoptr (FtTableSet) three = ft_growth_compare (wells, &settings, &(FtRun){ .n_threads = 3 }, NULL);
  const FtTable *first = ft_table_set_get_table (one, "rounds");
  const FtTable *second = ft_table_set_get_table (three, "rounds");

  g_assert_cmpuint (ft_table_get_n_rows (first), ==, 4 * (size_t) FT_N_ENTRANTS);
  for (size_t row = 0; row < ft_table_get_n_rows (first); row++)
    g_assert_cmpfloat (ft_table_read_number (first, row, "r2"), ==, ft_table_read_number (second, row, "r2"));
}

static void
test_neighbours_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const FtExamples one = { 1, 1, 1, (double[]){ 0 }, (double[]){ 0 } };

  g_cancellable_cancel (cancellable);
  g_assert_false (
      ft_regressor_predict (FT_REGRESSOR_NEIGHBOURS, &one, &one, 1, &(FtRun){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_equivalent_glucose (void)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  g_autoptr (FtWells) wells = simulate (truth, 0, 1);

  for (const FtWell *well = wells->list.items; well < wells->list.items + wells->list.n; well += 5)
    {
      FtEquivalent equivalent;

      g_assert_true (ft_growth_model_find_equivalent (truth, well, &equivalent, NULL));

      /* Where glucose runs out, an inhibitor also makes it last longer. */
      if (well->treatment.dose > 0 && well->glucose == 10)
        g_assert_cmpfloat (equivalent.glucose, <, well->glucose);
      if (well->treatment.dose == 0)
        {
          g_assert_cmpfloat_with_epsilon (equivalent.glucose, well->glucose, 1e-9);
          g_assert_cmpfloat_with_epsilon (equivalent.concordance, 1, 1e-6);
        }
    }
}

static void
test_trace_of_drug_is_like_none (void)
{
  g_autoptr (FtGrowthModel) model = ft_growth_example_new_model ();
  g_autoptr (FtTable) table =
      ft_growth_tabulate_forecast (model, &(FtWellPlan){ 1, { "", 1e-6 }, { { 0.5 } } }, 96, NULL);

  assert_near (ft_table_read_number (table, 0, "equivalent_glucose"), 1, 1e-9);
}

static void
test_logistic_allows_for_seeding (void)
{
  static const double starts[] = { 0.05, 0.4 };
  double hours[20];
  FtCover readings[2][G_N_ELEMENTS (hours)];
  FtWell wells[2];

  for (size_t i = 0; i < 2; i++)
    {
      for (size_t time = 0; time < G_N_ELEMENTS (hours); time++)
        {
          hours[time] = 6.0 * (double) time;
          readings[i][time] = (FtCover){ { 0.9 / (1 + (0.9 / starts[i] - 1) * exp (-0.8 * hours[time] / 24)) } };
        }
      wells[i] = (FtWell){
        .n_readings = G_N_ELEMENTS (hours), .hours = hours, .readings = readings[i], .start = readings[i][0]
      };
    }
  for (size_t n = 1; n <= 2; n++)
    {
      const FtLogistic fit = ft_logistic_fit ((FtWellList){ wells, n });

      assert_near (fit.rate.value, 0.8, 1e-6);
      assert_near (fit.capacity.value, 0.9, 1e-6);
      assert_near (ft_logistic_get_start (&fit, wells), starts[0], 1e-6);
    }
}

/* Days that were taken for hours ask for a rate of 24 a day, beyond the search. */
static void
test_bound_determines_nothing (void)
{
  double hours[25];
  FtCover readings[G_N_ELEMENTS (hours)];
  g_autoptr (FtTable) table = ft_readings_table_new ();

  for (size_t time = 0; time < G_N_ELEMENTS (hours); time++)
    {
      hours[time] = (double) time / 8;
      readings[time] = (FtCover){ { 0.9 / (1 + (0.9 / 0.05 - 1) * exp (-hours[time])), (double) NAN } };
    }
  for (size_t dose = 0; dose < 2; dose++)
    ft_readings_table_append (table, &(FtWell){ .name = dose == 0 ? "A1" : "A2",
                                                .line = "",
                                                .treatment = { "", (double) dose },
                                                .glucose = (double) NAN,
                                                .n_readings = G_N_ELEMENTS (hours),
                                                .hours = hours,
                                                .readings = readings });

  g_autoptr (FtWells) wells = ft_wells_new (table, "", NULL);
  g_autoptr (FtTableSet) fit = ft_growth_fit (wells, NULL, &(FtRun){ .n_threads = 1 }, NULL);
  const FtTable *parameters = ft_table_set_get_table (fit, "parameters");

  g_assert_cmpstr (ft_table_read_text (parameters, 0, "parameter"), ==, "r@untreated");
  g_assert_true (isinf (ft_table_read_number (parameters, 0, "high")));
  for (size_t row = 0; row < FT_N_LOGISTIC_PARAMETERS; row++)
    g_assert_cmpstr (ft_table_read_text (parameters, row, "status"), ==, "undetermined");
}

static double
ask (FtRegressor regressor, const FtExamples *known, double first, double second)
{
  double answer = 0;

  g_assert_true (ft_regressor_predict (regressor, known, &(FtExamples){ 1, 2, 1, (double[]){ first, second }, &answer },
                                       1, &one_thread, NULL));
  return answer;
}

static void
test_regressors_on_known_answers (void)
{
  double inputs[] = { 0, 7, 1, 7, 2, 7, 3, 7, 4, 7, 5, 7, 100, 7 };
  double outputs[] = { 1, 3, 5, 7, 9, 11, 201 };
  const FtExamples line = { 7, 2, 1, inputs, outputs };

  assert_near (ask (FT_REGRESSOR_LINEAR, &line, 50, 7), 101, 1e-12);
  assert_near (ask (FT_REGRESSOR_NEIGHBOURS, &line, 0.2, 7), 5, 1e-12);
  assert_near (ask (FT_REGRESSOR_NEIGHBOURS, &line, 60, 0), (201 + 11 + 9 + 7 + 5) / 5.0, 1e-12);
  assert_near (ask (FT_REGRESSOR_WEIGHTED_NEIGHBOURS, &line, 4, 7), 9, 1e-12);
  assert_near (ask (FT_REGRESSOR_WEIGHTED_NEIGHBOURS, &line, -1, 7),
               (1 + 3 / 2.0 + 5 / 3.0 + 7 / 4.0 + 9 / 5.0) / (137 / 60.0), 1e-12);
  assert_near (ask (FT_REGRESSOR_TREE, &line, 52, 7), 11, 1e-12);
  assert_near (ask (FT_REGRESSOR_TREE, &line, 53, 7), 201, 1e-12);
}

static void
test_forest_beats_its_trees (void)
{
  enum
  {
    N = 300
  };
  FtRng rng = ft_rng_for_index (1, 0);
  double inputs[4 * N];
  double outputs[2 * N];
  double answers[N];
  const FtExamples known = { N, 2, 1, inputs, outputs };
  FtAgreement scores[2] = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      inputs[2 * i] = ft_rng_uniform (&rng);
      inputs[2 * i + 1] = ft_rng_uniform (&rng);
      outputs[i] = sin (6 * inputs[2 * i]) * inputs[2 * i + 1] + 0.1 * ft_rng_normal (&rng);
    }
  for (size_t i = 0; i < 2; i++)
    {
      ft_regressor_predict (i == 0 ? FT_REGRESSOR_TREE : FT_REGRESSOR_FOREST, &known,
                            &(FtExamples){ N, 2, 1, inputs + 2 * N, answers }, 1, &(FtRun){ .n_threads = 3 }, NULL);
      for (size_t row = 0; row < N; row++)
        ft_agreement_add (&scores[i], outputs[N + row], answers[row]);
    }
  g_assert_cmpfloat (ft_agreement_get_r2 (&scores[1]), >, fmax (0.85, ft_agreement_get_r2 (&scores[0])));
  g_assert_cmpfloat (ask (FT_REGRESSOR_FOREST, &known, inputs[2 * N], inputs[2 * N + 1]), ==, answers[0]);
}

static FtWells *
load_lung_line (const char *line)
{
  g_autofree char *path = ft_test_dup_reference_path ("data/growth/lung_lines_confluence.tsv.gz");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtTable) table =
      path != NULL ? ft_growth_import ((const char *[]){ path, NULL }, NULL, warnings, NULL) : NULL;

  return path != NULL ? ft_wells_new (table, line, NULL) : NULL;
}

static void
test_logistic_meets_scipy (void)
{
  g_autoptr (FtWells) pc9 = load_lung_line ("PC9");
  g_autoptr (FtWells) h1299 = load_lung_line ("H1299");

  if (pc9 == NULL)
    return;

  g_autoptr (GArray) levelling = ft_wells_dup_condition (pc9->list, 0);
  g_autoptr (GArray) rising = ft_wells_dup_condition (h1299->list, 0);
  const FtLogistic first = ft_logistic_fit (ft_well_list_from_array (levelling));
  const FtLogistic second = ft_logistic_fit (ft_well_list_from_array (rising));

  assert_near (first.rate.value, 1.223846, 1e-6);
  assert_near (first.capacity.value, 1.036392, 1e-6);
  assert_near (first.start.value, 0.02779177, 1e-6);
  assert_near (first.squares, 431.8206e-4, 1e-6);
  assert_near (second.rate.value, 0.78225, 1e-5);
  assert_near (second.start.value, 0.073135, 1e-5);
  assert_near (second.squares, 480.1760e-4, 1e-6);
  g_assert_true (isfinite (first.capacity.interval.upper) && isinf (second.capacity.interval.upper));
}

static void
test_regressors_meet_scikit_learn (void)
{
  static const struct
  {
    FtEntrant entrant;
    FtRange r2;
  } expected[] = { { FT_ENTRANT_LINEAR, { 0.6649175, 0.6649185 } },
                   { FT_ENTRANT_NEIGHBOURS, { 0.987, 0.989 } },
                   { FT_ENTRANT_TREE, { 0.9825, 0.9855 } },
                   { FT_ENTRANT_FOREST, { 0.9895, 0.9915 } } };
  g_autoptr (FtWells) wells = load_lung_line ("H1299");
  g_autoptr (GArray) training = g_array_new (FALSE, FALSE, sizeof (FtWell));
  g_autoptr (GArray) test = g_array_new (FALSE, FALSE, sizeof (FtWell));
  g_auto (FtContest) contest = { 0 };

  if (wells == NULL)
    return;
  for (size_t i = 0; i < wells->list.n; i++)
    g_array_append_val (g_str_has_suffix (wells->list.items[i].name, "#3") ? test : training, wells->list.items[i]);
  g_assert_true (ft_contest_init (&contest, wells->list, &FT_DEFAULT_GROWTH_CONSTANTS, FALSE, NULL));
  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autofree double *predicted =
          ft_contest_predict (&contest, expected[i].entrant, ft_well_list_from_array (training),
                              ft_well_list_from_array (test), 1, &one_thread, NULL);
      const double r2 = ft_growth_score (ft_well_list_from_array (test), predicted, 1).of[FT_SCORE_R2];

      g_test_message ("%s: %.6f", ft_entrant_get_name (expected[i].entrant, FALSE), r2);
      g_assert_cmpfloat (r2, >=, expected[i].r2.lower);
      g_assert_cmpfloat (r2, <=, expected[i].r2.upper);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/growth/integrator", test_integrator_meets_reference);
  g_test_add_func ("/growth/calibration", test_calibration_recovers_truth);
  g_test_add_func ("/growth/threads", test_threads_change_nothing);
  g_test_add_func ("/growth/undetermined", test_plenty_leaves_uptake_undetermined);
  g_test_add_func ("/growth/bands", test_bands_hold_new_readings);
  g_test_add_func ("/growth/late", test_first_reading_may_be_late);
  g_test_add_func ("/growth/live-alone", test_live_cells_alone_predict);
  g_test_add_func ("/growth/scores", test_scores_on_known_answers);
  g_test_add_func ("/growth/comparison", test_comparison_ignores_threads);
  g_test_add_func ("/growth/cancel", test_neighbours_can_be_cancelled);
  g_test_add_func ("/growth/equivalent", test_equivalent_glucose);
  g_test_add_func ("/growth/trace", test_trace_of_drug_is_like_none);
  g_test_add_func ("/growth/bound", test_bound_determines_nothing);
  g_test_add_func ("/growth/logistic", test_logistic_allows_for_seeding);
  g_test_add_func ("/growth/regressors", test_regressors_on_known_answers);
  g_test_add_func ("/growth/forest", test_forest_beats_its_trees);
  g_test_add_func ("/growth/reference/logistic", test_logistic_meets_scipy);
  g_test_add_func ("/growth/reference/regressors", test_regressors_meet_scikit_learn);
  return g_test_run ();
}
