/* ft-edit.h: edits of the project as a whole. Each is one step to undo, or none if it would change nothing. */
#pragma once

#include "app/session/ft-session.h"

void ft_edit_dismiss_warnings (FtSession *session);

/* Puts a changed copy of the current model in its place. @label is such as "Change the bounds of PHGDH". */
void ft_edit_model_as (FtSession *session, FtModel *model, const char *label);

/* The same for another model altogether. A model of the user's own is kept, and the new one becomes a scenario. */
void ft_edit_model (FtSession *session, FtModel *model);

/* An empty one, as another scenario, unless the pathway on show is just the default of an empty project. */
void ft_edit_start_pathway (FtSession *session);

/* Adds a copy of the current scenario, results and all, and makes it current. */
gboolean ft_edit_add_scenario (FtSession *session, GError **error);
gboolean ft_edit_rename_scenario (FtSession *session, size_t scenario, const char *text, GError **error);
void ft_edit_remove_scenario (FtSession *session, size_t scenario);

/* Not a step to undo. */
void ft_edit_switch_scenario (FtSession *session, size_t scenario);

void ft_edit_title (FtSession *session, const char *text);

/* Empty @text restores the default. */
gboolean ft_edit_option (FtSession *session, const FtOptionSpec *spec, const char *text, GError **error);
