/* All of a map but its points: the axes, the legend and the names that stand on it. */
#include "figure/cells/ft-map-private.h"
#include "figure/ft-geometry.h"

/* In em. */
#define ROW_PITCH 1.35
#define LABEL_INDENT 1.1
#define COLUMN_GAP 0.9
#define LONGEST_LABEL 12.0
#define ARROW_LENGTH 4.5

/* Of the figure's width. */
#define LEGEND_SHARE 0.36

#define MAX_NAMES_ON_MAP 60

static const char *
get_name (const FtDots *dots, size_t group)
{
  return group < dots->n_groups ? dots->labels->names->pdata[dots->groups[group].code] : "Unlabelled";
}

static void
draw_entry (const FtDots *dots, FtPainter *painter, size_t group, FtRect row, const FtTextStyle *style)
{
  const gboolean is_blank = group == dots->n_groups;
  const size_t n_cells = is_blank ? dots->n_blank : dots->groups[group].n_cells;
  const size_t shade = is_blank ? 0 : 1 + dots->groups[group].code % FT_N_LABEL_COLOURS;
  const double middle = row.y + row.height / 2;

  ft_painter_draw_mark (painter, FT_MARK_DOT, (FtPoint){ row.x + 0.38 * painter->em, middle }, 0.38 * painter->em,
                        ft_dots_get_colour (dots, painter->theme, shade));
  ft_text_draw (painter, get_name (dots, group), (FtPoint){ row.x + LABEL_INDENT * painter->em, middle }, style);
  ft_painter_add_hover (painter, row, FT_NONE, n_cells == 1 ? "%s: %zu cell" : "%s: %zu cells", get_name (dots, group),
                        n_cells);
}

/* In columns against the right of @bounds. Returns the width that it took. */
static double
draw_legend (const FtDots *dots, FtPainter *painter, FtRect bounds)
{
  const double em = painter->em;
  const double room = LEGEND_SHARE * bounds.width;
  const size_t n_entries = dots->n_groups + (dots->n_blank > 0);
  const size_t n_rows = (size_t) fmax (bounds.height / (ROW_PITCH * em) - 2, 1);
  FtTextStyle style = { .scale = FT_SMALL_TEXT,
                        .max_width = fmin (LONGEST_LABEL * em, room - (LABEL_INDENT + COLUMN_GAP) * em),
                        .anchor = { 0, 0.5 } };
  double pitch = 0;

  for (size_t i = 0; i < MIN (n_entries, 4 * n_rows); i++)
    pitch = fmax (pitch, ft_text_measure (painter, get_name (dots, i), &style).width);
  pitch += (LABEL_INDENT + COLUMN_GAP) * em;

  const size_t n_columns = MIN ((n_entries + n_rows - 1) / n_rows, (size_t) CLAMP (room / pitch, 1, 4));
  const size_t n_shown = MIN (n_entries, n_columns * n_rows);
  const FtTextStyle heading = { .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .max_width = room };
  const char *title = dots->colour_title != NULL ? dots->colour_title : "";
  g_autofree char *rest = n_shown < n_entries ? g_strdup_printf ("and %zu more", n_entries - n_shown) : NULL;
  const double width = fmax (fmax ((double) n_columns * pitch - COLUMN_GAP * em,
                                   rest != NULL ? ft_text_measure (painter, rest, &heading).width : 0),
                             ft_text_measure (painter, title, &heading).width);
  const FtPoint corner = { bounds.x + bounds.width - width, bounds.y };

  ft_text_draw (painter, title, corner, &heading);
  for (size_t i = 0; i < n_shown; i++)
    {
      const size_t column = i / n_rows;

      draw_entry (dots, painter, i,
                  (FtRect){ corner.x + (double) column * pitch, corner.y + (double) (1 + i % n_rows) * ROW_PITCH * em,
                            pitch - COLUMN_GAP * em, ROW_PITCH * em },
                  &style);
    }
  if (rest != NULL)
    ft_text_draw (painter, rest, (FtPoint){ corner.x, corner.y + (double) (1 + n_rows) * ROW_PITCH * em }, &heading);
  return width;
}

static void
draw_on_paper (FtPainter *painter, const char *text, FtRect box, const FtTextStyle *style)
{
  ft_painter_fill_rect (painter, box, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_PAPER), 0.72));
  ft_text_draw (painter, text, ft_rect_get_centre (box), style);
}

/* Colours alone cannot tell thirty labels apart, least of all for the colour-blind. */
static void
draw_names (const FtMapFigure *self, FtPainter *painter, FtRect canvas)
{
  const FtDots *dots = self->dots;
  const FtProjection projection = ft_map_figure_project (self, canvas);
  const FtTextStyle style = {
    .scale = FT_SMALL_TEXT, .is_bold = TRUE, .max_width = LONGEST_LABEL * painter->em, .anchor = { 0.5, 0.5 }
  };
  FtRect taken[MAX_NAMES_ON_MAP];
  size_t n_taken = 0;

  for (size_t i = 0; i < MIN (dots->n_groups, MAX_NAMES_ON_MAP); i++)
    {
      const FtPoint middle = ft_projection_apply (&projection, dots->groups[i].middle.x, dots->groups[i].middle.y);

      if (!dots->groups[i].is_compact || !ft_rect_contains (canvas, middle))
        continue;

      const FtSize size = ft_text_measure (painter, get_name (dots, i), &style);
      FtRect box = ft_rect_around (middle, size.width + 0.4 * painter->em, size.height);
      gboolean is_free = box.width < canvas.width;

      /* A name that would hide its cells stands above them. */
      const double radius = 1.6 * dots->groups[i].spread * projection.scale.x;

      if (radius < 1.1 * box.height)
        box.y -= radius + 0.6 * box.height;
      box.x = fmax (canvas.x, fmin (box.x, canvas.x + canvas.width - box.width));
      box.y = fmax (canvas.y, fmin (box.y, canvas.y + canvas.height - box.height));
      for (size_t j = 0; j < n_taken; j++)
        is_free = is_free && !ft_rect_overlaps (box, taken[j]);
      if (is_free)
        draw_on_paper (painter, get_name (dots, i), taken[n_taken++] = box, &style);
    }
}

/* An embedding's numbers mean nothing, so its axes are only named. Returns what they leave of @bounds. */
static FtRect
draw_bare_axes (const FtDots *dots, FtPainter *painter, FtRect bounds)
{
  FtTextStyle style = { .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .max_width = bounds.height / 2 };
  const double band = ft_text_measure (painter, "0", &style).height + 0.2 * painter->em;
  const double length = fmin (ARROW_LENGTH * painter->em, fmin (bounds.width, bounds.height) / 2);
  const FtPoint corner = { bounds.x + band, bounds.y + bounds.height - band };

  cairo_move_to (painter->cr, corner.x, corner.y - length);
  cairo_line_to (painter->cr, corner.x, corner.y);
  cairo_line_to (painter->cr, corner.x + length, corner.y);
  ft_painter_stroke (painter, ft_painter_get_ink (painter, FT_INK_DIM), FT_HAIRLINE);
  ft_text_draw (painter, dots->x_title, (FtPoint){ corner.x, corner.y + 0.2 * painter->em }, &style);
  style.reads_upward = TRUE;
  ft_text_draw (painter, dots->y_title, (FtPoint){ bounds.x, corner.y }, &style);
  return ft_rect_inset (bounds, 0, 0, band + 0.2 * painter->em, band + 0.2 * painter->em);
}

/* The part on show is the same share of the places in any canvas, as each axis is scaled by itself. */
static FtRect
draw_scaled_axes (const FtMapFigure *self, FtPainter *painter, FtRect bounds)
{
  const FtProjection unit = ft_map_figure_project (self, (FtRect){ 0, 0, 1, 1 });
  FtPlot plot = {
    .x = { .range = { -unit.origin.x / unit.scale.x, (1 - unit.origin.x) / unit.scale.x },
           .title = self->dots->x_title },
    .y = { .range = { (1 - unit.origin.y) / unit.scale.y, -unit.origin.y / unit.scale.y },
           .title = self->dots->y_title },
  };

  if (!ft_plot_draw_axes (&plot, painter, bounds))
    return (FtRect){ 0 };
  if (ft_range_contains (plot.x.range, 0))
    ft_plot_draw_reference (&plot, painter, (FtPoint){ 0, plot.y.range.lower }, (FtPoint){ 0, plot.y.range.upper });
  if (ft_range_contains (plot.y.range, 0))
    ft_plot_draw_reference (&plot, painter, (FtPoint){ plot.x.range.lower, 0 }, (FtPoint){ plot.x.range.upper, 0 });
  return plot.area;
}

static void
draw_corners (const FtMapFigure *self, FtPainter *painter, FtRect canvas)
{
  const FtTextStyle style = { .is_bold = TRUE, .max_width = 0.45 * canvas.width, .anchor = { 0.5, 0.5 } };
  const FtPoint zero = ft_map_figure_project (self, canvas).origin;

  for (size_t i = 0; i < FT_N_MAP_CORNERS; i++)
    {
      const FtSize size = ft_text_measure (painter, self->dots->corners[i], &style);
      const gboolean is_right = i % 2 == 1;
      const gboolean is_low = i >= 2;
      FtRect box = { canvas.x, canvas.y, size.width + 0.6 * painter->em, size.height + 0.3 * painter->em };

      box.x += is_right ? canvas.width - box.width : 0;
      box.y += is_low ? canvas.height - box.height - 0.1 * painter->em : 0;

      /* Once panned, a corner of the canvas may lie in another state's quarter. */
      if ((ft_rect_get_centre (box).x > zero.x) == is_right && (ft_rect_get_centre (box).y > zero.y) == is_low)
        draw_on_paper (painter, self->dots->corners[i], box, &style);
    }
}

void
ft_map_figure_draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const FtMapFigure *self = (const FtMapFigure *) figure;
  const FtDots *dots = self->dots;
  const gboolean has_corners = dots->corners[0] != NULL;
  double key = 0;

  if (bounds.width < 8 * painter->em || bounds.height < 5 * painter->em)
    return;
  if (dots->labels != NULL)
    key = draw_legend (dots, painter, bounds);
  else if (dots->values != NULL)
    key = ft_colour_scale_draw (&dots->scale, painter, dots->colour_title, bounds);
  bounds = ft_rect_inset (bounds, 0, key > 0 ? key + COLUMN_GAP * painter->em : 0, 0, 0);

  const FtRect canvas = has_corners ? draw_scaled_axes (self, painter, bounds) : draw_bare_axes (dots, painter, bounds);

  if (ft_rect_is_empty (canvas))
    return;
  ft_painter_set_canvas (painter, canvas);
  ft_map_figure_draw_dots (self, painter, canvas);
  if (has_corners)
    draw_corners (self, painter, canvas);
  else
    draw_names (self, painter, canvas);
}
