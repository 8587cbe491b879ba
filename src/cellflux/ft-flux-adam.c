#include "cellflux/ft-flux-trainee.h"

#include "base/ft-simd.h"

#define FIRST_RATE 0.008
#define LEAST_RATE 0.001
#define RATE_FACTOR 0.9
#define RELATIVE_GAIN 0.999
#define RATE_PATIENCE 10
#define COOL_DOWN 10
#define STOP_MARGIN 1e-4
#define STOP_PATIENCE 100
#define MEAN_DECAY 0.9
#define SQUARE_DECAY 0.999
#define EPSILON 1e-8F
#define MAX_EPOCHS 500000

typedef struct
{
  double rate;
  double best;
  double lowest;
  guint n_bad;
  guint cooling;
  guint n_worse;
} Schedule;

static void
follow_loss (Schedule *self, double loss)
{
  self->n_bad++;
  if (loss < RELATIVE_GAIN * self->best)
    {
      self->best = loss;
      self->n_bad = 0;
    }
  if (self->cooling > 0)
    {
      self->cooling--;
      self->n_bad = 0;
    }
  if (self->n_bad > RATE_PATIENCE)
    {
      self->rate = fmax (RATE_FACTOR * self->rate, LEAST_RATE);
      self->cooling = COOL_DOWN;
      self->n_bad = 0;
    }
  if (loss < self->lowest)
    {
      self->lowest = loss;
      self->n_worse = 0;
    }
  /* The published rule counts at any rate, but the complete logs all end at the least. Before that, a spike of the loss
   * can outlast the patience by chance and end a run half trained, as it does modified scFEA's with seed 16. */
  else if (loss > self->lowest + STOP_MARGIN && self->rate <= LEAST_RATE)
    self->n_worse++;
}

FT_VECTORISED static void
step (FtFluxTrainee *self, double rate, const float *gradient, float *means, float *squares)
{
  const float size = (float) (rate / (1.0 - pow (MEAN_DECAY, (double) self->n_epochs)));
  const float correction = (float) (1.0 / sqrt (1.0 - pow (SQUARE_DECAY, (double) self->n_epochs)));
  const size_t n = self->problem->n_weights;
  float *weights = self->weights;

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      means[i] += (float) (1.0 - MEAN_DECAY) * (gradient[i] - means[i]);
      squares[i] += (float) (1.0 - SQUARE_DECAY) * (gradient[i] * gradient[i] - squares[i]);
      weights[i] -= size * means[i] / (sqrtf (squares[i]) * correction + EPSILON);
    }
}

gboolean
ft_flux_train_by_adam (FtFluxTrainee *self, gboolean has_schedule, GError **error)
{
  const size_t n = self->problem->n_weights;
  const size_t limit = self->fixed_epochs > 0 ? self->fixed_epochs : MAX_EPOCHS;
  g_autoptr (FtFluxPass) pass = ft_flux_pass_new (self->problem, self->knock_down);
  g_autofree float *gradient = g_new (float, n);
  g_autofree float *means = g_new0 (float, n);
  g_autofree float *squares = g_new0 (float, n);
  g_autofree float *best_weights = FT_DUP (self->weights, n);
  FtLossValue best = { .total = (double) INFINITY };
  Schedule schedule = { .rate = FIRST_RATE, .best = (double) INFINITY, .lowest = (double) INFINITY };

  self->stop = self->fixed_epochs > 0 ? FT_STOP_AS_ASKED : FT_STOP_AT_LIMIT;
  while (self->n_epochs < limit)
    {
      if (!ft_flux_pass_evaluate (pass, self->weights, &self->run, &self->loss, gradient, error))
        return FALSE;
      self->n_epochs++;
      if (!isfinite (self->loss.total))
        {
          memcpy (self->weights, best_weights, n * sizeof *best_weights);
          self->loss = best;
          self->stop = FT_STOP_DIVERGED;
          break;
        }
      if (self->loss.total < best.total)
        {
          memcpy (best_weights, self->weights, n * sizeof *best_weights);
          best = self->loss;
        }
      if (self->on_epoch != NULL)
        self->on_epoch (self);
      step (self, schedule.rate, gradient, means, squares);
      if (has_schedule)
        follow_loss (&schedule, self->loss.total);
      if (schedule.n_worse >= STOP_PATIENCE && self->fixed_epochs == 0)
        {
          self->stop = FT_STOP_CONVERGED;
          break;
        }
    }
  return TRUE;
}
