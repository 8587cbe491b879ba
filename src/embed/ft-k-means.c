#include "embed/ft-k-means.h"

#include "base/ft-simd.h"
#include "embed/ft-neighbour-search.h"

#define N_ROUNDS 6
#define SAMPLE_PER_CENTRE 32
#define LEAST_SAMPLE ((size_t) 4096)

/* Each next centre is a point drawn by its squared distance from the centres so far. */
static float *
dup_first_centres (FtPoints points, size_t n_centres, FtRng *rng)
{
  const size_t n = points.n_columns;
  g_autofree guint32 *chosen = g_new0 (guint32, n_centres);
  g_autofree float *gaps = g_new (float, points.n_rows);

  for (size_t centre = 1; centre < n_centres; centre++)
    {
      double total = 0.0;

      for (size_t i = 0; i < points.n_rows; i++)
        {
          const float gap = ft_squared_distance (points.rows + i * n, points.rows + chosen[centre - 1] * n, n);

          gaps[i] = centre > 1 ? ft_minf (gaps[i], gap) : gap;
          total += (double) gaps[i];
        }
      total *= ft_rng_uniform (rng);
      while (chosen[centre] + 1 < points.n_rows && (total -= (double) gaps[chosen[centre]]) > 0.0)
        chosen[centre]++;
    }
  return ft_points_dup_rows (points, chosen, n_centres);
}

/* A centre that no point is nearest to stays where it is. */
static void
move_centres (FtPoints points, const FtNeighbour *homes, float *centres, size_t n_centres)
{
  const size_t n = points.n_columns;
  g_autofree size_t *counts = g_new0 (size_t, n_centres);

  for (size_t i = 0; i < points.n_rows; i++)
    {
      float *centre = centres + homes[i].index * n;
      const float share = 1.0F / (float) ++counts[homes[i].index];

      for (size_t j = 0; j < n; j++)
        centre[j] += share * (points.rows[i * n + j] - centre[j]);
    }
}

float *
ft_k_means_find (FtPoints points, size_t n_centres, guint64 seed, const FtRun *run, GError **error)
{
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "k-means"), 0);
  const size_t n_wanted = MAX (SAMPLE_PER_CENTRE * n_centres, LEAST_SAMPLE);
  const size_t n_sampled = MIN (n_wanted, points.n_rows);
  g_autofree guint32 *order = ft_dup_shuffled (points.n_rows, &rng);
  g_autofree float *rows = ft_points_dup_rows (points, order, n_sampled);
  const FtPoints sample = { rows, n_sampled, points.n_columns };
  g_autofree float *centres = dup_first_centres (ft_points_slice (sample, 0, LEAST_SAMPLE), n_centres, &rng);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree FtNeighbour *homes =
          ft_neighbours_query ((FtPoints){ centres, n_centres, points.n_columns }, sample, 1, run, error);

      if (homes == NULL)
        return NULL;
      move_centres (sample, homes, centres, n_centres);
    }
  return g_steal_pointer (&centres);
}
