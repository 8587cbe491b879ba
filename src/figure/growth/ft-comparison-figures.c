/* The models' R² on unseen wells: split by split, and against the amount of training data. */
#include "base/ft-english.h"
#include "figure/ft-geometry.h"
#include "figure/ft-grid-figure.h"
#include "figure/growth/ft-growth-figures.h"
#include "figure/growth/ft-growth-marks.h"
#include "growth/ft-contest.h"

/* Spreads dots evenly across a column, in no visible order. */
#define GOLDEN_RATIO 1.618033988749895

typedef struct
{
  FtGridFigure parent;
  FtTable *summary;
  const char *names[FT_N_ENTRANTS];
  FtAxis r2;
} Scores;

static const char *
get_label (const FtTable *table, size_t row)
{
  FT_KEEP_ENGLISH;
  return ft_entrant_get_label (ft_table_read_text (table, row, "model"));
}

static void
draw_model (const Scores *self, FtPainter *painter, const FtPlot *plot, size_t row)
{
  const FtTable *rounds = self->parent.parent.data;
  const size_t n_rounds = ft_table_get_n_rows (rounds) / ft_table_get_n_rows (self->summary);
  const size_t entrant = row % FT_N_ENTRANTS;
  const double middle = (double) entrant + 0.5;
  const double mean = ft_table_read_number (self->summary, row, "r2");
  const FtRange interval = { ft_table_read_number (self->summary, row, "low"),
                             ft_table_read_number (self->summary, row, "high") };
  const FtColour ink = ft_painter_get_ink (painter, FT_INK_TEXT);

  for (size_t i = 0; i < n_rounds; i++)
    {
      const double r2 = ft_table_read_number (rounds, row * n_rounds + i, "r2");

      if (isfinite (r2))
        ft_painter_draw_mark (painter, FT_MARK_DOT,
                              ft_plot_locate (plot, middle + 0.6 * (fmod (GOLDEN_RATIO * (double) i, 1) - 0.5), r2),
                              0.17 * painter->em, ft_colour_fade (ft_palette_get_series (entrant), 0.6));
    }
  if (!isfinite (mean))
    return;
  ft_plot_trace (plot, painter, (FtPoint[]){ { middle, interval.lower }, { middle, interval.upper } }, 2);
  ft_painter_stroke (painter, ink, 0.14);
  ft_painter_draw_mark (painter, FT_MARK_MEDIAN, ft_plot_locate (plot, middle, mean), 0.26 * painter->em, ink);
  ft_painter_add_hover (painter, ft_plot_get_column (plot, entrant), FT_NONE, "%s\nR²: %.4f (%.4f to %.4f)",
                        self->names[entrant], mean, interval.lower, interval.upper);
}

static void
draw_splitting (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Scores *self = (const Scores *) figure;
  FtPlot plot = { .x = ft_axis_for_categories (self->names, FT_N_ENTRANTS), .y = self->r2 };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t entrant = 0; entrant < FT_N_ENTRANTS; entrant++)
    draw_model (self, painter, &plot, panel * FT_N_ENTRANTS + entrant);
}

static void
draw_learning (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Scores *self = (const Scores *) figure;
  const size_t n = ft_table_get_n_rows (figure->data) / FT_N_ENTRANTS;
  g_autofree FtPoint *points = g_new (FtPoint, n);
  FtPlot plot = { .x = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, NULL), .y = self->r2 };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t entrant = 0; entrant < FT_N_ENTRANTS; entrant++)
    {
      for (size_t i = 0; i < n; i++)
        {
          const FtPoint point = points[i] = (FtPoint){ ft_table_read_number (figure->data, entrant * n + i, "fraction"),
                                                       ft_table_read_number (figure->data, entrant * n + i, "r2") };

          ft_painter_add_hover (
              painter, ft_rect_around (ft_plot_locate (&plot, point.x, point.y), 2 * painter->em, painter->em), FT_NONE,
              "%s, on %.0f%% of the training wells\nR²: %.4f", self->names[entrant], 100 * point.x, point.y);
        }
      ft_plot_draw_curve (&plot, painter, points, n, ft_palette_get_series (entrant));
    }
}

static void
clear_scores (FtFigure *figure)
{
  ft_table_unref (((Scores *) figure)->summary);
  ft_grid_figure_clear (figure);
}

/* Each model has @stride rows of @summary in turn. */
static Scores *
new_scores (FtTable *data, FtTable *summary, size_t stride)
{
  static const FtFigureClass class = {
    .size = sizeof (Scores), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_scores
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Scores *self = (Scores *) figure;
  FtRange range = { 1, 1 };

  figure->data = ft_table_ref (data);
  self->summary = ft_table_ref (summary);
  for (size_t i = 0; i < FT_N_ENTRANTS; i++)
    self->names[i] = get_label (summary, i * stride);
  for (size_t row = 0; row < ft_table_get_n_rows (data); row++)
    ft_range_include (&range, ft_table_read_number (data, row, "r2"));
  if (range.lower < 0)
    ft_legend_add_ink (&figure->key, FT_SWATCH_ARROW, FT_INK_DIM, "R² below 0 is drawn at 0");
  self->r2 = ft_axis_for_data (FT_SCALE_LINEAR, (FtRange){ CLAMP (range.lower, 0, 0.99), 1 }, NULL);
  self->parent.panel = (FtSize){ 22, 20 };
  self->parent.y_title = "R² on unseen wells";
  return self;
}

FtFigure *
ft_figure_new_growth_comparison (FtTable *comparison, FtTable *rounds)
{
  Scores *self = new_scores (rounds, comparison, 1);
  FtFigure *figure = &self->parent.parent;

  figure->title = g_strdup ("Model comparison");
  figure->description = g_strdup ("R² of five models on wells that they have not seen, with a dot for each split.");
  ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Mean and its 95% interval; a dot is one split");
  self->parent.draw_panel = draw_splitting;
  ft_grid_figure_add_panel (&self->parent, g_strdup ("Wells held out"));
  if (ft_table_get_n_rows (comparison) > FT_N_ENTRANTS)
    ft_grid_figure_add_panel (&self->parent, g_strdup ("Whole conditions held out"));
  return figure;
}

FtFigure *
ft_figure_new_growth_learning (FtTable *learning)
{
  Scores *self = new_scores (learning, learning, ft_table_get_n_rows (learning) / FT_N_ENTRANTS);
  FtFigure *figure = &self->parent.parent;

  figure->title = g_strdup ("Learning curves");
  figure->description = g_strdup ("R² of five models on unseen wells, as they are given more of the training wells.");
  for (size_t i = 0; i < FT_N_ENTRANTS; i++)
    ft_legend_add_colour (&figure->legend, FT_SWATCH_LINE, ft_palette_get_series (i), self->names[i]);
  self->parent.draw_panel = draw_learning;
  self->parent.x_title = "Share of the training wells used";
  ft_grid_figure_add_panel (&self->parent, g_strdup ("Wells held out"));
  return figure;
}
