#include "growth/ft-well-prediction.h"

#define N_AIMS 8

/* Keeps the step short where a reading hardly remembers the start. */
#define LEAST_SLOPE 0.05

static FtCulture
plan_well (const FtGrowthModel *model, const FtWell *well, const FtWellPlan *plan)
{
  FtCulture culture = ft_growth_model_plan (model, plan);

  if (!ft_well_has_dead (well))
    culture.inputs[FT_CULTURE_DEAD] = model->values[FT_GROWTH_DEAD_SHARE] * plan->start.of[FT_LIVE];
  return culture;
}

/* How many readings it takes to reach the first of every channel that was measured. */
static size_t
count_leading (const FtWell *well)
{
  size_t n = 0;

  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    if (ft_well_find_first (well, channel) != FT_NONE)
      n = MAX (n, ft_well_find_first (well, channel) + 1);
  return n;
}

/* One step of Newton's method on each channel, to the start that leads to its first reading. */
static gboolean
aim (const FtGrowthModel *model, const FtWell *well, FtWellPlan *plan, GError **error)
{
  const size_t n = count_leading (well);
  g_autofree FtCultureState *states = g_new0 (FtCultureState, n);
  g_autofree FtCultureSlopes *slopes = g_new0 (FtCultureSlopes, n);
  FtCulture culture = plan_well (model, well, plan);

  culture.n_times = n;
  culture.hours = well->hours;
  culture.states = states;
  culture.slopes = slopes;
  if (!ft_cultures_simulate (&model->constants, FT_CULTURE_TOLERANCE, &culture, 1, &(FtRun){ .n_threads = 1 }, error))
    return FALSE;
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    {
      const size_t first = ft_well_find_first (well, channel);

      if (first >= n)
        continue;

      const double miss = well->start.of[channel] - states[first].cover.of[channel];
      const double slope = fmax (slopes[first].by[FT_CULTURE_LIVE + channel].of[channel], LEAST_SLOPE);

      plan->start.of[channel] = CLAMP (plan->start.of[channel] + miss / slope, 0.0, FT_MOST_CONFLUENCE);
    }
  return TRUE;
}

FtCultureState *
ft_growth_model_predict (const FtGrowthModel *self, FtWellList wells, const FtRun *run, GError **error)
{
  g_autofree FtCulture *cultures = g_new (FtCulture, wells.n);

  for (size_t i = 0; i < wells.n; i++)
    {
      const FtWell *well = &wells.items[i];
      const gboolean is_late = well->hours[count_leading (well) - 1] > 0.0;
      FtWellPlan plan = { well->glucose, well->treatment, well->start };

      for (int round = 0; is_late && round < N_AIMS; round++)
        if (g_cancellable_set_error_if_cancelled (run->cancellable, error) || !aim (self, well, &plan, error))
          return NULL;
      cultures[i] = plan_well (self, well, &plan);
    }
  return ft_growth_follow_wells (&self->constants, wells, cultures, run, error);
}
