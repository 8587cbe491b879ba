/* ft-grouping.h: orders of items: by group, or at random. */
#pragma once

#include "base/ft-rng.h"

typedef struct
{
  guint32 *items; /* Group after group, ascending within each. */
  size_t *starts; /* Of each group among them, and then their end. */
} FtGrouping;

/* Each of the @n_items @codes is below @n_groups. */
FtGrouping ft_grouping_new (const guint32 *codes, size_t n_items, size_t n_groups);

/* The same, in a random order within each group. */
FtGrouping ft_grouping_new_shuffled (const guint32 *codes, size_t n_items, size_t n_groups, FtRng *rng);
void ft_grouping_clear (FtGrouping *self);

static inline size_t
ft_grouping_count (const FtGrouping *self, size_t group)
{
  return self->starts[group + 1] - self->starts[group];
}

/* The numbers below @n in a random order. */
guint32 *ft_dup_shuffled (size_t n, FtRng *rng);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtGrouping, ft_grouping_clear)
