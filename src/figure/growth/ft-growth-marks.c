#include "figure/growth/ft-growth-marks.h"

FtColour
ft_channel_get_colour (size_t channel)
{
  return ft_palette_get_series (channel);
}

const char *
ft_channel_get_label (size_t channel)
{
  return channel == FT_LIVE ? "Live" : "Dead";
}

void
ft_legend_add_channels (FtLegend *legend, size_t n_channels)
{
  for (size_t channel = 0; n_channels > 1 && channel < n_channels; channel++)
    ft_legend_add_colour (legend, FT_SWATCH_BOX, ft_channel_get_colour (channel), ft_channel_get_label (channel));
}

FtDotSieve
ft_dot_sieve_new (FtRect area, double pitch)
{
  const size_t width = (size_t) (area.width / pitch) + 2;

  return (FtDotSieve){ area, pitch, width, g_new0 (guint8, width * ((size_t) (area.height / pitch) + 2)) };
}

void
ft_dot_sieve_clear (FtDotSieve *self)
{
  g_free (self->is_taken);
}

gboolean
ft_dot_sieve_admit (FtDotSieve *self, FtPoint point)
{
  const size_t column = (size_t) (fmin (fmax (point.x - self->area.x, 0), self->area.width) / self->pitch);
  const size_t row = (size_t) (fmin (fmax (point.y - self->area.y, 0), self->area.height) / self->pitch);
  guint8 *is_taken = &self->is_taken[row * self->width + column];
  const gboolean is_first = !*is_taken;

  *is_taken = TRUE;
  return is_first;
}
