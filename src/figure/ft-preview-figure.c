#include "figure/ft-preview-figure.h"

#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"

/* Forgives a window in hours that has no exact equivalent in minutes. */
#define HOURS_SLACK 1e-8

typedef struct
{
  size_t sample;
  const char *name;
  double hours;
  double mean;
  double sd;
  gboolean is_within;
} Reading;

typedef struct
{
  FtFigure parent;
  double hours[FT_PREVIEW_TIMES];
  FtBand band;
  Reading *readings;
  size_t n_readings;
  FtRange fractions;
} PreviewFigure;

static void
draw_band (const PreviewFigure *self, FtPainter *painter, const FtPlot *plot)
{
  const FtColour colour = ft_painter_get_ink (painter, FT_INK_TWIN);
  const double step = plot->area.width * ft_axis_locate (&plot->x, self->hours[1]);
  FtPoint outline[2 * FT_PREVIEW_TIMES];
  FtPoint medians[FT_PREVIEW_TIMES];

  for (size_t i = 0; i < FT_PREVIEW_TIMES; i++)
    {
      const FtPoint top = ft_plot_locate (plot, self->hours[i], self->band.high[i]);
      const FtPoint bottom = ft_plot_locate (plot, self->hours[i], self->band.low[i]);

      outline[i] = (FtPoint){ self->hours[i], self->band.high[i] };
      outline[2 * FT_PREVIEW_TIMES - 1 - i] = (FtPoint){ self->hours[i], self->band.low[i] };
      medians[i] = (FtPoint){ self->hours[i], self->band.median[i] };
      ft_painter_add_hover (painter, (FtRect){ top.x - step / 2, top.y, step, bottom.y - top.y }, FT_NONE,
                            "Twins after %.2g h\nMedian: %.2f%%\n98%% of them: %.2f%% to %.2f%%", self->hours[i],
                            100 * self->band.median[i], 100 * self->band.low[i], 100 * self->band.high[i]);
    }
  ft_plot_trace (plot, painter, outline, G_N_ELEMENTS (outline));
  ft_painter_fill (painter, ft_colour_fade (colour, 0.25));
  ft_plot_draw_curve (plot, painter, medians, FT_PREVIEW_TIMES, colour);
}

static void
draw_reading (const Reading *reading, FtPainter *painter, const FtPlot *plot)
{
  const gboolean is_selected = reading->sample == painter->selected_sample;
  const FtColour colour = ft_painter_get_ink (painter, reading->is_within ? FT_INK_TEXT : FT_INK_WARNING);
  const FtPoint at = ft_plot_locate (plot, reading->hours, reading->mean);
  const double reach = 0.45 * painter->em;

  if (is_selected)
    ft_painter_draw_mark (painter, FT_MARK_DOT, at, reach, ft_painter_get_ink (painter, FT_INK_SELECTION));
  ft_painter_trace_line (painter, ft_plot_locate (plot, reading->hours, reading->mean - reading->sd),
                         ft_plot_locate (plot, reading->hours, reading->mean + reading->sd));
  ft_painter_stroke (painter, colour, FT_HAIRLINE);
  ft_painter_draw_mark (painter, reading->is_within ? FT_MARK_MEDIAN : FT_MARK_CROSS, at,
                        (reading->is_within ? 0.22 : 0.32) * painter->em, colour);
  ft_painter_add_hover (painter, (FtRect){ at.x - reach, at.y - reach, 2 * reach, 2 * reach }, reading->sample,
                        "%s\n%.2f%% after %.0f min\n%s", reading->name, 100 * reading->mean, 60 * reading->hours,
                        reading->is_within ? "Within the twins" : "Outside the twins");
}

static void
draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const PreviewFigure *self = (const PreviewFigure *) figure;
  const FtRange hours = { 0, self->hours[FT_PREVIEW_TIMES - 1] };
  FtPlot plot = { .x = ft_axis_for_data (FT_SCALE_LINEAR, hours, "Infusion time (h)"),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, self->fractions, "Enrichment") };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  draw_band (self, painter, &plot);
  for (size_t i = 0; i < self->n_readings; i++)
    draw_reading (&self->readings[i], painter, &plot);
}

static double
get_height (const FtFigure *figure, double width)
{
  return 0.5 * width;
}

static void
clear (FtFigure *figure)
{
  g_free (((PreviewFigure *) figure)->readings);
}

static FtCoverage
read_samples (PreviewFigure *self, const FtPreview *preview, const FtSamples *samples, FtPeak peak)
{
  const FtModel *model = ft_preview_get_model (preview);
  const FtRange window = { model->hours.lower - HOURS_SLACK, model->hours.upper + HOURS_SLACK };
  FtCoverage coverage = { 0 };

  self->readings = g_new (Reading, samples->n_items);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      const FtMid *mid = ft_sample_find_mid (sample, model, peak.metabolite);
      const double hours = sample->minutes / 60.0;

      if (mid == NULL || peak.mass >= mid->n_masses || isnan (mid->masses[peak.mass].mean))
        continue;
      if (!ft_range_contains (window, hours))
        {
          coverage.n_untimed++;
          continue;
        }

      const double mean = mid->masses[peak.mass].mean;
      const double sd = fmax (mid->masses[peak.mass].sd, 0.0);
      const double slack = fmax (sd, (double) FT_LEAST_SD);
      const FtRange twins = ft_preview_get_range_at (preview, &self->band, hours);
      const gboolean is_within = mean + slack >= twins.lower && mean - slack <= twins.upper;

      self->readings[self->n_readings++] = (Reading){ i, sample->name, hours, mean, sd, is_within };
      coverage.n_within += is_within ? 1 : 0;
      ft_range_include (&self->fractions, fmin (mean + sd, 1.0));
    }
  coverage.n_shown = self->n_readings;
  return coverage;
}

static void
append_row (FtTable *table, const char *sample, const double numbers[6])
{
  ft_table_append_text (table, sample);
  for (size_t i = 0; i < 6; i++)
    ft_table_append_number (table, numbers[i]);
}

static FtTable *
tabulate (const PreviewFigure *self, const FtPreview *preview)
{
  const double none = (double) NAN;
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "hours", "twins_p01", "twins_median", "twins_p99", "mean", "sd", NULL);
  for (size_t i = 0; i < FT_PREVIEW_TIMES; i++)
    append_row (table, NULL,
                (double[]){ self->hours[i], self->band.low[i], self->band.median[i], self->band.high[i], none, none });
  for (size_t i = 0; i < self->n_readings; i++)
    {
      const Reading *reading = &self->readings[i];
      const FtRange twins = ft_preview_get_range_at (preview, &self->band, reading->hours);

      append_row (table, reading->name,
                  (double[]){ reading->hours, twins.lower, none, twins.upper, reading->mean, reading->sd });
    }
  return table;
}

FtFigure *
ft_figure_new_preview (FtPreview *preview, const FtSamples *samples, FtPeak peak, FtCoverage *coverage)
{
  static const FtFigureClass class = {
    .size = sizeof (PreviewFigure), .draw = draw, .get_height = get_height, .clear = clear
  };
  const FtBand *band = ft_preview_get_band (preview, peak.metabolite, peak.mass);

  g_return_val_if_fail (band != NULL, NULL);

  g_autofree char *label = ft_model_dup_metabolite_label (ft_preview_get_model (preview), peak.metabolite);
  FtFigure *figure = ft_figure_alloc (&class);
  PreviewFigure *self = (PreviewFigure *) figure;

  self->band = *band;
  memcpy (self->hours, ft_preview_get_hours (preview), sizeof self->hours);
  for (size_t i = 0; i < FT_PREVIEW_TIMES; i++)
    ft_range_include (&self->fractions, fmin (band->high[i], 1.0));
  *coverage = read_samples (self, preview, samples, peak);

  figure->title = g_strdup_printf ("%s M+%u", label, peak.mass);
  figure->description = g_strdup_printf ("%s over time. A band holds 98%% of the twins, a line is their median, and "
                                         "points are the samples, of which %zu of %zu lie within the band.",
                                         figure->title, coverage->n_within, coverage->n_shown);
  figure->data = tabulate (self, preview);
  ft_legend_add_ink (&figure->key, FT_SWATCH_FAINT_BOX, FT_INK_TWIN, "98% of twins");
  if (coverage->n_within > 0)
    ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Sample ± SD");
  if (coverage->n_within < coverage->n_shown)
    ft_legend_add_ink (&figure->key, FT_SWATCH_CROSS, FT_INK_WARNING, "Outside");
  return figure;
}
