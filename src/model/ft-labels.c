#include "model/ft-labels.h"

#include <string.h>

FtLabels *
ft_labels_new (size_t n_items)
{
  FtLabels *self = g_atomic_rc_box_new (FtLabels);

  *self = (FtLabels){ g_ptr_array_new_with_free_func (g_free), g_new (guint32, n_items), n_items,
                      g_hash_table_new (g_str_hash, g_str_equal) };
  for (size_t item = 0; item < n_items; item++)
    self->codes[item] = FT_UNLABELLED;
  return self;
}

FtLabels *
ft_labels_copy (const FtLabels *self)
{
  FtLabels *copy = ft_labels_new (self->n_items);

  for (guint code = 0; code < self->names->len; code++)
    ft_labels_add (copy, self->names->pdata[code]);
  for (size_t item = 0; item < self->n_items; item++)
    copy->codes[item] = self->codes[item];
  return copy;
}

FtLabels *
ft_labels_ref (FtLabels *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_labels (FtLabels *self)
{
  g_hash_table_unref (self->lookup);
  g_ptr_array_unref (self->names);
  g_free (self->codes);
}

void
ft_labels_unref (FtLabels *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_labels);
}

guint32
ft_labels_find (const FtLabels *self, const char *name)
{
  gpointer code = NULL;

  return g_hash_table_lookup_extended (self->lookup, name, NULL, &code) ? GPOINTER_TO_UINT (code) : FT_UNLABELLED;
}

guint32
ft_labels_add (FtLabels *self, const char *name)
{
  guint32 code = ft_labels_find (self, name);

  if (code == FT_UNLABELLED && *name != '\0')
    {
      code = self->names->len;
      g_ptr_array_add (self->names, g_strdup (name));
      g_hash_table_insert (self->lookup, self->names->pdata[code], GUINT_TO_POINTER (code));
    }
  return code;
}

const char *
ft_labels_get (const FtLabels *self, size_t item)
{
  return self->codes[item] != FT_UNLABELLED ? self->names->pdata[self->codes[item]] : "";
}

gboolean
ft_labels_equal (const FtLabels *a, const FtLabels *b)
{
  if (a == b || a == NULL || b == NULL || a->n_items != b->n_items)
    return a == b;
  for (size_t item = 0; item < a->n_items; item++)
    if (strcmp (ft_labels_get (a, item), ft_labels_get (b, item)) != 0)
      return FALSE;
  return TRUE;
}
