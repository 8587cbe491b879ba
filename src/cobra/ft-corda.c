#include "cobra/ft-corda.h"

#include "base/ft-error.h"
#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "cobra/ft-fva.h"

#include <math.h>

/* Wider bounds, such as 999999, only cost precision. In units of the test flux. */
#define WIDEST_BOUND 1000.0

#define HIGH_COST 1e4
#define N_STEPS 4

typedef enum
{
  CLASS_HIGH,
  CLASS_MEDIUM,
  CLASS_ABSENT,
  CLASS_UNKNOWN,
  CLASS_DROPPED,
  N_CLASSES,
} Class;

/* What one round of assessments does with each class. */
typedef struct
{
  Class targets;
  gboolean is_open[N_CLASSES];
  gboolean is_watched[N_CLASSES];
  double costs[N_CLASSES];
} Step;

static const Step supporting_high = {
  .targets = CLASS_HIGH,
  .is_open = { TRUE, TRUE, TRUE, TRUE, FALSE },
  .is_watched = { [CLASS_MEDIUM] = TRUE, [CLASS_ABSENT] = TRUE },
  .costs = { [CLASS_HIGH] = 1e-3, [CLASS_MEDIUM] = 1e2, [CLASS_ABSENT] = HIGH_COST, [CLASS_UNKNOWN] = 1e-3 },
};

static const Step supporting_medium = {
  .targets = CLASS_MEDIUM,
  .is_open = { TRUE, TRUE, TRUE, TRUE, FALSE },
  .is_watched = { [CLASS_ABSENT] = TRUE },
  .costs = { [CLASS_ABSENT] = HIGH_COST },
};

static const Step testing_medium = {
  .targets = CLASS_MEDIUM,
  .is_open = { [CLASS_HIGH] = TRUE, [CLASS_MEDIUM] = TRUE, [CLASS_UNKNOWN] = TRUE },
};

static const Step filling_gaps = {
  .targets = CLASS_HIGH,
  .is_open = { [CLASS_HIGH] = TRUE, [CLASS_UNKNOWN] = TRUE },
  .is_watched = { [CLASS_UNKNOWN] = TRUE },
  .costs = { [CLASS_UNKNOWN] = HIGH_COST },
};

/* A sample's slice: this, with room for max_rescues, and then a byte for each half. */
typedef struct
{
  size_t n_rescues;
  FtRescue rescues[];
} Record;

struct _FtCordaPanel
{
  size_t max_rescues;
  size_t record_bytes;
  Record *records;
};

typedef struct
{
  const FtCordaPanel *panel;
  const FtFluxProblem *problem;
  const FtConfidence *confidences;
  const FtCordaSettings *settings;
  const FtRange *reach; /* Of each reaction in the whole problem, as far as ft_fva_find_directions() tells. */
  FtProgress *progress;
  FtRun inner; /* For the loops within one sample. */
  size_t n_halves;
} Job;

static FtRange
tame (const FtCordaSettings *settings, FtRange bounds)
{
  const double widest = WIDEST_BOUND * (settings->test.is_relative ? 1.0 : MAX (settings->test.flux, 1.0));

  return (FtRange){ CLAMP (bounds.lower, -widest, 0.0), CLAMP (bounds.upper, 0.0, widest) };
}

static gboolean
reaches (FtRange reach, size_t half)
{
  return (half % 2 == 1 ? reach.upper : -reach.lower) >= FT_FLUX_THRESHOLD;
}

/* With a @task, its reaction is the last column. Without, blocked halves are closed too, which helps compression. */
static FtFluxProblem *
new_problem (const Job *job, const Class *classes, const Step *step, const FtTask *task)
{
  FtFluxProblem *problem = ft_flux_problem_copy (job->problem);

  for (size_t i = 0; task != NULL && i < task->n_bounds; i++)
    problem->bounds[task->bounds[i].reaction] = task->bounds[i].bounds;
  for (size_t half = 0; half < job->n_halves; half++)
    {
      FtRange *bounds = &problem->bounds[half / 2];

      *bounds = tame (job->settings, *bounds);
      if (!step->is_open[classes[half]] ||
          (task == NULL && job->reach != NULL && !reaches (job->reach[half / 2], half)))
        *(half % 2 == 1 ? &bounds->upper : &bounds->lower) = 0.0;
    }
  if (task != NULL)
    ft_flux_problem_add_column (problem, task->terms, task->n_terms,
                                tame (job->settings, (FtRange){ 0.0, (double) INFINITY }));
  return problem;
}

/* Of the step's targets, or else of @task alone. A task's bounds may free a half of high confidence that is otherwise
 * blocked, so it watches those too. */
static FtDependencies *
assess (const Job *job, const Class *classes, const Step *step, const FtTask *task, GError **error)
{
  g_autoptr (FtFluxProblem) problem = new_problem (job, classes, step, task);
  g_autofree double *costs = g_new0 (double, job->n_halves + 2);
  g_autofree gboolean *is_watched = g_new0 (gboolean, job->n_halves + 2);
  g_autofree gboolean *is_target = g_new0 (gboolean, job->n_halves + 2);

  for (size_t half = 0; half < job->n_halves; half++)
    {
      const Class class = classes[half];

      costs[half] = step->costs[class];
      is_watched[half] = step->is_watched[class] || (task != NULL && class == CLASS_HIGH && costs[half] > 0.0);
      is_target[half] = task == NULL && class == step->targets;
    }
  is_target[job->n_halves + 1] = task != NULL;
  return ft_dependencies_new (&(FtAssessment){ problem, costs, is_watched, is_target, job->settings->test },
                              &job->inner, error);
}

static void
count_needs (const FtDependencies *dependencies, size_t target, size_t *n_needs)
{
  for (size_t half = ft_dependencies_find_next (dependencies, target, 0); half != FT_NONE;
       half = ft_dependencies_find_next (dependencies, target, half + 1))
    n_needs[half]++;
}

static gboolean
count_needs_of_tasks (const Job *job, const Class *classes, const Step *step, size_t *n_needs, GError **error)
{
  for (guint i = 0; i < job->settings->tasks->len; i++)
    {
      const FtTask *task = &g_array_index (job->settings->tasks, FtTask, i);
      g_autoptr (FtDependencies) dependencies = assess (job, classes, step, task, error);

      if (dependencies == NULL)
        return FALSE;
      if (ft_dependencies_is_blocked (dependencies, job->n_halves + 1))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model cannot carry out the task “%s”."), task->name);
      count_needs (dependencies, job->n_halves + 1, n_needs);
    }
  return TRUE;
}

/* Steps 1 and 3: whatever the tasks and the halves of high confidence need joins them. */
static gboolean
support_high (const Job *job, Class *classes, const Step *step, GError **error)
{
  g_autofree size_t *n_needs = g_new0 (size_t, job->n_halves + 2);
  g_autoptr (FtDependencies) dependencies =
      count_needs_of_tasks (job, classes, step, n_needs, error) ? assess (job, classes, step, NULL, error) : NULL;

  if (dependencies == NULL)
    return FALSE;
  for (size_t half = 0; half < job->n_halves; half++)
    count_needs (dependencies, half, n_needs);
  for (size_t half = 0; half < job->n_halves; half++)
    if (n_needs[half] > 0)
      classes[half] = CLASS_HIGH;
    else if (step == &supporting_high && classes[half] == CLASS_HIGH && ft_dependencies_is_blocked (dependencies, half))
      classes[half] = CLASS_DROPPED;
  ft_progress_advance (job->progress, 1);
  return TRUE;
}

static void
list_rescues (const Class *classes, const FtDependencies *dependencies, size_t half, Record *record)
{
  for (size_t needed = ft_dependencies_find_next (dependencies, half, 0); needed != FT_NONE;
       needed = ft_dependencies_find_next (dependencies, half, needed + 1))
    if (classes[needed] == CLASS_ABSENT)
      record->rescues[record->n_rescues++] = (FtRescue){ half, needed };
}

/* Step 2: absent halves that enough medium ones need are let in, and the medium ones that then work are kept. */
static gboolean
support_medium (const Job *job, Class *classes, Record *record, GError **error)
{
  g_autofree size_t *n_needs = g_new0 (size_t, job->n_halves + 1);
  g_autoptr (FtDependencies) dependencies = assess (job, classes, &supporting_medium, NULL, error);

  if (dependencies == NULL)
    return FALSE;
  for (size_t half = 0; half < job->n_halves; half++)
    count_needs (dependencies, half, n_needs);
  for (size_t half = 0; half < job->n_halves; half++)
    if (n_needs[half] >= job->settings->support)
      classes[half] = CLASS_MEDIUM;
  ft_progress_advance (job->progress, 1);

  g_autoptr (FtFluxProblem) problem = new_problem (job, classes, &testing_medium, NULL);
  g_autofree FtRange *reach = ft_fva_find_directions (problem, NULL, &job->inner, error);

  for (size_t half = 0; reach != NULL && half < job->n_halves; half++)
    if (classes[half] == CLASS_MEDIUM)
      {
        classes[half] = reaches (reach[half / 2], half) ? CLASS_HIGH : CLASS_DROPPED;
        if (classes[half] == CLASS_DROPPED)
          list_rescues (classes, dependencies, half, record);
      }
  ft_progress_advance (job->progress, 1);
  return reach != NULL;
}

static Class
classify (FtConfidence confidence)
{
  if (confidence == FT_CONFIDENCE_HIGH)
    return CLASS_HIGH;
  if (confidence == FT_CONFIDENCE_UNKNOWN)
    return CLASS_UNKNOWN;
  return confidence == FT_CONFIDENCE_ABSENT ? CLASS_ABSENT : CLASS_MEDIUM;
}

static gboolean
build_sample (gpointer data, size_t sample, size_t worker, gpointer slice, GError **error)
{
  const Job *job = data;
  const FtConfidence *confidences = job->confidences + sample * job->problem->n_columns;
  g_autofree Class *classes = g_new0 (Class, job->n_halves + 1);
  Record *record = slice;
  guint8 *is_kept = (guint8 *) (record->rescues + job->panel->max_rescues);

  for (size_t half = 0; half < job->n_halves; half++)
    {
      const gboolean is_forced = ft_half_get_bounds (job->problem->bounds[half / 2], half % 2 == 1).lower > 0.0;

      classes[half] = is_forced ? CLASS_HIGH : classify (confidences[half / 2]);
    }
  if (!support_high (job, classes, &supporting_high, error) || !support_medium (job, classes, record, error) ||
      !support_high (job, classes, &filling_gaps, error))
    return FALSE;
  for (size_t half = 0; half < job->n_halves; half++)
    is_kept[half] = classes[half] == CLASS_HIGH;
  return TRUE;
}

static FtRange *
find_reach (const Job *job, const FtRun *run, GError **error)
{
  g_autofree Class *classes = g_new0 (Class, job->n_halves + 1);
  g_autoptr (FtFluxProblem) problem = new_problem (job, classes, &supporting_high, NULL);

  ft_progress_begin_stage (run->progress, _ ("Finding blocked reactions"), 0.1, problem->n_columns);
  return ft_fva_find_directions (problem, NULL, run, error);
}

FtCordaPanel *
ft_corda_panel_new (const FtFluxProblem *problem, const FtConfidence *confidences, size_t n_samples,
                    const FtCordaSettings *settings, const FtRun *run, GError **error)
{
  g_autoptr (FtCordaPanel) self = g_new0 (FtCordaPanel, 1);
  const FtRun inner = { (guint) ft_count_chunks (ft_run_get_n_workers (run), n_samples), NULL, run->cancellable };
  Job job = { self, problem, confidences, settings, NULL, run->progress, inner, 2 * problem->n_columns };
  g_autofree FtRange *reach = find_reach (&job, run, error);

  if (reach == NULL)
    return NULL;
  job.reach = reach;

  /* A half that stays absent was needed by fewer than the support. */
  self->max_rescues = (settings->support - 1) * job.n_halves;
  self->record_bytes =
      sizeof (Record) * (1 + ft_count_chunks (job.n_halves, sizeof (Record))) + self->max_rescues * sizeof (FtRescue);
  self->records = g_malloc_n (n_samples, self->record_bytes);
  ft_progress_begin_stage (run->progress, _ ("Building models"), 1.0, N_STEPS * n_samples);
  return ft_run_gather (run, n_samples, self->record_bytes, build_sample, &job, self->records, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
ft_corda_panel_free (FtCordaPanel *self)
{
  g_free (self->records);
  g_free (self);
}

FtCordaModel
ft_corda_panel_get_model (const FtCordaPanel *self, size_t sample)
{
  const Record *record = self->records + sample * (self->record_bytes / sizeof (Record));

  return (FtCordaModel){ (const guint8 *) (record->rescues + self->max_rescues), record->rescues, record->n_rescues };
}
