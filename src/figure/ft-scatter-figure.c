/* Two quantities across patients, with Pearson's r and the band of the line. */
#include "base/ft-english.h"
#include "figure/ft-findings-figures.h"
#include "figure/ft-patient-points.h"

#define N_BAND_STEPS 48

typedef struct
{
  FtPatientFigure parent;
  char *labels[2]; /* Each for x, then y. */
  FtAxis axes[2];
  GArray *points[2];
  size_t n;
  gboolean has_line;
  FtCorrelation line; /* On the axes' scales, like @span. */
  FtRange span;
} Scatter;

static double
to_scale (const FtAxis *axis, double value)
{
  return axis->scale == FT_SCALE_LOG ? log (value) : value;
}

static double
from_scale (const FtAxis *axis, double value)
{
  return axis->scale == FT_SCALE_LOG ? exp (value) : value;
}

static void
draw_line (const Scatter *self, FtPainter *painter, const FtPlot *plot)
{
  const FtColour colour = ft_palette_get_series (0);
  FtPoint line[N_BAND_STEPS];
  FtPoint band[2 * N_BAND_STEPS];

  for (int i = 0; i < N_BAND_STEPS; i++)
    {
      const double along = ft_range_at (self->span, i / (N_BAND_STEPS - 1.0));
      const double x = from_scale (&plot->x, along);
      const FtEffect y = ft_correlation_at (&self->line, along);
      const double value = from_scale (&plot->y, y.value);

      line[i] = (FtPoint){ x, ft_range_contains (plot->y.range, value) ? value : (double) NAN };
      band[i] = (FtPoint){ x, from_scale (&plot->y, y.interval.upper) };
      band[2 * N_BAND_STEPS - 1 - i] = (FtPoint){ x, from_scale (&plot->y, y.interval.lower) };
    }
  ft_plot_trace (plot, painter, band, G_N_ELEMENTS (band));
  ft_painter_fill (painter, ft_colour_fade (colour, 0.2));
  ft_plot_draw_curve (plot, painter, line, G_N_ELEMENTS (line), colour);
}

static void
draw_scatter (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Scatter *self = (const Scatter *) figure;
  FtPlot plot = { .x = self->axes[0], .y = self->axes[1] };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  if (self->has_line)
    draw_line (self, painter, &plot);
  for (size_t i = 0; i < self->n; i++)
    {
      FtPatientPoint x = g_array_index (self->points[0], FtPatientPoint, i);
      const FtPatientPoint y = g_array_index (self->points[1], FtPatientPoint, i);
      g_autofree char *x_text = ft_scale_dup_text (plot.x.scale, x.value);
      g_autofree char *y_text = ft_scale_dup_text (plot.y.scale, y.value);
      g_autofree char *values = g_strdup_printf ("%s: %s\n%s: %s", self->labels[0], x_text, self->labels[1], y_text);

      x.is_informative &= y.is_informative;
      ft_patient_figure_draw_point (&self->parent, painter, &x, ft_plot_locate (&plot, x.value, y.value),
                                    ft_painter_get_ink (painter, FT_INK_TEXT), values);
    }
}

static double
get_scatter_height (const FtFigure *figure, double width)
{
  return CLAMP (0.45 * width, 18, 26);
}

static void
clear_scatter (FtFigure *figure)
{
  Scatter *self = (Scatter *) figure;

  for (size_t i = 0; i < 2; i++)
    {
      g_free (self->labels[i]);
      g_array_unref (self->points[i]);
    }
  ft_patient_figure_clear (figure);
}

static void
fit_line (Scatter *self)
{
  g_autofree double *x = g_new0 (double, self->n + 1);
  g_autofree double *y = g_new0 (double, self->n + 1);

  self->span = FT_RANGE_EMPTY;
  for (size_t i = 0; i < self->n; i++)
    {
      x[i] = to_scale (&self->axes[0], g_array_index (self->points[0], FtPatientPoint, i).value);
      y[i] = to_scale (&self->axes[1], g_array_index (self->points[1], FtPatientPoint, i).value);
      ft_range_include (&self->span, x[i]);
    }
  self->line = ft_correlate (x, y, self->n);
  self->has_line = isfinite (self->line.slope);
}

static void
annotate (Scatter *self, const FtFinding *finding)
{
  FT_KEEP_ENGLISH;
  FtFigure *figure = &self->parent.parent;
  g_autofree char *effect = ft_finding_dup_effect (finding, self->parent.result->inputs.model);
  g_autofree char *p = ft_p_dup_text (finding->p_adjusted);
  g_autofree char *text = g_strdup_printf ("%s, adjusted %s, n = %zu", effect, p, self->n);

  if (isnan (finding->p))
    {
      ft_legend_add_ink (&figure->legend, FT_SWATCH_CROSS, FT_INK_DIM, ft_outcome_get_label (finding->outcome));
      return;
    }
  fit_line (self);
  ft_legend_add_colour (&figure->legend, FT_SWATCH_LINE, ft_palette_get_series (0), text);
  ft_legend_add_colour (&figure->key, FT_SWATCH_FAINT_BOX, ft_palette_get_series (0),
                        "95% band of the line. A point is a patient.");
}

FtFigure *
ft_figure_new_scatter (const FtResult *result, const char *x, const char *y)
{
  static const FtFigureClass class = {
    .size = sizeof (Scatter), .draw = draw_scatter, .get_height = get_scatter_height, .clear = clear_scatter
  };
  Scatter *self = (Scatter *) ft_patient_figure_alloc (&class, result);
  FtFigure *figure = &self->parent.parent;
  g_autoptr (GArray) findings = ft_findings_dup (result, FT_BY_PATIENT);
  const char *const ids[] = { x, y, NULL };

  for (size_t i = 0; i < 2; i++)
    {
      self->labels[i] = ft_findings_dup_label (result->inputs.model, FT_BY_PATIENT, ids[i]);
      self->points[i] = ft_patient_figure_load (&self->parent, FT_BY_PATIENT, ids[i]);
      self->axes[i] =
          ft_patient_figure_get_axis (&self->parent, FT_BY_PATIENT, ids[i], self->points[i], self->labels[i]);
    }

  /* A sample is outside as a whole, so every quantity has the same patients. */
  self->n = self->points[0]->len == self->points[1]->len ? self->points[0]->len : 0;
  for (guint i = 0; i < findings->len; i++)
    {
      const FtFinding *finding = &g_array_index (findings, FtFinding, i);

      if (g_strv_contains (ids, finding->first) && g_strv_contains (ids, finding->second))
        annotate (self, finding);
    }
  figure->title = g_strdup ("Correlation across patients");
  figure->description =
      g_strdup_printf ("A scatter plot of %zu patients: %s against %s.", self->n, self->labels[1], self->labels[0]);
  return figure;
}
