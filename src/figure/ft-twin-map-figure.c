/* Samples on a map of the twins. */
#include "figure/ft-coverage-figures.h"

#include "base/ft-english.h"
#include "coverage/ft-coverage.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-geometry.h"
#include "figure/ft-page.h"
#include "figure/ft-plot.h"
#include "model/ft-quantity.h"
#include "twin/ft-prediction.h"

#define MOST_NAMED_SAMPLES 30
#define N_SHADES 5

/* In em. */
#define TWIN_RADIUS 0.13
#define SAMPLE_RADIUS 0.36

typedef struct
{
  FtFigure parent;
  FtResult *coverage;
  FtPlot plot;
  char *titles[2];
  size_t n_twins; /* The data's first rows; the samples follow. */
} Map;

enum
{
  COLUMN_SAMPLE,
  COLUMN_VERDICT,
  COLUMN_X,
  COLUMN_Y,
  COLUMN_SHARE,
};

/* Shares run from dark blue through green to yellow, getting lighter all the way, in equal classes. */
static FtColour
get_shade (double share)
{
  static const FtColour shades[N_SHADES] = { { 0.33F, 0.22F, 0.55F, 1 },
                                             { 0.20F, 0.42F, 0.62F, 1 },
                                             { 0.13F, 0.60F, 0.56F, 1 },
                                             { 0.42F, 0.77F, 0.36F, 1 },
                                             { 0.93F, 0.82F, 0.13F, 1 } };

  return shades[isnan (share) ? 1 : (size_t) CLAMP (share * N_SHADES, 0, N_SHADES - 1)];
}

static double
get_cell (const Map *self, size_t row, size_t column)
{
  return ft_table_get_number (self->parent.data, row, column);
}

static FtPoint
locate (const Map *self, const FtPlot *plot, size_t row)
{
  return ft_plot_locate (plot, get_cell (self, row, COLUMN_X), get_cell (self, row, COLUMN_Y));
}

static void
add_hover (const Map *self, FtPainter *painter, FtRect area, size_t sample)
{
  const double n_missing = ft_result_read_number (self->coverage, "coverage", sample, "missing");
  const char *reason = ft_result_read_text (self->coverage, "coverage", sample, "reason");
  g_autoptr (GString) text = g_string_new (self->coverage->inputs.samples->items[sample].name);
  const double share = get_cell (self, self->n_twins + sample, COLUMN_SHARE);

  g_string_append_printf (text, "\nDistance: %.2f of the limit",
                          ft_result_read_number (self->coverage, "coverage", sample, "distance"));
  if (*reason != '\0')
    g_string_append_printf (text, "\n%s", reason);
  if (!isnan (share))
    g_string_append_printf (text, "\nEstimated share: %.0f%%", 100 * share);
  if (n_missing > 0)
    g_string_append_printf (text, "\nMissing peaks: %.0f", n_missing);
  ft_painter_add_hover (painter, area, sample, "%s", text->str);
}

static void
draw_sample (const Map *self, FtPainter *painter, FtPoint at, size_t sample)
{
  const size_t row = self->n_twins + sample;
  const double radius = SAMPLE_RADIUS * painter->em;
  const FtColour outline = ft_painter_get_ink (painter, FT_INK_TEXT);

  if (sample == painter->selected_sample)
    ft_painter_draw_mark (painter, FT_MARK_DOT, at, 2.4 * radius,
                          ft_colour_fade (ft_painter_get_ink (painter, FT_INK_SELECTION), 0.45));
  ft_painter_draw_mark (painter, FT_MARK_DOT, at, 1.45 * radius, ft_painter_get_ink (painter, FT_INK_PAPER));
  if (ft_coverage_is_outside (self->coverage, sample))
    ft_painter_draw_mark (painter, FT_MARK_CROSS, at, 0.9 * radius, ft_painter_get_ink (painter, FT_INK_WARNING));
  else if (g_str_equal (ft_table_get_text (self->parent.data, row, COLUMN_VERDICT),
                        ft_verdict_get_id (FT_VERDICT_UNINFORMATIVE)))
    ft_painter_draw_mark (painter, FT_MARK_DIAMOND, at, 0.9 * radius, outline);
  else
    {
      ft_painter_draw_mark (painter, FT_MARK_MEDIAN, at, radius, outline);
      ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.82 * radius, get_shade (get_cell (self, row, COLUMN_SHARE)));
    }
  if (painter->hovers != NULL)
    add_hover (self, painter, ft_rect_around (at, 3 * radius, 3 * radius), sample);
}

/* On whichever side is free of all that is @taken. Returns whether there was one. */
static gboolean
draw_name (FtPainter *painter, const FtPlot *plot, FtPoint at, const char *name, GArray *taken)
{
  static const FtPoint sides[] = { { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 } };
  const FtTextStyle style = { .scale = 0.85, .max_width = 8 * painter->em };
  const FtSize size = ft_text_measure (painter, name, &style);
  const double gap = 1.6 * SAMPLE_RADIUS * painter->em;

  for (const FtPoint *side = sides; side < sides + G_N_ELEMENTS (sides); side++)
    {
      const FtPoint centre = { at.x + side->x * (gap + size.width / 2), at.y + side->y * (gap + size.height / 2) };
      const FtRect box = ft_rect_around (centre, size.width, size.height);
      gboolean is_free = ft_rect_contains (plot->area, (FtPoint){ box.x, box.y }) &&
                         ft_rect_contains (plot->area, (FtPoint){ box.x + box.width, box.y + box.height });

      for (guint i = 0; is_free && i < taken->len; i++)
        is_free = !ft_rect_overlaps (box, g_array_index (taken, FtRect, i));
      if (!is_free)
        continue;
      ft_painter_fill_rect (painter, box, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_PAPER), 0.75));
      ft_text_draw (painter, name, (FtPoint){ box.x, box.y }, &style);
      g_array_append_val (taken, box);
      return TRUE;
    }
  return FALSE;
}

/* The selected sample and those that are outside choose first, and in a crowd may hide a covered sample's mark. */
static void
draw_names (const Map *self, FtPainter *painter, const FtPlot *plot)
{
  const FtSamples *samples = self->coverage->inputs.samples;
  const gboolean names_all = samples->n_items <= MOST_NAMED_SAMPLES;
  const double side = 2.6 * SAMPLE_RADIUS * painter->em;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (FtRect));
  g_autoptr (GArray) kept_clear = g_array_new (FALSE, FALSE, sizeof (FtRect));

  for (size_t i = 0; names_all && i < samples->n_items; i++)
    {
      const FtRect mark = ft_rect_around (locate (self, plot, self->n_twins + i), side, side);

      g_array_append_val (taken, mark);
      if (ft_coverage_is_outside (self->coverage, i))
        g_array_append_val (kept_clear, mark);
    }
  for (size_t i = 0; i < samples->n_items; i++)
    if (i == painter->selected_sample || (names_all && ft_coverage_is_outside (self->coverage, i)))
      {
        const FtPoint at = locate (self, plot, self->n_twins + i);

        if (draw_name (painter, plot, at, samples->items[i].name, taken))
          g_array_append_val (kept_clear, g_array_index (taken, FtRect, taken->len - 1));
        else if (draw_name (painter, plot, at, samples->items[i].name, kept_clear))
          g_array_append_val (taken, g_array_index (kept_clear, FtRect, kept_clear->len - 1));
      }
  for (size_t i = 0; names_all && i < samples->n_items; i++)
    if (i != painter->selected_sample && !ft_coverage_is_outside (self->coverage, i))
      draw_name (painter, plot, locate (self, plot, self->n_twins + i), samples->items[i].name, taken);
}

static void
draw_map (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Map *self = (const Map *) figure;
  const FtSamples *samples = self->coverage->inputs.samples;
  const size_t selected = painter->selected_sample;
  FtPlot plot = self->plot;

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return;
  for (size_t i = 0; i < self->n_twins; i++)
    ft_painter_draw_mark (painter, FT_MARK_DOT, locate (self, &plot, i), TWIN_RADIUS * painter->em,
                          ft_colour_fade (get_shade (get_cell (self, i, COLUMN_SHARE)), 0.6));
  for (size_t i = 0; i < samples->n_items; i++)
    if (i != selected && !ft_coverage_is_outside (self->coverage, i))
      draw_sample (self, painter, locate (self, &plot, self->n_twins + i), i);

  /* Those that are outside matter most, so they go on top. */
  for (size_t i = 0; i < samples->n_items; i++)
    if (i != selected && ft_coverage_is_outside (self->coverage, i))
      draw_sample (self, painter, locate (self, &plot, self->n_twins + i), i);
  if (selected < samples->n_items)
    draw_sample (self, painter, locate (self, &plot, self->n_twins + selected), selected);
  draw_names (self, painter, &plot);
}

static double
get_height (const FtFigure *figure, double width)
{
  return CLAMP (0.75 * width, 16, 36);
}

static void
clear_map (FtFigure *figure)
{
  Map *self = (Map *) figure;

  ft_result_unref (self->coverage);
  g_free (self->titles[0]);
  g_free (self->titles[1]);
}

static void
add_points (Map *self, const char *table, const char *const axes[2], size_t share_column, FtRange extents[2])
{
  const FtTable *source = ft_table_set_get_table (self->coverage->tables, table);
  const gboolean are_samples = g_str_equal (table, "coverage");
  FtTable *data = self->parent.data;

  for (size_t row = 0; row < ft_table_get_n_rows (source); row++)
    {
      ft_table_append_text (data, are_samples ? self->coverage->inputs.samples->items[row].name : NULL);
      ft_table_append_text (data, are_samples ? ft_result_read_text (self->coverage, table, row, "verdict") : NULL);
      for (size_t i = 0; i < 2; i++)
        {
          const double value = ft_result_read_number (self->coverage, table, row, axes[i]);

          ft_table_append_number (data, value);
          ft_range_include (&extents[i], value);
        }
      ft_table_append_number (data, share_column < ft_table_get_n_columns (source)
                                        ? ft_table_get_number (source, row, share_column)
                                        : (double) NAN);
    }
}

static void
add_legends (FtFigure *figure, const char *share)
{
  ft_legend_add_ink (&figure->key, FT_SWATCH_MEDIAN, FT_INK_TEXT, "Covered sample");
  ft_legend_add_ink (&figure->key, FT_SWATCH_DIAMOND, FT_INK_TEXT, "Covered, but uninformative");
  ft_legend_add_ink (&figure->key, FT_SWATCH_CROSS, FT_INK_WARNING, "Outside, even if mapped among the twins");
  for (int i = 0; share != NULL && i < N_SHADES; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d–%d%%", 100 * i / N_SHADES, 100 * (i + 1) / N_SHADES);

      ft_legend_add_colour (&figure->legend, FT_SWATCH_BOX, get_shade ((i + 0.5) / N_SHADES), label);
    }
}

FtFigure *
ft_figure_new_twin_map (const FtResult *coverage, FtMapKind kind, size_t share)
{
  FT_KEEP_ENGLISH;
  static const FtFigureClass class = {
    .size = sizeof (Map), .draw = draw_map, .get_height = get_height, .clear = clear_map
  };
  static const char *const axes[][2] = { [FT_MAP_PCA] = { "pc1", "pc2" }, [FT_MAP_UMAP] = { "umap1", "umap2" } };
  const FtModel *model = coverage->inputs.model;
  const char *method = kind == FT_MAP_PCA ? "PCA of the twins" : "UMAP of the twins";
  g_autofree char *label = share < ft_model_count_shares (model) ? ft_model_dup_quantity_label (model, share) : NULL;
  g_autofree char *summary = ft_coverage_dup_summary (coverage);
  FtRange extents[2] = { FT_RANGE_EMPTY, FT_RANGE_EMPTY };
  FtFigure *figure = ft_figure_alloc (&class);
  Map *self = (Map *) figure;

  self->coverage = ft_result_ref ((FtResult *) coverage);
  figure->data = ft_table_new ();
  ft_table_add_columns (figure->data, FT_COLUMN_TEXT, "sample", "verdict", NULL);
  ft_table_add_columns (figure->data, FT_COLUMN_NUMBER, axes[kind][0], axes[kind][1], "share", NULL);
  add_points (self, "twins", axes[kind], FT_COVERAGE_FIRST_TWIN_SHARE + share, extents);
  self->n_twins = ft_table_get_n_rows (figure->data);
  add_points (self, "coverage", axes[kind], FT_COVERAGE_FIRST_SAMPLE_SHARE + share, extents);

  for (size_t i = 0; i < 2; i++)
    self->titles[i] = kind == FT_MAP_UMAP
                          ? g_strdup_printf ("UMAP %zu", i + 1)
                          : g_strdup_printf ("PC %zu (%.0f%% of variance)", i + 1,
                                             100 * ft_result_read_number (coverage, "components", i, "explained"));
  self->plot = (FtPlot){ .x = ft_axis_for_data (FT_SCALE_LINEAR, extents[0], self->titles[0]),
                         .y = ft_axis_for_data (FT_SCALE_LINEAR, extents[1], self->titles[1]) };
  figure->title = label != NULL ? g_strdup_printf ("%s, by share of %s", method, label) : g_strdup (method);
  figure->description = g_strdup_printf ("%s. %s", figure->title, summary);
  add_legends (figure, label);
  return figure;
}

FtFigure *
ft_figure_new_coverage (const FtResult *coverage)
{
  g_autofree char *title = g_strdup_printf ("%s: samples among the twins", coverage->inputs.model->name);
  size_t furthest = 0;

  for (size_t i = 0; i < coverage->inputs.samples->n_items; i++)
    if (ft_result_read_number (coverage, "coverage", i, "distance") >
        ft_result_read_number (coverage, "coverage", furthest, "distance"))
      furthest = i;

  const FtPanel panels[] = { { ft_figure_new_twin_map (coverage, FT_MAP_PCA, 0), TRUE },
                             { ft_figure_new_twin_map (coverage, FT_MAP_UMAP, 0), TRUE },
                             { ft_figure_new_twin_ranges (coverage, furthest), FALSE } };

  return ft_figure_new_page (title, panels, G_N_ELEMENTS (panels));
}
