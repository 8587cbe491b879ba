#include "formats/ft-sbml-cells.h"

#include "base/ft-i18n.h"
#include "formats/ft-sbml-node.h"

static const char *const roles[] = {
  [FT_STEP_WHOLE] = "whole",
  [FT_STEP_RELEASE] = "release",
  [FT_STEP_UPTAKE] = "uptake",
};

static size_t
read_type (FtSbmlDocument *document, const xmlNode *node, const FtModel *model)
{
  if (model->n_cell_types == 0 && ft_sbml_get_text (node, "type", NULL) == NULL)
    return FT_NONE;

  const char *id = ft_sbml_require (document, node, "type");
  const size_t type = ft_model_find_cell_type (model, id);

  if (type == FT_NONE)
    ft_sbml_fail (document, node, _ ("There is no <%s> with the id “%s”."), "cellType", id);
  return type;
}

static FtStepRole
read_role (FtSbmlDocument *document, const xmlNode *node)
{
  const char *role = ft_sbml_get_text (node, "role", roles[FT_STEP_WHOLE]);

  for (size_t i = 0; i < G_N_ELEMENTS (roles); i++)
    if (g_str_equal (role, roles[i]))
      return (FtStepRole) i;
  ft_sbml_fail (document, node, _ ("A step’s role is “whole”, “release” or “uptake”, not “%s”."), role);
  return FT_STEP_WHOLE;
}

void
ft_sbml_read_cells (FtSbmlDocument *document, const xmlNode *study, FtModel *model)
{
  for (const xmlNode *node = ft_sbml_get_child (study, "cellType"); node != NULL; node = ft_sbml_get_next (node))
    {
      const size_t compartment = ft_sbml_resolve (document, node, "compartment", "compartment");
      FtCellType *type = ft_model_add_cell_type (model, ft_sbml_require (document, node, "id"), compartment);

      type->name = ft_sbml_get_text (node, "name", type->id);
      type->synonyms = ft_sbml_get_text (node, "synonyms", "");
    }
  for (const xmlNode *node = ft_sbml_get_child (study, "cellStep"); node != NULL; node = ft_sbml_get_next (node))
    {
      const char *id = ft_sbml_require (document, node, "id");
      const size_t reaction = ft_sbml_resolve (document, node, "reaction", "reaction");
      FtCellStep *step = ft_model_add_cell_step (model, id, reaction, read_type (document, node, model));

      step->role = read_role (document, node);
      step->complex_id = ft_sbml_get_text (node, "complex", "");
      step->label = ft_sbml_get_text (node, "label", "");
      step->needs_label = ft_sbml_get_flag (document, node, "needsLabel", FALSE);
    }
  for (const xmlNode *node = ft_sbml_get_child (study, "cellBalance"); node != NULL; node = ft_sbml_get_next (node))
    {
      const char *id = ft_sbml_require (document, node, "id");
      const size_t metabolite = ft_sbml_resolve (document, node, "species", "species");
      FtCellBalance *balance = ft_model_add_cell_balance (model, id, metabolite, read_type (document, node, model));

      balance->first_mass = ft_sbml_get_count (document, node, "firstMass", 0);
    }
}

static xmlNode *
add_typed (xmlNode *study, const char *element, const char *id, const FtModel *model, size_t type)
{
  xmlNode *node = ft_node_add (study, element);

  ft_node_set_text (node, "id", id);
  if (type != FT_NONE)
    ft_node_set_text (node, "type", model->cell_types[type].id);
  return node;
}

static void
set_unless_empty (xmlNode *node, const char *name, const char *text)
{
  if (*text != '\0')
    ft_node_set_text (node, name, text);
}

void
ft_sbml_write_cells (xmlNode *study, const FtModel *model)
{
  for (size_t i = 0; i < model->n_cell_types; i++)
    {
      const FtCellType *type = &model->cell_types[i];
      xmlNode *node = add_typed (study, "cellType", type->id, model, FT_NONE);

      ft_node_set_text (node, "name", type->name);
      ft_node_set_text (node, "compartment", model->compartments[type->compartment].id);
      set_unless_empty (node, "synonyms", type->synonyms);
    }
  for (size_t i = 0; i < model->n_cell_steps; i++)
    {
      const FtCellStep *step = &model->cell_steps[i];
      xmlNode *node = add_typed (study, "cellStep", step->id, model, step->cell_type);

      ft_node_set_text (node, "reaction", model->reactions[step->reaction].id);
      if (step->role != FT_STEP_WHOLE)
        ft_node_set_text (node, "role", roles[step->role]);
      set_unless_empty (node, "complex", step->complex_id);
      set_unless_empty (node, "label", step->label);
      if (step->needs_label)
        ft_node_set_flag (node, "needsLabel", TRUE);
    }
  for (size_t i = 0; i < model->n_cell_balances; i++)
    {
      const FtCellBalance *balance = &model->cell_balances[i];
      xmlNode *node = add_typed (study, "cellBalance", balance->id, model, balance->cell_type);

      ft_node_set_text (node, "species", model->metabolites[balance->metabolite].id);
      if (balance->first_mass > 0)
        ft_node_set_number (node, "firstMass", balance->first_mass);
    }
}
