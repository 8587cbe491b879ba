#include "figure/cells/ft-map-private.h"
#include "figure/ft-geometry.h"

/* In em. */
#define LEAST_HEIGHT 14.0
#define MOST_HEIGHT 44.0

static const FtMapFigure *
as_map (const FtFigure *figure)
{
  return (const FtMapFigure *) figure;
}

static double
get_height (const FtFigure *figure, double width)
{
  return CLAMP (0.62 * width, LEAST_HEIGHT, MOST_HEIGHT);
}

static void
clear_map (FtFigure *figure)
{
  FtMapFigure *self = (FtMapFigure *) figure;

  ft_dots_unref (self->dots);
  g_clear_pointer (&self->selection, g_bytes_unref);
}

static char *
dup_cell_name (const FtDots *dots, size_t cell)
{
  return dots->expression != NULL ? g_strdup (dots->expression->cells[cell]) : g_strdup_printf ("%zu", cell + 1);
}

static void
append_row (FtTable *data, const FtDots *dots, const FtDot *dot, const guint8 *selection)
{
  g_autofree char *name = dup_cell_name (dots, dot->cell);

  ft_table_append_text (data, name);
  ft_table_append_number (data, (double) dot->x);
  ft_table_append_number (data, (double) dot->y);
  if (dots->labels != NULL)
    ft_table_append_text (data, ft_labels_get (dots->labels, dot->cell));
  if (dots->values != NULL)
    ft_table_append_number (data, (double) dots->values[dot->cell]);
  if (selection != NULL)
    ft_table_append_number (data, selection[dot->cell] != 0);
}

static FtTable *
new_data (const FtFigure *figure)
{
  const FtMapFigure *self = as_map (figure);
  const FtDots *dots = self->dots;
  const guint8 *selection = self->selection != NULL ? g_bytes_get_data (self->selection, NULL) : NULL;
  g_autofree const FtDot **by_cell = g_new0 (const FtDot *, dots->n_cells + 1);
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "cell", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "x", "y", NULL);
  if (dots->labels != NULL)
    ft_table_add_columns (data, FT_COLUMN_TEXT, "label", NULL);
  if (dots->values != NULL)
    ft_table_add_columns (data, FT_COLUMN_NUMBER, "value", NULL);
  if (selection != NULL)
    ft_table_add_columns (data, FT_COLUMN_NUMBER, "selected", NULL);
  for (size_t i = 0; i < dots->n_dots; i++)
    by_cell[dots->dots[i].cell] = &dots->dots[i];
  for (size_t cell = 0; cell < dots->n_cells; cell++)
    if (by_cell[cell] != NULL)
      append_row (data, dots, by_cell[cell], selection);
  return data;
}

/* Takes @dots. */
static FtMapFigure *
new_map (const char *title, FtDots *dots)
{
  static const FtFigureClass class = {
    .size = sizeof (FtMapFigure), .draw = ft_map_figure_draw, .get_height = get_height, .clear = clear_map
  };
  FtMapFigure *self = (FtMapFigure *) ft_figure_alloc (&class);

  self->dots = dots;
  self->parent.title = g_strdup (title);
  self->parent.description = g_strdup_printf (dots->n_dots == 1 ? "%s: %zu cell as a point, %s against %s."
                                                                : "%s: %zu cells as points, %s against %s.",
                                              title, dots->n_dots, dots->y_title, dots->x_title);
  self->parent.has_image = TRUE;
  self->parent.new_data = new_data;
  return self;
}

FtFigure *
ft_figure_new_cell_map (const FtCellMapSpec *spec)
{
  return &new_map (spec->title, ft_dots_new (spec))->parent;
}

FtFigure *
ft_map_figure_new_view (const FtFigure *map, FtMapWindow window, GBytes *selection)
{
  g_return_val_if_fail (selection == NULL || g_bytes_get_size (selection) == as_map (map)->dots->n_cells, NULL);

  FtMapFigure *self = new_map (map->title, ft_dots_ref (as_map (map)->dots));

  self->window = window;
  self->selection = selection != NULL ? g_bytes_ref (selection) : NULL;
  return &self->parent;
}

size_t
ft_map_figure_count_cells (const FtFigure *map)
{
  return as_map (map)->dots->n_cells;
}

FtLabels *
ft_map_figure_get_labels (const FtFigure *map)
{
  return as_map (map)->dots->labels;
}

gboolean
ft_map_figure_has_same_places (const FtFigure *map, const FtFigure *other)
{
  return as_map (map)->dots->n_cells == as_map (other)->dots->n_cells &&
         as_map (map)->dots->places_hash == as_map (other)->dots->places_hash;
}

FtPoint
ft_map_figure_get_place (const FtFigure *map, FtRect canvas, FtPoint point)
{
  const FtProjection projection = ft_map_figure_project (as_map (map), canvas);

  return (FtPoint){ (point.x - projection.origin.x) / projection.scale.x,
                    (point.y - projection.origin.y) / projection.scale.y };
}

size_t
ft_map_figure_find_cell (const FtFigure *map, FtRect canvas, FtPoint point, double reach)
{
  const FtDots *dots = as_map (map)->dots;
  const FtProjection projection = ft_map_figure_project (as_map (map), canvas);
  double least = reach * reach;
  size_t nearest = FT_NONE;

  for (const FtDot *dot = dots->dots; dot < dots->dots + dots->n_dots; dot++)
    {
      const FtPoint at = ft_projection_apply (&projection, (double) dot->x, (double) dot->y);
      const double square = (at.x - point.x) * (at.x - point.x) + (at.y - point.y) * (at.y - point.y);

      if (square <= least)
        {
          least = square;
          nearest = dot->cell;
        }
    }
  return nearest;
}

/* Cairo fills the outline into a mask, so a long outline costs each cell no more than a short one. */
void
ft_map_figure_select_within (const FtFigure *map, FtRect canvas, const FtPoint *outline, size_t n_points,
                             guint8 *selection)
{
  const FtDots *dots = as_map (map)->dots;
  const FtRect area = { 0, 0, canvas.width, canvas.height };
  const FtProjection projection = ft_map_figure_project (as_map (map), area);
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) area.width + 1, (int) area.height + 1);
  cairo_t *cr = cairo_create (mask);

  for (size_t i = 0; i < n_points; i++)
    cairo_line_to (cr, outline[i].x - canvas.x, outline[i].y - canvas.y);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (mask);

  const guint8 *cover = cairo_image_surface_get_data (mask);
  const size_t stride = (size_t) cairo_image_surface_get_stride (mask);

  for (const FtDot *dot = dots->dots; cover != NULL && dot < dots->dots + dots->n_dots; dot++)
    {
      const FtPoint at = ft_projection_apply (&projection, (double) dot->x, (double) dot->y);

      if (ft_rect_contains (area, at) && cover[(size_t) at.y * stride + (size_t) at.x] > G_MAXUINT8 / 2)
        selection[dot->cell] = 1;
    }
  cairo_surface_destroy (mask);
}

void
ft_map_figure_select_label (const FtFigure *map, guint32 code, guint8 *selection)
{
  const FtDots *dots = as_map (map)->dots;

  for (const FtDot *dot = dots->dots; dot < dots->dots + dots->n_dots; dot++)
    if (dots->labels->codes[dot->cell] == code)
      selection[dot->cell] = 1;
}

char *
ft_map_figure_dup_cell_text (const FtFigure *map, size_t cell)
{
  const FtDots *dots = as_map (map)->dots;
  g_autofree char *name = dup_cell_name (dots, cell);
  g_autofree char *colour = NULL;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "Cell %s", name);
  if (dots->labels != NULL)
    colour = g_strdup (ft_labels_get (dots->labels, cell));
  else if (dots->values != NULL && !isnan (dots->values[cell]))
    colour = ft_scale_dup_text (FT_SCALE_LINEAR, (double) dots->values[cell]);
  if (colour != NULL && *colour != '\0')
    g_string_append_printf (text, "\n%s%s%s", dots->colour_title != NULL ? dots->colour_title : "",
                            dots->colour_title != NULL ? ": " : "", colour);
  if (dots->notes != NULL && dots->notes != dots->labels && *ft_labels_get (dots->notes, cell) != '\0')
    g_string_append_printf (text, "\n%s", ft_labels_get (dots->notes, cell));
  return g_string_free (text, FALSE);
}
