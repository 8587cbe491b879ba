/* Measurements against the range of the twins at their infusion time. */
#include "figure/ft-coverage-figures.h"

#include "coverage/ft-coverage.h"
#include "figure/ft-grid-figure.h"
#include "twin/ft-prediction.h"

/* In em. */
#define WIDEST_BOX 1.5
#define MARK_RADIUS 0.24

typedef enum
{
  MASS,
  MEASURED,
  SD,
  Q01,
  Q25,
  MEDIAN,
  Q75,
  Q99,
  PERCENTILE,
  MISFIT,
  N_VALUES,
} Value;

static const char *const columns[N_VALUES] = { "mass",   "measured", "sd",  "q01",        "q25",
                                               "median", "q75",      "q99", "percentile", "misfit" };

typedef struct
{
  size_t sample;
  double values[N_VALUES];
} Box;

typedef struct
{
  FtGridFigure parent;
  FtResult *coverage;
  GArray *boxes;
  GArray *starts;   /* Of size_t: each panel's first box. */
  GPtrArray *names; /* Under a panel's boxes; the same in all. */
  gboolean is_cohort;
} Ranges;

static void
fill_span (FtPainter *painter, const FtPlot *plot, FtRect strip, double low, double high, FtColour colour)
{
  const double top = ft_plot_locate (plot, 0, high).y;
  const double height = ft_plot_locate (plot, 0, low).y - top;
  const double least = FT_HAIRLINE * painter->em;

  ft_painter_fill_rect (painter, (FtRect){ strip.x, top - least / 2, strip.width, height + least }, colour);
}

static void
draw_box (FtPainter *painter, const FtPlot *plot, FtRect column, const double *values)
{
  const double width = fmin (0.7 * column.width, WIDEST_BOX * painter->em);
  const double middle = column.x + column.width / 2;
  const double radius = fmin (MARK_RADIUS * painter->em, fmax (0.3 * column.width, 0.1 * painter->em));
  const FtRect strip = { middle - width / 2, 0, width, 0 };
  const FtColour twin = ft_painter_get_ink (painter, FT_INK_TWIN);
  const gboolean is_misfit = fabs (values[MISFIT]) >= FT_NOTABLE_MISFIT;
  const FtColour ink = ft_painter_get_ink (painter, is_misfit ? FT_INK_WARNING : FT_INK_TEXT);
  const double sd = fmax (values[SD], 0);

  fill_span (painter, plot, strip, values[Q01], values[Q99], ft_colour_fade (twin, 0.3));
  fill_span (painter, plot, strip, values[Q25], values[Q75], twin);
  if (isnan (values[MEASURED]))
    return;
  ft_painter_trace_line (painter, (FtPoint){ middle, ft_plot_locate (plot, 0, values[MEASURED] - sd).y },
                         (FtPoint){ middle, ft_plot_locate (plot, 0, values[MEASURED] + sd).y });
  ft_painter_stroke (painter, ink, FT_HAIRLINE);
  ft_painter_draw_mark (painter, is_misfit ? FT_MARK_CROSS : FT_MARK_MEDIAN,
                        (FtPoint){ middle, ft_plot_locate (plot, 0, values[MEASURED]).y }, radius, ink);
}

static void
add_hover (const Ranges *self, FtPainter *painter, FtRect column, const char *heading, const char *name, const Box *box)
{
  const double *values = box->values;
  g_autofree char *measured = isnan (values[MEASURED]) ? g_strdup ("Not measured")
                                                       : g_strdup_printf ("Measured: %.2f%%, above %.1f%% of twins",
                                                                          100 * values[MEASURED], values[PERCENTILE]);

  ft_painter_add_hover (painter, column, self->is_cohort ? box->sample : FT_NONE,
                        "%s · %s\n%s\nTwins: %.2f%% to %.2f%%, median %.2f%%", heading, name, measured,
                        100 * values[Q01], 100 * values[Q99], 100 * values[MEDIAN]);
}

static void
draw_panel (const FtFigure *figure, FtPainter *painter, size_t panel, FtRect bounds)
{
  const Ranges *self = (const Ranges *) figure;
  const size_t first = g_array_index (self->starts, size_t, panel);
  const size_t end = panel + 1 < self->starts->len ? g_array_index (self->starts, size_t, panel + 1) : self->boxes->len;
  const Box *boxes = &g_array_index (self->boxes, Box, first);
  const char *const *names = (const char *const *) self->names->pdata;
  FtRange range = { 0, 0.001 };

  for (size_t i = 0; i < end - first; i++)
    ft_range_include (&range, fmax (boxes[i].values[Q99], boxes[i].values[MEASURED]));

  FtPlot plot = { .x = ft_axis_for_categories (names, end - first),
                  .y = ft_axis_for_data (FT_SCALE_PERCENT, range, NULL) };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t i = 0; i < end - first; i++)
    {
      const FtRect column = ft_plot_get_column (&plot, i);

      if (self->is_cohort && boxes[i].sample == painter->selected_sample)
        ft_painter_fill_rect (painter, column, ft_painter_get_ink (painter, FT_INK_GRID));
      draw_box (painter, &plot, column, boxes[i].values);
      if (painter->hovers != NULL)
        add_hover (self, painter, column, self->parent.headings[panel], names[i], &boxes[i]);
    }
}

static void
clear_ranges (FtFigure *figure)
{
  Ranges *self = (Ranges *) figure;

  ft_result_unref (self->coverage);
  g_array_unref (self->boxes);
  g_array_unref (self->starts);
  g_ptr_array_unref (self->names);
  ft_grid_figure_clear (figure);
}

/* Takes @title. */
static Ranges *
start_ranges (const FtResult *coverage, char *title, FtSize panel)
{
  static const FtFigureClass class = {
    .size = sizeof (Ranges), .draw = ft_grid_figure_draw, .get_height = ft_grid_figure_get_height, .clear = clear_ranges
  };
  FtFigure *figure = ft_figure_alloc (&class);
  Ranges *self = (Ranges *) figure;

  self->coverage = ft_result_ref ((FtResult *) coverage);
  self->boxes = g_array_new (FALSE, FALSE, sizeof (Box));
  self->starts = g_array_new (FALSE, FALSE, sizeof (size_t));
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->parent.draw_panel = draw_panel;
  self->parent.panel = panel;
  figure->title = title;
  figure->description = g_strdup_printf ("%s. Each measured peak over the range of the twins.", title);
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "sample", "metabolite", NULL);
  for (size_t i = 0; i < N_VALUES; i++)
    ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, columns[i], NULL);
  ft_legend_add_ink (&figure->legend, FT_SWATCH_BOX, FT_INK_TWIN, "Half of twins");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_FAINT_BOX, FT_INK_TWIN, "98% of twins");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Mean ± SD");
  ft_legend_add_ink (&figure->legend, FT_SWATCH_CROSS, FT_INK_WARNING, "Misfit to the best twin");
  return self;
}

static void
add_panel (Ranges *self, char *heading)
{
  const size_t start = self->boxes->len;

  ft_grid_figure_add_panel (&self->parent, heading);
  g_array_append_val (self->starts, start);
}

static void
add_box (Ranges *self, size_t sample, size_t peak)
{
  const FtSamples *samples = self->coverage->inputs.samples;
  const size_t n_peaks =
      ft_table_get_n_rows (ft_table_set_get_table (self->coverage->tables, "ranges")) / samples->n_items;
  const size_t row = sample * n_peaks + peak;
  FtTable *data = self->parent.parent.data;
  Box box = { .sample = sample };

  ft_table_append_text (data, samples->items[sample].name);
  ft_table_append_text (data, ft_result_read_text (self->coverage, "ranges", row, "metabolite"));
  for (size_t i = 0; i < N_VALUES; i++)
    {
      box.values[i] = ft_result_read_number (self->coverage, "ranges", row, columns[i]);
      ft_table_append_number (data, box.values[i]);
    }
  g_array_append_val (self->boxes, box);
}

static guint
count_masses (const FtModel *model, size_t metabolite)
{
  return model->metabolites[metabolite].is_measured ? ft_metabolite_get_n_masses (&model->metabolites[metabolite]) : 0;
}

FtFigure *
ft_figure_new_twin_ranges (const FtResult *coverage, size_t sample)
{
  const FtModel *model = coverage->inputs.model;
  const FtSample *item = &coverage->inputs.samples->items[sample];
  Ranges *self = start_ranges (coverage, g_strdup_printf ("%s against the twins at %g min", item->name, item->minutes),
                               (FtSize){ 14, 8.5 });
  size_t peak = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    for (guint mass = 1; mass < count_masses (model, i); mass++)
      {
        if (mass == 1)
          add_panel (self, ft_model_dup_metabolite_label (model, i));
        if (mass > self->names->len)
          g_ptr_array_add (self->names, g_strdup_printf ("M+%u", mass));
        add_box (self, sample, peak++);
      }
  return &self->parent.parent;
}

FtFigure *
ft_figure_new_cohort_ranges (const FtResult *coverage, size_t metabolite)
{
  const FtModel *model = coverage->inputs.model;
  const FtSamples *samples = coverage->inputs.samples;
  g_autofree char *label = ft_model_dup_metabolite_label (model, metabolite);
  Ranges *self = start_ranges (coverage, g_strdup_printf ("%s against the twins at each sample’s time", label),
                               (FtSize){ MIN (6 + 1.2 * (double) samples->n_items, 60), 11 });
  size_t peak = 0;

  self->is_cohort = TRUE;
  for (size_t i = 0; i < samples->n_items; i++)
    g_ptr_array_add (self->names, g_strdup (samples->items[i].name));
  for (size_t i = 0; i < metabolite; i++)
    peak += MAX (count_masses (model, i), 1) - 1;
  for (guint mass = 1; mass < count_masses (model, metabolite); mass++, peak++)
    {
      add_panel (self, g_strdup_printf ("M+%u", mass));
      for (size_t i = 0; i < samples->n_items; i++)
        add_box (self, i, peak);
    }
  return &self->parent.parent;
}
