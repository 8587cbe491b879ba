/* ft-export-job.h: writing files in the background. Each is replaced whole or not at all. */
#pragma once

#include "app/export/ft-export-choices.h"
#include "app/export/ft-table-order.h"
#include "app/session/ft-session.h"

/* In the format that the extension of @path names, with its data at @data_path unless that is NULL.
 * Remembers @choices. */
void ft_session_export_figure (FtSession *session, FtFigure *figure, const FtExportChoices *choices, const char *path,
                               const char *data_path);

/* As CSV or xlsx, by the extension of @path. */
void ft_session_export_table (FtSession *session, const FtTableOrder *order, const char *path);

/* As SBML. */
void ft_session_export_model (FtSession *session, FtModel *model, const char *path);

/* Runs on a worker thread. */
typedef gboolean (*FtProjectWriter) (const FtProject *project, const char *path, const FtRun *run, GError **error);

/* Both are of the project as it is now. */
void ft_session_export_with (FtSession *session, FtProjectWriter write, const char *path);
void ft_session_export_report (FtSession *session, const char *path);
