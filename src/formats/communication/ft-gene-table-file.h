/* ft-gene-table-file.h: tables of the enzymes and sensors of metabolites, ours or MEBOCOST's. */
#pragma once

#include "cells/communication/ft-metabolite-genes.h"
#include "formats/ft-grid.h"

typedef enum
{
  FT_GENE_TABLE_ENZYMES,
  FT_GENE_TABLE_SENSORS,
  FT_N_GENE_TABLES,
} FtGeneTableKind;

/* All three return a table as cells/communication/ft-metabolite-genes.h describes. */
FtTable *ft_gene_table_read (const FtGrid *grid, FtGeneTableKind kind, GError **error);

/* From text or the first sheet of a workbook. Errors name the file. */
FtTable *ft_gene_table_load (const char *path, FtGeneTableKind kind, GError **error);

FtTable *ft_gene_table_new_builtin (FtGeneTableKind kind);
