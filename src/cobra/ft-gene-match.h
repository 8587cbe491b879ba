/* ft-gene-match.h: finding a model's genes and reactions in data, which often name them in another way. */
#pragma once

#include "cobra/ft-level-grid.h"
#include "model/ft-expression.h"
#include "model/ft-model.h"

/* @aliases is NULL, or has the table "aliases", whose two text columns give names for the same gene.
 * Each returns, for every gene of @model, its index in the data or FT_NONE. A gene is sought by the names of
 * model/ft-gene-match.h, each also through the aliases. */
size_t *ft_genes_match_expression (const FtModel *model, const FtTableSet *aliases, const FtExpression *expression);
size_t *ft_genes_match_grid (const FtModel *model, const FtTableSet *aliases, const FtLevelGrid *grid);

/* The same for reactions, by their ids with or without SBML's “R_”. */
size_t *ft_reactions_match_grid (const FtModel *model, const FtLevelGrid *grid);

size_t ft_matches_count (const size_t *matches, size_t n);

/* Fails, with an example of the model's names, if none of its genes has a match. */
gboolean ft_gene_matches_check (const FtModel *model, const size_t *matches, GError **error);
