#include "cellflux/ft-flux-levels.h"

#include "denoise/ft-magic.h"

#include <math.h>

/* The published programs take a matrix with a larger value than this for counts. */
#define LARGEST_LOG 50.0

/* Groups whose cells are imputed as one matrix. */
typedef struct
{
  size_t first_group;
  size_t n_groups;
} Span;

typedef struct
{
  size_t cell;
  double *row;
} Entry;

size_t
ft_flux_levels_find_column (const FtFluxCohort *cohort, size_t type, size_t gene)
{
  return (cohort->settings.is_replay ? type * cohort->network->n_genes : 0) + gene;
}

void
ft_flux_levels_clear (FtFluxLevels *self)
{
  g_clear_pointer (&self->values, g_free);
  g_clear_pointer (&self->sums, g_free);
}

/* scFEA takes the file's values as they are, and its activity from all of the file's genes. */
static gboolean
is_as_read (const FtFluxCohort *cohort)
{
  return cohort->settings.is_replay && cohort->settings.preset == FT_PRESET_SCFEA;
}

static FtFluxLevels
gather (const FtFluxCohort *cohort, const FtFluxGroup *group)
{
  const FtExpression *expression = cohort->cells->expression;
  const FtSparse *matrix = &expression->matrix;
  const size_t n_genes = cohort->network->n_genes;
  const size_t n_columns = (cohort->settings.is_replay ? cohort->network->n_types : 1) * n_genes;
  const size_t *genes = cohort->types[group->type].genes;
  const size_t *aliases = cohort->types[group->type].aliases;
  const gboolean logs = cohort->cells->scale != FT_EXPRESSION_LOG && !is_as_read (cohort);
  const FtFluxLevels levels = { g_new0 (double, group->n_cells *n_columns), n_columns,
                                g_new0 (double, group->n_cells) };
  g_autofree float *spread = g_new0 (float, matrix->n_columns);

  for (size_t i = 0; i < group->n_cells; i++)
    {
      const size_t cell = group->cells[i];
      double *row = levels.values + i * n_columns + ft_flux_levels_find_column (cohort, group->type, 0);

      for (size_t entry = matrix->starts[cell]; entry < matrix->starts[cell + 1]; entry++)
        spread[matrix->columns[entry]] = matrix->values[entry];
      for (size_t gene = 0; gene < n_genes; gene++)
        if (genes[gene] != FT_NONE)
          {
            const double value =
                (double) MAX (spread[genes[gene]], aliases[gene] != FT_NONE ? spread[aliases[gene]] : 0.0F);

            row[gene] = logs && value > 0.0 ? log1p (value * FT_NORMAL_TOTAL / expression->totals[cell]) : value;
          }
      for (size_t entry = matrix->starts[cell]; entry < matrix->starts[cell + 1]; entry++)
        spread[matrix->columns[entry]] = 0.0F;
    }
  return levels;
}

static int
compare_entries (const void *a, const void *b)
{
  const size_t first = ((const Entry *) a)->cell;
  const size_t second = ((const Entry *) b)->cell;

  return (first > second) - (first < second);
}

/* The columns that stand for a gene of the file: MAGIC decides by their number whether to take components. */
static size_t *
list_measured (const FtFluxCohort *cohort, Span span, size_t n_columns, size_t *n_measured)
{
  const size_t n_genes = cohort->network->n_genes;
  size_t *columns = g_new (size_t, n_columns);

  *n_measured = 0;
  for (size_t column = 0; column < n_columns; column++)
    {
      const size_t type = cohort->settings.is_replay ? column / n_genes : cohort->groups[span.first_group].type;

      if (cohort->types[type].genes[column % n_genes] != FT_NONE)
        columns[(*n_measured)++] = column;
    }
  return columns;
}

static gboolean
impute (const FtFluxCohort *cohort, Span span, FtFluxLevels *levels, const FtRun *run, GError **error)
{
  const size_t n_columns = levels[span.first_group].n_columns;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  size_t n = 0;
  g_autofree size_t *columns = list_measured (cohort, span, n_columns, &n);

  if (n == 0)
    return TRUE;
  for (size_t group = span.first_group; group < span.first_group + span.n_groups; group++)
    for (size_t i = 0; i < cohort->groups[group].n_cells; i++)
      g_array_append_vals (entries, &(Entry){ cohort->groups[group].cells[i], levels[group].values + i * n_columns },
                           1);
  /* Ties between neighbours go by the order of the file. */
  g_array_sort (entries, compare_entries);

  g_autofree double *values = g_new (double, entries->len *n);

  for (size_t i = 0; i < entries->len * n; i++)
    values[i] = g_array_index (entries, Entry, i / n).row[columns[i % n]];

  g_autofree double *imputed = ft_magic_impute (values, entries->len, n, run, error);

  for (size_t i = 0; imputed != NULL && i < entries->len * n; i++)
    g_array_index (entries, Entry, i / n).row[columns[i % n]] = imputed[i];
  return imputed != NULL;
}

static gboolean
looks_like_counts (const FtFluxCohort *cohort, const FtFluxBatch *batch, const FtFluxLevels *levels)
{
  const FtSparse *matrix = &cohort->cells->expression->matrix;

  if (is_as_read (cohort))
    {
      for (size_t i = 0; i < ft_sparse_count_entries (matrix); i++)
        if ((double) matrix->values[i] > LARGEST_LOG)
          return TRUE;
      return FALSE;
    }
  for (size_t group = batch->first_group; group < batch->first_group + batch->n_groups; group++)
    for (size_t i = 0; i < cohort->groups[group].n_cells * levels[group].n_columns; i++)
      if (levels[group].values[i] > LARGEST_LOG)
        return TRUE;
  return FALSE;
}

static void
add_complexes (const FtFluxCohort *cohort, size_t type, double *row, double *scratch)
{
  const FtCellNetwork *network = cohort->network;
  const gboolean *is_found = cohort->types[type].is_found;

  for (size_t i = 0; i < network->n_genes; i++)
    {
      if (network->genes[i].n_terms > 0 && is_found[i])
        row[i] = ft_rule_evaluate (network->genes[i].terms, network->genes[i].n_terms, scratch, FT_OR_IS_SUM);
      scratch[i] = is_found[i] ? row[i] : (double) NAN;
    }
}

static double
sum_file_row (const FtSparse *matrix, size_t cell, gboolean logs)
{
  double sum = 0.0;

  for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
    sum += logs ? log2 (1.0 + (double) matrix->values[i]) : (double) matrix->values[i];
  return sum;
}

static void
finish (const FtFluxCohort *cohort, const FtFluxGroup *group, gboolean logs, FtFluxLevels *levels)
{
  const size_t n_genes = cohort->network->n_genes;
  g_autofree double *scratch = g_new0 (double, n_genes);

  for (size_t i = 0; i < group->n_cells; i++)
    {
      double *row = levels->values + i * levels->n_columns;

      for (size_t column = 0; logs && column < levels->n_columns; column++)
        row[column] = log2 (1.0 + row[column]);
      for (size_t copy = 0; copy < levels->n_columns / n_genes; copy++)
        add_complexes (cohort, cohort->settings.is_replay ? copy : group->type, row + copy * n_genes, scratch);
      for (size_t column = 0; column < levels->n_columns; column++)
        levels->sums[i] += row[column];
      if (is_as_read (cohort))
        levels->sums[i] = sum_file_row (&cohort->cells->expression->matrix, group->cells[i], logs);
    }
}

static gboolean
impute_batch (const FtFluxCohort *cohort, const FtFluxBatch *batch, FtFluxLevels *levels, const FtRun *run,
              GError **error)
{
  if (cohort->settings.is_replay)
    return impute (cohort, (Span){ batch->first_group, batch->n_groups }, levels, run, error);
  /* Group by group, so that no cell takes on the expression of another type or patient. */
  for (size_t i = 0; i < batch->n_groups; i++)
    if (!impute (cohort, (Span){ batch->first_group + i, 1 }, levels, run, error))
      return FALSE;
  return TRUE;
}

gboolean
ft_flux_levels_prepare (const FtFluxCohort *cohort, FtFluxLevels *levels, const FtRun *run, GError **error)
{
  const FtRun unwatched = { .n_threads = run->n_threads, .cancellable = run->cancellable };

  for (size_t i = 0; i < cohort->n_groups; i++)
    levels[i] = gather (cohort, &cohort->groups[i]);
  for (const FtFluxBatch *batch = cohort->batches; batch < cohort->batches + cohort->n_batches; batch++)
    {
      if (cohort->settings.imputes && !impute_batch (cohort, batch, levels, &unwatched, error))
        return FALSE;

      const gboolean logs = cohort->settings.is_replay && looks_like_counts (cohort, batch, levels);

      for (size_t i = batch->first_group; i < batch->first_group + batch->n_groups; i++)
        finish (cohort, &cohort->groups[i], logs, &levels[i]);
      ft_progress_advance (run->progress, 1);
    }
  return TRUE;
}
