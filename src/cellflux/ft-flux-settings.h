/* ft-flux-settings.h: how single-cell fluxes are to be estimated. */
#pragma once

#include "cellflux/ft-cell-problem.h"

typedef enum
{
  FT_PRESET_SCMFA,
  FT_PRESET_MODIFIED_SCFEA,
  FT_PRESET_SCFEA,
  FT_N_PRESETS,
} FtFluxPreset;

typedef struct
{
  FtFluxPreset preset;
  gboolean is_replay; /* The published program, without our corrections. */
  gboolean imputes;
  gboolean pools_samples; /* One set of weights serves all samples. */
  gboolean scales_pooled; /* Balances between cell types weigh as much as those of all the sample's cells. */
  const char *reference;  /* The sample that lends its cells to the others; "" for none. */
  const char *type_order; /* See FtCellNetworkSpec. */
  double weights[FT_N_LOSS_TERMS];
  guint32 seed; /* The first; the others count up from it. */
  size_t n_seeds;
  size_t fixed_epochs; /* 0 to stop when done. */
  double settled_loss; /* Our fit is done once doubling the epochs has lowered the loss by less than this part. */
} FtFluxSettings;

/* The defaults of @preset. */
FtFluxSettings ft_flux_settings_for (FtFluxPreset preset, gboolean is_replay);

FtFluxGuide ft_flux_settings_get_guide (const FtFluxSettings *self);
FtFluxLoss ft_flux_settings_get_loss (const FtFluxSettings *self);

/* Such as "13C-scMFA". */
const char *ft_flux_preset_get_name (FtFluxPreset preset);
