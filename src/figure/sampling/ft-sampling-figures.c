#include "figure/sampling/ft-sampling-figures.h"

#include "cobra/sampling/ft-sampling.h"
#include "figure/ft-grid-figure.h"
#include "figure/ft-page.h"

#include <gsl/gsl_sort_double.h>

#define N_SHOWN_REACTIONS 6

/* In em. */
#define WIDEST_BOX 4.0

/* The models of a result, with those of one group together. */
typedef struct
{
  FtTable *table;
  FtLabels *groups;
  size_t *order;
  const char **names; /* In that order. */
  size_t n;
} Models;

typedef struct
{
  FtGridFigure parent;
  Models models;
} Boxes;

typedef struct
{
  FtFigure parent;
  Models models;
} Curves;

static FtColour
get_colour (const Models *self, size_t model)
{
  return ft_palette_get_series (self->groups->codes[model]);
}

static void
load_models (Models *self, const FtResult *sampling, FtLegend *legend)
{
  FtTable *table = ft_table_set_get_table (sampling->tables, "models");
  const size_t n = ft_table_get_n_rows (table);
  gboolean has_converged = TRUE;

  *self = (Models){ ft_table_ref (table), ft_labels_new (n), g_new (size_t, n), g_new (const char *, n), 0 };
  for (size_t model = 0; model < n; model++)
    {
      const char *group = ft_table_read_text (table, model, "group");

      self->groups->codes[model] = ft_labels_add (self->groups, *group != '\0' ? group : "No group");
      has_converged = has_converged && g_str_equal (ft_table_read_text (table, model, "verdict"), FT_VERDICT_CONVERGED);
    }
  for (guint32 group = 0; group < self->groups->names->len; group++)
    {
      for (size_t model = 0; model < n; model++)
        if (self->groups->codes[model] == group)
          {
            self->names[self->n] = ft_table_read_text (table, model, "model");
            self->order[self->n++] = model;
          }
      if (self->groups->names->len > 1)
        ft_legend_add_colour (legend, FT_SWATCH_BOX, ft_palette_get_series (group), self->groups->names->pdata[group]);
    }
  if (!has_converged)
    ft_legend_add_ink (legend, FT_SWATCH_CROSS, FT_INK_WARNING, "Not converged");
}

static void
clear_models (Models *self)
{
  ft_table_unref (self->table);
  ft_labels_unref (self->groups);
  g_free (self->order);
  g_free (self->names);
}

static void
mark_if_unconverged (const Models *self, size_t model, FtPainter *painter, FtPoint at)
{
  if (!g_str_equal (ft_table_read_text (self->table, model, "verdict"), FT_VERDICT_CONVERGED))
    ft_painter_draw_mark (painter, FT_MARK_CROSS, at, 0.35 * painter->em, ft_painter_get_ink (painter, FT_INK_WARNING));
}

static void
draw_box (const Boxes *self, FtPainter *painter, const FtPlot *plot, size_t row, size_t place)
{
  const FtTable *data = self->parent.parent.data;
  const double x = (double) place + 0.5;
  const FtRect column = ft_plot_get_column (plot, place);
  const double half = fmin (0.7 * column.width, WIDEST_BOX * painter->em) / 2;
  const FtPoint top = ft_plot_locate (plot, x, ft_table_read_number (data, row, "q75"));
  const FtPoint bottom = ft_plot_locate (plot, x, ft_table_read_number (data, row, "q25"));
  const FtPoint median = ft_plot_locate (plot, x, ft_table_read_number (data, row, "median"));
  const FtRect box = { top.x - half, top.y, 2 * half, bottom.y - top.y };
  const FtColour colour = get_colour (&self->models, self->models.order[place]);

  ft_painter_fill_rect (painter, box, ft_colour_fade (colour, 0.4));
  ft_painter_trace_rect (painter, box);
  ft_painter_trace_line (painter, top, ft_plot_locate (plot, x, ft_table_read_number (data, row, "q95")));
  ft_painter_trace_line (painter, bottom, ft_plot_locate (plot, x, ft_table_read_number (data, row, "q05")));
  ft_painter_stroke (painter, colour, 1.5 * FT_HAIRLINE);
  ft_painter_trace_line (painter, (FtPoint){ median.x - half, median.y }, (FtPoint){ median.x + half, median.y });
  ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_TEXT), 2 * FT_HAIRLINE);
  mark_if_unconverged (&self->models, self->models.order[place], painter, (FtPoint){ top.x, plot->area.y });
  ft_painter_add_hover (painter, column, FT_NONE, "%s in %s\nMedian %.4g\n90%% of points from %.4g to %.4g",
                        ft_table_read_text (data, row, "reaction"), self->models.names[place],
                        ft_table_read_number (data, row, "median"), ft_table_read_number (data, row, "q05"),
                        ft_table_read_number (data, row, "q95"));
}

static void
draw_boxes (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Boxes *self = (const Boxes *) figure;
  const size_t n = self->models.n;
  FtRange range = FT_RANGE_EMPTY;

  for (size_t row = panel * n; row < (panel + 1) * n; row++)
    {
      ft_range_include (&range, ft_table_read_number (figure->data, row, "q05"));
      ft_range_include (&range, ft_table_read_number (figure->data, row, "q95"));
    }

  FtPlot plot = { .x = ft_axis_for_categories (self->models.names, n),
                  .y = ft_axis_for_data (FT_SCALE_LINEAR, range, NULL) };

  if (ft_plot_draw_axes (&plot, painter, bounds))
    for (size_t place = 0; place < n; place++)
      draw_box (self, painter, &plot, panel * n + place, place);
}

static void
clear_boxes (FtFigure *figure)
{
  clear_models (&((Boxes *) figure)->models);
  ft_grid_figure_clear (figure);
}

FtFigure *
ft_figure_new_sampled_fluxes (const FtResult *sampling, const size_t *reactions, size_t n_reactions)
{
  static const FtFigureClass class = {
    .size = sizeof (Boxes), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_boxes
  };
  static const char *const marks[] = { "q05", "q25", "median", "q75", "q95" };
  const FtModel *network = ft_assets_get_network (sampling->inputs.assets);
  const FtTable *fluxes = ft_table_set_get_table (sampling->tables, "fluxes");
  FtFigure *figure = ft_figure_alloc (&class);
  Boxes *self = (Boxes *) figure;

  load_models (&self->models, sampling, &figure->legend);
  figure->title = g_strdup ("Sampled fluxes");
  figure->description = g_strdup ("Sampled fluxes. A box plot of each reaction’s flux in each model.");
  figure->data = ft_table_new ();
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT,
                     "Median, in a box of quartiles; whiskers hold 90% of the points");
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "reaction", "model", "group", NULL);
  for (size_t k = 0; k < G_N_ELEMENTS (marks); k++)
    ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, marks[k], NULL);

  g_autofree char *y_title = g_strdup_printf ("Flux (%s)", network->flux_unit);

  self->parent.y_title = g_intern_string (y_title);
  self->parent.panel = (FtSize){ fmax (10.0, 4.0 + 1.2 * (double) self->models.n), 14.0 };
  self->parent.draw_panel = draw_boxes;
  for (size_t i = 0; i < n_reactions; i++)
    {
      ft_grid_figure_add_panel (&self->parent, g_strdup (network->reactions[reactions[i]].id));
      for (const size_t *model = self->models.order; model < self->models.order + self->models.n; model++)
        {
          ft_table_append_text (figure->data, network->reactions[reactions[i]].id);
          ft_table_append_text (figure->data, ft_table_read_text (self->models.table, *model, "model"));
          ft_table_append_text (figure->data, ft_table_read_text (self->models.table, *model, "group"));
          for (size_t k = 0; k < G_N_ELEMENTS (marks); k++)
            ft_table_append_number (
                figure->data, ft_table_read_number (fluxes, *model * network->n_reactions + reactions[i], marks[k]));
        }
    }
  return figure;
}

static void
draw_curve (const Curves *self, FtPainter *painter, const FtPlot *plot, size_t model)
{
  FtPoint points[FT_N_CHECKPOINTS];

  for (size_t k = 0; k < FT_N_CHECKPOINTS; k++)
    {
      const size_t row = model * FT_N_CHECKPOINTS + k;

      points[k] = (FtPoint){ ft_table_read_number (self->parent.data, row, "steps"),
                             ft_table_read_number (self->parent.data, row, "settled") };

      const FtPoint at = ft_plot_locate (plot, points[k].x, points[k].y);

      ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.2 * painter->em, get_colour (&self->models, model));
      ft_painter_add_hover (painter,
                            (FtRect){ at.x - painter->em, at.y - painter->em, 2 * painter->em, 2 * painter->em },
                            FT_NONE, "%s\n%.0f%% settled after %.0f steps",
                            ft_table_read_text (self->parent.data, row, "model"), 100 * points[k].y, points[k].x);
      if (k == FT_N_CHECKPOINTS - 1)
        mark_if_unconverged (&self->models, model, painter, at);
    }
  ft_plot_draw_curve (plot, painter, points, FT_N_CHECKPOINTS, get_colour (&self->models, model));
}

static void
draw_curves (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Curves *self = (const Curves *) figure;
  FtRange steps = FT_RANGE_EMPTY;

  for (size_t row = 0; row < ft_table_get_n_rows (figure->data); row++)
    ft_range_include (&steps, ft_table_read_number (figure->data, row, "steps"));

  FtPlot plot = { .x = ft_axis_for_data (FT_SCALE_LINEAR, steps, "Steps of each chain"),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0.0, 1.0 }, "Reactions settled") };

  if (ft_plot_draw_axes (&plot, painter, bounds))
    for (size_t model = 0; model < self->models.n; model++)
      draw_curve (self, painter, &plot, model);
}

static double
get_curves_height (const FtFigure *figure, double width)
{
  return CLAMP (0.3 * width, 12, 16);
}

static void
clear_curves (FtFigure *figure)
{
  clear_models (&((Curves *) figure)->models);
}

FtFigure *
ft_figure_new_divergence (const FtResult *sampling)
{
  static const FtFigureClass class = {
    .size = sizeof (Curves), .draw = draw_curves, .get_height = get_curves_height, .clear = clear_curves
  };
  FtFigure *figure = ft_figure_alloc (&class);

  load_models (&((Curves *) figure)->models, sampling, &figure->legend);
  figure->title = g_strdup ("Convergence");
  figure->description = g_strdup ("Convergence. The share of reactions whose fluxes had settled as the run went on.");
  figure->data = ft_table_ref (ft_table_set_get_table (sampling->tables, "divergence"));
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_DIM,
                     "Settled: a divergence below 0.05 from the final points");
  return figure;
}

/* Higher is more worth showing. Among equal p values, which small groups give many of, the larger relative gap wins. */
static double *
dup_interest (const FtResult *sampling, size_t n_reactions)
{
  const FtTable *fluxes = ft_table_set_get_table (sampling->tables, "fluxes");
  const FtTable *groups = ft_table_set_get_table (sampling->tables, "groups");
  double *interest = g_new0 (double, n_reactions);

  for (size_t row = 0; row < ft_table_get_n_rows (groups); row++)
    {
      const double first = ft_table_read_number (groups, row, "first_mean");
      const double second = ft_table_read_number (groups, row, "second_mean");
      const double gap = fabs (first - second) / (fabs (first) + fabs (second) + 1.0);

      interest[row % n_reactions] =
          fmax (interest[row % n_reactions], 0.01 * gap - log (ft_table_read_number (groups, row, "p")));
    }
  for (size_t row = 0; ft_table_get_n_rows (groups) == 0 && row < ft_table_get_n_rows (fluxes); row++)
    interest[row % n_reactions] += ft_table_read_number (fluxes, row, "sd");
  return interest;
}

FtFigure *
ft_figure_new_for_sampling (const FtResult *sampling)
{
  const size_t n_reactions = ft_assets_get_network (sampling->inputs.assets)->n_reactions;
  const size_t n_shown = MIN (n_reactions, N_SHOWN_REACTIONS);
  g_autofree double *interest = dup_interest (sampling, n_reactions);
  size_t shown[N_SHOWN_REACTIONS];

  gsl_sort_largest_index (shown, n_shown, interest, 1, n_reactions);

  const FtPanel panels[] = { { ft_figure_new_sampled_fluxes (sampling, shown, n_shown), FALSE },
                             { ft_figure_new_divergence (sampling), FALSE } };

  return ft_figure_new_page ("Flux sampling", panels, G_N_ELEMENTS (panels));
}
