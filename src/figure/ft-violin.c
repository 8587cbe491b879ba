#include "figure/ft-violin.h"

#include "figure/ft-density.h"

/* In em. */
#define LEAST_COLUMN 1.1
#define WIDEST_HALF 3.0
#define SPLIT_GAP 0.05

#define PERCENTILE_05 4
#define PERCENTILE_95 94

gboolean
ft_violin_fits (const FtPainter *painter, FtRect column)
{
  return column.width >= LEAST_COLUMN * painter->em;
}

static double
get_half_width (const FtViolin *self, const FtPainter *painter)
{
  return fmin (0.42 * self->column.width, WIDEST_HALF * painter->em);
}

static double
get_spine (const FtViolin *self, const FtPainter *painter)
{
  return self->column.x + self->column.width / 2 + self->side * SPLIT_GAP * painter->em;
}

double
ft_violin_get_x (const FtViolin *self, const FtPainter *painter)
{
  return get_spine (self, painter) + self->side * fmin (0.36 * get_half_width (self, painter), 0.45 * painter->em);
}

/* In fractions of the axis, so that the density is the one that the eye sees, also on a logarithmic scale. */
static FtDensity
estimate_density (const FtViolin *self, const FtAxis *axis)
{
  double positions[FT_N_PERCENTILES];

  for (size_t i = 0; i < FT_N_PERCENTILES; i++)
    positions[i] = ft_axis_locate (axis, self->percentiles[i]);
  return ft_density_estimate (positions, FT_N_PERCENTILES, (FtRange){ 0, 1 });
}

static void
trace_outline (const FtViolin *self, FtPainter *painter, const FtPlot *plot, const FtDensity *density)
{
  const double spine = get_spine (self, painter);
  const double half_width = get_half_width (self, painter);

  /* Up the right and down the left. */
  for (int direction = 1; direction >= -1; direction -= 2)
    {
      const gboolean is_flat = self->side == -direction;

      for (int step = 0; step <= FT_DENSITY_BINS; step += is_flat ? FT_DENSITY_BINS : 1)
        {
          const int i = direction > 0 ? step : FT_DENSITY_BINS - step;
          const double position = ft_range_at (density->range, (double) i / FT_DENSITY_BINS);

          cairo_line_to (painter->cr, spine + (is_flat ? 0 : direction * half_width * density->heights[i]),
                         plot->area.y + plot->area.height * (1 - position));
        }
    }
  cairo_close_path (painter->cr);
}

static void
draw_summary (const FtViolin *self, FtPainter *painter, const FtPlot *plot)
{
  const FtEstimate *estimate = &self->estimate;
  const FtColour ink = ft_painter_get_ink (painter, estimate->verdict == FT_VERDICT_OK ? FT_INK_TEXT : FT_INK_DIM);
  const double radius = fmin (0.21 * painter->em, 0.085 * self->column.width);
  const double x = get_spine (self, painter) + self->side * 0.9 * radius;

  ft_painter_trace_line (painter, (FtPoint){ x, ft_plot_locate (plot, 0, estimate->q05).y },
                         (FtPoint){ x, ft_plot_locate (plot, 0, estimate->q95).y });
  ft_painter_stroke (painter, ink, FT_HAIRLINE);
  ft_painter_draw_mark (painter, FT_MARK_MEDIAN, (FtPoint){ x, ft_plot_locate (plot, 0, estimate->median).y }, radius,
                        ink);
}

void
ft_violin_draw (const FtViolin *self, FtPainter *painter, const FtPlot *plot)
{
  const FtDensity density = estimate_density (self, &plot->y);
  const FtColour grey = ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.7);

  trace_outline (self, painter, plot, &density);
  switch (self->estimate.verdict)
    {
    case FT_VERDICT_OK:
      ft_painter_fill (painter, ft_colour_fade (self->colour, 0.92));
      break;
    case FT_VERDICT_UNINFORMATIVE:
      ft_painter_stroke (painter, self->colour, 1.2 * FT_HAIRLINE);
      break;
    case FT_VERDICT_OUTSIDE:
      ft_painter_hatch (painter, grey);
      trace_outline (self, painter, plot, &density);
      ft_painter_stroke (painter, grey, FT_HAIRLINE);
      break;
    }
  draw_summary (self, painter, plot);
}

void
ft_violin_draw_as_prior (const FtViolin *self, FtPainter *painter, const FtPlot *plot)
{
  const FtDensity density = estimate_density (self, &plot->y);

  trace_outline (self, painter, plot, &density);
  ft_painter_fill (painter, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.085));
}

void
ft_violin_draw_as_prior_band (const FtViolin *self, FtPainter *painter, const FtPlot *plot)
{
  const double top = ft_plot_locate (plot, 0, self->percentiles[PERCENTILE_95]).y;
  const double bottom = ft_plot_locate (plot, 0, self->percentiles[PERCENTILE_05]).y;

  ft_painter_fill_rect (painter, (FtRect){ self->column.x, top, self->column.width, bottom - top },
                        ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.05));
}

void
ft_violin_draw_as_interval (const FtViolin *self, FtPainter *painter, const FtPlot *plot)
{
  const FtEstimate *estimate = &self->estimate;
  const gboolean is_ok = estimate->verdict == FT_VERDICT_OK;
  const FtColour colour =
      estimate->verdict == FT_VERDICT_OUTSIDE ? ft_painter_get_ink (painter, FT_INK_DIM) : self->colour;
  const double x = self->column.x + self->column.width * (0.5 + 0.2 * self->side);
  const double width = fmin (self->column.width * (self->side == FT_SIDE_BOTH ? 0.8 : 0.4), 0.25 * painter->em);
  const double top = ft_plot_locate (plot, 0, estimate->q95).y;
  const double dot = fmax (1.4 * width, 0.2 * painter->em);
  const double median = ft_plot_locate (plot, 0, estimate->median).y;

  ft_painter_fill_rect (painter, (FtRect){ x - width / 2, top, width, ft_plot_locate (plot, 0, estimate->q05).y - top },
                        ft_colour_fade (colour, is_ok ? 0.55 : 0.18));
  /* At this size, only leaving out the median sets a doubtful estimate apart. */
  if (is_ok)
    ft_painter_fill_rect (painter, (FtRect){ x - dot / 2, median - dot / 2, dot, dot }, colour);
}
