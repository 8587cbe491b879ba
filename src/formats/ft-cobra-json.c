#include "formats/ft-cobra-json.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-json.h"
#include "formats/ft-sbml-id.h"
#include "model/ft-gene-rule.h"
#include "model/ft-model-check.h"

#include <math.h>

typedef struct
{
  FtModel *model;
  JsonObject *compartment_names; /* Or NULL. */
  FtIndex *compartments;         /* These two go by the file's ids. */
  FtIndex *metabolites;
  FtIndex *genes;
  FtIndex *taken_ids;
  GPtrArray *warnings;
} Reader;

typedef gboolean (*ReadEntry) (const Reader *reader, JsonObject *entry, const char *id, GError **error);

/* Leaves @number as it is if there is none. COBRApy writes an infinite bound as the text "inf". */
static gboolean
read_number (JsonObject *object, const char *name, double *number, GError **error)
{
  JsonNode *node = json_object_get_member (object, name);

  if (node == NULL || json_node_is_null (node))
    return TRUE;

  const GType type = json_node_get_value_type (node);
  char *end = NULL;

  if (type == G_TYPE_DOUBLE || type == G_TYPE_INT64)
    {
      *number = json_node_get_double (node);
      return TRUE;
    }
  if (type == G_TYPE_STRING && *json_node_get_string (node) != '\0')
    *number = g_ascii_strtod (json_node_get_string (node), &end);
  return (end != NULL && *end == '\0' && !isnan (*number)) ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s” must be a number."), name);
}

/* JSON allows any text as an id, and one id for parts of two kinds. */
static const char *
claim_id (const Reader *reader, const char *wish, const char *prefix)
{
  const char *id = ft_foreign_id_is_valid (wish) ? wish : ft_sbml_encode_id (wish, "");

  while (!ft_index_add (reader->taken_ids, id, 0))
    id = ft_sbml_encode_id (id, prefix);
  return id;
}

static size_t
ensure_compartment (const Reader *reader, const char *id)
{
  if (ft_index_add (reader->compartments, id, reader->model->n_compartments))
    {
      const char *valid = ft_id_is_valid (id) ? id : ft_sbml_encode_id (id, "C_");

      while (!ft_index_add (reader->taken_ids, valid, 0))
        valid = ft_sbml_encode_id (valid, "C_");
      ft_model_add_compartment (reader->model, valid)->name = ft_json_get_text (reader->compartment_names, id, id);
    }
  return ft_index_find (reader->compartments, id);
}

static gboolean
read_metabolite (const Reader *reader, JsonObject *entry, const char *id, GError **error)
{
  const size_t compartment = ensure_compartment (reader, ft_json_get_text (entry, "compartment", "cell"));

  ft_index_add (reader->metabolites, id, reader->model->n_metabolites);

  FtMetabolite *metabolite =
      ft_model_add_metabolite (reader->model, claim_id (reader, id, FT_METABOLITE_PREFIX), compartment);

  metabolite->name = ft_json_get_text (entry, "name", id);
  metabolite->formula = ft_json_get_text (entry, "formula", "");
  return TRUE;
}

static gboolean
read_gene (const Reader *reader, JsonObject *entry, const char *id, GError **error)
{
  /* No rule can name any other. */
  if (ft_gene_id_is_valid (id) && ft_index_add (reader->genes, id, reader->model->n_genes))
    ft_model_add_gene (reader->model, id)->name = ft_json_get_text (entry, "name", id);
  return TRUE;
}

/* Adds those on one side, since substrates come first. */
static gboolean
read_side (const Reader *reader, JsonObject *amounts, gboolean of_products, FtReaction *reaction, GError **error)
{
  g_autoptr (GList) ids = amounts != NULL ? json_object_get_members (amounts) : NULL;

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      FtParticipant participant = { .metabolite = ft_index_find (reader->metabolites, id->data) };
      double amount = 0.0;

      if (participant.metabolite == FT_NONE)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s” is not among the metabolites."),
                        (const char *) id->data);
      if (!read_number (amounts, id->data, &amount, error))
        return FALSE;
      participant.coefficient = fabs (amount);
      participant.is_product = of_products;
      if (of_products ? amount > 0.0 : amount < 0.0)
        FT_APPEND (reaction->participants, reaction->n_participants, participant);
    }
  return TRUE;
}

static gboolean
read_reaction (const Reader *reader, JsonObject *entry, const char *id, GError **error)
{
  FtModel *model = reader->model;
  FtReaction *reaction = ft_model_add_reaction (model, claim_id (reader, id, FT_REACTION_PREFIX));
  JsonObject *amounts = ft_json_get_object (entry, "metabolites");
  g_autoptr (GError) problem = NULL;

  reaction->name = ft_json_get_text (entry, "name", id);
  reaction->subsystem = ft_json_get_text (entry, "subsystem", "");
  if (!read_number (entry, "lower_bound", &reaction->bounds.lower, error) ||
      !read_number (entry, "upper_bound", &reaction->bounds.upper, error) ||
      !read_number (entry, "objective_coefficient", &reaction->objective, error) ||
      !read_side (reader, amounts, FALSE, reaction, error) || !read_side (reader, amounts, TRUE, reaction, error))
    return FALSE;
  reaction->is_reversible = reaction->bounds.lower < 0.0;

  const char *rule = ft_json_get_text (entry, "gene_reaction_rule", "");

  if (!ft_model_set_gene_rule (model, model->n_reactions - 1, rule, reader->genes, &problem) &&
      reader->warnings != NULL)
    g_ptr_array_add (reader->warnings,
                     g_strdup_printf (_ ("Reaction %s is left without genes. %s"), id, problem->message));
  return TRUE;
}

static gboolean
read_list (const Reader *reader, JsonObject *root, const char *name, ReadEntry read_entry, GError **error)
{
  JsonNode *node = ft_json_get_member (root, name, JSON_TYPE_ARRAY);
  JsonArray *list = node != NULL ? json_node_get_array (node) : NULL;
  g_autoptr (FtIndex) seen = ft_index_new ();

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonNode *element = json_array_get_element (list, i);
      JsonObject *entry = JSON_NODE_HOLDS_OBJECT (element) ? json_node_get_object (element) : NULL;
      const char *id = ft_json_get_text (entry, "id", NULL);

      if (id == NULL)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Entry %u of “%s” has no id."), i + 1, name);
      if (!ft_index_add (seen, id, i))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The id “%s” is used twice."), id);
      if (!read_entry (reader, entry, id, error))
        {
          g_prefix_error (error, _ ("Entry %u of “%s”, %s: "), i + 1, name, id);
          return FALSE;
        }
    }
  return TRUE;
}

static FtModel *
read_model (JsonObject *root, GPtrArray *warnings, GError **error)
{
  g_autoptr (FtModel) model = ft_model_new (ft_json_get_text (root, "id", "model"));
  g_autoptr (FtIndex) compartments = ft_index_new ();
  g_autoptr (FtIndex) metabolites = ft_index_new ();
  g_autoptr (FtIndex) genes = ft_index_new ();
  g_autoptr (FtIndex) taken_ids = ft_index_new ();
  const Reader reader = {
    model, ft_json_get_object (root, "compartments"), compartments, metabolites, genes, taken_ids, warnings
  };

  model->name = ft_json_get_text (root, "name", model->id);

  /* The format has no place for units. These are the ones that COBRApy gives any model. */
  model->flux_unit = g_intern_static_string ("mmol/gDW/h");
  model->pool_unit = g_intern_static_string ("mmol/gDW");
  if (!read_list (&reader, root, "metabolites", read_metabolite, error) ||
      !read_list (&reader, root, "genes", read_gene, error) ||
      !read_list (&reader, root, "reactions", read_reaction, error) || !ft_model_check (model, error))
    return NULL;
  return g_steal_pointer (&model);
}

FtModel *
ft_cobra_json_parse (GBytes *contents, GPtrArray *warnings, GError **error)
{
  g_autoptr (JsonNode) root = ft_json_parse (contents, error);

  if (root == NULL)
    return NULL;

  JsonObject *object = JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;

  if (ft_json_get_member (object, "reactions", JSON_TYPE_ARRAY) != NULL)
    return read_model (object, warnings, error);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                       _ ("This is JSON, but not a COBRA model: it has no list of “reactions”."));
  return NULL;
}
