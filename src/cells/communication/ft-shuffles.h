/* ft-shuffles.h: how often shuffled cell types give a signal as strong as the real one. */
#pragma once

#include "cells/communication/ft-traits.h"

/* One channel from one type to another, or to itself. */
typedef struct
{
  const FtChannel *channel;
  guint8 sender;
  guint8 receiver;
  gboolean is_abundant; /* Its raw score is not negative, and enough cells on both sides pass their cut-off. */
  gboolean is_live;     /* It takes part in further shuffles. */
  double raw;           /* Mean presence in the sender times mean expression in the receiver. */

  guint32 n_shuffles;
  guint32 n_above;
  guint32 n_tied;
  guint32 n_nonzero;
  double shuffled_sum;

  double score;
  double p;
  double fdr;
} FtSignal;

/* Adds the shuffles numbered from @first to before @end to the counts of the live @signals. Advances the progress by
 * one for each. Fails only when cancelled. */
gboolean ft_signals_shuffle (FtSignal *signals, size_t n_signals, const FtTraits *traits, size_t first, size_t end,
                             guint64 seed, const FtRun *run, GError **error);
