/* ft-figure-view.h: a figure on screen, in the window's theme and font, with its values on hover.
 * It fills the space it is given if it expands vertically, and otherwise asks for the height that suits the figure.
 * Its context menu exports it.
 *
 * Signals:
 *   sample-picked (index)  a sample was clicked */
#pragma once

#include "figure/ft-figure.h"

#include <adwaita.h>

#define FT_TYPE_FIGURE_VIEW (ft_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (FtFigureView, ft_figure_view, FT, FIGURE_VIEW, GtkWidget)

/* Takes ownership of @figure, which may be NULL. */
void ft_figure_view_take_figure (FtFigureView *self, FtFigure *figure);
FtFigure *ft_figure_view_get_figure (FtFigureView *self);

/* What lay where when it was last drawn. */
const FtHoverMap *ft_figure_view_get_hovers (FtFigureView *self);

/* FT_NONE for no selection. */
void ft_figure_view_set_selection (FtFigureView *self, size_t sample);

/* The theme that figures on screen should be drawn in. */
FtTheme ft_get_screen_theme (void);
