/* Doublets are a few cells in a hundred, which a violin would hide, so their scores are counted on a log scale. */
#include "base/ft-english.h"
#include "figure/cells/ft-cell-figures.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"

#define N_BINS 40

/* Where the bars start, so that one of a single cell can be seen. */
#define FOOT 0.5

typedef struct
{
  FtFigure parent;
  FtAxis x;
  size_t counts[N_BINS];
  size_t most;
  double limit;
} Doublets;

static double
get_edge (const Doublets *self, size_t bin)
{
  return ft_range_at (self->x.range, (double) bin / N_BINS);
}

static void
draw_doublets (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Doublets *self = (const Doublets *) figure;
  FtPlot plot = { .x = self->x, .y = ft_axis_for_data (FT_SCALE_LOG, (FtRange){ 1, (double) self->most }, "Cells") };

  plot.y.range.lower = FOOT;
  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t bin = 0; bin < N_BINS; bin++)
    {
      const size_t count = self->counts[bin];
      const FtPoint top = ft_plot_locate (&plot, get_edge (self, bin), fmax ((double) count, FOOT));
      const FtRect bar = { top.x, top.y, 0.9 * plot.area.width / N_BINS, plot.area.y + plot.area.height - top.y };

      ft_painter_fill_rect (painter, bar, ft_palette_get_series (0));
      ft_painter_add_hover (painter, (FtRect){ bar.x, plot.area.y, plot.area.width / N_BINS, plot.area.height },
                            FT_NONE, count == 1 ? "%g to %g: %zu cell" : "%g to %g: %zu cells", get_edge (self, bin),
                            get_edge (self, bin + 1), count);
    }
  if (isfinite (self->limit))
    {
      ft_plot_trace (&plot, painter, (FtPoint[]){ { self->limit, FOOT }, { self->limit, plot.y.range.upper } }, 2);
      ft_painter_stroke_dashed (painter, ft_painter_get_ink (painter, FT_INK_WARNING), 0.1);
    }
}

static double
get_height (const FtFigure *figure, double width)
{
  return 13;
}

static void
clear_doublets (FtFigure *figure)
{
}

static FtTable *
new_data (const Doublets *self)
{
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_NUMBER, "from", "to", "cells", NULL);
  for (size_t bin = 0; bin < N_BINS; bin++)
    {
      ft_table_append_number (data, get_edge (self, bin));
      ft_table_append_number (data, get_edge (self, bin + 1));
      ft_table_append_number (data, (double) self->counts[bin]);
    }
  return data;
}

FtFigure *
ft_figure_new_doublet_scores (const float *scores, size_t n_cells, double limit)
{
  FT_KEEP_ENGLISH;
  static const FtFigureClass class = {
    .size = sizeof (Doublets), .draw = draw_doublets, .get_height = get_height, .clear = clear_doublets
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Doublets *self = (Doublets *) figure;
  FtRange range = { 0, 0 };
  size_t n_above = 0;

  ft_range_include (&range, limit);
  for (size_t cell = 0; cell < n_cells; cell++)
    ft_range_include (&range, (double) scores[cell]);
  self->x = ft_axis_for_data (FT_SCALE_LINEAR, range, "Score, from 0 to 1");
  self->limit = limit;
  for (size_t cell = 0; cell < n_cells; cell++)
    if (isfinite (scores[cell]))
      {
        const size_t bin = (size_t) fmin (N_BINS * ft_axis_locate (&self->x, (double) scores[cell]), N_BINS - 1);

        self->counts[bin]++;
        self->most = MAX (self->most, self->counts[bin]);
        n_above += (double) scores[cell] > limit;
      }

  g_autofree char *label = g_strdup_printf (
      n_above == 1 ? "Limit %g, with %zu cell above it" : "Limit %g, with %zu cells above it", limit, n_above);

  if (isfinite (limit))
    ft_legend_add_ink (&figure->legend, FT_SWATCH_DASHES, FT_INK_WARNING, label);
  figure->title = g_strdup (ft_cell_measure_get_label (FT_MEASURE_DOUBLET_SCORE));
  figure->description = g_strdup ("How many cells have each doublet score, on a logarithmic scale.");
  figure->data = new_data (self);
  return figure;
}
