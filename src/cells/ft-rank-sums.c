#include "cells/ft-rank-sums.h"

#include "base/ft-i18n.h"

/* Genes are taken in bands of about equal work. Each thread holds a copy of one, so their number is limited. */
#define N_BANDS 64
#define MOST_THREADS 8
#define CHUNK_CELLS ((size_t) 512)
#define CELLS_AHEAD 8
#define ENTRIES_PER_LINE 16
#define RADIX_BITS 8
#define RADIX (1U << RADIX_BITS)

typedef struct
{
  union
  {
    float value;
    guint32 bits; /* Positive floats are in the order of their bits. */
  };
  guint32 group;
} Entry;

typedef struct
{
  const FtCellSubset *subset;
  const guint32 *groups;
  size_t n_groups;
  const double *sizes;
  const size_t *starts; /* Of each gene's entries, were all the genes' laid end to end. */
  size_t bands[N_BANDS + 1];
  guint32 *cuts; /* For each band and then their end, where it starts in each cell. */
  FtRankSums *sums;
  FtProgress *progress;
} Ranking;

/* An even number of passes leaves the result in @entries. */
static void
sort_entries (Entry *entries, Entry *spare, size_t n)
{
  for (guint shift = 0; shift < 32; shift += RADIX_BITS)
    {
      guint32 places[RADIX + 1] = { 0 };
      Entry *sorted = spare;

      for (size_t i = 0; i < n; i++)
        places[(entries[i].bits >> shift) % RADIX + 1]++;
      for (size_t digit = 0; digit < RADIX; digit++)
        places[digit + 1] += places[digit];
      for (size_t i = 0; i < n; i++)
        sorted[places[(entries[i].bits >> shift) % RADIX]++] = entries[i];
      spare = entries;
      entries = sorted;
    }
}

static void
rank_gene (const Ranking *self, const Entry *sorted, size_t n, FtRankSums *sums)
{
  const double n_zeros = (double) (self->subset->n - n);

  for (size_t first = 0, end = 0; first < n; first = end)
    {
      while (end < n && sorted[end].bits == sorted[first].bits)
        end++;
      for (size_t i = first; i < end; i++)
        {
          sums[sorted[i].group].ranks += n_zeros + 0.5 * (double) (first + 1 + end);
          sums[sorted[i].group].sum += (double) sorted[i].value;
          sums[sorted[i].group].n_detected++;
        }
    }
  for (size_t group = 0; group < self->n_groups; group++)
    sums[group].ranks += (self->sizes[group] - sums[group].n_detected) * 0.5 * (n_zeros + 1.0);
}

static gboolean
cut_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Ranking *self = data;
  const size_t n = self->subset->n;

  for (size_t i = chunk * CHUNK_CELLS; i < MIN ((chunk + 1) * CHUNK_CELLS, n); i++)
    {
      const FtCellRow row = ft_cells_get_row (self->subset->cells, self->subset->rows[i]);
      guint32 entry = 0;

      for (size_t band = 0; band <= N_BANDS; band++)
        {
          while (entry < row.n && row.genes[entry] < self->bands[band])
            entry++;
          self->cuts[band * n + i] = entry;
        }
    }
  return TRUE;
}

static FtCellRow
get_part (const Ranking *self, size_t band, size_t i)
{
  const FtCellRow row = ft_cells_get_row (self->subset->cells, self->subset->rows[i]);
  const guint32 *cut = self->cuts + band * self->subset->n + i;

  return (FtCellRow){ row.genes + *cut, row.values + *cut, cut[self->subset->n] - *cut, row.total };
}

static gboolean
rank_band (gpointer data, size_t band, size_t worker, GError **error)
{
  const Ranking *self = data;
  const size_t first = self->bands[band];
  const size_t end = self->bands[band + 1];
  const size_t origin = self->starts[first];
  g_autofree Entry *entries = g_new0 (Entry, self->starts[end] - origin + 1);
  g_autofree Entry *spare = g_new0 (Entry, self->subset->n);
  g_autofree size_t *places = FT_DUP (self->starts + first, end - first);
  g_autofree float *logs = g_new (float, end - first);

  for (size_t i = 0; first < end && i < self->subset->n; i++)
    {
      const FtCellRow part = get_part (self, band, i);
      const FtCellRow coming = get_part (self, band, MIN (i + CELLS_AHEAD, self->subset->n - 1));

      /* The parts are too short and far apart for the processor to see them coming. */
      for (size_t j = 0; j < coming.n; j += ENTRIES_PER_LINE)
        {
          __builtin_prefetch (coming.genes + j);
          __builtin_prefetch (coming.values + j);
        }
      ft_cells_log_normalise (self->subset->cells, part, logs);
      for (size_t j = 0; j < part.n; j++)
        entries[places[part.genes[j] - first]++ - origin] = (Entry){ .value = logs[j], .group = self->groups[i] };
    }
  for (size_t gene = first; gene < end; gene++)
    {
      Entry *own = entries + (self->starts[gene] - origin);
      const size_t n = self->starts[gene + 1] - self->starts[gene];

      sort_entries (own, spare, n);
      rank_gene (self, own, n, self->sums + gene * self->n_groups);
    }
  ft_progress_advance (self->progress, 1);
  return TRUE;
}

FtRankSums *
ft_rank_sums_find (const FtCellSubset *subset, const guint32 *groups, size_t n_groups, const FtRun *run, GError **error)
{
  ft_progress_begin_stage (run->progress, _ ("Finding marker genes"), 1.0, N_BANDS);

  const size_t n_genes = ft_cell_subset_count_genes (subset);
  g_autofree FtGeneSums *totals = ft_cell_subset_sum_levels (subset, run, error);
  g_autofree size_t *starts = g_new0 (size_t, n_genes + 1);
  g_autofree double *sizes = g_new0 (double, n_groups);
  g_autofree FtRankSums *sums = g_new0 (FtRankSums, n_genes * n_groups);
  g_autofree guint32 *cuts = g_new (guint32, (N_BANDS + 1) * subset->n);
  const FtRun limited = { (guint) MIN (ft_run_get_n_workers (run), MOST_THREADS), NULL, run->cancellable };
  Ranking self = { subset, groups, n_groups, sizes, starts, { 0 }, cuts, sums, run->progress };

  if (totals == NULL)
    return NULL;
  for (size_t i = 0; i < subset->n; i++)
    sizes[groups[i]]++;
  for (size_t gene = 0; gene < n_genes; gene++)
    starts[gene + 1] = starts[gene] + (size_t) totals[gene].n_detected;
  for (size_t band = 1, gene = 0; band <= N_BANDS; band++)
    {
      while (gene < n_genes && starts[gene + 1] <= starts[n_genes] * band / N_BANDS)
        gene++;
      self.bands[band] = gene;
    }
  if (!ft_run_chunks (run, ft_count_chunks (subset->n, CHUNK_CELLS), cut_chunk, &self, error) ||
      !ft_run_chunks (&limited, N_BANDS, rank_band, &self, error))
    return NULL;
  return g_steal_pointer (&sums);
}
