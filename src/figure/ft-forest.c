#include "figure/ft-forest.h"

#include "base/ft-english.h"
#include "fit/ft-fit-words.h"

/* In em. */
#define ROW_HEIGHT 1.3
#define PAIR_HEIGHT 1.75
#define LEAST_LABEL_PITCH 1.0
#define AXIS_HEIGHT 3.0
#define GAP 0.6
#define ARROW_ROOM 1.2
#define DOT_RADIUS 0.24
#define LINE_WIDTH 0.13
#define TICK_PITCH 4.5

#define MOST_ROWS_TO_GROW_FOR 60

/* Fluxes that differ more than this get a logarithmic axis, of at most so many decades on each side of zero. */
#define WIDE_SPREAD 20.0
#define MOST_DECADES 3.0

/* Where things go across the figure. */
typedef struct
{
  FtRect area;
  double pitch;
  FtTextStyle labels;
  gboolean has_numbers;
} Layout;

static size_t
count_sides (const FtForest *self)
{
  return self->sides[0] != NULL ? 2 : 1;
}

/* Unlike a logarithm, asinh has room for zero and for a net flux that runs backwards. */
static double
place (const FtForest *self, double value)
{
  return self->knee > 0 ? asinh (2 * value / self->knee) : value;
}

static double
locate (const FtForest *self, const FtPainter *painter, FtRect area, double value)
{
  const double margin = ARROW_ROOM * painter->em;

  return area.x + margin + (area.width - 2 * margin) * ft_axis_locate (&self->axis, place (self, value));
}

static FtTicks
get_ticks (const FtForest *self, double limit)
{
  FtTicks ticks = { .n_items = 0 };

  if (self->knee == 0)
    return ft_axis_get_ticks (&self->axis, limit);
  for (int step = -(int) MOST_DECADES - 1; step <= (int) MOST_DECADES + 1; step++)
    {
      const double value = step == 0 ? 0 : copysign (self->knee * pow (10, abs (step) - 1), step);
      const gboolean is_crowded = limit < 7 && abs (step) % 2 == 1;
      g_autofree char *label = ft_fit_dup_number (value);

      if (is_crowded || !ft_range_contains (self->axis.range, place (self, value)))
        continue;
      ticks.items[ticks.n_items].value = value;
      g_strlcpy (ticks.items[ticks.n_items++].label, label, sizeof ticks.items[0].label);
    }
  return ticks;
}

static void
draw_axis (const FtForest *self, FtPainter *painter, FtRect bounds, FtRect area)
{
  const FtTicks ticks =
      get_ticks (self, MIN (1 + area.width / (TICK_PITCH * painter->em) * (self->knee > 0 ? 2 : 1), 9));
  const double foot = area.y + area.height;

  for (size_t i = 0; i < ticks.n_items; i++)
    {
      const double x = locate (self, painter, area, ticks.items[i].value);

      ft_painter_trace_line (painter, (FtPoint){ x, area.y }, (FtPoint){ x, foot });
      ft_painter_stroke (painter, ft_painter_get_ink (painter, ticks.items[i].value == 0 ? FT_INK_DIM : FT_INK_GRID),
                         FT_HAIRLINE);
      ft_text_draw (painter, ticks.items[i].label, (FtPoint){ x, foot + 0.3 * painter->em },
                    &(FtTextStyle){ .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .anchor = { 0.5, 0 } });
    }

  FtTextStyle style = { .max_width = bounds.width, .anchor = { 0.5, 1 } };
  const double half = ft_text_measure (painter, self->axis_title, &style).width / 2;

  ft_text_draw (painter, self->axis_title,
                (FtPoint){ fmin (area.x + area.width / 2, bounds.x + bounds.width - half), bounds.y + bounds.height },
                &style);
}

static void
draw_value (const FtForest *self, FtPainter *painter, FtRect line, const FtFitted *fitted, FtColour colour)
{
  const double y = line.y + line.height / 2;
  const double radius = fmin (DOT_RADIUS * painter->em, fmax (0.45 * line.height, 0.08 * painter->em));
  const double reach = ARROW_ROOM * painter->em;
  const FtPoint centre = { locate (self, painter, line, fitted->value), y };
  FtPoint low = { locate (self, painter, line, fitted->interval.lower), y };
  FtPoint high = { locate (self, painter, line, fitted->interval.upper), y };

  if (!fitted->is_fixed && !isnan (fitted->interval.lower))
    {
      low.x = fitted->is_open_below ? fmin (low.x, centre.x - reach) : low.x;
      high.x = fitted->is_open_above && isinf (fitted->interval.upper) ? line.x + line.width
                                                                       : fmin (high.x, line.x + line.width);
      ft_painter_trace_line (painter, low, high);
      if (fitted->is_open_below)
        ft_painter_trace_arrowhead (painter, low, -1.6 * radius);
      if (fitted->is_open_above)
        ft_painter_trace_arrowhead (painter, high, 1.6 * radius);
      ft_painter_stroke (painter, colour, LINE_WIDTH * radius / (DOT_RADIUS * painter->em));
    }
  ft_painter_draw_mark (painter, fitted->is_fixed ? FT_MARK_DIAMOND : FT_MARK_DOT, centre, radius, colour);
}

static char *
dup_numbers (const FtForest *self, const FtFitted *fitted)
{
  FT_KEEP_ENGLISH;
  if (isnan (fitted->interval.lower))
    return ft_scale_dup_text (self->axis.scale, fitted->value);

  g_autofree char *value = ft_fit_dup_number (fitted->value);
  g_autofree char *interval = ft_fitted_dup_interval (fitted);

  return g_strdup_printf ("%s (%s)", value, interval);
}

static void
add_hover (const FtForest *self, FtPainter *painter, FtRect strip, const FtForestRow *row)
{
  g_autoptr (GString) text = g_string_new (row->label);

  for (size_t side = 0; side < count_sides (self); side++)
    {
      g_autofree char *numbers = dup_numbers (self, &row->values[side]);

      if (self->sides[side] != NULL)
        g_string_append_printf (text, "\n%s: %s", self->sides[side], numbers);
      else
        g_string_append_printf (text, "\n%s", numbers);
    }
  if (row->is_rejected)
    g_string_append_printf (text, "\n%s", "The fit is rejected");
  ft_painter_add_hover (painter, strip, row->sample, "%s", text->str);
}

static FtColour
get_colour (const FtForest *self, const FtPainter *painter, size_t side)
{
  return count_sides (self) == 1 ? ft_palette_get_series (0)
                                 : ft_painter_get_ink (painter, side == 0 ? FT_INK_FIRST : FT_INK_SECOND);
}

static void
draw_row (const FtForest *self, FtPainter *painter, FtRect bounds, const Layout *layout, size_t index)
{
  const FtForestRow *row = &self->rows[index];
  const FtRect area = layout->area;
  const FtRect strip = { bounds.x, area.y + (double) index * layout->pitch, bounds.width, layout->pitch };
  const double middle = strip.y + strip.height / 2;
  const double line = (count_sides (self) == 1 ? 1 : 0.38) * layout->pitch;
  const size_t stride = (size_t) ceil (layout->labels.scale * LEAST_LABEL_PITCH * painter->em / layout->pitch - 1e-6);

  if (row->sample != FT_NONE && row->sample == painter->selected_sample)
    ft_painter_fill_rect (painter, strip, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_SELECTION), 0.14));
  for (size_t side = 0; side < count_sides (self); side++)
    draw_value (self, painter,
                (FtRect){ area.x, middle + ((double) side - (double) count_sides (self) / 2) * line, area.width, line },
                &row->values[side], get_colour (self, painter, side));
  if (painter->hovers != NULL)
    add_hover (self, painter, strip, row);
  if (index % MAX (stride, 1) != 0)
    return;

  g_autofree char *numbers = layout->has_numbers ? dup_numbers (self, &row->values[0]) : NULL;

  ft_text_draw (painter, row->label, (FtPoint){ area.x - 2 * GAP * painter->em, middle }, &layout->labels);
  if (row->is_rejected)
    ft_painter_draw_mark (painter, FT_MARK_CROSS, (FtPoint){ area.x - GAP * painter->em, middle },
                          DOT_RADIUS * painter->em, ft_painter_get_ink (painter, FT_INK_WARNING));
  if (numbers != NULL)
    ft_text_draw (painter, numbers, (FtPoint){ area.x + area.width + GAP * painter->em, middle },
                  &(FtTextStyle){ .scale = layout->labels.scale, .ink = FT_INK_DIM, .anchor = { 0, 0.5 } });
}

static Layout
lay_out (const FtForest *self, FtPainter *painter, FtRect bounds)
{
  const double em = painter->em;
  const double pitch = (bounds.height - AXIS_HEIGHT * em) / (double) MAX (self->n_rows, 1);
  const double scale = CLAMP (pitch / (LEAST_LABEL_PITCH * em), 0.7, FT_SMALL_TEXT);
  Layout layout = { .pitch = pitch,
                    .labels = { .scale = scale, .max_width = 0.42 * bounds.width, .anchor = { 1, 0.5 } } };
  const size_t step = 1 + self->n_rows / (2 * (size_t) MOST_ROWS_TO_GROW_FOR);
  double left = 0;
  double right = 0;

  for (size_t i = 0; i < self->n_rows; i += step)
    {
      g_autofree char *numbers = dup_numbers (self, &self->rows[i].values[0]);

      left = fmax (left, ft_text_measure (painter, self->rows[i].label, &layout.labels).width);
      right = fmax (right, ft_text_measure (painter, numbers, &layout.labels).width + GAP * em);
    }
  layout.labels.max_width = left + 0.1 * em;
  layout.has_numbers = count_sides (self) == 1 && step == 1 && bounds.width - left - right > 14 * em;
  layout.area = ft_rect_inset (bounds, 0, layout.has_numbers ? right : 0, AXIS_HEIGHT * em, left + 2 * GAP * em);
  return layout;
}

static void
draw_forest (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const FtForest *self = (const FtForest *) figure;
  const Layout layout = lay_out (self, painter, bounds);

  if (layout.area.width < 4 * ARROW_ROOM * painter->em || layout.area.height < painter->em)
    return;
  draw_axis (self, painter, bounds, layout.area);
  for (size_t i = 0; i < self->n_rows; i++)
    draw_row (self, painter, bounds, &layout, i);
}

static double
get_forest_height (const FtFigure *figure, double width)
{
  const FtForest *self = (const FtForest *) figure;

  return AXIS_HEIGHT +
         (double) CLAMP (self->n_rows, 2, MOST_ROWS_TO_GROW_FOR) * (count_sides (self) == 1 ? ROW_HEIGHT : PAIR_HEIGHT);
}

static void
clear_forest (FtFigure *figure)
{
  FtForest *self = (FtForest *) figure;

  for (size_t i = 0; i < self->n_rows; i++)
    g_free (self->rows[i].label);
  g_free (self->rows);
  g_free (self->sides[0]);
  g_free (self->sides[1]);
  g_free (self->axis_title);
}

FtForest *
ft_forest_new (void)
{
  static const FtFigureClass class = {
    .size = sizeof (FtForest), .draw = draw_forest, .get_height = get_forest_height, .clear = clear_forest
  };

  return (FtForest *) ft_figure_alloc (&class);
}

void
ft_forest_add_row (FtForest *self, FtForestRow row)
{
  FT_APPEND (self->rows, self->n_rows, row);
}

/* What the rows hold between them. */
typedef struct
{
  FtRange range;
  FtRange sizes; /* Of the values that are not zero. */
  gboolean has_interval;
  gboolean has_open;
  gboolean has_fixed;
} Survey;

static void
survey_value (Survey *survey, const FtFitted *fitted)
{
  ft_range_include (&survey->range, fitted->value);
  ft_range_include (&survey->range, fitted->interval.lower);
  ft_range_include (&survey->range, fitted->interval.upper);
  if (fitted->value != 0)
    ft_range_include (&survey->sizes, fabs (fitted->value));
  survey->has_interval |= fitted->interval.lower < fitted->interval.upper;
  survey->has_open |= fitted->is_open_below || fitted->is_open_above;
  survey->has_fixed |= fitted->is_fixed;
}

static void
explain (FtForest *self, const Survey *survey)
{
  FtFigure *figure = &self->parent;
  gboolean has_rejected = FALSE;

  for (size_t i = 0; i < self->n_rows; i++)
    has_rejected |= self->rows[i].is_rejected;
  for (size_t side = 0; self->sides[0] != NULL && side < 2; side++)
    ft_legend_add_ink (&figure->legend, FT_SWATCH_LINE, side == 0 ? FT_INK_FIRST : FT_INK_SECOND, self->sides[side]);
  if (survey->has_interval)
    ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT, "95% interval");
  if (survey->has_open)
    ft_legend_add_ink (&figure->key, FT_SWATCH_ARROW, FT_INK_TEXT, "Open end: not limited by the data");
  if (survey->has_fixed)
    ft_legend_add_ink (&figure->key, FT_SWATCH_DIAMOND, FT_INK_TEXT, "Fixed, not fitted");
  if (has_rejected)
    ft_forest_explain_rejection (self);
}

void
ft_forest_explain_rejection (FtForest *self)
{
  ft_legend_add_ink (&self->parent.key, FT_SWATCH_CROSS, FT_INK_WARNING, "Fit rejected: intervals probably too narrow");
}

FtFigure *
ft_forest_finish (FtForest *self, FtScale scale, char *axis_title)
{
  Survey survey = { .range = { 0, scale == FT_SCALE_PERCENT ? 1 : 0 }, .sizes = FT_RANGE_EMPTY };

  for (size_t i = 0; i < self->n_rows; i++)
    for (size_t side = 0; side < count_sides (self); side++)
      survey_value (&survey, &self->rows[i].values[side]);

  const double largest = fmax (survey.range.upper, -survey.range.lower);

  self->axis_title = axis_title;
  self->axis = ft_axis_for_data (scale, survey.range, NULL);
  if (scale == FT_SCALE_LINEAR && largest > WIDE_SPREAD * survey.sizes.lower)
    {
      self->knee = pow (10, fmax (floor (log10 (survey.sizes.lower)), floor (log10 (largest)) + 1 - MOST_DECADES));
      self->axis.range = (FtRange){ place (self, survey.range.lower), place (self, survey.range.upper) };
    }
  explain (self, &survey);
  return &self->parent;
}
