/* ft-gene-rule.h: which genes a reaction needs, as in "(PFKL or PFKM) and PFKP". "and" binds tighter than "or". */
#pragma once

#include "model/ft-model.h"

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGeneRules, ft_gene_rules_free)
