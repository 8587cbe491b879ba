/* ft-diffusion.h: MAGIC's random walk among neighbouring cells. */
#pragma once

#include "denoise/ft-closest.h"

typedef struct _FtDiffusion FtDiffusion;

/* Fails only when cancelled. */
FtDiffusion *ft_diffusion_new (FtCellPoints points, const FtRun *run, GError **error);
void ft_diffusion_free (FtDiffusion *self);

/* Takes three steps. @values has a row of @n_columns per cell, and is overwritten; the result goes to @smoothed. */
void ft_diffusion_apply (const FtDiffusion *self, double *values, size_t n_columns, double *smoothed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtDiffusion, ft_diffusion_free)
