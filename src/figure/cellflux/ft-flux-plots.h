/* ft-flux-plots.h: the kinds of plot that single-cell fluxes need. Each copies what it is given. To fill them from a
 * result, see project/cellflux/ft-flux-figures.h. */
#pragma once

#include "cellflux/ft-flux-summary.h"
#include "figure/ft-painter.h"

/* From the table `loss`, finished or not. NULL, or a table of anything else, gives empty axes. */
FtFigure *ft_figure_new_flux_loss (FtTable *loss);

typedef struct
{
  const char *label;
  FtSeedSpread spread;
} FtSeedRow;

/* The rows that lie furthest from zero, each with its range over the seeds. Reorders @rows. NULL if there are none. */
FtFigure *ft_figure_new_seed_ranges (const char *title, const char *axis_title, FtSeedRow *rows, size_t n_rows);

typedef struct
{
  const char *title;
  const FtModel *model; /* Within FT_PATHWAY_MAX_PARTS. */
  const char *sample;
  const double *fluxes; /* For each reaction, like the verdicts; NAN for none. */
  const FtFluxVerdict *verdicts;
} FtCellPathwaySpec;

/* A figure that a canvas can show. */
FtFigure *ft_figure_new_cell_pathway (const FtCellPathwaySpec *spec);

/* Panels of shares, from 0 to 100%. */
typedef struct _FtSharePlot FtSharePlot;

typedef struct
{
  size_t panel;
  FtPoint at;      /* Column i of a plot with columns spans i to i + 1. */
  FtRange x_range; /* NAN for none. */
  FtRange y_range;
  FtRange allowed; /* The y that the MIDs allow; NAN if that is not known. */
  FtColour colour;
  FtMark mark;
  const char *text; /* On hover. */
} FtSharePoint;

/* With the NULL-terminated @columns along x or, if that is NULL, another share called @x_title, and the diagonal.
 * The axes' titles must be static. Takes @data. */
FtSharePlot *ft_share_plot_new (const char *const *columns, const char *x_title, const char *y_title, FtTable *data);
void ft_share_plot_add_panel (FtSharePlot *self, const char *heading);
void ft_share_plot_add_point (FtSharePlot *self, FtSharePoint point);

/* Adds to the legend, unless @label is there. */
void ft_share_plot_name_colour (FtSharePlot *self, FtColour colour, const char *label);

/* Returns NULL, having freed it, if it has no points. */
FtFigure *ft_share_plot_finish (FtSharePlot *self, const char *title);
