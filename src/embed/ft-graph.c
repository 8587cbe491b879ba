#include "embed/ft-graph.h"

#include "base/ft-array.h"
#include "base/ft-simd.h"

#define N_BISECTIONS 24
#define LEAST_WIDTH 0.001F

void
ft_weigh_neighbours (const FtNeighbour *nearest, size_t k, size_t own, float *weights)
{
  const float least = nearest[nearest->index == own && k > 1].distance;
  float low = 0.0F;
  float high = 4.0F * (nearest[k - 1].distance - least) + LEAST_WIDTH;

  for (int step = 0; step < N_BISECTIONS; step++)
    {
      const float width = 0.5F * (low + high);
      float sum = 0.0F;

      for (size_t i = 0; i < k; i++)
        sum += weights[i] =
            nearest[i].index == own ? 0.0F : expf (-ft_maxf (nearest[i].distance - least, 0.0F) / width);
      *(sum > log2f ((float) k) ? &high : &low) = width;
    }
}

/* Where @point is in the lists as a neighbour of @owner, or FT_NONE. */
static size_t
find_listing (FtNeighbourLists lists, size_t owner, size_t point)
{
  for (size_t i = owner * lists.k; i < (owner + 1) * lists.k; i++)
    if (lists.nearest[i].index == point)
      return i;
  return FT_NONE;
}

FtGraph *
ft_graph_new (FtNeighbourLists lists)
{
  FtGraph *self = g_new0 (FtGraph, 1);
  const size_t n_links = lists.n_rows * lists.k;
  g_autofree float *weights = g_new (float, n_links);
  size_t *ends = self->starts = g_new0 (size_t, lists.n_rows + 1);

  for (size_t point = 0; point < lists.n_rows; point++)
    ft_weigh_neighbours (lists.nearest + point * lists.k, lists.k, point, weights + point * lists.k);
  for (size_t link = 0; link < n_links; link++)
    {
      ends[link / lists.k]++;
      ends[lists.nearest[link].index] += find_listing (lists, lists.nearest[link].index, link / lists.k) == FT_NONE;
    }
  for (size_t point = 0; point < lists.n_rows; point++)
    ends[point + 1] += ends[point];

  /* Filling each point's edges from the back leaves its end at its start. */
  self->edges = g_new (FtEdge, ends[lists.n_rows]);
  for (size_t link = 0; link < n_links; link++)
    {
      const guint32 from = (guint32) (link / lists.k);
      const guint32 to = lists.nearest[link].index;
      const size_t back = find_listing (lists, to, from);
      const float weight = weights[link] + (back != FT_NONE ? weights[back] * (1.0F - weights[link]) : 0.0F);

      self->edges[--ends[from]] = (FtEdge){ to, weight };
      if (back == FT_NONE)
        self->edges[--ends[to]] = (FtEdge){ from, weight };
    }
  self->n_points = lists.n_rows;
  return self;
}

void
ft_graph_free (FtGraph *self)
{
  g_free (self->starts);
  g_free (self->edges);
  g_free (self);
}
