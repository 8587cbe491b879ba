#include "cells/ft-doublets.h"

#include "base/ft-i18n.h"
#include "embed/ft-grouping.h"
#include "embed/ft-neighbour-search.h"

#include <math.h>

#define DOUBLETS_PER_CELL ((size_t) 2)
#define EXPECTED_RATE 0.05

/* A larger sample is compared with this many of its cells, so that time stays linear. */
#define MOST_REFERENCE_CELLS ((size_t) 2000)
#define LEAST_COMPONENTS ((size_t) 4)
#define BATCH_CELLS ((size_t) 16384)

typedef struct
{
  const FtCellSubset *subset;
  const FtCellSpace *space;
  FtPoints points;        /* The subset's leading components. */
  const guint32 *members; /* The sample's cells, as indices into the subset, in a random order. */
  size_t n_members;
  size_t n_real; /* The first of them, which the reference holds before its doublets. */
} Sample;

static float *
dup_reference (const Sample *self, FtRng *rng, const FtRun *run, GError **error)
{
  const FtPoints points = self->points;
  const size_t n_doublets = DOUBLETS_PER_CELL * self->n_real;
  g_autofree guint32 *parents = g_new (guint32, 2 * n_doublets);

  for (size_t i = 0; i < 2 * n_doublets; i++)
    parents[i] = self->subset->rows[self->members[ft_rng_below (rng, self->n_members)]];

  g_autofree float *doublets = ft_cell_space_place_doublets (self->space, parents, n_doublets, run, error);

  if (doublets == NULL)
    return NULL;

  float *rows = ft_points_dup_rows (points, self->members, self->n_real);

  rows = g_renew (float, rows, (self->n_real + n_doublets) * points.n_columns);
  ft_points_copy_columns ((FtPoints){ doublets, n_doublets, self->space->components->n_components }, points.n_columns,
                          rows + self->n_real * points.n_columns);
  return rows;
}

/* The chance of a doublet, given how much denser the simulated ones are than real cells about this one. */
static float
score (const Sample *self, size_t member, const FtNeighbour *nearest, size_t k)
{
  const double n_others = (double) (member < self->n_real ? k - 1 : k);
  const double odds = EXPECTED_RATE / (double) DOUBLETS_PER_CELL;
  double n_simulated = 0.0;

  for (size_t i = 0; i < k; i++)
    n_simulated += nearest[i].index >= self->n_real;

  const double share = (MIN (n_simulated, n_others) + 1.0) / (n_others + 2.0);

  return (float) (share * odds / ((1.0 - share) * (1.0 - EXPECTED_RATE) + share * odds));
}

static gboolean
score_sample (const Sample *self, FtRng *rng, float *scores, const FtRun *run, GError **error)
{
  const FtPoints points = self->points;
  const size_t k = (size_t) lround (0.5 * sqrt ((double) self->n_real)) * (1 + DOUBLETS_PER_CELL) + 1;
  g_autofree float *rows = dup_reference (self, rng, run, error);
  const FtPoints reference = { rows, (1 + DOUBLETS_PER_CELL) * self->n_real, points.n_columns };

  if (rows == NULL)
    return FALSE;
  for (size_t first = 0; first < self->n_members; first += BATCH_CELLS)
    {
      const size_t n = MIN (BATCH_CELLS, self->n_members - first);
      g_autofree float *queries = ft_points_dup_rows (points, self->members + first, n);
      g_autofree FtNeighbour *nearest =
          ft_neighbours_query (reference, (FtPoints){ queries, n, points.n_columns }, k, run, error);

      if (nearest == NULL)
        return FALSE;
      for (size_t i = 0; i < n; i++)
        scores[self->subset->rows[self->members[first + i]]] = score (self, first + i, nearest + i * k, k);
      ft_progress_advance (run->progress, n);
    }
  return TRUE;
}

/* A simulated doublet has twice the counts and so less noise, which would make it everyone's neighbour along components
 * that are mere noise. Those lie below the edge that Marchenko and Pastur give. */
static size_t
count_signal_components (const FtComponents *components)
{
  const double n_features = (double) components->n_features;
  const double edge = pow (1.0 + sqrt (n_features / (double) components->n_rows), 2.0);
  size_t n = MIN (LEAST_COMPONENTS, components->n_components);

  while (n < components->n_components && components->variances[n] > edge * components->total_variance / n_features)
    n++;
  return n;
}

/* Two cells can share a droplet only within a sample. */
gboolean
ft_doublets_score (const FtCellSubset *subset, const FtCellSpace *space, guint64 seed, float *scores, const FtRun *run,
                   GError **error)
{
  const FtLabels *samples = subset->cells->samples;
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "doublets"), 0);
  g_autofree guint32 *codes = g_new (guint32, subset->n);
  const size_t n_columns = count_signal_components (space->components);
  g_autofree float *rows = g_new (float, subset->n *n_columns);

  ft_points_copy_columns (ft_components_get_points (space->components), n_columns, rows);
  ft_progress_begin_stage (run->progress, _ ("Scoring doublets"), 0.2, subset->n);
  for (size_t i = 0; i < subset->n; i++)
    codes[i] = samples->codes[subset->rows[i]];

  g_auto (FtGrouping) groups = ft_grouping_new_shuffled (codes, subset->n, samples->names->len, &rng);

  for (size_t code = 0; code < samples->names->len; code++)
    {
      const size_t n = ft_grouping_count (&groups, code);
      const Sample sample = { subset,
                              space,
                              { rows, subset->n, n_columns },
                              groups.items + groups.starts[code],
                              n,
                              MIN (n, MOST_REFERENCE_CELLS) };

      if (n >= FT_LEAST_DOUBLET_CELLS && !score_sample (&sample, &rng, scores, run, error))
        return FALSE;
    }
  return TRUE;
}
