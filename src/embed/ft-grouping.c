#include "embed/ft-grouping.h"

FtGrouping
ft_grouping_new (const guint32 *codes, size_t n_items, size_t n_groups)
{
  const FtGrouping self = { g_new0 (guint32, n_items), g_new0 (size_t, n_groups + 1) };

  for (size_t item = 0; item < n_items; item++)
    self.starts[codes[item]]++;
  for (size_t group = 0; group < n_groups; group++)
    self.starts[group + 1] += self.starts[group];

  /* Filling each group from the back leaves its end at its start. */
  for (size_t item = n_items; item-- > 0;)
    self.items[--self.starts[codes[item]]] = (guint32) item;
  return self;
}

FtGrouping
ft_grouping_new_shuffled (const guint32 *codes, size_t n_items, size_t n_groups, FtRng *rng)
{
  g_autofree guint32 *order = ft_dup_shuffled (n_items, rng);
  g_autofree guint32 *shuffled = g_new (guint32, n_items);

  for (size_t i = 0; i < n_items; i++)
    shuffled[i] = codes[order[i]];

  const FtGrouping self = ft_grouping_new (shuffled, n_items, n_groups);

  for (size_t i = 0; i < n_items; i++)
    self.items[i] = order[self.items[i]];
  return self;
}

void
ft_grouping_clear (FtGrouping *self)
{
  g_clear_pointer (&self->items, g_free);
  g_clear_pointer (&self->starts, g_free);
}

guint32 *
ft_dup_shuffled (size_t n, FtRng *rng)
{
  guint32 *order = g_new0 (guint32, n);

  for (size_t i = 0; i < n; i++)
    {
      const size_t other = ft_rng_below (rng, i + 1);

      order[i] = order[other];
      order[other] = (guint32) i;
    }
  return order;
}
