/* ft-labels.h: one of a few names, or none, for each of many items: the samples, clusters or types of cells.
 * Read-only once shared: to edit them, copy them. */
#pragma once

#include <glib.h>

#define FT_UNLABELLED G_MAXUINT32

typedef struct
{
  GPtrArray *names; /* Of distinct strings, none of them empty. */
  guint32 *codes;   /* For each item, an index into the names or FT_UNLABELLED. */
  size_t n_items;
  GHashTable *lookup; /* Private. */
} FtLabels;

/* All unlabelled. */
FtLabels *ft_labels_new (size_t n_items);
FtLabels *ft_labels_copy (const FtLabels *self);
FtLabels *ft_labels_ref (FtLabels *self);
void ft_labels_unref (FtLabels *self);

/* Returns the code of @name, which is added if it is new. That of "" is FT_UNLABELLED. */
guint32 ft_labels_add (FtLabels *self, const char *name);

/* Returns FT_UNLABELLED for an unknown name. */
guint32 ft_labels_find (const FtLabels *self, const char *name);

/* Returns "" for an unlabelled item. */
const char *ft_labels_get (const FtLabels *self, size_t item);

/* Whether every item has the same name in both. Either may be NULL. */
gboolean ft_labels_equal (const FtLabels *a, const FtLabels *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtLabels, ft_labels_unref)
