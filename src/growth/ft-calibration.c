/* Each step holds what the earlier ones found. Their uncertainty is carried forward through the slopes of its
 * estimates on theirs, so every interval answers for the whole chain. */
#include "growth/ft-calibration.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "growth/ft-bystander-fit.h"
#include "growth/ft-well-fit.h"

/* In squared SDs. */
#define TOLERANCE 0.02

/* The weights are found again while the noise is still falling by this factor. */
#define SETTLED_NOISE 0.9
#define MAX_REWEIGHINGS 5

/* The confluences at which the noise of two rounds is compared. */
#define TYPICAL_LIVE 0.5
#define TYPICAL_DEAD 0.05

typedef struct
{
  FtGrowthModel *model;
  FtWellList wells;
  const FtRun *run;
  FtCulture *cultures; /* For each well, as it was fitted. */
  GArray *points;      /* Of FtBystanderPoint. */
} Calibration;

static int
compare_treatments (gconstpointer a, gconstpointer b)
{
  return ft_treatment_compare (a, b);
}

static FtGrowthModel *
new_model (const FtGrowthConstants *constants, FtWellList wells, GError **error)
{
  g_autofree FtTreatment *treatments = g_new (FtTreatment, wells.n);
  size_t n = 0;

  for (size_t i = 0; i < wells.n; i++)
    treatments[i] = wells.items[i].treatment;
  qsort (treatments, wells.n, sizeof *treatments, compare_treatments);
  for (size_t i = 0; i < wells.n; i++)
    if (treatments[i].dose > 0.0 && (n == 0 || ft_treatment_compare (&treatments[n - 1], &treatments[i]) != 0))
      treatments[n++] = treatments[i];
  if (n <= FT_MAX_TREATMENTS)
    return ft_growth_model_new (constants, treatments, n);
  g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("There are %zu different doses, and the limit is %d."), n,
               FT_MAX_TREATMENTS);
  return NULL;
}

/* Gives the model the covariances of the @n_free parameters from @first_free on, which were just fitted.
 * @uncertainty is of @n parameters: the model's first ones, and then its parameter @last, which may be FT_NONE. */
static void
carry_forward (FtGrowthModel *model, const FtUncertainty *uncertainty, size_t n, size_t last, size_t first_free,
               size_t n_free)
{
  g_autofree double *shared = g_new0 (double, n_free * model->n);
  g_autofree size_t *places = g_new (size_t, n);

  for (size_t i = 0; i < n; i++)
    places[i] = i + 1 < n ? i : last;
  for (size_t i = 0; i < n_free; i++)
    for (size_t held = 0; held < n; held++)
      for (size_t j = 0; places[held] != FT_NONE && j < model->n; j++)
        shared[i * model->n + j] +=
            uncertainty->slopes[(first_free + i) * n + held] * model->covariance[places[held] * model->n + j];

  for (size_t i = 0; i < n_free; i++)
    {
      const size_t place = places[first_free + i];

      for (size_t j = 0; j < model->n; j++)
        model->covariance[place * model->n + j] = model->covariance[j * model->n + place] = shared[i * model->n + j];
    }
  for (size_t i = 0; i < n_free; i++)
    for (size_t j = first_free; j < first_free + n_free; j++)
      {
        double sum = uncertainty->covariance[(first_free + i) * n + j];

        for (size_t held = 0; held < n; held++)
          sum +=
              places[held] != FT_NONE ? shared[i * model->n + places[held]] * uncertainty->slopes[j * n + held] : 0.0;
        model->covariance[places[first_free + i] * model->n + places[j]] = sum;
      }
}

/* Returns an array of the FtWell whose G_in is the parameter @g_in; FT_NONE for the untreated. */
static GArray *
dup_group (const Calibration *self, size_t g_in)
{
  GArray *group = g_array_new (FALSE, FALSE, sizeof (FtWell));

  for (size_t i = 0; i < self->wells.n; i++)
    if (ft_growth_model_find (self->model, &self->wells.items[i].treatment) == g_in)
      g_array_append_val (group, self->wells.items[i]);
  return group;
}

static void
keep_wells (Calibration *self, const FtWellFit *fit, const FtUncertainty *uncertainty, size_t g_in)
{
  for (size_t i = 0, member = 0; i < self->wells.n; i++)
    if (ft_growth_model_find (self->model, &self->wells.items[i].treatment) == g_in)
      {
        const size_t own = member * FT_N_OWN + FT_OWN_K_BYS;
        const FtCulture culture = ft_well_fit_get_culture (fit, member++);
        FtBystanderPoint point = { .glucose = culture.glucose,
                                   .live = culture.inputs[FT_CULTURE_LIVE],
                                   .g_in = g_in,
                                   .k_bys = culture.inputs[FT_CULTURE_K_BYS],
                                   .variance = uncertainty->own_variances[own] };

        memcpy (point.slopes, uncertainty->own_slopes + own * FT_N_GROWTH_PARAMETERS, sizeof point.slopes);
        g_array_append_val (self->points, point);
        self->cultures[i] = culture;
      }
}

static double
get_noise_level (const FtReadingNoise *noise)
{
  return ft_reading_noise_get_sd (noise[FT_LIVE], TYPICAL_LIVE) +
         ft_reading_noise_get_sd (noise[FT_DEAD], TYPICAL_DEAD);
}

/* Fits again, weighted by the noise that the last fit left. */
static gboolean
settle (FtWellFit *fit, FtReadingNoise *noise, GError **error)
{
  double before = HUGE_VAL;

  for (int round = 0; round < MAX_REWEIGHINGS; round++)
    {
      if (!ft_well_fit_reweigh (fit, noise, error))
        return FALSE;
      if (get_noise_level (noise) >= SETTLED_NOISE * before)
        break;
      before = get_noise_level (noise);
      if (!ft_well_fit_minimise (fit, TOLERANCE, error))
        return FALSE;
    }
  return TRUE;
}

/* From the wells in which dead cells were measured, if there are any: as fitted, or else as first read. */
static void
measure_dead_share (Calibration *self, gboolean is_fitted)
{
  FtCover total = { { 0.0, 0.0 } };

  for (size_t i = 0; i < self->wells.n; i++)
    if (ft_well_has_dead (&self->wells.items[i]))
      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        total.of[channel] +=
            is_fitted ? self->cultures[i].inputs[FT_CULTURE_LIVE + channel] : self->wells.items[i].start.of[channel];
  if (total.of[FT_LIVE] > 0.0)
    self->model->values[FT_GROWTH_DEAD_SHARE] = fmin (total.of[FT_DEAD] / total.of[FT_LIVE], 1.0);
}

static double
measure_dead_spread (const Calibration *self)
{
  double gaps = 0.0;
  double sizes = G_MINDOUBLE;

  for (size_t i = 0; i < self->wells.n; i++)
    if (ft_well_has_dead (&self->wells.items[i]))
      {
        const double *inputs = self->cultures[i].inputs;

        gaps += pow (inputs[FT_CULTURE_DEAD] - self->model->values[FT_GROWTH_DEAD_SHARE] * inputs[FT_CULTURE_LIVE], 2);
        sizes += pow (inputs[FT_CULTURE_LIVE], 2);
      }
  return fmin (sqrt (gaps / sizes), 1.0);
}

/* Step 1. */
static gboolean
fit_untreated (Calibration *self, GError **error)
{
  g_autoptr (GArray) group = dup_group (self, FT_NONE);
  g_autoptr (FtWellFit) fit = ft_well_fit_new (self->model, ft_well_list_from_array (group), self->run);
  g_auto (FtUncertainty) uncertainty = { 0 };

  for (FtGrowthParameter parameter = FT_GROWTH_K_P; parameter <= FT_GROWTH_V; parameter++)
    ft_well_fit_release (fit, parameter);
  if (!ft_wells_have_dead (self->wells))
    ft_well_fit_release (fit, FT_GROWTH_DEAD_SHARE);
  ft_well_fit_explore (fit, FT_GROWTH_V);
  if (!settle (fit, self->model->noise, error) || !ft_well_fit_get_uncertainty (fit, &uncertainty, error))
    return FALSE;
  memcpy (self->model->values, fit->x, FT_GROWTH_G_IN * sizeof *fit->x);
  carry_forward (self->model, &uncertainty, FT_N_GROWTH_PARAMETERS, FT_NONE, FT_GROWTH_K_P, FT_GROWTH_G_IN);
  keep_wells (self, fit, &uncertainty, FT_NONE);
  return TRUE;
}

/* Steps 2 and 5. */
static void
fit_curve (Calibration *self)
{
  FtGrowthModel *model = self->model;
  g_auto (FtUncertainty) uncertainty =
      ft_bystander_fit (model, &g_array_index (self->points, FtBystanderPoint, 0), self->points->len);

  carry_forward (model, &uncertainty, model->n, model->n - 1, FT_GROWTH_K_BYS0, FT_GROWTH_BETA + 1 - FT_GROWTH_K_BYS0);
}

/* Steps 3 and 4, for one dose. */
static gboolean
fit_treated (Calibration *self, size_t g_in, GError **error)
{
  FtGrowthModel *model = self->model;
  g_autoptr (GArray) group = dup_group (self, g_in);
  g_autoptr (FtWellFit) fit = ft_well_fit_new (model, ft_well_list_from_array (group), self->run);
  g_auto (FtUncertainty) on_curve = { 0 };
  g_auto (FtUncertainty) freed = { 0 };
  FtReadingNoise noise[FT_N_CHANNELS];
  FtRange *bounds = &fit->bounds[FT_GROWTH_G_IN];

  ft_well_fit_follow_curve (fit, TRUE);
  ft_well_fit_release (fit, FT_GROWTH_G_IN);
  ft_well_fit_explore (fit, FT_GROWTH_G_IN);
  if (!settle (fit, noise, error) || !ft_well_fit_get_uncertainty (fit, &on_curve, error))
    return FALSE;
  carry_forward (model, &on_curve, FT_N_GROWTH_PARAMETERS, g_in, FT_GROWTH_G_IN, 1);

  const double centre = fit->x[FT_GROWTH_G_IN];
  const double reach = FT_GROWTH_SDS_95 * sqrt (model->covariance[g_in * (model->n + 1)]);

  *bounds = (FtRange){ fmax (centre - reach, bounds->lower), fmin (centre + reach, bounds->upper) };
  ft_well_fit_follow_curve (fit, FALSE);
  if (!ft_well_fit_minimise (fit, TOLERANCE, error) || !ft_well_fit_get_uncertainty (fit, &freed, error))
    return FALSE;
  model->values[g_in] = fit->x[FT_GROWTH_G_IN];

  /* The interval is centred on the new value, and must still hold that of step 3. */
  model->covariance[g_in * (model->n + 1)] = pow ((reach + fabs (model->values[g_in] - centre)) / FT_GROWTH_SDS_95, 2);
  keep_wells (self, fit, &freed, g_in);
  return TRUE;
}

FtGrowthModel *
ft_calibrate (const FtGrowthConstants *constants, FtWellList wells, FtCulture *cultures, const FtRun *run,
              GError **error)
{
  g_autoptr (FtGrowthModel) model = new_model (constants, wells, error);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FtBystanderPoint));
  g_autofree FtCulture *unwanted = g_new0 (FtCulture, cultures == NULL ? wells.n : 0);
  Calibration self = { model, wells, run, cultures != NULL ? cultures : unwanted, points };

  if (model == NULL)
    return NULL;
  ft_progress_begin_stage (run->progress, _ ("Calibrating the growth model"), 0.9, wells.n);
  measure_dead_share (&self, FALSE);
  if (!fit_untreated (&self, error))
    return NULL;
  ft_progress_advance (run->progress, points->len);
  fit_curve (&self);
  for (size_t g_in = FT_GROWTH_G_IN; g_in < model->n; g_in++)
    {
      const size_t n_done = points->len;

      if (!fit_treated (&self, g_in, error))
        return NULL;
      ft_progress_advance (run->progress, points->len - n_done);
    }
  if (model->n_treatments > 0)
    fit_curve (&self);
  measure_dead_share (&self, TRUE);
  model->dead_spread = measure_dead_spread (&self);
  return g_steal_pointer (&model);
}
