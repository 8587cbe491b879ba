/* The points are shared between independent runs, so that a run that has gone astray as a whole is noticed. */
#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "base/ft-simd.h"
#include "cobra/sampling/ft-walk.h"

#include <cblas.h>

#define N_RUNS ((size_t) 2)
#define MIN_POINTS_PER_DIMENSION 2
#define STEPS_PER_DIMENSION 200
#define STEPS_PER_PROJECTION 50

/* The last is the sample. It and every second one before it also show whether each point still roams. */
#define N_SNAPSHOTS ((size_t) FT_N_CHECKPOINTS + 1)
#define N_LATE_SNAPSHOTS ((size_t) 4)

/* Keeps a flux that lies on its bound from being divided by. */
#define LEAST_ROOM 1e-300

typedef struct
{
  const FtPolytope *polytope;
  guint64 seed;
  size_t n_points; /* Of one run. */
  size_t steps_per_snapshot;
  const FtRun *run;
} Job;

typedef struct
{
  const FtPolytope *polytope;
  size_t n_points;
  double *points; /* A row each, like the spare. */
  double *spare;
  double *mean;
  double *next_mean;
  size_t *order;
  FtRng rng;
} Swarm;

static void
clear_swarm (Swarm *self)
{
  g_free (self->points);
  g_free (self->spare);
  g_free (self->mean);
  g_free (self->next_mean);
  g_free (self->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Swarm, clear_swarm)

/* How far @point can go each way along the line from @tail to @head, in lengths of that line. */
FT_INLINE FtRange
find_chord (const double *point, const double *tail, const double *head, size_t n)
{
  double ahead = 0.0;
  double back = 0.0;

#pragma omp simd reduction(max : ahead, back)
  for (size_t i = 0; i < n; i++)
    {
      const double below = MAX (point[i], LEAST_ROOM);
      const double above = MAX (1.0 - point[i], LEAST_ROOM);
      const double scale = (head[i] - tail[i]) / (below * above);

      ahead = MAX (ahead, MAX (scale * below, -scale * above));
      back = MAX (back, MAX (-scale * below, scale * above));
    }
  return ahead > 0.0 && back > 0.0 ? (FtRange){ -1.0 / back, 1.0 / ahead } : (FtRange){ 0.0, 0.0 };
}

static void
swap_rows (double **a, double **b)
{
  double *first = *a;

  *a = *b;
  *b = first;
}

/* Moves each point to a random place on its line, which runs as from the mean to one of @heads. */
FT_VECTORISED static void
move_points (Swarm *self, const double *heads)
{
  const size_t n = self->polytope->n;
  const double weight = 1.0 / (double) self->n_points;

  for (size_t i = self->n_points; i > 1; i--)
    {
      const size_t other = ft_rng_below (&self->rng, i);
      const size_t taken = self->order[other];

      self->order[other] = self->order[i - 1];
      self->order[i - 1] = taken;
    }
  memset (self->next_mean, 0, n * sizeof (double));
  for (size_t row = 0; row < self->n_points; row++)
    {
      const double *point = &self->points[row * n];
      const double *head = &heads[self->order[row] * n];
      const double length = ft_rng_in_range (&self->rng, find_chord (point, self->mean, head, n));

#pragma omp simd
      for (size_t i = 0; i < n; i++)
        {
          const double moved = point[i] + length * (head[i] - self->mean[i]);

          self->spare[row * n + i] = moved;
          self->next_mean[i] += weight * moved;
        }
    }
  swap_rows (&self->points, &self->spare);
  swap_rows (&self->mean, &self->next_mean);
}

/* Rounding errors feed on each other, so the points are put back on balance, and then drawn inside any bound that this
 * has taken them over. */
static void
project (Swarm *self)
{
  const FtPolytope *polytope = self->polytope;
  const size_t n = polytope->n;

  for (size_t row = 0; row < self->n_points; row++)
    cblas_daxpy ((int) n, -1.0, polytope->centre, 1, &self->points[row * n], 1);
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) self->n_points, (int) polytope->dimension, (int) n, 1.0,
               self->points, (int) n, polytope->basis, (int) n, 0.0, self->spare, (int) n);
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, (int) self->n_points, (int) n, (int) polytope->dimension, 1.0,
               self->spare, (int) n, polytope->basis, (int) n, 0.0, self->points, (int) n);
  memset (self->mean, 0, n * sizeof (double));
  for (size_t row = 0; row < self->n_points; row++)
    {
      double *point = &self->points[row * n];
      double part = 1.0;

      for (size_t i = 0; i < n; i++)
        if (polytope->centre[i] + part * point[i] < 0.0 || polytope->centre[i] + part * point[i] > 1.0)
          part = ((point[i] > 0.0 ? 1.0 : 0.0) - polytope->centre[i]) / point[i];
      for (size_t i = 0; i < n; i++)
        point[i] = polytope->centre[i] + part * point[i];
      cblas_daxpy ((int) n, 1.0 / (double) self->n_points, point, 1, self->mean, 1);
    }
}

/* Points never leave the span of their start, so they set out from the centre along random mixtures of all its axes. */
static void
scatter (Swarm *self)
{
  const FtPolytope *polytope = self->polytope;
  const size_t n = polytope->n;
  g_autofree double *heads = g_new (double, self->n_points *n);

  memcpy (self->mean, polytope->centre, n * sizeof (double));
  for (size_t row = 0; row < self->n_points; row++)
    {
      self->order[row] = row;
      memcpy (&self->points[row * n], polytope->centre, n * sizeof (double));
      memcpy (&heads[row * n], polytope->centre, n * sizeof (double));
      for (size_t axis = 0; axis < polytope->dimension; axis++)
        self->spare[row * n + axis] = ft_rng_normal (&self->rng);
    }
  cblas_dgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, (int) self->n_points, (int) n, (int) polytope->dimension, 1.0,
               self->spare, (int) n, polytope->axes, (int) n, 1.0, heads, (int) n);
  move_points (self, heads);
}

/* The slice has, for each flux in turn, every snapshot of its values. */
static gboolean
run_swarm (gpointer data, size_t index, size_t worker, gpointer slice, GError **error)
{
  const Job *job = data;
  const size_t n = job->polytope->n;
  float *record = slice;
  g_auto (Swarm) self = {
    .polytope = job->polytope,
    .n_points = job->n_points,
    .points = g_new (double, job->n_points *n),
    .spare = g_new (double, job->n_points *n),
    .mean = g_new (double, n),
    .next_mean = g_new (double, n),
    .order = g_new (size_t, job->n_points),
    .rng = ft_rng_for_index (job->seed, index),
  };

  scatter (&self);
  for (size_t snapshot = 0; snapshot < N_SNAPSHOTS; snapshot++)
    {
      for (size_t steps_left = job->steps_per_snapshot; steps_left-- > 0;)
        {
          if (g_cancellable_set_error_if_cancelled (job->run->cancellable, error))
            return FALSE;
          move_points (&self, self.points);
          if (steps_left % STEPS_PER_PROJECTION == 0)
            project (&self);
          ft_progress_advance (job->run->progress, 1);
        }
      for (size_t row = 0; row < self.n_points; row++)
        for (size_t i = 0; i < n; i++)
          record[(i * N_SNAPSHOTS + snapshot) * self.n_points + row] = (float) self.points[row * n + i];
    }
  return TRUE;
}

/* Each point is a chain, seen in the late snapshots. */
static void
judge_flux (const Job *job, const float *slices, size_t flux, FtWalk *walk)
{
  const size_t n_points = walk->n_points;
  g_autofree float *snapshots = g_new (float, N_SNAPSHOTS *n_points);
  const float *last = &snapshots[(N_SNAPSHOTS - 1) * n_points];

  for (size_t run = 0; run < N_RUNS; run++)
    for (size_t snapshot = 0; snapshot < N_SNAPSHOTS; snapshot++)
      memcpy (&snapshots[snapshot * n_points + run * job->n_points],
              &slices[((run * job->polytope->n + flux) * N_SNAPSHOTS + snapshot) * job->n_points],
              job->n_points * sizeof (float));
  memcpy (&walk->points[flux * n_points], last, n_points * sizeof (float));
  for (size_t checkpoint = 0; checkpoint < FT_N_CHECKPOINTS; checkpoint++)
    walk->divergences[flux * FT_N_CHECKPOINTS + checkpoint] =
        (float) ft_binned_divergence (&snapshots[checkpoint * n_points], n_points, last, n_points);

  for (size_t time = 0; time < N_LATE_SNAPSHOTS; time++)
    memcpy (&snapshots[time * n_points], &snapshots[2 * (time + 1) * n_points], n_points * sizeof (float));
  walk->mixing[flux] = ft_measure_mixing ((FtTrace){ snapshots, N_LATE_SNAPSHOTS, n_points });
  walk->mixing[flux].ess /= N_LATE_SNAPSHOTS;
}

gboolean
ft_walk_achr (const FtPolytope *polytope, const FtWalkSettings *settings, FtWalk *walk, const FtRun *run,
              GError **error)
{
  const size_t n_steps = settings->n_steps > 0 ? settings->n_steps : STEPS_PER_DIMENSION * polytope->dimension;
  Job job = {
    .polytope = polytope,
    .seed = settings->seed,
    .n_points = MAX (ft_count_chunks (settings->n_points, N_RUNS), MIN_POINTS_PER_DIMENSION * polytope->dimension),
    .steps_per_snapshot = ft_count_chunks (n_steps, N_SNAPSHOTS),
    .run = run,
  };
  const size_t n_values = polytope->n * N_SNAPSHOTS * job.n_points;
  g_autofree float *slices = g_new (float, N_RUNS *n_values);

  ft_progress_begin_stage (run->progress, _ ("Sampling fluxes"), 1.0, N_RUNS * N_SNAPSHOTS * job.steps_per_snapshot);
  if (!ft_run_gather (run, N_RUNS, n_values * sizeof (float), run_swarm, &job, slices, error))
    return FALSE;

  *walk = ft_walk_new (polytope->n, N_RUNS * job.n_points, g_new (float, polytope->n *N_RUNS *job.n_points));
  walk->n_steps = (double) (N_SNAPSHOTS * job.steps_per_snapshot);
  for (size_t checkpoint = 0; checkpoint < FT_N_CHECKPOINTS; checkpoint++)
    walk->steps[checkpoint] = (double) ((checkpoint + 1) * job.steps_per_snapshot);
  for (size_t flux = 0; flux < polytope->n; flux++)
    judge_flux (&job, slices, flux, walk);
  return TRUE;
}
