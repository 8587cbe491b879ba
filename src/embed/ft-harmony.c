/* Each round softly clusters the points' directions, favouring clusters that mix the batches, and then takes from each
 * point what a ridge regression within its clusters puts down to its batch.
 *
 * Memberships are updated a random block at a time. Points are stored by block and then by batch, so that a run of
 * them shares its penalties and its correction, and all the work on it is matrix products. */
#include "embed/ft-harmony.h"

#include "base/ft-array.h"
#include "base/ft-simd.h"
#include "embed/ft-batch-shift.h"
#include "embed/ft-grouping.h"
#include "embed/ft-k-means.h"

#include <cblas.h>
#include <float.h>

/* The published defaults. */
#define SOFTNESS 0.1F
#define MOST_CLUSTERS ((size_t) 100)
#define POINTS_PER_CLUSTER ((size_t) 30)
#define N_BLOCKS ((size_t) 20)
#define MOST_SWEEPS 20
#define SWEEP_TOLERANCE 1e-4

/* Rounds end when the points' directions move by less than this, in mean square. The published rule, a small fall in
 * the objective, ends too soon: while batches that began far apart are still closing, the objective rises. */
#define ROUND_TOLERANCE 1e-5

/* Of the points that a batch is expected to have in a cluster, so that one that has few there is hardly moved. */
#define RIDGE 0.2

#define MOST_RUN_POINTS ((size_t) 256)

typedef struct
{
  size_t first;
  size_t n;
  size_t batch;
  double cost;     /* Its part of the distance and entropy terms. */
  double movement; /* Of its directions in the last correction, as a sum of squares. */
} Run;

typedef struct
{
  const FtRun *run;
  double theta;
  size_t n_points;
  size_t n_columns;
  size_t n_clusters;
  size_t n_batches;
  GArray *runs;
  size_t block_starts[N_BLOCKS + 1]; /* Among the runs. */
  size_t block;                      /* The one being updated. */

  /* A row for each point. */
  float *original;
  float *corrected;
  float *directions;
  float *memberships;

  /* A row for each cluster, and for each run or batch where so named. */
  float *centres;
  float *run_sizes;
  float *run_sums;
  double *batch_sizes;
  float *batch_penalties;
  float *batch_shifts;
  double *shares; /* Per batch, of all points. */
} Harmony;

static void
clear_harmony (Harmony *self)
{
  g_array_unref (self->runs);
  g_free (self->original);
  g_free (self->corrected);
  g_free (self->directions);
  g_free (self->memberships);
  g_free (self->centres);
  g_free (self->run_sizes);
  g_free (self->run_sums);
  g_free (self->batch_sizes);
  g_free (self->batch_penalties);
  g_free (self->batch_shifts);
  g_free (self->shares);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Harmony, clear_harmony)

static Run *
get_run (const Harmony *self, size_t index)
{
  return &g_array_index (self->runs, Run, index);
}

static void
find_directions (const float *rows, size_t n_rows, size_t n_columns, float *directions)
{
  for (size_t first = 0; first < n_rows * n_columns; first += n_columns)
    {
      const float length = sqrtf (cblas_sdot ((int) n_columns, rows + first, 1, rows + first, 1));

      for (size_t i = first; i < first + n_columns; i++)
        directions[i] = rows[i] / ft_maxf (length, FLT_MIN);
    }
}

/* For each cluster, the sum of the run's @rows, weighed by their memberships. */
static void
sum_run (const Harmony *self, size_t index, const float *rows)
{
  const Run *run = get_run (self, index);
  const int k = (int) self->n_clusters;
  const int d = (int) self->n_columns;

  cblas_sgemm (CblasRowMajor, CblasTrans, CblasNoTrans, k, d, (int) run->n, 1.0F, self->memberships + run->first * k, k,
               rows + run->first * d, d, 0.0F, self->run_sums + index * k * d, d);
}

FT_VECTORISED static gboolean
assign_run (gpointer data, size_t offset, size_t worker, GError **error)
{
  const Harmony *self = data;
  const size_t index = self->block_starts[self->block] + offset;
  const size_t k = self->n_clusters;
  const int d = (int) self->n_columns;
  Run *run = get_run (self, index);
  const float *penalties = self->batch_penalties + run->batch * k;
  float *sizes = self->run_sizes + index * k;
  float *rows = self->memberships + run->first * k;
  float totals[MOST_RUN_POINTS];
  double cost = 0.0;

  /* Between unit vectors the squared distance is 2 - 2 cos. */
  cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) run->n, (int) k, d, 2.0F / SOFTNESS,
               self->directions + run->first * d, d, self->centres, d, 0.0F, rows, (int) k);
#pragma omp simd
  for (size_t i = 0; i < run->n * k; i++)
    rows[i] = expf (rows[i] - 2.0F / SOFTNESS);
  memset (sizes, 0, k * sizeof *sizes);
  for (size_t point = 0; point < run->n; point++)
    {
      float *row = rows + point * k;
      float total = 0.0F;

#pragma omp simd reduction(+ : total)
      for (size_t i = 0; i < k; i++)
        total += row[i] * penalties[i];
      totals[point] = total;
#pragma omp simd
      for (size_t i = 0; i < k; i++)
        sizes[i] += row[i] *= penalties[i] / total;
    }
  for (size_t point = 0; point < run->n; point++)
    cost -= (double) logf (totals[point]);
  for (size_t i = 0; i < k; i++)
    cost += (double) (sizes[i] * logf (penalties[i]));
  run->cost = cost;
  sum_run (self, index, self->directions);
  return TRUE;
}

static void
count_block (Harmony *self, double sign)
{
  for (size_t index = self->block_starts[self->block]; index < self->block_starts[self->block + 1]; index++)
    for (size_t i = 0; i < self->n_clusters; i++)
      self->batch_sizes[get_run (self, index)->batch * self->n_clusters + i] +=
          sign * (double) self->run_sizes[index * self->n_clusters + i];
}

/* Penalises each batch in the clusters where it has more than its share. The reward for having less is bounded,
 * unlike the paper's, which drags a type that one batch lacks onto another type. */
static void
find_penalties (Harmony *self, double theta)
{
  const size_t k = self->n_clusters;

  for (size_t i = 0; i < k; i++)
    {
      double size = 0.0;

      for (size_t batch = 0; batch < self->n_batches; batch++)
        size += self->batch_sizes[batch * k + i];
      for (size_t batch = 0; batch < self->n_batches; batch++)
        {
          const double expected = size * self->shares[batch];
          const double ratio = (2.0 * expected + 1.0) / (self->batch_sizes[batch * k + i] + expected + 1.0);

          self->batch_penalties[batch * k + i] = (float) pow (ratio, theta);
        }
    }
}

/* Updates every membership, and then the centres. */
static gboolean
sweep (Harmony *self, double theta, double *objective, GError **error)
{
  const size_t n_values = self->n_clusters * self->n_columns;

  for (self->block = 0; self->block < N_BLOCKS; self->block++)
    {
      count_block (self, -1.0);
      find_penalties (self, theta);
      if (!ft_run_chunks (self->run, self->block_starts[self->block + 1] - self->block_starts[self->block], assign_run,
                          self, error))
        return FALSE;
      count_block (self, 1.0);
    }

  *objective = 0.0;
  find_penalties (self, self->theta);
  for (size_t i = 0; i < self->n_batches * self->n_clusters; i++)
    *objective -= self->batch_sizes[i] * log ((double) self->batch_penalties[i]);
  memset (self->centres, 0, n_values * sizeof *self->centres);
  for (size_t index = 0; index < self->runs->len; index++)
    {
      *objective += get_run (self, index)->cost;
      cblas_saxpy ((int) n_values, 1.0F, self->run_sums + index * n_values, 1, self->centres, 1);
    }
  find_directions (self->centres, self->n_clusters, self->n_columns, self->centres);
  return TRUE;
}

static gboolean
cluster (Harmony *self, GError **error)
{
  double objective;
  double last = (double) INFINITY;

  for (int i = 0; i < MOST_SWEEPS; i++)
    {
      if (!sweep (self, self->theta, &objective, error))
        return FALSE;
      if (fabs (last - objective) < SWEEP_TOLERANCE * fabs (objective))
        break;
      last = objective;
    }
  return TRUE;
}

static gboolean
sum_originals (gpointer data, size_t index, size_t worker, GError **error)
{
  const Harmony *self = data;

  sum_run (self, index, self->original);
  return TRUE;
}

/* Turns the batches' sums in @cluster into their shifts. With a free intercept and one indicator for each batch, the
 * ridge regression has this closed form. */
static void
regress (Harmony *self, size_t cluster)
{
  const size_t k = self->n_clusters;
  const size_t stride = k * self->n_columns;
  g_autofree double *sizes = g_new (double, self->n_batches);
  g_autofree double *ridges = g_new (double, self->n_batches);
  double total = DBL_EPSILON;

  for (size_t batch = 0; batch < self->n_batches; batch++)
    total += sizes[batch] = MAX (self->batch_sizes[batch * k + cluster], 0.0);
  for (size_t batch = 0; batch < self->n_batches; batch++)
    ridges[batch] = RIDGE * (total * self->shares[batch] + 1.0);
  for (size_t column = 0; column < self->n_columns; column++)
    {
      float *values = self->batch_shifts + cluster * self->n_columns + column;
      double sum = 0.0;
      double weight = DBL_EPSILON;

      for (size_t batch = 0; batch < self->n_batches; batch++)
        {
          const double pull = ridges[batch] / (sizes[batch] + ridges[batch]);

          sum += pull * (double) values[batch * stride];
          weight += pull * sizes[batch];
        }
      for (size_t batch = 0; batch < self->n_batches; batch++)
        values[batch * stride] =
            (float) (((double) values[batch * stride] - sizes[batch] * sum / weight) / (sizes[batch] + ridges[batch]));
    }
}

static gboolean
correct_run (gpointer data, size_t index, size_t worker, GError **error)
{
  const Harmony *self = data;
  Run *run = get_run (self, index);
  const int k = (int) self->n_clusters;
  const int d = (int) self->n_columns;
  float *rows = self->corrected + run->first * d;
  float *directions = self->directions + run->first * d;
  g_autofree float *before = FT_DUP (directions, run->n * d);

  memcpy (rows, self->original + run->first * d, run->n * d * sizeof *rows);
  cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, (int) run->n, d, k, -1.0F, self->memberships + run->first * k,
               k, self->batch_shifts + run->batch * k * d, d, 1.0F, rows, d);
  find_directions (rows, run->n, self->n_columns, directions);
  run->movement = (double) ft_squared_distance (before, directions, run->n * d);
  return TRUE;
}

static gboolean
correct (Harmony *self, GError **error)
{
  const size_t n_values = self->n_clusters * self->n_columns;

  if (!ft_run_chunks (self->run, self->runs->len, sum_originals, self, error))
    return FALSE;
  memset (self->batch_shifts, 0, self->n_batches * n_values * sizeof *self->batch_shifts);
  for (size_t index = 0; index < self->runs->len; index++)
    cblas_saxpy ((int) n_values, 1.0F, self->run_sums + index * n_values, 1,
                 self->batch_shifts + get_run (self, index)->batch * n_values, 1);
  for (size_t i = 0; i < self->n_clusters; i++)
    regress (self, i);
  return ft_run_chunks (self->run, self->runs->len, correct_run, self, error);
}

/* Returns the points in the order in which they are stored. */
static guint32 *
lay_out_runs (Harmony *self, const guint32 *batches, guint64 seed)
{
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "harmony"), 0);
  g_autofree guint32 *codes = ft_dup_shuffled (self->n_points, &rng);

  self->shares = g_new0 (double, self->n_batches);
  for (size_t point = 0; point < self->n_points; point++)
    {
      codes[point] = (guint32) (codes[point] % N_BLOCKS * self->n_batches + batches[point]);
      self->shares[batches[point]] += 1.0 / (double) self->n_points;
    }

  g_auto (FtGrouping) groups = ft_grouping_new (codes, self->n_points, N_BLOCKS * self->n_batches);

  for (size_t group = 0; group < N_BLOCKS * self->n_batches; group++)
    {
      for (size_t first = groups.starts[group]; first < groups.starts[group + 1]; first += MOST_RUN_POINTS)
        {
          const Run run = { first, MIN (MOST_RUN_POINTS, groups.starts[group + 1] - first), group % self->n_batches, 0,
                            0 };

          g_array_append_val (self->runs, run);
        }
      self->block_starts[group / self->n_batches + 1] = self->runs->len;
    }
  return g_steal_pointer (&groups.items);
}

static gboolean
start (Harmony *self, FtPoints points, const guint32 *order, guint64 seed, GError **error)
{
  const size_t k = self->n_clusters;
  const size_t d = self->n_columns;
  double objective;

  self->original = ft_points_dup_rows (points, order, self->n_points);
  self->corrected = g_new (float, self->n_points *d);
  self->directions = g_new (float, self->n_points *d);
  self->memberships = g_new (float, self->n_points *k);
  self->run_sizes = g_new0 (float, self->runs->len *k);
  self->run_sums = g_new (float, self->runs->len *k *d);
  self->batch_sizes = g_new0 (double, self->n_batches *k);
  self->batch_penalties = g_new (float, self->n_batches *k);
  self->batch_shifts = g_new (float, self->n_batches *k *d);
  find_directions (self->original, self->n_points, d, self->directions);
  self->centres = ft_k_means_find ((FtPoints){ self->directions, self->n_points, d }, k, seed, self->run, error);
  if (self->centres == NULL)
    return FALSE;
  find_directions (self->centres, k, d, self->centres);
  return sweep (self, 0.0, &objective, error);
}

float *
ft_harmony_correct (FtPoints points, const guint32 *batches, size_t n_batches, double theta, guint64 seed,
                    const FtRun *run, GError **error)
{
  g_auto (Harmony) self = { .run = run,
                            .theta = theta,
                            .n_points = points.n_rows,
                            .n_columns = points.n_columns,
                            .n_clusters = MIN (ft_count_chunks (points.n_rows, POINTS_PER_CLUSTER), MOST_CLUSTERS),
                            .n_batches = n_batches,
                            .runs = g_array_new (FALSE, FALSE, sizeof (Run)) };
  g_autofree guint32 *order = lay_out_runs (&self, batches, seed);
  g_autofree float *shifted = ft_batches_dup_shifted (points, batches, n_batches, seed, run, error);

  if (shifted == NULL || !start (&self, (FtPoints){ shifted, points.n_rows, points.n_columns }, order, seed, error))
    return NULL;
  for (int round = 0; round < FT_HARMONY_ROUNDS; round++)
    {
      double movement = 0.0;

      if (!cluster (&self, error) || !correct (&self, error))
        return NULL;
      ft_progress_advance (run->progress, 1);
      for (size_t index = 0; index < self.runs->len; index++)
        movement += get_run (&self, index)->movement;
      if (movement < ROUND_TOLERANCE * (double) points.n_rows)
        break;
    }

  float *rows = g_new (float, points.n_rows *points.n_columns);

  for (size_t i = 0; i < points.n_rows; i++)
    memcpy (rows + order[i] * points.n_columns, self.corrected + i * points.n_columns, points.n_columns * sizeof *rows);
  return rows;
}
