#include "growth/ft-growth-example.h"

#include "base/ft-rng.h"

#define N_TIMES 33
#define HOURS_APART 3.0
#define N_REPLICATES 4

/* Relative SDs from well to well. */
#define SEEDING_SPREAD 0.04
#define DEAD_SPREAD 0.15

static const double seedings[] = { 0.3, 0.55, 0.8 };
static const double untreated_levels[] = { 0, 0.1, 0.2, 0.5, 0.8, 1, 2, 5, 8, 10 };
static const double treated_levels[] = { 0.5, 1, 2, 5, 10 };

FtGrowthModel *
ft_growth_example_new_model (void)
{
  FtGrowthModel *model =
      ft_growth_model_new (&FT_DEFAULT_GROWTH_CONSTANTS, (FtTreatment[]){ { "", 2 }, { "", 10 } }, 2);

  model->values[FT_GROWTH_G_IN] = 5e-5;
  model->values[FT_GROWTH_G_IN + 1] = 2e-4;
  return model;
}

static void
add_condition (GArray *wells, double dead_share, double glucose, FtTreatment treatment, const double *hours, FtRng *rng)
{
  for (size_t i = 0; i < N_REPLICATES * G_N_ELEMENTS (seedings); i++)
    {
      const double live = seedings[i / N_REPLICATES] * exp (SEEDING_SPREAD * ft_rng_normal (rng));
      const double dead = live * dead_share * exp (DEAD_SPREAD * ft_rng_normal (rng));
      const FtWell well = { .line = "",
                            .treatment = treatment,
                            .glucose = glucose,
                            .n_readings = N_TIMES,
                            .hours = hours,
                            .start = { { live, dead } } };

      g_array_append_val (wells, well);
    }
}

static FtTable *
tabulate (FtWellList wells, const FtCultureState *states, double noise, FtRng *rng)
{
  FtTable *table = ft_readings_table_new ();

  for (size_t i = 0; i < wells.n; i++)
    {
      g_autofree char *name = g_strdup_printf ("sim%03zu", i + 1);
      FtCover readings[N_TIMES];
      FtWell well = wells.items[i];

      for (size_t time = 0; time < N_TIMES; time++)
        for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
          readings[time].of[channel] =
              states[i * N_TIMES + time].cover.of[channel] * (1.0 + noise * ft_rng_normal (rng));
      well.name = name;
      well.readings = readings;
      ft_readings_table_append (table, &well);
    }
  return table;
}

FtTable *
ft_growth_example_simulate (const FtGrowthModel *truth, double noise, guint64 seed, GError **error)
{
  const double dead_share = truth->values[FT_GROWTH_DEAD_SHARE];
  const FtTreatment none = { "", 0.0 };
  g_autoptr (GArray) planned = g_array_new (FALSE, FALSE, sizeof (FtWell));
  FtRng rng = ft_rng_for_index (ft_seed_for (seed, "growth example"), 0);
  double hours[N_TIMES];

  for (size_t time = 0; time < N_TIMES; time++)
    hours[time] = HOURS_APART * (double) time;
  for (size_t i = 0; i < G_N_ELEMENTS (untreated_levels); i++)
    add_condition (planned, dead_share, untreated_levels[i], none, hours, &rng);
  for (size_t dose = 0; dose <= truth->n_treatments; dose++)
    for (size_t i = 0; i < G_N_ELEMENTS (treated_levels); i++)
      add_condition (planned, dead_share, treated_levels[i], dose > 0 ? truth->treatments[dose - 1] : none, hours,
                     &rng);

  const FtWellList wells = ft_well_list_from_array (planned);
  g_autofree FtCulture *cultures = g_new (FtCulture, wells.n);

  for (size_t i = 0; i < wells.n; i++)
    {
      double *k_bys = &cultures[i].inputs[FT_CULTURE_K_BYS];

      cultures[i] = ft_growth_model_plan (
          truth, &(FtWellPlan){ wells.items[i].glucose, wells.items[i].treatment, wells.items[i].start });
      *k_bys = fmax (*k_bys + truth->scatter * ft_rng_normal (&rng), 0.0);
    }

  g_autofree FtCultureState *states =
      ft_growth_follow_wells (&truth->constants, wells, cultures, &(FtRun){ .n_threads = 1 }, error);

  return states != NULL ? tabulate (wells, states, noise, &rng) : NULL;
}
