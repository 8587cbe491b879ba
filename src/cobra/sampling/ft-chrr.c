/* Chains run side by side in the lanes of a vector. They take the axes in the same order, which is as valid as a random
 * one, and so share each coefficient that is loaded. */
#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "base/ft-simd.h"
#include "cobra/sampling/ft-axes.h"
#include "cobra/sampling/ft-walk.h"

#define LANES ((size_t) 8)

/* Stands for no limit, and leaves room to subtract. */
#define FAR 1e300

#define MIN_TIMES ((size_t) 16)
#define PILOT_POINTS_PER_DIMENSION 6
#define MAX_PILOTS 12

/* The part of a pilot's points that must count as independent, for the worst flux, before the axes are frozen. */
#define ENOUGH_MIXING 0.25

/* The slopes that a pilot may visit for each group of chains, so that a model that will not mix still ends. */
#define MAX_PILOT_WORK 1e10

/* More points than this would not change a divergence. */
#define MAX_COMPARED ((size_t) 10000)

typedef struct
{
  size_t n;
  size_t dimension;
  size_t n_groups; /* Of LANES chains. */
  FtAxes axes;
  double *states; /* For each group, LANES of each flux. */

  guint64 seed;
  size_t n_times;
  size_t n_sweeps; /* Over all axes, between times. */
  double sweeps_done;
  const FtRun *run;
  gboolean is_final;
} Chains;

static void
clear_chains (Chains *self)
{
  ft_axes_clear (&self->axes);
  g_free (self->states);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chains, clear_chains)

/* Moves each lane to its place among @draws on its chord along one axis. */
FT_INLINE void
step (double *restrict state, const FtSlope *first, const FtSlope *end, const float *draws)
{
  double lower[LANES];
  double upper[LANES];
  double moves[LANES];

#pragma omp simd simdlen(8)
  for (size_t lane = 0; lane < LANES; lane++)
    {
      lower[lane] = -FAR;
      upper[lane] = FAR;
    }
  for (const FtSlope *slope = first; slope < end; slope++)
    {
#pragma omp simd simdlen(8)
      for (size_t lane = 0; lane < LANES; lane++)
        {
          const double back = slope->lower - state[slope->flux * LANES + lane] * slope->inverse;
          const double ahead = slope->upper - state[slope->flux * LANES + lane] * slope->inverse;

          lower[lane] = MAX (lower[lane], back);
          upper[lane] = MIN (upper[lane], ahead);
        }
    }
#pragma omp simd simdlen(8)
  for (size_t lane = 0; lane < LANES; lane++)
    moves[lane] = lower[lane] < upper[lane] ? lower[lane] + (upper[lane] - lower[lane]) * (double) draws[lane] : 0.0;
  for (const FtSlope *slope = first; slope < end; slope++)
#pragma omp simd simdlen(8)
    for (size_t lane = 0; lane < LANES; lane++)
      state[slope->flux * LANES + lane] += moves[lane] * slope->slope;
}

FT_VECTORISED static void
sweep (const FtAxes *axes, double *state, const float *draws)
{
  for (size_t axis = 0; axis < axes->dimension; axis++)
    step (state, &axes->slopes[axes->starts[axis]], &axes->slopes[axes->starts[axis + 1]], &draws[axis * LANES]);
}

static size_t
count_state_bytes (const Chains *self)
{
  return self->n * LANES * sizeof (double);
}

/* The slice has the group's last state, and then its lanes of every flux at each time. */
static gboolean
run_group (gpointer job, size_t group, size_t worker, gpointer slice, GError **error)
{
  const Chains *self = job;
  const size_t n_values = self->n * LANES;
  double *state = g_aligned_alloc (1, count_state_bytes (self), LANES * sizeof (double));
  g_autofree float *draws = g_new (float, self->dimension *LANES);
  float *record = (float *) ((guint8 *) slice + count_state_bytes (self));
  FtRng rng = ft_rng_for_index (self->seed, group);

  memcpy (state, &self->states[group * self->n * LANES], count_state_bytes (self));
  for (size_t time = 0; time < self->n_times && !g_cancellable_is_cancelled (self->run->cancellable); time++)
    {
      for (size_t i = 0; i < self->n_sweeps && !g_cancellable_is_cancelled (self->run->cancellable); i++)
        {
          ft_rng_fill_uniform (&rng, draws, self->dimension * LANES);
          sweep (&self->axes, state, draws);
        }
      for (size_t i = 0; i < n_values; i++)
        *record++ = (float) state[i];
      if (self->is_final)
        ft_progress_advance (self->run->progress, 1);
    }
  memcpy (slice, state, count_state_bytes (self));
  g_aligned_free (state);
  return !g_cancellable_set_error_if_cancelled (self->run->cancellable, error);
}

/* Moves the chains on, and returns a trace of each flux in turn. */
static float *
advance (Chains *self, GError **error)
{
  const size_t n_chains = self->n_groups * LANES;
  const size_t slice_bytes = count_state_bytes (self) + self->n_times * self->n * LANES * sizeof (float);
  g_autofree guint8 *slices = g_malloc_n (self->n_groups, slice_bytes);

  self->seed = ft_seed_for (self->seed, "next run");
  self->sweeps_done += (double) (self->n_times * self->n_sweeps);
  if (!ft_run_gather (self->run, self->n_groups, slice_bytes, run_group, self, slices, error))
    return NULL;

  float *traces = g_new (float, self->n * self->n_times * n_chains);

  for (size_t group = 0; group < self->n_groups; group++)
    {
      const guint8 *slice = &slices[group * slice_bytes];
      const guint8 *record = slice + count_state_bytes (self);

      memcpy (&self->states[group * self->n * LANES], slice, count_state_bytes (self));
      for (size_t time = 0; time < self->n_times; time++)
        for (size_t i = 0; i < self->n; i++, record += LANES * sizeof (float))
          memcpy (&traces[(i * self->n_times + time) * n_chains + group * LANES], record, LANES * sizeof (float));
    }
  return traces;
}

static FtTrace
get_trace (const Chains *self, const float *traces, size_t flux)
{
  const size_t n_chains = self->n_groups * LANES;

  return (FtTrace){ &traces[flux * self->n_times * n_chains], self->n_times, n_chains };
}

/* Pilot runs of growing length burn the chains in, round the polytope, and find how many sweeps a point needs. */
static gboolean
run_pilots (Chains *self, GError **error)
{
  const size_t n_chains = self->n_groups * LANES;

  self->n_times = MAX (FT_MIN_PILOT_POINTS, ft_count_chunks (PILOT_POINTS_PER_DIMENSION * self->dimension, n_chains));
  self->n_sweeps = 1;
  ft_progress_begin_stage (self->run->progress, _ ("Rounding the flux space"), 0.6, MAX_PILOTS);
  for (int pilot = 0; pilot < MAX_PILOTS; pilot++)
    {
      const size_t n_points = self->n_times * n_chains;
      g_autofree float *traces = advance (self, error);
      double worst = (double) n_points;

      if (traces == NULL)
        return FALSE;
      for (size_t i = 0; i < self->n; i++)
        worst = fmin (worst, ft_measure_mixing (get_trace (self, traces, i)).ess);
      ft_progress_advance (self->run->progress, 1);
      if (worst >= ENOUGH_MIXING * (double) n_points ||
          (double) (self->n_times * self->n_sweeps) * (double) self->axes.starts[self->dimension] > MAX_PILOT_WORK)
        break;
      ft_axes_round (&self->axes, traces, n_points);
      self->n_sweeps *= 2;
    }
  return TRUE;
}

/* Ever more of the first half of the run is compared with the second half. */
static void
judge (const Chains *self, FtWalk *walk)
{
  const size_t n_chains = self->n_groups * LANES;
  const size_t half = self->n_times / 2;

  walk->n_steps = self->sweeps_done * (double) self->dimension;
  for (size_t i = 0; i < self->n; i++)
    {
      const FtTrace trace = get_trace (self, walk->points, i);
      const size_t n_late = MIN (half * n_chains, MAX_COMPARED);

      walk->mixing[i] = ft_measure_mixing (trace);
      for (size_t checkpoint = 0; checkpoint < FT_N_CHECKPOINTS; checkpoint++)
        {
          const size_t n_times = half * (checkpoint + 1) / FT_N_CHECKPOINTS;
          const size_t n_early = MIN (n_times * n_chains, MAX_COMPARED);

          walk->steps[checkpoint] =
              walk->n_steps - (double) ((self->n_times - n_times) * self->n_sweeps * self->dimension);
          walk->divergences[i * FT_N_CHECKPOINTS + checkpoint] = (float) ft_binned_divergence (
              trace.values + n_times * n_chains - n_early, n_early, trace.values + walk->n_points - n_late, n_late);
        }
    }
}

gboolean
ft_walk_chrr (const FtPolytope *polytope, const FtWalkSettings *settings, FtWalk *walk, const FtRun *run,
              GError **error)
{
  g_auto (Chains) self = {
    .n = polytope->n,
    .dimension = polytope->dimension,
    .n_groups = ft_count_chunks (settings->n_chains, LANES),
    .axes = ft_axes_new (polytope),
    .seed = settings->seed,
    .run = run,
  };

  self.states = g_new0 (double, self.n_groups *self.n *LANES);
  for (size_t group = 0; group < self.n_groups; group++)
    for (size_t i = 0; i < self.n * LANES; i++)
      self.states[group * self.n * LANES + i] = polytope->centre[i / LANES];
  if (!run_pilots (&self, error))
    return FALSE;

  self.is_final = TRUE;
  self.n_times = MAX (MIN_TIMES, ft_count_chunks (settings->n_points, self.n_groups * LANES));
  self.n_sweeps = settings->n_steps > 0 ? ft_count_chunks (settings->n_steps, self.dimension) : 2 * self.n_sweeps;
  ft_progress_begin_stage (run->progress, _ ("Sampling fluxes"), 1.0, self.n_groups * self.n_times);

  float *points = advance (&self, error);

  if (points == NULL)
    return FALSE;
  *walk = ft_walk_new (self.n, self.n_times * self.n_groups * LANES, points);
  judge (&self, walk);
  return TRUE;
}
