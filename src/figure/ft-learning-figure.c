/* The loss on training and validation twins as training goes on. */
#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"
#include "figure/ft-result-figures.h"

typedef struct
{
  FtFigure parent;
  FtPoint *training;
  FtPoint *validation;
  size_t n_points;
  FtPlot plot;
} Learning;

static void
add_hovers (const Learning *self, FtPainter *painter, const FtPlot *plot)
{
  double left = plot->area.x;

  for (size_t i = 0; i < self->n_points; i++)
    {
      const double batch = self->training[i].x;
      const double limit = i + 1 < self->n_points ? (batch + self->training[i + 1].x) / 2 : plot->x.range.upper;
      const double right = ft_plot_locate (plot, limit, 0).x;

      ft_painter_add_hover (painter, (FtRect){ left, plot->area.y, right - left, plot->area.height }, FT_NONE,
                            "Batch %.0f\nTraining loss: %.3f\nValidation loss: %.3f", batch, self->training[i].y,
                            self->validation[i].y);
      left = right;
    }
}

static void
draw_learning (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Learning *self = (const Learning *) figure;
  FtPlot plot = self->plot;

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  ft_plot_draw_curve (&plot, painter, self->training, self->n_points, ft_painter_get_ink (painter, FT_INK_SECOND));
  ft_plot_draw_curve (&plot, painter, self->validation, self->n_points, ft_painter_get_ink (painter, FT_INK_FIRST));
  add_hovers (self, painter, &plot);
}

static double
get_learning_height (const FtFigure *figure, double width)
{
  return CLAMP (0.3 * width, 14, 20);
}

static void
clear_learning (FtFigure *figure)
{
  g_free (((Learning *) figure)->training);
  g_free (((Learning *) figure)->validation);
}

static void
read_points (Learning *self, const FtTable *table)
{
  const size_t batch_column = ft_table_find_column (table, "batch");
  const size_t training_column = ft_table_find_column (table, "training");
  const size_t validation_column = ft_table_find_column (table, "validation");
  const gboolean is_by_epochs = ft_table_find_column (table, "rate") != FT_NONE;
  FtRange batches = { 0, 100 };
  FtRange losses = FT_RANGE_EMPTY;

  self->n_points = ft_table_get_n_rows (table);
  self->training = g_new (FtPoint, self->n_points);
  self->validation = g_new (FtPoint, self->n_points);
  for (size_t i = 0; i < self->n_points; i++)
    {
      const double batch = ft_table_get_number (table, i, batch_column);

      self->training[i] = (FtPoint){ batch, ft_table_get_number (table, i, training_column) };
      self->validation[i] = (FtPoint){ batch, ft_table_get_number (table, i, validation_column) };
      ft_range_include (&batches, batch);
      ft_range_include (&losses, self->training[i].y);
      ft_range_include (&losses, self->validation[i].y);
    }
  self->plot =
      (FtPlot){ .x = ft_axis_for_data (FT_SCALE_LINEAR, batches, "Batches of twins"),
                .y = ft_axis_for_data (FT_SCALE_LINEAR, losses, is_by_epochs ? "Mean squared error" : "Loss (nats)") };
}

FtFigure *
ft_figure_new_learning (FtTable *learning)
{
  static const FtFigureClass class = {
    .size = sizeof (Learning), .draw = draw_learning, .get_height = get_learning_height, .clear = clear_learning
  };
  FtFigure *figure = ft_figure_alloc (&class);

  figure->title = g_strdup ("Learning curve");
  figure->description =
      g_strdup ("Learning curve. The loss on training and validation twins as training goes on. Lower is better.");
  figure->data = learning != NULL ? ft_table_ref (learning) : ft_table_new ();
  ft_legend_add_ink (&figure->legend, FT_SWATCH_LINE, FT_INK_SECOND, "Training");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_LINE, FT_INK_FIRST, "Validation");
  read_points ((Learning *) figure, figure->data);
  return figure;
}
