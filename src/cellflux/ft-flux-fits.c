#include "cellflux/ft-flux-fits.h"

#include "base/ft-i18n.h"
#include "cellflux/ft-flux-start.h"

#include <math.h>
#include <stdatomic.h>

#define PUBLISH_MICROSECONDS 200000
#define STEPS_PER_FIT 100

/* How long a fit takes is not known beforehand. At these epochs its bar is half full. */
#define USUAL_EPOCHS 1500.0
#define USUAL_REPLAY_EPOCHS 20000.0

/* Below this many weights times cells, an epoch is over before a second thread could help. */
#define LEAST_SHARED_WORK ((size_t) 1500000)

typedef struct
{
  FtFluxFit *fits;
  size_t n_fits;
  const FtFluxSettings *settings;
  const FtKnockDown *knock_down;
  const FtRun *run;
  atomic_size_t n_unfinished;
  GMutex lock; /* Of the curves and what follows. */
  gint64 next_publication;
} Job;

typedef struct
{
  FtFluxTrainee trainee;
  Job *job;
  FtFluxFit *fit;
  size_t n_steps;
} Watched;

FtFluxFit
ft_flux_fit_new (const FtCellProblem *problem, const char *batch, guint32 seed)
{
  return (FtFluxFit){ .problem = problem,
                      .batch = batch,
                      .seed = seed,
                      .weights = ft_flux_draw_weights (problem, seed),
                      .curve = g_array_new (FALSE, FALSE, sizeof (FtLossPoint)) };
}

void
ft_flux_fit_clear (FtFluxFit *self)
{
  g_clear_pointer (&self->weights, g_free);
  g_clear_pointer (&self->curve, g_array_unref);
}

void
ft_table_add_loss_columns (FtTable *table)
{
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "total", "balance", "sign", "scale", "cell", "tissue", NULL);
}

void
ft_table_append_loss (FtTable *table, const FtLossValue *loss)
{
  ft_table_append_number (table, loss->total);
  for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
    ft_table_append_number (table, loss->terms[term]);
}

FtTable *
ft_flux_fits_tabulate_curves (const FtFluxFit *fits, size_t n_fits)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "seed", "epoch", NULL);
  ft_table_add_loss_columns (table);
  for (const FtFluxFit *fit = fits; fit < fits + n_fits; fit++)
    for (guint i = 0; i < fit->curve->len; i++)
      {
        const FtLossPoint *point = &g_array_index (fit->curve, FtLossPoint, i);

        ft_table_append_text (table, fit->batch);
        ft_table_append_number (table, fit->seed);
        ft_table_append_number (table, (double) point->epoch);
        ft_table_append_loss (table, &point->loss);
      }
  return table;
}

static gboolean
is_round (size_t epoch)
{
  while (epoch >= 100 && epoch % 10 == 0)
    epoch /= 10;
  return epoch < 100;
}

static void
record (Watched *self, gboolean is_last)
{
  Job *job = self->job;
  const FtLossPoint point = { self->trainee.n_epochs, self->trainee.loss };
  GArray *curve = self->fit->curve;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  if (is_last && curve->len > 0 && g_array_index (curve, FtLossPoint, curve->len - 1).epoch == point.epoch)
    g_array_set_size (curve, curve->len - 1);
  g_array_append_val (curve, point);
  if (job->run->progress != NULL && g_get_monotonic_time () >= job->next_publication)
    {
      g_autoptr (FtTable) curves = ft_flux_fits_tabulate_curves (job->fits, job->n_fits);

      ft_progress_publish (job->run->progress, curves);
      job->next_publication = g_get_monotonic_time () + PUBLISH_MICROSECONDS;
    }
}

static void
advance_to (Watched *self, double fraction)
{
  const size_t n_steps = (size_t) (fraction * STEPS_PER_FIT);

  if (n_steps > self->n_steps)
    ft_progress_advance (self->job->run->progress, n_steps - self->n_steps);
  self->n_steps = MAX (self->n_steps, n_steps);
}

/* Each fit has a thread to itself. Those that fall idle towards the end help with the chunks of the others. */
static guint
count_threads (const Job *job, const FtCellProblem *problem)
{
  if (problem->n_cells * problem->n_weights < LEAST_SHARED_WORK)
    return 1;
  return (guint) MAX (1, ft_run_get_n_workers (job->run) / job->n_unfinished);
}

static void
follow_epoch (FtFluxTrainee *trainee)
{
  Watched *self = (Watched *) trainee;
  const double epochs = (double) trainee->n_epochs;
  const double usual = trainee->problem->loss.is_replay ? USUAL_REPLAY_EPOCHS : USUAL_EPOCHS;

  trainee->run.n_threads = count_threads (self->job, trainee->problem);
  advance_to (self, epochs / (trainee->fixed_epochs > 0 ? (double) trainee->fixed_epochs : epochs + usual));
  if (is_round (trainee->n_epochs))
    record (self, FALSE);
}

static gboolean
train_fit (gpointer data, size_t index, size_t worker, GError **error)
{
  Job *job = data;
  FtFluxFit *fit = &job->fits[index];
  Watched watched = { .trainee = { .problem = fit->problem,
                                   .knock_down = job->knock_down,
                                   .weights = fit->weights,
                                   .fixed_epochs = job->settings->fixed_epochs,
                                   .settled_loss = job->settings->settled_loss,
                                   .run = { .n_threads = 1, .cancellable = job->run->cancellable },
                                   .on_epoch = follow_epoch },
                      .job = job,
                      .fit = fit };
  const gboolean is_trained =
      job->settings->is_replay
          ? ft_flux_train_by_adam (&watched.trainee, job->settings->preset != FT_PRESET_SCFEA, error)
          : ft_flux_train_to_convergence (&watched.trainee, error);

  job->n_unfinished--;
  fit->n_epochs = watched.trainee.n_epochs;
  fit->loss = watched.trainee.loss;
  fit->stop = watched.trainee.stop;
  record (&watched, TRUE);
  advance_to (&watched, 1.0);
  return is_trained;
}

gboolean
ft_flux_fits_train (FtFluxFit *fits, size_t n_fits, const FtFluxSettings *settings, const FtKnockDown *knock_down,
                    const FtRun *run, GError **error)
{
  Job job = {
    .fits = fits, .n_fits = n_fits, .settings = settings, .knock_down = knock_down, .run = run, .n_unfinished = n_fits
  };

  g_mutex_init (&job.lock);
  ft_progress_begin_stage (run->progress, _ ("Fitting fluxes"), 1.0, n_fits * STEPS_PER_FIT);

  const gboolean is_trained = ft_run_chunks (run, n_fits, train_fit, &job, error);

  g_mutex_clear (&job.lock);
  return is_trained;
}
