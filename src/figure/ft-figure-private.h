/* ft-figure-private.h: for writing a kind of figure. Its struct starts with an FtFigure, which looks after the title
 * and legends; its class draws the rest. */
#pragma once

#include "figure/ft-legend.h"

/* In em, on every side of a figure that is not bare. */
#define FT_FIGURE_MARGIN 0.6

typedef struct
{
  size_t size;          /* Of the struct. */
  gboolean hides_title; /* As a page of panels does, which leaves that to the caption. */
  gboolean is_bare;     /* No margin or title: it is all content. */
  void (*draw) (const FtFigure *figure, FtPainter *painter, FtRect bounds);
  double (*get_height) (const FtFigure *figure, double width); /* The content's best, both in em. */
  void (*clear) (FtFigure *figure);

  /* For content that scales down as a whole, text and all: the largest font that @room allows. May be NULL. */
  double (*get_largest_font) (const FtFigure *figure, FtSize room);
} FtFigureClass;

/* The constructor fills these in, and the figure owns them. */
struct _FtFigure
{
  const FtFigureClass *class;
  char *title;
  char *description;
  FtTable *data;
  FtTable *(*new_data) (const FtFigure *figure); /* In place of that, to make it only when it is first wanted. */
  gboolean has_image;
  FtLegend legend; /* Beside the title: the series. */
  FtLegend key;    /* At the foot: how to read the marks. The panels of a page share one. */
};

/* A zeroed struct of the class's size. */
FtFigure *ft_figure_alloc (const FtFigureClass *class);

/* The title, after a panel's @letter unless that is NULL, and the legend. Measuring returns the height. */
double ft_figure_measure_header (const FtFigure *self, FtPainter *painter, const char *letter, double width);
void ft_figure_draw_header (const FtFigure *self, FtPainter *painter, const char *letter, FtRect bounds);

/* The best height of the header and content for a width, both in em. */
double ft_figure_get_panel_height (const FtFigure *self, double width);

/* ft_figure_draw() on a painter of the caller's own. */
void ft_figure_paint (const FtFigure *self, FtPainter *painter, double width, double height);
