/* ft-map-private.h: what the parts of the map of cells share. */
#pragma once

#include "figure/cells/ft-map-figure.h"
#include "figure/ft-figure-private.h"

#define FT_N_MAP_CORNERS 4

/* Shade 0 is for a cell with no label or value. */
#define FT_N_SHADES 256

typedef struct
{
  float x;
  float y;
  guint32 cell;
  guint8 shade;
} FtDot;

typedef struct
{
  guint32 code;
  size_t n_cells;
  FtPoint middle;
  double spread;       /* Half its cells lie this near the middle. */
  gboolean is_compact; /* Its cells keep together, so its name can stand on them. */
} FtMapGroup;

/* All that the views of one map have in common. Counted and read-only. */
typedef struct
{
  size_t n_cells;
  FtDot *dots; /* Of the cells that have a place, from the bottom up. */
  size_t n_dots;
  FtRange x;
  FtRange y;
  guint64 places_hash;

  FtLabels *labels;
  FtMapGroup *groups; /* The labels that some dot has. */
  size_t n_groups;
  float *values;
  FtColourScale scale;
  size_t n_blank; /* Dots of shade 0. */

  FtExpression *expression;
  FtLabels *notes;
  char *x_title;
  char *y_title;
  char *colour_title;
  char *corners[FT_N_MAP_CORNERS]; /* All or none. */
} FtDots;

typedef struct
{
  FtFigure parent;
  FtDots *dots;
  FtMapWindow window;
  GBytes *selection; /* Or NULL. */
} FtMapFigure;

/* From places to a drawing, whose y runs downwards. */
typedef struct
{
  FtPoint origin;
  FtPoint scale;
} FtProjection;

/* ft-map-dots.c */
FtDots *ft_dots_new (const FtCellMapSpec *spec);
FtDots *ft_dots_ref (FtDots *self);
void ft_dots_unref (FtDots *self);
FtColour ft_dots_get_colour (const FtDots *self, FtTheme theme, size_t shade);

/* ft-map-splat.c */
FtProjection ft_map_figure_project (const FtMapFigure *self, FtRect canvas);
void ft_map_figure_draw_dots (const FtMapFigure *self, FtPainter *painter, FtRect canvas);

/* ft-map-draw.c: for the class. */
void ft_map_figure_draw (const FtFigure *figure, FtPainter *painter, FtRect bounds);

static inline FtPoint
ft_projection_apply (const FtProjection *self, double x, double y)
{
  return (FtPoint){ self->origin.x + self->scale.x * x, self->origin.y + self->scale.y * y };
}
