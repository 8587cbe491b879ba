#include "formats/ft-sbml-genes.h"
#include "formats/ft-sbml-id.h"
#include "formats/ft-sbml-node.h"
#include "formats/ft-sbml-private.h"

/* Adds the operand that ends before terms[end] as the first child of @parent, and returns where it starts. */
static size_t /* NOLINTNEXTLINE(misc-no-recursion): no deeper than the rule. */
prepend_operand (xmlNode *parent, const FtRuleTerm *terms, size_t end, const FtGene *genes)
{
  static const char *const names[] = { [FT_RULE_GENE] = "geneProductRef", [FT_RULE_AND] = "and", [FT_RULE_OR] = "or" };
  const FtRuleTerm *term = &terms[--end];
  xmlNode *node = ft_node_add (parent, names[term->kind]);

  if (node != parent->children)
    xmlAddPrevSibling (parent->children, node);
  if (term->kind == FT_RULE_GENE)
    ft_node_set_text (node, "geneProduct", ft_sbml_encode_id (genes[term->value].id, FT_GENE_PREFIX));
  for (size_t i = 0; term->kind != FT_RULE_GENE && i < term->value; i++)
    end = prepend_operand (node, terms, end, genes);
  return end;
}

void
ft_sbml_write_rule (xmlNode *node, xmlNs *fbc, const FtModel *model, const FtGeneRules *rules, size_t reaction)
{
  if (rules->starts[reaction + 1] > rules->starts[reaction])
    prepend_operand (xmlNewChild (node, fbc, BAD_CAST "geneProductAssociation", NULL), rules->terms,
                     rules->starts[reaction + 1], model->genes);
}

void
ft_sbml_write_genes (xmlNode *node, xmlNs *fbc, xmlNs *ours, const FtModel *model)
{
  xmlNode *list = model->n_genes > 0 ? xmlNewChild (node, fbc, BAD_CAST "listOfGeneProducts", NULL) : NULL;

  for (size_t i = 0; i < model->n_genes; i++)
    {
      const FtGene *gene = &model->genes[i];
      xmlNode *product = ft_node_add (list, "geneProduct");

      ft_node_set_text (product, "id", ft_sbml_encode_id (gene->id, FT_GENE_PREFIX));
      ft_node_set_text (product, "label", gene->id);
      if (gene->name != gene->id)
        ft_node_set_text (product, "name", gene->name);
      if (*gene->synonyms != '\0')
        {
          xmlNode *annotation = xmlNewChild (product, node->ns, BAD_CAST "annotation", NULL);

          ft_node_set_text (xmlNewChild (annotation, ours, BAD_CAST "gene", NULL), "synonyms", gene->synonyms);
        }
    }
}

void
ft_sbml_write_objective (xmlNode *node, xmlNs *fbc, const FtModel *model, GHashTable *taken_ids)
{
  xmlNode *terms = NULL;

  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];

      if (reaction->objective == 0.0)
        continue;
      if (terms == NULL)
        {
          const char *id = ft_sbml_claim_id (taken_ids, "objective");
          xmlNode *list = xmlNewChild (node, fbc, BAD_CAST "listOfObjectives", NULL);
          xmlNode *objective = ft_node_add (list, "objective");

          ft_node_set_text (list, "activeObjective", id);
          ft_node_set_text (objective, "id", id);
          ft_node_set_text (objective, "type", model->minimises ? "minimize" : "maximize");
          terms = ft_node_add (objective, "listOfFluxObjectives");
        }

      xmlNode *term = ft_node_add (terms, "fluxObjective");

      ft_node_set_text (term, "reaction", reaction->id);
      ft_node_set_number (term, "coefficient", model->minimises ? -reaction->objective : reaction->objective);
    }
}

static xmlNode *
add_group_list (xmlNode *node)
{
  xmlNs *package = xmlNewNs (node->parent, BAD_CAST FT_GROUPS_NS, BAD_CAST "groups");

  ft_node_set_text_in (node->parent, package, "required", "false");
  return xmlNewChild (node, package, BAD_CAST "listOfGroups", NULL);
}

void
ft_sbml_write_subsystems (xmlNode *node, const FtModel *model, GHashTable *taken_ids)
{
  g_autoptr (GHashTable) members_of = g_hash_table_new (NULL, NULL);
  xmlNode *list = NULL;

  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const char *subsystem = model->reactions[i].subsystem;

      if (*subsystem == '\0')
        continue;
      if (list == NULL)
        list = add_group_list (node);
      if (!g_hash_table_contains (members_of, subsystem))
        {
          g_autofree char *id = g_strdup_printf ("subsystem_%u", g_hash_table_size (members_of) + 1);
          xmlNode *group = ft_node_add (list, "group");

          ft_node_set_text (group, "id", ft_sbml_claim_id (taken_ids, id));
          ft_node_set_text (group, "name", subsystem);
          ft_node_set_text (group, "kind", "partonomy");
          g_hash_table_insert (members_of, (gpointer) subsystem, ft_node_add (group, "listOfMembers"));
        }
      ft_node_set_text (ft_node_add (g_hash_table_lookup (members_of, subsystem), "member"), "idRef",
                        model->reactions[i].id);
    }
}
