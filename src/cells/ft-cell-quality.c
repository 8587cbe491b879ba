#include "cells/ft-cell-quality.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "cells/ft-cell-subset.h"

#include <math.h>

#define CHUNK_CELLS ((size_t) 512)

/* Data often name genes by id alone, so the 13 mitochondrial proteins of human and mouse are known that way too. */
#define MITOCHONDRIAL_GENES                                                                                            \
  "^(MT[-._]|ENSG00000(198(888|763|804|712|899|938|840|886|786|695|727)|228253|212907)"                                \
  "|ENSMUSG000000(643(41|45|51|54|56|57|58|60|63|67|68|70)|65947))"
#define RIBOSOMAL_GENES "^RP[SL]"

typedef struct
{
  float mitochondrial; /* 1 or 0, like the next. */
  float ribosomal;
} GeneKind;

typedef struct
{
  FtCellQuality *quality;
  const FtCells *cells;
  const GeneKind *kinds;
} Measuring;

static GeneKind *
dup_kinds (const FtExpression *expression)
{
  g_autoptr (GRegex) mitochondrial = g_regex_new (MITOCHONDRIAL_GENES, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) ribosomal = g_regex_new (RIBOSOMAL_GENES, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  GeneKind *kinds = g_new (GeneKind, expression->matrix.n_columns);

  for (size_t gene = 0; gene < expression->matrix.n_columns; gene++)
    kinds[gene] = (GeneKind){ (float) g_regex_match (mitochondrial, expression->symbols[gene], 0, NULL),
                              (float) g_regex_match (ribosomal, expression->symbols[gene], 0, NULL) };
  return kinds;
}

static gboolean
measure_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Measuring *self = data;
  float *const *measures = self->quality->measures;

  for (size_t cell = chunk * CHUNK_CELLS; cell < MIN ((chunk + 1) * CHUNK_CELLS, self->quality->n_cells); cell++)
    {
      const FtCellRow row = ft_cells_get_row (self->cells, cell);
      double mitochondrial = 0.0;
      double ribosomal = 0.0;

      for (size_t i = 0; i < row.n; i++)
        {
          mitochondrial += (double) (row.values[i] * self->kinds[row.genes[i]].mitochondrial);
          ribosomal += (double) (row.values[i] * self->kinds[row.genes[i]].ribosomal);
        }
      measures[FT_MEASURE_GENES][cell] = (float) row.n;
      measures[FT_MEASURE_COUNTS][cell] = (float) row.total;
      measures[FT_MEASURE_MITOCHONDRIAL][cell] = row.n > 0 ? (float) (100.0 * mitochondrial / row.total) : 0.0F;
      measures[FT_MEASURE_RIBOSOMAL][cell] = row.n > 0 ? (float) (100.0 * ribosomal / row.total) : 0.0F;
      measures[FT_MEASURE_DOUBLET_SCORE][cell] = NAN;
    }
  return TRUE;
}

FtCellQuality *
ft_cell_quality_measure (const FtCells *cells, const FtRun *run, GError **error)
{
  g_autoptr (FtCellQuality) self = g_new (FtCellQuality, 1);
  g_autofree GeneKind *kinds = dup_kinds (cells->expression);

  self->n_cells = ft_cells_count (cells);
  self->fates = g_new0 (FtCellFate, self->n_cells);
  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    self->measures[measure] = g_new (float, self->n_cells);
  if (!ft_run_chunks (run, ft_count_chunks (self->n_cells, CHUNK_CELLS), measure_chunk,
                      &(Measuring){ self, cells, kinds }, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ft_cell_quality_free (FtCellQuality *self)
{
  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    g_free (self->measures[measure]);
  g_free (self->fates);
  g_free (self);
}

size_t
ft_cell_quality_count (const FtCellQuality *self, FtCellFate fate)
{
  size_t n = 0;

  for (size_t cell = 0; cell < self->n_cells; cell++)
    n += self->fates[cell] == fate;
  return n;
}

static gboolean
fails (const FtCellQuality *self, size_t cell, FtCellFate fate, double limit)
{
  const float value = self->measures[ft_cell_fate_get_measure (fate)][cell];

  return ft_cell_fate_is_shortfall (fate) ? value < (float) limit : value > (float) limit;
}

/* A filter is named even if an earlier one took the same cells, so that the user can put all right at once. */
static void
describe_filter (const FtCellQuality *self, FtCellFate fate, double limit, GString *text)
{
  g_autofree float *values = g_new (float, 2 * self->n_cells);
  size_t n = 0;

  for (size_t cell = 0; cell < self->n_cells; cell++)
    if (fails (self, cell, fate, limit))
      values[n++] = self->measures[ft_cell_fate_get_measure (fate)][cell];
  if (n == 0)
    return;
  ft_sort_floats (values, values + n, n);
  g_string_append_c (text, ' ');
  g_string_append_printf (text, _ ("%s: %zu, with a median of %g against the limit of %g (%s)."),
                          ft_cell_fate_get_label (fate), n, ft_quantile_of_sorted (values, n, 0.5), limit,
                          ft_cell_fate_get_filter (fate));
}

gboolean
ft_cell_quality_filter (FtCellQuality *self, const double limits[FT_N_CELL_FATES], GError **error)
{
  g_autoptr (GString) reasons = g_string_new (NULL);

  if (self->n_cells < FT_LEAST_KEPT_CELLS)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Clustering needs at least %d cells, but the data have %zu."),
                    FT_LEAST_KEPT_CELLS, self->n_cells);
  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    for (size_t cell = 0; cell < self->n_cells; cell++)
      if (self->fates[cell] == FT_CELL_KEPT && fails (self, cell, fate, limits[fate]))
        self->fates[cell] = fate;
  if (ft_cell_quality_count (self, FT_CELL_KEPT) >= FT_LEAST_KEPT_CELLS)
    return TRUE;

  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    describe_filter (self, fate, limits[fate], reasons);
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("The quality filters leave %zu of %zu cells, too few to analyse.%s Change the limits if they do "
                     "not suit these data."),
                  ft_cell_quality_count (self, FT_CELL_KEPT), self->n_cells, reasons->str);
}
