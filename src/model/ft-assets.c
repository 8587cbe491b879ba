#include "model/ft-assets.h"

FtAssets *
ft_assets_copy (const FtAssets *self)
{
  FtAssets *copy = g_atomic_rc_box_new0 (FtAssets);

  ft_assets_set_cells (copy, ft_assets_get_cells (self));
  ft_assets_set_network (copy, ft_assets_get_network (self));
  for (size_t i = 0; self != NULL && i < self->n_attachments; i++)
    ft_assets_set_attachment (copy, self->attachments[i].name, self->attachments[i].tables);
  return copy;
}

FtAssets *
ft_assets_ref (FtAssets *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_assets (FtAssets *self)
{
  g_clear_pointer (&self->cells, ft_cells_unref);
  g_clear_pointer (&self->network, ft_model_unref);
  for (size_t i = 0; i < self->n_attachments; i++)
    ft_table_set_unref (self->attachments[i].tables);
  g_free (self->attachments);
}

void
ft_assets_unref (FtAssets *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_assets);
}

FtCells *
ft_assets_get_cells (const FtAssets *self)
{
  return self != NULL ? self->cells : NULL;
}

FtModel *
ft_assets_get_network (const FtAssets *self)
{
  return self != NULL ? self->network : NULL;
}

static size_t
find_attachment (const FtAssets *self, const char *name)
{
  for (size_t i = 0; self != NULL && i < self->n_attachments; i++)
    if (g_str_equal (self->attachments[i].name, name))
      return i;
  return FT_NONE;
}

FtTableSet *
ft_assets_get_attachment (const FtAssets *self, const char *name)
{
  const size_t index = find_attachment (self, name);

  return index != FT_NONE ? self->attachments[index].tables : NULL;
}

void
ft_assets_set_cells (FtAssets *self, FtCells *cells)
{
  g_autoptr (FtCells) previous = self->cells;

  self->cells = cells != NULL ? ft_cells_ref (cells) : NULL;
}

void
ft_assets_set_network (FtAssets *self, FtModel *network)
{
  g_autoptr (FtModel) previous = self->network;

  self->network = network != NULL ? ft_model_ref (network) : NULL;
}

void
ft_assets_set_attachment (FtAssets *self, const char *name, FtTableSet *tables)
{
  const size_t index = find_attachment (self, name);
  g_autoptr (FtTableSet) previous = ft_assets_get_attachment (self, name);

  if (index != FT_NONE)
    FT_REMOVE (self->attachments, self->n_attachments, index);
  if (tables != NULL)
    FT_APPEND (self->attachments, self->n_attachments,
               ((FtAttachment){ g_intern_string (name), ft_table_set_ref (tables) }));
}
