/* ft-errand.h: running a function on a worker, with everything else on the main thread. The program does not exit
 * during one. Work that the user should see, and be able to cancel, is a job: see ft-session.h. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* On a worker thread, which must leave the owner alone. */
  void (*work) (gpointer payload, GCancellable *cancellable);

  /* On the main thread, cancelled or not, unless the owner has gone. */
  void (*finish) (gpointer payload, gpointer owner);
  GDestroyNotify free_payload;
} FtErrandKind;

/* Takes ownership of @payload. @owner, a GObject, is not kept alive: when it goes, @cancellable is cancelled.
 * Either may be NULL. */
void ft_errand_start (const FtErrandKind *kind, gpointer payload, gpointer owner, GCancellable *cancellable);

/* Those under way, in all windows. */
size_t ft_count_errands (void);
