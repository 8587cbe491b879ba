/* ft-load-job.h: reading cells, a genome-scale model or attachments into the project, in the background. */
#pragma once

#include "app/session/ft-session.h"

typedef struct
{
  const char *const *paths; /* NULL-terminated; may be empty, as for an example. */
  const FtInputs *inputs;   /* The project's, when the job started. */
  FtAssets *loaded;         /* Starts empty. Each part that is put here takes the place of the project's. */
  GPtrArray *warnings;      /* Of strings that it owns, shown to the user afterwards. */
  const FtRun *run;
} FtLoad;

typedef struct
{
  const char *label; /* Of the step to undo, such as "Load growth curves". */

  /* On a worker thread. It is called again if a part that it loaded was edited meanwhile, so it may add to the old. */
  gboolean (*read) (const FtLoad *load, GError **error);

  /* On the main thread, once the project has the new parts; may be NULL. */
  void (*then) (FtSession *session);
} FtLoader;

extern const FtJobKind ft_job_load;

/* @loader must be static. @paths is copied, and may be NULL. */
void ft_session_load (FtSession *session, const FtLoader *loader, const char *const *paths);

/* Shows a reader's @warnings, a NULL-terminated array of strings, if there are any. */
void ft_session_report_assumptions (FtSession *session, const GPtrArray *warnings);
