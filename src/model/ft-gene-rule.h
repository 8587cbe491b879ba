/* ft-gene-rule.h: which genes a reaction needs, as in "(PFKL or PFKM) and PFKP". "and" binds tighter than "or". */
#pragma once

#include "model/ft-model-index.h"

#define FT_MAX_RULE_DEPTH 100

typedef enum
{
  FT_RULE_GENE,
  FT_RULE_AND,
  FT_RULE_OR,
} FtRuleKind;

typedef struct
{
  FtRuleKind kind;
  size_t value; /* A gene of the model, or how many operands the operator has. */
} FtRuleTerm;

/* The rules of all of a model's reactions, parsed. Read-only, so any thread may use them. */
typedef struct
{
  FtRuleTerm *terms; /* In postfix order. */
  size_t *starts;    /* Reaction i has the terms from starts[i] to before starts[i + 1]; none if it has no rule. */
  size_t n_reactions;
} FtGeneRules;

typedef enum
{
  FT_OR_IS_SUM,
  FT_OR_IS_MAXIMUM,
} FtOrMeaning;

FtGeneRules *ft_gene_rules_new (const FtModel *model);
void ft_gene_rules_free (FtGeneRules *self);

/* @levels has one for each of the model's genes. "and" is the minimum. A gene whose level is NAN is left out of its
 * operator, and the result is NAN if all are, or there is no rule. */
double ft_gene_rules_evaluate (const FtGeneRules *self, size_t reaction, const double *levels, FtOrMeaning meaning);

/* The same for one rule's terms. */
double ft_rule_evaluate (const FtRuleTerm *terms, size_t n_terms, const double *levels, FtOrMeaning meaning);

/* Gives @reaction the rule in @text, which is blank for none. "and" and "or" may be in any letter case, or "&", "&&",
 * "|" and "||". An unknown gene is added to the model. For many calls, pass @genes from ft_model_index_genes(), which
 * is kept up to date; with NULL, a gene may be named by its symbol too. A failure changes nothing. */
gboolean ft_model_set_gene_rule (FtModel *model, size_t reaction, const char *text, FtIndex *genes, GError **error);

typedef enum
{
  FT_GENE_IDS,
  FT_GENE_SYMBOLS,
} FtGeneNaming;

/* As text, with brackets around each inner operator. */
char *ft_rule_format (const FtRuleTerm *terms, size_t n_terms, const FtGene *genes, FtGeneNaming naming);

/* Whether a rule can name a gene so: it has no space, bracket or operator in it. */
gboolean ft_gene_id_is_valid (const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGeneRules, ft_gene_rules_free)
