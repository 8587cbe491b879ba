/* ft-map-figure.h: cells as points, coloured by a label or a number. The points are drawn as one image at the
 * resolution of the screen or export, so any number of them is quick and gives a small file. */
#pragma once

#include "figure/cells/ft-colour-scale.h"
#include "model/ft-expression.h"
#include "model/ft-labels.h"

/* The figure copies the text and numbers, and keeps references to the rest. */
typedef struct
{
  const char *title;
  size_t n_cells;
  const float *places; /* x and y of each cell in turn. A cell with a NAN is left out. */
  const char *x_title; /* NULL for "UMAP 1" and "UMAP 2". */
  const char *y_title;

  /* One of these two, or neither. A cell with no label, or a NAN, is grey. */
  FtLabels *labels;
  const float *values;
  const char *colour_title; /* What the labels or values are, with the unit. */
  FtColours colours;        /* For values. The scale leaves out the most extreme 0.5% at each end. */

  /* The rest may be NULL. */
  FtExpression *expression;   /* Names the cells, on hover and in the data. */
  FtLabels *notes;            /* Also told on hover, such as the cells' types. */
  const char *const *corners; /* Top left, top right, bottom left, bottom right; with axes that cross at zero. */
} FtCellMapSpec;

/* Its data has a row for each cell shown: cell, x, y, and label or value. */
FtFigure *ft_figure_new_cell_map (const FtCellMapSpec *spec);

/* The rest take only figures made by the functions here. They serve app/widgets/ft-map-view.h. */

/* Which part of a map is on show. All zero is the whole. */
typedef struct
{
  double zoom;   /* As a power of two. */
  FtPoint shift; /* Of the centre, in the places' units. */
} FtMapWindow;

/* The same map through @window, with the cells faded that are 0 in @selection, a byte for each cell or NULL. Cheap. */
FtFigure *ft_map_figure_new_view (const FtFigure *map, FtMapWindow window, GBytes *selection);

size_t ft_map_figure_count_cells (const FtFigure *map);

/* NULL unless it is coloured by labels. */
FtLabels *ft_map_figure_get_labels (const FtFigure *map);

/* Whether both have the same cells at the same places. */
gboolean ft_map_figure_has_same_places (const FtFigure *map, const FtFigure *other);

/* @canvas is where a drawing put the points: see ft_hover_map_get_canvas(). Other points are in that drawing too. */

/* The place that is drawn at @point. */
FtPoint ft_map_figure_get_place (const FtFigure *map, FtRect canvas, FtPoint point);

/* The cell nearest to @point, or FT_NONE if none is within @reach. */
size_t ft_map_figure_find_cell (const FtFigure *map, FtRect canvas, FtPoint point, double reach);

/* Sets the byte in @selection of each cell that is drawn within the closed @outline. */
void ft_map_figure_select_within (const FtFigure *map, FtRect canvas, const FtPoint *outline, size_t n_points,
                                  guint8 *selection);

/* The same for each cell on the map that has the label @code, if it is coloured by labels. */
void ft_map_figure_select_label (const FtFigure *map, guint32 code, guint8 *selection);

/* Plain text, for a tooltip. */
char *ft_map_figure_dup_cell_text (const FtFigure *map, size_t cell);
