#include "support/ft-test-figures.h"

#include "figure/ft-figure-private.h"

#include <math.h>

GArray *
ft_test_place_texts (const FtFigure *figure, double width, double height, double font_size)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (surface);
  GArray *texts = ft_placed_texts_new ();
  FtPainter painter;

  ft_painter_init (&painter, cr, &(FtDrawOptions){ .font_size = font_size });
  painter.placed_texts = texts;
  ft_figure_paint (figure, &painter, width, height);
  ft_painter_clear (&painter);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return texts;
}

static gboolean
overlap (FtRect a, FtRect b, double slack)
{
  return fmin (a.x + a.width, b.x + b.width) - fmax (a.x, b.x) > slack &&
         fmin (a.y + a.height, b.y + b.height) - fmax (a.y, b.y) > slack;
}

void
ft_test_check_apart (const FtFigure *figure, const GArray *texts, double width, double height, double slack)
{
  for (guint i = 0; i < texts->len; i++)
    {
      const FtPlacedText *text = &g_array_index (texts, FtPlacedText, i);
      const FtRect box = text->bounds;

      if (box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height)
        g_test_fail_printf ("%s, %g by %g: '%s' is off the page", figure->title, width, height, text->text);
      for (guint j = 0; j < i; j++)
        if (overlap (box, g_array_index (texts, FtPlacedText, j).bounds, slack))
          g_test_fail_printf ("%s, %g by %g: '%s' overlaps '%s'", figure->title, width, height, text->text,
                              g_array_index (texts, FtPlacedText, j).text);
    }
}
