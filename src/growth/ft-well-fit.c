#include "growth/ft-well-fit.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#define N_SHARED ((size_t) FT_N_GROWTH_PARAMETERS)
#define MOST_K_BYS 20.0
#define COVER_SCALE 0.02

/* Far below the noise of any instrument. */
#define CULTURE_TOLERANCE 1e-6

/* For exploring: of the sum of squares, and of the integrator. */
#define ROUGH_TOLERANCE 0.5
#define ROUGH_CULTURE_TOLERANCE 3e-4

/* So loose that the first steps are short, and do not leap past the nearest valley. */
static const FtReadingNoise rough_noise = { 0.3, 0.05 };

/* From noise that is in proportion to the reading to noise that is the same for all. */
static const double floors[] = { 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 10 };

/* Finer than this, the integrator's error would pass for noise. */
#define LEAST_SD 1e-4

static FtCulture
make_culture (const FtWellFit *self, const double *x, size_t index, FtBystander *bystander)
{
  const double *own = x + N_SHARED + index * FT_N_OWN;
  const double glucose = self->wells.items[index].glucose;
  const double dead =
      ft_well_has_dead (&self->wells.items[index]) ? own[FT_OWN_DEAD] : x[FT_GROWTH_DEAD_SHARE] * own[FT_OWN_LIVE];

  *bystander = self->follows_curve ? ft_bystander_get (x, self->constants->capacity, glucose, own[FT_OWN_LIVE])
                                   : (FtBystander){ .value = own[FT_OWN_K_BYS] };
  return (FtCulture){ .inputs = { x[FT_GROWTH_K_P], x[FT_GROWTH_K_D], x[FT_GROWTH_V], x[FT_GROWTH_G_IN],
                                  bystander->value, own[FT_OWN_LIVE], dead },
                      .glucose = glucose };
}

FtCulture
ft_well_fit_get_culture (const FtWellFit *self, size_t index)
{
  FtBystander unused;

  return make_culture (self, self->x, index, &unused);
}

static gboolean
simulate (FtWellFit *self, const double *x, gboolean wants_slopes, GError **error)
{
  for (size_t i = 0; i < self->wells.n; i++)
    {
      FtCulture *culture = &self->cultures[i];
      FtBystander unused;

      *culture = make_culture (self, x, i, &unused);
      culture->n_times = self->wells.items[i].n_readings;
      culture->hours = self->wells.items[i].hours;
      culture->states = self->states + self->starts[i] / FT_N_CHANNELS;
      culture->slopes = wants_slopes ? self->slopes + self->starts[i] / FT_N_CHANNELS : NULL;
    }
  return ft_cultures_simulate (self->constants, self->tolerance, self->cultures, self->wells.n, self->run, error);
}

static void
write_jacobian (const FtWellFit *self, const double *x, size_t index, double *jacobian)
{
  const size_t height = self->problem.n_residuals;
  const gboolean has_dead = ft_well_has_dead (&self->wells.items[index]);
  FtBystander bystander;
  const FtCulture culture = make_culture (self, x, index, &bystander);

  for (size_t row = self->starts[index]; row < self->starts[index + 1]; row++)
    {
      double by[FT_N_CULTURE_INPUTS];

      for (size_t input = 0; input < FT_N_CULTURE_INPUTS; input++)
        by[input] = self->weights[row] * self->slopes[row / FT_N_CHANNELS].by[input].of[row % FT_N_CHANNELS];
      for (size_t i = 0; i < N_SHARED; i++)
        jacobian[i * height + row] = i <= FT_GROWTH_V ? by[i] : by[FT_CULTURE_K_BYS] * bystander.slopes[i];
      jacobian[FT_GROWTH_G_IN * height + row] += by[FT_CULTURE_G_IN];
      jacobian[(N_SHARED + FT_OWN_LIVE) * height + row] =
          by[FT_CULTURE_LIVE] + by[FT_CULTURE_K_BYS] * bystander.live_slope;
      jacobian[(N_SHARED + FT_OWN_DEAD) * height + row] = by[FT_CULTURE_DEAD];
      jacobian[(N_SHARED + FT_OWN_K_BYS) * height + row] = by[FT_CULTURE_K_BYS];
      if (!has_dead)
        {
          jacobian[FT_GROWTH_DEAD_SHARE * height + row] = by[FT_CULTURE_DEAD] * culture.inputs[FT_CULTURE_LIVE];
          jacobian[(N_SHARED + FT_OWN_LIVE) * height + row] += by[FT_CULTURE_DEAD] * x[FT_GROWTH_DEAD_SHARE];
        }
    }
}

static gboolean
evaluate (gpointer data, const double *x, double *residuals, double *jacobian)
{
  FtWellFit *self = data;

  if (!simulate (self, x, jacobian != NULL, NULL))
    return FALSE;
  for (size_t i = 0; i < self->wells.n; i++)
    {
      for (size_t row = self->starts[i]; row < self->starts[i + 1]; row++)
        {
          const size_t time = (row - self->starts[i]) / FT_N_CHANNELS;
          const double gap = self->cultures[i].states[time].cover.of[row % FT_N_CHANNELS] -
                             self->wells.items[i].readings[time].of[row % FT_N_CHANNELS];

          residuals[row] = isnan (gap) ? 0.0 : self->weights[row] * gap;
        }
      if (jacobian != NULL)
        write_jacobian (self, x, i, jacobian);
    }
  return TRUE;
}

/* By the fitted values once there are any, since weighing by the readings favours those that came out low. */
static void
weigh (FtWellFit *self, size_t channel, FtReadingNoise noise, gboolean is_fitted)
{
  for (size_t i = 0; i < self->wells.n; i++)
    for (size_t time = 0; time < self->wells.items[i].n_readings; time++)
      {
        const double reading = self->wells.items[i].readings[time].of[channel];
        const double sd =
            ft_reading_noise_get_sd (noise, is_fitted ? self->cultures[i].states[time].cover.of[channel] : reading);

        self->weights[self->starts[i] + time * FT_N_CHANNELS + channel] =
            isnan (reading) ? 0.0 : 1.0 / fmax (sd, LEAST_SD);
      }
}

static void
start_well (FtWellFit *self, size_t index)
{
  const FtWell *well = &self->wells.items[index];
  const size_t own = N_SHARED + index * FT_N_OWN;

  self->starts[index + 1] = self->starts[index] + FT_N_CHANNELS * well->n_readings;
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    {
      self->x[own + channel] = well->start.of[channel];
      self->scales[own + channel] = COVER_SCALE;
      self->bounds[own + channel].upper = FT_MOST_CONFLUENCE;
    }
  if (!ft_well_has_dead (well))
    self->bounds[own + FT_OWN_DEAD].upper = 0.0;
  self->scales[own + FT_OWN_K_BYS] = ft_growth_get_typical (self->constants, FT_GROWTH_BETA);
}

FtWellFit *
ft_well_fit_new (const FtGrowthModel *model, FtWellList wells, const FtRun *run)
{
  const size_t n = N_SHARED + wells.n * FT_N_OWN;
  const size_t n_readings = ft_wells_count_readings (wells);
  const size_t g_in = ft_growth_model_find (model, &wells.items->treatment);
  FtWellFit *self = g_new (FtWellFit, 1);

  *self = (FtWellFit){ .x = g_new0 (double, n),
                       .bounds = g_new0 (FtRange, n),
                       .wells = wells,
                       .constants = &model->constants,
                       .run = run,
                       .tolerance = CULTURE_TOLERANCE,
                       .starts = g_new0 (size_t, wells.n + 1),
                       .scales = g_new (double, n),
                       .weights = g_new0 (double, FT_N_CHANNELS *n_readings),
                       .cultures = g_new0 (FtCulture, wells.n),
                       .states = g_new0 (FtCultureState, n_readings),
                       .slopes = g_new (FtCultureSlopes, n_readings) };
  self->blocks = (FtBlocks){ N_SHARED, FT_N_OWN, wells.n, self->starts };
  self->problem = (FtLeastSquares){ .n = n,
                                    .bounds = self->bounds,
                                    .scales = self->scales,
                                    .n_residuals = FT_N_CHANNELS * n_readings,
                                    .evaluate = evaluate,
                                    .data = self,
                                    .cancellable = run->cancellable,
                                    .blocks = &self->blocks };
  memcpy (self->x, model->values, FT_GROWTH_G_IN * sizeof *self->x);
  self->x[FT_GROWTH_G_IN] = g_in != FT_NONE ? model->values[g_in] : 0.0;
  for (size_t i = 0; i < N_SHARED; i++)
    {
      self->bounds[i] = (FtRange){ self->x[i], self->x[i] };
      self->scales[i] = ft_growth_get_typical (self->constants, i) / 4.0;
    }
  for (size_t i = 0; i < wells.n; i++)
    start_well (self, i);
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    weigh (self, channel, rough_noise, FALSE);
  ft_well_fit_follow_curve (self, FALSE);
  return self;
}

void
ft_well_fit_free (FtWellFit *self)
{
  g_free (self->x);
  g_free (self->bounds);
  g_free (self->starts);
  g_free (self->scales);
  g_free (self->weights);
  g_free (self->cultures);
  g_free (self->states);
  g_free (self->slopes);
  g_free (self);
}

void
ft_well_fit_release (FtWellFit *self, FtGrowthParameter parameter)
{
  self->bounds[parameter] = ft_growth_get_bounds (self->constants, parameter);
}

void
ft_well_fit_follow_curve (FtWellFit *self, gboolean follows_curve)
{
  self->follows_curve = TRUE;
  for (size_t i = 0; i < self->wells.n; i++)
    {
      const size_t unknown = N_SHARED + i * FT_N_OWN + FT_OWN_K_BYS;
      const double k_bys = fmin (ft_well_fit_get_culture (self, i).inputs[FT_CULTURE_K_BYS], MOST_K_BYS);

      self->x[unknown] = k_bys;
      self->bounds[unknown] = follows_curve ? (FtRange){ k_bys, k_bys } : (FtRange){ 0.0, MOST_K_BYS };
    }
  self->follows_curve = follows_curve;
}

static gboolean
check (const FtWellFit *self, gboolean is_solved, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (self->run->cancellable, error) &&
         (is_solved ||
          ft_fail (error, FT_ERROR_NUMERICAL, _ ("The growth equations could not be solved. Check the settings.")));
}

gboolean
ft_well_fit_minimise (FtWellFit *self, double tolerance, GError **error)
{
  return check (self, isfinite (ft_least_squares_minimise (&self->problem, NULL, tolerance, self->x)), error);
}

gboolean
ft_well_fit_get_uncertainty (FtWellFit *self, FtUncertainty *uncertainty, GError **error)
{
  return check (self, ft_least_squares_get_uncertainty (&self->problem, self->x, uncertainty), error);
}

void
ft_well_fit_explore (FtWellFit *self, FtGrowthParameter parameter)
{
  static const double ladder[] = { 0.15, 1, 6 };
  const size_t n = self->problem.n;
  g_autofree double *start = FT_DUP (self->x, n);
  double least = HUGE_VAL;

  self->tolerance = ROUGH_CULTURE_TOLERANCE;
  for (size_t i = 0; i < G_N_ELEMENTS (ladder); i++)
    {
      g_autofree double *x = FT_DUP (start, n);

      x[parameter] = ladder[i] * ft_growth_get_typical (self->constants, parameter);

      const double sum = ft_least_squares_minimise (&self->problem, NULL, ROUGH_TOLERANCE, x);

      if (sum < least)
        memcpy (self->x, x, n * sizeof *x);
      least = fmin (least, sum);
    }
  self->tolerance = CULTURE_TOLERANCE;
}

/* Returns twice the negative log likelihood for each reading, but for a constant; NAN if there are none. */
static double
fit_noise (const FtWellFit *self, size_t channel, FtReadingNoise *noise)
{
  double n = 0.0;
  double squares = 0.0;
  double logs = 0.0;

  for (size_t i = 0; i < self->wells.n; i++)
    for (size_t time = 0; time < self->wells.items[i].n_readings; time++)
      {
        const double fitted = self->cultures[i].states[time].cover.of[channel];
        const double gap = fitted - self->wells.items[i].readings[time].of[channel];
        const double shape = noise->floor * noise->floor + fitted * fitted;

        if (isnan (gap))
          continue;
        n++;
        squares += gap * gap / shape;
        logs += log (shape);
      }
  noise->relative = sqrt (squares / n);
  return log (squares / n) + logs / n;
}

gboolean
ft_well_fit_reweigh (FtWellFit *self, FtReadingNoise *noise, GError **error)
{
  if (!simulate (self, self->x, FALSE, error))
    return FALSE;
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    {
      double least = HUGE_VAL;

      noise[channel] = (FtReadingNoise){ 0 };
      for (size_t i = 0; i < G_N_ELEMENTS (floors); i++)
        {
          FtReadingNoise trial = { .floor = floors[i] };
          const double cost = fit_noise (self, channel, &trial);

          noise[channel] = cost < least ? trial : noise[channel];
          least = fmin (least, cost);
        }
      weigh (self, channel, noise[channel], TRUE);
    }
  return TRUE;
}
