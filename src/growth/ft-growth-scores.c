#include "growth/ft-growth-scores.h"

#include <math.h>

void
ft_agreement_add (FtAgreement *self, double observed, double predicted)
{
  const double offset = observed - self->mean;

  if (isnan (observed) || isnan (predicted))
    return;
  self->n++;
  self->mean += offset / self->n;
  self->squares += offset * (observed - self->mean);
  self->sizes += fabs (observed);
  self->errors += fabs (predicted - observed);
  self->squared_errors += (predicted - observed) * (predicted - observed);
}

double
ft_agreement_get_r2 (const FtAgreement *self)
{
  return self->squares > 0.0 ? 1.0 - self->squared_errors / self->squares : (double) NAN;
}

FtGrowthScores
ft_growth_score (FtWellList wells, const double *predicted, size_t n_channels)
{
  FtAgreement channels[FT_N_CHANNELS] = { 0 };
  FtAgreement all = { 0 };
  FtAgreement ends = { 0 };

  for (const FtWell *well = wells.items; well < wells.items + wells.n; well++)
    {
      for (size_t channel = 0; channel < MIN (n_channels, FT_N_CHANNELS); channel++)
        {
          size_t last = 0;

          for (size_t time = 0; time < well->n_readings; time++)
            {
              const double observed = well->readings[time].of[channel];

              ft_agreement_add (&channels[channel], observed, predicted[time * n_channels + channel]);
              ft_agreement_add (&all, observed, predicted[time * n_channels + channel]);
              last = isnan (observed) ? last : time;
            }
          ft_agreement_add (&ends, well->readings[last].of[channel], predicted[last * n_channels + channel]);
        }
      predicted += well->n_readings * n_channels;
    }

  const double live = ft_agreement_get_r2 (&channels[FT_LIVE]);
  const double dead = ft_agreement_get_r2 (&channels[FT_DEAD]);

  return (FtGrowthScores){ { isnan (dead) ? live : (live + dead) / 2.0, live, dead, all.errors / all.n,
                             100.0 * all.errors / all.sizes, ends.errors / ends.n, 100.0 * ends.errors / ends.sizes } };
}
