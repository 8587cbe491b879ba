#include "cells/ft-variable-genes.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cells/ft-ranking.h"

#include <math.h>

#define N_BINS 20
#define LEAST_DETECTED 3.0

/* Below this part of its squared mean, a variance is the rounding of floats. */
#define LEAST_RELATIVE_VARIANCE 1e-12

/* Bins are of equal width. A gene that is alone in its bin scores 1, as in Scanpy. */
static void
normalise_dispersions (FtVariableGene *genes, size_t n)
{
  FtRange means = { (double) INFINITY, 0.0 };
  FtGeneSums bins[N_BINS] = { 0 };
  g_autofree size_t *homes = g_new (size_t, n);

  for (size_t i = 0; i < n; i++)
    means = (FtRange){ MIN (means.lower, genes[i].mean), MAX (means.upper, genes[i].mean) };
  for (size_t i = 0; i < n; i++)
    {
      const double place = N_BINS * (genes[i].mean - means.lower) / (means.upper - means.lower);

      homes[i] = place < N_BINS ? (size_t) place : N_BINS - 1;
      bins[homes[i]].sum += genes[i].dispersion;
      bins[homes[i]].squares += genes[i].dispersion * genes[i].dispersion;
      bins[homes[i]].n_detected++;
    }
  for (size_t i = 0; i < n; i++)
    {
      const FtGeneSums *bin = &bins[homes[i]];
      const double mean = bin->sum / bin->n_detected;
      const double scatter = bin->squares - mean * bin->sum;

      if (bin->n_detected == 1.0)
        genes[i].normalised = 1.0;
      else if (scatter > 0.0)
        genes[i].normalised = (genes[i].dispersion - mean) / sqrt (scatter / (bin->n_detected - 1.0));
    }
}

static GArray *
dup_best (FtVariableGene *genes, size_t n, size_t n_wanted)
{
  GArray *best = g_array_new (FALSE, FALSE, sizeof (FtVariableGene));
  g_autofree double *scores = g_new (double, n);

  normalise_dispersions (genes, n);
  for (size_t i = 0; i < n; i++)
    scores[i] = genes[i].normalised;

  g_autofree guint32 *order = ft_dup_descending_order (scores, n);

  for (size_t i = 0; i < MIN (n, n_wanted); i++)
    g_array_append_val (best, genes[order[i]]);
  return best;
}

GArray *
ft_variable_genes_find (const FtCellSubset *subset, size_t n_wanted, const FtRun *run, GError **error)
{
  const double n_cells = (double) subset->n;
  g_autofree FtGeneSums *sums = ft_cell_subset_sum_levels (subset, run, error);
  g_autofree FtVariableGene *genes = g_new (FtVariableGene, ft_cell_subset_count_genes (subset));
  size_t n = 0;

  if (sums == NULL)
    return NULL;
  for (size_t gene = 0; gene < ft_cell_subset_count_genes (subset); gene++)
    {
      const double mean = sums[gene].sum / n_cells;
      const double variance = (sums[gene].squares - mean * sums[gene].sum) / (n_cells - 1.0);

      if (!isfinite (variance))
        {
          g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                       _ ("The values of %s are too large to be logarithms. Are the data counts, or normalised but "
                          "not logged?"),
                       ft_cells_get_gene_name (subset->cells, gene));
          return NULL;
        }
      if (sums[gene].n_detected >= LEAST_DETECTED && variance > LEAST_RELATIVE_VARIANCE * mean * mean)
        genes[n++] = (FtVariableGene){ (guint32) gene, log1p (mean), log (variance / mean), 0.0 };
    }
  if (n > 0)
    return dup_best (genes, n, n_wanted);
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
               _ ("There is nothing to cluster on: no gene is detected in %g or more cells and varies among them."),
               LEAST_DETECTED);
  return NULL;
}
