/* ft-proposal.h: showing and accepting a proposed widening. */
#pragma once

#include "app/session/ft-session.h"
#include "project/ft-coverage-analysis.h"

#include <gtk/gtk.h>

/* The current scenario's proposal, or NULL unless there is one that is up to date. */
FtResult *ft_proposal_get (FtSession *session);

/* Fills @box with what @widening, which may be NULL, would achieve and change. */
void ft_proposal_show (GtkBox *box, const FtResult *widening);

/* One step to undo. Then it retrains. */
void ft_proposal_accept (FtSession *session, FtWidenTarget target);
