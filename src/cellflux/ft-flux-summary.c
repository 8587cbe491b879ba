#include "cellflux/ft-flux-summary.h"

#include <math.h>

const char *
ft_flux_verdict_get_word (FtFluxVerdict verdict)
{
  static const char *const words[FT_N_FLUX_VERDICTS] = { "decided",    "one seed",  "expression only",
                                                         "unbalanced", "undecided", "no genes" };

  return words[verdict];
}

FtSeedSpread
ft_seed_spread_of (const double *values, size_t n_seeds)
{
  FtSeedSpread spread = { 0.0, values[0], values[0] };

  for (size_t seed = 0; seed < n_seeds; seed++)
    spread =
        (FtSeedSpread){ spread.mean + values[seed], fmin (spread.low, values[seed]), fmax (spread.high, values[seed]) };
  if (isnan (spread.mean))
    return (FtSeedSpread){ spread.mean, spread.mean, spread.mean };
  spread.mean = CLAMP (spread.mean / (double) n_seeds, spread.low, spread.high);
  return spread;
}

FtTable *
ft_flux_add_table (FtTableSet *set, const char *name, const char *texts, const char *numbers)
{
  FtTable *table = ft_table_set_add_table (set, name, "sample type", "");

  ft_table_add_column_list (table, FT_COLUMN_TEXT, texts);
  ft_table_add_column_list (table, FT_COLUMN_NUMBER, numbers);
  return table;
}

void
ft_flux_start_row (FtTable *table, const FtFluxCohort *cohort, size_t group)
{
  ft_table_append_text (table, cohort->samples[cohort->groups[group].sample].name);
  ft_table_append_text (table, cohort->groups[group].label);
}

void
ft_table_append_spread (FtTable *table, FtSeedSpread spread)
{
  ft_table_append_number (table, spread.mean);
  ft_table_append_number (table, spread.low);
  ft_table_append_number (table, spread.high);
}

size_t
ft_flux_type_find_reaction (const FtFluxType *type, size_t reaction)
{
  size_t low = 0;
  size_t high = type->n_reactions;

  while (low < high)
    if (type->reactions[(low + high) / 2] < reaction)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low < type->n_reactions && type->reactions[low] == reaction ? low : FT_NONE;
}
