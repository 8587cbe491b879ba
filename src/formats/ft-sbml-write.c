#include "formats/ft-sbml-cells.h"
#include "formats/ft-sbml-genes.h"
#include "formats/ft-sbml-id.h"
#include "formats/ft-sbml-layout.h"
#include "formats/ft-sbml-node.h"
#include "formats/ft-sbml-private.h"
#include "formats/ft-sbml.h"
#include "model/ft-equation.h"
#include "model/ft-model-check.h"

#include <libxml/parser.h>

typedef struct
{
  const FtModel *model;
  const FtGeneRules *rules;
  gboolean has_prefixes;
  xmlNs *fbc;
  xmlNs *ours;
  GHashTable *taken_ids; /* Interned. */
} Writer;

static xmlNode *
add_annotation (const Writer *writer, xmlNode *parent, const char *name)
{
  return xmlNewChild (ft_node_add (parent, "annotation"), writer->ours, BAD_CAST name, NULL);
}

static xmlNode *
add_part (xmlNode *parent, const char *element, const char *id, const char *name)
{
  xmlNode *node = ft_node_add (parent, element);

  ft_node_set_text (node, "id", id);
  ft_node_set_text (node, "name", name);
  return node;
}

static void
write_study (const Writer *writer, xmlNode *parent)
{
  const FtModel *model = writer->model;
  xmlNode *study = add_annotation (writer, parent, "study");

  /* SBML would refuse a model id that is malformed or is also a part's. */
  if (ft_id_is_valid (model->id) && g_hash_table_add (writer->taken_ids, (gpointer) g_intern_string (model->id)))
    ft_node_set_text (parent, "id", model->id);
  else
    ft_node_set_text (study, "id", model->id);
  ft_node_set_text (parent, "name", model->name);
  ft_node_set_text (study, "tracer", model->tracer);
  ft_node_set_range (study, "hours", model->hours);
  ft_node_set_text (study, "fluxUnit", model->flux_unit);
  ft_node_set_text (study, "poolUnit", model->pool_unit);
  ft_node_set_number (study, "exchangeScale", model->exchange_scale);
  if (model->paper_imputes)
    ft_node_set_flag (study, "paperImputes", TRUE);
  if (writer->has_prefixes)
    ft_node_set_flag (study, "prefixedIds", TRUE);
  ft_node_set_text (study, "description", model->description);

  for (size_t i = 0; i < model->n_groups; i++)
    {
      const FtSourceGroup *group = &model->groups[i];
      xmlNode *node = add_part (study, "group", group->id, group->name);

      for (size_t j = 0; j < group->n_sources; j++)
        {
          xmlNode *source = ft_node_add (node, "source");

          ft_node_set_text (source, "reaction", model->reactions[group->sources[j].reaction].id);
          ft_node_set_text (source, "name", group->sources[j].name);
          if (group->sources[j].hypothesis != NULL && *group->sources[j].hypothesis != '\0')
            ft_node_set_text (source, "hypothesis", group->sources[j].hypothesis);
        }
    }
  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      const FtComparison *comparison = &model->comparisons[i];
      xmlNode *node = add_part (study, "comparison", comparison->id, comparison->name);

      ft_node_set_text (node, "of", comparison->kind == FT_COMPARE_SHARES ? "shares" : "fluxes");
      ft_node_set_text (node, "first", model->reactions[comparison->first].id);
      ft_node_set_text (node, "second", model->reactions[comparison->second].id);
    }
  ft_sbml_write_cells (study, model);
}

static void
write_form (xmlNode *parent, const FtLabelForm *form)
{
  xmlNode *node = ft_node_add (parent, "form");
  char letters[FT_MAX_ATOMS + 1] = { 0 };
  size_t n_letters = 0;

  for (guint atom = 0; atom < FT_MAX_ATOMS; atom++)
    if ((form->atoms >> atom & 1) != 0)
      letters[n_letters++] = FT_ATOM_LETTERS[atom];

  ft_node_set_number (node, "mass", form->mass);
  if (n_letters > 0)
    ft_node_set_text (node, "atoms", letters);
  ft_node_set_range (node, "fraction", form->fraction);
}

/* As in a genome-scale model: our annotation would hold only defaults. */
static gboolean
is_untraced (const FtMetabolite *metabolite)
{
  return metabolite->n_atoms == 0 && !metabolite->is_symmetric && metabolite->pool.lower == 1.0 &&
         metabolite->pool.upper == 1.0 && !metabolite->is_measured && !metabolite->paper_skips &&
         metabolite->n_masses == 0 && metabolite->n_synonyms == 0;
}

static void
write_species (const Writer *writer, xmlNode *list, const FtMetabolite *metabolite)
{
  xmlNode *node = add_part (list, "species", metabolite->id, metabolite->name);

  ft_node_set_text (node, "compartment", writer->model->compartments[metabolite->compartment].id);
  ft_node_set_flag (node, "boundaryCondition", metabolite->is_boundary);
  ft_node_set_flag (node, "hasOnlySubstanceUnits", FALSE);
  ft_node_set_flag (node, "constant", FALSE);
  if (*metabolite->formula != '\0')
    ft_node_set_text_in (node, writer->fbc, "chemicalFormula", metabolite->formula);
  if (is_untraced (metabolite))
    return;

  xmlNode *ours = add_annotation (writer, node, "metabolite");

  ft_node_set_number (ours, "atoms", metabolite->n_atoms);
  if (metabolite->is_symmetric)
    ft_node_set_flag (ours, "symmetric", TRUE);
  if (!metabolite->is_boundary || metabolite->pool.lower != 1.0 || metabolite->pool.upper != 1.0)
    ft_node_set_range (ours, "pool", metabolite->pool);
  if (metabolite->is_measured)
    ft_node_set_flag (ours, "measured", TRUE);
  if (metabolite->paper_skips)
    ft_node_set_flag (ours, "paperSkips", TRUE);
  if (metabolite->n_masses > 0)
    ft_node_set_number (ours, "masses", metabolite->n_masses);
  for (size_t i = 0; i < metabolite->n_forms; i++)
    write_form (ours, &metabolite->forms[i]);
  for (size_t i = 0; i < metabolite->n_synonyms; i++)
    ft_node_set_text (ft_node_add (ours, "synonym"), "name", metabolite->synonyms[i]);
}

/* In the order of their lists. A label-only substrate is a modifier, so that other programs balance the same way. */
typedef enum
{
  ROLE_REACTANT,
  ROLE_PRODUCT,
  ROLE_MODIFIER,
  N_ROLES,
} Role;

static Role
get_role (const FtParticipant *participant)
{
  if (participant->is_label_only)
    return ROLE_MODIFIER;
  return participant->is_product ? ROLE_PRODUCT : ROLE_REACTANT;
}

/* @position counts from 1, and is 0 where the order of the file is already right. */
static void
write_participant (const Writer *writer, xmlNode *parent, const FtParticipant *participant, size_t position)
{
  static const char *const lists[N_ROLES] = { "listOfReactants", "listOfProducts", "listOfModifiers" };
  xmlNode *node = ft_node_add (ft_node_ensure_list (parent, lists[get_role (participant)]),
                               participant->is_label_only ? "modifierSpeciesReference" : "speciesReference");

  ft_node_set_text (node, "species", writer->model->metabolites[participant->metabolite].id);
  if (!participant->is_label_only)
    {
      ft_node_set_number (node, "stoichiometry", participant->coefficient);
      ft_node_set_flag (node, "constant", TRUE);
      if (participant->atoms == NULL && position == 0)
        return;
    }

  xmlNode *ours = add_annotation (writer, node, "participant");

  if (participant->atoms != NULL)
    ft_node_set_text (ours, "atoms", participant->atoms);
  if (participant->is_label_only)
    ft_node_set_number (ours, "amount", participant->coefficient);
  if (position > 0)
    ft_node_set_number (ours, "position", (double) position);
}

static void
write_participants (const Writer *writer, xmlNode *node, const FtReaction *reaction)
{
  gboolean is_in_order = TRUE;

  for (size_t i = 1; i < reaction->n_participants; i++)
    is_in_order &= get_role (&reaction->participants[i - 1]) <= get_role (&reaction->participants[i]);

  for (Role role = ROLE_REACTANT; role < N_ROLES; role++)
    for (size_t i = 0; i < reaction->n_participants; i++)
      if (get_role (&reaction->participants[i]) == role)
        write_participant (writer, node, &reaction->participants[i], is_in_order ? 0 : i + 1);
}

/* Returns the id of the new parameter. */
static const xmlChar *
add_bound (const Writer *writer, xmlNode *parameters, const FtReaction *reaction, const char *end, double value)
{
  g_autofree char *wish = g_strconcat (reaction->id, "_", end, NULL);
  const char *id = ft_sbml_claim_id (writer->taken_ids, wish);
  xmlNode *node = ft_node_add (parameters, "parameter");

  ft_node_set_text (node, "id", id);
  ft_node_set_number (node, "value", value);
  ft_node_set_flag (node, "constant", TRUE);
  return BAD_CAST id;
}

static void
write_reaction (const Writer *writer, xmlNode *parameters, xmlNode *list, const FtReaction *reaction)
{
  g_autofree char *equation = ft_equation_format (writer->model, reaction);
  g_autofree char *comment = g_strdup_printf (" %s ", equation);

  xmlAddChild (list, xmlNewComment (BAD_CAST comment));

  xmlNode *node = add_part (list, "reaction", reaction->id, reaction->name);

  ft_node_set_flag (node, "reversible", reaction->is_reversible);
  ft_node_set_flag (node, "fast", FALSE);
  xmlNewNsProp (node, writer->fbc, BAD_CAST "lowerFluxBound",
                add_bound (writer, parameters, reaction, "lower", reaction->bounds.lower));
  xmlNewNsProp (node, writer->fbc, BAD_CAST "upperFluxBound",
                add_bound (writer, parameters, reaction, "upper", reaction->bounds.upper));
  if (reaction->exchange.lower != 0.0 || reaction->exchange.upper != 0.0)
    ft_node_set_range (add_annotation (writer, node, "flux"), "exchange", reaction->exchange);
  write_participants (writer, node, reaction);
  ft_sbml_write_rule (node, writer->fbc, writer->model, writer->rules, (size_t) (reaction - writer->model->reactions));
}

static void
write_model (const Writer *writer, xmlNode *node)
{
  const FtModel *model = writer->model;

  write_study (writer, node);
  xmlNewNsProp (node, writer->fbc, BAD_CAST "strict", BAD_CAST "true");
  for (size_t i = 0; i < model->n_compartments; i++)
    {
      const FtCompartment *compartment = &model->compartments[i];
      xmlNode *list = ft_node_ensure_list (node, "listOfCompartments");

      ft_node_set_flag (add_part (list, "compartment", compartment->id, compartment->name), "constant", TRUE);
    }
  for (size_t i = 0; i < model->n_metabolites; i++)
    write_species (writer, ft_node_ensure_list (node, "listOfSpecies"), &model->metabolites[i]);
  if (model->n_reactions == 0)
    return;

  xmlNode *parameters = ft_node_add (node, "listOfParameters");
  xmlNode *reactions = ft_node_add (node, "listOfReactions");

  for (size_t i = 0; i < model->n_reactions; i++)
    write_reaction (writer, parameters, reactions, &model->reactions[i]);
}

static GHashTable *
collect_ids (const FtModel *model)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < model->n_compartments; i++)
    g_hash_table_add (ids, (gpointer) model->compartments[i].id);
  for (size_t i = 0; i < model->n_metabolites; i++)
    g_hash_table_add (ids, (gpointer) model->metabolites[i].id);
  for (size_t i = 0; i < model->n_reactions; i++)
    g_hash_table_add (ids, (gpointer) model->reactions[i].id);
  for (size_t i = 0; i < model->n_genes; i++)
    g_hash_table_add (ids, (gpointer) ft_sbml_encode_id (model->genes[i].id, FT_GENE_PREFIX));
  return ids;
}

static gboolean
can_stand_bare (const FtModel *model, const char *id)
{
  return ft_id_is_valid (id) && (model->n_genes == 0 || !g_str_has_prefix (id, FT_GENE_PREFIX));
}

/* A copy whose ids SBML allows, or NULL if it allows those of @model. */
static FtModel *
new_prefixed (const FtModel *model)
{
  gboolean is_fine = TRUE;

  for (size_t i = 0; i < model->n_metabolites; i++)
    is_fine &= can_stand_bare (model, model->metabolites[i].id);
  for (size_t i = 0; i < model->n_reactions; i++)
    is_fine &= can_stand_bare (model, model->reactions[i].id);
  if (is_fine)
    return NULL;

  FtModel *copy = ft_model_copy (model);

  for (size_t i = 0; i < copy->n_metabolites; i++)
    copy->metabolites[i].id = ft_sbml_encode_id (copy->metabolites[i].id, FT_METABOLITE_PREFIX);
  for (size_t i = 0; i < copy->n_reactions; i++)
    copy->reactions[i].id = ft_sbml_encode_id (copy->reactions[i].id, FT_REACTION_PREFIX);
  return copy;
}

GBytes *
ft_sbml_write (const FtModel *model)
{
  g_autoptr (FtModel) prefixed = new_prefixed (model);
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);

  if (prefixed != NULL)
    model = prefixed;

  g_autoptr (GHashTable) taken_ids = collect_ids (model);
  Writer writer = { .model = model, .rules = rules, .has_prefixes = prefixed != NULL, .taken_ids = taken_ids };
  xmlChar *text = NULL;
  int size = 0;

  xmlInitParser ();
  xmlDoc *tree = xmlNewDoc (BAD_CAST "1.0");
  xmlNode *root = xmlNewDocNode (tree, NULL, BAD_CAST "sbml", NULL);

  xmlDocSetRootElement (tree, root);
  xmlSetNs (root, xmlNewNs (root, BAD_CAST FT_SBML_NS, NULL));
  writer.fbc = xmlNewNs (root, BAD_CAST FT_FBC_NS, BAD_CAST "fbc");
  writer.ours = xmlNewNs (root, BAD_CAST FT_ANNOTATION_NS, BAD_CAST "ft");
  ft_node_set_text (root, "level", "3");
  ft_node_set_text (root, "version", "1");
  xmlNewNsProp (root, writer.fbc, BAD_CAST "required", BAD_CAST "false");
  write_model (&writer, ft_node_add (root, "model"));
  ft_sbml_write_objective (root->last, writer.fbc, model, taken_ids);
  ft_sbml_write_genes (root->last, writer.fbc, writer.ours, model);
  ft_sbml_write_subsystems (root->last, model, taken_ids);
  ft_sbml_write_layout (root->last, model, taken_ids);

  xmlDocDumpFormatMemoryEnc (tree, &text, &size, "UTF-8", TRUE);
  xmlFreeDoc (tree);
  return g_bytes_new_with_free_func (text, (gsize) size, xmlFree, text);
}
