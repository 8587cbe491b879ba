#include "formats/ft-sbml-reactions.h"

#include "base/ft-i18n.h"
#include "formats/ft-sbml-id.h"
#include "model/ft-model-check.h"

#include <math.h>

typedef struct
{
  FtSbmlDocument *document;
  FtModel *model;
  GHashTable *parameters; /* Interned id to element, for those whose value is fixed. */
} Reader;

typedef struct
{
  guint position;
  FtParticipant participant;
} Placed;

static void
index_parameters (const Reader *reader, const xmlNode *parent)
{
  const xmlNode *node = ft_sbml_get_first (parent, "listOfParameters", "parameter");

  for (; node != NULL; node = ft_sbml_get_next (node))
    g_hash_table_insert (reader->parameters, (gpointer) ft_sbml_get_text (node, "id", ""), (gpointer) node);

  node = ft_sbml_get_first (parent, "listOfInitialAssignments", "initialAssignment");
  for (; node != NULL; node = ft_sbml_get_next (node))
    g_hash_table_remove (reader->parameters, ft_sbml_get_text (node, "symbol", ""));

  node = ft_sbml_get_first (parent, "listOfRules", "assignmentRule");
  for (; node != NULL; node = ft_sbml_get_next (node))
    g_hash_table_remove (reader->parameters, ft_sbml_get_text (node, "variable", ""));
}

static double
read_value (const Reader *reader, const xmlNode *node)
{
  ft_sbml_require (reader->document, node, "value");
  return ft_sbml_get_number (reader->document, node, "value", 0.0);
}

/* A parameter of the kinetic law, or NAN. */
static double
read_local (const Reader *reader, const xmlNode *reaction, const char *local_id)
{
  const xmlNode *law = ft_sbml_get_child (reaction, "kineticLaw");
  const xmlNode *node = ft_sbml_get_first (law, "listOfParameters", "parameter");

  if (node == NULL)
    node = ft_sbml_get_first (law, "listOfLocalParameters", "localParameter");
  for (; node != NULL; node = ft_sbml_get_next (node))
    if (g_str_equal (ft_sbml_get_text (node, "id", ""), local_id))
      return read_value (reader, node);
  return (double) NAN;
}

/* Reads a bound as fbc 2 gives it, or else as the COBRA Toolbox did before fbc. NAN if it is not given. */
static double
read_bound (const Reader *reader, const xmlNode *reaction, const char *attribute, const char *local_id)
{
  const char *id = ft_sbml_get_text (reaction, attribute, NULL);

  if (id != NULL)
    {
      const xmlNode *parameter = g_hash_table_lookup (reader->parameters, id);

      if (parameter != NULL)
        return read_value (reader, parameter);
      ft_sbml_fail (reader->document, reaction, _ ("The bound “%s” is not a parameter with a fixed value."), id);
    }
  return read_local (reader, reaction, local_id);
}

/* fbc 1 lists the bounds apart from the reactions. */
static void
read_listed_bounds (const Reader *reader, const xmlNode *parent)
{
  const xmlNode *node = ft_sbml_get_first (parent, "listOfFluxBounds", "fluxBound");

  for (; node != NULL; node = ft_sbml_get_next (node))
    {
      const size_t reaction = ft_sbml_resolve (reader->document, node, "reaction", "reaction");
      const char *operation = ft_sbml_require (reader->document, node, "operation");
      const gboolean is_lower = g_str_has_prefix (operation, "greater") || g_str_equal (operation, "equal");
      const gboolean is_upper = g_str_has_prefix (operation, "less") || g_str_equal (operation, "equal");

      if (!is_lower && !is_upper)
        ft_sbml_fail (reader->document, node, _ ("“%s” is not a kind of bound."), operation);
      if (reader->document->error != NULL)
        return;
      if (is_lower)
        reader->model->reactions[reaction].bounds.lower = read_value (reader, node);
      if (is_upper)
        reader->model->reactions[reaction].bounds.upper = read_value (reader, node);
    }
}

static void
read_participants (const Reader *reader, const xmlNode *node, FtParticipant role, GArray *placed)
{
  FtSbmlDocument *document = reader->document;

  for (; node != NULL; node = ft_sbml_get_next (node))
    {
      const xmlNode *ours = ft_sbml_get_annotation (document, node, "participant");
      const double amount = role.is_label_only ? ft_sbml_get_number (document, ours, "amount", 1.0)
                                               : ft_sbml_get_number (document, node, "stoichiometry", 1.0);
      Placed entry = { ft_sbml_get_count (document, ours, "position", placed->len + 1), role };

      if (ft_sbml_get_child (node, "stoichiometryMath") != NULL)
        ft_sbml_fail (document, node, _ ("A stoichiometry must be a number, not a formula."));
      /* Other programs' modifiers are enzymes and regulators. */
      if (ours == NULL && (role.is_label_only || amount == 0.0))
        continue;

      entry.participant.metabolite = ft_sbml_resolve (document, node, "species", "species");
      entry.participant.atoms = ft_sbml_get_text (ours, "atoms", NULL);
      entry.participant.coefficient = fabs (amount);
      entry.participant.is_product = role.is_product != (amount < 0.0);
      g_array_append_val (placed, entry);
    }
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  const Placed *first = a;
  const Placed *second = b;

  return (first->position > second->position) - (first->position < second->position);
}

static void
read_reaction (const Reader *reader, const xmlNode *node)
{
  FtSbmlDocument *document = reader->document;
  FtModel *model = reader->model;
  FtReaction *reaction =
      ft_model_add_reaction (model, ft_sbml_declare_part (document, node, model->n_reactions, FT_REACTION_PREFIX));
  const xmlNode *ours = ft_sbml_get_annotation (document, node, "flux");
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (Placed));

  reaction->name = ft_sbml_get_text (node, "name", reaction->id);
  reaction->is_reversible = ft_sbml_get_flag (document, node, "reversible", TRUE);
  reaction->exchange = ft_sbml_get_range (document, ours, "exchange", reaction->exchange);
  reaction->bounds.lower = read_bound (reader, node, "lowerFluxBound", "LOWER_BOUND");
  reaction->bounds.upper = read_bound (reader, node, "upperFluxBound", "UPPER_BOUND");
  reaction->subsystem = ft_sbml_get_text (node, FT_NOTE_SUBSYSTEM, "");

  const double weight = read_local (reader, node, "OBJECTIVE_COEFFICIENT");

  reaction->objective = isnan (weight) ? 0.0 : weight;

  read_participants (reader, ft_sbml_get_first (node, "listOfReactants", "speciesReference"),
                     (FtParticipant){ .is_product = FALSE }, placed);
  read_participants (reader, ft_sbml_get_first (node, "listOfProducts", "speciesReference"),
                     (FtParticipant){ .is_product = TRUE }, placed);
  read_participants (reader, ft_sbml_get_first (node, "listOfModifiers", "modifierSpeciesReference"),
                     (FtParticipant){ .is_label_only = TRUE }, placed);
  g_array_sort (placed, compare_positions);
  for (guint i = 0; i < placed->len; i++)
    FT_APPEND (reaction->participants, reaction->n_participants, g_array_index (placed, Placed, i).participant);
}

static gboolean
has_atom_map (const FtReaction *reaction)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].atoms != NULL)
      return TRUE;
  return FALSE;
}

static void
finish_reaction (const Reader *reader, const xmlNode *node, FtReaction *reaction)
{
  g_autoptr (GError) error = NULL;

  if (isnan (reaction->bounds.lower))
    reaction->bounds.lower = reaction->is_reversible ? -HUGE_VAL : 0.0;
  if (isnan (reaction->bounds.upper))
    reaction->bounds.upper = HUGE_VAL;
  /* Genome-scale tools go by the bounds, and often leave the flag stale. */
  if (reaction->bounds.lower < 0.0 && !has_atom_map (reaction))
    reaction->is_reversible = TRUE;

  if (!ft_model_check_reaction (reader->model, reaction, &error))
    ft_sbml_fail (reader->document, node, "%s", error->message);
}

void
ft_sbml_read_reactions (FtSbmlDocument *document, const xmlNode *parent, FtModel *model)
{
  g_autoptr (GHashTable) parameters = g_hash_table_new (NULL, NULL);
  const Reader reader = { document, model, parameters };
  const xmlNode *first = ft_sbml_get_first (parent, "listOfReactions", "reaction");
  size_t index = 0;

  index_parameters (&reader, parent);
  for (const xmlNode *node = first; node != NULL && document->error == NULL; node = ft_sbml_get_next (node))
    read_reaction (&reader, node);
  read_listed_bounds (&reader, parent);
  for (const xmlNode *node = first; node != NULL && document->error == NULL; node = ft_sbml_get_next (node))
    finish_reaction (&reader, node, &model->reactions[index++]);
}
