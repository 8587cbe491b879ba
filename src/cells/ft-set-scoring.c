/* A score is a weighted sum over genes. Scanpy draws control genes at random from each bin; here every gene of the bin
 * takes part, by its chance of being drawn, which is the same score without the luck of the draw. */
#include "cells/ft-set-scoring.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "cells/ft-ranking.h"

#define N_BINS 25
#define SETS_PER_PASS ((size_t) 16)
#define CHUNK_CELLS ((size_t) 256)

typedef struct
{
  const FtCellSubset *subset;
  const float *weights; /* SETS_PER_PASS for each gene. */
  const FtGeneSet *sets;
  size_t n_sets;
  float *scores;
} Pass;

/* Bins hold about equally many genes, but genes of equal mean are never parted. */
static guint8 *
dup_bins (const FtGeneSums *sums, size_t n_genes)
{
  const size_t per_bin = (size_t) MAX (lround ((double) n_genes / (N_BINS - 1)), 1);
  g_autofree double *negated = g_new (double, n_genes);
  guint8 *bins = g_new (guint8, n_genes);

  for (size_t gene = 0; gene < n_genes; gene++)
    negated[gene] = -sums[gene].sum;

  g_autofree guint32 *order = ft_dup_descending_order (negated, n_genes);

  for (size_t i = 0; i < n_genes; i++)
    bins[order[i]] =
        i > 0 && negated[order[i]] == negated[order[i - 1]] ? bins[order[i - 1]] : (guint8) ((i + 1) / per_bin);
  return bins;
}

/* If its bins hold no other gene, as in a small panel, all the other genes are its controls. */
static void
weigh_set (const FtGeneSet *set, const guint8 *bins, size_t n_genes, float *weights)
{
  double sizes[G_MAXUINT8 + 1] = { 0 };
  double members[G_MAXUINT8 + 1] = { 0 };
  double chances[G_MAXUINT8 + 1] = { 0 };
  double n_drawn = 0.0;

  for (size_t gene = 0; gene < n_genes; gene++)
    sizes[bins[gene]]++;
  for (size_t i = 0; i < set->genes->len; i++)
    members[bins[g_array_index (set->genes, guint32, i)]]++;
  for (size_t bin = 0; bin <= G_MAXUINT8; bin++)
    if (members[bin] > 0.0)
      {
        chances[bin] = MIN ((double) set->n_controls / sizes[bin], 1.0);
        n_drawn += chances[bin] * (sizes[bin] - members[bin]);
      }
  for (size_t gene = 0; gene < n_genes; gene++)
    weights[gene * SETS_PER_PASS] =
        (float) (n_drawn > 0.0 ? -chances[bins[gene]] / n_drawn : -1.0 / (double) MAX (n_genes - set->genes->len, 1));
  for (size_t i = 0; i < set->genes->len; i++)
    weights[g_array_index (set->genes, guint32, i) * SETS_PER_PASS] = 1.0F / (float) set->genes->len;
}

FT_VECTORISED static gboolean
score_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Pass *self = data;
  const FtCellSubset *subset = self->subset;
  g_autofree float *logs = g_new (float, ft_cell_subset_count_genes (subset));

  for (size_t i = chunk * CHUNK_CELLS; i < MIN ((chunk + 1) * CHUNK_CELLS, subset->n); i++)
    {
      const FtCellRow row = ft_cells_get_row (subset->cells, subset->rows[i]);
      float sums[SETS_PER_PASS] = { 0 };

      ft_cells_log_normalise (subset->cells, row, logs);
      for (size_t entry = 0; entry < row.n; entry++)
        {
          const float *weights = self->weights + row.genes[entry] * SETS_PER_PASS;

#pragma omp simd
          for (size_t set = 0; set < SETS_PER_PASS; set++)
            sums[set] += logs[entry] * weights[set];
        }
      for (size_t set = 0; set < self->n_sets; set++)
        if (self->sets[set].genes->len > 0)
          self->scores[set * ft_cells_count (subset->cells) + subset->rows[i]] = sums[set];
    }
  return TRUE;
}

float *
ft_gene_sets_score (const FtCellSubset *subset, const FtGeneSet *sets, size_t n_sets, const FtRun *run, GError **error)
{
  const size_t n_cells = ft_cells_count (subset->cells);
  const size_t n_genes = ft_cell_subset_count_genes (subset);

  if (n_sets > FT_MAX_SET_SCORES / n_cells)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("At most %zu gene sets can be scored in %zu cells."),
                   FT_MAX_SET_SCORES / n_cells, n_cells);
      return NULL;
    }
  ft_progress_begin_stage (run->progress, _ ("Scoring gene sets"), 1.0, n_sets);

  g_autofree FtGeneSums *sums = ft_cell_subset_sum_logs (subset, run, error);

  if (sums == NULL)
    return NULL;

  g_autofree guint8 *bins = dup_bins (sums, n_genes);
  g_autofree float *weights = g_new0 (float, n_genes *SETS_PER_PASS);
  g_autofree float *scores = g_new (float, n_sets *n_cells);

  for (size_t i = 0; i < n_sets * n_cells; i++)
    scores[i] = NAN;
  for (size_t first = 0; first < n_sets; first += SETS_PER_PASS)
    {
      Pass pass = { subset, weights, sets + first, MIN (SETS_PER_PASS, n_sets - first), scores + first * n_cells };

      for (size_t i = 0; i < pass.n_sets; i++)
        weigh_set (&pass.sets[i], bins, n_genes, weights + i);
      if (!ft_run_chunks (run, ft_count_chunks (subset->n, CHUNK_CELLS), score_chunk, &pass, error))
        return NULL;
      ft_progress_advance (run->progress, pass.n_sets);
    }
  return g_steal_pointer (&scores);
}
