/* ft-activity.h: reaction activity scores: each gene rule on each cell's expression, with "or" as a sum. */
#pragma once

#include "cobra/ft-level-grid.h"
#include "denoise/ft-denoise.h"
#include "model/ft-model.h"

/* A smaller matrix is taken for a chosen panel of genes, and is never filtered. */
#define FT_MIN_TRANSCRIPTOME_GENES 2000

typedef struct
{
  size_t n_cells;
  size_t *cells; /* The index of each in the data. */
  size_t n_reactions;
  size_t *reactions; /* Those of the model that have a score, in its order. */
  float *scores;     /* A row of n_reactions for each cell; finite and not negative. */

  double *zeros_before; /* Per reaction, the share of cells that scored 0 before any denoising. */
  size_t n_genes_found;
} FtActivity;

/* Counts are scaled to a million per cell, logged values are unlogged, and other values are taken as they are.
 * Of counts, cells with fewer than @min_genes are left out, and genes seen in fewer than three cells count as not
 * measured. @aliases is as in ft-gene-match.h. With @denoising, the genes are denoised first. */
FtActivity *ft_activity_new (const FtModel *model, const FtCells *cells, const FtTableSet *aliases, size_t min_genes,
                             const FtDenoiseSettings *denoising, const FtRun *run, GError **error);

/* From scores that were made elsewhere. Fails if one is missing or negative, or no reaction is the model's. */
FtActivity *ft_activity_new_given (const FtModel *model, const FtLevelGrid *grid, GError **error);
void ft_activity_free (FtActivity *self);

gboolean ft_activity_denoise (FtActivity *self, const FtDenoiseSettings *denoising, const FtRun *run, GError **error);

/* Per reaction, the share of cells that score 0. */
double *ft_activity_dup_zeros (const FtActivity *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtActivity, ft_activity_free)
