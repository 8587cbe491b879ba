/* ft-inspector.h: the widgets that edit a workbench's model. Each keeps a reference to the workbench. */
#pragma once

#include "app/pathway/ft-workbench.h"
#include "figure/ft-figure.h"

#include <adwaita.h>

#define FT_TYPE_INSPECTOR (ft_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FtInspector, ft_inspector, FT, INSPECTOR, AdwBin)

/* The side panel for the selected part, 320 pixels wide. It scrolls by itself and has its own margins. */
GtkWidget *ft_inspector_new (FtWorkbench *workbench);
FtWorkbench *ft_inspector_get_workbench (FtInspector *self);

/* Selects @part, and scrolls to and focuses its control called @field. */
void ft_inspector_reveal (FtInspector *self, FtSelected part, const char *field);

/* For a toolbar: buttons that add reactions and metabolites, and start or export a pathway. */
GtkWidget *ft_build_bar_new (FtWorkbench *workbench);
