/* Sparse expression makes many cells identical. The search sees one cell of each such group, so that copies neither
 * crowd out other candidates nor leave ties to rounding. */
#include "denoise/ft-closest.h"

#include "base/ft-simd.h"
#include "embed/ft-neighbour-search.h"

/* Candidates beyond those needed, which cover the rounding of a search in single precision. */
#define N_SPARE ((size_t) 8)
#define CHUNK_CELLS ((size_t) 512)

typedef struct
{
  FtCellPoints points;
  size_t k;
  size_t n_groups;
  guint32 *groups; /* Per cell. */
  guint32 *firsts; /* Per group, its first cell. */
  guint32 *nexts;  /* Per cell, the next of its group, or G_MAXUINT32. */
  const FtNeighbour *candidates;
  size_t n_candidates;
  FtCloseCell *closest;
} Search;

static void
group_identical (Search *search)
{
  const FtCellPoints points = search->points;
  g_autoptr (GHashTable) lasts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint32 cell = 0; cell < points.n_cells; cell++)
    {
      GBytes *row = g_bytes_new_static (points.rows + cell * points.n_columns, points.n_columns * sizeof (double));
      guint32 *link = g_hash_table_lookup (lasts, row);

      if (link == NULL)
        {
          search->groups[cell] = (guint32) search->n_groups;
          search->firsts[search->n_groups++] = cell;
        }
      else
        {
          search->groups[cell] = search->groups[link - search->nexts];
          *link = cell;
        }
      search->nexts[cell] = G_MAXUINT32;
      g_hash_table_insert (lasts, row, &search->nexts[cell]);
    }
}

/* Centred, because the search takes distances from norms and products. */
static float *
dup_distinct_points (const Search *search)
{
  const size_t n = search->points.n_columns;
  g_autofree double *means = g_new0 (double, n);
  float *rows = g_new (float, search->n_groups *n);

  for (size_t group = 0; group < search->n_groups; group++)
    for (size_t i = 0; i < n; i++)
      means[i] += search->points.rows[search->firsts[group] * n + i] / (double) search->n_groups;
  for (size_t group = 0; group < search->n_groups; group++)
    for (size_t i = 0; i < n; i++)
      rows[group * n + i] = (float) (search->points.rows[search->firsts[group] * n + i] - means[i]);
  return rows;
}

FT_VECTORISED static double
measure (FtCellPoints points, size_t first, size_t second)
{
  const double *a = points.rows + first * points.n_columns;
  const double *b = points.rows + second * points.n_columns;
  double sum = 0.0;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < points.n_columns; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sqrt (sum);
}

static gboolean
comes_before (FtCloseCell a, FtCloseCell b)
{
  return a.distance < b.distance || (a.distance == b.distance && a.cell < b.cell);
}

/* Returns whether @candidate took a place among the @n @others. */
static gboolean
offer (FtCloseCell *others, size_t n, FtCloseCell candidate)
{
  size_t place = n;

  for (; place > 0 && comes_before (candidate, others[place - 1]); place--)
    if (place < n)
      others[place] = others[place - 1];
  if (place < n)
    others[place] = candidate;
  return place < n;
}

static void
offer_group (const Search *search, guint32 cell, guint32 group)
{
  FtCloseCell *others = search->closest + cell * search->k + 1;
  const double distance = measure (search->points, cell, search->firsts[group]);

  for (guint32 other = search->firsts[group]; other != G_MAXUINT32; other = search->nexts[other])
    if (other != cell && !offer (others, search->k - 1, (FtCloseCell){ other, distance }))
      break;
}

static gboolean
rank_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Search *search = job;
  const size_t end = MIN ((index + 1) * CHUNK_CELLS, search->points.n_cells);

  for (guint32 cell = (guint32) (index * CHUNK_CELLS); cell < end; cell++)
    {
      const guint32 group = search->groups[cell];
      const FtNeighbour *candidates = search->candidates + group * search->n_candidates;

      for (size_t i = 0; i < search->k; i++)
        search->closest[cell * search->k + i] = (FtCloseCell){ cell, i == 0 ? 0.0 : (double) INFINITY };
      offer_group (search, cell, group);
      for (size_t i = 0; i < search->n_candidates; i++)
        if (candidates[i].index != group)
          offer_group (search, cell, candidates[i].index);
    }
  return TRUE;
}

FtCloseCell *
ft_find_closest (FtCellPoints points, size_t k, const FtRun *run, GError **error)
{
  g_autofree guint32 *groups = g_new (guint32, points.n_cells);
  g_autofree guint32 *firsts = g_new (guint32, points.n_cells);
  g_autofree guint32 *nexts = g_new (guint32, points.n_cells);
  g_autofree FtCloseCell *closest = g_new (FtCloseCell, points.n_cells * k);
  Search search = { .points = points, .k = k, .groups = groups, .firsts = firsts, .nexts = nexts, .closest = closest };

  group_identical (&search);
  search.n_candidates = MIN (k + N_SPARE, search.n_groups);

  g_autofree float *rows = dup_distinct_points (&search);
  const FtPoints distinct = { rows, search.n_groups, points.n_columns };
  g_autofree FtNeighbour *candidates = ft_neighbours_search (distinct, search.n_candidates, run, error);

  search.candidates = candidates;
  if (candidates == NULL ||
      !ft_run_chunks (run, ft_count_chunks (points.n_cells, CHUNK_CELLS), rank_chunk, &search, error))
    return NULL;
  return g_steal_pointer (&closest);
}
