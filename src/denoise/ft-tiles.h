/* ft-tiles.h: a sparse matrix with a row per cell, laid out for repeated products with its scatter matrix. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-sparse.h"

#define FT_TILE_VECTORS ((size_t) 32)

typedef struct _FtTiles FtTiles;

/* Copies @matrix, at four bytes and five significant digits an entry. Borrows @run. Fails only when cancelled. */
FtTiles *ft_tiles_new (const FtSparse *matrix, const FtRun *run, GError **error);
void ft_tiles_free (FtTiles *self);

/* Multiplies FT_TILE_VECTORS rows of @vectors by the scatter matrix of the genes about their @means. */
gboolean ft_tiles_multiply (FtTiles *self, const double *means, const float *vectors, float *products, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtTiles, ft_tiles_free)
