/* ft-cell-problem.h: the numbers of one neural flux fit, laid out for speed. It knows no names and no pathway.
 *
 * Each reaction has a perceptron from its genes to its flux. Cells come in blocks that share their reactions and
 * balances, as the cells of one type in one sample do. Read-only once it is filled. */
#pragma once

#include "base/ft-array.h"
#include "model/ft-sparse.h"

#define FT_FLUX_HIDDEN ((size_t) 8)

/* The cells of a chunk, and the multiple to which the last chunk of a block is padded. */
#define FT_FLUX_CHUNK ((size_t) 256)
#define FT_FLUX_PADDING ((size_t) 16)

typedef enum
{
  FT_LOSS_BALANCE,
  FT_LOSS_SIGN,
  FT_LOSS_SCALE,
  FT_LOSS_CELL, /* See FtFluxGuide. */
  FT_LOSS_TISSUE,
  FT_N_LOSS_TERMS,
} FtLossTerm;

/* How expression enters each cell's loss, and what a chunk's guides then are. */
typedef enum
{
  FT_GUIDE_CORRELATION,   /* Of its fluxes with their expression, which the guides have standardised. */
  FT_GUIDE_ISOTOPOLOGUES, /* Their balances, of the fluxes times the guides: 1 / (0.01 + expression). */
  FT_GUIDE_ANCHORS,       /* Each flux should be its guide: its type's mean flux, times its relative expression. */
} FtFluxGuide;

typedef struct
{
  gboolean is_replay; /* Sharp corners in the loss, and a correlation that may have either sign. */
  gboolean has_bias;
  gboolean bends_output; /* The output goes through the activation too. */
  gboolean is_scale_absolute;
  FtFluxGuide guide;
  double weights[FT_N_LOSS_TERMS];
} FtFluxLoss;

/* Its weights are rows of FT_FLUX_HIDDEN: one for each gene, one for the output, and one that starts with the bias. */
typedef struct
{
  size_t *columns; /* Of the genes that were found, in the blocks where it is active. */
  size_t *ranks;   /* Of each among the padded inputs; ascending. */
  size_t n_genes;
  size_t n_listed; /* Found or not. */
  size_t start;    /* Of its weights. */
} FtPerceptron;

typedef struct
{
  size_t n_cells;
  size_t n_columns;
  size_t first_chunk;
  size_t *reactions; /* The active ones. */
  size_t n_reactions;
  FtSparse balances; /* In both, a column is an index into the active reactions. */
  FtSparse isotopologues;
} FtFluxBlock;

/* Each array has one value for each padded cell. */
typedef struct
{
  size_t block;
  size_t first_cell; /* Within the block. */
  size_t n_cells;
  size_t n_padded;
  float **columns; /* NULL for a gene that is zero throughout. */
  float *present;  /* 1 for a cell and 0 for padding. */
  float *activity;
  float *guides; /* For each active reaction in turn. */
} FtFluxChunk;

/* The total of one reaction over the cells of one block, times a coefficient, as part of a pooled balance. */
typedef struct
{
  size_t block;
  size_t reaction;
  double coefficient;
} FtPooledPart;

/* A balance between blocks, whose square is added to the loss. */
typedef struct
{
  FtLossTerm term;
  FtPooledPart *parts;
  size_t n_parts;
  double scale;       /* By which the coefficients were multiplied to weigh it. */
  gboolean is_anchor; /* It holds one mean flux at the target. Otherwise that is 0. */
  double target;
  size_t owner; /* These two are for its maker, to tell which it is. */
  size_t subject;
} FtPooledBalance;

typedef struct
{
  FtFluxLoss loss;
  size_t n_padded_inputs; /* The published programs give each perceptron all genes, and zero those of others. */
  FtPerceptron *perceptrons;
  size_t n_reactions;
  size_t n_weights;
  FtFluxBlock *blocks;
  size_t n_blocks;
  FtFluxChunk *chunks;
  size_t n_chunks;
  FtPooledBalance *pooled;
  size_t n_pooled;
  size_t n_cells;
} FtCellProblem;

typedef struct
{
  const double *values; /* A row of n_columns for each cell. */
  size_t n_cells;
  size_t n_columns;
  const double *activity; /* What each cell's fluxes should add up to. */
  const size_t *reactions;
  size_t n_reactions;
  const FtSparse *balances; /* In both, a column is one of the problem's reactions. The second may be NULL. */
  const FtSparse *isotopologues;
  const double *anchors;    /* For FT_GUIDE_ANCHORS, of each of the problem's reactions: the mean flux, */
  const double *expression; /* and the mean expression that goes with it. */
} FtBlockSpec;

FtCellProblem *ft_cell_problem_new (FtFluxLoss loss, size_t n_padded_inputs);
void ft_cell_problem_free (FtCellProblem *self);

/* All reactions come before any block. Each copies what it is given. */
void ft_cell_problem_add_reaction (FtCellProblem *self, const FtPerceptron *perceptron);
void ft_cell_problem_add_block (FtCellProblem *self, const FtBlockSpec *spec);
void ft_cell_problem_add_pooled (FtCellProblem *self, const FtPooledBalance *balance);

/* The mean level in @row of the genes that are listed, found or not. */
double ft_perceptron_get_expression (const FtPerceptron *self, const double *row);

static inline size_t
ft_perceptron_count_weights (const FtPerceptron *self)
{
  return (self->n_genes + 2) * FT_FLUX_HIDDEN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellProblem, ft_cell_problem_free)
