#include "cellflux/ft-flux-trainee.h"

#include "base/ft-simd.h"
#include "cellflux/ft-flux-metric.h"

#define MEMORY ((size_t) 16)
#define MAX_TRIALS 20
#define SUFFICIENT_GAIN 1e-4
#define SUFFICIENT_FLATTENING 0.9
#define ROUNDING 1e-6
#define FIRST_STEP 0.1
#define MAX_EPOCHS 100000

/* Added to the loss for each cell and squared weight. Without it there is no minimum: the weights grow for ever. */
#define DECAY 3e-8

/* The fluxes are checked at epochs that grow by a fourth root of 2, and compared with those at half the epochs. */
#define FIRST_CHECK 250.0
#define CHECKS_PER_DOUBLING ((size_t) 4)
#define SETTLED_FLUX 0.003

/* A loss near 0 can keep falling by a large part of itself; less than this for each cell counts as no gain. */
#define SETTLED_CELL_LOSS 3e-6

typedef struct
{
  float *weights;
  float *gradient;
  FtLossValue loss;
  double objective; /* With the decay. */
} Point;

typedef struct
{
  FtFluxTrainee *trainee;
  FtFluxPass *pass;
  FtFluxMetric *metric;
  size_t n;
  size_t limit;
  float *store; /* Of all the vectors. */
  float *decays;
  Point here;
  Point trial;
  float *direction;
  float *scratch;

  /* A ring of the latest steps, and what each did to the gradient. */
  float *steps;
  float *changes;
  double curvatures[MEMORY];
  size_t n_pairs;
  double scale;

  double *snapshots; /* A ring of the totals at the latest checks. */
  double objectives[CHECKS_PER_DOUBLING];
  size_t n_checks;
} Descent;

static Descent
new_descent (FtFluxTrainee *trainee)
{
  const FtCellProblem *problem = trainee->problem;
  const size_t n = problem->n_weights;
  float *store = g_new0 (float, (7 + 2 * MEMORY) * n);
  const Descent self = { .trainee = trainee,
                         .pass = ft_flux_pass_new (problem, trainee->knock_down),
                         .metric = ft_flux_metric_new (problem),
                         .n = n,
                         .limit = trainee->fixed_epochs > 0 ? trainee->fixed_epochs : MAX_EPOCHS,
                         .store = store,
                         .decays = store,
                         .here = { .weights = store + n, .gradient = store + 2 * n },
                         .trial = { .weights = store + 3 * n, .gradient = store + 4 * n },
                         .direction = store + 5 * n,
                         .scratch = store + 6 * n,
                         .steps = store + 7 * n,
                         .changes = store + (7 + MEMORY) * n,
                         .scale = FIRST_STEP,
                         .snapshots = g_new0 (double, CHECKS_PER_DOUBLING * problem->n_blocks * problem->n_reactions) };

  memcpy (self.here.weights, trainee->weights, n * sizeof *store);
  for (size_t i = 0; i < problem->n_reactions; i++)
    if (trainee->knock_down == NULL || trainee->knock_down->reaction != i)
      for (size_t weight = 0; weight < ft_perceptron_count_weights (&problem->perceptrons[i]); weight++)
        self.decays[problem->perceptrons[i].start + weight] =
            (float) (DECAY * ft_flux_metric_count_cells (self.metric, i));
  return self;
}

static void
clear_descent (Descent *self)
{
  ft_flux_pass_free (self->pass);
  ft_flux_metric_free (self->metric);
  g_free (self->store);
  g_free (self->snapshots);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Descent, clear_descent)

FT_VECTORISED static double
dot (const float *a, const float *b, size_t n)
{
  double sum = 0.0;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < n; i++)
    sum += (double) a[i] * (double) b[i];
  return sum;
}

/* @result may be @base. */
FT_VECTORISED static void
add_scaled (const float *base, double factor, const float *values, float *result, size_t n)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    result[i] = base[i] + (float) factor * values[i];
}

static gboolean
evaluate (Descent *self, Point *point, GError **error)
{
  FtFluxTrainee *trainee = self->trainee;

  if (!ft_flux_pass_evaluate (self->pass, point->weights, &trainee->run, &point->loss, point->gradient, error))
    return FALSE;
#pragma omp simd
  for (size_t i = 0; i < self->n; i++)
    self->scratch[i] = self->decays[i] * point->weights[i];
  point->objective = point->loss.total + dot (self->scratch, point->weights, self->n);
  add_scaled (point->gradient, 2.0, self->scratch, point->gradient, self->n);
  trainee->n_epochs++;
  trainee->loss = self->here.loss;
  if (trainee->on_epoch != NULL)
    trainee->on_epoch (trainee);
  return TRUE;
}

/* Nocedal's two loops. The direction points uphill. */
static void
choose_direction (Descent *self)
{
  const size_t n = self->n;
  const size_t oldest = self->n_pairs - MIN (self->n_pairs, MEMORY);
  double parts[MEMORY] = { 0 };

  memcpy (self->scratch, self->here.gradient, n * sizeof *self->scratch);
  for (size_t pair = self->n_pairs; pair-- > oldest;)
    {
      const size_t slot = pair % MEMORY;

      parts[slot] = dot (self->steps + slot * n, self->scratch, n) / self->curvatures[slot];
      add_scaled (self->scratch, -parts[slot], self->changes + slot * n, self->scratch, n);
    }
  ft_flux_metric_apply (self->metric, self->scratch, self->direction);
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    self->direction[i] *= (float) self->scale;
  for (size_t pair = oldest; pair < self->n_pairs; pair++)
    {
      const size_t slot = pair % MEMORY;
      const double part = dot (self->changes + slot * n, self->direction, n) / self->curvatures[slot];

      add_scaled (self->direction, parts[slot] - part, self->steps + slot * n, self->direction, n);
    }
}

static void
move_to_trial (Descent *self)
{
  const size_t n = self->n;
  const size_t slot = self->n_pairs % MEMORY;
  const Point previous = self->here;

  self->here = self->trial;
  self->trial = previous;
  add_scaled (self->here.weights, -1.0, previous.weights, self->direction, n);
  add_scaled (self->here.gradient, -1.0, previous.gradient, self->scratch, n);

  const double curvature = dot (self->direction, self->scratch, n);

  if (!(curvature > 0.0))
    return;
  memcpy (self->steps + slot * n, self->direction, n * sizeof *self->steps);
  memcpy (self->changes + slot * n, self->scratch, n * sizeof *self->changes);
  ft_flux_metric_apply (self->metric, self->scratch, self->direction);
  self->scale = curvature / dot (self->scratch, self->direction, n);
  self->curvatures[slot] = curvature;
  self->n_pairs++;
}

/* Looks for a step that meets Wolfe's weak conditions, by doubling and bisection. */
static gboolean
search_line (Descent *self, gboolean *has_moved, GError **error)
{
  const double steepness = dot (self->here.gradient, self->direction, self->n);
  double too_short = 0.0;
  double too_long = (double) INFINITY;
  double length = 1.0;

  *has_moved = FALSE;
  for (size_t i = 0; steepness > 0.0 && i < MAX_TRIALS && self->trainee->n_epochs < self->limit; i++)
    {
      add_scaled (self->here.weights, -length, self->direction, self->trial.weights, self->n);
      if (!evaluate (self, &self->trial, error))
        return FALSE;

      const double slope_left = dot (self->trial.gradient, self->direction, self->n) / steepness;
      const double gain = self->here.objective - self->trial.objective;

      /* Where rounding hides the gain, the slope still shows it (Hager and Zhang 2005). */
      if (!(gain > SUFFICIENT_GAIN * length * steepness ||
            (gain > -ROUNDING * self->here.objective && slope_left > -SUFFICIENT_FLATTENING)))
        too_long = length;
      else if (i < MAX_TRIALS / 2 && slope_left > SUFFICIENT_FLATTENING)
        too_short = length;
      else
        {
          move_to_trial (self);
          *has_moved = TRUE;
          break;
        }
      length = isinf (too_long) ? 3.0 * length : too_short + (too_long - too_short) / 3.0;
    }
  return TRUE;
}

/* Whether, since half as many epochs, no block's flux has moved by more than a small part of the block's sum. Along a
 * direction that the data leave free they may drift for ever, so it is also enough that the loss has not moved. */
static gboolean
has_settled (Descent *self)
{
  const FtCellProblem *problem = self->trainee->problem;
  const size_t n = problem->n_reactions;
  const double *totals = ft_flux_pass_get_totals (self->pass);
  const size_t slot = self->n_checks++ % CHECKS_PER_DOUBLING;
  const double gain = self->objectives[slot] - self->here.objective;
  double *earlier = self->snapshots + slot * problem->n_blocks * n;
  /* Means that are held lie still long before the cells do. */
  gboolean is_still = problem->loss.guide != FT_GUIDE_ANCHORS;

  self->objectives[slot] = self->here.objective;
  for (size_t block = 0; block < problem->n_blocks; block++)
    {
      double sum = 0.0;
      double most = 0.0;

      for (size_t i = block * n; i < (block + 1) * n; i++)
        {
          sum += fabs (totals[i]);
          most = fmax (most, fabs (totals[i] - earlier[i]));
          earlier[i] = totals[i];
        }
      is_still = is_still && most <= SETTLED_FLUX * sum;
    }

  const double least_gain =
      fmax (self->trainee->settled_loss * self->here.objective, SETTLED_CELL_LOSS * (double) problem->n_cells);

  return self->n_checks > CHECKS_PER_DOUBLING && (is_still || gain <= least_gain);
}

static gboolean
descend (Descent *self, GError **error)
{
  FtFluxTrainee *trainee = self->trainee;

  trainee->stop = trainee->fixed_epochs > 0 ? FT_STOP_AS_ASKED : FT_STOP_AT_LIMIT;
  while (trainee->n_epochs < self->limit)
    {
      gboolean has_moved = FALSE;

      choose_direction (self);
      if (!search_line (self, &has_moved, error))
        return FALSE;

      const gboolean is_due =
          (double) trainee->n_epochs >= FIRST_CHECK * exp2 ((double) self->n_checks / (double) CHECKS_PER_DOUBLING);
      /* With no memory to blame, a failed search means that there is no way down. */
      const gboolean is_stuck = !has_moved && self->n_pairs == 0 && trainee->n_epochs < self->limit;

      if (is_stuck || (has_moved && is_due && trainee->fixed_epochs == 0 && has_settled (self)))
        {
          trainee->stop = isfinite (self->here.objective) ? FT_STOP_CONVERGED : FT_STOP_DIVERGED;
          break;
        }
      if (!has_moved)
        self->n_pairs = 0;
    }
  return TRUE;
}

gboolean
ft_flux_train_to_convergence (FtFluxTrainee *self, GError **error)
{
  g_auto (Descent) descent = new_descent (self);

  if (!evaluate (&descent, &descent.here, error) || !descend (&descent, error))
    return FALSE;
  memcpy (self->weights, descent.here.weights, descent.n * sizeof *self->weights);
  self->loss = descent.here.loss;
  return TRUE;
}
