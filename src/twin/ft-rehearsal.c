#include "twin/ft-rehearsal.h"

#include "base/ft-quantile.h"
#include "learn/ft-mixture.h"
#include "learn/ft-trainer.h"
#include "twin/ft-estimator.h"

/* Smaller than the real twin's network: dozens are trained, and only their differences matter. */
#define N_FILTERS 32
#define N_UNITS 64
#define BLOCKS_PER_BATCH 2
#define PEAK_RATE 0.015
#define N_DRAWS ((size_t) 256)

struct _FtRehearsal
{
  FtRehearsalSize size;
  FtEstimator *estimator;
  FtPopulation *population;
};

typedef struct
{
  size_t precise;
  const FtPopulation *population;
} Experiment;

/* Shrinks the errors of the metabolite that is measured precisely. */
static void
sharpen (const Experiment *experiment, const size_t *twins, FtObservations *observations)
{
  const FtPanel *panel = experiment->population->panel;

  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    for (size_t i = 0; panel->peaks[peak].metabolite == experiment->precise && i < FT_BLOCK; i++)
      {
        float fraction = 0.0F;
        const size_t time = ft_panel_bracket (panel, observations->phases[i], &fraction);
        const float *before =
            experiment->population->peaks + (twins[i] * panel->n_times + time) * panel->n_peaks + peak;
        const float exact = before[0] + fraction * (before[panel->n_peaks] - before[0]);

        /* A peak that was lost stays lost: shrinking that error would give its size away exactly. */
        if (observations->values[peak][i] > 0.0F)
          observations->values[peak][i] = exact + (observations->values[peak][i] - exact) / FT_PRECISION_GAIN;
        observations->sds[peak][i] /= FT_PRECISION_GAIN;
      }
}

static void
encode_twins (const Experiment *experiment, const size_t *twins, FtRng *rng, FtRow *inputs)
{
  g_autoptr (FtObservations) observations = ft_observations_new (experiment->population->panel);

  ft_population_measure (experiment->population, twins, FT_NOISE_COMPLETE, rng, observations);
  sharpen (experiment, twins, observations);
  ft_panel_encode (experiment->population->panel, observations, inputs);
}

static void
make_block (gconstpointer data, FtSplit split, FtRng *rng, FtRow *inputs, FtRow *targets)
{
  const Experiment *experiment = data;
  size_t twins[FT_BLOCK];

  ft_population_pick (experiment->population, split, rng, twins, targets);
  encode_twins (experiment, twins, rng, inputs);
}

static void
test_network (const Experiment *experiment, const FtEstimator *estimator, const FtNetwork *network, guint64 seed,
              FtOutlook *outlooks)
{
  const FtPopulation *population = experiment->population;
  const FtTwinRange test = population->test;
  const size_t n_dimensions = ft_latent_get_n_dimensions (population->latent);
  g_autoptr (FtPass) pass = ft_pass_new (network);
  g_autofree float *truths = ft_population_dup_quantities (population, test);
  g_autofree float *noise = g_new (float, n_dimensions *N_DRAWS);
  g_autofree float *coordinates = g_new (float, n_dimensions *N_DRAWS);
  g_autofree float *draws = g_new (float, (estimator->n_quantities + 1) * N_DRAWS);
  float *scratch = draws + estimator->n_quantities * N_DRAWS;
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "test"), 0);
  FtRow *outputs = NULL;

  for (size_t i = 0; i < n_dimensions; i++)
    memcpy (noise + i * N_DRAWS, estimator->noise + i * FT_N_DRAWS, N_DRAWS * sizeof *noise);

  for (size_t twin = 0; twin < test.n; twin++)
    {
      if (twin % FT_BLOCK == 0)
        {
          size_t twins[FT_BLOCK];

          for (size_t i = 0; i < FT_BLOCK; i++)
            twins[i] = test.first + MIN (twin + i, test.n - 1);
          encode_twins (experiment, twins, &rng, ft_pass_get_inputs (pass));
          outputs = ft_pass_forward (pass);
        }

      ft_mixture_draw (n_dimensions, outputs, twin % FT_BLOCK, noise, N_DRAWS, coordinates);
      for (size_t i = 0; i < n_dimensions; i++)
        ft_latent_unrank (population->knots + i * FT_LATENT_KNOTS, coordinates + i * N_DRAWS, N_DRAWS);
      ft_latent_decode (population->latent, coordinates, N_DRAWS, draws);

      for (size_t quantity = 0; quantity < estimator->n_quantities; quantity++)
        {
          float *values = draws + quantity * N_DRAWS;

          ft_sort_floats (values, scratch, N_DRAWS);

          const FtRange interval = { ft_quantile_of_sorted (values, N_DRAWS, 0.05),
                                     ft_quantile_of_sorted (values, N_DRAWS, 0.95) };

          outlooks[quantity].width += (interval.upper - interval.lower) / (double) test.n;
          outlooks[quantity].coverage +=
              ft_range_contains (interval, (double) truths[quantity * test.n + twin]) / (double) test.n;
        }
    }
}

FtRehearsal *
ft_rehearsal_new (FtModel *model, FtRehearsalSize size, const FtRun *run, GError **error)
{
  g_autoptr (FtEstimator) estimator = ft_estimator_new (model, error);
  FtPopulation *population = estimator != NULL ? ft_population_simulate (model, estimator->panel, estimator->latent,
                                                                         size.seed, size.n_twins, run, error)
                                               : NULL;

  if (population == NULL)
    return NULL;

  FtRehearsal *self = g_new (FtRehearsal, 1);

  ft_panel_learn_scales (estimator->panel, population->peaks, population->validation.n * estimator->panel->n_times);
  *self = (FtRehearsal){ size, g_steal_pointer (&estimator), population };
  return self;
}

void
ft_rehearsal_free (FtRehearsal *self)
{
  ft_population_free (self->population);
  ft_estimator_free (self->estimator);
  g_free (self);
}

gboolean
ft_rehearsal_run (const FtRehearsal *self, size_t precise, const FtRun *run, FtOutlook *outlooks, GError **error)
{
  const FtEstimator *estimator = self->estimator;
  const FtPanel *panel = estimator->panel;
  const size_t n_dimensions = ft_latent_get_n_dimensions (estimator->latent);
  const FtLayer layers[] = {
    { panel->n_positions, ft_panel_count_channels (panel), N_FILTERS },
    { 1, panel->n_positions * N_FILTERS, N_UNITS },
    { 1, N_UNITS, N_UNITS },
    { 1, N_UNITS, ft_mixture_count_outputs (n_dimensions) },
  };
  const Experiment experiment = { precise, self->population };
  const FtLearningTask task = {
    .data = &experiment, .n_targets = n_dimensions, .make_block = make_block, .score = ft_mixture_score
  };
  const FtSchedule schedule = { .n_batches = self->size.n_batches,
                                .blocks_per_batch = BLOCKS_PER_BATCH,
                                .peak_rate = PEAK_RATE,
                                .seed = self->size.seed };
  g_autoptr (FtNetwork) network = ft_network_new (layers, G_N_ELEMENTS (layers));
  g_autoptr (FtTable) curve = ft_train (network, &task, &schedule, run, error);

  if (curve == NULL)
    return FALSE;
  memset (outlooks, 0, estimator->n_quantities * sizeof *outlooks);
  test_network (&experiment, estimator, network, self->size.seed, outlooks);
  return TRUE;
}
