/* ft-canvas.h: a pathway figure to pan, zoom and rearrange. It changes nothing itself: it asks through signals.
 *
 * Signals:
 *   picked                   the user has selected another piece
 *   moved (model, is_final)  the model with a piece moved; NULL if the move is called off */
#pragma once

#include "figure/ft-pathway.h"

#include <adwaita.h>

#define FT_TYPE_CANVAS (ft_canvas_get_type ())
G_DECLARE_FINAL_TYPE (FtCanvas, ft_canvas, FT, CANVAS, GtkWidget)

/* Takes ownership of @figure, which is from ft_figure_new_pathway(). */
void ft_canvas_take_figure (FtCanvas *self, FtFigure *figure);
FtFigure *ft_canvas_get_figure (FtCanvas *self);

/* For a large map that is only read: dragging a piece pans, and selecting one zooms in far enough to read it. */
void ft_canvas_lock (FtCanvas *self);

/* The pan, zoom and marks on show. */
const FtPathwayView *ft_canvas_get_view (FtCanvas *self);

/* Also brings @piece into view. */
void ft_canvas_set_selected (FtCanvas *self, FtPiece piece);

/* Both copy their argument. */
void ft_canvas_set_search (FtCanvas *self, const char *search);
void ft_canvas_set_conflicts (FtCanvas *self, const size_t *reactions, size_t n_reactions);

/* Picks the next match of the search, and zooms in far enough to read it. Returns FALSE if there is none. */
gboolean ft_canvas_pick_match (FtCanvas *self, gboolean from_start);

/* Shows the whole drawing, from now until the user pans, zooms or moves a piece. */
void ft_canvas_fit (FtCanvas *self);

/* By one step, in if @sense is 1 and out if it is -1. */
void ft_canvas_zoom (FtCanvas *self, int sense);

/* Lets go of any piece that is being dragged, leaving it where it was. */
void ft_canvas_call_off_drag (FtCanvas *self);
