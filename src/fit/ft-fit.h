/* ft-fit.h: fitting a model's fluxes to samples by weighted least squares. The tables of a fit are:
 *
 *   fluxes      sample, quantity, value, low, high, open, least, most, refit_low, refit_high
 *   goodness    sample, objective, measurements, rank, dof, p, verdict, kind, shares
 *   fitted      sample, minutes, metabolite, mass, measured, sd, fitted
 *   regression  sample, quantity, value, rms
 *   courses     sample, course (the name that it has in `fluxes`, `goodness` and `fitted`)
 *
 * `fluxes` has the same quantities for each sample: each reaction's net flux in model order, each followed by
 * ID.forward and ID.backward if it is reversible; then ID.pool in a fit over time; and last `objective`.
 * `low` and `high` are the 95% profile-likelihood interval. `open` is "", "low", "high" or "both": at an open end the
 * data do not limit the quantity, which is given as infinite, or as 0 if it cannot be negative. `least` and `most` are
 * what the bounds in use allow. The verdict is "ok", "rejected" (p under 0.05) or "untestable" (no dof left). */
#pragma once

#include "base/ft-run.h"
#include "base/ft-table-set.h"
#include "model/ft-samples.h"

#define FT_FIT_ENGINE_VERSION 2

typedef enum
{
  /* Each sample is at isotopic steady state, which fixes fluxes only relative to each other. So, as in the published
   * informed MFA, the first source group carries 1, every one-way flux is from 0.01 to 20, and uncertain inputs are
   * free. A model that has no source group, or that fixes some flux, is fitted as with FT_FIT_STEADY. */
  FT_FIT_RELATIVE,

  /* The same within the model's own bounds and ranges. */
  FT_FIT_STEADY,

  /* Fluxes and pools within the model's ranges, at each sample's infusion time. Samples that have a patient, and the
   * same patient, site and group, are one time course, named after its first sample. */
  FT_FIT_TIME_COURSE,
} FtFitKind;

#define FT_FIT_RELATIVE_BOUNDS ((FtRange){ 0.01, 20.0 })

typedef enum
{
  FT_FIT_OK,
  FT_FIT_UNTESTABLE,
  FT_FIT_REJECTED,
} FtFitVerdict;

typedef enum
{
  FT_SHARES_FREE,
  FT_SHARES_HELD,
  FT_SHARES_OUTSIDE,  /* Left free, because those to hold have the verdict "outside". */
  FT_SHARES_NEGATIVE, /* Left free, because one of those to hold is negative. */
} FtHolding;

/* The words for the three in `goodness`. Each list ends with NULL. */
extern const char *const ft_fit_kind_ids[];
extern const char *const ft_fit_verdict_ids[];
extern const char *const ft_holding_ids[];

typedef struct
{
  FtFitKind kind;
  guint64 seed;
  size_t n_starts;
  size_t n_refits;       /* To resampled data, for the refit_ columns; may be 0. */
  const FtTable *shares; /* To hold: sample, quantity, mean and perhaps verdict, as `predict` gives them; or NULL. */
} FtFitSettings;

/* FT_FIT_TIME_COURSE if that would join samples taken at different times; otherwise FT_FIT_RELATIVE. */
FtFitKind ft_fit_suggest_kind (const FtSamples *samples);

/* For each sample, the index of the first that a fit of @kind takes together with it. */
size_t *ft_fit_dup_course_starts (const FtSamples *samples, FtFitKind kind);

/* The quick checks with which ft_fit() starts. */
gboolean ft_fit_check_samples (const FtModel *model, const FtSamples *samples, FtFitKind kind, GError **error);

/* Blocks, and gives the same answer on any number of threads. */
FtTableSet *ft_fit (FtModel *model, const FtSamples *samples, const FtFitSettings *settings, const FtRun *run,
                    GError **error);
