/* Predicted against observed confluence, about the line of equality. */
#include "base/ft-english.h"
#include "figure/ft-geometry.h"
#include "figure/ft-grid-figure.h"
#include "figure/growth/ft-growth-figures.h"
#include "figure/growth/ft-growth-marks.h"
#include "growth/ft-contest.h"
#include "growth/ft-growth-scores.h"

/* In em. */
#define DOT 0.2

typedef struct
{
  size_t first_row;
  size_t end_row;
  size_t predicted[FT_N_CHANNELS]; /* Columns. */
} Panel;

typedef struct
{
  FtGridFigure parent;
  Panel panels[FT_N_ENTRANTS];
  size_t observed[FT_N_CHANNELS];
  size_t n_channels;
  FtRange covers;
} Agreement;

static void
draw_channel (const Agreement *self, FtPainter *painter, const FtPlot *plot, const Panel *panel, size_t channel)
{
  const FtTable *table = self->parent.parent.data;
  const size_t names = ft_table_find_column (table, "well");
  g_auto (FtDotSieve) dots = ft_dot_sieve_new (plot->area, 0.75 * DOT * painter->em);
  g_auto (FtDotSieve) hovers = ft_dot_sieve_new (plot->area, 0.5 * painter->em);

  for (size_t row = panel->first_row; row < panel->end_row; row++)
    {
      const double observed = ft_table_get_number (table, row, self->observed[channel]);
      const double predicted = ft_table_get_number (table, row, panel->predicted[channel]);
      const FtPoint at = ft_plot_locate (plot, observed, predicted);

      if (!isfinite (observed + predicted) || !ft_dot_sieve_admit (&dots, at))
        continue;
      ft_painter_fill_rect (painter, ft_rect_around (at, DOT * painter->em, DOT * painter->em),
                            ft_colour_fade (ft_channel_get_colour (channel), 0.6));
      if (ft_dot_sieve_admit (&hovers, at))
        ft_painter_add_hover (painter, ft_rect_around (at, 0.8 * painter->em, 0.8 * painter->em), FT_NONE,
                              "Well %s after %g h\n%s: %.1f%%\nPredicted: %.1f%%",
                              ft_table_get_text (table, row, names), ft_table_read_number (table, row, "hours"),
                              ft_channel_get_label (channel), 100 * observed, 100 * predicted);
    }
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t index, FtRect bounds)
{
  const Agreement *self = (const Agreement *) figure;
  const FtAxis axis = ft_axis_for_data (FT_SCALE_PERCENT, self->covers, NULL);
  FtPlot plot = { .x = axis, .y = axis };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t channel = 0; channel < self->n_channels; channel++)
    draw_channel (self, painter, &plot, &self->panels[index], channel);
  ft_plot_draw_reference (&plot, painter, (FtPoint){ axis.range.lower, axis.range.lower },
                          (FtPoint){ axis.range.upper, axis.range.upper });
}

static void
add_panel (Agreement *self, const char *label, size_t first_row, size_t end_row, gboolean is_fitted)
{
  const FtTable *table = self->parent.parent.data;
  const Panel panel = { first_row,
                        end_row,
                        { ft_table_find_column (table, is_fitted ? "fitted_live" : "predicted_live"),
                          ft_table_find_column (table, is_fitted ? "fitted_dead" : "predicted_dead") } };
  FtAgreement sums[FT_N_CHANNELS] = { 0 };

  for (size_t row = first_row; row < end_row; row++)
    for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
      {
        const double observed = ft_table_get_number (table, row, self->observed[channel]);

        ft_agreement_add (&sums[channel], observed, ft_table_get_number (table, row, panel.predicted[channel]));
        ft_range_include (&self->covers, fmax (observed, 0));
      }

  const double live = ft_agreement_get_r2 (&sums[FT_LIVE]);
  const double dead = ft_agreement_get_r2 (&sums[FT_DEAD]);

  self->n_channels = sums[FT_DEAD].n > 0 ? FT_N_CHANNELS : 1;
  self->panels[self->parent.n_panels] = panel;
  ft_grid_figure_add_panel (&self->parent, isnan (dead)
                                               ? g_strdup_printf ("%s: R² %.3f", label, live)
                                               : g_strdup_printf ("%s: R² %.3f live, %.3f dead", label, live, dead));
}

static Agreement *
new_agreement (FtTable *table, const char *title)
{
  static const FtFigureClass class = { .size = sizeof (Agreement),
                                       .draw = ft_grid_figure_draw,
                                       .get_height = ft_grid_figure_get_height,
                                       .clear = ft_grid_figure_clear };
  FtFigure *figure = ft_figure_alloc (&class);
  Agreement *self = (Agreement *) figure;

  figure->title = g_strdup (title);
  figure->description =
      g_strdup_printf ("%s. Each dot is a reading; those on the diagonal are matched exactly.", title);
  figure->data = ft_table_ref (table);
  ft_legend_add_ink (&figure->key, FT_SWATCH_DASHES, FT_INK_DIM, "Perfect agreement");
  self->observed[FT_LIVE] = ft_table_find_column (table, "live");
  self->observed[FT_DEAD] = ft_table_find_column (table, "dead");
  self->parent.draw_panel = draw_panel;
  self->parent.panel = (FtSize){ 15, 16 };
  self->parent.x_title = "Observed confluence";
  self->parent.y_title = "Predicted confluence";
  return self;
}

FtFigure *
ft_figure_new_growth_agreement (FtTable *curves)
{
  Agreement *self = new_agreement (curves, "Predicted against observed");

  add_panel (self, "As fitted", 0, ft_table_get_n_rows (curves), TRUE);
  add_panel (self, "From the first reading", 0, ft_table_get_n_rows (curves), FALSE);
  ft_legend_add_channels (&self->parent.parent.legend, self->n_channels);
  return &self->parent.parent;
}

FtFigure *
ft_figure_new_held_out (FtTable *held_out)
{
  FT_KEEP_ENGLISH;
  Agreement *self = new_agreement (held_out, "Wells that the models have not seen");
  const size_t n = ft_table_get_n_rows (held_out) / FT_N_ENTRANTS;

  for (size_t i = 0; n > 0 && i < FT_N_ENTRANTS; i++)
    add_panel (self, ft_entrant_get_label (ft_table_read_text (held_out, i * n, "model")), i * n, (i + 1) * n, FALSE);
  ft_legend_add_channels (&self->parent.parent.legend, self->n_channels);
  return &self->parent.parent;
}
