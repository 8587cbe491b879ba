/* ft-diffusion.h: MAGIC's random walk among neighbouring cells. */
#pragma once

#include "denoise/ft-closest.h"

/* With more cells and more genes than this, neighbours are found on so many principal components. */
#define FT_MAGIC_COMPONENTS ((size_t) 100)

typedef struct _FtDiffusion FtDiffusion;

/* Fails only when cancelled. */
FtDiffusion *ft_diffusion_new (FtCellPoints points, const FtRun *run, GError **error);
void ft_diffusion_free (FtDiffusion *self);

/* Takes three steps. @values has a row of @n_columns per cell, and is overwritten; the result goes to @smoothed. */
void ft_diffusion_apply (const FtDiffusion *self, double *values, size_t n_columns, double *smoothed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtDiffusion, ft_diffusion_free)
