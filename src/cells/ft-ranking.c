#include "cells/ft-ranking.h"

static int
compare_descending (gconstpointer a, gconstpointer b, gpointer data)
{
  const double *values = data;
  const double first = values[*(const guint32 *) a];
  const double second = values[*(const guint32 *) b];

  return (first < second) - (first > second);
}

guint32 *
ft_dup_descending_order (const double *values, size_t n)
{
  guint32 *order = g_new (guint32, n);

  for (size_t i = 0; i < n; i++)
    order[i] = (guint32) i;
  g_qsort_with_data (order, (int) n, sizeof *order, compare_descending, (gpointer) values);
  return order;
}
