/* ft-feedback.h: the parts of the inspector that answer an edit. Each shows a workbench when told to, and
 * borrows it from the widget that it is part of. */
#pragma once

#include "app/pathway/ft-workbench.h"
#include "figure/ft-figure.h"

#include <gtk/gtk.h>

/* Whether the bounds admit a flux: if so the range that the network allows, and if not the conflict and its repair. */
#define FT_TYPE_VERDICT_VIEW (ft_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (FtVerdictView, ft_verdict_view, FT, VERDICT_VIEW, GtkBox)

FtVerdictView *ft_verdict_view_new (FtWorkbench *workbench);

/* @is_ready is FALSE while the checklist explains why there are no twins. */
void ft_verdict_view_show (FtVerdictView *self, gboolean is_ready);

/* What the model lacks before it can be trained. Hidden when that is nothing. */
#define FT_TYPE_CHECKLIST (ft_checklist_get_type ())
G_DECLARE_FINAL_TYPE (FtChecklist, ft_checklist, FT, CHECKLIST, GtkBox)

FtChecklist *ft_checklist_new (FtWorkbench *workbench);

/* Returns whether nothing blocks training. */
gboolean ft_checklist_show (FtChecklist *self);

/* The twins against the samples, for the isotopologue that the user chooses. Hidden when there are no twins. */
#define FT_TYPE_TWINS_VIEW (ft_twins_view_get_type ())
G_DECLARE_FINAL_TYPE (FtTwinsView, ft_twins_view, FT, TWINS_VIEW, GtkBox)

FtTwinsView *ft_twins_view_new (FtWorkbench *workbench);
void ft_twins_view_show (FtTwinsView *self, gboolean is_ready);

/* A popover that adds the reactions typed in it. */
GtkWidget *ft_reaction_adder_new (FtWorkbench *workbench);

/* A popover that adds a metabolite. */
GtkWidget *ft_metabolite_adder_new (FtWorkbench *workbench);
