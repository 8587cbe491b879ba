/* Box plots of patients, with the tests between them. */
#include "base/ft-english.h"
#include "figure/ft-findings-figures.h"
#include "figure/ft-patient-points.h"

#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics_double.h>

/* In em. */
#define BRACKET_PITCH 1.7
#define WIDEST_BOX 6.0

/* With more pairs than this, only the most significant get a bracket. */
#define MOST_BRACKETS 3

/* In interquartile ranges: Tukey's. */
#define WHISKER_REACH 1.5

typedef struct
{
  const char *level;
  FtRange whiskers;
  FtRange quartiles;
  double median;
} Box;

typedef struct
{
  FtPatientFigure parent;
  FtFactor by;
  FtAxis axis;
  GArray *points;
  Box boxes[FT_MAX_LEVELS];
  char *names[FT_MAX_LEVELS];
  size_t n_boxes;
  GArray *brackets; /* Of FtFinding, from the lowest up. */
} Boxes;

static size_t
find_box (const Boxes *self, const char *level)
{
  for (size_t i = 0; i < self->n_boxes; i++)
    if (g_str_equal (self->boxes[i].level, level))
      return i;
  return FT_NONE;
}

static double
get_half_width (const FtPlot *plot, const FtPainter *painter)
{
  return fmin (0.55 * ft_plot_get_column (plot, 0).width, WIDEST_BOX * painter->em) / 2;
}

static FtColour
get_colour (const Boxes *self, const FtPainter *painter, size_t box)
{
  return self->by == FT_BY_TISSUE ? ft_painter_get_ink (painter, FT_INK_FIRST) : ft_palette_get_series (box);
}

static void
draw_box (const Boxes *self, FtPainter *painter, const FtPlot *plot, size_t index)
{
  const Box *box = &self->boxes[index];
  const double x = (double) index + 0.5;
  const double half = get_half_width (plot, painter);
  const FtPoint top = ft_plot_locate (plot, x, box->quartiles.upper);
  const FtPoint bottom = ft_plot_locate (plot, x, box->quartiles.lower);
  const FtPoint median = ft_plot_locate (plot, x, box->median);
  const FtRect rect = { top.x - half, top.y, 2 * half, bottom.y - top.y };
  g_autofree char *text = ft_scale_dup_text (self->axis.scale, box->median);

  ft_painter_fill_rect (painter, rect, ft_colour_fade (get_colour (self, painter, index), 0.18));
  ft_painter_trace_rect (painter, rect);
  ft_painter_trace_line (painter, top, ft_plot_locate (plot, x, box->whiskers.upper));
  ft_painter_trace_line (painter, bottom, ft_plot_locate (plot, x, box->whiskers.lower));
  ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_DIM), FT_HAIRLINE);
  ft_painter_trace_line (painter, (FtPoint){ median.x - half, median.y }, (FtPoint){ median.x + half, median.y });
  ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_TEXT), 2 * FT_HAIRLINE);
  ft_painter_add_hover (painter, rect, FT_NONE, "%s\nMedian %s", self->names[index], text);
}

/* Steps of the golden ratio spread any number of points evenly across their box. */
static FtPoint
locate_point (const Boxes *self, const FtPainter *painter, const FtPlot *plot, guint index)
{
  const FtPatientPoint *point = &g_array_index (self->points, FtPatientPoint, index);
  FtPoint at = ft_plot_locate (plot, (double) find_box (self, point->level) + 0.5, point->value);

  at.x += 1.4 * (fmod (0.5 + 0.618034 * index, 1) - 0.5) * get_half_width (plot, painter);
  return at;
}

static void
draw_pairing (const Boxes *self, FtPainter *painter, const FtPlot *plot)
{
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);
  const FtPatientPoint *points = &g_array_index (self->points, FtPatientPoint, 0);

  for (guint i = 0; i < self->points->len; i++)
    {
      const FtPatientPoint *previous = g_hash_table_lookup (latest, points[i].patient);

      if (previous != NULL)
        {
          ft_painter_trace_line (painter, locate_point (self, painter, plot, (guint) (previous - points)),
                                 locate_point (self, painter, plot, i));
          ft_painter_stroke (painter, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.45), FT_HAIRLINE);
        }
      g_hash_table_insert (latest, (gpointer) points[i].patient, (gpointer) &points[i]);
    }
}

static void
draw_bracket (const Boxes *self, FtPainter *painter, const FtPlot *plot, const FtFinding *finding, double y)
{
  FT_KEEP_ENGLISH;
  const gboolean spans_all = self->by == FT_BY_TISSUE || *finding->first == '\0';
  const double left = ft_plot_locate (plot, (double) (spans_all ? 0 : find_box (self, finding->first)) + 0.5, 1).x;
  const double right =
      ft_plot_locate (plot, (double) (spans_all ? self->n_boxes - 1 : find_box (self, finding->second)) + 0.5, 1).x;
  g_autofree char *p = ft_p_dup_text (finding->p_adjusted);

  /* The boxes count every patient, also those that the test left out. */
  const double n_untested =
      self->by != FT_BY_TISSUE && !isnan (finding->p) ? finding->n_uninformative + finding->n_left_out : 0;
  g_autofree char *untested = n_untested > 0 ? g_strdup_printf (" (%.0f left out)", n_untested) : NULL;
  g_autofree char *text =
      g_strconcat (*finding->first == '\0' ? "ANOVA: " : "",
                   isnan (finding->p) ? ft_outcome_get_label (finding->outcome) : p, untested, NULL);

  if (left != right)
    {
      cairo_move_to (painter->cr, left, y + 0.3 * painter->em);
      cairo_line_to (painter->cr, left, y);
      cairo_line_to (painter->cr, right, y);
      cairo_line_to (painter->cr, right, y + 0.3 * painter->em);
      ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_TEXT), FT_HAIRLINE);
    }
  ft_text_draw (painter, text, (FtPoint){ (left + right) / 2, y - 0.1 * painter->em },
                &(FtTextStyle){ .scale = FT_SMALL_TEXT,
                                .is_bold = finding->outcome == FT_OUTCOME_SIGNIFICANT,
                                .anchor = { 0.5, 1 },
                                .max_width = plot->area.width });
}

static void
draw_even_odds (FtPainter *painter, const FtPlot *plot)
{
  const double top = ft_plot_locate (plot, 0, FT_NEGLIGIBLE_ODDS).y;
  const double bottom = ft_plot_locate (plot, 0, 1 / FT_NEGLIGIBLE_ODDS).y;

  ft_painter_fill_rect (painter, (FtRect){ plot->area.x, top, plot->area.width, bottom - top },
                        ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.15));
  ft_plot_draw_reference (plot, painter, (FtPoint){ 0, 1 }, (FtPoint){ 1, 1 });
}

static void
draw_boxes (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Boxes *self = (const Boxes *) figure;
  const double pitch = BRACKET_PITCH * painter->em;
  FtPlot plot = { .x = ft_axis_for_categories ((const char *const *) self->names, self->n_boxes), .y = self->axis };

  if (self->n_boxes == 0 ||
      !ft_plot_draw_axes (&plot, painter, ft_rect_inset (bounds, pitch * self->brackets->len, 0, 0, 0)))
    return;
  if (self->by == FT_BY_TISSUE)
    draw_even_odds (painter, &plot);
  for (size_t i = 0; i < self->n_boxes; i++)
    draw_box (self, painter, &plot, i);
  draw_pairing (self, painter, &plot);
  for (guint i = 0; i < self->points->len; i++)
    {
      const FtPatientPoint *point = &g_array_index (self->points, FtPatientPoint, i);
      g_autofree char *value = ft_scale_dup_text (self->axis.scale, point->value);

      ft_patient_figure_draw_point (&self->parent, painter, point, locate_point (self, painter, &plot, i),
                                    get_colour (self, painter, find_box (self, point->level)), value);
    }
  for (guint i = 0; i < self->brackets->len; i++)
    draw_bracket (self, painter, &plot, &g_array_index (self->brackets, FtFinding, i),
                  plot.area.y - 0.7 * painter->em - pitch * i);
}

static double
get_boxes_height (const FtFigure *figure, double width)
{
  return 15 + BRACKET_PITCH * ((const Boxes *) figure)->brackets->len;
}

static void
clear_boxes (FtFigure *figure)
{
  Boxes *self = (Boxes *) figure;

  for (size_t i = 0; i < self->n_boxes; i++)
    g_free (self->names[i]);
  g_array_unref (self->points);
  g_array_unref (self->brackets);
  ft_patient_figure_clear (figure);
}

/* Summarises on the scale that is drawn and tested. */
static Box
summarise (const FtPatientPoint *points, size_t n, gboolean is_log)
{
  g_autofree double *values = g_new (double, n);
  size_t lowest = 0;
  size_t highest = n - 1;

  for (size_t i = 0; i < n; i++)
    values[i] = is_log ? log (points[i].value) : points[i].value;
  gsl_sort (values, 1, n);

  const double lower = gsl_stats_quantile_from_sorted_data (values, 1, n, 0.25);
  const double upper = gsl_stats_quantile_from_sorted_data (values, 1, n, 0.75);

  while (lowest < highest && values[lowest] < lower - WHISKER_REACH * (upper - lower))
    lowest++;
  while (highest > lowest && values[highest] > upper + WHISKER_REACH * (upper - lower))
    highest--;

  double marks[] = { fmin (values[lowest], lower), fmax (values[highest], upper), lower, upper,
                     gsl_stats_median_from_sorted_data (values, 1, n) };

  for (size_t i = 0; is_log && i < G_N_ELEMENTS (marks); i++)
    marks[i] = exp (marks[i]);
  return (Box){ points->level, { marks[0], marks[1] }, { marks[2], marks[3] }, marks[4] };
}

/* @unnamed is what to call a box that is no level. */
static void
add_boxes (Boxes *self, const char *unnamed)
{
  const FtPatientPoint *points = (const FtPatientPoint *) self->points->data;

  for (size_t start = 0, end = 0; start < self->points->len && self->n_boxes < FT_MAX_LEVELS; start = end)
    {
      while (end < self->points->len && g_str_equal (points[end].level, points[start].level))
        end++;
      self->names[self->n_boxes] =
          g_strdup_printf ("%s (n = %zu)", *points[start].level != '\0' ? points[start].level : unnamed, end - start);
      self->boxes[self->n_boxes++] = summarise (points + start, end - start, self->axis.scale == FT_SCALE_LOG);
    }
}

/* Pairs by their p value, then the test of all levels. */
static int
order_brackets (gconstpointer a, gconstpointer b)
{
  const FtFinding *findings[] = { a, b };
  double keys[2];

  for (size_t i = 0; i < 2; i++)
    keys[i] = *findings[i]->first == '\0' ? 3 : fmin (findings[i]->p_adjusted, 2);
  return (keys[0] > keys[1]) - (keys[0] < keys[1]);
}

static void
add_brackets (Boxes *self, const GArray *findings)
{
  const gboolean has_room = self->n_boxes * (self->n_boxes - 1) / 2 <= MOST_BRACKETS;

  g_assert (findings->len == 0 || findings->data != NULL);
  for (guint i = 0; i < findings->len; i++)
    {
      const FtFinding *finding = &g_array_index (findings, FtFinding, i);
      const gboolean is_drawn =
          find_box (self, finding->first) != FT_NONE && find_box (self, finding->second) != FT_NONE;

      if (self->by == FT_BY_TISSUE || *finding->first == '\0' ||
          (is_drawn &&
           (has_room || (finding->outcome == FT_OUTCOME_SIGNIFICANT && self->brackets->len < 2 * MOST_BRACKETS))))
        g_array_append_val (self->brackets, *finding);
    }
  if (!has_room)
    ft_legend_add_ink (&self->parent.parent.key, FT_SWATCH_LINE, FT_INK_TEXT,
                       "Only the most significant pairs have brackets");
}

FtFigure *
ft_figure_new_boxes (const FtResult *result, FtFactor by, const char *quantity)
{
  FT_KEEP_ENGLISH;
  static const FtFigureClass class = {
    .size = sizeof (Boxes), .draw = draw_boxes, .get_height = get_boxes_height, .clear = clear_boxes
  };
  const FtModel *model = result->inputs.model;
  Boxes *self = (Boxes *) ft_patient_figure_alloc (&class, result);
  FtFigure *figure = &self->parent.parent;
  g_autoptr (GArray) findings = ft_findings_dup (result, by);
  const char *unit = ft_findings_are_ratios (model, by, quantity) ? "Geometric mean" : "Mean share";

  for (guint i = findings->len; i-- > 0;)
    if (!g_str_equal (g_array_index (findings, FtFinding, i).quantity, quantity))
      g_array_remove_index (findings, i);
  g_array_sort (findings, order_brackets);

  const FtFinding *best = findings->len > 0 ? &g_array_index (findings, FtFinding, 0) : NULL;
  g_autofree char *odds =
      best != NULL ? g_strdup_printf ("Odds above 1 favour %s; below 1, %s", best->first, best->second) : g_strdup ("");
  g_autofree char *sentence = best != NULL ? ft_finding_dup_sentence (best, model) : g_strdup ("");

  self->by = by;
  self->points = ft_patient_figure_load (&self->parent, by, quantity);
  self->axis = ft_patient_figure_get_axis (&self->parent, by, quantity, self->points,
                                           by == FT_BY_TISSUE ? "Odds, from even" : unit);
  self->brackets = g_array_new (FALSE, FALSE, sizeof (FtFinding));
  add_boxes (self, odds);
  add_brackets (self, findings);
  if (by == FT_BY_TISSUE)
    ft_legend_add_ink (&figure->key, FT_SWATCH_FAINT_BOX, FT_INK_DIM, "Too near even odds to count");
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT,
                     "Median, in a box of quartiles. A point is a patient; p values are adjusted.");
  figure->title = ft_findings_dup_label (model, by, quantity);
  figure->description = g_strdup_printf ("%s. Box plots of patients. %s", figure->title, sentence);
  return figure;
}
