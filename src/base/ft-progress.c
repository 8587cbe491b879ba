#include "base/ft-progress.h"

#include "base/ft-range.h"

#include <math.h>

/* An estimate made from less of the job than this jumps about. */
#define MIN_FRACTION_FOR_ESTIMATE 0.05

struct _FtProgress
{
  GMutex lock;
  gint64 started_at;
  const char *stage;
  FtRange span; /* The part of the job that the current stage covers. */
  double end;   /* Of the current part. */
  size_t n_steps;
  size_t n_done;
  FtTable *interim;
};

FtProgress *
ft_progress_new (void)
{
  FtProgress *self = g_new0 (FtProgress, 1);

  g_mutex_init (&self->lock);
  self->started_at = g_get_monotonic_time ();
  self->end = 1.0;
  return self;
}

void
ft_progress_free (FtProgress *self)
{
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->interim, ft_table_unref);
  g_free (self);
}

void
ft_progress_begin_part (FtProgress *self, double weight)
{
  if (self == NULL)
    return;

  g_mutex_lock (&self->lock);
  self->end = self->span.upper + weight * (1.0 - self->span.upper);
  g_mutex_unlock (&self->lock);
}

void
ft_progress_begin_stage (FtProgress *self, const char *stage, double weight, size_t n_steps)
{
  if (self == NULL)
    return;

  g_mutex_lock (&self->lock);
  self->stage = stage;
  self->span = (FtRange){ self->span.upper, self->span.upper + weight * (self->end - self->span.upper) };
  self->n_steps = n_steps;
  self->n_done = 0;
  g_mutex_unlock (&self->lock);
}

void
ft_progress_advance (FtProgress *self, size_t n_steps)
{
  if (self == NULL)
    return;

  g_mutex_lock (&self->lock);
  self->n_done = MIN (self->n_done + n_steps, self->n_steps);
  g_mutex_unlock (&self->lock);
}

void
ft_progress_publish (FtProgress *self, FtTable *table)
{
  if (self == NULL)
    return;

  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->interim, ft_table_unref);
  self->interim = ft_table_ref (table);
  g_mutex_unlock (&self->lock);
}

FtProgressState
ft_progress_get_state (FtProgress *self)
{
  const double elapsed = (double) (g_get_monotonic_time () - self->started_at) / G_USEC_PER_SEC;
  FtProgressState state = { .seconds_left = (double) NAN };

  g_mutex_lock (&self->lock);
  state.stage = self->stage;
  state.fraction = ft_range_at (self->span, (double) self->n_done / (double) MAX (self->n_steps, 1));
  g_mutex_unlock (&self->lock);

  if (state.fraction >= MIN_FRACTION_FOR_ESTIMATE)
    state.seconds_left = elapsed * (1.0 - state.fraction) / state.fraction;
  return state;
}

FtTable *
ft_progress_dup_interim (FtProgress *self)
{
  g_mutex_lock (&self->lock);
  FtTable *table = self->interim != NULL ? ft_table_ref (self->interim) : NULL;
  g_mutex_unlock (&self->lock);
  return table;
}
