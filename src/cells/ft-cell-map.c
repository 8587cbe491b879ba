#include "cells/ft-cell-map.h"

#include "base/ft-i18n.h"
#include "base/ft-options.h"

#include <math.h>

static const struct
{
  const char *word;
  const char *label;
  const char *filter;
  FtCellMeasure measure;
} fates[FT_N_CELL_FATES] = {
  [FT_CELL_KEPT] = { "kept", N_ ("Kept"), "", FT_MEASURE_GENES },
  [FT_CELL_FEW_GENES] = { "few-genes", N_ ("Too few genes"), "min-genes", FT_MEASURE_GENES },
  [FT_CELL_MANY_GENES] = { "many-genes", N_ ("Too many genes"), "max-genes", FT_MEASURE_GENES },
  [FT_CELL_FEW_COUNTS] = { "few-counts", N_ ("Too few counts"), "min-counts", FT_MEASURE_COUNTS },
  [FT_CELL_MANY_COUNTS] = { "many-counts", N_ ("Too many counts"), "max-counts", FT_MEASURE_COUNTS },
  [FT_CELL_MITOCHONDRIAL] = { "mitochondrial", N_ ("Too many mitochondrial counts"), "max-mitochondrial",
                              FT_MEASURE_MITOCHONDRIAL },
  [FT_CELL_RIBOSOMAL] = { "ribosomal", N_ ("Too many ribosomal counts"), "max-ribosomal", FT_MEASURE_RIBOSOMAL },
  [FT_CELL_DOUBLET] = { "doublet", N_ ("Likely doublet"), "max-doublet-score", FT_MEASURE_DOUBLET_SCORE },
};

static const FtOptionChoice measures[FT_N_CELL_MEASURES] = {
  [FT_MEASURE_GENES] = { "genes", N_ ("Genes detected") },
  [FT_MEASURE_COUNTS] = { "counts", N_ ("Counts") },
  [FT_MEASURE_MITOCHONDRIAL] = { "mitochondrial", N_ ("Mitochondrial (%)") },
  [FT_MEASURE_RIBOSOMAL] = { "ribosomal", N_ ("Ribosomal (%)") },
  [FT_MEASURE_DOUBLET_SCORE] = { "doublet_score", N_ ("Doublet score") },
};

const char *
ft_cell_fate_get_word (FtCellFate fate)
{
  return fates[fate].word;
}

const char *
ft_cell_fate_get_label (FtCellFate fate)
{
  return _ (fates[fate].label);
}

const char *
ft_cell_fate_get_filter (FtCellFate fate)
{
  return fates[fate].filter;
}

FtCellMeasure
ft_cell_fate_get_measure (FtCellFate fate)
{
  return fates[fate].measure;
}

gboolean
ft_cell_fate_is_shortfall (FtCellFate fate)
{
  return fate == FT_CELL_FEW_GENES || fate == FT_CELL_FEW_COUNTS;
}

const char *
ft_cell_measure_get_word (FtCellMeasure measure)
{
  return measures[measure].word;
}

const char *
ft_cell_measure_get_label (FtCellMeasure measure)
{
  return _ (measures[measure].label);
}

static void
read_limits (FtCellMap *self)
{
  const FtTable *filters = ft_table_set_get_table (self->tables, "filters");

  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    self->limits[measure] = (FtRange){ -(double) INFINITY, (double) INFINITY };
  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    {
      const double limit = ft_table_read_number (filters, fate - 1, "limit");
      FtRange *range = &self->limits[ft_cell_fate_get_measure (fate)];

      if (!isnan (limit))
        *(ft_cell_fate_is_shortfall (fate) ? &range->lower : &range->upper) = limit;
    }
}

FtCellMap *
ft_cell_map_new (const FtTableSet *tables)
{
  const FtNamedArray *statuses = ft_table_set_get_array (tables, "status");
  const FtNamedArray *components = ft_table_set_get_array (tables, "pca");
  const float *codes = ft_table_set_get_array (tables, "cluster")->values;
  const FtTable *clusters = ft_table_set_get_table (tables, "clusters");
  FtCellMap *self = g_new0 (FtCellMap, 1);

  self->tables = ft_table_set_ref ((FtTableSet *) tables);
  self->n_cells = statuses->n_values;
  self->fates = g_new (FtCellFate, self->n_cells);
  self->clusters = ft_labels_new (self->n_cells);
  self->places = (const FtMapPoint *) ft_table_set_get_array (tables, "umap")->values;
  self->components = (FtPoints){ components->values, self->n_cells, components->n_values / self->n_cells };
  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    self->measures[measure] = ft_table_set_get_array (tables, measures[measure].word)->values;
  read_limits (self);

  for (size_t row = 0; row < ft_table_get_n_rows (clusters); row++)
    ft_labels_add (self->clusters, ft_table_read_text (clusters, row, "cluster"));
  for (size_t cell = 0; cell < self->n_cells; cell++)
    {
      self->fates[cell] = (FtCellFate) statuses->values[cell];
      if (self->fates[cell] == FT_CELL_KEPT)
        {
          self->clusters->codes[cell] = (guint32) codes[cell];
          self->n_kept++;
        }
    }
  return self;
}

void
ft_cell_map_free (FtCellMap *self)
{
  g_free (self->fates);
  ft_labels_unref (self->clusters);
  ft_table_set_unref (self->tables);
  g_free (self);
}
