#include "figure/cells/ft-cell-figures.h"
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-map-figure.h"
#include "figure/cells/ft-matrix-figure.h"
#include "figure/ft-export.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-geometry.h"
#include "support/ft-test-figures.h"
#include "support/ft-test.h"

#define WIDTH 640
#define HEIGHT 420
#define N_CELLS 900
#define ODD_NAME "<b>& a name that goes on for very much longer than anyone would expect"

/* Cell i lies at (i % 30, i / 30), but the last has no place. The left half is "Left". */
static FtFigure *
new_grid_map (const float *values, FtColours colours)
{
  g_autoptr (FtLabels) labels = ft_labels_new (N_CELLS);
  float places[N_CELLS][2];

  for (size_t i = 0; i < N_CELLS; i++)
    {
      const size_t row = i / 30;

      places[i][0] = i < N_CELLS - 1 ? (float) (i % 30) : NAN;
      places[i][1] = (float) row;
      labels->codes[i] = ft_labels_add (labels, i % 30 < 15 ? "Left" : ODD_NAME);
    }
  return ft_figure_new_cell_map (&(FtCellMapSpec){ .title = "Grid",
                                                   .n_cells = N_CELLS,
                                                   .places = places[0],
                                                   .labels = values == NULL ? labels : NULL,
                                                   .values = values,
                                                   .colour_title = "Side",
                                                   .colours = colours });
}

typedef struct
{
  cairo_surface_t *image;
  FtHoverMap *hovers;
  FtRect canvas;
} Drawing;

static void
clear_drawing (Drawing *self)
{
  cairo_surface_destroy (self->image);
  ft_hover_map_free (self->hovers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Drawing, clear_drawing)

static Drawing
draw (const FtFigure *figure)
{
  Drawing self = { .image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                   .hovers = ft_hover_map_new () };
  cairo_t *cr = cairo_create (self.image);

  ft_figure_draw (figure, cr, WIDTH, HEIGHT, &(FtDrawOptions){ .hovers = self.hovers });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (self.image);
  self.canvas = ft_hover_map_get_canvas (self.hovers);
  return self;
}

/* Where a place is drawn, worked back from the places at two points. */
static FtPoint
locate (const FtFigure *map, FtRect canvas, double x, double y)
{
  const FtPoint zero = ft_map_figure_get_place (map, canvas, (FtPoint){ 0, 0 });
  const FtPoint one = ft_map_figure_get_place (map, canvas, (FtPoint){ 1, 1 });

  return (FtPoint){ (x - zero.x) / (one.x - zero.x), (y - zero.y) / (one.y - zero.y) };
}

static double
get_colour_gap (const Drawing *drawing, FtPoint at, FtColour colour)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (drawing->image) +
              (size_t) at.y * (size_t) cairo_image_surface_get_stride (drawing->image) + 4 * (size_t) at.x,
          sizeof pixel);
  return fabs ((pixel >> 16 & 0xff) / 255.0 - (double) colour.red) +
         fabs ((pixel >> 8 & 0xff) / 255.0 - (double) colour.green) +
         fabs ((pixel & 0xff) / 255.0 - (double) colour.blue);
}

static void
test_cells_are_drawn_where_they_are_found (void)
{
  g_autoptr (FtFigure) whole = new_grid_map (NULL, FT_COLOURS_RISING);
  const FtMapWindow windows[] = { { 0 }, { 1.5, { -9, -9 } } };

  for (size_t i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      g_autoptr (FtFigure) map = ft_map_figure_new_view (whole, windows[i], NULL);
      g_auto (Drawing) drawing = draw (map);
      const FtPoint at = locate (map, drawing.canvas, 4, 3);

      g_assert_true (ft_rect_contains (drawing.canvas, at));
      g_assert_cmpfloat (get_colour_gap (&drawing, at, ft_colour_for_label (0)), <, 0.02);
      g_assert_cmpuint (ft_map_figure_find_cell (map, drawing.canvas, at, 3), ==, 94);
      g_assert_cmpuint (ft_map_figure_find_cell (map, drawing.canvas, locate (map, drawing.canvas, 4.5, 3.5), 3), ==,
                        FT_NONE);

      /* y runs upwards, on the same scale as x. */
      g_assert_cmpfloat_with_epsilon (locate (map, drawing.canvas, 5, 4).x - at.x,
                                      at.y - locate (map, drawing.canvas, 5, 4).y, 1e-6);
    }

  g_autofree char *text = ft_map_figure_dup_cell_text (whole, 94);

  g_assert_cmpstr (text, ==, "Cell 95\nSide: Left");
}

static void
test_values_take_their_scale_s_colours (void)
{
  float values[N_CELLS];

  for (size_t i = 0; i < N_CELLS; i++)
    values[i] = i % 30 < 10 ? -2.0F : i % 30 < 20 ? 0.0F : 1.0F;
  values[0] = 1e6F; /* One outlier must not wash out the rest. */

  g_autoptr (FtFigure) map = new_grid_map (values, FT_COLOURS_SIGNED);
  g_auto (Drawing) drawing = draw (map);
  const double fractions[] = { 0, 0.5, 0.75 };

  for (size_t i = 0; i < G_N_ELEMENTS (fractions); i++)
    g_assert_cmpfloat (get_colour_gap (&drawing, locate (map, drawing.canvas, 5 + 10 * (double) i, 7),
                                       ft_colours_get (FT_COLOURS_SIGNED, FT_THEME_LIGHT, fractions[i])),
                       <, 0.04);
}

static void
test_lasso_takes_the_cells_within (void)
{
  g_autoptr (FtFigure) map = new_grid_map (NULL, FT_COLOURS_RISING);
  g_auto (Drawing) drawing = draw (map);
  const FtPoint triangle[] = { locate (map, drawing.canvas, -0.5, -0.5), locate (map, drawing.canvas, 10, -0.5),
                               locate (map, drawing.canvas, -0.5, 10) };
  guint8 marks[N_CELLS] = { 0 };

  ft_map_figure_select_within (map, drawing.canvas, triangle, G_N_ELEMENTS (triangle), marks);
  for (size_t i = 0; i < N_CELLS; i++)
    g_assert_cmpint (marks[i], ==, i % 30 + i / 30 <= 9);

  g_autoptr (GBytes) selection = g_bytes_new (marks, N_CELLS);
  g_autoptr (FtFigure) view = ft_map_figure_new_view (map, (FtMapWindow){ 0 }, selection);
  g_auto (Drawing) faded = draw (view);
  const FtTable *data = ft_figure_get_data (view);

  g_assert_cmpfloat (get_colour_gap (&faded, locate (view, faded.canvas, 2, 2), ft_colour_for_label (0)), <, 0.02);
  g_assert_cmpfloat (get_colour_gap (&faded, locate (view, faded.canvas, 2, 27), ft_colour_for_label (0)), >, 1);
  g_assert_cmpuint (ft_table_get_n_rows (data), ==, N_CELLS - 1);
  g_assert_cmpfloat (ft_table_read_number (data, 62, "y"), ==, 2);
  g_assert_cmpfloat (ft_table_read_number (data, 62, "selected"), ==, 1);
  g_assert_cmpstr (ft_table_read_text (data, 20, "label"), ==, ODD_NAME);
}

static double
measure_image (const FtFigure *figure, double dpi)
{
  g_autoptr (GBytes) pdf = ft_export_render (figure, FT_EXPORT_PDF, &(FtExportSettings){ .dpi = dpi }, NULL);
  const char *width = memmem (g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), "/Width ", 7);

  g_assert_nonnull (memmem (g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), "/FontFile", 9));
  g_assert_nonnull (width);
  return g_ascii_strtod (width + 7, NULL);
}

static void
test_exports_have_points_as_an_image_and_text_as_text (void)
{
  g_autoptr (FtFigure) map = new_grid_map (NULL, FT_COLOURS_RISING);
  g_autoptr (GBytes) svg = ft_export_render (map, FT_EXPORT_SVG, &(FtExportSettings){ .dpi = 72 }, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));

  g_assert_nonnull (strstr (text, "<image"));
  g_assert_nonnull (strstr (text, ">UMAP 1</text>"));
  g_assert_nonnull (strstr (text, ">&lt;b&gt;&amp; a"));
  g_assert_cmpfloat_with_epsilon (measure_image (map, 200) / measure_image (map, 100), 2, 0.01);
}

static void
test_violins_summarise_each_group (void)
{
  g_autoptr (FtLabels) labels = ft_labels_new (205);
  g_autoptr (FtLabels) split = ft_labels_new (205);
  float values[205] = { [202] = NAN, [203] = 1e9F, [204] = 7 };

  ft_labels_add (labels, "Empty");
  for (size_t i = 0; i < 205; i++)
    {
      labels->codes[i] = ft_labels_add (labels, i < 203 ? "A" : i == 203 ? "" : "B");
      split->codes[i] = ft_labels_add (split, i % 2 == 0 ? "Even" : "Odd");
      if (i < 202)
        values[i] = (float) (201 - i);
    }

  g_autoptr (FtFigure) figure = ft_figure_new_label_violins (
      &(FtLabelViolinsSpec){ .title = "Values", .values = values, .labels = labels, .split = split });
  g_auto (Drawing) drawing = draw (figure);
  const FtTable *data = ft_figure_get_data (figure);
  const double even[] = { 101, 101, 11, 51, 101, 151, 191 };

  g_assert_cmpuint (ft_table_get_n_rows (data), ==, 3);
  for (size_t i = 0; i < G_N_ELEMENTS (even); i++)
    g_assert_cmpfloat_with_epsilon (ft_table_get_number (data, 0, 2 + i), even[i], 1e-4);
  g_assert_cmpstr (ft_table_get_text (data, 2, 0), ==, "B");
  g_assert_true (
      g_str_has_prefix (ft_hover_map_find (drawing.hovers, 175, 200)->text, "A, Even: 101 cells\nMedian 101"));
}

static void
test_doublet_scores_are_all_counted (void)
{
  g_autoptr (FtFigure) figure = ft_figure_new_doublet_scores ((float[]){ 0, 0.01F, NAN, 0.5F, 1 }, 5, 0.25);
  const FtTable *data = ft_figure_get_data (figure);

  g_assert_cmpfloat (ft_table_get_number (data, 0, 2), ==, 2);
  g_assert_cmpfloat (ft_table_get_number (data, 20, 2), ==, 1);
  g_assert_cmpfloat (ft_table_get_number (data, 39, 2), ==, 1);
  g_assert_cmpstr (figure->legend.entries[0].label, ==, "Limit 0.25, with 2 cells above it");
}

static void
test_matrices_show_each_value_in_its_place (void)
{
  const FtMatrixSpec spec = { .title = "Matrix",
                              .rows = (const char *[]){ "Up", "Down", NULL },
                              .columns = (const char *[]){ "a", "b", "c", NULL },
                              .values = (double[]){ 0, 1, NAN, 4, 2, 3 },
                              .value_title = "Mean",
                              .sizes = (double[]){ 1, 1, 1, 0.5, 1, 1 },
                              .size_title = "Cells",
                              .size_scale = FT_SCALE_PERCENT };
  g_autoptr (FtFigure) heat_map = ft_figure_new_heat_map (&spec);
  g_autoptr (FtFigure) dot_plot = ft_figure_new_dot_plot (&spec);
  g_auto (Drawing) tiles = draw (heat_map);
  g_auto (Drawing) dots = draw (dot_plot);
  const FtHover *tile = ft_hover_map_find (tiles.hovers, 80, 80);
  const FtHover *dot = ft_hover_map_find (dots.hovers, 80, 80);
  const FtColour top = ft_colours_get (FT_COLOURS_RISING, FT_THEME_LIGHT, 1);

  g_assert_cmpstr (tile->text, ==, "Down, a\nMean: 4");
  g_assert_cmpstr (dot->text, ==, "Down, a\nMean: 4\nCells: 50%");
  g_assert_cmpfloat (get_colour_gap (&tiles, ft_rect_get_centre (tile->area), top), <, 0.02);
  g_assert_cmpfloat (get_colour_gap (&dots, ft_rect_get_centre (dot->area), top), <, 0.02);
  g_assert_cmpuint (ft_table_get_n_rows (ft_figure_get_data (dot_plot)), ==, 5);
}

static void
assert_legible_at (const FtFigure *figure, double width, double height, double font_size)
{
  g_autoptr (GArray) texts = ft_test_place_texts (figure, width, height, font_size);

  g_assert_cmpuint (texts->len, >=, 2);
  ft_test_check_apart (figure, texts, width, height, 0.1);
}

static void
take_and_check (FtFigure *taken)
{
  g_autoptr (FtFigure) figure = taken;

  assert_legible_at (figure, 780, 560, 12);
  assert_legible_at (figure, 241, ft_figure_get_height_for_width (figure, 241, 7), 7);
  g_assert_nonnull (ft_figure_get_data (figure));
}

/* No cells, one, some with long names, and each with a label of its own; and values that are all the same. */
static void
test_text_fits_whatever_the_data (void)
{
  const size_t sizes[] = { 0, 1, 9, 150 };

  for (size_t trial = 0; trial < G_N_ELEMENTS (sizes); trial++)
    {
      const size_t n = sizes[trial];
      g_autoptr (FtLabels) labels = ft_labels_new (n);
      g_autofree float *numbers = g_new0 (float, 2 * n + 1);
      g_autofree double *matrix = g_new0 (double, n *n + 1);
      g_auto (GStrv) names = g_new0 (char *, n + 1);

      for (size_t i = 0; i < n; i++)
        {
          names[i] = g_strdup_printf ("%s %zu", n < 100 ? ODD_NAME : "Type", i);
          labels->codes[i] = ft_labels_add (labels, names[i]);
        }
      for (size_t i = 0; n > 1 && i < 2 * n; i++)
        numbers[i] = (float) g_test_rand_double_range (-3, 3);

      FtCellMapSpec map = {
        .title = "Map", .n_cells = n, .places = numbers, .values = numbers, .colour_title = ODD_NAME
      };
      const FtMatrixSpec grid = { .title = "Grid",
                                  .rows = (const char *const *) names,
                                  .columns = (const char *const *) names,
                                  .values = matrix,
                                  .value_title = ODD_NAME,
                                  .sizes = matrix,
                                  .size_title = ODD_NAME };

      take_and_check (ft_figure_new_cell_map (&map));
      map.labels = labels;
      take_and_check (ft_figure_new_cell_map (&map));
      map.corners = (const char *[]){ ODD_NAME, "B", "C", ODD_NAME };
      take_and_check (ft_figure_new_cell_map (&map));
      take_and_check (ft_figure_new_label_violins (&(FtLabelViolinsSpec){
          .title = "Violins", .value_title = ODD_NAME, .values = numbers, .labels = labels, .scale = FT_SCALE_LOG }));
      if (n > 0)
        take_and_check (n < 100 ? ft_figure_new_dot_plot (&grid) : ft_figure_new_heat_map (&grid));
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cells/map/places", test_cells_are_drawn_where_they_are_found);
  g_test_add_func ("/cells/map/values", test_values_take_their_scale_s_colours);
  g_test_add_func ("/cells/map/lasso", test_lasso_takes_the_cells_within);
  g_test_add_func ("/cells/map/exports", test_exports_have_points_as_an_image_and_text_as_text);
  g_test_add_func ("/cells/violins", test_violins_summarise_each_group);
  g_test_add_func ("/cells/doublets", test_doublet_scores_are_all_counted);
  g_test_add_func ("/cells/matrices", test_matrices_show_each_value_in_its_place);
  g_test_add_func ("/cells/text", test_text_fits_whatever_the_data);
  return g_test_run ();
}
