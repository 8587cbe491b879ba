/* ft-flux-sample.h: points drawn evenly from the steady states of one network, and what they say of each reaction. */
#pragma once

#include "cobra/ft-flux-problem.h"
#include "cobra/sampling/ft-walk.h"

/* Points times independent fluxes; a ninth of it for ACHR, which keeps snapshots. */
#define FT_MAX_SAMPLED_VALUES 200000000

/* What the worst flux must reach for a run to count as converged, and the paper's mark for a settled flux. */
#define FT_MOST_RHAT 1.05
#define FT_LEAST_ESS 200.0
#define FT_SETTLED_DIVERGENCE 0.05

typedef enum
{
  FT_SAMPLER_CHRR,
  FT_SAMPLER_ACHR,
} FtSampler;

typedef struct
{
  double mean;
  double sd;
  double q05;
  double q25;
  double median;
  double q75;
  double q95;
  FtMixing mixing; /* NAN for a fixed flux. */
} FtFluxSummary;

typedef struct
{
  size_t dimension;
  size_t n_points;
  double n_steps;
  FtMixing worst;
  double steps[FT_N_CHECKPOINTS];
  double settled[FT_N_CHECKPOINTS]; /* The share of the varying reactions by then. */
} FtSampleReport;

/* At a point, a reaction's flux is offset + scale * the scaled flux of this row. */
typedef struct
{
  size_t row; /* FT_NONE for a fixed flux. */
  double offset;
  double scale;
} FtFluxScaling;

typedef struct
{
  FtSampleReport report;
  FtFluxSummary *summaries; /* Both for each reaction. */
  FtFluxScaling *scalings;
  size_t n_rows;
  float *points; /* A row of every point's values for each scaled flux. */
} FtFluxSample;

/* Fails with FT_ERROR_INFEASIBLE, or if a flux of @network has no limit. Every point is checked against every balance
 * and bound. */
FtFluxSample *ft_flux_sample_new (const FtModel *network, FtSampler sampler, const FtWalkSettings *settings,
                                  const FtRun *run, GError **error);
void ft_flux_sample_free (FtFluxSample *self);

static inline gboolean
ft_mixing_has_converged (FtMixing worst)
{
  return !(worst.rhat > FT_MOST_RHAT || worst.ess < FT_LEAST_ESS);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxSample, ft_flux_sample_free)
