/* The programs are on the halves of the compressed problem, which are called lanes here. A lane costs what the halves
 * in it do together, and targets that fix one lane at one flux share a single assessment. */
#include "cobra/ft-dependency.h"

#include "base/ft-gather.h"
#include "cobra/ft-compression.h"
#include "cobra/ft-fva.h"

#include <math.h>

/* Each starts from the basis of the one before, which already holds the cheap routes that most targets share. */
#define TRIALS_PER_CHUNK 64
#define COST_RISE 0.01

typedef struct
{
  size_t lane;
  double factor; /* A half's flux over its lane's. */
} Place;

/* A trial leaves a bit for each half that it used, and after those one that says it could carry flux. */
struct _FtDependencies
{
  size_t n_halves;
  size_t *trials; /* Per half; FT_NONE if it is no target, or is known to be blocked. */
  guint8 *bits;
  size_t trial_bytes;
};

typedef struct
{
  const FtAssessment *assessment;
  const FtDependencies *dependencies;
  const FtRun *run;
  const FtFluxProblem *lanes;
  Place *places; /* Per half. A blocked one has no lane. */
  double *lane_costs;
  Place *trials;
  size_t n_trials;
  size_t *watched; /* The halves that have a lane. */
  size_t n_watched;
} Job;

static void
clear_job (Job *job)
{
  g_free (job->places);
  g_free (job->lane_costs);
  g_free (job->trials);
  g_free (job->watched);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, clear_job)

static gboolean
get_bit (const guint8 *bits, size_t index)
{
  return (bits[index / 8] >> index % 8) & 1;
}

static void
set_bit (guint8 *bits, size_t index)
{
  bits[index / 8] |= (guint8) (1U << index % 8);
}

static void
set_costs (const Job *job, FtLp *program, gboolean are_on)
{
  for (size_t lane = 0; lane < job->lanes->n_columns; lane++)
    ft_lp_set_cost (program, lane, are_on ? job->lane_costs[lane] : 0.0);
}

/* For a target that may not reach the test flux. Leaves it fixed at what it is to carry, which is 0 if it is blocked.
 */
static FtLpStatus
fix_within_reach (const Job *job, FtLp *program, Place trial, double *flux)
{
  const FtTestFlux test = job->assessment->test;

  ft_lp_set_bounds (program, trial.lane, job->lanes->bounds[trial.lane]);
  set_costs (job, program, FALSE);
  ft_lp_set_cost (program, trial.lane, -1.0);

  const FtLpStatus status = ft_lp_solve (program, FT_LP_PRIMAL);
  const double most = ft_lp_get_value (program, trial.lane);

  set_costs (job, program, TRUE);
  *flux = test.is_relative ? most * MIN (test.flux / 100.0, 1.0) : MIN (most, test.flux / trial.factor);
  if (most * trial.factor < FT_FLUX_THRESHOLD)
    *flux = 0.0;
  ft_lp_set_bounds (program, trial.lane, (FtRange){ *flux, *flux });
  return status == FT_LP_OPTIMAL ? ft_lp_solve (program, FT_LP_PRIMAL) : status;
}

/* Notes the watched halves that the solution uses for the first time, and raises their cost. */
static gboolean
take_new_halves (const Job *job, FtLp *program, double *rises, guint8 *bits)
{
  gboolean has_new = FALSE;

  for (size_t i = 0; i < job->n_watched; i++)
    {
      const size_t half = job->watched[i];
      const Place place = job->places[half];

      if (!get_bit (bits, half) && place.factor * ft_lp_get_value (program, place.lane) > FT_FLUX_THRESHOLD)
        {
          set_bit (bits, half);
          rises[place.lane] += COST_RISE * place.factor * job->assessment->costs[half];
          ft_lp_set_cost (program, place.lane, job->lane_costs[place.lane] + rises[place.lane]);
          has_new = TRUE;
        }
    }
  return has_new;
}

static FtLpStatus
run_trial (const Job *job, FtLp *program, Place trial, guint8 *bits)
{
  const FtRange *bounds = job->lanes->bounds;
  const size_t opposite = trial.lane ^ 1;
  g_autofree double *rises = g_new0 (double, job->lanes->n_columns);
  double flux = MIN (job->assessment->test.flux / trial.factor, bounds[trial.lane].upper);

  ft_lp_set_bounds (program, opposite, (FtRange){ 0.0, 0.0 });
  ft_lp_set_bounds (program, trial.lane, (FtRange){ flux, flux });

  FtLpStatus status = job->assessment->test.is_relative ? FT_LP_FAILED : ft_lp_try (program, FT_LP_DUAL);

  if (status != FT_LP_OPTIMAL)
    status = fix_within_reach (job, program, trial, &flux);
  if (flux > 0.0)
    set_bit (bits, job->dependencies->n_halves);
  while (status == FT_LP_OPTIMAL && flux > 0.0 && take_new_halves (job, program, rises, bits))
    status = ft_lp_solve (program, FT_LP_PRIMAL);

  set_costs (job, program, TRUE);
  ft_lp_set_bounds (program, opposite, bounds[opposite]);
  ft_lp_set_bounds (program, trial.lane, bounds[trial.lane]);
  return status;
}

static gboolean
run_chunk (gpointer data, size_t chunk, size_t worker, gpointer slice, GError **error)
{
  const Job *job = data;
  const size_t first = chunk * TRIALS_PER_CHUNK;
  g_autoptr (FtLp) program = ft_flux_problem_new_program (job->lanes);

  set_costs (job, program, TRUE);
  for (size_t i = first; i < MIN (first + TRIALS_PER_CHUNK, job->n_trials); i++)
    {
      guint8 *bits = (guint8 *) slice + (i - first) * job->dependencies->trial_bytes;

      if (g_cancellable_set_error_if_cancelled (job->run->cancellable, error))
        return FALSE;
      if (run_trial (job, program, job->trials[i], bits) != FT_LP_OPTIMAL)
        return ft_flux_check_status (FT_LP_FAILED, error);
    }
  return TRUE;
}

static void
place_halves (Job *job, const FtCompression *compression)
{
  const size_t n_halves = job->dependencies->n_halves;

  job->places = g_new0 (Place, n_halves + 1);
  job->watched = g_new0 (size_t, n_halves + 1);
  job->lane_costs = g_new0 (double, job->lanes->n_columns + 1);
  for (size_t half = 0; half < n_halves; half++)
    {
      const size_t column = compression->columns[half / 2];
      const double factor = compression->factors[half / 2];
      const size_t lane = column != FT_NONE ? ft_half (column, (factor > 0.0) == (half % 2 == 1)) : FT_NONE;

      job->places[half] = (Place){ FT_NONE, fabs (factor) };
      if (lane == FT_NONE || job->lanes->bounds[lane].upper <= 0.0)
        continue;
      job->places[half].lane = lane;
      job->lane_costs[lane] += fabs (factor) * job->assessment->costs[half];
      if (job->assessment->is_watched[half])
        job->watched[job->n_watched++] = half;
    }
}

static void
plan_trials (Job *job, FtDependencies *self)
{
  g_autofree size_t *latest = g_new0 (size_t, job->lanes->n_columns + 1); /* One more than each lane's last trial. */

  job->trials = g_new0 (Place, self->n_halves + 1);
  for (size_t half = 0; half < self->n_halves; half++)
    {
      const Place place = job->places[half];

      self->trials[half] = FT_NONE;
      if (!job->assessment->is_target[half] || place.lane == FT_NONE)
        continue;
      if (latest[place.lane] == 0 || job->trials[latest[place.lane] - 1].factor != place.factor)
        {
          job->trials[job->n_trials++] = place;
          latest[place.lane] = job->n_trials;
        }
      self->trials[half] = latest[place.lane] - 1;
    }
}

FtDependencies *
ft_dependencies_new (const FtAssessment *assessment, const FtRun *run, GError **error)
{
  g_autoptr (FtDependencies) self = g_new0 (FtDependencies, 1);
  g_autoptr (FtCompression) compression = ft_compression_new (assessment->problem);
  g_autoptr (FtFluxProblem) lanes = ft_flux_problem_new_split (compression->problem);
  g_auto (Job) job = { .assessment = assessment, .dependencies = self, .run = run, .lanes = lanes };

  self->n_halves = 2 * assessment->problem->n_columns;
  self->trials = g_new0 (size_t, self->n_halves + 1);
  self->trial_bytes = ft_count_chunks (self->n_halves + 1, 8);
  place_halves (&job, compression);
  plan_trials (&job, self);

  const size_t n_chunks = ft_count_chunks (job.n_trials, TRIALS_PER_CHUNK);

  self->bits = g_malloc_n (n_chunks + 1, TRIALS_PER_CHUNK * self->trial_bytes);
  return ft_run_gather (run, n_chunks, TRIALS_PER_CHUNK * self->trial_bytes, run_chunk, &job, self->bits, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
ft_dependencies_free (FtDependencies *self)
{
  g_free (self->trials);
  g_free (self->bits);
  g_free (self);
}

gboolean
ft_dependencies_is_blocked (const FtDependencies *self, size_t target)
{
  return self->trials[target] == FT_NONE ||
         !get_bit (self->bits + self->trials[target] * self->trial_bytes, self->n_halves);
}

size_t
ft_dependencies_find_next (const FtDependencies *self, size_t target, size_t half)
{
  for (size_t next = half; self->trials[target] != FT_NONE && next < self->n_halves; next++)
    if (get_bit (self->bits + self->trials[target] * self->trial_bytes, next))
      return next;
  return FT_NONE;
}
