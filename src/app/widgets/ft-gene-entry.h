/* ft-gene-entry.h: an entry that completes the names of genes.
 *
 * Signals:
 *   gene-chosen (name)  a name that ft_expression_find_gene() finds, spelt as in the data */
#pragma once

#include "model/ft-expression.h"

#include <gtk/gtk.h>

#define FT_TYPE_GENE_ENTRY (ft_gene_entry_get_type ())
G_DECLARE_FINAL_TYPE (FtGeneEntry, ft_gene_entry, FT, GENE_ENTRY, GtkEntry)

/* Keeps a reference to @expression, which may be NULL. */
void ft_gene_entry_set_expression (FtGeneEntry *self, FtExpression *expression);
