/* ft-module-tables.h: a map of modules in scFEA's tables, as a model with a reaction and a cell step for each. */
#pragma once

#include "formats/ft-grid.h"
#include "model/ft-model.h"

#define FT_MAX_MODULES 5000

typedef enum
{
  FT_MODULE_GENES,       /* module_gene */
  FT_MODULE_AMOUNTS,     /* cmMat */
  FT_MODULE_METABOLITES, /* cName */
  FT_MODULE_LABELS,      /* mmMat; this and the next may both be missing. */
  FT_MODULE_MASSES,      /* mName */
  FT_N_MODULE_TABLES,
} FtModuleTable;

typedef struct
{
  FtGrid *grids[FT_N_MODULE_TABLES];
  char *names[FT_N_MODULE_TABLES]; /* Of the files, for messages. */
} FtModuleTables;

/* Whether @path is a folder, or is named as a table of modules and their genes. */
gboolean ft_module_tables_match (const char *path);

/* Fills a zeroed @self with the tables in such a folder, or those that go with such a table. */
gboolean ft_module_tables_load (FtModuleTables *self, const char *path, GError **error);
void ft_module_tables_clear (FtModuleTables *self);

/* Returns a model that has passed ft_model_check(). Genes such as "PHGDH_g" give cell types, by their letters. */
FtModel *ft_module_tables_read (const FtModuleTables *self, const char *name, GError **error);

/* Returns a copy of @pathway with its steps in the order of @tables, if those describe the same network. Else NULL. */
FtModel *ft_module_tables_recognise (const FtModel *tables, const FtModel *pathway);

/* Gives the cell types of @tables the names and tissues that they have in @pathway, if it has all their letters. */
gboolean ft_module_tables_name_types (FtModel *tables, const FtModel *pathway);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtModuleTables, ft_module_tables_clear)
