/* ft-gene-sets-file.h: gene sets from a GMT file: on each line a name, a description and genes. */
#pragma once

#include "base/ft-table-set.h"

/* Returns what the attachment "gene-sets" holds: the table "sets", with the text columns set and gene, in the file's
 * order and without repeats. Errors name the file. */
FtTableSet *ft_gene_sets_load (const char *path, GError **error);
FtTableSet *ft_gene_sets_parse (GBytes *contents, GError **error);

/* The markers of the simulated cells' types. */
FtTableSet *ft_gene_sets_new_example (void);
