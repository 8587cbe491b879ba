/* ft-level-grid.h: a number for each gene or reaction in each sample or cell, kept as tables so that a project can
 * hold it. */
#pragma once

#include "base/ft-table-set.h"

typedef enum
{
  FT_LEVELS_AMOUNTS,      /* Of genes' expression or reactions' activity. */
  FT_LEVELS_GENE_CLASSES, /* An FtConfidence for each gene, as from stained tissue. */
  FT_LEVELS_REACTION_CLASSES,
  FT_N_LEVEL_KINDS,
} FtLevelKind;

/* Borrows from its tables. */
typedef struct
{
  FtLevelKind kind;
  size_t n_items;
  size_t n_samples;
  const FtTable *items; /* The names are in the first column of each. */
  const FtTable *samples;
  const float *values; /* A row of n_items for each sample. NAN where nothing was measured. */
  const char *source;  /* The name of the file, or NULL. */
} FtLevelGrid;

/* Takes ownership of @values. */
FtTableSet *ft_level_grid_pack (FtLevelKind kind, const char *const *items, const char *const *samples, float *values);

void ft_level_grid_set_source (FtTableSet *tables, const char *file_name);

/* The same levels with the items as the samples, and the samples as the items. */
FtTableSet *ft_level_grid_pack_turned (const FtLevelGrid *grid);

/* Fails if @tables, which may come from a project file, are not such a grid. */
gboolean ft_level_grid_unpack (const FtTableSet *tables, FtLevelGrid *grid, GError **error);
