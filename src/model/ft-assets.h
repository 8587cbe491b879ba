/* ft-assets.h: the inputs of a project besides its pathways and samples.
 * Read-only once shared: to edit them, copy them. NULL stands for none at all, except in the setters. */
#pragma once

#include "model/ft-cells.h"
#include "model/ft-model.h"

/* Tables that one analysis or page reads, such as growth curves or gene sets. */
typedef struct
{
  const char *name; /* Interned. */
  FtTableSet *tables;
} FtAttachment;

typedef struct
{
  FtCells *cells;
  FtModel *network; /* The genome-scale model. */
  FtAttachment *attachments;
  size_t n_attachments;
} FtAssets;

FtAssets *ft_assets_copy (const FtAssets *self);
FtAssets *ft_assets_ref (FtAssets *self);
void ft_assets_unref (FtAssets *self);

/* Each returns NULL for what is not there. An attachment may come from a project file, so check its columns. */
FtCells *ft_assets_get_cells (const FtAssets *self);
FtModel *ft_assets_get_network (const FtAssets *self);
FtTableSet *ft_assets_get_attachment (const FtAssets *self, const char *name);

/* Each keeps a reference, or removes the part when given NULL. */
void ft_assets_set_cells (FtAssets *self, FtCells *cells);
void ft_assets_set_network (FtAssets *self, FtModel *network);
void ft_assets_set_attachment (FtAssets *self, const char *name, FtTableSet *tables);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtAssets, ft_assets_unref)
