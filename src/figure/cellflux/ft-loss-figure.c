/* The loss of each fit as it goes on. */
#include "figure/cellflux/ft-flux-plots.h"
#include "figure/cells/ft-colour-scale.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-geometry.h"
#include "model/ft-labels.h"

#define MOST_IN_LEGEND 24

/* In em. */
#define HOVER_SIZE 1.2

typedef struct
{
  const char *sample; /* The data's. */
  double seed;
  size_t colour;
  size_t first;
  size_t n_points;
} Curve;

typedef struct
{
  FtFigure parent;
  FtPoint *points;
  Curve *curves;
  size_t n_curves;
  FtPlot plot;
} Loss;

static void
add_hovers (const Curve *curve, const FtPoint *points, FtPainter *painter, const FtPlot *plot)
{
  const double size = HOVER_SIZE * painter->em;
  FtPoint previous = { -size, -size };

  for (size_t i = 0; i < curve->n_points; i++)
    {
      const FtPoint at = ft_plot_locate (plot, points[i].x, points[i].y);

      if (ft_point_distance (at, previous) < size && i + 1 < curve->n_points)
        continue;
      previous = at;
      ft_painter_add_hover (painter, ft_rect_around (at, size, size), FT_NONE, "%s, seed %.0f\nEpoch %.0f: loss %.4g",
                            *curve->sample != '\0' ? curve->sample : "All samples", curve->seed, points[i].x,
                            points[i].y);
    }
}

static void
draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Loss *self = (const Loss *) figure;
  FtPlot plot = self->plot;

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t i = 0; i < self->n_curves; i++)
    {
      const Curve *curve = &self->curves[i];

      ft_plot_trace (&plot, painter, self->points + curve->first, curve->n_points);
      ft_painter_stroke (painter, ft_colour_for_label (curve->colour), 0.1);
      if (painter->hovers != NULL)
        add_hovers (curve, self->points + curve->first, painter, &plot);
    }
}

static double
get_height (const FtFigure *figure, double width)
{
  return CLAMP (0.4 * width, 15, 22);
}

static void
clear (FtFigure *figure)
{
  g_free (((Loss *) figure)->points);
  g_free (((Loss *) figure)->curves);
}

static void
read_curves (Loss *self, const FtTable *table)
{
  const size_t n_rows = ft_table_get_n_rows (table);
  g_autoptr (FtLabels) samples = ft_labels_new (0);
  FtRange epochs = { 1, 100 };
  FtRange losses = n_rows > 0 ? FT_RANGE_EMPTY : (FtRange){ 1, 1000 };
  Curve *curve = NULL;

  self->points = g_new (FtPoint, n_rows);
  for (size_t row = 0; row < n_rows; row++)
    {
      const char *sample = ft_table_read_text (table, row, "sample");
      const double seed = ft_table_read_number (table, row, "seed");
      const double epoch = ft_table_read_number (table, row, "epoch");
      const double loss = ft_table_read_number (table, row, "total");

      if (curve == NULL || curve->seed != seed || !g_str_equal (curve->sample, sample))
        curve = FT_APPEND (self->curves, self->n_curves,
                           ((Curve){ sample, seed, *sample != '\0' ? ft_labels_add (samples, sample) : 0, row, 0 }));
      curve->n_points++;
      self->points[row] = (FtPoint){ fmax (epoch, 1), loss > 0 ? loss : (double) NAN };
      ft_range_include (&epochs, self->points[row].x);
      ft_range_include (&losses, self->points[row].y);
    }
  for (guint i = 0; samples->names->len <= MOST_IN_LEGEND && i < samples->names->len; i++)
    ft_legend_add_colour (&self->parent.legend, FT_SWATCH_LINE, ft_colour_for_label (i), samples->names->pdata[i]);
  self->plot = (FtPlot){ .x = ft_axis_for_data (FT_SCALE_LOG, epochs, "Epochs"),
                         .y = ft_axis_for_data (FT_SCALE_LOG, losses, "Loss (no unit)") };
}

static gboolean
is_of_losses (const FtTable *table)
{
  static const char *const columns[] = { "sample", "seed", "epoch", "total" };

  for (size_t i = 0; table != NULL && i < G_N_ELEMENTS (columns); i++)
    if (ft_table_find_column (table, columns[i]) == FT_NONE)
      return FALSE;
  return table != NULL;
}

FtFigure *
ft_figure_new_flux_loss (FtTable *loss)
{
  static const FtFigureClass class = { .size = sizeof (Loss), .draw = draw, .get_height = get_height, .clear = clear };
  FtFigure *figure = ft_figure_alloc (&class);

  figure->title = g_strdup ("Loss while fitting");
  figure->description = g_strdup ("The loss of each fit against its epochs. A curve flattens as its fit converges.");
  figure->data = is_of_losses (loss) ? ft_table_ref (loss) : ft_table_new ();
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT, "The fit from one seed; lower is better");
  read_curves ((Loss *) figure, figure->data);
  return figure;
}
