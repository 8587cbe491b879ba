#include "model/ft-quantity.h"

size_t
ft_model_count_shares (const FtModel *model)
{
  size_t count = 0;

  for (size_t i = 0; i < model->n_groups; i++)
    count += model->groups[i].n_sources;
  return count;
}

static size_t
count_ratios_before (const FtModel *model, size_t comparison)
{
  size_t count = 0;

  for (size_t i = 0; i < comparison; i++)
    count += model->comparisons[i].kind == FT_COMPARE_FLUXES;
  return count;
}

size_t
ft_model_count_quantities (const FtModel *model)
{
  return ft_model_count_shares (model) + count_ratios_before (model, model->n_comparisons);
}

FtQuantity
ft_model_get_quantity (const FtModel *model, size_t index)
{
  for (size_t i = 0; i < model->n_groups; i++)
    {
      const FtSourceGroup *group = &model->groups[i];

      if (index < group->n_sources)
        return (FtQuantity){ FT_QUANTITY_SHARE, model->reactions[group->sources[index].reaction].id, i, index,
                             FT_NONE };
      index -= group->n_sources;
    }
  for (size_t i = 0; i < model->n_comparisons; i++)
    if (model->comparisons[i].kind == FT_COMPARE_FLUXES && index-- == 0)
      return (FtQuantity){ FT_QUANTITY_RATIO, model->comparisons[i].id, FT_NONE, FT_NONE, i };
  g_assert_not_reached ();
}

size_t
ft_model_find_share (const FtModel *model, size_t reaction)
{
  size_t index = 0;

  for (size_t group = 0; group < model->n_groups; group++)
    for (size_t i = 0; i < model->groups[group].n_sources; i++, index++)
      if (model->groups[group].sources[i].reaction == reaction)
        return index;
  return FT_NONE;
}

size_t
ft_model_find_ratio (const FtModel *model, size_t comparison)
{
  if (model->comparisons[comparison].kind != FT_COMPARE_FLUXES)
    return FT_NONE;
  return ft_model_count_shares (model) + count_ratios_before (model, comparison);
}

size_t
ft_model_find_quantity (const FtModel *model, const char *id)
{
  for (size_t i = 0; i < ft_model_count_quantities (model); i++)
    if (g_str_equal (ft_model_get_quantity (model, i).id, id))
      return i;
  return FT_NONE;
}

char *
ft_model_dup_quantity_label (const FtModel *model, size_t index)
{
  const FtQuantity quantity = ft_model_get_quantity (model, index);

  if (quantity.kind == FT_QUANTITY_RATIO)
    return g_strdup (model->comparisons[quantity.comparison].name);

  const FtSourceGroup *group = &model->groups[quantity.group];

  return g_strdup_printf ("%s: %s", group->name, group->sources[quantity.source].name);
}

const char *
ft_comparison_get_side_name (const FtModel *model, size_t reaction, size_t other)
{
  const size_t compartment = ft_model_get_reaction_compartment (model, reaction);

  if (compartment == ft_model_get_reaction_compartment (model, other))
    return model->reactions[reaction].name;
  return model->compartments[compartment].name;
}
