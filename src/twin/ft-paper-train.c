#include "twin/ft-paper-train.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "learn/ft-regression.h"
#include "learn/ft-trainer.h"
#include "model/ft-quantity.h"

#define TRAINING_FRACTION 0.68
#define VALIDATION_FRACTION 0.17
#define MAX_VALIDATION_BLOCKS 256
#define MAX_GIGABYTES 4.0
#define MOST_THREADS_PER_CORE 2

/* A trial of tuning trains for this part of the most epochs. */
#define TRIAL_FRACTION 0.04

typedef struct
{
  FtPaperTwins *twins;
  FtTable *curve;
  double seconds;
} Pupil;

typedef struct
{
  const FtTwinSettings *settings;
  const FtRun *run;
  FtPaper *paper;
  FtDesign design;
  Pupil *pupils; /* One for each network. */
  FtTwinRange training;
  FtTwinRange validation;
  FtTwinRange test;
  FtTrainingRecord *records;
} Course;

typedef struct
{
  const Course *course;
  size_t network;
} Lesson;

static void
clear_course (Course *self)
{
  for (size_t i = 0; i < self->paper->n_networks; i++)
    {
      g_clear_pointer (&self->pupils[i].twins, ft_paper_twins_free);
      g_clear_pointer (&self->pupils[i].curve, ft_table_unref);
    }
  g_free (self->pupils);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Course, clear_course)

static guint64
get_seed (const Course *self, size_t network, const char *purpose)
{
  return ft_seed_for (ft_rng_for_index (self->settings->seed, network).state, purpose);
}

static gboolean
simulate (Course *self, GError **error)
{
  const FtPaper *paper = self->paper;
  const size_t n_twins = MIN (self->settings->n_twins, FT_PAPER_MAX_TWINS);
  const double gigabytes =
      (double) (paper->n_networks * n_twins * FT_PAPER_N_TIMES * paper->panel->n_peaks * sizeof (float)) / 1e9;

  if (gigabytes > MAX_GIGABYTES)
    return ft_fail (error, FT_ERROR_TOO_LARGE,
                    _ ("%zu twins for each of %zu networks would take %.1f GB; the limit is %.0f GB."), n_twins,
                    paper->n_networks, gigabytes, MAX_GIGABYTES);

  self->training = (FtTwinRange){ 0, (size_t) (TRAINING_FRACTION * (double) n_twins) };
  self->validation = (FtTwinRange){ self->training.n, (size_t) (VALIDATION_FRACTION * (double) n_twins) };
  self->test = (FtTwinRange){ self->training.n + self->validation.n, n_twins - self->training.n - self->validation.n };
  ft_progress_begin_stage (self->run->progress, _ ("Simulating each network’s twins"), 0.1,
                           paper->n_networks * n_twins);
  for (size_t i = 0; i < paper->n_networks; i++)
    {
      self->pupils[i].twins = ft_paper_twins_simulate (paper->model, paper->panel, paper->networks[i].reaction,
                                                       get_seed (self, i, "twins"), n_twins, self->run, error);
      if (self->pupils[i].twins == NULL)
        return FALSE;
      ft_paper_twins_measure (self->pupils[i].twins, self->training.n, paper->networks[i].spreads);
    }
  return TRUE;
}

static void
make_block (gconstpointer data, FtSplit split, FtRng *rng, FtRow *inputs, FtRow *targets)
{
  const Lesson *lesson = data;
  const Course *course = lesson->course;
  const FtPaperTwins *twins = course->pupils[lesson->network].twins;
  const FtTwinRange range = split == FT_SPLIT_TRAINING ? course->training : course->validation;
  const float *shares = twins->shares + course->paper->networks[lesson->network].share * twins->n_twins;
  FtPaperBlock block;

  for (size_t i = 0; i < FT_BLOCK; i++)
    {
      const size_t example = ft_rng_below (rng, range.n * FT_PAPER_N_TIMES);
      const size_t twin = range.first + example / FT_PAPER_N_TIMES;

      block.times[i] = example % FT_PAPER_N_TIMES;
      block.peaks[i] = ft_paper_twins_get_peaks (twins, block.times[i], twin);
      __builtin_prefetch (block.peaks[i]);
      __builtin_prefetch (block.peaks[i] + twins->panel->n_peaks - 1);
      targets[0][i] = shares[twin];
    }
  ft_paper_encode (course->paper, lesson->network, &block, inputs);
}

static FtTable *
teach (const Lesson *lesson, FtNetwork *network, const FtDesign *design, size_t max_epochs, const FtRun *run,
       GError **error)
{
  const Course *course = lesson->course;
  const FtLearningTask task = { lesson, 1, make_block, ft_regression_score };
  const FtEpochs epochs = {
    .max_epochs = max_epochs,
    .batches_per_epoch = ft_count_chunks (course->training.n * FT_PAPER_N_TIMES, FT_PAPER_BLOCKS_PER_BATCH * FT_BLOCK),
    .blocks_per_batch = FT_PAPER_BLOCKS_PER_BATCH,
    .n_validation_blocks =
        MIN (ft_count_chunks (course->validation.n * FT_PAPER_N_TIMES, FT_BLOCK), MAX_VALIDATION_BLOCKS),
    .rate = design->rate,
    .epsilon = design->epsilon,
    .seed = get_seed (course, lesson->network, "training"),
    .publishes = lesson->network == 0,
  };

  return ft_train_by_epochs (network, &task, &epochs, run, error);
}

/* The networks share one design, judged by their mean squared error. */
static gboolean
try_design (gconstpointer data, const FtDesign *design, const FtRun *run, double *loss, GError **error)
{
  const Course *self = data;
  const size_t n_epochs = MAX ((size_t) (TRIAL_FRACTION * (double) self->settings->n_epochs), 1);

  *loss = 0.0;
  for (size_t i = 0; i < self->paper->n_networks; i++)
    {
      g_autoptr (FtNetwork) network = ft_paper_new_network (self->paper, design);
      g_autoptr (FtTable) curve = teach (&(Lesson){ self, i }, network, design, n_epochs, run, error);

      if (curve == NULL)
        return FALSE;
      *loss += ft_curve_get_best_loss (curve) / (double) self->paper->n_networks;
    }
  return TRUE;
}

/* A batch is too little work to share, so each network has a thread to itself. */
static gboolean
train_network (gpointer data, size_t index, size_t worker, GError **error)
{
  const Course *self = data;
  const FtRun alone = { 1, self->run->progress, self->run->cancellable };
  const gint64 start = g_get_monotonic_time ();
  FtNetwork *network = self->paper->networks[index].network = ft_paper_new_network (self->paper, &self->design);
  Pupil *pupil = &self->pupils[index];

  pupil->curve = teach (&(Lesson){ self, index }, network, &self->design, self->settings->n_epochs, &alone, error);
  pupil->seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  return pupil->curve != NULL;
}

/* Three networks on two threads would leave a core idle for half the time, so unless the user has limited the threads,
 * the system shares the cores among them all. */
static gboolean
train_networks (Course *self, GError **error)
{
  FtRun crowded = *self->run;

  if (crowded.n_threads == 0)
    crowded.n_threads = (guint) MIN (self->paper->n_networks, MOST_THREADS_PER_CORE * ft_run_get_n_workers (self->run));
  return ft_run_chunks (&crowded, self->paper->n_networks, train_network, self, error);
}

static size_t
count_batches (const Pupil *pupil)
{
  return (size_t) ft_table_get_number (pupil->curve, ft_table_get_n_rows (pupil->curve) - 1, 0);
}

/* Counts the training of the networks behind @share, and returns the first, on whose twins it is tested. */
static size_t
record_effort (const Course *self, size_t share)
{
  const FtModel *model = self->paper->model;
  const FtQuantity quantity = ft_model_get_quantity (model, share);
  const gboolean is_last = quantity.source + 1 == model->groups[quantity.group].n_sources;
  size_t first = 0;

  for (size_t i = self->paper->n_networks; i-- > 0;)
    {
      const size_t own = self->paper->networks[i].share;

      if (own == share || (is_last && ft_model_get_quantity (model, own).group == quantity.group))
        {
          self->records[share].n_batches += count_batches (&self->pupils[i]);
          self->records[share].seconds += self->pupils[i].seconds;
          first = i;
        }
    }
  return first;
}

static gboolean
test_share (gpointer data, size_t share, size_t worker, GError **error)
{
  const Course *self = data;
  const FtPaperTwins *twins = self->pupils[record_effort (self, share)].twins;
  const size_t n = self->test.n * FT_PAPER_N_TIMES;
  FtTrainingRecord *record = &self->records[share];
  g_autoptr (FtRow) shares = ft_rows_new (ft_model_count_shares (self->paper->model));
  FtPaperBlock block;

  record->n_exact = n;
  record->exact = g_new (FtGuess, n);
  for (size_t first = 0; first < n; first += FT_BLOCK)
    {
      for (size_t i = 0; i < FT_BLOCK; i++)
        {
          const size_t example = MIN (first + i, n - 1);
          const size_t twin = self->test.first + example / FT_PAPER_N_TIMES;

          block.times[i] = example % FT_PAPER_N_TIMES;
          block.peaks[i] = ft_paper_twins_get_peaks (twins, block.times[i], twin);
          record->exact[example].truth = twins->shares[share * twins->n_twins + twin];
        }
      ft_paper_evaluate (self->paper, &block, shares);
      for (size_t i = 0; i < MIN (FT_BLOCK, n - first); i++)
        record->exact[first + i].estimate = shares[share][i];
    }
  return TRUE;
}

/* One network after another, with their batches counted on. */
static FtTable *
join_curves (const Course *self)
{
  FtTable *table = ft_table_new ();
  size_t n_before = 0;

  ft_table_add_columns (table, FT_COLUMN_NUMBER, "batch", "training", "validation", "rate", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "quantity", NULL);
  for (size_t i = 0; i < self->paper->n_networks; i++)
    {
      const FtTable *curve = self->pupils[i].curve;

      for (size_t row = 0; row < ft_table_get_n_rows (curve); row++)
        {
          for (size_t column = 0; column < ft_table_get_n_columns (curve); column++)
            ft_table_append_number (table,
                                    ft_table_get_number (curve, row, column) + (column == 0 ? (double) n_before : 0.0));
          ft_table_append_text (table, ft_model_get_quantity (self->paper->model, self->paper->networks[i].share).id);
        }
      n_before += count_batches (&self->pupils[i]);
    }
  return table;
}

/* Before any data, each network answers from its own prior, whatever the others say. */
static void
add_baseline (const Course *self, FtTableSet *trained)
{
  const FtNamedArray *prior = ft_table_set_get_array (trained, FT_ARRAY_PRIOR);
  float *baseline = FT_DUP (prior->values, prior->n_values);
  const size_t n = prior->n_values / ft_model_count_quantities (self->paper->model);

  for (size_t i = 0; i < self->paper->n_networks; i++)
    {
      const FtPaperTwins *twins = self->pupils[i].twins;
      const size_t share = self->paper->networks[i].share;

      for (size_t twin = 0; twin < n; twin++)
        baseline[share * n + twin] = twins->shares[share * twins->n_twins + twin % twins->n_twins];
    }
  ft_paper_complete_shares (self->paper->model, baseline, n);
  ft_table_set_take_array (trained, FT_ARRAY_BASELINE, baseline, prior->n_values);
}

gboolean
ft_paper_train (const FtModel *model, const FtTwinSettings *settings, FtTableSet *trained, FtTrainingRecord *records,
                const FtRun *run, GError **error)
{
  g_autoptr (FtPaper) paper = ft_paper_new (model, error);

  if (paper == NULL)
    return FALSE;

  g_auto (Course) course = { .settings = settings,
                             .run = run,
                             .paper = paper,
                             .design = ft_design_get_standard (FT_METHOD_PAPER),
                             .pupils = g_new0 (Pupil, paper->n_networks),
                             .records = records };
  const FtSearch search = { settings->n_trials, settings->seed, try_design, &course };
  g_autoptr (FtTable) trials = simulate (&course, error) ? ft_design_tune (&course.design, &search, run, error) : NULL;

  if (trials == NULL)
    return FALSE;
  ft_progress_begin_stage (run->progress, _ ("Training the networks"), 0.95, paper->n_networks * settings->n_epochs);
  if (!train_networks (&course, error) ||
      !ft_run_chunks (run, ft_model_count_shares (model), test_share, &course, error))
    return FALSE;

  add_baseline (&course, trained);
  ft_design_store (&course.design, trained);
  ft_paper_store (paper, trained);
  ft_table_set_take_table (trained, "learning", join_curves (&course));
  ft_table_set_take_table (trained, "trials", g_steal_pointer (&trials));
  return TRUE;
}
