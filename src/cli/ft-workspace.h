/* ft-workspace.h: the project that a call works on, put together from its model, its files and the project of -o. */
#pragma once

#include "cli/ft-command.h"
#include "project/ft-project.h"

/* Adds results to @project, which is not shared yet. */
typedef gboolean (*FtWorkFunc) (const FtCall *call, FtProject *project, GError **error);

/* Loads the project at @path, with the scenario that --scenario names as its current one. */
FtProject *ft_call_load_project (const FtCall *call, const char *path, GError **error);

/* Loads the call's MODEL, which may be a project. */
FtModel *ft_call_load_model (const FtCall *call, GError **error);

/* Puts the project together, calls @work unless it is NULL, and saves the project if -o asks for that.
 * If only the saving fails, this sets @error and still returns the project, so that the work can be printed. */
FtProject *ft_call_work (const FtCall *call, FtWorkFunc work, GError **error);

/* For a command's `load`: makes @model the current pathway. A saved one is never replaced, but gets a sibling. */
gboolean ft_call_use_model (const FtCall *call, FtProject *project, FtModel *model, GError **error);
