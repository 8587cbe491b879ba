#include "twin/ft-assessment.h"

#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "model/ft-quantity.h"

#include <math.h>

/* How many genuine samples may be called outside. */
#define FALSE_ALARM_RATE 0.02

#define MAX_LISTED_TWINS 500
#define N_CALIBRATION_LEVELS 20
#define CONSTANT_VARIANCE 1e-10

typedef struct
{
  double truth;
  double mean;
  FtRange interval;
  double rank; /* The part of the draws that lie below the truth. */
} Trial;

typedef struct
{
  const FtEstimator *estimator;
  const FtPopulation *population;
  const FtRun *run;
  guint64 seed;
  size_t n;
  const float *truths; /* By quantity, then twin, like the trials. */
  Trial *trials;
  float *distances; /* By how many peaks are counted, then twin. */
} Assessment;

static Trial
judge (float *draws, size_t n, float truth)
{
  Trial trial = { .truth = (double) truth, .mean = ft_mean_of_floats (draws, n) };
  float scratch[FT_N_DRAWS];
  guint n_below = 0;
  guint n_above = 0;

  for (size_t i = 0; i < n; i++)
    {
      n_below += draws[i] < truth;
      n_above += draws[i] > truth;
    }
  trial.rank = 0.5 + 0.5 * ((double) n_below - (double) n_above) / (double) n;
  ft_sort_floats (draws, scratch, n);
  trial.interval = (FtRange){ ft_quantile_of_sorted (draws, n, 0.05), ft_quantile_of_sorted (draws, n, 0.95) };
  return trial;
}

/* A sample with fewer peaks has fewer misfits to add up. Each twin counts from a different peak. */
static void
record_distances (const Assessment *self, size_t twin, const FtPeakFit *fits)
{
  const size_t n_peaks = self->estimator->panel->n_peaks;
  float distance = 0.0F;

  for (size_t i = 0; i < n_peaks; i++)
    {
      const float misfit = fits[(twin + i) % n_peaks].misfit;

      distance += misfit * misfit;
      self->distances[i * self->n + twin] = distance;
    }
}

static gboolean
try_block (gpointer data, size_t block, size_t worker, GError **error)
{
  const Assessment *self = data;
  const size_t first = block * FT_BLOCK;
  const size_t n = MIN (FT_BLOCK, self->n - first);
  g_autoptr (FtObservations) observations = ft_observations_new (self->estimator->panel);
  g_autofree FtPeakFit *fits = g_new (FtPeakFit, self->estimator->panel->n_peaks);
  FtRng rng = ft_rng_for_index (self->seed, block);
  size_t twins[FT_BLOCK];

  for (size_t i = 0; i < FT_BLOCK; i++)
    twins[i] = self->population->test.first + first + MIN (i, n - 1);
  ft_population_measure (self->population, twins, FT_NOISE_COMPLETE, &rng, observations);

  g_autoptr (FtAnswers) answers = ft_answers_new (self->estimator, observations);

  for (size_t i = 0; i < n; i++)
    {
      float *draws = ft_answers_draw (answers, i);

      for (size_t quantity = 0; quantity < self->estimator->n_quantities; quantity++)
        {
          const size_t place = quantity * self->n + first + i;

          self->trials[place] =
              judge (draws + quantity * self->estimator->n_draws, self->estimator->n_draws, self->truths[place]);
        }
      ft_gallery_explain (&self->estimator->gallery, observations, i, fits);
      record_distances (self, first + i, fits);
    }
  ft_progress_advance (self->run->progress, n);
  return TRUE;
}

static double
get_r2 (const Trial *trials, size_t n)
{
  double mean = 0.0;
  double variance = 0.0;
  double squared_error = 0.0;

  for (size_t i = 0; i < n; i++)
    mean += trials[i].truth / (double) n;
  for (size_t i = 0; i < n; i++)
    {
      variance += pow (trials[i].truth - mean, 2) / (double) n;
      squared_error += pow (trials[i].truth - trials[i].mean, 2) / (double) n;
    }
  return variance > CONSTANT_VARIANCE ? 1.0 - squared_error / variance : (double) NAN;
}

static double
get_coverage (const Trial *trials, size_t n, double nominal)
{
  size_t n_held = 0;

  for (size_t i = 0; i < n; i++)
    n_held += fabs (trials[i].rank - 0.5) <= nominal / 2.0;
  return (double) n_held / (double) n;
}

static Trial *
dup_exact_trials (const FtTrainingRecord *record)
{
  Trial *trials = g_new (Trial, record->n_exact);

  for (size_t i = 0; i < record->n_exact; i++)
    trials[i] = (Trial){ .truth = (double) record->exact[i].truth,
                         .mean = (double) record->exact[i].estimate,
                         .interval = { (double) NAN, (double) NAN } };
  return trials;
}

static void
list_trial (FtTable *test, const FtEstimator *estimator, size_t quantity, const Trial *trial)
{
  const double mean = ft_estimator_estimates (estimator, quantity) ? trial->mean : (double) NAN;
  const double values[] = { trial->truth, mean, trial->interval.lower, trial->interval.upper };

  ft_table_append_text (test, ft_model_get_quantity (estimator->model, quantity).id);
  for (size_t i = 0; i < G_N_ELEMENTS (values); i++)
    ft_table_append_number (test, ft_estimator_present (estimator, quantity, values[i]));
}

static void
tabulate (const Assessment *self, const FtTrainingRecord *records, FtTableSet *set)
{
  FtTable *accuracy = ft_table_set_add_table (set, "accuracy", "quantity", "r2 coverage batches seconds");
  FtTable *test = ft_table_set_add_table (set, "test", "quantity", "true mean q05 q95");
  FtTable *calibration = ft_table_set_add_table (set, "calibration", "quantity", "nominal observed");

  for (size_t quantity = 0; quantity < self->estimator->n_quantities; quantity++)
    {
      const char *id = ft_model_get_quantity (self->estimator->model, quantity).id;
      const Trial *trials = self->trials + quantity * self->n;
      const size_t n_exact = records[quantity].n_exact;
      const size_t n_listed = MIN (self->n, MAX_LISTED_TWINS);
      g_autofree Trial *exact = dup_exact_trials (&records[quantity]);
      const double r2 = n_exact > 0 ? get_r2 (exact, n_exact) : get_r2 (trials, self->n);
      const double missing = ft_estimator_estimates (self->estimator, quantity) ? 0.0 : (double) NAN;

      ft_table_append_text (accuracy, id);
      ft_table_append_number (accuracy, missing + r2);
      ft_table_append_number (accuracy, missing + get_coverage (trials, self->n, 0.9));
      ft_table_append_number (accuracy, (double) records[quantity].n_batches);
      ft_table_append_number (accuracy, records[quantity].seconds);

      for (size_t i = 0; i < n_listed; i++)
        list_trial (test, self->estimator, quantity, n_exact > 0 ? &exact[i * n_exact / n_listed] : &trials[i]);
      for (int level = 1; level < N_CALIBRATION_LEVELS; level++)
        {
          const double nominal = (double) level / N_CALIBRATION_LEVELS;

          ft_table_append_text (calibration, id);
          ft_table_append_number (calibration, nominal);
          ft_table_append_number (calibration, missing + get_coverage (trials, self->n, nominal));
        }
    }
}

gboolean
ft_assess (const FtEstimator *estimator, const FtPopulation *population, guint64 seed, const FtTrainingRecord *records,
           FtTableSet *trained, const FtRun *run, GError **error)
{
  const size_t n = population->test.n;
  g_autofree float *truths = ft_population_dup_quantities (population, population->test);
  g_autofree Trial *trials = g_new (Trial, estimator->n_quantities * n);
  g_autofree float *distances = g_new (float, estimator->panel->n_peaks *n);
  g_autofree float *scratch = g_new (float, n);
  Assessment self = { estimator, population, run, ft_seed_for (seed, "test"), n, truths, trials, distances };

  ft_progress_begin_stage (run->progress, _ ("Testing on unseen twins"), 0.9, n);
  if (!ft_run_chunks (run, ft_count_chunks (n, FT_BLOCK), try_block, &self, error))
    return FALSE;

  const FtNamedArray *limits = ft_table_set_get_array (trained, FT_ARRAY_LIMITS);

  for (size_t i = 0; i < limits->n_values; i++)
    {
      ft_sort_floats (distances + i * n, scratch, n);
      limits->values[i] = (float) ft_quantile_of_sorted (distances + i * n, n, 1.0 - FALSE_ALARM_RATE);
    }
  tabulate (&self, records, trained);
  return TRUE;
}
