#include "cobra/sampling/ft-walk.h"

FtWalk
ft_walk_new (size_t n, size_t n_points, float *points)
{
  return (FtWalk){ .n_points = n_points,
                   .points = points,
                   .mixing = g_new0 (FtMixing, n),
                   .divergences = g_new0 (float, n *FT_N_CHECKPOINTS) };
}

void
ft_walk_clear (FtWalk *self)
{
  g_clear_pointer (&self->points, g_free);
  g_clear_pointer (&self->mixing, g_free);
  g_clear_pointer (&self->divergences, g_free);
}
