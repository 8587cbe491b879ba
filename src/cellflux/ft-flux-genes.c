#include "cellflux/ft-flux-genes.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-gene-match.h"

#include <math.h>

static size_t
find_alias (const FtGene *gene, size_t found, const FtExpression *expression)
{
  g_auto (GStrv) synonyms = g_strsplit (gene->synonyms, ",", -1);

  for (char **synonym = synonyms; *synonym != NULL; synonym++)
    {
      const size_t alias = ft_expression_find_gene (expression, g_strstrip (*synonym));

      if (alias != FT_NONE && alias != found)
        return alias;
    }
  return FT_NONE;
}

static FtFluxType
new_type (const FtCellNetwork *network, size_t index, const FtExpression *expression)
{
  g_autofree char *suffix = g_strconcat ("_", network->types[index].type.id, NULL);
  g_autofree double *levels = g_new0 (double, network->n_genes);
  FtFluxType type = { .genes = g_new (size_t, network->n_genes),
                      .aliases = g_new (size_t, network->n_genes),
                      .is_found = g_new (gboolean, network->n_genes) };

  for (size_t i = 0; i < network->n_reactions; i++)
    if (network->reactions[i].type == index)
      FT_APPEND (type.reactions, type.n_reactions, i);
  for (size_t i = 0; i < network->n_genes; i++)
    {
      const FtNetworkGene *gene = &network->genes[i];

      type.genes[i] = FT_NONE;
      if (gene->n_terms == 0 && network->has_types)
        type.genes[i] = ft_gene_find_in_expression (&gene->gene, suffix, expression);
      if (gene->n_terms == 0 && type.genes[i] == FT_NONE)
        type.genes[i] = ft_gene_find_in_expression (&gene->gene, "", expression);
      type.aliases[i] = type.genes[i] != FT_NONE ? find_alias (&gene->gene, type.genes[i], expression) : FT_NONE;
      type.is_found[i] = gene->n_terms > 0
                             ? !isnan (ft_rule_evaluate (gene->terms, gene->n_terms, levels, FT_OR_IS_SUM))
                             : type.genes[i] != FT_NONE;
      levels[i] = type.is_found[i] ? 1.0 : (double) NAN;
    }
  return type;
}

size_t
ft_flux_cohort_count_found (const FtFluxCohort *self, size_t reaction)
{
  const FtNetworkReaction *step = &self->network->reactions[reaction];
  size_t n = 0;

  for (size_t i = 0; i < step->n_genes; i++)
    n += self->types[step->type].is_found[step->genes[i]] ? 1 : 0;
  return n;
}

static gboolean
check_genes (FtFluxCohort *self, GError **error)
{
  const FtCellNetwork *network = self->network;
  g_autoptr (GPtrArray) blind = g_ptr_array_new ();

  for (size_t i = 0; i < network->n_reactions; i++)
    if (ft_flux_cohort_count_found (self, i) == 0)
      g_ptr_array_add (blind, (char *) network->reactions[i].id);
  if (blind->len == network->n_reactions)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("None of the model’s genes, such as %s, is among those of the cells, such as %s."),
                    network->genes[0].gene.name, self->cells->expression->symbols[0]);

  g_autofree char *list = ft_flux_list_names (blind);

  if (blind->len > 0)
    g_ptr_array_add (self->notes,
                     g_strdup_printf ("No gene was found for %s, so the cells say nothing of that flux.", list));
  return TRUE;
}

gboolean
ft_flux_cohort_find_genes (FtFluxCohort *self, GError **error)
{
  for (size_t i = 0; i < self->network->n_types; i++)
    self->types[i] = new_type (self->network, i, self->cells->expression);
  return check_genes (self, error);
}
