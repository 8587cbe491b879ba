/* ft-model-index.h: finding many parts of a large model by their ids, each in constant time. */
#pragma once

#include "model/ft-model.h"

/* From ids to indices. It borrows the ids, which is safe for interned ones. */
typedef GHashTable FtIndex;

FtIndex *ft_index_new (void);
void ft_index_free (FtIndex *self);

/* Returns FALSE, and keeps the earlier entry, if @id is there already. */
gboolean ft_index_add (FtIndex *self, const char *id, size_t index);

/* Returns FT_NONE for an unknown id. */
size_t ft_index_find (FtIndex *self, const char *id);

FtIndex *ft_model_index_reactions (const FtModel *model);
FtIndex *ft_model_index_genes (const FtModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtIndex, ft_index_free)
