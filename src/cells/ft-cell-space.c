#include "cells/ft-cell-space.h"

#include "base/ft-i18n.h"
#include "base/ft-simd.h"

/* In SDs, so that a gene seen in a handful of cells cannot make a component of its own. */
#define MOST_SCALED 10.0F
#define BATCH_ENTRIES ((size_t) 256)

typedef struct
{
  const FtCellSpace *space;
  const guint32 *cells;
  size_t cells_per_row;
} Rows;

/* Most genes are not variable, and no processor could guess which, so they are first sifted without a branch. */
FT_INLINE void
add_variable_genes (const FtCellSpace *self, FtCellRow row, float *values)
{
  const guint32 n_columns = self->genes->len;
  guint32 entries[BATCH_ENTRIES] = { 0 };

  for (size_t first = 0; first < row.n; first += BATCH_ENTRIES)
    {
      const size_t end = MIN (first + BATCH_ENTRIES, row.n);
      size_t n = 0;

      for (size_t i = first; i < end; i++)
        {
          entries[n] = (guint32) i;
          n += self->columns[row.genes[i]] < n_columns;
        }
      for (size_t i = 0; i < n; i++)
        values[self->columns[row.genes[entries[i]]]] += row.values[entries[i]];
    }
}

FT_VECTORISED static void
fill_row (gconstpointer data, size_t index, float *values)
{
  const Rows *rows = data;
  const FtCellSpace *self = rows->space;
  const float *means = self->means;
  const float *scales = self->scales;
  FtCellRow sum = { .values = values, .n = self->genes->len };

  memset (values, 0, sum.n * sizeof *values);
  for (size_t i = 0; i < rows->cells_per_row; i++)
    {
      const FtCellRow row = ft_cells_get_row (self->cells, rows->cells[index * rows->cells_per_row + i]);

      add_variable_genes (self, row, values);
      sum.total += row.total;
    }
  ft_cells_log_normalise (self->cells, sum, values);
  if (scales == NULL)
    return;
#pragma omp simd
  for (size_t i = 0; i < sum.n; i++)
    values[i] = ft_minf (ft_maxf ((values[i] - means[i]) * scales[i], -MOST_SCALED), MOST_SCALED);
}

static gboolean
learn_scales (FtCellSpace *self, const FtRowSource *source, const FtRun *run, GError **error)
{
  const size_t n = source->n_columns;
  g_autofree double *means = g_new (double, n);
  g_autofree double *variances = g_new (double, n);

  if (!ft_row_source_measure (source, means, variances, run, error))
    return FALSE;
  self->means = g_new (float, n);
  self->scales = g_new (float, n);
  for (size_t i = 0; i < n; i++)
    {
      self->means[i] = (float) means[i];
      self->scales[i] = variances[i] > 0.0 ? (float) (1.0 / sqrt (variances[i])) : 0.0F;
    }
  return TRUE;
}

FtCellSpace *
ft_cell_space_new (const FtCellSubset *subset, size_t n_genes, size_t n_components, const FtRun *run, GError **error)
{
  g_autoptr (FtCellSpace) self = g_new0 (FtCellSpace, 1);

  ft_progress_begin_stage (run->progress, _ ("Choosing variable genes"), 0.04, 1);
  self->cells = subset->cells;
  self->genes = ft_variable_genes_find (subset, n_genes, run, error);
  if (self->genes == NULL)
    return NULL;
  self->columns = g_new (guint32, ft_cell_subset_count_genes (subset));
  for (size_t gene = 0; gene < ft_cell_subset_count_genes (subset); gene++)
    self->columns[gene] = self->genes->len;
  for (guint32 column = 0; column < self->genes->len; column++)
    self->columns[g_array_index (self->genes, FtVariableGene, column).gene] = column;

  const FtRowSource source = { subset->n, self->genes->len, fill_row, &(Rows){ self, subset->rows, 1 } };

  ft_progress_begin_stage (run->progress, _ ("Finding principal components"), 0.3, 1);
  if (!learn_scales (self, &source, run, error))
    return NULL;
  self->components = ft_components_find_in (&source, FT_SCALING_CENTRE, n_components, run, error);
  return self->components != NULL ? g_steal_pointer (&self) : NULL;
}

void
ft_cell_space_free (FtCellSpace *self)
{
  g_clear_pointer (&self->genes, g_array_unref);
  g_clear_pointer (&self->components, ft_components_free);
  g_free (self->columns);
  g_free (self->means);
  g_free (self->scales);
  g_free (self);
}

float *
ft_cell_space_place_doublets (const FtCellSpace *self, const guint32 *parents, size_t n, const FtRun *run,
                              GError **error)
{
  return ft_components_project (
      self->components, &(FtRowSource){ n, self->genes->len, fill_row, &(Rows){ self, parents, 2 } }, run, error);
}
