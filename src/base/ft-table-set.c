#include "base/ft-table-set.h"

FtTableSet *
ft_table_set_new (void)
{
  return g_atomic_rc_box_new0 (FtTableSet);
}

FtTableSet *
ft_table_set_ref (FtTableSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_set (FtTableSet *self)
{
  for (size_t i = 0; i < self->n_tables; i++)
    ft_table_unref (self->tables[i].table);
  for (size_t i = 0; i < self->n_arrays; i++)
    g_free (self->arrays[i].values);
  g_free (self->tables);
  g_free (self->arrays);
}

void
ft_table_set_unref (FtTableSet *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_set);
}

FtTable *
ft_table_set_add_table (FtTableSet *self, const char *name, const char *texts, const char *numbers)
{
  FtTable *table = ft_table_new ();

  ft_table_add_column_list (table, FT_COLUMN_TEXT, texts);
  ft_table_add_column_list (table, FT_COLUMN_NUMBER, numbers);
  ft_table_set_take_table (self, name, table);
  return table;
}

void
ft_table_set_take_table (FtTableSet *self, const char *name, FtTable *table)
{
  FT_APPEND (self->tables, self->n_tables, ((FtNamedTable){ g_intern_string (name), table }));
}

void
ft_table_set_take_array (FtTableSet *self, const char *name, float *values, size_t n_values)
{
  FT_APPEND (self->arrays, self->n_arrays, ((FtNamedArray){ g_intern_string (name), values, n_values }));
}

FtTable *
ft_table_set_get_table (const FtTableSet *self, const char *name)
{
  for (size_t i = 0; i < self->n_tables; i++)
    if (g_str_equal (self->tables[i].name, name))
      return self->tables[i].table;
  return NULL;
}

const FtNamedArray *
ft_table_set_get_array (const FtTableSet *self, const char *name)
{
  for (size_t i = 0; i < self->n_arrays; i++)
    if (g_str_equal (self->arrays[i].name, name))
      return &self->arrays[i];
  return NULL;
}
