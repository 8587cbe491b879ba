/* The unknown is 1 / K, in which the curve is nearly linear and passes smoothly into exponential growth. */
#include "growth/ft-logistic.h"

#include "base/ft-least-squares.h"
#include "growth/ft-growth-model.h"

enum
{
  RATE,
  CROWDING,
  START,
  N_UNKNOWNS,
};

static const FtRange bounds[N_UNKNOWNS] = { { -20, 20 }, { 1e-3, 1e3 }, { 1e-6, FT_MOST_CONFLUENCE } };
static const double scales[N_UNKNOWNS] = { 0.2, 0.5, 0.01 };

/* Only sets the length of the first steps. */
#define NOMINAL_SD 0.01
#define TOLERANCE 1e-10
#define MOST_EXPONENT 100.0

/* An unknown rests on a bound if it is within this part of it. */
#define BOUND_MARGIN 1e-3

/* How far apart the first readings of replicates may be. */
#define REPLICATE_RATIO 1.5
#define REPLICATE_GAP 0.05
#define SAME_SCAN_HOURS 1.0

/* Not finite where a decline from above K has no solution. @slopes may be NULL. */
static double
get_value (const double *x, double hours, double *slopes)
{
  const double days = hours / FT_HOURS_PER_DAY;
  const double gain = exp (fmin (x[RATE] * days, MOST_EXPONENT));
  const double brake = 1.0 + x[START] * x[CROWDING] * (gain - 1.0);

  if (slopes != NULL)
    {
      slopes[START] = gain / (brake * brake);
      slopes[RATE] = slopes[START] * x[START] * days * (1.0 - x[START] * x[CROWDING]);
      slopes[CROWDING] = -slopes[START] * x[START] * x[START] * (gain - 1.0);
    }
  return brake > 0.0 ? x[START] * gain / brake : HUGE_VAL;
}

static double
get_first_hours (const FtWell *well)
{
  return well->hours[ft_well_find_first (well, FT_LIVE)];
}

/* The mean first reading if the wells were seeded at plainly different densities, and otherwise 0. */
static double
find_usual_seeding (FtWellList wells)
{
  double earliest = HUGE_VAL;
  double least = HUGE_VAL;
  double most = 0.0;
  double sum = 0.0;

  for (size_t i = 0; i < wells.n; i++)
    earliest = fmin (earliest, get_first_hours (&wells.items[i]));
  for (const FtWell *well = wells.items; well < wells.items + wells.n; well++)
    {
      sum += well->start.of[FT_LIVE];

      /* A well that was first read later may just have grown. */
      if (get_first_hours (well) <= earliest + SAME_SCAN_HOURS)
        {
          least = fmin (least, well->start.of[FT_LIVE]);
          most = fmax (most, well->start.of[FT_LIVE]);
        }
    }
  return most > REPLICATE_RATIO * least + REPLICATE_GAP ? sum / (double) wells.n : 0.0;
}

static double
get_start_factor (double usual_seeding, const FtWell *well)
{
  return usual_seeding > 0.0 ? well->start.of[FT_LIVE] / usual_seeding : 1.0;
}

static gboolean
evaluate (gpointer data, const double *x, double *residuals, double *jacobian)
{
  const FtWellList *wells = data;
  const double usual_seeding = find_usual_seeding (*wells);
  const size_t height = ft_wells_count_readings (*wells);
  size_t row = 0;

  for (const FtWell *well = wells->items; well < wells->items + wells->n; well++)
    for (size_t time = 0; time < well->n_readings; time++, row++)
      {
        const double factor = get_start_factor (usual_seeding, well);
        const double own[N_UNKNOWNS] = { x[RATE], x[CROWDING], factor * x[START] };
        double slopes[N_UNKNOWNS];
        const double gap = get_value (own, well->hours[time], slopes) - well->readings[time].of[FT_LIVE];

        slopes[START] *= factor;
        if (isinf (gap))
          return FALSE;
        residuals[row] = isnan (gap) ? 0.0 : gap / NOMINAL_SD;
        for (size_t i = 0; jacobian != NULL && i < N_UNKNOWNS; i++)
          jacobian[i * height + row] = isnan (gap) ? 0.0 : slopes[i] / NOMINAL_SD;
      }
  return TRUE;
}

static FtEffect
get_effect (const double *x, const FtUncertainty *uncertainty, size_t unknown)
{
  const double reach = FT_GROWTH_SDS_95 * sqrt (uncertainty->covariance[unknown * (N_UNKNOWNS + 1)]);

  return (FtEffect){ x[unknown], { x[unknown] - reach, x[unknown] + reach } };
}

static gboolean
rests_on (double value, double bound)
{
  return fabs (value - bound) <= BOUND_MARGIN * fabs (bound);
}

/* The bounds only keep the search finite, so an interval that reaches one has no end there. A fit that one stopped is
 * no minimum, and says nothing of any parameter. The least crowding is the exception: it is exponential growth. */
static void
open_intervals (FtLogistic *self)
{
  if (rests_on (fabs (self->rate.value), bounds[RATE].upper) ||
      rests_on (1.0 / self->capacity.value, bounds[CROWDING].upper) ||
      rests_on (self->start.value, bounds[START].lower) || rests_on (self->start.value, bounds[START].upper))
    {
      self->rate.interval = (FtRange){ -HUGE_VAL, HUGE_VAL };
      self->capacity.interval = self->start.interval = (FtRange){ 0.0, HUGE_VAL };
    }
  if (self->rate.interval.lower <= bounds[RATE].lower)
    self->rate.interval.lower = -HUGE_VAL;
  if (self->rate.interval.upper >= bounds[RATE].upper)
    self->rate.interval.upper = HUGE_VAL;
  if (self->start.interval.upper >= bounds[START].upper)
    self->start.interval.upper = HUGE_VAL;
}

FtLogistic
ft_logistic_fit (FtWellList wells)
{
  /* Rising far, levelling off soon, and dying away. Crowding is in units of the first reading. */
  static const double guesses[][2] = { { 1.0, 0.05 }, { 1.0, 0.6 }, { -0.3, 0.05 } };
  const double first = CLAMP (wells.items->start.of[FT_LIVE], 1e-3, 1.0);
  g_autofree size_t *starts = g_new0 (size_t, wells.n + 1);
  const FtBlocks blocks = { N_UNKNOWNS, 0, wells.n, starts };
  const FtLeastSquares problem = { .n = N_UNKNOWNS,
                                   .bounds = bounds,
                                   .scales = scales,
                                   .n_residuals = ft_wells_count_readings (wells),
                                   .evaluate = evaluate,
                                   .data = &wells,
                                   .blocks = &blocks };
  g_auto (FtUncertainty) uncertainty = { 0 };
  double best[N_UNKNOWNS] = { 0 };
  double least = HUGE_VAL;

  for (size_t i = 0; i < wells.n; i++)
    starts[i + 1] = starts[i] + wells.items[i].n_readings;
  for (size_t i = 0; i < G_N_ELEMENTS (guesses); i++)
    {
      double x[N_UNKNOWNS] = { guesses[i][0], guesses[i][1] / first, first };
      const double sum = ft_least_squares_minimise (&problem, NULL, TOLERANCE, x);

      if (sum < least)
        memcpy (best, x, sizeof x);
      least = fmin (least, sum);
    }
  ft_least_squares_get_uncertainty (&problem, best, &uncertainty);

  const FtEffect crowding = get_effect (best, &uncertainty, CROWDING);
  FtLogistic self = { get_effect (best, &uncertainty, RATE),
                      { 1.0 / crowding.value,
                        { 1.0 / crowding.interval.upper, crowding.interval.lower > bounds[CROWDING].lower
                                                             ? 1.0 / crowding.interval.lower
                                                             : HUGE_VAL } },
                      get_effect (best, &uncertainty, START),
                      least * NOMINAL_SD * NOMINAL_SD,
                      find_usual_seeding (wells) };

  self.start.interval.lower = fmax (self.start.interval.lower, 0.0);
  open_intervals (&self);
  return self;
}

double
ft_logistic_get_start (const FtLogistic *self, const FtWell *well)
{
  return self->start.value * get_start_factor (self->usual_seeding, well);
}

double
ft_logistic_follow (const FtLogistic *self, double start, double hours)
{
  const double x[N_UNKNOWNS] = { self->rate.value, 1.0 / self->capacity.value, start };

  return fmin (get_value (x, hours, NULL), FT_MOST_CONFLUENCE);
}

double
ft_logistic_predict (const FtLogistic *self, const FtWell *well, size_t time)
{
  const double start = well->start.of[FT_LIVE];
  const double first_hours = get_first_hours (well);

  if (self->rate.value >= 0.0)
    return ft_logistic_follow (self, start, well->hours[time] - first_hours);

  /* With a negative rate, a start just above K would soar instead of declining, so the fitted curve is scaled. */
  return start * ft_logistic_follow (self, self->start.value, well->hours[time]) /
         fmax (ft_logistic_follow (self, self->start.value, first_hours), G_MINDOUBLE);
}
