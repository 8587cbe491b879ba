/* ft-gene-names.h: what the name of a gene looks like, and the symbols of human and mouse Ensembl ids. */
#pragma once

#include <glib.h>

/* The length of the Ensembl gene id, of any species, that @name starts with, less its version; 0 if there is none. */
size_t ft_ensembl_id_measure (const char *name);

/* The symbol of a human protein-coding gene or of a mouse gene with a human ortholog, or NULL. */
const char *ft_ensembl_id_find_symbol (const char *id);

/* Whether @name is an Ensembl id, or in any letter case a human symbol, perhaps with a suffix after an underscore. */
gboolean ft_name_is_gene (const char *name);

/* Whether @name holds a run of bases, as a cell's barcode does. */
gboolean ft_name_is_barcode (const char *name);
