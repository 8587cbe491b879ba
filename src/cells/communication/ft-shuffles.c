#include "cells/communication/ft-shuffles.h"

#include "base/ft-rng.h"
#include "base/ft-simd.h"

/* Shuffles that share one pass over the cells, and those whose means are kept at once. */
#define GROUP ((size_t) 8)
#define BATCH ((size_t) 256)
#define CHUNK_SIGNALS ((size_t) 1024)

/* Scores this close, relatively, differ only in the order of a sum. */
#define TIE 1e-10

typedef struct
{
  FtSignal *signals;
  size_t n_signals;
  const FtTraits *traits;
  guint64 seed;
  size_t *slots; /* Per trait, its column below, if a live signal needs it. */
  size_t n_columns;
  float *values; /* A row per cell. */
  size_t first;  /* The shuffles of this batch. */
  size_t n_shuffles;
  double *means; /* By type, then column, then shuffle. */
} Shuffling;

static void
keep_needed_traits (Shuffling *self)
{
  const FtTraits *traits = self->traits;
  g_autofree guint8 *is_needed = g_new0 (guint8, traits->n_traits);
  g_autofree size_t *needed = g_new0 (size_t, traits->n_traits);

  for (const FtSignal *signal = self->signals; signal < self->signals + self->n_signals; signal++)
    if (signal->is_live)
      is_needed[signal->channel->presence] = is_needed[signal->channel->expression] = TRUE;
  for (size_t trait = 0; trait < traits->n_traits; trait++)
    if (is_needed[trait])
      {
        self->slots[trait] = self->n_columns;
        needed[self->n_columns++] = trait;
      }
  self->values = g_new (float, traits->n_cells * self->n_columns);
  for (size_t cell = 0; cell < traits->n_cells; cell++)
    for (size_t i = 0; i < self->n_columns; i++)
      self->values[cell * self->n_columns + i] = traits->values[cell * traits->n_traits + needed[i]];
}

static void
shuffle_types (const FtTraits *traits, FtRng rng, guint8 *types)
{
  for (size_t cell = 0; cell < traits->n_cells; cell++)
    {
      const size_t other = ft_rng_below (&rng, cell + 1);

      types[cell] = types[other];
      types[other] = traits->types[cell];
    }
}

FT_VECTORISED static gboolean
average_group (gpointer job, size_t index, size_t worker, GError **error)
{
  const Shuffling *self = job;
  const FtTraits *traits = self->traits;
  const size_t n = self->n_columns;
  const size_t n_shuffles = MIN (GROUP, self->n_shuffles - index * GROUP);
  g_autofree guint8 *types = g_new0 (guint8, GROUP * traits->n_cells);
  g_autofree double *sums = g_new0 (double, GROUP * traits->n_types * n);

  for (size_t i = 0; i < n_shuffles; i++)
    shuffle_types (traits, ft_rng_for_index (self->seed, self->first + index * GROUP + i), types + i * traits->n_cells);
  for (size_t cell = 0; cell < traits->n_cells; cell++)
    {
      const float *values = self->values + cell * n;
      double *rows[GROUP];

      for (size_t i = 0; i < GROUP; i++)
        rows[i] = sums + (i * traits->n_types + types[i * traits->n_cells + cell]) * n;
#pragma omp simd
      for (size_t column = 0; column < n; column++)
#pragma GCC unroll 8
        for (size_t i = 0; i < GROUP; i++)
          rows[i][column] += (double) values[column];
    }
  for (size_t i = 0; i < n_shuffles; i++)
    for (size_t type = 0; type < traits->n_types; type++)
      for (size_t place = type * n; place < (type + 1) * n; place++)
        self->means[place * BATCH + index * GROUP + i] =
            sums[i * traits->n_types * n + place] / (double) traits->type_sizes[type];
  return TRUE;
}

FT_INLINE void
count_hits (const Shuffling *self, FtSignal *signal)
{
  const size_t n = self->n_columns;
  const double *sent = self->means + (signal->sender * n + self->slots[signal->channel->presence]) * BATCH;
  const double *sensed = self->means + (signal->receiver * n + self->slots[signal->channel->expression]) * BATCH;
  const double raw = signal->raw;
  const double margin = TIE * fabs (raw);
  size_t n_above = 0;
  size_t n_tied = 0;
  size_t n_nonzero = 0;
  double sum = 0.0;

#pragma omp simd reduction(+ : n_above, n_tied, n_nonzero, sum)
  for (size_t i = 0; i < self->n_shuffles; i++)
    {
      const double score = sent[i] * sensed[i];

      n_above += score > raw + margin;
      n_tied += fabs (score - raw) <= margin;
      n_nonzero += score != 0.0;
      sum += score;
    }
  signal->n_shuffles += (guint32) self->n_shuffles;
  signal->n_above += (guint32) n_above;
  signal->n_tied += (guint32) n_tied;
  signal->n_nonzero += (guint32) n_nonzero;
  signal->shuffled_sum += sum;
}

FT_VECTORISED static gboolean
count_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Shuffling *self = job;

  for (size_t i = index * CHUNK_SIGNALS; i < MIN ((index + 1) * CHUNK_SIGNALS, self->n_signals); i++)
    if (self->signals[i].is_live)
      count_hits (self, &self->signals[i]);
  return TRUE;
}

gboolean
ft_signals_shuffle (FtSignal *signals, size_t n_signals, const FtTraits *traits, size_t first, size_t end, guint64 seed,
                    const FtRun *run, GError **error)
{
  g_autofree size_t *slots = g_new0 (size_t, traits->n_traits);
  Shuffling self = { .signals = signals, .n_signals = n_signals, .traits = traits, .seed = seed, .slots = slots };
  gboolean is_going = TRUE;

  keep_needed_traits (&self);
  self.means = g_new (double, traits->n_types *self.n_columns *BATCH);
  for (self.first = first; is_going && self.first < end; self.first += BATCH)
    {
      self.n_shuffles = MIN (BATCH, end - self.first);
      is_going = ft_run_chunks (run, ft_count_chunks (self.n_shuffles, GROUP), average_group, &self, error) &&
                 ft_run_chunks (run, ft_count_chunks (n_signals, CHUNK_SIGNALS), count_chunk, &self, error);
      ft_progress_advance (run->progress, self.n_shuffles);
    }
  g_free (self.values);
  g_free (self.means);
  return is_going;
}
