#include "model/ft-model-index.h"

FtIndex *
ft_index_new (void)
{
  return g_hash_table_new (g_str_hash, g_str_equal);
}

void
ft_index_free (FtIndex *self)
{
  g_hash_table_unref (self);
}

/* Entries are one more than the index, so that a missing one reads as FT_NONE. */
gboolean
ft_index_add (FtIndex *self, const char *id, size_t index)
{
  return !g_hash_table_contains (self, id) && g_hash_table_insert (self, (gpointer) id, GSIZE_TO_POINTER (index + 1));
}

size_t
ft_index_find (FtIndex *self, const char *id)
{
  return GPOINTER_TO_SIZE (g_hash_table_lookup (self, id)) - 1;
}

FtIndex *
ft_model_index_reactions (const FtModel *model)
{
  FtIndex *index = ft_index_new ();

  for (size_t i = 0; i < model->n_reactions; i++)
    ft_index_add (index, model->reactions[i].id, i);
  return index;
}

FtIndex *
ft_model_index_genes (const FtModel *model)
{
  FtIndex *index = ft_index_new ();

  for (size_t i = 0; i < model->n_genes; i++)
    ft_index_add (index, model->genes[i].id, i);
  return index;
}
