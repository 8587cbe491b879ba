#include "model/ft-gene-graft.h"

static gboolean
graft_types (FtModel *self, const FtModel *donor)
{
  for (size_t i = 0; i < donor->n_cell_types; i++)
    {
      FtCellType type = donor->cell_types[i];

      type.compartment = ft_model_find_compartment (self, donor->compartments[type.compartment].id);
      if (type.compartment == FT_NONE)
        return FALSE;
      *ft_model_add_cell_type (self, type.id, type.compartment) = type;
    }
  for (size_t i = 0; i < donor->n_cell_steps; i++)
    {
      FtCellStep step = donor->cell_steps[i];

      step.reaction = ft_model_find_reaction (self, donor->reactions[step.reaction].id);
      if (step.reaction != FT_NONE)
        *ft_model_add_cell_step (self, step.id, step.reaction, step.cell_type) = step;
    }
  for (size_t i = 0; i < donor->n_cell_balances; i++)
    {
      FtCellBalance balance = donor->cell_balances[i];

      balance.metabolite = ft_model_find_metabolite (self, donor->metabolites[balance.metabolite].id);
      if (balance.metabolite != FT_NONE)
        *ft_model_add_cell_balance (self, balance.id, balance.metabolite, balance.cell_type) = balance;
    }
  return TRUE;
}

FtModel *
ft_model_graft_genes (const FtModel *model, const FtModel *donor)
{
  if (model->n_genes > 0 || model->n_cell_types > 0)
    return NULL;

  g_autoptr (FtModel) self = ft_model_copy (model);
  gboolean has_rule = FALSE;

  for (size_t i = 0; i < donor->n_genes; i++)
    *ft_model_add_gene (self, donor->genes[i].id) = donor->genes[i];
  for (size_t i = 0; i < donor->n_reactions; i++)
    {
      const size_t own = ft_model_find_reaction (self, donor->reactions[i].id);

      if (own != FT_NONE && *donor->reactions[i].gene_rule != '\0')
        {
          self->reactions[own].gene_rule = donor->reactions[i].gene_rule;
          has_rule = TRUE;
        }
    }
  return has_rule && graft_types (self, donor) ? g_steal_pointer (&self) : NULL;
}
