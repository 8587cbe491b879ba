#include "growth/ft-forecast.h"

#include "base/ft-i18n.h"

#define N_FORECAST_TIMES 33

/* A first reading is noisy, so a seeding this close to one counts as measured. */
#define SEEDING_SLACK 0.02

FtTable *
ft_growth_tabulate_forecast (const FtGrowthModel *model, const FtWellPlan *plan, double hours, GError **error)
{
  double times[N_FORECAST_TIMES];
  FtCover covers[N_FORECAST_TIMES];
  FtWell well = { .glucose = plan->glucose, .n_readings = N_FORECAST_TIMES, .hours = times, .readings = covers };
  FtEquivalent equivalent = { (double) NAN, (double) NAN };

  for (size_t i = 0; i < N_FORECAST_TIMES; i++)
    times[i] = hours * (double) i / (N_FORECAST_TIMES - 1);

  g_autofree FtForecast *forecasts = ft_growth_model_forecast (model, plan, times, N_FORECAST_TIMES, error);

  if (forecasts == NULL)
    return NULL;
  for (size_t i = 0; i < N_FORECAST_TIMES; i++)
    covers[i] = forecasts[i].state.cover;
  well.start = covers[0];
  if (plan->treatment.dose > 0.0 && !ft_growth_model_find_equivalent (model, &well, &equivalent, error))
    return NULL;

  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_NUMBER, "hours", "live", "live_low", "live_high", "dead", "dead_low",
                        "dead_high", "glucose", "equivalent_glucose", NULL);
  for (size_t i = 0; i < N_FORECAST_TIMES; i++)
    {
      const FtRange *bands = forecasts[i].bands;

      ft_table_append_number (table, times[i]);
      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        {
          ft_table_append_number (table, covers[i].of[channel]);
          ft_table_append_number (table, bands[channel].lower);
          ft_table_append_number (table, bands[channel].upper);
        }
      ft_table_append_number (table, forecasts[i].state.glucose);
      ft_table_append_number (table, equivalent.glucose);
    }
  return table;
}

char *
ft_growth_plan_dup_caution (const FtWellPlan *plan, FtWellList wells)
{
  const double start = plan->start.of[FT_LIVE];
  FtRange glucose = { HUGE_VAL, 0.0 };
  FtRange seeding = { HUGE_VAL, 0.0 };

  for (const FtWell *well = wells.items; well < wells.items + wells.n; well++)
    {
      glucose = (FtRange){ fmin (glucose.lower, well->glucose), fmax (glucose.upper, well->glucose) };
      seeding =
          (FtRange){ fmin (seeding.lower, well->start.of[FT_LIVE]), fmax (seeding.upper, well->start.of[FT_LIVE]) };
    }
  if (plan->glucose >= glucose.lower && plan->glucose <= glucose.upper && start >= seeding.lower - SEEDING_SLACK &&
      start <= seeding.upper + SEEDING_SLACK)
    return NULL;
  return g_strdup_printf (_ ("This goes beyond the measured wells, which had %g to %g mM glucose and were seeded at "
                             "%.0f%% to %.0f%%. The band assumes that the model still holds."),
                          glucose.lower, glucose.upper, 100 * seeding.lower, 100 * seeding.upper);
}
