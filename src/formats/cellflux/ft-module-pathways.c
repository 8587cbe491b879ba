/* The published tables say nothing of tissues, complexes or exchanges, which their programs knew by position. A pathway
 * that has the same network does. */
#include "cellflux/ft-cell-network.h"
#include "formats/cellflux/ft-module-tables.h"
#include "model/ft-model-edit.h"

static size_t
find_reaction (const FtCellNetwork *network, const char *id)
{
  for (size_t i = 0; i < network->n_reactions; i++)
    if (network->reactions[i].id == id)
      return i;
  return FT_NONE;
}

static gboolean
reactions_agree (const FtCellNetwork *ours, const FtNetworkReaction *a, const FtCellNetwork *theirs,
                 const FtNetworkReaction *b)
{
  gboolean agree = ours->types[a->type].type.id == theirs->types[b->type].type.id && a->n_genes == b->n_genes &&
                   a->n_terms == b->n_terms && a->step != FT_NONE;

  for (size_t i = 0; agree && i < a->n_genes; i++)
    agree = ours->genes[a->genes[i]].gene.id == theirs->genes[b->genes[i]].gene.id;
  for (size_t i = 0; agree && i < a->n_terms; i++)
    {
      const FtNetworkBalance *first = &ours->balances[a->terms[i].balance];

      agree = FALSE;
      for (size_t j = 0; j < b->n_terms; j++)
        {
          const FtNetworkBalance *second = &theirs->balances[b->terms[j].balance];

          agree |=
              first->id == second->id && a->terms[i].coefficient == b->terms[j].coefficient &&
              (second->n_rows == 0 || (first->first_mass == second->first_mass && first->n_rows == second->n_rows));
        }
    }
  return agree;
}

/* The tables end a MID's name with the letter of a cell type, where the pathway has that of its tissue. */
static gboolean
is_name_of (const FtModel *pathway, const FtMetabolite *metabolite, const char *name)
{
  const size_t length = strlen (name);
  const size_t type = ft_model_find_cell_type (pathway, name + length - 1);

  return g_str_equal (metabolite->id, name) ||
         (type != FT_NONE && pathway->cell_types[type].compartment == metabolite->compartment &&
          strlen (metabolite->id) == length && strncmp (metabolite->id, name, length - 1) == 0);
}

static gboolean
labels_agree (const FtModel *pathway, const FtNetworkReaction *ours, const char *label)
{
  const FtCellStep *step = &pathway->cell_steps[ours->step];
  const FtReaction *reaction = &pathway->reactions[step->reaction];
  gboolean makes = FALSE;

  for (size_t i = 0; i < ours->n_terms; i++)
    makes |= ours->terms[i].coefficient > 0.0;
  if (!makes || *step->label != '\0')
    return step->label == label;
  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtMetabolite *metabolite = &pathway->metabolites[reaction->participants[i].metabolite];

      if (!reaction->participants[i].is_product && metabolite->is_measured)
        return *label != '\0' && is_name_of (pathway, metabolite, label);
    }
  return *label == '\0';
}

FtModel *
ft_module_tables_recognise (const FtModel *tables, const FtModel *pathway)
{
  const FtCellNetworkSpec spec = { .has_label = TRUE };
  g_autoptr (FtCellNetwork) ours = ft_cell_network_new (pathway, &spec, NULL);
  g_autoptr (FtCellNetwork) theirs = ft_cell_network_new (tables, &spec, NULL);

  if (ours == NULL || theirs == NULL || ours->n_balances != theirs->n_balances)
    return NULL;

  g_autoptr (FtModel) copy = ft_model_copy (pathway);

  copy->n_cell_steps = 0;
  for (size_t i = 0; i < theirs->n_reactions; i++)
    {
      const size_t same = find_reaction (ours, theirs->reactions[i].id);

      if (same == FT_NONE || !reactions_agree (ours, &ours->reactions[same], theirs, &theirs->reactions[i]) ||
          (theirs->n_label_rows > 0 && !labels_agree (pathway, &ours->reactions[same], tables->cell_steps[i].label)))
        return NULL;
      copy->cell_steps[i] = pathway->cell_steps[ours->reactions[same].step];
      copy->cell_steps[i].needs_label &= theirs->n_label_rows > 0;
      copy->n_cell_steps++;
    }
  for (size_t i = 0; i < pathway->n_cell_steps; i++)
    if (find_reaction (theirs, pathway->cell_steps[i].id) == FT_NONE)
      {
        if (!pathway->cell_steps[i].needs_label || theirs->n_label_rows > 0)
          return NULL;
        copy->cell_steps[copy->n_cell_steps++] = pathway->cell_steps[i];
      }
  return g_steal_pointer (&copy);
}

gboolean
ft_module_tables_name_types (FtModel *tables, const FtModel *pathway)
{
  for (size_t i = 0; i < tables->n_cell_types; i++)
    if (ft_model_find_cell_type (pathway, tables->cell_types[i].id) == FT_NONE)
      return FALSE;

  for (size_t i = 0; i < tables->n_cell_types; i++)
    {
      FtCellType *type = &tables->cell_types[i];

      *type = pathway->cell_types[ft_model_find_cell_type (pathway, type->id)];

      const char *tissue = pathway->compartments[type->compartment].name;

      type->compartment = 0;
      while (type->compartment < tables->n_compartments && tables->compartments[type->compartment].name != tissue)
        type->compartment++;
      if (type->compartment == tables->n_compartments)
        ft_model_add_compartment (tables, ft_model_make_id (tables, tissue))->name = tissue;
    }
  return tables->n_cell_types > 0;
}
