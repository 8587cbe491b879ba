/* ft-open-job.h: opening an example or a model, in the background. A failure leaves the session as it was. */
#pragma once

#include "app/session/ft-session.h"

/* Starts afresh on the example cohort of the built-in model called @name, and runs it. The example "cells" is the
 * serine cohort with its single cells, of which only the cells are run. */
void ft_session_open_example (FtSession *session, const char *name);
gboolean ft_example_is_of_cells (const char *name);

void ft_session_open_model (FtSession *session, const char *path);
