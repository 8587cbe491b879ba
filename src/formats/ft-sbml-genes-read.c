#include "formats/ft-sbml-genes.h"

#include "base/ft-i18n.h"
#include "formats/ft-sbml-id.h"
#include "model/ft-gene-rule.h"

typedef struct
{
  FtSbmlDocument *document;
  FtModel *model;
  FtIndex *genes;
} Reader;

static const char *
decode_gene (const char *id)
{
  return ft_sbml_decode_id (id, FT_GENE_PREFIX, ft_gene_id_is_valid);
}

/* NULL where the attribute only repeats the id. */
static const char *
get_other_name (const xmlNode *node, const char *attribute, const char *id)
{
  const char *name = ft_sbml_get_text (node, attribute, "");

  return *name == '\0' || name == id || decode_gene (name) == id ? NULL : name;
}

static void
read_gene (const Reader *reader, const xmlNode *node)
{
  const char *id = decode_gene (ft_sbml_require (reader->document, node, "id"));
  const xmlNode *ours = ft_sbml_get_annotation (reader->document, node, "gene");

  if (!ft_gene_id_is_valid (id) || !ft_index_add (reader->genes, id, reader->model->n_genes))
    return;

  FtGene *gene = ft_model_add_gene (reader->model, id);
  const char *name = get_other_name (node, "name", id);
  const char *label = get_other_name (node, "label", id);

  if (name != NULL || label != NULL)
    gene->name = name != NULL ? name : label;
  gene->synonyms = ft_sbml_get_text (ours, "synonyms", label != NULL && label != gene->name ? label : "");
}

/* Appends the children of @parent, joined by @joint. */
static void /* NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
append_operands (const Reader *reader, GString *text, const xmlNode *parent, const char *joint)
{
  const size_t start = text->len;

  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    {
      const size_t before = text->len;

      if (before > start)
        g_string_append (text, joint);
      if (ft_sbml_is (node, "geneProductRef") || ft_sbml_is (node, "gene"))
        {
          const char *attribute = ft_sbml_is (node, "gene") ? "reference" : "geneProduct";

          g_string_append (text, decode_gene (ft_sbml_require (reader->document, node, attribute)));
        }
      else if ((ft_sbml_is (node, "and") || ft_sbml_is (node, "or")) && node->children != NULL)
        {
          g_string_append_c (text, '(');
          append_operands (reader, text, node, ft_sbml_is (node, "and") ? " and " : " or ");
          g_string_append_c (text, ')');
        }
      else
        g_string_truncate (text, before);
    }
}

/* The rest of a model is of use without a rule, and notes are free text. */
static void
set_rule (const Reader *reader, const xmlNode *node, size_t reaction, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (*text != '\0' && !ft_model_set_gene_rule (reader->model, reaction, text, reader->genes, &error))
    ft_sbml_warn (reader->document, node, _ ("Reaction %s is left without genes. %s"),
                  reader->model->reactions[reaction].id, error->message);
}

static void
read_association (const Reader *reader, const xmlNode *node, size_t reaction)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_operands (reader, text, node, " or ");
  set_rule (reader, node, reaction, text->str);
}

void
ft_sbml_read_genes (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  g_autoptr (FtIndex) genes = ft_index_new ();
  const Reader reader = { document, model, genes };
  const xmlNode *child = ft_sbml_get_first (node, "listOfGeneProducts", "geneProduct");

  for (; child != NULL; child = ft_sbml_get_next (child))
    read_gene (&reader, child);

  /* fbc 1 keeps the rules in the model's annotation. */
  child = ft_sbml_get_first (ft_sbml_get_child (node, "annotation"), "listOfGeneAssociations", "geneAssociation");
  for (; child != NULL; child = ft_sbml_get_next (child))
    {
      const size_t reaction = ft_sbml_find (document, ft_sbml_get_text (child, "reaction", ""), "reaction");

      if (reaction != FT_NONE)
        read_association (&reader, child, reaction);
    }

  child = ft_sbml_get_first (node, "listOfReactions", "reaction");
  for (size_t i = 0; child != NULL; child = ft_sbml_get_next (child), i++)
    {
      const xmlNode *association = ft_sbml_get_child (child, "geneProductAssociation");

      if (association != NULL)
        read_association (&reader, association, i);
      else if (*model->reactions[i].gene_rule == '\0')
        set_rule (&reader, child, i, ft_sbml_get_text (child, FT_NOTE_GENES, ""));
    }
}

static const xmlNode *
find_active_objective (const xmlNode *node)
{
  const xmlNode *list = ft_sbml_get_child (node, "listOfObjectives");
  const xmlNode *first = ft_sbml_get_child (list, "objective");

  for (const xmlNode *objective = first; objective != NULL; objective = ft_sbml_get_next (objective))
    if (ft_sbml_get_text (objective, "id", "") == ft_sbml_get_text (list, "activeObjective", ""))
      return objective;
  return first;
}

void
ft_sbml_read_objective (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  const xmlNode *objective = find_active_objective (node);
  const xmlNode *term = ft_sbml_get_first (objective, "listOfFluxObjectives", "fluxObjective");

  if (term == NULL)
    term = ft_sbml_get_first (objective, "listOfFluxes", "fluxObjective");
  if (term != NULL)
    {
      model->minimises = g_ascii_strncasecmp (ft_sbml_get_text (objective, "type", ""), "min", 3) == 0;
      for (size_t i = 0; i < model->n_reactions; i++)
        model->reactions[i].objective = 0.0;
    }
  for (; term != NULL; term = ft_sbml_get_next (term))
    {
      const char *id = ft_sbml_get_text (term, "reaction", "");
      const size_t reaction = ft_sbml_find (document, id, "reaction");
      const double weight = ft_sbml_get_number (document, term, "coefficient", 1.0);

      if (reaction != FT_NONE)
        model->reactions[reaction].objective += model->minimises ? -weight : weight;
      else
        ft_sbml_warn (document, term, _ ("The objective names “%s”, which is no reaction and is left out."), id);
    }
}

void
ft_sbml_read_subsystems (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  for (const xmlNode *group = ft_sbml_get_first (node, "listOfGroups", "group"); group != NULL;
       group = ft_sbml_get_next (group))
    {
      const char *name = ft_sbml_get_text (group, "name", ft_sbml_get_text (group, "id", ""));

      for (const xmlNode *member = ft_sbml_get_first (group, "listOfMembers", "member"); member != NULL;
           member = ft_sbml_get_next (member))
        {
          const size_t reaction = ft_sbml_find (document, ft_sbml_get_text (member, "idRef", ""), "reaction");

          if (reaction != FT_NONE && *model->reactions[reaction].subsystem == '\0')
            model->reactions[reaction].subsystem = name;
        }
    }
}
