/* ft-well-fit.h: the glucose model fitted to wells that share one treatment, by weighted least squares. */
#pragma once

#include "base/ft-least-squares.h"
#include "growth/ft-growth-model.h"

/* What each well has of its own. */
typedef enum
{
  FT_OWN_LIVE, /* At 0 h, like the next. */
  FT_OWN_DEAD, /* Held and unused in a well with no readings of dead cells, which has the shared dead share. */
  FT_OWN_K_BYS,
  FT_N_OWN,
} FtOwnParameter;

/* The unknowns are an FtGrowthParameter each, then each well's own. The shared ones start held. */
typedef struct
{
  FtLeastSquares problem;
  double *x;
  FtRange *bounds;
  FtWellList wells;

  /* Private. */
  const FtGrowthConstants *constants;
  const FtRun *run;
  double tolerance; /* Of the integrator. */
  gboolean follows_curve;
  FtBlocks blocks;
  size_t *starts;
  double *scales;
  double *weights;
  FtCulture *cultures;
  FtCultureState *states;
  FtCultureSlopes *slopes;
} FtWellFit;

/* Borrows all. Starts at the values of @model, with k_bys free and weights that suit a rough first fit. */
FtWellFit *ft_well_fit_new (const FtGrowthModel *model, FtWellList wells, const FtRun *run);
void ft_well_fit_free (FtWellFit *self);

void ft_well_fit_release (FtWellFit *self, FtGrowthParameter parameter);

/* Whether each k_bys follows the curve of k_bys0, alpha and beta. Once freed, it starts from there. */
void ft_well_fit_follow_curve (FtWellFit *self, gboolean follows_curve);

/* Fits roughly from a low, a typical and a high value of @parameter, which is free, and keeps the best. */
void ft_well_fit_explore (FtWellFit *self, FtGrowthParameter parameter);

/* These fail if the equations cannot be solved or the job is cancelled. */
gboolean ft_well_fit_minimise (FtWellFit *self, double tolerance, GError **error);
gboolean ft_well_fit_get_uncertainty (FtWellFit *self, FtUncertainty *uncertainty, GError **error);

/* Writes the @noise of each channel that makes the present residuals likeliest, and weighs the readings by it. */
gboolean ft_well_fit_reweigh (FtWellFit *self, FtReadingNoise *noise, GError **error);

/* The culture of well @index at the present unknowns, with no times. */
FtCulture ft_well_fit_get_culture (const FtWellFit *self, size_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtWellFit, ft_well_fit_free)
