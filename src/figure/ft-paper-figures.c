#include "figure/ft-paper-figures.h"

#include "base/ft-run.h"
#include "figure/ft-grid-figure.h"
#include "figure/ft-page.h"
#include "figure/ft-result-figures.h"
#include "model/ft-quantity.h"
#include "twin/ft-both-methods.h"

/* More would only blot each other out. */
#define MOST_SAMPLES_DRAWN 200

FtFigure *
ft_figure_new_methods (const FtResult *result, size_t quantity)
{
  g_autoptr (FtResult) ours = ft_both_methods_dup_prediction (result, FT_METHOD_DEFAULT);
  g_autoptr (FtResult) paper = ft_both_methods_dup_prediction (result, FT_METHOD_PAPER);

  return ft_figure_new_scenarios ((FtResult *const[]){ ours, paper },
                                  (const char *const[]){ "Fluxtwin", "Published (measurement noise only)" },
                                  FT_N_METHODS, ft_model_get_quantity (result->inputs.model, quantity).id);
}

FtFigure *
ft_figure_new_methods_page (const FtResult *result)
{
  const size_t n_shares = ft_model_count_shares (result->inputs.model);
  g_autofree FtPanel *panels = g_new (FtPanel, n_shares);
  g_autofree char *title = g_strdup_printf ("%s: both methods", result->inputs.model->name);

  for (size_t i = 0; i < n_shares; i++)
    panels[i] = (FtPanel){ ft_figure_new_methods (result, i), FALSE };
  return n_shares > 0 ? ft_figure_new_page (title, panels, n_shares) : NULL;
}

typedef struct
{
  size_t sample;
  size_t panel;
  guint mass;
  FtPoint values; /* Before and after. */
} Dot;

typedef struct
{
  FtGridFigure parent;
  FtSamples *samples;
  GArray *dots;
} Imputation;

static void
draw_dot (const Imputation *self, FtPainter *painter, const FtPlot *plot, const Dot *dot)
{
  const FtPoint at = ft_plot_locate (plot, dot->values.x, dot->values.y);
  const gboolean is_selected = dot->sample == painter->selected_sample;
  const double reach = 0.4 * painter->em;

  if (is_selected)
    ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.36 * painter->em, ft_painter_get_ink (painter, FT_INK_TEXT));
  ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.22 * painter->em,
                        ft_colour_fade (ft_palette_get_series (dot->mass - 1), is_selected ? 1.0 : 0.75));
  ft_painter_add_hover (painter, (FtRect){ at.x - reach, at.y - reach, 2 * reach, 2 * reach }, dot->sample,
                        "%s, M+%u\nBefore: %.2f%%\nAfter: %.2f%%", self->samples->items[dot->sample].name, dot->mass,
                        100 * dot->values.x, 100 * dot->values.y);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Imputation *self = (const Imputation *) figure;
  const Dot *dots = (const Dot *) self->dots->data;
  FtRange range = { 0, 0 };

  for (guint i = 0; i < self->dots->len; i++)
    if (dots[i].panel == panel)
      ft_range_include (&range, fmax (dots[i].values.x, dots[i].values.y));

  const FtAxis axis = ft_axis_for_data (FT_SCALE_PERCENT, range, NULL);
  FtPlot plot = { .x = axis, .y = axis };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  ft_plot_draw_reference (&plot, painter, (FtPoint){ 0, 0 }, (FtPoint){ axis.range.upper, axis.range.upper });
  for (guint i = 0; i < self->dots->len; i++)
    if (dots[i].panel == panel)
      draw_dot (self, painter, &plot, &dots[i]);
}

static void
clear_imputation (FtFigure *figure)
{
  ft_samples_unref (((Imputation *) figure)->samples);
  g_array_unref (((Imputation *) figure)->dots);
  ft_grid_figure_clear (figure);
}

/* Adds the panels too, and returns the heaviest mass. */
static guint
read_dots (Imputation *self, const FtModel *model, const FtTable *table)
{
  const size_t n_each = ft_table_get_n_rows (table) / self->samples->n_items;
  const size_t before = ft_table_find_column (table, "before");
  const size_t after = ft_table_find_column (table, "mean");
  const size_t stride = ft_count_chunks (self->samples->n_items, MOST_SAMPLES_DRAWN);
  guint heaviest = 0;
  size_t first = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      const guint n_masses = ft_metabolite_get_n_masses (&model->metabolites[i]);

      if (!model->metabolites[i].is_measured || n_masses < 2)
        continue;
      for (size_t sample = 0; sample < self->samples->n_items; sample += stride)
        for (guint mass = 1; mass < n_masses; mass++)
          {
            const size_t row = sample * n_each + first + mass;
            const Dot dot = { sample,
                              self->parent.n_panels,
                              mass,
                              { ft_table_get_number (table, row, before), ft_table_get_number (table, row, after) } };

            if (!isnan (dot.values.x))
              g_array_append_val (self->dots, dot);
          }
      ft_grid_figure_add_panel (&self->parent, ft_model_dup_metabolite_label (model, i));
      heaviest = MAX (heaviest, n_masses - 1);
      first += n_masses;
    }
  return heaviest;
}

FtFigure *
ft_figure_new_imputation (const FtResult *result)
{
  static const FtFigureClass class = { .size = sizeof (Imputation),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = clear_imputation };
  FtFigure *figure = ft_figure_alloc (&class);
  Imputation *self = (Imputation *) figure;

  self->samples = ft_samples_ref (result->inputs.samples);
  self->dots = g_array_new (FALSE, FALSE, sizeof (Dot));
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 14, 14 };
  self->parent.x_title = "Before imputation";
  self->parent.y_title = "After imputation";
  figure->data = ft_table_ref (ft_table_set_get_table (result->tables, "imputed"));
  figure->title = g_strdup ("Labelling before and after imputation");
  figure->description =
      g_strdup ("Labelling before and after imputation, with a dot for each isotopologue of each sample.");

  const guint heaviest = read_dots (self, result->inputs.model, figure->data);

  for (guint mass = 1; mass <= heaviest; mass++)
    {
      g_autofree char *label = g_strdup_printf ("M+%u", mass);

      ft_legend_add_colour (&figure->legend, FT_SWATCH_BOX, ft_palette_get_series (mass - 1), label);
    }
  ft_legend_add_ink (&figure->legend, FT_SWATCH_DASHES, FT_INK_DIM, "Unchanged");
  return figure;
}
