/* ft-canvas-private.h: shared by the canvas and its handling of pointer and keys. */
#pragma once

#include "app/pathway/ft-canvas.h"

#define FT_ZOOM_STEP 1.25

struct _FtCanvas
{
  GtkWidget parent_instance;
  FtFigure *figure;
  FtPathwayView view; /* Borrows the next two. */
  char *search;
  size_t *conflicts;
  gboolean is_fitted;
  gboolean is_locked;
  FtPoint pointer;

  GtkGesture *drag;
  FtModel *before_drag; /* Set while a piece is held. */
  FtPiece held;
  gboolean has_moved;
  FtPoint origin_before_drag;
  double zoom_before_pinch;
};

const FtPathway *ft_canvas_get_pathway (FtCanvas *self);

/* Points are in the widget's pixels. */
FtPiece ft_canvas_find (FtCanvas *self, FtPoint point);
void ft_canvas_pan_to (FtCanvas *self, FtPoint origin);
void ft_canvas_zoom_about (FtCanvas *self, FtPoint point, double zoom);

/* Selects on the user's behalf. */
void ft_canvas_pick (FtCanvas *self, FtPiece piece);

void ft_canvas_add_controllers (FtCanvas *self);
