/* A range that only just reaches a sample leaves almost no twins there, and a wider bound may not move the twins at
 * all. So every widening is judged by simulating its twins: a few to rank the possible steps, and a whole gallery to
 * take one. All trials draw the same dice, so they differ by the widening rather than by luck. */
#include "coverage/ft-stretch.h"

#include <math.h>

/* Distances are in units of the limit. Getting nearer than this earns nothing; it leaves room for the limit to move. */
#define GOAL 0.85

#define SCREENING_TWINS ((size_t) 1024)
#define MAX_SAMPLES_OF_A_KIND ((size_t) 200)
#define MAX_ROUNDS (FT_STRETCH_SEARCH_STEPS / 2)
#define N_RESCREENED ((size_t) 8)
#define N_CONFIRMED ((size_t) 3)
#define N_BISECTIONS 2

/* A step must be worth as much as bringing one sample this much nearer. */
#define LEAST_GAIN 0.08

typedef struct
{
  size_t end;
  double gain;
} Move;

typedef struct
{
  const FtSurvey *survey;
  const FtRun *run;
  guint64 seed;
  size_t *samples; /* Those that steer the search. */
  size_t n_samples;
  size_t n_ends;
  double *steps;
  double *distances; /* Per such sample with those steps, like the next. */
  double *screened;  /* The same from few twins. */
  Move *moves;       /* The best first, as last screened. */
  size_t n_moves;
} Search;

typedef struct
{
  const Search *search;
  const FtGallery *gallery;
  double *distances;
} Measuring;

static gboolean
measure_sample (gpointer data, size_t index, size_t worker, GError **error)
{
  const Measuring *job = data;

  job->distances[index] = ft_survey_measure (job->search->survey, job->gallery, job->search->samples[index]);
  return TRUE;
}

/* The distances when @end has @steps instead; NULL if no twins can be made then. */
static double *
try_steps (const Search *self, size_t end, double steps, size_t n_twins, guint n_threads)
{
  const FtEstimator *estimator = self->survey->estimator;
  const FtRun run = { .n_threads = n_threads, .cancellable = self->run->cancellable };
  g_autofree double *all = FT_DUP (self->steps, self->n_ends);
  size_t n_values = 0;

  all[end] = steps;

  g_autoptr (FtModel) model = ft_stretch_apply (estimator->model, all);
  g_autoptr (FtPopulation) population =
      ft_population_simulate (model, estimator->panel, estimator->latent, self->seed, n_twins, &run, NULL);

  if (population == NULL)
    return NULL;
  population->training.n = n_twins;

  g_autofree float *peaks = ft_gallery_dup_peaks (population, &n_values);
  const FtGallery gallery = { estimator->panel, peaks,
                              n_values / (estimator->panel->n_times * estimator->panel->n_peaks) };
  g_autofree double *distances = g_new (double, self->n_samples);
  Measuring job = { self, &gallery, distances };

  return ft_run_chunks (&run, self->n_samples, measure_sample, &job, NULL) ? g_steal_pointer (&distances) : NULL;
}

static double *
try_fully (const Search *self, size_t end, double steps)
{
  return try_steps (self, end, steps, self->survey->estimator->gallery.n_twins, self->run->n_threads);
}

/* How much nearer the samples come if they move as from @before to @after. */
static double
get_gain (const Search *self, const double *before, const double *after)
{
  double gain = 0.0;

  if (before == NULL || after == NULL)
    return -(double) INFINITY;
  for (size_t i = 0; i < self->n_samples; i++)
    gain += log (fmax (self->distances[i], GOAL) / fmax (self->distances[i] * after[i] / before[i], GOAL));
  return gain;
}

static gboolean
screen_move (gpointer data, size_t index, size_t worker, GError **error)
{
  const Search *self = data;
  Move *move = &self->moves[index];
  const double steps = self->steps[move->end] + 1.0;
  g_autofree double *distances =
      steps <= FT_MAX_STRETCH ? try_steps (self, move->end, steps, SCREENING_TWINS, 1) : NULL;

  move->gain = get_gain (self, self->screened, distances);
  return TRUE;
}

static int
compare_moves (gconstpointer first, gconstpointer second)
{
  const Move *a = first;
  const Move *b = second;

  return a->gain != b->gain ? (a->gain < b->gain) - (a->gain > b->gain) : (a->end > b->end) - (a->end < b->end);
}

static void
keep (Search *self, size_t end, double steps, double **distances)
{
  self->steps[end] = steps;
  g_free (self->distances);
  self->distances = g_steal_pointer (distances);
}

/* Ranks the first @n_moves afresh, and takes the best one that a whole gallery bears out. */
static gboolean
take_step (Search *self, size_t n_moves)
{
  g_autofree double *screened = try_steps (self, 0, self->steps[0], SCREENING_TWINS, self->run->n_threads);

  self->screened = screened;
  if (!ft_run_chunks (self->run, n_moves, screen_move, self, NULL))
    return FALSE;
  qsort (self->moves, n_moves, sizeof *self->moves, compare_moves);
  for (const Move *move = self->moves; move < self->moves + MIN (n_moves, N_CONFIRMED) && move->gain > 0.0; move++)
    {
      g_autofree double *distances = try_fully (self, move->end, self->steps[move->end] + 1.0);

      if (get_gain (self, self->distances, distances) >= LEAST_GAIN)
        {
          keep (self, move->end, self->steps[move->end] + 1.0, &distances);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
covers_all (const Search *self)
{
  for (size_t i = 0; i < self->n_samples; i++)
    if (self->distances[i] > (ft_survey_is_outside (self->survey, self->samples[i]) ? GOAL : 1.0))
      return FALSE;
  return TRUE;
}

/* The moves that were best before usually still are, so all are ranked again only when those fail. */
static void
widen (Search *self)
{
  for (int round = 0; round < MAX_ROUNDS && !covers_all (self); round++)
    {
      if (!(round > 0 && take_step (self, MIN (N_RESCREENED, self->n_moves))) && !take_step (self, self->n_moves))
        return;
      ft_progress_advance (self->run->progress, 1);
    }
}

/* Gives @end fewer @steps if every sample stays within what it is @allowed. */
static gboolean
try_less (Search *self, size_t end, double steps, const double *allowed)
{
  g_autofree double *distances = try_fully (self, end, steps);

  for (size_t i = 0; i < self->n_samples; i++)
    if (distances == NULL || distances[i] > allowed[i])
      return FALSE;
  keep (self, end, steps, &distances);
  return TRUE;
}

/* Takes back whatever no covered sample needs. Each may give up half of its room. */
static void
trim (Search *self)
{
  g_autofree double *allowed = g_new (double, self->n_samples);

  for (size_t i = 0; i < self->n_samples; i++)
    allowed[i] = self->distances[i] > 1.0 ? (double) INFINITY : (fmax (self->distances[i], GOAL) + 1.0) / 2.0;

  for (size_t end = 0; end < self->n_ends; end++)
    if (self->steps[end] > 0.0)
      try_less (self, end, 0.0, allowed);
  for (size_t end = 0; end < self->n_ends; end++)
    {
      double too_few = 0.0;

      for (int i = 0; i < N_BISECTIONS && self->steps[end] > 0.0; i++)
        {
          const double middle = (too_few + self->steps[end]) / 2.0;

          too_few = try_less (self, end, middle, allowed) ? too_few : middle;
        }
      ft_progress_advance (self->run->progress, self->steps[end] > 0.0);
    }
}

static void
list_moves (Search *self)
{
  FtModel *model = self->survey->estimator->model;
  g_autofree double *steps = g_new (double, self->n_ends);

  for (size_t end = 0; end < self->n_ends; end++)
    steps[end] = 1.0;

  g_autoptr (FtModel) wider = ft_stretch_apply (model, steps);

  for (size_t end = 0; end < self->n_ends; end++)
    {
      const FtRange *old = ft_model_get_range (model, end / 2);
      const FtRange *moved = ft_model_get_range (wider, end / 2);

      if (end % 2 == 0 ? moved->lower < old->lower : moved->upper > old->upper)
        FT_APPEND (self->moves, self->n_moves, ((Move){ end, 0.0 }));
    }
}

/* Of a large cohort, an even spread. */
static void
choose_samples (Search *self, const gboolean *is_wanted, gboolean are_outside)
{
  g_autofree size_t *found = g_new (size_t, self->survey->samples->n_items);
  size_t n_found = 0;

  for (size_t i = 0; i < self->survey->samples->n_items; i++)
    if (are_outside ? is_wanted[i] : !ft_survey_is_outside (self->survey, i))
      found[n_found++] = i;

  const size_t n_chosen = MIN (n_found, MAX_SAMPLES_OF_A_KIND);

  for (size_t i = 0; i < n_chosen; i++)
    {
      const size_t sample = found[i * n_found / n_chosen];

      self->distances[self->n_samples] = self->survey->distances[sample];
      self->samples[self->n_samples++] = sample;
    }
}

double *
ft_stretch_search (const FtSurvey *survey, const gboolean *is_wanted, guint64 seed, const FtRun *run, GError **error)
{
  const size_t n_ends = ft_stretch_count_ends (survey->estimator->model);
  g_autofree size_t *samples = g_new (size_t, 2 * MAX_SAMPLES_OF_A_KIND);
  g_autofree double *steps = g_new0 (double, n_ends);
  Search self = { .survey = survey,
                  .run = run,
                  .seed = seed,
                  .samples = samples,
                  .n_ends = n_ends,
                  .steps = steps,
                  .distances = g_new (double, 2 * MAX_SAMPLES_OF_A_KIND) };

  choose_samples (&self, is_wanted, TRUE);
  choose_samples (&self, is_wanted, FALSE);
  list_moves (&self);
  widen (&self);
  trim (&self);
  g_free (self.distances);
  g_free (self.moves);
  return g_cancellable_set_error_if_cancelled (run->cancellable, error) ? NULL : g_steal_pointer (&steps);
}
