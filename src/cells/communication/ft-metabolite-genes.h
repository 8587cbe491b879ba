/* ft-metabolite-genes.h: which genes of the cells make, use and sense each metabolite. */
#pragma once

#include "base/ft-table.h"
#include "model/ft-expression.h"

/* Tables of enzymes and of sensors have these text columns, in this order, and a row for each gene. */
typedef enum
{
  FT_GENE_TABLE_METABOLITE,
  FT_GENE_TABLE_ID, /* Such as HMDB's; may be empty. */
  FT_GENE_TABLE_GENE,
  FT_GENE_TABLE_ROLE,
  FT_N_GENE_TABLE_COLUMNS,
} FtGeneTableColumn;

typedef enum
{
  FT_GENE_MAKES,
  FT_GENE_USES,
  FT_GENE_SENSES,
  FT_N_GENE_ROLES,
} FtGeneRole;

/* "product", "substrate" or "sensor", as in the column FT_GENE_TABLE_ROLE. */
const char *ft_gene_role_get_name (FtGeneRole role);

FtTable *ft_gene_table_new (void);

/* Distinct places in FtMetaboliteGenes' own list of genes. */
typedef struct
{
  size_t *places;
  size_t n;
} FtGeneList;

typedef struct
{
  char *name; /* Unique. */
  char *id;
  FtGeneList lists[FT_N_GENE_ROLES];
  gboolean is_in_enzymes; /* Whether or not the cells have those genes. */
} FtMetaboliteEntry;

typedef struct
{
  FtMetaboliteEntry *metabolites;
  size_t n_metabolites;
  size_t *genes; /* Columns of the expression. */
  size_t n_genes;
} FtMetaboliteGenes;

/* Joins the tables by id or, where one is missing, by name. Genes that @expression lacks are left out. */
FtMetaboliteGenes *ft_metabolite_genes_new (const FtTable *enzymes, const FtTable *sensors,
                                            const FtExpression *expression);
void ft_metabolite_genes_free (FtMetaboliteGenes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtMetaboliteGenes, ft_metabolite_genes_free)
