#include "cells/ft-markers.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-statistics.h"
#include "cells/ft-rank-sums.h"
#include "cells/ft-ranking.h"

#include <math.h>

#define MOST_PLOTTED 10

/* Scanpy's, which keeps the fold change finite when one side is all zero. */
#define PSEUDOCOUNT 1e-9

typedef struct
{
  const FtCellSubset *subset;
  FtLabels *groups; /* Of the subset's cells. The unlabelled ones make one more group, after the last. */
  size_t n_groups;
  double *sizes;
  FtRankSums *sums;
  gboolean *is_plotted; /* Per gene. */
  FtTable *markers;
  FtTable *expression;
} Markers;

static void
clear_markers (Markers *self)
{
  ft_labels_unref (self->groups);
  g_free (self->sizes);
  g_free (self->sums);
  g_free (self->is_plotted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Markers, clear_markers)

/* Keeps the order of @labels, but leaves out those that no cell of the subset has. */
static void
find_groups (Markers *self, const FtLabels *labels)
{
  const FtCellSubset *subset = self->subset;
  g_autofree gboolean *is_used = g_new0 (gboolean, labels->names->len);

  self->groups = ft_labels_new (subset->n);
  for (size_t i = 0; i < subset->n; i++)
    if (labels->codes[subset->rows[i]] != FT_UNLABELLED)
      is_used[labels->codes[subset->rows[i]]] = TRUE;
  for (size_t code = 0; code < labels->names->len; code++)
    if (is_used[code])
      ft_labels_add (self->groups, labels->names->pdata[code]);
  self->n_groups = self->groups->names->len;
  self->sizes = g_new0 (double, self->n_groups + 1);
  for (size_t i = 0; i < subset->n; i++)
    {
      const guint32 code = ft_labels_find (self->groups, ft_labels_get (labels, subset->rows[i]));

      self->groups->codes[i] = code != FT_UNLABELLED ? code : (guint32) self->n_groups;
      self->sizes[self->groups->codes[i]]++;
    }
}

static const FtRankSums *
get_sums (const Markers *self, size_t gene)
{
  return self->sums + gene * (self->n_groups + 1);
}

static void
append_contrast (const Markers *self, size_t group, size_t gene, double score, double p, double adjusted_p)
{
  const FtRankSums *sums = get_sums (self, gene);
  const double n_others = (double) self->subset->n - self->sizes[group];
  const double mean = sums[group].sum / self->sizes[group];
  double other_mean = 0.0;
  double other_fraction = 0.0;

  for (size_t other = 0; other <= self->n_groups; other++)
    if (other != group)
      {
        other_mean += sums[other].sum / n_others;
        other_fraction += sums[other].n_detected / n_others;
      }

  const double fold = (expm1 (mean) + PSEUDOCOUNT) / (expm1 (other_mean) + PSEUDOCOUNT);
  const double numbers[] = { score,      log2 (fold),   p,
                             adjusted_p, mean,          sums[group].n_detected / self->sizes[group],
                             other_mean, other_fraction };

  ft_table_append_text (self->markers, self->groups->names->pdata[group]);
  ft_table_append_text (self->markers, ft_cells_get_gene_name (self->subset->cells, gene));
  ft_table_append_numbers (self->markers, numbers, G_N_ELEMENTS (numbers));
}

static void
append_expression (const Markers *self, size_t marked, size_t gene, size_t rank)
{
  for (size_t group = 0; group < self->n_groups; group++)
    {
      ft_table_append_text (self->expression, ft_cells_get_gene_name (self->subset->cells, gene));
      ft_table_append_text (self->expression, self->groups->names->pdata[marked]);
      ft_table_append_text (self->expression, self->groups->names->pdata[group]);
      ft_table_append_number (self->expression, (double) rank);
      ft_table_append_number (self->expression, get_sums (self, gene)[group].sum / self->sizes[group]);
      ft_table_append_number (self->expression, get_sums (self, gene)[group].n_detected / self->sizes[group]);
    }
}

/* The normal approximation with no correction for ties, as is Scanpy's default. Only raised genes are markers. */
static void
test_group (const Markers *self, size_t group, size_t n_top)
{
  const size_t n_genes = ft_cell_subset_count_genes (self->subset);
  const double n = (double) self->subset->n;
  const double size = self->sizes[group];
  const double sd = sqrt (size * (n - size) * (n + 1.0) / 12.0);
  g_autofree double *scores = g_new (double, n_genes);
  g_autofree double *p = g_new (double, n_genes);

  for (size_t gene = 0; gene < n_genes; gene++)
    {
      scores[gene] = (get_sums (self, gene)[group].ranks - 0.5 * size * (n + 1.0)) / sd;
      p[gene] = erfc (fabs (scores[gene]) / G_SQRT2);
    }

  g_autofree double *adjusted = FT_DUP (p, n_genes);
  g_autofree guint32 *order = ft_dup_descending_order (scores, n_genes);
  size_t n_plotted = 0;

  ft_adjust_p_values (adjusted, n_genes, FT_ADJUST_BENJAMINI_HOCHBERG);
  for (size_t i = 0; i < MIN (n_top, n_genes) && scores[order[i]] > 0.0; i++)
    {
      const size_t gene = order[i];

      append_contrast (self, group, gene, scores[gene], p[gene], adjusted[gene]);
      if (n_plotted < MOST_PLOTTED && !self->is_plotted[gene])
        {
          self->is_plotted[gene] = TRUE;
          append_expression (self, group, gene, ++n_plotted);
        }
    }
}

static FtTableSet *
tabulate (Markers *self, size_t n_top)
{
  FtTableSet *tables = ft_table_set_new ();
  FtTable *groups = ft_table_set_add_table (tables, "groups", "group", "cells");

  self->is_plotted = g_new0 (gboolean, ft_cell_subset_count_genes (self->subset));
  self->markers = ft_table_set_add_table (
      tables, "markers", "group gene", "score log2_fold_change p adjusted_p mean fraction other_mean other_fraction");
  self->expression = ft_table_set_add_table (tables, "expression", "gene marker_of group", "rank mean fraction");
  for (size_t group = 0; group < self->n_groups; group++)
    {
      test_group (self, group, n_top);
      ft_table_append_text (groups, self->groups->names->pdata[group]);
      ft_table_append_number (groups, self->sizes[group]);
    }
  return tables;
}

static gboolean
check_groups (const Markers *self, GError **error)
{
  if (self->n_groups == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("No kept cell has a type. Name or load some types, or find markers by cluster."));
  if (self->sizes[0] == (double) self->subset->n)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("All the cells are in one group, “%s”, so there is nothing to compare them with."),
                    ft_labels_get (self->groups, 0));
  return self->n_groups <= FT_MAX_MARKER_GROUPS ||
         ft_fail (error, FT_ERROR_TOO_LARGE, _ ("Markers are found for at most %d groups, but there are %zu."),
                  FT_MAX_MARKER_GROUPS, self->n_groups);
}

FtTableSet *
ft_markers_find (const FtCellSubset *subset, const FtLabels *labels, size_t n_top, const FtRun *run, GError **error)
{
  g_auto (Markers) self = { .subset = subset };

  find_groups (&self, labels);
  if (!check_groups (&self, error))
    return NULL;
  self.sums = ft_rank_sums_find (subset, self.groups->codes, self.n_groups + 1, run, error);
  return self.sums != NULL ? tabulate (&self, n_top) : NULL;
}
