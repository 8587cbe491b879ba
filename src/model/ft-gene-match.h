/* ft-gene-match.h: finding a model's genes among those that were measured.
 *
 * A gene is looked for, in any letter case, by its id, its symbol and its synonyms; then by those without a BiGG
 * transcript suffix ("26_AT1") or a version ("ENSG00000092621.12"). Several of the model's genes may find one. */
#pragma once

#include "model/ft-expression.h"
#include "model/ft-model.h"

/* The gene of @expression, or FT_NONE. @suffix, such as "_g" or "", follows each name that is tried. */
size_t ft_gene_find_in_expression (const FtGene *gene, const char *suffix, const FtExpression *expression);
