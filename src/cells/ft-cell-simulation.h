/* ft-cell-simulation.h: made-up counts with a known truth, for tests, benchmarks and the example. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-cells.h"

/* Start from FT_CELL_SIMULATION_DEFAULTS. */
typedef struct
{
  guint64 seed;
  size_t n_cells;
  size_t n_genes; /* At least 100. The first 13 are mitochondrial (MT-…), the next 40 ribosomal, the rest G54 and on. */
  size_t n_types;       /* Named T1 and on; each is a little rarer than the one before. */
  size_t n_samples;     /* Named S1 and on; each is a run of cells. */
  double depth;         /* The median counts in a cell. 5,000 finds about 2,000 of 20,000 genes. */
  double marker_share;  /* Of the genes, that each type raises. */
  double marker_fold;   /* By about this much. */
  double batch_effect;  /* The SD of the natural log of each sample's factor on each gene. */
  double doublet_share; /* Of the cells, that are two of different types. */
  double damaged_share; /* Of the cells, with a tenth of the counts and about 30% of them mitochondrial. */
} FtCellSimulation;

#define FT_CELL_SIMULATION_DEFAULTS                                                                                    \
  ((FtCellSimulation){ .seed = 1,                                                                                      \
                       .n_cells = 1000,                                                                                \
                       .n_genes = 2000,                                                                                \
                       .n_types = 5,                                                                                   \
                       .n_samples = 1,                                                                                 \
                       .depth = 5000.0,                                                                                \
                       .marker_share = 0.03,                                                                           \
                       .marker_fold = 5.0 })

/* The types are the true ones; a doublet has that of its first cell. The annotation "quality" is "good", "doublet" or
 * "damaged". Fails only when cancelled. */
FtCells *ft_cells_simulate (const FtCellSimulation *spec, const FtRun *run, GError **error);

/* The same with named genes and chosen means. */
typedef struct
{
  const char *const *genes; /* NULL-terminated, as are the next two. */
  const char *const *types;
  const char *const *samples;
  const double *type_shares; /* Relative. */

  /* Multiplies the @means of the named genes for one sample and type. Each starts near 1 count in 10,000. A type may be
   * listed more than once, for its different states. */
  void (*adjust) (gconstpointer data, size_t sample, size_t type, double *means);
  gconstpointer data;
} FtCellDesign;

/* @design names the genes after the ribosomal ones, and all the types and samples, as many as @spec says. */
FtCells *ft_cells_simulate_design (const FtCellSimulation *spec, const FtCellDesign *design, const FtRun *run,
                                   GError **error);
