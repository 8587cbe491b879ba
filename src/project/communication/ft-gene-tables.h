/* ft-gene-tables.h: the enzymes and sensors that a project uses: the user's own, or else the built-in ones. */
#pragma once

#include "formats/communication/ft-gene-table-file.h"
#include "model/ft-assets.h"

/* The attachments' names, by FtGeneTableKind and NULL-terminated. */
extern const char *const ft_gene_table_attachments[FT_N_GENE_TABLES + 1];

/* Reads a file as such an attachment. Errors name the file. */
FtTableSet *ft_gene_tables_load (const char *path, FtGeneTableKind kind, GError **error);

/* The name of the file that the user's table came from, or NULL where the built-in one is used. */
const char *ft_gene_tables_get_source (const FtAssets *assets, FtGeneTableKind kind);

/* Looks up both tables' genes in the cells of @assets. Fails if an attachment is damaged. */
FtMetaboliteGenes *ft_gene_tables_resolve (const FtAssets *assets, GError **error);

/* Names the metabolites in the user's table of sensors that the enzymes lack. */
void ft_gene_tables_add_warning (const FtAssets *assets, GStrvBuilder *warnings);

/* For a paragraph of methods: where a table came from. */
char *ft_gene_tables_dup_origin (const FtAssets *assets, FtGeneTableKind kind);
