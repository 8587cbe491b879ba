/* ft-gene-match.h: the names by which a model's gene is sought, in any letter case, among those that were measured.
 * Several of the model's genes may find one. */
#pragma once

#include "model/ft-expression.h"
#include "model/ft-model.h"

/* @name without a BiGG transcript suffix ("26_AT1") or an id's version ("ENSG00000092621.12"). */
char *ft_gene_name_dup_stem (const char *name);

/* Best first: the id, the symbol and the synonyms, each followed by its stem. */
GStrv ft_gene_list_names (const FtGene *gene);

/* The gene of @expression, or FT_NONE. @suffix, such as "_g" or "", follows each name that is tried. */
size_t ft_gene_find_in_expression (const FtGene *gene, const char *suffix, const FtExpression *expression);
