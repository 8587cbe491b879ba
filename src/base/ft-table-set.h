/* ft-table-set.h: named tables and arrays: what an analysis returns and what an HDF5 file stores.
 * Read-only once shared. */
#pragma once

#include "base/ft-table.h"

typedef struct
{
  const char *name; /* Interned. */
  FtTable *table;
} FtNamedTable;

/* Bulk numbers that nobody reads as a table, such as a network's weights. */
typedef struct
{
  const char *name; /* Interned. */
  float *values;
  size_t n_values;
} FtNamedArray;

typedef struct
{
  FtNamedTable *tables; /* The first is the main one. */
  size_t n_tables;
  FtNamedArray *arrays;
  size_t n_arrays;
} FtTableSet;

FtTableSet *ft_table_set_new (void);
FtTableSet *ft_table_set_ref (FtTableSet *self);
void ft_table_set_unref (FtTableSet *self);

/* Adds an empty table, and lends it. Its first columns are @texts and then @numbers: names separated by spaces. */
FtTable *ft_table_set_add_table (FtTableSet *self, const char *name, const char *texts, const char *numbers);

/* Both take ownership. */
void ft_table_set_take_table (FtTableSet *self, const char *name, FtTable *table);
void ft_table_set_take_array (FtTableSet *self, const char *name, float *values, size_t n_values);

/* Both return NULL for an unknown name. */
FtTable *ft_table_set_get_table (const FtTableSet *self, const char *name);
const FtNamedArray *ft_table_set_get_array (const FtTableSet *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtTableSet, ft_table_set_unref)
