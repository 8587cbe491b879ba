/* ft-growth-marks.h: what the figures of growth have in common. */
#pragma once

#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"
#include "growth/ft-wells.h"

FtColour ft_channel_get_colour (size_t channel);
const char *ft_channel_get_label (size_t channel);
void ft_legend_add_channels (FtLegend *legend, size_t n_channels);

/* Leaves out dots that would be hidden by those before them, so that a drawing costs no more than its area allows. */
typedef struct
{
  FtRect area;
  double pitch;
  size_t width;
  guint8 *is_taken;
} FtDotSieve;

FtDotSieve ft_dot_sieve_new (FtRect area, double pitch);
void ft_dot_sieve_clear (FtDotSieve *self);

/* Whether @point, which lies in the area, is the first in its square. */
gboolean ft_dot_sieve_admit (FtDotSieve *self, FtPoint point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtDotSieve, ft_dot_sieve_clear)
