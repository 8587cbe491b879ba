#include "figure/cells/ft-colour-scale.h"

/* In em. */
#define BAR_WIDTH 0.9
#define BAR_HEIGHT 11.0
#define LABEL_GAP 0.35
#define TICK_PITCH 1.9

#define N_STOPS 9
#define N_SERIES 6

FtColour
ft_colours_get (FtColours colours, FtTheme theme, double fraction)
{
  /* Light, then dark. What means little lies near the colour of the paper. */
  static const guint32 stops[][2][N_STOPS] = {
    [FT_COLOURS_RISING] = {
      { 0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725 },
      { 0x55246e, 0x4d3b88, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725 },
    },
    [FT_COLOURS_SIGNED] = {
      { 0x1b4f94, 0x347cb8, 0x6aabd0, 0xaccfe3, 0xe6e5e3, 0xf2bfa5, 0xe4866a, 0xc6483f, 0x93122a },
      { 0xa8dcff, 0x66b2ec, 0x3f86bf, 0x3c6283, 0x48484c, 0x85513f, 0xc4613a, 0xee8a55, 0xffc49a },
    },
    [FT_COLOURS_AMOUNT] = {
      { 0xdcdde0, 0xbccbe2, 0x98b5da, 0x7c9bcd, 0x767cbd, 0x7a5cac, 0x793b97, 0x6b1878, 0x45004b },
      { 0x46474c, 0x40547e, 0x356a92, 0x28849a, 0x229e92, 0x3bb87d, 0x73ce5c, 0xb8de36, 0xfde725 },
    },
  };
  const double position = fmin (fmax (fraction, 0), 1) * (N_STOPS - 1);
  const int stop = MIN ((int) position, N_STOPS - 2);

  return ft_colour_mix (ft_colour_from_hex (stops[colours][theme][stop]),
                        ft_colour_from_hex (stops[colours][theme][stop + 1]), position - stop);
}

FtColour
ft_colour_for_label (size_t code)
{
  /* Grey is kept for cells without a label, and the series' yellow is too faint for small points. */
  static const guint32 others[FT_N_LABEL_COLOURS - N_SERIES] = {
    0x7b52c7, 0xb5b21c, 0x8c510a, 0x35c4b5, 0xaa2255, 0xff9d9a, 0x4b7f22, 0xb39ddb,
    0x2f4fd0, 0x8fd175, 0xe0409a, 0xc99b6b, 0x0f7b87, 0xe8cb4a, 0xa63fb0, 0x7f9fc9,
    0xe8443a, 0x5fa88a, 0x85702a, 0xf0a6e0, 0x5d6aa0, 0x2fbf4f, 0xb0645a, 0x8fd8ea,
  };

  code %= FT_N_LABEL_COLOURS;
  return code < N_SERIES ? ft_palette_get_series (code) : ft_colour_from_hex (others[code - N_SERIES]);
}

FtColourScale
ft_colour_scale_for_data (FtColours colours, FtRange data)
{
  if (data.lower > data.upper)
    data = (FtRange){ 0, 0 };
  if (colours == FT_COLOURS_SIGNED)
    {
      const double reach = fmax (fabs (data.lower), fabs (data.upper));

      return (FtColourScale){ colours, reach > 0 ? (FtRange){ -reach, reach } : (FtRange){ -1, 1 } };
    }
  if (colours == FT_COLOURS_AMOUNT)
    data.lower = fmin (data.lower, 0);
  if (data.upper - data.lower <= 1e-6 * fabs (data.lower))
    data.upper = data.lower + fmax (1, fabs (data.lower));
  return (FtColourScale){ colours, data };
}

double
ft_colour_scale_locate (const FtColourScale *self, double value)
{
  return ft_axis_locate (&(FtAxis){ .range = self->range }, value);
}

static void
fill_bar (const FtColourScale *self, FtPainter *painter, FtRect bar)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, bar.y + bar.height, 0, bar.y);

  for (int stop = 0; stop < N_STOPS; stop++)
    {
      const double fraction = (double) stop / (N_STOPS - 1);
      const FtColour colour = ft_colours_get (self->colours, painter->theme, fraction);

      cairo_pattern_add_color_stop_rgb (gradient, fraction, (double) colour.red, (double) colour.green,
                                        (double) colour.blue);
    }
  ft_painter_trace_rect (painter, bar);
  cairo_set_source (painter->cr, gradient);
  cairo_fill (painter->cr);
  cairo_pattern_destroy (gradient);
}

double
ft_colour_scale_draw (const FtColourScale *self, FtPainter *painter, const char *title, FtRect bounds)
{
  const double em = painter->em;
  const FtTextStyle tick_style = { .scale = FT_SMALL_TEXT, .ink = FT_INK_DIM, .anchor = { 0, 0.5 } };
  const FtTextStyle title_style = {
    .scale = FT_SMALL_TEXT, .max_width = bounds.height, .max_lines = 2, .anchor = { 1, 0 }, .reads_upward = TRUE
  };
  const FtSize title_size = title != NULL ? ft_text_measure (painter, title, &title_style) : (FtSize){ 0 };
  const double height = fmin (BAR_HEIGHT * em, bounds.height - 1.4 * em);
  const FtAxis axis = { .range = self->range };
  const FtTicks ticks = ft_axis_get_ticks (&axis, 1 + height / (TICK_PITCH * em));
  double widest = 0;

  if (height < 2 * em)
    return 0;
  for (size_t i = 0; i < ticks.n_items; i++)
    widest = fmax (widest, ft_text_measure (painter, ticks.items[i].label, &tick_style).width);

  const double width = title_size.height + (BAR_WIDTH + 2 * LABEL_GAP) * em + widest;
  const double left = bounds.x + bounds.width - width;
  const FtRect bar = { left + title_size.height + LABEL_GAP * em, bounds.y + 0.7 * em, BAR_WIDTH * em, height };

  fill_bar (self, painter, bar);
  for (size_t i = 0; i < ticks.n_items; i++)
    ft_text_draw (painter, ticks.items[i].label,
                  (FtPoint){ bar.x + bar.width + LABEL_GAP * em,
                             bar.y + height * (1 - ft_axis_locate (&axis, ticks.items[i].value)) },
                  &tick_style);
  if (title != NULL)
    ft_text_draw (painter, title, (FtPoint){ left, fmax (bounds.y, bar.y + (height - title_size.width) / 2) },
                  &title_style);
  return width;
}
