#include "app/export/ft-table-order.h"

#include "figure/ft-out-of-date.h"
#include "project/ft-analysis.h"

FtTable *
ft_table_order_dup_table (const FtTableOrder *self)
{
  g_autoptr (FtTable) table = NULL;

  if (self->table != NULL)
    table = ft_table_ref (self->table);
  else if (self->result != NULL)
    table = ft_result_dup_table (self->result, self->name);
  return table != NULL && self->is_out_of_date ? ft_table_new_out_of_date (table) : g_steal_pointer (&table);
}

FtTableOrder *
ft_table_order_copy (const FtTableOrder *self)
{
  if (self->table != NULL)
    ft_table_ref (self->table);
  if (self->result != NULL)
    ft_result_ref (self->result);
  return g_memdup2 (self, sizeof *self);
}

void
ft_table_order_free (FtTableOrder *self)
{
  g_clear_pointer (&self->table, ft_table_unref);
  g_clear_pointer (&self->result, ft_result_unref);
  g_free (self);
}
