/* Small multiples on one scale: dots for readings and lines for the fit. */
#include "figure/ft-geometry.h"
#include "figure/ft-grid-figure.h"
#include "figure/growth/ft-growth-figures.h"
#include "figure/growth/ft-growth-marks.h"

#define MAX_PANELS 96
#define FEW_WELLS 6

/* Past these, more curves or points would only thicken the lines. */
#define MAX_WELLS_PER_PANEL 48
#define MAX_WELLS 480
#define MAX_POINTS_PER_LINE 100

typedef struct
{
  FtGridFigure parent;
  FtWells *wells;
  FtTable *curves;
  size_t only_well; /* Or FT_NONE. */
  size_t fitted_columns[FT_N_CHANNELS];
  size_t n_channels;
  size_t wells_per_panel;
  FtPlot plot;
} Plate;

static size_t
get_first_row (const Plate *self, size_t index)
{
  size_t row = 0;

  for (size_t i = 0; i < index; i++)
    row += self->wells->list.items[i].n_readings;
  return row;
}

static double
get_fitted (const Plate *self, size_t row, size_t channel)
{
  return ft_table_get_number (self->curves, row, self->fitted_columns[channel]);
}

static void
add_hover (const Plate *self, FtPainter *painter, FtPoint at, size_t index, size_t time, size_t channel, double fitted)
{
  const FtWell *well = &self->wells->list.items[index];
  g_autofree char *fit = isnan (fitted) ? g_strdup ("") : g_strdup_printf ("\nFitted: %.1f%%", 100 * fitted);

  ft_painter_add_hover (painter, ft_rect_around (at, 0.8 * painter->em, 0.8 * painter->em), index,
                        "Well %s after %g h\n%s: %.1f%%%s", well->name, well->hours[time],
                        ft_channel_get_label (channel), 100 * well->readings[time].of[channel], fit);
}

static void
draw_well (const Plate *self, FtPainter *painter, const FtPlot *plot, size_t index, size_t channel, FtDotSieve *sieves)
{
  const FtWell *well = &self->wells->list.items[index];
  const size_t first = get_first_row (self, index);
  const gboolean is_alone = self->only_well != FT_NONE;
  const gboolean is_picked = !is_alone && painter->selected_sample == index;
  const FtColour colour = is_picked ? ft_painter_get_ink (painter, FT_INK_TEXT) : ft_channel_get_colour (channel);
  const gboolean is_sparse = self->wells->list.n <= FEW_WELLS * self->wells->n_conditions;
  const double dot = (is_sparse ? 0.28 : 0.15) * painter->em;
  const size_t stride = 1 + well->n_readings / MAX_POINTS_PER_LINE;

  for (size_t time = 0; time < well->n_readings; time++)
    {
      const FtPoint at = ft_plot_locate (plot, well->hours[time], well->readings[time].of[channel]);

      if (isnan (well->readings[time].of[channel]))
        continue;
      if (is_alone)
        ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.22 * painter->em, ft_colour_fade (colour, 0.7));
      else if (is_picked || ft_dot_sieve_admit (&sieves[0], at))
        ft_painter_fill_rect (painter, ft_rect_around (at, dot, dot), ft_colour_fade (colour, is_picked ? 0.8 : 0.4));
      if (painter->hovers != NULL && ft_dot_sieve_admit (&sieves[1], at))
        add_hover (self, painter, at, index, time, channel, get_fitted (self, first + time, channel));
    }
  for (size_t time = 0; time < well->n_readings + stride - 1; time += stride)
    {
      const size_t shown = MIN (time, well->n_readings - 1);

      ft_plot_trace (plot, painter, &(FtPoint){ well->hours[shown], get_fitted (self, first + shown, channel) }, 1);
    }
  ft_painter_stroke (painter, colour, is_alone || is_picked || is_sparse ? 0.14 : FT_HAIRLINE);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Plate *self = (const Plate *) figure;
  const FtWellList wells = self->wells->list;
  const size_t picked = self->only_well != FT_NONE ? self->only_well : painter->selected_sample;
  FtPlot plot = self->plot;

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t channel = 0; channel < self->n_channels; channel++)
    {
      FtDotSieve sieves[] = { ft_dot_sieve_new (plot.area, 0.15 * painter->em),
                              ft_dot_sieve_new (plot.area, 0.5 * painter->em) };

      for (size_t i = 0, n_drawn = 0; self->only_well == FT_NONE && i < wells.n && n_drawn < self->wells_per_panel; i++)
        if (wells.items[i].condition == panel && i != picked)
          {
            draw_well (self, painter, &plot, i, channel, sieves);
            n_drawn++;
          }
      if (picked < wells.n && (self->only_well != FT_NONE || wells.items[picked].condition == panel))
        draw_well (self, painter, &plot, picked, channel, sieves);
      ft_dot_sieve_clear (&sieves[0]);
      ft_dot_sieve_clear (&sieves[1]);
    }
}

static FtTable *
new_data (const FtFigure *figure)
{
  const Plate *self = (const Plate *) figure;

  if (self->only_well == FT_NONE)
    return ft_table_ref (self->curves);

  const FtWell *well = &self->wells->list.items[self->only_well];
  const size_t first = get_first_row (self, self->only_well);
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_NUMBER, "hours", "live", "fitted_live", "dead", "fitted_dead", NULL);
  for (size_t time = 0; time < well->n_readings; time++)
    {
      ft_table_append_number (data, well->hours[time]);
      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        {
          ft_table_append_number (data, well->readings[time].of[channel]);
          ft_table_append_number (data, get_fitted (self, first + time, channel));
        }
    }
  return data;
}

static void
clear_plate (FtFigure *figure)
{
  Plate *self = (Plate *) figure;

  ft_wells_unref (self->wells);
  ft_table_unref (self->curves);
  ft_grid_figure_clear (figure);
}

static Plate *
new_plate (FtWells *wells, FtTable *curves, size_t only_well)
{
  static const FtFigureClass class = {
    .size = sizeof (Plate), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_plate
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Plate *self = (Plate *) figure;
  const FtWellList shown = only_well != FT_NONE ? (FtWellList){ wells->list.items + only_well, 1 } : wells->list;
  FtRange covers = { 0, 0 };

  self->wells = ft_wells_ref (wells);
  self->curves = ft_table_ref (curves);
  self->only_well = only_well;
  figure->new_data = new_data;
  self->fitted_columns[FT_LIVE] = ft_table_find_column (curves, "fitted_live");
  self->fitted_columns[FT_DEAD] = ft_table_find_column (curves, "fitted_dead");
  self->n_channels = 1;
  for (const FtWell *well = shown.items; well < shown.items + shown.n; well++)
    {
      self->n_channels = ft_well_has_dead (well) ? FT_N_CHANNELS : self->n_channels;
      for (size_t time = 0; time < well->n_readings; time++)
        covers.upper = fmax (covers.upper, fmax (well->readings[time].of[FT_LIVE], well->readings[time].of[FT_DEAD]));
    }
  self->plot.x = (FtAxis){ .range = { 0, fmax (ft_wells_get_duration (shown), 1) } };
  self->plot.y = ft_axis_for_data (FT_SCALE_PERCENT, covers, NULL);
  self->parent.draw_panel = draw_panel;
  self->parent.x_title = "Time (h)";
  self->parent.y_title = "Confluence";
  ft_legend_add_channels (&figure->legend, self->n_channels);
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT, "Fitted; dots are readings");
  return self;
}

FtFigure *
ft_figure_new_plate (FtWells *wells, FtTable *curves)
{
  Plate *self = new_plate (wells, curves, FT_NONE);
  FtFigure *figure = &self->parent.parent;
  g_autofree const FtWell **examples = ft_wells_dup_examples (wells);
  g_autofree size_t *sizes = g_new0 (size_t, wells->n_conditions);

  self->wells_per_panel = CLAMP (MAX_WELLS / wells->n_conditions, FEW_WELLS, MAX_WELLS_PER_PANEL);
  for (size_t i = 0; i < wells->list.n; i++)
    sizes[wells->list.items[i].condition]++;
  for (size_t i = 0; i < MIN (wells->n_conditions, MAX_PANELS); i++)
    {
      g_autofree char *label = ft_well_dup_condition_label (examples[i]);

      ft_grid_figure_add_panel (
          &self->parent, sizes[i] <= self->wells_per_panel
                             ? g_steal_pointer (&label)
                             : g_strdup_printf ("%s (%zu of %zu wells)", label, self->wells_per_panel, sizes[i]));
    }
  self->parent.panel = wells->n_conditions <= 4           ? (FtSize){ 9, 20 }
                       : *wells->list.items->line != '\0' ? (FtSize){ 12, 10 }
                                                          : (FtSize){ 9, 8 };
  figure->title = wells->n_conditions <= MAX_PANELS
                      ? g_strdup ("Growth by condition")
                      : g_strdup_printf ("Growth in the first %d of %zu conditions", MAX_PANELS, wells->n_conditions);
  figure->description =
      g_strdup_printf ("Confluence over time in %zu wells, with fitted curves, in a panel for each of %zu conditions.",
                       wells->list.n, self->parent.n_panels);
  return figure;
}

FtFigure *
ft_figure_new_well (FtWells *wells, FtTable *curves, size_t index)
{
  Plate *self = new_plate (wells, curves, index);
  FtFigure *figure = &self->parent.parent;

  ft_grid_figure_add_panel (&self->parent, ft_well_dup_condition_label (&wells->list.items[index]));
  self->parent.panel = (FtSize){ 9, 20 };
  figure->title = g_strdup_printf ("Well %s", wells->list.items[index].name);
  figure->description = g_strdup_printf ("%s: confluence over time, with the fitted curves.", figure->title);
  return figure;
}
