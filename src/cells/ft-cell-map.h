/* ft-cell-map.h: a typed, read-only view of a result of `cells`. Every array has an entry for each input cell. */
#pragma once

#include "base/ft-range.h"
#include "embed/ft-umap.h"
#include "model/ft-cells.h"

/* A cell that fails several filters is put down to the first. */
typedef enum
{
  FT_CELL_KEPT,
  FT_CELL_FEW_GENES,
  FT_CELL_MANY_GENES,
  FT_CELL_FEW_COUNTS,
  FT_CELL_MANY_COUNTS,
  FT_CELL_MITOCHONDRIAL,
  FT_CELL_RIBOSOMAL,
  FT_CELL_DOUBLET,
  FT_N_CELL_FATES,
} FtCellFate;

typedef enum
{
  FT_MEASURE_GENES,         /* How many are detected. */
  FT_MEASURE_COUNTS,        /* The sum of its values. */
  FT_MEASURE_MITOCHONDRIAL, /* Percent of that sum, as is the next. */
  FT_MEASURE_RIBOSOMAL,
  FT_MEASURE_DOUBLET_SCORE, /* From 0 to 1; NAN where it was not scored, as in processed data. */
  FT_N_CELL_MEASURES,
} FtCellMeasure;

typedef struct
{
  size_t n_cells;
  size_t n_kept;
  FtCellFate *fates;
  const float *measures[FT_N_CELL_MEASURES];
  FtRange limits[FT_N_CELL_MEASURES]; /* Those that were applied; an end without one is infinite. */
  FtLabels *clusters;                 /* "0" is the largest. A cell that was not kept is unlabelled. */
  const FtMapPoint *places;           /* NAN for a cell that was not kept, as are its components. */
  FtPoints components;                /* After Harmony, if that ran. */
  FtTableSet *tables;                 /* Private. */
} FtCellMap;

/* Keeps a reference to @tables, those of a result of `cells`. Takes about a millisecond for 100,000 cells. */
FtCellMap *ft_cell_map_new (const FtTableSet *tables);
void ft_cell_map_free (FtCellMap *self);

/* The word in tables, such as "few-genes", and a translated label, such as "Too few genes". */
const char *ft_cell_fate_get_word (FtCellFate fate);
const char *ft_cell_fate_get_label (FtCellFate fate);

/* The name of the filter behind @fate, and of its option, such as "min-genes". */
const char *ft_cell_fate_get_filter (FtCellFate fate);

/* What the filter behind @fate measures, and whether its limit is a lower one. */
FtCellMeasure ft_cell_fate_get_measure (FtCellFate fate);
gboolean ft_cell_fate_is_shortfall (FtCellFate fate);

/* The name of its column, such as "mitochondrial", and a translated label with its unit. */
const char *ft_cell_measure_get_word (FtCellMeasure measure);
const char *ft_cell_measure_get_label (FtCellMeasure measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellMap, ft_cell_map_free)
