/* Glucose is followed as the logarithm of what is left. That keeps it positive and the equations free of stiffness, so
 * CVODE's Adams method serves. Many cultures go side by side as one system. Slopes come from copies with one input
 * nudged: since all take the same steps, the integrator's error cancels in their differences. */
#include "growth/ft-culture.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "labelling/ft-lane-vector.h"

#include <cvode/cvode.h>
#include <sunnonlinsol/sunnonlinsol_fixedpoint.h>

#if SUNDIALS_VERSION_MAJOR < 7
#define SUN_COMM_NULL NULL
#endif

#ifdef FT_LIBMVEC
FT_LIBMVEC double exp (double x); /* NOLINT(readability-redundant-declaration) */
#endif

#define WIDTH (4 * FT_N_LANES)
#define MAX_STEPS 20000
#define NUDGE 1e-6

/* Below this, errors in confluence are judged in absolute terms. */
#define SMALL_COVER 0.01

/* As good as no glucose, and keeps exp() on its fast path. */
#define LEAST_LOG_LEFT (-100.0)

/* Makes the dead fraction of an empty well 0. */
#define NO_CELLS 1e-100

/* Each is WIDTH long in the solver's vector. */
enum
{
  LIVE,
  DEAD,
  LOG_LEFT,
  N_STATES,
};

typedef struct
{
  FtGrowthConstants constants;
  double tolerance;
  const FtCulture *cultures;
  size_t n_cultures;
  size_t n_copies; /* Of each culture. */
} Job;

typedef struct
{
  Job job; /* With just this batch's cultures. */
  double inputs[FT_N_CULTURE_INPUTS][WIDTH];
  double glucose[WIDTH];
  size_t n_written[WIDTH]; /* For each culture. */
} Batch;

FT_VECTORISED static int
compute_rates (sunrealtype days, N_Vector state_vector, N_Vector rate_vector, void *batch)
{
  const Batch *self = batch;
  const FtGrowthConstants constants = self->job.constants;
  const double *states = NV_DATA_S (state_vector);
  double *rates = NV_DATA_S (rate_vector);
  const double onset = tanh (days);

#pragma omp simd
  for (size_t i = 0; i < WIDTH; i++)
    {
      const double live = states[LIVE * WIDTH + i];
      const double dead = states[DEAD * WIDTH + i];
      const double log_left = states[LOG_LEFT * WIDTH + i];
      const double n_cells = live * constants.capacity;
      const double reach = ft_accessible_glucose (1.0, self->inputs[FT_CULTURE_G_IN][i], n_cells);
      const double accessible = reach * self->glucose[i] * exp (log_left > LEAST_LOG_LEFT ? log_left : LEAST_LOG_LEFT);
      const double starving = onset * constants.least_glucose / (accessible + constants.least_glucose);
      const double dying = live * (self->inputs[FT_CULTURE_K_D][i] * starving +
                                   self->inputs[FT_CULTURE_K_BYS][i] * dead / (fabs (live) + fabs (dead) + NO_CELLS));

      rates[LIVE * WIDTH + i] = self->inputs[FT_CULTURE_K_P][i] * live * (1.0 - live) * (1.0 - starving) - dying;
      rates[DEAD * WIDTH + i] = dying;
      rates[LOG_LEFT * WIDTH + i] =
          -self->inputs[FT_CULTURE_V][i] * n_cells * reach / (accessible + constants.half_rate_glucose);
    }
  return 0;
}

FT_VECTORISED static int
compute_error_weights (N_Vector state_vector, N_Vector weight_vector, void *batch)
{
  const double tolerance = ((const Batch *) batch)->job.tolerance;
  const double *states = NV_DATA_S (state_vector);
  double *weights = NV_DATA_S (weight_vector);

  for (size_t state = 0; state < N_STATES; state++)
    {
      const double small = state == LOG_LEFT ? 1.0 : SMALL_COVER;

#pragma omp simd
      for (size_t i = state * WIDTH; i < (state + 1) * WIDTH; i++)
        weights[i] = 1.0 / (tolerance * (fabs (states[i]) + small));
    }
  return 0;
}

static double
get_nudge (const Batch *self, const FtCulture *culture, size_t input)
{
  const gboolean is_per_cell = input == FT_CULTURE_V || input == FT_CULTURE_G_IN;

  return NUDGE * (fabs (culture->inputs[input]) + (is_per_cell ? 1.0 / self->job.constants.capacity : SMALL_COVER));
}

/* Spare lanes repeat the last culture. */
static void
load (Batch *self, double *states)
{
  for (size_t lane = 0; lane < WIDTH; lane++)
    {
      const FtCulture *culture = &self->job.cultures[MIN (lane / self->job.n_copies, self->job.n_cultures - 1)];

      for (size_t input = 0; input < FT_N_CULTURE_INPUTS; input++)
        self->inputs[input][lane] =
            culture->inputs[input] + (lane % self->job.n_copies == input + 1 ? get_nudge (self, culture, input) : 0.0);
      self->glucose[lane] = culture->glucose;
      states[LIVE * WIDTH + lane] = self->inputs[FT_CULTURE_LIVE][lane];
      states[DEAD * WIDTH + lane] = self->inputs[FT_CULTURE_DEAD][lane];
      states[LOG_LEFT * WIDTH + lane] = 0.0;
    }
}

static void
write_state (Batch *self, size_t index, const double *states)
{
  const FtCulture *culture = &self->job.cultures[index];
  const double *live = states + LIVE * WIDTH + index * self->job.n_copies;
  const double *dead = states + DEAD * WIDTH + index * self->job.n_copies;
  const double log_left = states[LOG_LEFT * WIDTH + index * self->job.n_copies];
  const size_t time = self->n_written[index]++;

  culture->states[time] = (FtCultureState){ { { live[0], dead[0] } }, culture->glucose * exp (log_left) };
  for (size_t copy = 1; copy < self->job.n_copies; copy++)
    {
      const double per_nudge = 1.0 / get_nudge (self, culture, copy - 1);

      culture->slopes[time].by[copy - 1] =
          (FtCover){ { (live[copy] - live[0]) * per_nudge, (dead[copy] - dead[0]) * per_nudge } };
    }
}

/* Writes the states that are due by @hours, and returns when the next is; infinity if none is. */
static double
write_due (Batch *self, double hours, const double *states)
{
  double next = HUGE_VAL;

  for (size_t i = 0; i < self->job.n_cultures; i++)
    {
      const FtCulture *culture = &self->job.cultures[i];

      while (self->n_written[i] < culture->n_times && culture->hours[self->n_written[i]] <= hours)
        write_state (self, i, states);
      if (self->n_written[i] < culture->n_times)
        next = MIN (next, culture->hours[self->n_written[i]]);
    }
  return next;
}

static gboolean
integrate (Batch *self, void *cvode, N_Vector states)
{
  /* CVODE refuses a first interval that it cannot tell from none. */
  double hours = write_due (self, 1e-9, NV_DATA_S (states));

  while (isfinite (hours))
    {
      sunrealtype reached = 0.0;

      if (CVode (cvode, hours / FT_HOURS_PER_DAY, states, &reached, CV_NORMAL) < 0)
        return FALSE;
      hours = write_due (self, hours, NV_DATA_S (states));
    }
  return TRUE;
}

static gboolean
simulate_batch (gpointer data, size_t index, size_t worker, GError **error)
{
  Batch batch = { .job = *(const Job *) data };
  const size_t size = WIDTH / batch.job.n_copies;
  SUNContext context = NULL;

  batch.job.cultures += index * size;
  batch.job.n_cultures = MIN (size, batch.job.n_cultures - index * size);
  SUNContext_Create (SUN_COMM_NULL, &context);

  N_Vector states = ft_lane_vector_new (FT_N_LANES, N_STATES * WIDTH / FT_N_LANES, context);
  SUNNonlinearSolver iteration = SUNNonlinSol_FixedPoint (states, 0, context);
  void *cvode = CVodeCreate (CV_ADAMS, context);

  /* A fit tries wild rates, and recovers when they fail. */
#if SUNDIALS_VERSION_MAJOR < 7
  CVodeSetErrFile (cvode, NULL);
#else
  SUNContext_ClearErrHandlers (context);
#endif
  load (&batch, NV_DATA_S (states));
  CVodeInit (cvode, compute_rates, 0.0, states);
  CVodeSetUserData (cvode, &batch);
  CVodeWFtolerances (cvode, compute_error_weights);
  CVodeSetNonlinearSolver (cvode, iteration);
  CVodeSetMaxNumSteps (cvode, MAX_STEPS);

  const gboolean is_done = integrate (&batch, cvode, states);

  CVodeFree (&cvode);
  SUNNonlinSolFree (iteration);
  N_VDestroy (states);
  SUNContext_Free (&context);
  return is_done ||
         ft_fail (error, FT_ERROR_NUMERICAL, _ ("The growth equations could not be solved. Check the settings."));
}

gboolean
ft_cultures_simulate (const FtGrowthConstants *constants, double tolerance, const FtCulture *cultures,
                      size_t n_cultures, const FtRun *run, GError **error)
{
  const size_t n_copies = n_cultures > 0 && cultures->slopes != NULL ? FT_N_CULTURE_INPUTS + 1 : 1;

  return ft_run_chunks (run, ft_count_chunks (n_cultures, WIDTH / n_copies), simulate_batch,
                        &(Job){ *constants, tolerance, cultures, n_cultures, n_copies }, error);
}
