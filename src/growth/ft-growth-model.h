/* ft-growth-model.h: the calibrated glucose model, and what it says of a new well. */
#pragma once

#include "base/ft-range.h"
#include "growth/ft-culture.h"

#include <math.h>

#define FT_MAX_TREATMENTS 200

/* Standard deviations in a 95% interval. */
#define FT_GROWTH_SDS_95 1.959963984540054

/* A model has a G_in for each treatment, from FT_GROWTH_G_IN on. One well depends on FT_N_GROWTH_PARAMETERS. */
typedef enum
{
  FT_GROWTH_K_P,
  FT_GROWTH_K_D,
  FT_GROWTH_V,
  FT_GROWTH_K_BYS0,
  FT_GROWTH_ALPHA,
  FT_GROWTH_BETA,
  FT_GROWTH_DEAD_SHARE, /* Dead cells for each live one at 0 h, in a well where they are not known. */
  FT_GROWTH_G_IN,
  FT_N_GROWTH_PARAMETERS,
} FtGrowthParameter;

/* The SD of a reading y is  relative x hypot (floor, y). */
typedef struct
{
  double relative;
  double floor;
} FtReadingNoise;

typedef struct
{
  FtGrowthConstants constants;
  FtTreatment *treatments; /* In order. The names are interned. */
  size_t n_treatments;
  size_t n; /* Parameters. */
  double *values;
  double *covariance; /* n by n, scaled so that FT_GROWTH_SDS_95 make an interval. */
  double scatter;     /* The SD of the wells' k_bys about its curve, beyond their errors. */
  double dead_spread; /* The SD of the wells' dead shares; 0 if dead cells were not measured. */
  FtReadingNoise noise[FT_N_CHANNELS];
} FtGrowthModel;

/* A well as it is set up. */
typedef struct
{
  double glucose;
  FtTreatment treatment;
  FtCover start;
} FtWellPlan;

typedef struct
{
  FtCultureState state;
  FtRange bands[FT_N_CHANNELS]; /* Hold 95% of readings: the parameters' uncertainty, the wells' variety, the noise. */
} FtForecast;

typedef struct
{
  double glucose;
  double concordance;
} FtEquivalent;

/* Copies @treatments. The values start at typical ones, with no covariance. */
FtGrowthModel *ft_growth_model_new (const FtGrowthConstants *constants, const FtTreatment *treatments,
                                    size_t n_treatments);
void ft_growth_model_free (FtGrowthModel *self);

/* Both take an index into the values. */
double ft_growth_get_typical (const FtGrowthConstants *constants, size_t parameter);
FtRange ft_growth_get_bounds (const FtGrowthConstants *constants, size_t parameter);

/* The index of the G_in of @treatment, or FT_NONE. */
size_t ft_growth_model_find (const FtGrowthModel *self, const FtTreatment *treatment);

/* 0 if the model does not know @drug. */
double ft_growth_model_get_top_dose (const FtGrowthModel *self, const char *drug);

/* Such as "G_in@2". The drug is named only if there are several. */
char *ft_growth_model_dup_name (const FtGrowthModel *self, size_t parameter);

/* k_bys of a well that starts with @glucose and the confluence @live. */
typedef struct
{
  double value;
  double slopes[FT_N_GROWTH_PARAMETERS];
  double live_slope;
} FtBystander;

FtBystander ft_bystander_get (const double values[FT_N_GROWTH_PARAMETERS], double capacity, double glucose,
                              double live);

/* A culture with no times yet. G_in is interpolated between the drug's doses, and is in proportion beyond them. */
FtCulture ft_growth_model_plan (const FtGrowthModel *self, const FtWellPlan *plan);

/* Takes a culture with no times for each well, and returns the states at all the readings of one after another. */
FtCultureState *ft_growth_follow_wells (const FtGrowthConstants *constants, FtWellList wells, FtCulture *cultures,
                                        const FtRun *run, GError **error);

/* Returns one for each of the @hours. Nobody chooses the dead cells of a new well, so it starts with the dead share
 * of the model, whatever @plan says. */
FtForecast *ft_growth_model_forecast (const FtGrowthModel *self, const FtWellPlan *plan, const double *hours,
                                      size_t n_times, GError **error);

/* The glucose at which an untreated well with the start of @well would best match its readings, by Lin's concordance
 * averaged over the channels. Levels are tried in steps of 9%, up to twice the well's own. */
gboolean ft_growth_model_find_equivalent (const FtGrowthModel *self, const FtWell *well, FtEquivalent *equivalent,
                                          GError **error);

static inline double
ft_reading_noise_get_sd (FtReadingNoise noise, double cover)
{
  return noise.relative * sqrt (noise.floor * noise.floor + cover * cover);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGrowthModel, ft_growth_model_free)
