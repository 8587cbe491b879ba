/* ft-rehearsal.h: simulating an experiment from start to finish, to see how wide its intervals would be. */
#pragma once

#include "base/ft-run.h"
#include "twin/ft-change.h"

typedef struct
{
  guint64 seed;
  size_t n_twins;
  size_t n_batches;
} FtRehearsalSize;

/* Of one quantity's 90% interval, over noisy test twins. */
typedef struct
{
  double width; /* The mean; for a ratio, of its natural logarithm. */
  double coverage;
} FtOutlook;

/* The twins of one experiment. Rehearsals that differ only in what is measured precisely can share them. */
typedef struct _FtRehearsal FtRehearsal;

FtRehearsal *ft_rehearsal_new (FtModel *model, FtRehearsalSize size, const FtRun *run, GError **error);
void ft_rehearsal_free (FtRehearsal *self);

/* Trains a small network on the twins, and writes one outlook per quantity. @precise is as in FtChange. */
gboolean ft_rehearsal_run (const FtRehearsal *self, size_t precise, const FtRun *run, FtOutlook *outlooks,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtRehearsal, ft_rehearsal_free)
