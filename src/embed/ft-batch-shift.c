/* A batch's shift is the median offset from its mutual nearest neighbours (Haghverdi et al. 2018) in larger batches. */
#include "embed/ft-batch-shift.h"

#include "base/ft-quantile.h"
#include "embed/ft-grouping.h"
#include "embed/ft-leiden.h"
#include "embed/ft-neighbour-search.h"

#include <string.h>

#define MOST_SAMPLED ((size_t) 1500)
#define MOST_REFERENCE ((size_t) 6000)
#define LEAST_MATCHED ((size_t) 20)
#define N_PARTNERS ((size_t) 5)
#define N_ROUNDS 3

/* A pair that is this many times farther apart than most is of two different populations. */
#define MOST_RELATIVE_DISTANCE 1.3

/* Leiden at this resolution parts only what is hardly joined. */
#define PARTING_RESOLUTION 0.2
#define PARTING_NEIGHBOURS ((size_t) 8)
#define LEAST_POPULATION_SHARE 0.05

typedef struct
{
  const FtRun *run;
  guint64 seed;
  FtPoints reference;
  FtPoints sample; /* Of the batch, as shifted so far. */
  float *rows;     /* The sample's. */

  /* The points of the sample that have a mutual neighbour, and the nearest such. */
  guint32 matched[MOST_SAMPLED];
  FtNeighbour partners[MOST_SAMPLED];
  size_t n_matched;
} Matching;

static gboolean
lists (const FtNeighbour *nearest, size_t point)
{
  for (size_t i = 0; i < N_PARTNERS; i++)
    if (nearest[i].index == point)
      return TRUE;
  return FALSE;
}

static gboolean
match (Matching *self, GError **error)
{
  g_autofree FtNeighbour *forth = ft_neighbours_query (self->reference, self->sample, N_PARTNERS, self->run, error);
  g_autofree FtNeighbour *back =
      forth != NULL ? ft_neighbours_query (self->sample, self->reference, N_PARTNERS, self->run, error) : NULL;

  self->n_matched = 0;
  for (size_t point = 0; back != NULL && point < self->sample.n_rows; point++)
    for (const FtNeighbour *other = forth + point * N_PARTNERS; other < forth + (point + 1) * N_PARTNERS; other++)
      if (lists (back + other->index * N_PARTNERS, point))
        {
          self->matched[self->n_matched] = (guint32) point;
          self->partners[self->n_matched++] = *other;
          break;
        }
  return back != NULL;
}

static float
find_median (float *values, size_t n)
{
  float scratch[MOST_SAMPLED];

  ft_sort_floats (values, scratch, n);
  return (float) ft_quantile_of_sorted (values, n, 0.5);
}

/* Moves the sample towards its partners, and adds the move to @shift. */
static void
step (Matching *self, float *shift)
{
  const size_t d = self->sample.n_columns;
  float offsets[MOST_SAMPLED];

  for (size_t column = 0; self->n_matched > 0 && column < d; column++)
    {
      for (size_t i = 0; i < self->n_matched; i++)
        offsets[i] =
            self->rows[self->matched[i] * d + column] - self->reference.rows[self->partners[i].index * d + column];

      const float offset = find_median (offsets, self->n_matched);

      shift[column] += offset;
      for (size_t point = 0; point < self->sample.n_rows; point++)
        self->rows[point * d + column] -= offset;
    }
}

static void
drop_distant_pairs (Matching *self)
{
  float distances[MOST_SAMPLED];
  size_t n_kept = 0;

  if (self->n_matched == 0)
    return;
  for (size_t i = 0; i < self->n_matched; i++)
    distances[i] = self->partners[i].distance;

  const double limit = MOST_RELATIVE_DISTANCE * (double) find_median (distances, self->n_matched);

  for (size_t i = 0; i < self->n_matched; i++)
    if ((double) self->partners[i].distance <= limit)
      self->matched[n_kept++] = self->matched[i];
  self->n_matched = n_kept;
}

/* Any one population can be slid onto any other, so only a shift that suits two is evidence of a batch effect. */
static gboolean
judge (Matching *self, gboolean *is_credible, GError **error)
{
  drop_distant_pairs (self);
  if (self->n_matched < LEAST_MATCHED)
    return TRUE;

  g_autofree float *rows = ft_points_dup_rows (self->sample, self->matched, self->n_matched);
  const FtPoints points = { rows, self->n_matched, self->sample.n_columns };
  g_autofree FtNeighbour *nearest = ft_neighbours_search (points, PARTING_NEIGHBOURS, self->run, error);

  if (nearest == NULL)
    return FALSE;

  g_autoptr (FtGraph) graph = ft_graph_new ((FtNeighbourLists){ nearest, points.n_rows, PARTING_NEIGHBOURS });
  g_autoptr (FtLabels) populations = ft_leiden_cluster (graph, PARTING_RESOLUTION, self->seed, self->run, error);
  size_t n_outside_largest = 0;

  for (size_t i = 0; populations != NULL && i < points.n_rows; i++)
    n_outside_largest += populations->codes[i] > 0;
  *is_credible = (double) n_outside_largest >= LEAST_POPULATION_SHARE * (double) points.n_rows;
  return populations != NULL;
}

/* Leaves @shift at zero if there is no credible one. */
static gboolean
find_shift (Matching *self, float *shift, GError **error)
{
  gboolean is_credible = FALSE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      if (!match (self, error))
        return FALSE;
      step (self, shift);
    }
  if (!judge (self, &is_credible, error))
    return FALSE;
  if (!is_credible)
    memset (shift, 0, self->sample.n_columns * sizeof *shift);
  return TRUE;
}

/* Returns the batch that has the most points of those that are not done, and marks it as done. */
static size_t
take_largest (const FtGrouping *members, gboolean *is_done, size_t n_batches)
{
  size_t largest = FT_NONE;

  for (size_t batch = 0; batch < n_batches; batch++)
    if (!is_done[batch] &&
        (largest == FT_NONE || ft_grouping_count (members, batch) > ft_grouping_count (members, largest)))
      largest = batch;
  is_done[largest] = TRUE;
  return largest;
}

float *
ft_batches_dup_shifted (FtPoints points, const guint32 *batches, size_t n_batches, guint64 seed, const FtRun *run,
                        GError **error)
{
  const size_t d = points.n_columns;
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "shift"), 0);
  g_auto (FtGrouping) members = ft_grouping_new_shuffled (batches, points.n_rows, n_batches, &rng);
  g_autofree gboolean *is_done = g_new0 (gboolean, n_batches);
  g_autofree float *shifted = FT_DUP (points.rows, points.n_rows * d);
  guint32 placed[MOST_REFERENCE];
  size_t n_placed = 0;

  for (size_t turn = 0; turn < n_batches; turn++)
    {
      const size_t batch = take_largest (&members, is_done, n_batches);
      const guint32 *own = members.items + members.starts[batch];
      const size_t n_sampled = MIN (ft_grouping_count (&members, batch), MOST_SAMPLED);
      g_autofree float *shift = g_new0 (float, d);
      g_autofree float *rows = ft_points_dup_rows (points, own, n_sampled);
      g_autofree float *reference = ft_points_dup_rows ((FtPoints){ shifted, points.n_rows, d }, placed, n_placed);
      Matching matching = { .run = run,
                            .seed = seed,
                            .reference = { reference, n_placed, d },
                            .sample = { rows, n_sampled, d },
                            .rows = rows };

      if (turn > 0 && n_sampled >= LEAST_MATCHED && !find_shift (&matching, shift, error))
        return NULL;
      for (size_t i = 0; i < ft_grouping_count (&members, batch); i++)
        for (size_t column = 0; column < d; column++)
          shifted[own[i] * d + column] -= shift[column];
      for (size_t i = 0; i < n_sampled && n_placed < MOST_REFERENCE; i++)
        placed[n_placed++] = own[i];
    }
  return g_steal_pointer (&shifted);
}
