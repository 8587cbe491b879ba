/* The points of a map, stamped straight into an image: far quicker than a path for each. */
#include "figure/cells/ft-map-private.h"

/* In em. */
#define LEAST_RADIUS 0.075
#define MOST_RADIUS 0.3

/* Of the distance between cells, were they spread evenly. */
#define RADIUS_SHARE 0.22

/* Around the outermost cells, as a share of the canvas. */
#define PADDING 0.035

#define MAX_IMAGE_SIDE 8192.0
#define UNSELECTED_FADE 0.78
#define OPAQUE 256

typedef struct
{
  guint32 *pixels; /* Premultiplied ARGB. */
  int width;
  int height;
  int stride; /* In pixels. */
  FtProjection projection;
  int side;         /* Of the stamp. */
  guint16 *weights; /* How much of each of its pixels a dot covers, up to OPAQUE. */
} Sheet;

FtProjection
ft_map_figure_project (const FtMapFigure *self, FtRect canvas)
{
  const FtDots *dots = self->dots;
  const double growth = (1 - 2 * PADDING) * exp2 (self->window.zoom);
  const FtSize span = { dots->x.upper - dots->x.lower, dots->y.upper - dots->y.lower };
  const double least_span = fmax (span.width, span.height) > 0 ? 1e-6 * fmax (span.width, span.height) : 1;
  FtPoint scale = { growth * canvas.width / fmax (span.width, least_span),
                    growth * canvas.height / fmax (span.height, least_span) };

  /* The axes of an embedding have one unit, so its shapes must keep their proportions. */
  if (dots->corners[0] == NULL)
    scale.x = scale.y = fmin (scale.x, scale.y);
  return (FtProjection){
    { canvas.x + canvas.width / 2 - scale.x * (ft_range_at (dots->x, 0.5) + self->window.shift.x),
      canvas.y + canvas.height / 2 + scale.y * (ft_range_at (dots->y, 0.5) + self->window.shift.y) },
    { scale.x, -scale.y },
  };
}

static void
make_stamp (Sheet *sheet, double radius)
{
  sheet->side = (int) ceil (2 * radius + 0.5);
  sheet->weights = g_new (guint16, (size_t) sheet->side * (size_t) sheet->side);
  for (int row = 0; row < sheet->side; row++)
    for (int column = 0; column < sheet->side; column++)
      {
        const double inside = radius + 0.5 - hypot (row - (sheet->side - 1) / 2.0, column - (sheet->side - 1) / 2.0);

        sheet->weights[row * sheet->side + column] = (guint16) (OPAQUE * CLAMP (inside, 0, 1));
      }
}

/* Two channels at a time. */
static inline guint32
blend (guint32 below, guint32 colour, guint32 weight)
{
  const guint32 mask = 0x00ff00ff;
  const guint32 red_blue = (colour & mask) * weight + (below & mask) * (OPAQUE - weight);
  const guint32 alpha_green = (colour >> 8 & mask) * weight + (below >> 8 & mask) * (OPAQUE - weight);

  return (red_blue >> 8 & mask) | (alpha_green & ~mask);
}

static inline void
stamp (const Sheet *sheet, const FtDot *dot, guint32 colour)
{
  const int side = sheet->side;
  const FtPoint at = ft_projection_apply (&sheet->projection, (double) dot->x, (double) dot->y);

  /* Of the stamp's far corner, which is not negative, so that truncating rounds it. */
  const FtPoint end = { at.x + (side + 1) / 2.0, at.y + (side + 1) / 2.0 };

  if (!(end.x > 0 && end.y > 0 && end.x < sheet->width + side && end.y < sheet->height + side))
    return;

  const int left = (int) end.x - side;
  const int top = (int) end.y - side;
  const int right = MIN (left + side, sheet->width);
  const int bottom = MIN (top + side, sheet->height);

  for (int y = MAX (top, 0); y < bottom; y++)
    {
      guint32 *row = sheet->pixels + (ptrdiff_t) y * sheet->stride;
      const guint16 *weights = sheet->weights + (ptrdiff_t) (y - top) * side;

      for (int x = MAX (left, 0); x < right; x++)
        row[x] = blend (row[x], colour, weights[x - left]);
    }
}

/* Those whose byte in @selection says @is_selected; without one, all. */
static void
stamp_dots (const Sheet *sheet, const FtDots *dots, FtTheme theme, const guint8 *selection, gboolean is_selected)
{
  guint32 colours[FT_N_SHADES];

  for (size_t shade = 0; shade < FT_N_SHADES; shade++)
    {
      /* Selected cells must stand out even where their own colour is faint. */
      const gboolean is_faint =
          shade == 0 || (shade == 1 && dots->values != NULL && dots->scale.colours == FT_COLOURS_AMOUNT);
      FtColour colour = ft_dots_get_colour (dots, theme, shade);

      if (!is_selected)
        colour = ft_colour_mix (colour, ft_palette_get_ink (theme, FT_INK_PAPER), is_faint ? 0.55 : UNSELECTED_FADE);
      else if (selection != NULL && is_faint)
        colour = ft_colour_mix (colour, ft_palette_get_ink (theme, FT_INK_DIM), 0.4);
      colours[shade] = 0xff000000U | (guint32) lroundf (255 * colour.red) << 16 |
                       (guint32) lroundf (255 * colour.green) << 8 | (guint32) lroundf (255 * colour.blue);
    }
  for (const FtDot *dot = dots->dots; dot < dots->dots + dots->n_dots; dot++)
    if (selection == NULL || (selection[dot->cell] != 0) == is_selected)
      stamp (sheet, dot, colours[dot->shade]);
}

static double
choose_radius (const FtMapFigure *self, const FtPainter *painter, FtRect canvas)
{
  const double spacing = sqrt (canvas.width * canvas.height / (double) MAX (self->dots->n_dots, 1));
  const double radius = RADIUS_SHARE * spacing * exp2 (0.8 * self->window.zoom);

  return CLAMP (radius, LEAST_RADIUS * painter->em, MOST_RADIUS * painter->em);
}

void
ft_map_figure_draw_dots (const FtMapFigure *self, FtPainter *painter, FtRect canvas)
{
  const double resolution =
      fmin (ft_painter_get_resolution (painter), MAX_IMAGE_SIDE / fmax (canvas.width, canvas.height));
  const guint8 *selection = self->selection != NULL ? g_bytes_get_data (self->selection, NULL) : NULL;

  /* On whole pixels, the image is copied rather than resampled. */
  const FtPoint corner = { round (canvas.x * resolution), round (canvas.y * resolution) };
  Sheet sheet = {
    .width = MAX ((int) (canvas.width * resolution), 1),
    .height = MAX ((int) (canvas.height * resolution), 1),
    .projection =
        ft_map_figure_project (self, (FtRect){ canvas.x * resolution - corner.x, canvas.y * resolution - corner.y,
                                               canvas.width * resolution, canvas.height * resolution }),
  };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sheet.width, sheet.height);

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    {
      sheet.pixels = (guint32 *) (void *) cairo_image_surface_get_data (image);
      sheet.stride = cairo_image_surface_get_stride (image) / (int) sizeof (guint32);
      make_stamp (&sheet, resolution * choose_radius (self, painter, canvas));
      if (selection != NULL)
        stamp_dots (&sheet, self->dots, painter->theme, selection, FALSE);
      stamp_dots (&sheet, self->dots, painter->theme, selection, TRUE);
      cairo_surface_mark_dirty (image);
      g_free (sheet.weights);
    }

  /* An image that could not be made passes its error on to the drawing. */
  cairo_save (painter->cr);
  cairo_scale (painter->cr, 1 / resolution, 1 / resolution);
  cairo_set_source_surface (painter->cr, image, corner.x, corner.y);
  cairo_paint (painter->cr);
  cairo_restore (painter->cr);
  cairo_surface_destroy (image);
}
