#include "cells/communication/ft-communication.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-statistics.h"

#include <math.h>

#define LEAST_BACKGROUND 0.05

/* What an FDR of 0 counts as in the published overall score. */
#define ZERO_FDR 2.2e-16

/* Each further round multiplies the shuffles by so much, for the signals with fewer hits than this. */
#define ROUND_GROWTH ((size_t) 4)
#define MOST_ROUNDS 4
#define ENOUGH_HITS 10U

typedef struct
{
  const FtTraits *traits;
  const FtCommunicationSettings *settings;
  double presence_cutoff;
  double sensor_cutoff;
  double *means;  /* A row of traits per type. */
  double *shares; /* Likewise, of the cells above the cut-off. */
  FtSignal *signals;
  size_t n_signals;
} Study;

static void
summarise_types (Study *self)
{
  const FtTraits *traits = self->traits;
  const size_t n = traits->n_traits;
  g_autofree double *cutoffs = g_new0 (double, n);

  for (size_t i = 0; i < traits->n_channels; i++)
    {
      cutoffs[traits->channels[i].presence] = self->presence_cutoff;
      cutoffs[traits->channels[i].expression] = self->sensor_cutoff;
    }
  for (size_t cell = 0; cell < traits->n_cells; cell++)
    for (size_t i = 0; i < n; i++)
      {
        const double value = (double) traits->values[cell * n + i];

        self->means[traits->types[cell] * n + i] += value;
        self->shares[traits->types[cell] * n + i] += value > cutoffs[i];
      }
  for (size_t type = 0; type < traits->n_types; type++)
    for (size_t i = type * n; i < (type + 1) * n; i++)
      {
        self->means[i] /= (double) traits->type_sizes[type];
        self->shares[i] /= (double) traits->type_sizes[type];
      }
}

static size_t
locate_sender (const Study *self, const FtSignal *signal)
{
  return signal->sender * self->traits->n_traits + signal->channel->presence;
}

static size_t
locate_receiver (const Study *self, const FtSignal *signal)
{
  return signal->receiver * self->traits->n_traits + signal->channel->expression;
}

static void
list_signals (Study *self)
{
  const size_t n = self->traits->n_types;

  for (size_t i = 0; i < self->n_signals; i++)
    {
      FtSignal *signal = &self->signals[i];

      *signal = (FtSignal){ .channel = &self->traits->channels[i / (n * n)],
                            .sender = (guint8) (i / n % n),
                            .receiver = (guint8) (i % n),
                            .is_live = TRUE };

      const size_t sender = locate_sender (self, signal);
      const size_t receiver = locate_receiver (self, signal);

      /* Adding 0 turns a negative zero into 0. */
      signal->raw = self->means[sender] * self->means[receiver] + 0.0;
      signal->is_abundant =
          signal->raw >= 0.0 && MIN (self->shares[sender], self->shares[receiver]) > self->settings->least_share;
    }
}

static guint32
count_hits (const FtSignal *signal, FtSignalTest test)
{
  return signal->n_above + (test == FT_SIGNAL_TEST_PAPER ? 0 : signal->n_tied);
}

void
ft_signals_test (FtSignal *signals, size_t n_signals, FtSignalTest test)
{
  g_autofree double *p = g_new (double, n_signals);

  for (size_t i = 0; i < n_signals; i++)
    {
      const double hits = count_hits (&signals[i], test);

      if (test == FT_SIGNAL_TEST_PAPER)
        p[i] = signals[i].n_nonzero > 0 ? hits / signals[i].n_shuffles : 1.0;
      else
        p[i] = signals[i].is_abundant ? (1.0 + hits) / (1.0 + signals[i].n_shuffles) : 1.0;
      signals[i].p = signals[i].is_abundant ? p[i] : 1.0;
    }
  ft_adjust_p_values (p, n_signals, FT_ADJUST_BENJAMINI_HOCHBERG);
  for (size_t i = 0; i < n_signals; i++)
    signals[i].fdr = signals[i].is_abundant ? p[i] : 1.0;
}

/* Returns whether a signal that no shuffle has matched is still not significant, so that more shuffles would tell. */
static gboolean
choose_live_signals (Study *self)
{
  gboolean is_limited = FALSE;

  for (FtSignal *signal = self->signals; signal < self->signals + self->n_signals; signal++)
    {
      const guint32 hits = count_hits (signal, FT_SIGNAL_TEST_STANDARD);

      signal->is_live = signal->is_abundant && hits < ENOUGH_HITS;
      is_limited |= signal->is_live && hits == 0 && signal->fdr >= FT_SIGNIFICANCE;
    }
  return is_limited;
}

static gboolean
test_signals (Study *self, const FtRun *run, GError **error)
{
  const FtCommunicationSettings *settings = self->settings;
  size_t n_done = 0;

  for (int round = 0; round <= MOST_ROUNDS; round++)
    {
      const size_t end = round == 0 ? settings->n_shuffles : n_done * ROUND_GROWTH;

      ft_progress_begin_stage (run->progress, _ ("Shuffling the cell types"), 0.8, end - n_done);
      if (!ft_signals_shuffle (self->signals, self->n_signals, self->traits, n_done, end, settings->seed, run, error))
        return FALSE;
      n_done = end;
      ft_signals_test (self->signals, self->n_signals, settings->test);
      if (settings->test == FT_SIGNAL_TEST_PAPER || !choose_live_signals (self))
        break;
    }
  for (FtSignal *signal = self->signals; signal < self->signals + self->n_signals; signal++)
    signal->score = signal->raw / MAX (signal->shuffled_sum / signal->n_shuffles, LEAST_BACKGROUND);
  return TRUE;
}

static int
compare_signals (gconstpointer first, gconstpointer second, gpointer unused)
{
  const FtSignal *a = first;
  const FtSignal *b = second;

  if (a->fdr != b->fdr)
    return a->fdr < b->fdr ? -1 : 1;
  return (a->score < b->score) - (a->score > b->score);
}

static void
add_details (Study *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "details", "metabolite sensor sender receiver",
                                           "score fdr raw p hits shuffles sender_share receiver_share");

  g_qsort_with_data (self->signals, (int) self->n_signals, sizeof (FtSignal), compare_signals, NULL);
  for (const FtSignal *signal = self->signals; signal < self->signals + self->n_signals; signal++)
    {
      ft_table_append_text (table, signal->channel->metabolite);
      ft_table_append_text (table, signal->channel->sensor);
      ft_table_append_text (table, self->traits->type_names[signal->sender]);
      ft_table_append_text (table, self->traits->type_names[signal->receiver]);
      ft_table_append_number (table, signal->score);
      ft_table_append_number (table, signal->fdr);
      ft_table_append_number (table, signal->raw);
      ft_table_append_number (table, signal->p);
      ft_table_append_number (table, count_hits (signal, self->settings->test));
      ft_table_append_number (table, signal->n_shuffles);
      ft_table_append_number (table, self->shares[locate_sender (self, signal)]);
      ft_table_append_number (table, self->shares[locate_receiver (self, signal)]);
    }
}

static void
add_presence (const Study *self, FtTableSet *tables)
{
  const FtTraits *traits = self->traits;
  FtTable *table = ft_table_set_add_table (tables, "presence", "metabolite type", "mean share");

  for (const FtChannel *channel = traits->channels; channel < traits->channels + traits->n_channels; channel++)
    if (channel == traits->channels || channel->presence != channel[-1].presence)
      for (size_t type = 0; type < traits->n_types; type++)
        {
          ft_table_append_text (table, channel->metabolite);
          ft_table_append_text (table, traits->type_names[type]);
          ft_table_append_number (table, self->means[type * traits->n_traits + channel->presence]);
          ft_table_append_number (table, self->shares[type * traits->n_traits + channel->presence]);
        }
}

static FtTableSet *
tabulate (Study *self)
{
  FtTableSet *tables = ft_table_set_new ();
  FtTable *types = ft_table_set_add_table (tables, "types", "type", "cells");
  FtTable *cutoffs = ft_table_set_add_table (tables, "cutoffs", "", "presence sensor");

  for (size_t type = 0; type < self->traits->n_types; type++)
    {
      ft_table_append_text (types, self->traits->type_names[type]);
      ft_table_append_number (types, (double) self->traits->type_sizes[type]);
    }
  ft_table_append_number (cutoffs, self->presence_cutoff);
  ft_table_append_number (cutoffs, self->sensor_cutoff);

  add_details (self, tables);
  add_presence (self, tables);
  return tables;
}

FtTableSet *
ft_communicate (const FtCells *cells, const FtMetaboliteGenes *genes, const FtCommunicationSettings *settings,
                const FtRun *run, GError **error)
{
  g_autoptr (FtTraits) traits = ft_traits_new (cells, genes, run, error);

  if (traits == NULL)
    return NULL;

  const size_t n_signals = traits->n_channels * traits->n_types * traits->n_types;

  if (n_signals > FT_MAX_SIGNALS)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE,
                   _ ("%zu sensors between %zu cell types make more than %zu signals. Use fewer of either."),
                   traits->n_channels, traits->n_types, FT_MAX_SIGNALS);
      return NULL;
    }

  g_autofree double *means = g_new0 (double, traits->n_types * traits->n_traits);
  g_autofree double *shares = g_new0 (double, traits->n_types * traits->n_traits);
  g_autofree FtSignal *signals = g_new (FtSignal, n_signals);
  Study self = {
    .traits = traits,
    .settings = settings,
    .presence_cutoff = isnan (settings->presence_cutoff) ? traits->presence_quartile : settings->presence_cutoff,
    .sensor_cutoff = isnan (settings->sensor_cutoff) ? traits->sensor_quartile : settings->sensor_cutoff,
    .means = means,
    .shares = shares,
    .signals = signals,
    .n_signals = n_signals,
  };

  summarise_types (&self);
  list_signals (&self);
  return test_signals (&self, run, error) ? tabulate (&self) : NULL;
}

double
ft_signal_get_evidence (double fdr)
{
  return fdr < FT_SIGNIFICANCE ? -log10 (fdr > 0.0 ? fdr : ZERO_FDR) : 0.0;
}

FtTable *
ft_communication_new_pairs (const FtTableSet *tables, const char *metabolite)
{
  const FtTable *details = ft_table_set_get_table (tables, "details");
  const FtTable *types = ft_table_set_get_table (tables, "types");
  const size_t n = ft_table_get_n_rows (types);
  g_autoptr (FtLabels) names = ft_labels_new (0);
  g_autofree double *counts = g_new0 (double, n *n);
  g_autofree double *sums = g_new0 (double, n *n);
  FtTable *pairs = ft_table_new ();

  for (size_t type = 0; type < n; type++)
    ft_labels_add (names, ft_table_get_text (types, type, 0));
  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    {
      const double evidence = ft_signal_get_evidence (ft_table_get_number (details, row, FT_SIGNAL_FDR));

      if (evidence == 0.0 ||
          (metabolite != NULL && !g_str_equal (ft_table_get_text (details, row, FT_SIGNAL_METABOLITE), metabolite)))
        continue;

      const size_t sender = ft_labels_find (names, ft_table_get_text (details, row, FT_SIGNAL_SENDER));
      const size_t receiver = ft_labels_find (names, ft_table_get_text (details, row, FT_SIGNAL_RECEIVER));

      if (sender < n && receiver < n)
        {
          counts[sender * n + receiver]++;
          sums[sender * n + receiver] += evidence;
        }
    }
  ft_table_add_columns (pairs, FT_COLUMN_TEXT, "sender", "receiver", NULL);
  ft_table_add_columns (pairs, FT_COLUMN_NUMBER, "signals", "overall", NULL);
  for (size_t sender = 0; sender < n; sender++)
    for (size_t receiver = 0; receiver < n; receiver++)
      {
        ft_table_append_text (pairs, ft_table_get_text (types, sender, 0));
        ft_table_append_text (pairs, ft_table_get_text (types, receiver, 0));
        ft_table_append_number (pairs, counts[sender * n + receiver]);
        ft_table_append_number (pairs, sums[sender * n + receiver]);
      }
  return pairs;
}

FtTable *
ft_communication_new_signals (const FtTableSet *tables, const char *metabolite)
{
  const FtTable *details = ft_table_set_get_table (tables, "details");
  FtTable *signals = ft_table_new ();

  for (size_t column = 0; column <= FT_SIGNAL_FDR; column++)
    ft_table_add_columns (signals, ft_table_get_column_type (details, column),
                          ft_table_get_column_name (details, column), NULL);
  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    if (metabolite == NULL || g_str_equal (ft_table_get_text (details, row, FT_SIGNAL_METABOLITE), metabolite))
      for (size_t column = 0; column <= FT_SIGNAL_FDR; column++)
        ft_table_append_cell (signals, details, row, column);
  return signals;
}
