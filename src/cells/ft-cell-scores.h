/* ft-cell-scores.h: a typed, read-only view of a result of `scores`. Every array has an entry for each input cell. */
#pragma once

#include "embed/ft-umap.h"
#include "model/ft-cells.h"

#define FT_N_BUTTERFLY_STATES 4
#define FT_N_CYCLE_SCORES 2

typedef struct
{
  const char *name;
  const float *values; /* NAN for a cell that was not kept, and for all if the data have none of its genes. */
} FtSetScore;

typedef struct
{
  size_t n_cells;
  const float *kept; /* 1 or 0. */
  FtSetScore *sets;  /* The user's, in their order. */
  size_t n_sets;
  const float *s_scores; /* Like the values of a set. */
  const float *g2m_scores;
  FtLabels *phases;   /* "G1", "S" and "G2M"; unlabelled without both scores. */
  FtTableSet *tables; /* Private. */
} FtCellScores;

/* Keeps a reference to @tables, those of a result of `scores`. */
FtCellScores *ft_cell_scores_new (const FtTableSet *tables);
void ft_cell_scores_free (FtCellScores *self);

/* The butterfly plot (Neftel et al. 2019) of four @states, indices into the sets, whose corners are the top left, top
 * right, bottom left and bottom right. y is the best score of the top pair less that of the bottom pair, and x is
 * log2 (1 + the difference within the better pair). Returns a place for each cell; NAN where a score is. */
FtMapPoint *ft_cell_scores_dup_butterfly (const FtCellScores *self, const size_t states[FT_N_BUTTERFLY_STATES]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellScores, ft_cell_scores_free)
