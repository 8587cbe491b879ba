/* The mean shares of a group's sources, stacked. */
#include "figure/ft-cohort.h"
#include "figure/ft-result-figures.h"

/* In em. */
#define WIDEST_BAR 4.5
#define LEAST_SPACED_COLUMN 0.5
#define LEAST_LABELLED_BAR 2.7
#define LEAST_LABELLED_PART 1.3

typedef struct
{
  FtCohortFigure parent;
  const FtSourceGroup *group;
  size_t first_quantity;
  FtColour *colours;
  size_t sample; /* Of a lone bar. */
  gboolean has_pale_share;
} Sources;

static FtEstimate
get_estimate (const Sources *self, size_t sample, size_t source)
{
  return ft_prediction_get_estimate (self->parent.result, sample, self->first_quantity + source);
}

/* Uninformative only if every share is. */
static FtVerdict
get_verdict (const Sources *self, size_t sample)
{
  for (size_t source = 0; source < self->group->n_sources; source++)
    {
      const FtVerdict verdict = get_estimate (self, sample, source).verdict;

      if (verdict != FT_VERDICT_UNINFORMATIVE)
        return verdict;
    }
  return FT_VERDICT_UNINFORMATIVE;
}

static void
label_part (FtPainter *painter, FtRect part, double share, FtColour background)
{
  if (part.width < LEAST_LABELLED_BAR * painter->em || part.height < LEAST_LABELLED_PART * painter->em)
    return;

  const FtColour colour = ft_colour_get_contrast (background);
  g_autofree char *text = g_strdup_printf ("%.0f%%", 100 * share);

  ft_text_draw (painter, text, (FtPoint){ part.x + part.width / 2, part.y + part.height / 2 },
                &(FtTextStyle){ .scale = FT_SMALL_TEXT, .colour = &colour, .anchor = { 0.5, 0.5 } });
}

/* A share is pale unless its own verdict is OK. The bar is hatched too if the sample is outside. */
static void
draw_bar (const Sources *self, FtPainter *painter, FtRect bar, size_t sample)
{
  const gboolean lies_flat = self->sample != FT_NONE;
  const FtVerdict verdict = get_verdict (self, sample);
  double below = 0;

  for (size_t source = 0; source < self->group->n_sources; source++)
    {
      const FtEstimate estimate = get_estimate (self, sample, source);
      const gboolean is_solid = estimate.verdict == FT_VERDICT_OK;
      const double share = fmin (fmax (estimate.mean, 0), 1 - below);
      const double above = 1 - below - share;
      const FtRect part = lies_flat ? ft_rect_inset (bar, 0, above * bar.width, 0, below * bar.width)
                                    : ft_rect_inset (bar, above * bar.height, 0, below * bar.height, 0);

      ft_painter_fill_rect (painter, part, ft_colour_fade (self->colours[source], is_solid ? 1 : 0.28));
      if (is_solid && !lies_flat)
        label_part (painter, part, share, self->colours[source]);
      below += share;
    }
  if (verdict == FT_VERDICT_OUTSIDE && bar.width >= LEAST_SPACED_COLUMN * painter->em)
    {
      ft_painter_trace_rect (painter, bar);
      ft_painter_hatch (painter, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.7));
    }
}

static GString *
new_tooltip (const Sources *self, size_t sample)
{
  GString *tooltip = ft_cohort_figure_start_tooltip (&self->parent, sample, self->first_quantity);

  for (size_t source = 0; source < self->group->n_sources; source++)
    {
      const FtEstimate estimate = get_estimate (self, sample, source);
      g_autofree char *label =
          g_strdup_printf ("%s, mean %.0f%%", self->group->sources[source].name, 100 * estimate.mean);

      ft_cohort_append_estimate (tooltip, label, FT_SCALE_PERCENT, estimate);
    }
  return tooltip;
}

static void
draw_sources (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Sources *self = (const Sources *) figure;
  const FtAxis axis = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, "Mean share");
  FtVerdictMarker marker = { 0 };
  FtPlot plot;

  if (!ft_cohort_figure_draw_axes (&self->parent, painter, bounds, axis, &plot))
    return;

  const double slot = ft_plot_get_column (&plot, 0).width;
  const gboolean is_spaced = slot >= LEAST_SPACED_COLUMN * painter->em;
  const double gap = is_spaced ? (slot - fmin (0.8 * slot, WIDEST_BAR * painter->em)) / 2 : 0;

  for (size_t sample = 0; sample < self->parent.n_samples; sample++)
    {
      const FtRect column = ft_plot_get_column (&plot, sample);

      /* Smoothed edges would leave pale seams between bars that touch. */
      cairo_save (painter->cr);
      cairo_set_antialias (painter->cr, is_spaced ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
      draw_bar (self, painter, ft_rect_inset (column, 0, gap, 0, gap), sample);
      cairo_restore (painter->cr);
      ft_verdict_marker_draw (&marker, painter, &plot, column.x + slot / 2, get_verdict (self, sample));
      if (painter->hovers != NULL)
        {
          g_autoptr (GString) tooltip = new_tooltip (self, sample);

          ft_cohort_add_hover (painter, &plot, bounds, sample, tooltip);
        }
    }
}

static void
draw_lone_bar (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Sources *self = (const Sources *) figure;

  draw_bar (self, painter, bounds, self->sample);
  ft_painter_add_hover (painter, bounds, self->sample, "%s", figure->description);
}

static double
get_sources_height (const FtFigure *figure, double width)
{
  return figure->class->is_bare ? 1.2 : 14;
}

static void
clear_sources (FtFigure *figure)
{
  g_free (((Sources *) figure)->colours);
  ft_cohort_figure_clear (figure);
}

static Sources *
start_sources (const FtFigureClass *class, const FtResult *prediction, size_t group)
{
  const FtModel *model = prediction->inputs.model;
  Sources *self = (Sources *) ft_cohort_figure_alloc (class, prediction);

  self->group = &model->groups[group];
  self->first_quantity = ft_model_find_share (model, self->group->sources[0].reaction);
  self->sample = FT_NONE;
  self->colours = g_new (FtColour, self->group->n_sources);
  for (size_t source = 0; source < self->group->n_sources; source++)
    self->colours[source] = ft_palette_get_source (model, group, source);
  self->parent.parent.title = g_strdup_printf ("%s by source", self->group->name);
  return self;
}

static void
add_sample (Sources *self, size_t sample)
{
  for (size_t source = 0; source < self->group->n_sources; source++)
    {
      ft_cohort_append_row (self->parent.parent.data, self->parent.result, sample, self->first_quantity + source);
      self->has_pale_share |= get_estimate (self, sample, source).verdict == FT_VERDICT_UNINFORMATIVE;
    }
  self->parent.n_of_verdict[get_verdict (self, sample)]++;
}

FtFigure *
ft_figure_new_sources (const FtResult *prediction, size_t group)
{
  static const FtFigureClass class = {
    .size = sizeof (Sources), .draw = draw_sources, .get_height = get_sources_height, .clear = clear_sources
  };

  g_return_val_if_fail (group < prediction->inputs.model->n_groups, NULL);

  Sources *self = start_sources (&class, prediction, group);
  FtFigure *figure = &self->parent.parent;

  for (size_t sample = 0; sample < self->parent.n_samples; sample++)
    add_sample (self, sample);
  for (size_t source = 0; source < self->group->n_sources; source++)
    ft_legend_add_colour (&figure->legend, FT_SWATCH_BOX, self->colours[source], self->group->sources[source].name);
  if (self->has_pale_share)
    ft_legend_add_ink (&figure->key, FT_SWATCH_FAINT_BOX, FT_INK_DIM, "Pale share: uninformative");
  ft_cohort_figure_explain (&self->parent, "Stacked bars of the mean shares in each sample.");
  return figure;
}

FtFigure *
ft_figure_new_source_bar (const FtResult *prediction, size_t sample, size_t group)
{
  static const FtFigureClass class = { .size = sizeof (Sources),
                                       .is_bare = TRUE,
                                       .draw = draw_lone_bar,
                                       .get_height = get_sources_height,
                                       .clear = clear_sources };

  g_return_val_if_fail (group < prediction->inputs.model->n_groups, NULL);
  g_return_val_if_fail (sample < prediction->inputs.samples->n_items, NULL);

  Sources *self = start_sources (&class, prediction, group);

  self->sample = sample;
  add_sample (self, sample);
  self->parent.parent.description = g_string_free (new_tooltip (self, sample), FALSE);
  return &self->parent.parent;
}
