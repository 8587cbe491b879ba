/* ft-ranking.h: genes in the order of a number. */
#pragma once

#include <glib.h>

/* The indices of @values, the greatest first. Ties keep their order. None may be NAN. */
guint32 *ft_dup_descending_order (const double *values, size_t n);
