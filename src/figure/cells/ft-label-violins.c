#include "figure/cells/ft-label-violins.h"

#include "base/ft-quantile.h"
#include "figure/cells/ft-colour-scale.h"
#include "figure/ft-density.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-violin.h"

/* In em. */
#define WIDEST_VIOLIN 4.5
#define NARROWEST_VIOLIN 0.5
#define LETTER_WIDTH 0.5
#define TITLE_HEIGHT 3.0

#define N_PERCENTILES 99

/* Fewer cells than this have no shape to speak of. */
#define LEAST_FOR_SHAPE 5

/* A legend of more would leave no room for the violins. */
#define MAX_LEGEND_ENTRIES 30

enum
{
  LEAST,
  Q05,
  Q25,
  MEDIAN,
  Q75,
  Q95,
  MOST,
  N_MARKS
};

typedef struct
{
  size_t column;
  size_t part; /* Which of the split's labels that have values. */
  size_t colour;
  size_t n_cells;
  double mean;
  double marks[N_MARKS];
  FtDensity density; /* Of logarithms, on such a scale. */
} Violin;

typedef struct
{
  FtFigure parent;
  GPtrArray *columns; /* Their names. */
  GPtrArray *parts;   /* Likewise; none without a split. */
  Violin *violins;
  size_t n_violins;
  char *value_title;
  FtAxis axis;
  double *limits;
  size_t n_limits;
} Violins;

typedef struct
{
  guint32 label;
  guint32 split;
  float value;
} Entry;

static void
draw_shape (const Violin *violin, FtPainter *painter, const FtPlot *plot, double x, double reach, FtSide side)
{
  const FtDensity *density = &violin->density;

  for (int i = 0; i <= 2 * FT_DENSITY_BINS + 1; i++)
    {
      const gboolean is_right = i <= FT_DENSITY_BINS;
      const int bin = is_right ? i : 2 * FT_DENSITY_BINS + 1 - i;
      const double position = ft_range_at (density->range, (double) bin / FT_DENSITY_BINS);
      const double width = side == (is_right ? FT_SIDE_LEFT : FT_SIDE_RIGHT) ? 0 : reach * density->heights[bin];

      cairo_line_to (painter->cr, is_right ? x + width : x - width,
                     ft_plot_locate (plot, 0, plot->y.scale == FT_SCALE_LOG ? exp (position) : position).y);
    }
  cairo_close_path (painter->cr);
  ft_painter_set_colour (painter, ft_colour_fade (ft_colour_for_label (violin->colour), 0.8));
  cairo_fill_preserve (painter->cr);
  ft_painter_stroke (painter, ft_colour_for_label (violin->colour), FT_HAIRLINE);
}

static void
add_hover (const Violins *self, const Violin *violin, FtPainter *painter, FtRect slot)
{
  g_autofree char *median = ft_scale_dup_text (self->axis.scale, violin->marks[MEDIAN]);
  g_autofree char *lower = ft_scale_dup_text (self->axis.scale, violin->marks[Q25]);
  g_autofree char *upper = ft_scale_dup_text (self->axis.scale, violin->marks[Q75]);
  g_autofree char *mean = ft_scale_dup_text (self->axis.scale, violin->mean);
  g_autofree char *name = g_strjoin (", ", self->columns->pdata[violin->column],
                                     self->parts->len > 0 ? self->parts->pdata[violin->part] : NULL, NULL);

  ft_painter_add_hover (painter, slot, FT_NONE,
                        violin->n_cells == 1 ? "%s: %zu cell\nMedian %s (middle half %s to %s)\nMean %s"
                                             : "%s: %zu cells\nMedian %s (middle half %s to %s)\nMean %s",
                        name, violin->n_cells, median, lower, upper, mean);
}

static void
draw_violin (const Violins *self, const Violin *violin, FtPainter *painter, const FtPlot *plot)
{
  const double em = painter->em;
  const FtRect column = ft_plot_get_column (plot, violin->column);
  const double n_parts = MAX (self->parts->len, 1);
  const gboolean is_half = self->parts->len == 2;
  const double width = fmin (0.86 * column.width / n_parts, WIDEST_VIOLIN * em / (is_half ? 1.5 : 1));
  const double centre = column.x + column.width / 2;
  const FtRect slot = { centre + width * ((double) violin->part - n_parts / 2), column.y, width, column.height };
  const FtSide half = violin->part == 0 ? FT_SIDE_LEFT : FT_SIDE_RIGHT;
  const double x = is_half ? centre + half * fmin (0.3 * em, width / 2) : slot.x + width / 2;
  const gboolean has_room = width >= NARROWEST_VIOLIN * em;
  const FtColour colour = ft_colour_for_label (violin->colour);
  const FtColour ink = has_room ? ft_painter_get_ink (painter, FT_INK_TEXT) : colour;
  FtPoint at[N_MARKS];

  for (size_t i = 0; i < N_MARKS; i++)
    at[i] = (FtPoint){ x, ft_plot_locate (plot, 0, violin->marks[i]).y };
  ft_painter_trace_line (painter, at[LEAST], at[MOST]);
  ft_painter_stroke (painter, colour, FT_HAIRLINE);
  if (has_room && violin->n_cells >= LEAST_FOR_SHAPE && is_half)
    draw_shape (violin, painter, plot, centre + half * 0.06 * em, 0.95 * width, half);
  else if (has_room && violin->n_cells >= LEAST_FOR_SHAPE)
    draw_shape (violin, painter, plot, x, 0.47 * width, FT_SIDE_BOTH);
  ft_painter_trace_line (painter, at[Q25], at[Q75]);
  ft_painter_stroke (painter, ink, fmin (0.18, 0.7 * width / em));
  ft_painter_draw_mark (painter, FT_MARK_MEDIAN, at[MEDIAN], fmin (0.2 * em, 0.45 * width), ink);
  if (painter->hovers != NULL)
    add_hover (self, violin, painter, slot);
}

static void
draw_violins (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Violins *self = (const Violins *) figure;
  FtPlot plot = { .x = ft_axis_for_categories ((const char *const *) self->columns->pdata, self->columns->len),
                  .y = self->axis };

  if (self->n_violins == 0)
    ft_text_draw (painter, "No cell has a value", (FtPoint){ bounds.x, bounds.y },
                  &(FtTextStyle){ .ink = FT_INK_DIM, .max_width = bounds.width });
  if (self->n_violins == 0 || !ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t i = 0; i < self->n_violins; i++)
    draw_violin (self, &self->violins[i], painter, &plot);
  for (size_t i = 0; i < self->n_limits; i++)
    {
      ft_plot_trace (&plot, painter, (FtPoint[]){ { 0, self->limits[i] }, { self->columns->len, self->limits[i] } }, 2);
      ft_painter_stroke_dashed (painter, ft_painter_get_ink (painter, FT_INK_WARNING), 0.1);
    }
}

static double
get_height (const FtFigure *figure, double width)
{
  const Violins *self = (const Violins *) figure;
  double longest = 0;

  for (guint i = 0; i < self->columns->len; i++)
    longest = fmax (longest, LETTER_WIDTH * (double) g_utf8_strlen (self->columns->pdata[i], -1));

  /* Names that must stand upright get a third of the height at most. */
  const double for_names = (longest + 1) * self->columns->len > width - 4 ? fmin (3 * longest + TITLE_HEIGHT, 28) : 0;

  return fmax (CLAMP (0.42 * width, 15, 22), for_names);
}

static void
clear_violins (FtFigure *figure)
{
  Violins *self = (Violins *) figure;

  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->parts);
  g_free (self->violins);
  g_free (self->value_title);
  g_free (self->limits);
}

/* A counting sort by label, or by split, which keeps the order of equals. */
static void
sort_entries (const Entry *entries, Entry *sorted, size_t n, gboolean by_split, size_t n_codes)
{
  g_autofree size_t *starts = g_new0 (size_t, n_codes + 1);

  for (size_t i = 0; i < n; i++)
    starts[(by_split ? entries[i].split : entries[i].label) + 1]++;
  for (size_t code = 1; code < n_codes; code++)
    starts[code] += starts[code - 1];
  for (size_t i = 0; i < n; i++)
    sorted[starts[by_split ? entries[i].split : entries[i].label]++] = entries[i];
}

/* Sorted, so that each violin's values are a run. */
static Entry *
dup_entries (const FtLabelViolinsSpec *spec, size_t *n_entries)
{
  Entry *entries = g_new0 (Entry, spec->labels->n_items + 1);
  g_autofree Entry *by_split = g_new0 (Entry, spec->labels->n_items + 1);

  *n_entries = 0;
  for (size_t i = 0; i < spec->labels->n_items; i++)
    {
      const Entry entry = { spec->labels->codes[i], spec->split != NULL ? spec->split->codes[i] : 0, spec->values[i] };

      if (entry.label != FT_UNLABELLED && entry.split != FT_UNLABELLED && isfinite (entry.value) &&
          (spec->scale != FT_SCALE_LOG || entry.value > 0))
        entries[(*n_entries)++] = entry;
    }
  sort_entries (entries, by_split, *n_entries, TRUE, spec->split != NULL ? spec->split->names->len : 1);
  sort_entries (by_split, entries, *n_entries, FALSE, spec->labels->names->len);
  return entries;
}

static Violin
summarise (const Entry *entries, size_t n, gboolean is_log)
{
  static const double fractions[N_MARKS] = { 0, 0.05, 0.25, 0.5, 0.75, 0.95, 1 };
  g_autofree float *values = g_new (float, n);
  g_autofree float *scratch = g_new (float, n);
  double percentiles[N_PERCENTILES];
  Violin violin = { .n_cells = n };

  for (size_t i = 0; i < n; i++)
    {
      values[i] = entries[i].value;
      violin.mean += (double) values[i] / (double) n;
    }
  ft_sort_floats (values, scratch, n);
  for (size_t i = 0; i < N_MARKS; i++)
    violin.marks[i] = ft_quantile_of_sorted (values, n, fractions[i]);
  for (size_t i = 0; i < N_PERCENTILES; i++)
    {
      const double value = ft_quantile_of_sorted (values, n, (double) (i + 1) / (N_PERCENTILES + 1));

      percentiles[i] = is_log ? log (value) : value;
    }

  const FtRange span = { violin.marks[LEAST], violin.marks[MOST] };

  violin.density =
      ft_density_estimate (percentiles, N_PERCENTILES, is_log ? (FtRange){ log (span.lower), log (span.upper) } : span);
  return violin;
}

/* Returns the part of each of the split's labels. */
static size_t *
list_parts (Violins *self, const FtLabels *split, const Entry *entries, size_t n_entries)
{
  size_t *parts = g_new0 (size_t, split != NULL ? split->names->len + 1 : 1);

  for (size_t i = 0; split != NULL && i < n_entries; i++)
    parts[entries[i].split] = 1;
  for (guint code = 0; split != NULL && code < split->names->len; code++)
    if (parts[code] != 0)
      {
        parts[code] = self->parts->len;
        g_ptr_array_add (self->parts, g_strdup (split->names->pdata[code]));
        if (self->parts->len <= MAX_LEGEND_ENTRIES)
          ft_legend_add_colour (&self->parent.legend, FT_SWATCH_BOX, ft_colour_for_label (code),
                                split->names->pdata[code]);
      }
  return parts;
}

static void
add_violins (Violins *self, const FtLabelViolinsSpec *spec)
{
  size_t n_entries;
  g_autofree Entry *entries = dup_entries (spec, &n_entries);
  g_autofree size_t *parts = list_parts (self, spec->split, entries, n_entries);

  for (size_t start = 0, end = 0; start < n_entries; start = end)
    {
      const Entry *first = &entries[start];

      while (end < n_entries && entries[end].label == first->label && entries[end].split == first->split)
        end++;
      if (start == 0 || first[-1].label != first->label)
        g_ptr_array_add (self->columns, g_strdup (spec->labels->names->pdata[first->label]));

      Violin violin = summarise (first, end - start, spec->scale == FT_SCALE_LOG);

      violin.column = self->columns->len - 1;
      violin.part = parts[first->split];
      violin.colour = spec->split != NULL ? first->split : first->label;
      FT_APPEND (self->violins, self->n_violins, violin);
    }
}

/* A limit far beyond every cell would squash the violins, so it is named rather than drawn. */
static void
fit_axis (Violins *self, const FtLabelViolinsSpec *spec)
{
  FtRange data = FT_RANGE_EMPTY;

  for (size_t i = 0; i < self->n_violins; i++)
    {
      ft_range_include (&data, self->violins[i].marks[LEAST]);
      ft_range_include (&data, self->violins[i].marks[MOST]);
    }

  const double span = data.upper - data.lower;
  const FtRange near = spec->scale == FT_SCALE_LOG ? (FtRange){ data.lower / 10, data.upper * 10 }
                                                   : (FtRange){ data.lower - span, data.upper + span };

  for (size_t i = 0; i < spec->n_limits; i++)
    {
      const double limit = spec->limits[i];
      const gboolean is_near = ft_range_contains (near, limit);
      g_autofree char *number = ft_scale_dup_text (spec->scale, limit);
      g_autofree char *label = g_strdup_printf (is_near ? "Limit %s" : "Limit %s, off the scale", number);

      if (!isfinite (limit))
        continue;
      ft_legend_add_ink (&self->parent.legend, FT_SWATCH_DASHES, FT_INK_WARNING, label);
      if (is_near)
        ft_range_include (&data, *FT_APPEND (self->limits, self->n_limits, limit));
    }
  self->axis = ft_axis_for_data (spec->scale, data, self->value_title);
}

static FtTable *
new_data (const FtFigure *figure)
{
  const Violins *self = (const Violins *) figure;
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "label", self->parts->len > 0 ? "split" : NULL, NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "cells", "mean", "q05", "q25", "median", "q75", "q95", NULL);
  for (const Violin *violin = self->violins; violin != NULL && violin < self->violins + self->n_violins; violin++)
    {
      ft_table_append_text (data, self->columns->pdata[violin->column]);
      if (self->parts->len > 0)
        ft_table_append_text (data, self->parts->pdata[violin->part]);
      ft_table_append_number (data, (double) violin->n_cells);
      ft_table_append_number (data, violin->mean);
      for (size_t i = Q05; i <= Q95; i++)
        ft_table_append_number (data, violin->marks[i]);
    }
  return data;
}

FtFigure *
ft_figure_new_label_violins (const FtLabelViolinsSpec *spec)
{
  static const FtFigureClass class = {
    .size = sizeof (Violins), .draw = draw_violins, .get_height = get_height, .clear = clear_violins
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Violins *self = (Violins *) figure;

  self->columns = g_ptr_array_new_with_free_func (g_free);
  self->parts = g_ptr_array_new_with_free_func (g_free);
  self->value_title = g_strdup (spec->value_title);
  add_violins (self, spec);
  fit_axis (self, spec);
  figure->title = g_strdup (spec->title);
  figure->description = g_strdup_printf (self->n_violins == 1 ? "%s: %zu violin, with its median and middle half."
                                                              : "%s: %zu violins, with medians and middle halves.",
                                         spec->title, self->n_violins);
  figure->new_data = new_data;
  ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Median and middle half of the cells");
  return figure;
}
