/* ft-table-order.h: a table to export, in a form that is quick to take from a page. Any thread may then make it. */
#pragma once

#include "model/ft-result.h"

typedef struct
{
  FtTable *table; /* Or else the table of that name in the result. */
  FtResult *result;
  const char *name;
  gboolean is_out_of_date;
} FtTableOrder;

/* With a column that says so if it is out of date. NULL if there is no table. */
FtTable *ft_table_order_dup_table (const FtTableOrder *self);
FtTableOrder *ft_table_order_copy (const FtTableOrder *self);
void ft_table_order_free (FtTableOrder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtTableOrder, ft_table_order_free)
