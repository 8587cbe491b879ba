#include "growth/ft-growth-model.h"

#define N_LEVELS 64
#define LEVELS_PER_DOUBLING 8.0

static const FtRun one_thread = { .n_threads = 1 };

/* v and G_in are given for a confluent well. */
static const struct
{
  const char *name;
  double typical;
  double most;
  gboolean is_per_cell;
} parameters[FT_N_GROWTH_PARAMETERS] = {
  [FT_GROWTH_K_P] = { "k_p", 0.14, 10, FALSE },
  [FT_GROWTH_K_D] = { "k_d", 0.041, 10, FALSE },
  [FT_GROWTH_V] = { "v", 3.584, 500, TRUE },
  [FT_GROWTH_K_BYS0] = { "k_bys0", 0.71, 20, FALSE },
  [FT_GROWTH_ALPHA] = { "alpha", 0.98, 50, FALSE },
  [FT_GROWTH_BETA] = { "beta", 0.22, 20, FALSE },
  [FT_GROWTH_DEAD_SHARE] = { "dead_share", 0.02, 1, FALSE },
  [FT_GROWTH_G_IN] = { "G_in", 8, 10000, TRUE },
};

double
ft_growth_get_typical (const FtGrowthConstants *constants, size_t parameter)
{
  const size_t kind = MIN (parameter, FT_GROWTH_G_IN);

  return parameters[kind].typical / (parameters[kind].is_per_cell ? constants->capacity : 1.0);
}

FtRange
ft_growth_get_bounds (const FtGrowthConstants *constants, size_t parameter)
{
  const size_t kind = MIN (parameter, FT_GROWTH_G_IN);

  return (FtRange){ 0.0, parameters[kind].most / (parameters[kind].is_per_cell ? constants->capacity : 1.0) };
}

FtGrowthModel *
ft_growth_model_new (const FtGrowthConstants *constants, const FtTreatment *treatments, size_t n_treatments)
{
  FtGrowthModel *self = g_new0 (FtGrowthModel, 1);

  self->constants = *constants;
  self->treatments = g_new (FtTreatment, n_treatments);
  self->n_treatments = n_treatments;
  self->n = FT_GROWTH_G_IN + n_treatments;
  self->values = g_new (double, self->n);
  self->covariance = g_new0 (double, self->n * self->n);
  for (size_t i = 0; i < n_treatments; i++)
    self->treatments[i] = (FtTreatment){ g_intern_string (treatments[i].drug), treatments[i].dose };
  for (size_t i = 0; i < self->n; i++)
    self->values[i] = ft_growth_get_typical (constants, i);
  return self;
}

void
ft_growth_model_free (FtGrowthModel *self)
{
  g_free (self->treatments);
  g_free (self->values);
  g_free (self->covariance);
  g_free (self);
}

size_t
ft_growth_model_find (const FtGrowthModel *self, const FtTreatment *treatment)
{
  for (size_t i = 0; i < self->n_treatments; i++)
    if (ft_treatment_compare (&self->treatments[i], treatment) == 0)
      return FT_GROWTH_G_IN + i;
  return FT_NONE;
}

double
ft_growth_model_get_top_dose (const FtGrowthModel *self, const char *drug)
{
  double most = 0.0;

  for (size_t i = 0; i < self->n_treatments; i++)
    if (g_str_equal (self->treatments[i].drug, drug))
      most = fmax (most, self->treatments[i].dose);
  return most;
}

char *
ft_growth_model_dup_name (const FtGrowthModel *self, size_t parameter)
{
  if (parameter < FT_GROWTH_G_IN)
    return g_strdup (parameters[parameter].name);

  FtWell well = { .line = "", .treatment = self->treatments[parameter - FT_GROWTH_G_IN], .glucose = (double) NAN };

  if (self->treatments[0].drug == self->treatments[self->n_treatments - 1].drug)
    well.treatment.drug = "";

  g_autofree char *id = ft_well_dup_condition_id (&well);

  return g_strconcat (parameters[FT_GROWTH_G_IN].name, "@", id, NULL);
}

FtBystander
ft_bystander_get (const double values[FT_N_GROWTH_PARAMETERS], double capacity, double glucose, double live)
{
  const double reach = ft_accessible_glucose (1.0, values[FT_GROWTH_G_IN], live * capacity);
  const double decay = exp (-values[FT_GROWTH_ALPHA] * glucose * reach);
  const double excess = values[FT_GROWTH_K_BYS0] * decay;
  /* With respect to the product of G_in and the confluence. */
  const double slope = excess * values[FT_GROWTH_ALPHA] * glucose * reach * reach * capacity;

  return (FtBystander){ excess + values[FT_GROWTH_BETA],
                        { [FT_GROWTH_K_BYS0] = decay,
                          [FT_GROWTH_ALPHA] = -excess * glucose * reach,
                          [FT_GROWTH_BETA] = 1.0,
                          [FT_GROWTH_G_IN] = slope * live },
                        slope * values[FT_GROWTH_G_IN] };
}

/* G_in at a dose, as a blend of those at the doses on either side. One that is not needed has no weight. */
typedef struct
{
  size_t parameters[2];
  double weights[2];
} Blend;

static Blend
blend_doses (const FtGrowthModel *self, const FtTreatment *treatment)
{
  Blend blend = { 0 };
  double below = 0.0;

  for (size_t i = 0; i < self->n_treatments; i++)
    {
      const double dose = self->treatments[i].dose;

      if (!g_str_equal (self->treatments[i].drug, treatment->drug))
        continue;
      if (dose >= treatment->dose)
        {
          const double along = (treatment->dose - below) / (dose - below);

          return (Blend){ { blend.parameters[0], FT_GROWTH_G_IN + i }, { below > 0.0 ? 1.0 - along : 0.0, along } };
        }
      blend = (Blend){ { FT_GROWTH_G_IN + i }, { treatment->dose / dose } };
      below = dose;
    }
  return blend;
}

static FtCulture
plan_culture (const FtGrowthModel *self, const FtWellPlan *plan, FtBystander *bystander)
{
  const Blend blend = blend_doses (self, &plan->treatment);
  double values[FT_N_GROWTH_PARAMETERS];

  memcpy (values, self->values, FT_GROWTH_G_IN * sizeof *values);
  values[FT_GROWTH_G_IN] =
      blend.weights[0] * self->values[blend.parameters[0]] + blend.weights[1] * self->values[blend.parameters[1]];
  *bystander = ft_bystander_get (values, self->constants.capacity, plan->glucose, plan->start.of[FT_LIVE]);
  return (FtCulture){ .inputs = { values[FT_GROWTH_K_P], values[FT_GROWTH_K_D], values[FT_GROWTH_V],
                                  values[FT_GROWTH_G_IN], bystander->value, plan->start.of[FT_LIVE],
                                  plan->start.of[FT_DEAD] },
                      .glucose = plan->glucose };
}

FtCulture
ft_growth_model_plan (const FtGrowthModel *self, const FtWellPlan *plan)
{
  FtBystander unused;

  return plan_culture (self, plan, &unused);
}

FtCultureState *
ft_growth_follow_wells (const FtGrowthConstants *constants, FtWellList wells, FtCulture *cultures, const FtRun *run,
                        GError **error)
{
  g_autofree FtCultureState *states = g_new0 (FtCultureState, ft_wells_count_readings (wells) + 1);

  for (size_t i = 0, first = 0; i < wells.n; first += wells.items[i++].n_readings)
    {
      cultures[i].n_times = wells.items[i].n_readings;
      cultures[i].hours = wells.items[i].hours;
      cultures[i].states = states + first;
    }
  return ft_cultures_simulate (constants, FT_CULTURE_TOLERANCE, cultures, wells.n, run, error)
             ? g_steal_pointer (&states)
             : NULL;
}

/* Of a reading, but for its noise, by the delta method. */
static double
get_variance (const FtGrowthModel *self, const FtWellPlan *plan, const FtBystander *bystander,
              const FtCultureSlopes *slopes, size_t channel)
{
  const Blend blend = blend_doses (self, &plan->treatment);
  const double by_k_bys = slopes->by[FT_CULTURE_K_BYS].of[channel];
  const double by_g_in = slopes->by[FT_CULTURE_G_IN].of[channel] + by_k_bys * bystander->slopes[FT_GROWTH_G_IN];
  const double by_share = slopes->by[FT_CULTURE_DEAD].of[channel] * plan->start.of[FT_LIVE];
  size_t places[FT_GROWTH_G_IN + 2];
  double gradient[FT_GROWTH_G_IN + 2];
  double variance = pow (by_k_bys * self->scatter, 2) + pow (by_share * self->dead_spread, 2);

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    {
      places[i] = i < FT_GROWTH_G_IN ? i : blend.parameters[i - FT_GROWTH_G_IN];
      if (i >= FT_GROWTH_G_IN)
        gradient[i] = by_g_in * blend.weights[i - FT_GROWTH_G_IN];
      else if (i == FT_GROWTH_DEAD_SHARE)
        gradient[i] = by_share;
      else
        gradient[i] = i <= FT_GROWTH_V ? slopes->by[i].of[channel] : by_k_bys * bystander->slopes[i];
    }
  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    for (size_t j = 0; j < G_N_ELEMENTS (places); j++)
      variance += gradient[i] * self->covariance[places[i] * self->n + places[j]] * gradient[j];
  return fmax (variance, 0.0);
}

FtForecast *
ft_growth_model_forecast (const FtGrowthModel *self, const FtWellPlan *plan, const double *hours, size_t n_times,
                          GError **error)
{
  g_autofree FtCultureState *states = g_new0 (FtCultureState, n_times);
  g_autofree FtCultureSlopes *slopes = g_new0 (FtCultureSlopes, n_times);
  FtBystander bystander;
  FtCulture culture = plan_culture (self, plan, &bystander);

  culture.inputs[FT_CULTURE_DEAD] = self->values[FT_GROWTH_DEAD_SHARE] * plan->start.of[FT_LIVE];
  culture.n_times = n_times;
  culture.hours = hours;
  culture.states = states;
  culture.slopes = slopes;
  if (!ft_cultures_simulate (&self->constants, FT_CULTURE_TOLERANCE, &culture, 1, &one_thread, error))
    return NULL;

  FtForecast *forecasts = g_new (FtForecast, n_times);

  for (size_t i = 0; i < n_times; i++)
    for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
      {
        const double cover = states[i].cover.of[channel];
        const double reach =
            FT_GROWTH_SDS_95 * hypot (sqrt (get_variance (self, plan, &bystander, &slopes[i], channel)),
                                      ft_reading_noise_get_sd (self->noise[channel], cover));

        forecasts[i].state = states[i];
        forecasts[i].bands[channel] = (FtRange){ fmax (cover - reach, 0.0), fmin (cover + reach, fmax (cover, 1.0)) };
      }
  return forecasts;
}

/* NAN if the channel was not measured. */
static double
get_concordance (const FtWell *well, const FtCultureState *states, size_t channel)
{
  double n = 0.0;
  double sums[2] = { 0 };
  double products = 0.0;
  double squared_gaps = 0.0;

  for (size_t i = 0; i < well->n_readings; i++)
    {
      const double x = well->readings[i].of[channel];
      const double y = states[i].cover.of[channel];

      if (isnan (x))
        continue;
      n++;
      sums[0] += x;
      sums[1] += y;
      products += x * y;
      squared_gaps += (x - y) * (x - y);
    }

  const double agreement = 2.0 * (products - sums[0] * sums[1] / n);

  return agreement / (agreement + squared_gaps);
}

gboolean
ft_growth_model_find_equivalent (const FtGrowthModel *self, const FtWell *well, FtEquivalent *equivalent,
                                 GError **error)
{
  FtCulture cultures[N_LEVELS];
  FtWell copies[N_LEVELS];

  for (size_t i = 0; i < N_LEVELS; i++)
    {
      const double level =
          i > 0 ? 2.0 * well->glucose * exp2 (((double) i + 1.0 - N_LEVELS) / LEVELS_PER_DOUBLING) : 0.0;

      cultures[i] = ft_growth_model_plan (self, &(FtWellPlan){ level, { "", 0.0 }, well->start });
      copies[i] = *well;
    }

  g_autofree FtCultureState *states =
      ft_growth_follow_wells (&self->constants, (FtWellList){ copies, N_LEVELS }, cultures, &one_thread, error);

  *equivalent = (FtEquivalent){ (double) NAN, (double) NAN };
  for (size_t i = 0; states != NULL && i < N_LEVELS; i++)
    {
      const double live = get_concordance (well, cultures[i].states, FT_LIVE);
      const double dead = get_concordance (well, cultures[i].states, FT_DEAD);
      const double concordance = isnan (dead) ? live : (live + dead) / 2.0;

      if (isfinite (concordance) && !(concordance <= equivalent->concordance))
        *equivalent = (FtEquivalent){ cultures[i].glucose, concordance };
    }
  return states != NULL;
}
