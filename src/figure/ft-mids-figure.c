/* A sample's measured MIDs as bars, alone or beside its matching twin's or its fit's. */
#include "figure/ft-fit-figures.h"
#include "figure/ft-grid-figure.h"
#include "figure/ft-mass-plot.h"
#include "figure/ft-result-figures.h"
#include "twin/ft-prediction.h"

/* Leaves room for the mark above a bar. */
#define MISFIT_HEADROOM 1.15

/* In em. */
#define WIDEST_BAR 1.8
#define AXIS_WIDTH 3.5
#define MASS_WIDTH 2.8
#define MOST_MASSES_TO_WIDEN_FOR 6

/* What stands beside each measurement. Its texts are marked with N_(). */
typedef struct
{
  const char *column;
  const char *label;
  const char *description;
} Beside;

static const Beside matching_twin = {
  "twin", "Matching twin", "Bars of the measured isotopologues of each metabolite, beside the matching twin’s."
};
static const Beside best_fit = { "fitted", "Fitted",
                                 "Bars of the measured isotopologues of each metabolite, beside the fitted ones." };

typedef struct
{
  FtMatch *bars; /* From M+1. */
  size_t n_bars;
} Panel;

typedef struct
{
  FtGridFigure parent;
  Panel *panels;
  size_t n_panels;
  GPtrArray *mass_names; /* From M+1. */
  const Beside *beside;  /* Or NULL. */
  gboolean has_misfit;
} Mids;

static gboolean
is_misfit (const FtMatch *bar)
{
  return fabs (bar->misfit) >= FT_NOTABLE_MISFIT;
}

static double
get_top (const FtMatch *bar)
{
  return fmax (bar->measured + fmax (bar->sd, 0), bar->twin);
}

static void
fill_bar (FtPainter *painter, const FtPlot *plot, double left, double width, double value, FtInk ink)
{
  const double top = ft_plot_locate (plot, 0, value).y;

  ft_painter_fill_rect (painter, (FtRect){ left, top, width, plot->area.y + plot->area.height - top },
                        ft_painter_get_ink (painter, ink));
}

static void
draw_whisker (FtPainter *painter, const FtPlot *plot, double x, double cap, const FtMatch *bar)
{
  const FtPoint top = { x, ft_plot_locate (plot, 0, bar->measured + bar->sd).y };
  const FtPoint bottom = { x, ft_plot_locate (plot, 0, bar->measured - bar->sd).y };

  ft_painter_trace_line (painter, top, bottom);
  ft_painter_trace_line (painter, (FtPoint){ x - cap, top.y }, (FtPoint){ x + cap, top.y });
  ft_painter_trace_line (painter, (FtPoint){ x - cap, bottom.y }, (FtPoint){ x + cap, bottom.y });
  ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_TEXT), FT_HAIRLINE);
}

static void
draw_bars (const Mids *self, FtPainter *painter, const FtPlot *plot, FtRect column, const FtMatch *bar)
{
  const double width = fmin (column.width * (self->beside != NULL ? 0.38 : 0.62), WIDEST_BAR * painter->em);
  const double middle = column.x + column.width / 2;
  const double left = middle - (self->beside != NULL ? 1.04 : 0.5) * width;

  if (isnan (bar->measured))
    ft_text_draw (painter, "n.d.", (FtPoint){ left + width / 2, column.y + column.height - 0.2 * painter->em },
                  &(FtTextStyle){ .scale = fmin (0.8, 0.8 * column.width / painter->em),
                                  .ink = FT_INK_DIM,
                                  .max_width = column.height,
                                  .anchor = { 0, 0.5 },
                                  .reads_upward = TRUE });
  else
    fill_bar (painter, plot, left, width, bar->measured, FT_INK_MEASURED);
  if (!isnan (bar->measured) && bar->sd > 0)
    draw_whisker (painter, plot, left + width / 2, width / 5, bar);
  if (!isnan (bar->twin))
    fill_bar (painter, plot, middle + 0.04 * width, width, bar->twin, FT_INK_TWIN);
  if (is_misfit (bar))
    ft_painter_draw_mark (painter, FT_MARK_CROSS,
                          (FtPoint){ middle, ft_plot_locate (plot, 0, get_top (bar)).y - 0.45 * painter->em },
                          0.25 * painter->em, ft_painter_get_ink (painter, FT_INK_WARNING));
}

static void
append_value (GString *tooltip, const char *label, double fraction)
{
  if (isnan (fraction))
    return;
  g_string_append_c (tooltip, '\n');
  g_string_append_printf (tooltip, "%s: %.2f%%", label, 100 * fraction);
}

static void
add_hover (const Mids *self, FtPainter *painter, FtRect column, const char *heading, const char *mass,
           const FtMatch *bar)
{
  g_autoptr (GString) tooltip = g_string_new (NULL);

  if (isnan (bar->measured))
    g_string_append_printf (tooltip, "\n%s", "Not measured");
  append_value (tooltip, "Measured", bar->measured);
  append_value (tooltip, "SD", bar->sd);
  if (self->beside != NULL)
    append_value (tooltip, self->beside->label, bar->twin);
  if (is_misfit (bar))
    {
      g_string_append_c (tooltip, '\n');
      g_string_append_printf (tooltip, "Misfit: %+.1f SD", bar->misfit);
    }
  ft_painter_add_hover (painter, column, FT_NONE, "%s %s%s", heading, mass, tooltip->str);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Mids *self = (const Mids *) figure;
  const Panel *panel = &self->panels[index];
  const char *const *names = (const char *const *) self->mass_names->pdata;
  FtRange range = { 0, 0 };

  for (size_t i = 0; i < panel->n_bars; i++)
    ft_range_include (&range, get_top (&panel->bars[i]) * (is_misfit (&panel->bars[i]) ? MISFIT_HEADROOM : 1));

  FtPlot plot = { .x = ft_axis_for_categories (names, panel->n_bars),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, range, NULL) };

  if (!ft_plot_draw_mass_axes (&plot, painter, bounds))
    return;
  for (size_t i = 0; i < panel->n_bars; i++)
    {
      draw_bars (self, painter, &plot, ft_plot_get_column (&plot, i), &panel->bars[i]);
      add_hover (self, painter, ft_plot_get_column (&plot, i), self->parent.headings[index], names[i], &panel->bars[i]);
    }
}

static void
clear_mids (FtFigure *figure)
{
  Mids *self = (Mids *) figure;

  for (size_t i = 0; i < self->n_panels; i++)
    g_free (self->panels[i].bars);
  g_free (self->panels);
  g_ptr_array_unref (self->mass_names);
  ft_grid_figure_clear (figure);
}

static Mids *
start_mids (const Beside *beside)
{
  static const FtFigureClass class = {
    .size = sizeof (Mids), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_mids
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Mids *self = (Mids *) figure;

  self->beside = beside;
  self->mass_names = g_ptr_array_new_with_free_func (g_free);
  self->parent.draw_panel = draw_panel;
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "metabolite", NULL);
  ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, "mass", "mean", "sd", NULL);
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, FT_INK_MEASURED, "Mean ± SD");
  if (beside != NULL)
    {
      ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, beside->column, "misfit", NULL);
      ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, FT_INK_TWIN, beside->label);
    }
  return self;
}

static void
add_panel (Mids *self, char *heading)
{
  ft_grid_figure_add_panel (&self->parent, heading);
  FT_APPEND (self->panels, self->n_panels, (Panel){ 0 });
}

/* To the latest panel. */
static void
add_bar (Mids *self, const char *metabolite, FtMatch bar)
{
  Panel *panel = &self->panels[self->n_panels - 1];
  FtTable *data = self->parent.parent.data;

  FT_APPEND (panel->bars, panel->n_bars, bar);
  if (panel->n_bars > self->mass_names->len)
    g_ptr_array_add (self->mass_names, g_strdup_printf ("M+%zu", panel->n_bars));
  self->has_misfit |= is_misfit (&bar);

  ft_table_append_text (data, metabolite);
  ft_table_append_number (data, (double) panel->n_bars);
  ft_table_append_number (data, bar.measured);
  ft_table_append_number (data, bar.sd);
  if (self->beside != NULL)
    {
      ft_table_append_number (data, bar.twin);
      ft_table_append_number (data, bar.misfit);
    }
}

static FtFigure *
finish_mids (Mids *self, const char *sample)
{
  FtFigure *figure = &self->parent.parent;
  const guint n_masses = CLAMP (self->mass_names->len, 3, MOST_MASSES_TO_WIDEN_FOR);

  self->parent.panel = (FtSize){ AXIS_WIDTH + MASS_WIDTH * n_masses, 7.5 };
  figure->title = g_strdup_printf ("Labelling of %s", sample);
  figure->description = g_strdup_printf (
      "%s. %s", figure->title,
      self->beside != NULL ? self->beside->description : "Bars of the measured isotopologues of each metabolite.");
  if (self->has_misfit)
    {
      g_autofree char *label = g_strdup_printf ("Misfit of %g SD or more", FT_NOTABLE_MISFIT);

      ft_legend_add_ink (&figure->legend, FT_SWATCH_CROSS, FT_INK_WARNING, label);
    }
  return figure;
}

FtFigure *
ft_figure_new_mids (const FtSample *sample, const FtModel *model)
{
  Mids *self = start_mids (NULL);

  for (size_t i = 0; i < sample->n_mids; i++)
    {
      const FtMid *mid = &sample->mids[i];
      const char *name = ft_mid_get_label (mid);
      const size_t known = model != NULL ? ft_model_match_metabolite (model, name) : FT_NONE;

      add_panel (self, known != FT_NONE ? ft_model_dup_metabolite_label (model, known) : g_strdup (name));
      for (size_t mass = 1; mass < mid->n_masses; mass++)
        add_bar (self, name, (FtMatch){ mid->masses[mass].mean, mid->masses[mass].sd, (double) NAN, (double) NAN });
    }
  return finish_mids (self, sample->name);
}

FtFigure *
ft_figure_new_matches (const FtResult *prediction, size_t sample)
{
  const FtModel *model = prediction->inputs.model;

  g_return_val_if_fail (sample < prediction->inputs.samples->n_items, NULL);

  Mids *self = start_mids (&matching_twin);

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_measured)
      {
        add_panel (self, ft_model_dup_metabolite_label (model, i));
        for (guint mass = 1; mass < ft_metabolite_get_n_masses (&model->metabolites[i]); mass++)
          add_bar (self, model->metabolites[i].id, ft_prediction_get_match (prediction, sample, i, mass));
      }
  return finish_mids (self, prediction->inputs.samples->items[sample].name);
}

static gboolean
is_one_set (const GArray *peaks)
{
  for (guint i = 1; i < peaks->len; i++)
    if (g_array_index (peaks, FtFittedPeak, i).minutes != g_array_index (peaks, FtFittedPeak, 0).minutes)
      return FALSE;
  return TRUE;
}

FtFigure *
ft_figure_new_fitted_mids (const FtResult *fit, size_t subject)
{
  const FtModel *model = fit->inputs.model;
  const FtMatch nothing = { (double) NAN, (double) NAN, (double) NAN, (double) NAN };
  g_autoptr (GArray) peaks = ft_fit_dup_peaks (fit, subject);

  if (!is_one_set (peaks))
    return ft_figure_new_fitted_course (fit, subject);

  Mids *self = start_mids (&best_fit);

  for (guint i = 0; i < peaks->len; i++)
    {
      const FtFittedPeak *peak = &g_array_index (peaks, FtFittedPeak, i);
      const char *id = model->metabolites[peak->metabolite].id;

      if (i == 0 || peak[-1].metabolite != peak->metabolite || peak[-1].mass >= peak->mass)
        add_panel (self, ft_model_dup_metabolite_label (model, peak->metabolite));
      while (self->panels[self->n_panels - 1].n_bars + 1 < peak->mass)
        add_bar (self, id, nothing);
      if (peak->mass > 0)
        add_bar (self, id, (FtMatch){ peak->measured, peak->sd, peak->fitted, ft_fitted_peak_get_misfit (peak) });
    }
  return finish_mids (self, ft_fit_get_goodness (fit, subject).name);
}
