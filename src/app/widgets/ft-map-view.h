/* ft-map-view.h: a map of cells to explore. Dragging draws a lasso; clicking a cell picks all that share its label;
 * Shift adds to the selection. The wheel zooms, and the middle button or Ctrl pans. From the keyboard, arrows pan,
 * + and - zoom, 0 shows all, Page Down and Page Up select each label in turn, Enter selects the cells on show, and
 * Delete selects none. Export finds its figure, as zoomed and selected.
 *
 * Signals:
 *   selection-changed  the user has selected other cells */
#pragma once

#include "app/session/ft-session.h"
#include "figure/cells/ft-map-figure.h"

#include <adwaita.h>

#define FT_TYPE_MAP_VIEW (ft_map_view_get_type ())
G_DECLARE_FINAL_TYPE (FtMapView, ft_map_view, FT, MAP_VIEW, GtkWidget)

/* Takes ownership of @map, which is NULL or from ft_figure_new_cell_map(). The zoom stays if the places do, and the
 * selection if the number of cells does. */
void ft_map_view_take_map (FtMapView *self, FtFigure *map);

/* As it is on show, or NULL. */
FtFigure *ft_map_view_get_figure (FtMapView *self);

/* Undoes any zooming and panning. */
void ft_map_view_show_all (FtMapView *self);

/* Call it once, for maps of the project's cells: the selection is then the same on every page. */
void ft_map_view_share_selection (FtMapView *self, FtSession *session);
