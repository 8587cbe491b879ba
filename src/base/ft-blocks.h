/* ft-blocks.h: the normal equations of a least-squares problem whose residuals fall in blocks, each with unknowns of
 * its own beside those that all share. Time and memory grow in step with the number of blocks. */
#pragma once

#include "base/ft-range.h"

/* The shared unknowns come first, then each block's own in turn. The Jacobian has a column for each shared unknown,
 * then @n_own columns in which every block has the derivatives for its own. */
typedef struct
{
  size_t n_shared;
  size_t n_own;
  size_t n_blocks;
  const size_t *starts; /* Into the residuals; one more than there are blocks. */
} FtBlocks;

typedef struct _FtBlockSystem FtBlockSystem;

/* How far the unknowns at a minimum can be trusted. An unknown with equal bounds is held: it has no variance, and the
 * slopes say how the others would follow it. One that the residuals say nothing of has the width of its bounds as SD.
 */
typedef struct
{
  double *covariance;    /* Of the shared unknowns, scaled so that 1.96 SDs make a 95% interval. */
  double *slopes;        /* Likewise square: of the free unknown in the row on the held one in the column. */
  double *own_variances; /* For each block's own unknowns, were the shared ones known. */
  double *own_slopes;    /* For each of those, a row of its slopes on the shared ones. */
} FtUncertainty;

/* Borrows @blocks. */
FtBlockSystem *ft_block_system_new (const FtBlocks *blocks);
void ft_block_system_free (FtBlockSystem *self);

/* Measures each unknown in units of its entry in @sizes, unless that is NULL. */
void ft_block_system_fill (FtBlockSystem *self, const double *jacobian, const double *residuals, const double *sizes);

/* Writes a damped @step within @bounds, each of which holds 0. Returns what it promises to gain, or NAN. */
double ft_block_system_solve (FtBlockSystem *self, double damping, const FtRange *bounds, double *step);

/* The noise is taken from the residuals. Where leaving out one block at a time moves a shared unknown by more than
 * that noise explains, as when blocks differ in ways that the model lacks, its variance is widened to match. */
FtUncertainty ft_block_system_get_uncertainty (FtBlockSystem *self, const FtRange *bounds);
void ft_uncertainty_clear (FtUncertainty *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtBlockSystem, ft_block_system_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtUncertainty, ft_uncertainty_clear)
