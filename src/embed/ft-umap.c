/* Each epoch moves every point by the forces of the last epoch's places, so no point waits for another. */
#include "embed/ft-umap.h"

#include "base/ft-rng.h"
#include "base/ft-simd.h"

/* Nearness on the map is 1 / (1 + a d^2b). */
typedef struct
{
  float a;
  float b;
} Curve;

/* For least distances of about 0.3 and 0.1. The second, umap-learn's default, keeps more neighbours together. */
static const Curve loose_curve = { 0.992F, 1.112F };
static const Curve tight_curve = { 1.577F, 0.895F };

/* Large maps take fewer, as in umap-learn. */
#define N_EPOCHS 300
#define N_EPOCHS_FOR_MANY 200
#define MANY_POINTS 10000

#define FIRST_RATE 0.25F
#define N_REPELLERS 5
#define MOST_FORCE 4.0F
#define SOFTENING 0.001F
#define START_RADIUS 10.0F
#define START_JITTER 0.001F
#define N_PLACING_STEPS 20
#define POINTS_PER_CHUNK ((size_t) 4096)
#define PAIRS_PER_PASS ((size_t) 64)
#define PAIRS_PER_EDGE ((size_t) 1 + N_REPELLERS)
#define EDGES_PER_PASS (PAIRS_PER_PASS / PAIRS_PER_EDGE)
#define POOL_EDGES ((size_t) 256)
#define LANES 16

typedef struct
{
  size_t n_points;
  const size_t *starts;
  const FtEdge *edges;
  Curve curve;
  guint64 seed;
  size_t epoch;
  size_t n_epochs;
  FtMapPoint *before;
  FtMapPoint *after;
} Layout;

/* A pass moves one point by up to EDGES_PER_PASS edges, each with a place that pulls and then those that push. */
typedef struct
{
  FtMapPoint others[PAIRS_PER_PASS];
  float pulls[PAIRS_PER_PASS]; /* 1 or 0. */

  FtRng rng;
  FtMapPoint repellers[POOL_EDGES][N_REPELLERS]; /* Drawn in bulk. */
  size_t n_used;
} Mover;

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

/* A pull counts twice, since an edge draws both of its ends. Lanes past @n_pairs add nothing. */
FT_INLINE FtMapPoint
apply_forces (const Mover *mover, Curve curve, int n_pairs, float rate, FtMapPoint place)
{
  const int n_lanes = (n_pairs + LANES - 1) / LANES * LANES;
  float x = 0.0F;
  float y = 0.0F;

#pragma omp simd reduction(+ : x, y) simdlen(LANES)
  for (int i = 0; i < n_lanes; i++)
    {
      const float is_used = i < n_pairs ? 1.0F : 0.0F;
      const float dx = is_used * (place.x - mover->others[i].x);
      const float dy = is_used * (place.y - mover->others[i].y);
      const float square = dx * dx + dy * dy + SOFTENING;
      const float power = curve.a * expf (curve.b * logf (square));
      const float push = 2.0F * curve.b / (square * (1.0F + power));
      const float force = mover->pulls[i] > 0.0F ? -2.0F * power * push : push;

      x += limit_force (force * dx);
      y += limit_force (force * dy);
    }
  return (FtMapPoint){ place.x + rate * x, place.y + rate * y };
}

FT_INLINE void
draw_repellers (const Layout *self, Mover *mover)
{
  guint32 drawn[POOL_EDGES * N_REPELLERS];

  ft_rng_fill_below (&mover->rng, self->n_points, drawn, G_N_ELEMENTS (drawn));
  for (size_t edge = 0; edge < POOL_EDGES; edge++)
    for (size_t i = 0; i < N_REPELLERS; i++)
      mover->repellers[edge][i] = self->before[drawn[edge * N_REPELLERS + i]];
  mover->n_used = 0;
}

FT_INLINE FtMapPoint
move_point (const Layout *self, Mover *mover, const guint32 *ends, size_t n_ends, FtMapPoint place)
{
  const float rate = FIRST_RATE * (1.0F - (float) self->epoch / (float) self->n_epochs);

  for (size_t first = 0; first < n_ends; first += EDGES_PER_PASS)
    {
      const size_t n = MIN (EDGES_PER_PASS, n_ends - first);

      for (size_t i = 0; i < n; i++)
        {
          FtMapPoint *others = mover->others + i * PAIRS_PER_EDGE;

          if (mover->n_used == POOL_EDGES)
            draw_repellers (self, mover);
          others[0] = self->before[ends[first + i]];
          memcpy (others + 1, mover->repellers[mover->n_used++], sizeof mover->repellers[0]);
        }
      place = apply_forces (mover, self->curve, (int) (n * PAIRS_PER_EDGE), rate, place);
    }
  return place;
}

/* An edge acts in a part of the epochs that is its weight. Which do is sifted first, without a branch to mispredict. */
FT_VECTORISED static gboolean
move_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Layout *self = data;
  const float epoch = (float) self->epoch;
  const size_t first = chunk * POINTS_PER_CHUNK;
  const size_t n_points = MIN (POINTS_PER_CHUNK, self->n_points - first);
  const size_t *starts = self->starts + first;
  g_autofree guint32 *ends = g_new (guint32, starts[n_points] - starts[0] + 1);
  guint32 firsts[POINTS_PER_CHUNK + 1] = { 0 };
  Mover mover = { .rng = ft_rng_for_index (self->seed, chunk * self->n_epochs + self->epoch), .n_used = POOL_EDGES };
  guint32 n_acting = 0;

  for (size_t i = 0; i < PAIRS_PER_PASS; i += PAIRS_PER_EDGE)
    mover.pulls[i] = 1.0F;
  for (size_t i = 0; i < n_points; i++)
    {
      for (const FtEdge *edge = self->edges + starts[i]; edge < self->edges + starts[i + 1]; edge++)
        {
          ends[n_acting] = edge->to;
          n_acting += (int) ((epoch + 1.0F) * edge->weight) != (int) (epoch * edge->weight);
        }
      firsts[i + 1] = n_acting;
    }
  for (size_t i = 0; i < n_points; i++)
    self->after[first + i] =
        move_point (self, &mover, ends + firsts[i], firsts[i + 1] - firsts[i], self->before[first + i]);
  return TRUE;
}

size_t
ft_umap_count_epochs (size_t n_points)
{
  return n_points > MANY_POINTS ? N_EPOCHS_FOR_MANY : N_EPOCHS;
}

static FtMapPoint *
lay_out (FtPoints points, const FtGraph *graph, Curve curve, guint64 seed, const FtRun *run, GError **error)
{
  Layout self = { .n_points = points.n_rows,
                  .starts = graph->starts,
                  .edges = graph->edges,
                  .curve = curve,
                  .n_epochs = ft_umap_count_epochs (points.n_rows),
                  .seed = ft_seed_for (seed, "repulsion"),
                  .before = dup_start (points, seed),
                  .after = g_new (FtMapPoint, points.n_rows) };

  for (; self.epoch < self.n_epochs && self.before != NULL; self.epoch++)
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

  return lay_out (points, graph, loose_curve, seed, &(FtRun){ run->n_threads, NULL, run->cancellable }, error);
}

FtMapPoint *
ft_umap_lay_out_graph (FtPoints points, const FtGraph *graph, guint64 seed, const FtRun *run, GError **error)
{
  return lay_out (points, graph, tight_curve, seed, run, error);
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
          const float pull =
              weights[i] / (1.0F + loose_curve.a * powf (hypotf (other.x - place.x, other.y - place.y), 2.0F));

          sum = (FtMapPoint){ sum.x + pull * other.x, sum.y + pull * other.y };
          total += pull;
        }
      place = (FtMapPoint){ sum.x / total, sum.y / total };
    }
  return place;
}
