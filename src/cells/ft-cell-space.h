/* ft-cell-space.h: the principal components of cells' variable genes, log-normalised, scaled and clipped. */
#pragma once

#include "cells/ft-variable-genes.h"
#include "embed/ft-components.h"

typedef struct
{
  const FtCells *cells; /* Borrowed. */
  GArray *genes;        /* Of FtVariableGene. */
  FtComponents *components;

  /* Private. */
  guint32 *columns; /* Per gene of the data; one past the last for a gene that is not variable. */
  float *means;
  float *scales;
} FtCellSpace;

/* The components have a row for each cell of @subset. Begins two stages of the run's progress. */
FtCellSpace *ft_cell_space_new (const FtCellSubset *subset, size_t n_genes, size_t n_components, const FtRun *run,
                                GError **error);
void ft_cell_space_free (FtCellSpace *self);

/* The scores of @n made-up cells, each with the counts of two @parents in turn. Fails only when cancelled. */
float *ft_cell_space_place_doublets (const FtCellSpace *self, const guint32 *parents, size_t n, const FtRun *run,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellSpace, ft_cell_space_free)
