/* ft-analyse.h: running an analysis from the command line. */
#pragma once

#include "cli/ft-command.h"

/* The `run` of most commands: puts the project together, analyses, saves and prints. */
gboolean ft_run_analysis (const FtCall *call, GError **error);

/* For an FtWorkFunc: brings the current scenario's result of @analysis up to date, showing progress. */
gboolean ft_call_analyse (const FtCall *call, FtProject *project, const FtAnalysis *analysis, GError **error);
