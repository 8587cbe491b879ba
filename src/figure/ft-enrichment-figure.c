/* Mean enrichment by site or group: a bar for each, under a point for each of its samples. */
#include "figure/ft-grid-figure.h"
#include "figure/ft-result-figures.h"
#include "model/ft-formula.h"

/* In em. */
#define WIDEST_BAR 3.0
#define POINT_RADIUS 0.2
#define PANEL_HEIGHT 11.0
#define LETTER_WIDTH 0.6

/* Longer names may have to stand up, in a third of the panel's height. */
#define FLAT_LETTERS 20
#define UPRIGHT_LETTERS 15

typedef struct
{
  size_t sample;
  const char *name;
  size_t group;
  double enrichment;
} Point;

typedef struct
{
  FtGridFigure parent;
  GPtrArray *groups; /* Interned names. */
  GPtrArray *panels; /* Each an array of Point. */
} Enrichment;

/* The share of the atoms that carry label. Their number comes from the formula, or else the model, or else the masses.
 */
static double
get_enrichment (const FtMid *mid, FtTracer tracer, guint model_atoms)
{
  FtFormula formula = { 0 };
  double atoms = mid->n_labellable;
  double labelled = 0;
  double total = 0;

  if (atoms == 0 && *mid->formula != '\0' && ft_formula_add (&formula, mid->formula, NULL))
    atoms = ft_formula_count (&formula, ft_tracer_get_element (tracer));
  if (atoms == 0)
    atoms = model_atoms > 0 ? model_atoms : (double) mid->n_masses - 1;
  for (size_t mass = 0; mass < mid->n_masses && (double) mass <= atoms; mass++)
    if (!isnan (mid->masses[mass].mean))
      {
        labelled += (double) mass * mid->masses[mass].mean;
        total += mid->masses[mass].mean;
      }
  if (!(total > 0 && atoms > 0))
    return (double) NAN;

  /* Without M+0, the rest are still fractions of the whole. */
  return labelled / atoms / (isnan (mid->masses[0].mean) ? 1 : total);
}

static void
draw_bar (const Enrichment *self, FtPainter *painter, const FtPlot *plot, const GArray *points, size_t group)
{
  const FtRect column = ft_plot_get_column (plot, group);
  const double width = fmin (0.7 * column.width, WIDEST_BAR * painter->em);
  double sum = 0;
  guint n = 0;

  for (guint i = 0; i < points->len; i++)
    if (g_array_index (points, Point, i).group == group)
      {
        sum += g_array_index (points, Point, i).enrichment;
        n++;
      }
  if (n == 0)
    return;

  const double top = ft_plot_locate (plot, 0, sum / n).y;

  ft_painter_fill_rect (
      painter, (FtRect){ column.x + (column.width - width) / 2, top, width, ft_plot_locate (plot, 0, 0).y - top },
      ft_painter_get_ink (painter, FT_INK_SECOND));
  ft_painter_add_hover (painter, column, FT_NONE,
                        n == 1 ? "%s\nMean of %u sample: %.2f%%" : "%s\nMean of %u samples: %.2f%%",
                        (const char *) g_ptr_array_index (self->groups, group), n, 100 * sum / n);
}

static void
draw_point (FtPainter *painter, const FtPlot *plot, const Point *point)
{
  const FtRect column = ft_plot_get_column (plot, point->group);
  const gboolean is_selected = point->sample == painter->selected_sample;
  const double radius = POINT_RADIUS * painter->em;

  /* Steps of the golden ratio spread any number of points evenly, and the same way every time. */
  const double offset = fmod (0.5 + 0.618034 * (double) point->sample, 1) - 0.5;
  const FtPoint centre = { column.x + column.width / 2 +
                               0.8 * offset * fmin (0.7 * column.width, WIDEST_BAR * painter->em),
                           ft_plot_locate (plot, 0, point->enrichment).y };

  ft_painter_draw_mark (painter, FT_MARK_DOT, centre, is_selected ? 1.7 * radius : radius,
                        ft_painter_get_ink (painter, is_selected ? FT_INK_FIRST : FT_INK_TEXT));
  ft_painter_add_hover (painter, (FtRect){ centre.x - 2 * radius, centre.y - 2 * radius, 4 * radius, 4 * radius },
                        point->sample, "%s\n%.2f%%", point->name, 100 * point->enrichment);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Enrichment *self = (const Enrichment *) figure;
  const GArray *points = g_ptr_array_index (self->panels, panel);
  FtRange range = { 0, 0 };

  for (guint i = 0; i < points->len; i++)
    ft_range_include (&range, g_array_index (points, Point, i).enrichment);

  FtPlot plot = { .x = ft_axis_for_categories ((const char *const *) self->groups->pdata, self->groups->len),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, range, NULL) };

  if (points->len == 0 || !ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t group = 0; group < self->groups->len; group++)
    draw_bar (self, painter, &plot, points, group);
  for (guint i = 0; i < points->len; i++)
    draw_point (painter, &plot, &g_array_index (points, Point, i));
}

static void
clear_enrichment (FtFigure *figure)
{
  g_ptr_array_unref (((Enrichment *) figure)->groups);
  g_ptr_array_unref (((Enrichment *) figure)->panels);
  ft_grid_figure_clear (figure);
}

static const FtMid *
find_mid (const FtSample *sample, const FtModel *model, const char *name, size_t known)
{
  for (size_t i = 0; i < sample->n_mids; i++)
    if (sample->mids[i].metabolite == name && !sample->mids[i].is_excluded)
      return &sample->mids[i];
  return known != FT_NONE ? ft_sample_find_mid (sample, model, known) : NULL;
}

static void
add_panel (Enrichment *self, const FtSamples *samples, const FtModel *model, const char *name, FtGrouping grouping)
{
  const size_t known = ft_model_match_metabolite (model, name);
  const char *unnamed = g_intern_string (grouping == FT_GROUP_BY_SITE ? "No site" : "No group");
  char *heading = known != FT_NONE ? ft_model_dup_metabolite_label (model, known) : g_strdup (name);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));
  FtTable *data = self->parent.parent.data;

  ft_grid_figure_add_panel (&self->parent, heading);
  g_ptr_array_add (self->panels, points);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      const FtMid *mid = sample->is_excluded ? NULL : find_mid (sample, model, name, known);
      const guint atoms = known != FT_NONE ? model->metabolites[known].n_atoms : 0;
      const double enrichment = mid != NULL ? get_enrichment (mid, samples->correction.tracer, atoms) : (double) NAN;
      const char *group = grouping == FT_GROUP_BY_SITE ? sample->site : sample->group;
      const char *label = *group != '\0' ? group : unnamed;
      guint index = self->groups->len;

      if (isnan (enrichment))
        continue;
      if (!g_ptr_array_find (self->groups, label, &index))
        g_ptr_array_add (self->groups, (gpointer) label);
      g_array_append_vals (points, &(Point){ i, sample->name, index, enrichment }, 1);
      ft_table_append_text (data, heading);
      ft_table_append_text (data, group);
      ft_table_append_text (data, sample->name);
      ft_table_append_number (data, enrichment);
    }
}

static double
get_panel_height (const GPtrArray *groups)
{
  glong longest = 0;

  for (guint i = 0; i < groups->len; i++)
    longest = MAX (longest, g_utf8_strlen (groups->pdata[i], -1));
  if (longest * groups->len <= FLAT_LETTERS)
    return PANEL_HEIGHT;
  return fmax (PANEL_HEIGHT, 2 + 3 * LETTER_WIDTH * (double) MIN (longest, UPRIGHT_LETTERS));
}

FtFigure *
ft_figure_new_enrichment (const FtSamples *samples, const FtModel *model, const char *const *metabolites,
                          FtGrouping grouping)
{
  static const FtFigureClass class = { .size = sizeof (Enrichment),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = clear_enrichment };
  FtFigure *figure = ft_figure_alloc (&class);
  Enrichment *self = (Enrichment *) figure;
  const gboolean by_site = grouping == FT_GROUP_BY_SITE;

  self->groups = g_ptr_array_new ();
  self->panels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "metabolite", by_site ? "site" : "group", "sample", NULL);
  ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, "enrichment", NULL);
  for (; *metabolites != NULL; metabolites++)
    add_panel (self, samples, model, *metabolites, grouping);

  self->parent.draw_panel = draw_panel;
  self->parent.y_title = "Atoms labelled";
  self->parent.panel = (FtSize){ 4 + 5.0 * CLAMP (self->groups->len, 2, 6), get_panel_height (self->groups) };
  figure->title = g_strdup (by_site ? "Mean enrichment by site" : "Mean enrichment by group");
  figure->description = g_strdup_printf (
      "%s. For each metabolite, the share of atoms that carry label: a point per sample and a bar for their mean.",
      figure->title);
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, FT_INK_SECOND, "Mean; each point is a sample");
  return figure;
}
