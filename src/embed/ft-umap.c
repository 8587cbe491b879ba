/* Each epoch moves every point by the forces of the last epoch's places, so no point waits for another. */
#include "embed/ft-umap.h"

#include "base/ft-rng.h"
#include "base/ft-simd.h"

/* Nearness on the map is 1 / (1 + a d^2b). These give a least distance of about 0.3. */
#define CURVE_A 0.992F
#define CURVE_B 1.112F

#define FIRST_RATE 0.25F
#define N_REPELLERS 5
#define MOST_FORCE 4.0F
#define SOFTENING 0.001F
#define START_RADIUS 10.0F
#define START_JITTER 0.001F
#define N_PLACING_STEPS 20
#define POINTS_PER_CHUNK ((size_t) 4096)
#define PAIRS_PER_PASS ((size_t) 64)

typedef struct
{
  size_t n_points;
  const size_t *starts;
  const FtEdge *edges;
  guint64 seed;
  int epoch;
  FtMapPoint *before;
  FtMapPoint *after;
} Layout;

/* Offsets from the points that pull on one point or push it. */
typedef struct
{
  float x[PAIRS_PER_PASS];
  float y[PAIRS_PER_PASS];
  float pulls[PAIRS_PER_PASS]; /* 1 or 0. */
  size_t n;
} Pairs;

static FtMapPoint *
dup_start (FtPoints points, guint64 seed)
{
  FtMapPoint *places = g_new (FtMapPoint, points.n_rows);
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "start"), 0);
  float radius = SOFTENING;

  for (size_t i = 0; i < points.n_rows; i++)
    {
      const float *row = points.rows + i * points.n_columns;

      places[i] = (FtMapPoint){ row[0], points.n_columns > 1 ? row[1] : 0.0F };
      radius = ft_maxf (radius, hypotf (places[i].x, places[i].y));
    }
  for (size_t i = 0; i < points.n_rows; i++)
    {
      places[i].x = places[i].x * START_RADIUS / radius + START_JITTER * (float) ft_rng_normal (&rng);
      places[i].y = places[i].y * START_RADIUS / radius + START_JITTER * (float) ft_rng_normal (&rng);
    }
  return places;
}

FT_INLINE float
limit_force (float force)
{
  return ft_minf (ft_maxf (force, -MOST_FORCE), MOST_FORCE);
}

/* Uses up @pairs. A pull counts twice, since an edge draws both of its ends. */
FT_INLINE void
apply_forces (Pairs *pairs, float rate, FtMapPoint *place)
{
  float x = 0.0F;
  float y = 0.0F;

#pragma omp simd reduction(+ : x, y)
  for (size_t i = 0; i < PAIRS_PER_PASS; i++)
    {
      const float square = pairs->x[i] * pairs->x[i] + pairs->y[i] * pairs->y[i] + SOFTENING;
      const float power = CURVE_A * expf (CURVE_B * logf (square));
      const float push = 2.0F * CURVE_B / (square * (1.0F + power));
      const float force = pairs->pulls[i] > 0.0F ? -2.0F * power * push : push;

      x += limit_force (force * pairs->x[i]);
      y += limit_force (force * pairs->y[i]);
      pairs->x[i] = pairs->y[i] = 0.0F;
    }
  *place = (FtMapPoint){ place->x + rate * x, place->y + rate * y };
  pairs->n = 0;
}

FT_INLINE void
add_pair (Pairs *pairs, FtMapPoint place, FtMapPoint other, float pull)
{
  pairs->x[pairs->n] = place.x - other.x;
  pairs->y[pairs->n] = place.y - other.y;
  pairs->pulls[pairs->n++] = pull;
}

/* An edge acts in a part of the epochs that is its weight, together with a few random points that push. */
FT_VECTORISED static gboolean
move_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Layout *self = data;
  const float epoch = (float) self->epoch;
  const float rate = FIRST_RATE * (1.0F - epoch / FT_UMAP_EPOCHS);
  FtRng rng = ft_rng_for_index (self->seed, chunk * FT_UMAP_EPOCHS + (size_t) self->epoch);
  Pairs pairs = { 0 };

  for (size_t point = chunk * POINTS_PER_CHUNK; point < MIN ((chunk + 1) * POINTS_PER_CHUNK, self->n_points); point++)
    {
      FtMapPoint place = self->before[point];

      for (const FtEdge *edge = self->edges + self->starts[point]; edge < self->edges + self->starts[point + 1]; edge++)
        {
          if ((int) ((epoch + 1.0F) * edge->weight) == (int) (epoch * edge->weight))
            continue;
          if (pairs.n + 1 + N_REPELLERS > PAIRS_PER_PASS)
            apply_forces (&pairs, rate, &place);
          add_pair (&pairs, place, self->before[edge->to], 1.0F);
          for (int i = 0; i < N_REPELLERS; i++)
            add_pair (&pairs, place, self->before[ft_rng_below (&rng, self->n_points)], 0.0F);
        }
      apply_forces (&pairs, rate, &place);
      self->after[point] = place;
    }
  return TRUE;
}

FtMapPoint *
ft_umap_lay_out_graph (FtPoints points, const FtGraph *graph, guint64 seed, const FtRun *run, GError **error)
{
  Layout self = { .n_points = points.n_rows,
                  .starts = graph->starts,
                  .edges = graph->edges,
                  .seed = ft_seed_for (seed, "repulsion"),
                  .before = dup_start (points, seed),
                  .after = g_new (FtMapPoint, points.n_rows) };

  for (; self.epoch < FT_UMAP_EPOCHS && self.before != NULL; self.epoch++)
    {
      FtMapPoint *spare = self.before;

      if (!ft_run_chunks (run, ft_count_chunks (self.n_points, POINTS_PER_CHUNK), move_chunk, &self, error))
        g_clear_pointer (&self.after, g_free);
      self.before = self.after;
      self.after = spare;
      ft_progress_advance (run->progress, 1);
    }
  g_free (self.after);
  return self.before;
}

FtMapPoint *
ft_umap_lay_out (FtPoints points, FtNeighbourLists lists, guint64 seed, const FtRun *run, GError **error)
{
  g_autoptr (FtGraph) graph = ft_graph_new (lists);

  return ft_umap_lay_out_graph (points, graph, seed, &(FtRun){ run->n_threads, NULL, run->cancellable }, error);
}

/* The pulls of its neighbours weaken with distance, so it settles in one cluster rather than between two. */
FtMapPoint
ft_umap_place (const FtMapPoint *map, const FtNeighbour *nearest, size_t k)
{
  g_autofree float *weights = g_new (float, k);
  FtMapPoint place = map[nearest->index];

  ft_weigh_neighbours (nearest, k, FT_NONE, weights);
  for (int step = 0; step < N_PLACING_STEPS; step++)
    {
      FtMapPoint sum = { 0 };
      float total = 0.0F;

      for (size_t i = 0; i < k; i++)
        {
          const FtMapPoint other = map[nearest[i].index];
          const float pull = weights[i] / (1.0F + CURVE_A * powf (hypotf (other.x - place.x, other.y - place.y), 2.0F));

          sum = (FtMapPoint){ sum.x + pull * other.x, sum.y + pull * other.y };
          total += pull;
        }
      place = (FtMapPoint){ sum.x / total, sum.y / total };
    }
  return place;
}
