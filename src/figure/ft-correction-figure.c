/* What the correction for natural abundance did to a sample: raw, corrected and residual side by side.
 * As in the bars of a MID, M+0 is not drawn, for it would dwarf the rest; the data have it. */
#include "figure/ft-grid-figure.h"
#include "figure/ft-mass-plot.h"
#include "figure/ft-result-figures.h"
#include "labelling/ft-natural-abundance.h"

/* In em. */
#define WIDEST_BAR 1.4

enum
{
  RAW,
  CORRECTED,
  RESIDUAL,
  N_SERIES
};

/* In the figure's data, which it also draws from. */
#define FIRST_SERIES_COLUMN 2

static const FtInk inks[N_SERIES] = { FT_INK_MEASURED, FT_INK_SECOND, FT_INK_FIRST };

typedef struct
{
  FtGridFigure parent;
  GArray *starts; /* The first row (size_t) of each panel, and one more. */
  GPtrArray *mass_names;
} Correction;

static void
draw_mass (const Correction *self, FtPainter *painter, const FtPlot *plot, size_t panel, size_t mass)
{
  const FtRect column = ft_plot_get_column (plot, mass - 1);
  const double width = fmin (0.28 * column.width, WIDEST_BAR * painter->em);
  const double base = ft_plot_locate (plot, 0, 0).y;
  const size_t row = g_array_index (self->starts, size_t, panel) + mass;
  double values[N_SERIES];

  for (size_t i = 0; i < N_SERIES; i++)
    {
      values[i] = ft_table_get_number (self->parent.parent.data, row, FIRST_SERIES_COLUMN + i);

      const double end = isnan (values[i]) ? base : ft_plot_locate (plot, 0, values[i]).y;

      ft_painter_fill_rect (painter,
                            (FtRect){ column.x + column.width / 2 + ((double) i - 1.5) * width, fmin (base, end), width,
                                      fabs (end - base) },
                            ft_painter_get_ink (painter, inks[i]));
    }
  if (isnan (values[RAW]) || isnan (values[CORRECTED]))
    ft_painter_add_hover (painter, column, FT_NONE, "%s M+%zu\n%s", self->parent.headings[panel], mass,
                          isnan (values[RAW]) ? "Not measured" : "Beyond the reach of the tracer");
  else
    ft_painter_add_hover (painter, column, FT_NONE, "%s M+%zu\nRaw: %.2f%%\nCorrected: %.2f%%\nResidual: %+.2f%%",
                          self->parent.headings[panel], mass, 100 * values[RAW], 100 * values[CORRECTED],
                          100 * values[RESIDUAL]);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Correction *self = (const Correction *) figure;
  const size_t start = g_array_index (self->starts, size_t, panel);
  const size_t n_masses = g_array_index (self->starts, size_t, panel + 1) - start;
  FtRange range = { 0, 0 };

  for (size_t i = N_SERIES; i < n_masses * N_SERIES; i++)
    ft_range_include (&range,
                      ft_table_get_number (figure->data, start + i / N_SERIES, FIRST_SERIES_COLUMN + i % N_SERIES));

  /* A small residual below zero is not worth a whole tick. */
  FtPlot plot = { .x = ft_axis_for_categories ((const char *const *) self->mass_names->pdata + 1, n_masses - 1),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, range.upper }, NULL) };

  plot.y.range.lower = range.lower;
  if (ft_plot_draw_mass_axes (&plot, painter, bounds))
    for (size_t mass = 1; mass < n_masses; mass++)
      draw_mass (self, painter, &plot, panel, mass);
}

static void
clear_correction (FtFigure *figure)
{
  g_array_unref (((Correction *) figure)->starts);
  g_ptr_array_unref (((Correction *) figure)->mass_names);
  ft_grid_figure_clear (figure);
}

static void
add_panel (Correction *self, const FtMid *mid, const FtCorrection *correction, const FtModel *model)
{
  const size_t known = ft_model_match_metabolite (model, mid->metabolite);
  g_autofree double *residuals = g_new (double, mid->n_masses);
  FtTable *data = self->parent.parent.data;

  if (mid->uncorrected == NULL || mid->n_masses < 2 || !ft_mid_get_residuals (mid, correction, residuals, NULL))
    return;

  ft_grid_figure_add_panel (&self->parent, known != FT_NONE ? ft_model_dup_metabolite_label (model, known)
                                                            : g_strdup (mid->metabolite));
  for (size_t mass = 0; mass < mid->n_masses; mass++)
    {
      if (mass == self->mass_names->len)
        g_ptr_array_add (self->mass_names, g_strdup_printf ("M+%zu", mass));
      ft_table_append_text (data, mid->metabolite);
      ft_table_append_number (data, (double) mass);
      ft_table_append_number (data, mid->uncorrected[mass].mean);
      ft_table_append_number (data, mid->masses[mass].mean);
      ft_table_append_number (data, residuals[mass]);
    }
  g_array_append_vals (self->starts, &(size_t){ ft_table_get_n_rows (data) }, 1);
}

FtFigure *
ft_figure_new_correction (const FtSample *sample, const FtCorrection *correction, const FtModel *model)
{
  static const FtFigureClass class = { .size = sizeof (Correction),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = clear_correction };
  g_autoptr (FtFigure) figure = ft_figure_alloc (&class);
  Correction *self = (Correction *) figure;

  self->starts = g_array_new (FALSE, TRUE, sizeof (size_t));
  g_array_set_size (self->starts, 1);
  self->mass_names = g_ptr_array_new_with_free_func (g_free);
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 18, 10 };
  figure->title = g_strdup_printf ("Correction of %s", sample->name);
  figure->description = g_strdup_printf (
      "%s. Bars of each isotopologue before and after correction, and of what the correction leaves unexplained.",
      figure->title);
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "metabolite", NULL);
  ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, "mass", "raw", "corrected", "residual", NULL);
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, inks[RAW], "Raw");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, inks[CORRECTED], "Corrected");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, inks[RESIDUAL], "Residual");
  for (size_t i = 0; i < sample->n_mids; i++)
    add_panel (self, &sample->mids[i], correction, model);
  return self->parent.n_panels > 0 ? g_steal_pointer (&figure) : NULL;
}
