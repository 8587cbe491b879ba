#include "model/ft-model-questions.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-model-edit.h"

gboolean
ft_model_supplies (const FtModel *model, size_t reaction, size_t metabolite)
{
  const FtReaction *entry = &model->reactions[reaction];
  double made = 0.0;

  for (size_t i = 0; i < entry->n_participants; i++)
    if (entry->participants[i].metabolite == metabolite)
      made += ft_model_get_balance_coefficient (model, &entry->participants[i]);
  return made > 0.0;
}

static gboolean
is_free_source (const FtModel *model, size_t reaction, size_t metabolite)
{
  return ft_model_supplies (model, reaction, metabolite) && ft_model_find_group_of (model, reaction) == FT_NONE;
}

gboolean
ft_model_can_group_sources (const FtModel *model, size_t metabolite)
{
  size_t n_sources = 0;

  for (size_t i = 0; i < model->n_reactions && n_sources < 2; i++)
    n_sources += is_free_source (model, i, metabolite) ? 1 : 0;
  return n_sources >= 2;
}

gboolean
ft_model_group_sources (FtModel *model, size_t metabolite, GError **error)
{
  g_autofree char *label = ft_model_dup_metabolite_label (model, metabolite);
  g_autofree char *wish = g_strconcat (model->metabolites[metabolite].id, "_sources", NULL);

  if (!ft_model_can_group_sources (model, metabolite))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Shares need two or more reactions that make %s."), label);

  ft_model_add_group (model, ft_model_make_id (model, wish))->name = g_intern_string (label);
  for (size_t i = 0; i < model->n_reactions; i++)
    if (is_free_source (model, i, metabolite))
      ft_model_set_source (model, model->n_groups - 1, i, TRUE);
  return TRUE;
}

size_t
ft_model_get_group_product (const FtModel *model, size_t group)
{
  const FtSourceGroup *entry = &model->groups[group];
  const FtReaction *first = &model->reactions[entry->sources[0].reaction];

  for (size_t i = 0; i < first->n_participants; i++)
    {
      const size_t metabolite = first->participants[i].metabolite;
      size_t n_suppliers = 0;

      while (n_suppliers < entry->n_sources &&
             ft_model_supplies (model, entry->sources[n_suppliers].reaction, metabolite))
        n_suppliers++;
      if (n_suppliers == entry->n_sources)
        return metabolite;
    }
  return FT_NONE;
}

size_t
ft_group_find_source (const FtSourceGroup *group, size_t reaction)
{
  for (size_t i = 0; i < group->n_sources; i++)
    if (group->sources[i].reaction == reaction)
      return i;
  return FT_NONE;
}

static void
drop_lost_share_comparisons (FtModel *model)
{
  for (size_t i = model->n_comparisons; i-- > 0;)
    {
      const FtComparison *comparison = &model->comparisons[i];

      if (comparison->kind == FT_COMPARE_SHARES && (ft_model_find_group_of (model, comparison->first) == FT_NONE ||
                                                    ft_model_find_group_of (model, comparison->second) == FT_NONE))
        FT_REMOVE (model->comparisons, model->n_comparisons, i);
    }
}

void
ft_model_set_source (FtModel *model, size_t group, size_t reaction, gboolean is_source)
{
  FtSourceGroup *entry = &model->groups[group];
  const size_t place = ft_group_find_source (entry, reaction);

  if (is_source && place == FT_NONE)
    FT_APPEND (entry->sources, entry->n_sources, ((FtSource){ reaction, model->reactions[reaction].name, "" }));
  else if (!is_source && place != FT_NONE)
    FT_REMOVE (entry->sources, entry->n_sources, place);
  drop_lost_share_comparisons (model);
}

void
ft_model_remove_group (FtModel *model, size_t group)
{
  g_free (model->groups[group].sources);
  FT_REMOVE (model->groups, model->n_groups, group);
  drop_lost_share_comparisons (model);
}

gboolean
ft_model_add_first_comparison (FtModel *model, GError **error)
{
  if (model->n_reactions < 2)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("A comparison needs two reactions. Add them first."));

  g_autofree char *name = g_strdup_printf ("Comparison %zu", model->n_comparisons + 1);
  FtComparison *comparison = ft_model_add_comparison (model, ft_model_make_id (model, "comparison"));

  comparison->name = g_intern_string (name);
  comparison->first = model->n_groups > 0 ? model->groups[0].sources[0].reaction : 0;
  comparison->second = model->n_groups > 0 ? model->groups[0].sources[1].reaction : 1;
  return TRUE;
}

void
ft_comparison_set_side (FtComparison *comparison, gboolean is_second, size_t reaction)
{
  size_t *side = is_second ? &comparison->second : &comparison->first;
  size_t *other = is_second ? &comparison->first : &comparison->second;

  if (*other == reaction)
    *other = *side;
  *side = reaction;
}

static void
renumber (size_t *index, size_t removed)
{
  if (*index > removed)
    (*index)--;
}

void
ft_model_forget_reaction (FtModel *model, size_t reaction)
{
  const size_t group = ft_model_find_group_of (model, reaction);

  if (group != FT_NONE && model->groups[group].n_sources <= 2)
    ft_model_remove_group (model, group);
  else if (group != FT_NONE)
    ft_model_set_source (model, group, reaction, FALSE);

  for (size_t i = 0; i < model->n_groups; i++)
    for (size_t j = 0; j < model->groups[i].n_sources; j++)
      renumber (&model->groups[i].sources[j].reaction, reaction);
  for (size_t i = model->n_comparisons; i-- > 0;)
    {
      FtComparison *comparison = &model->comparisons[i];
      const gboolean is_lost = comparison->first == reaction || comparison->second == reaction;

      renumber (&comparison->first, reaction);
      renumber (&comparison->second, reaction);
      if (is_lost)
        FT_REMOVE (model->comparisons, model->n_comparisons, i);
    }
}
