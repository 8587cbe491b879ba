#include "cellflux/ft-flux-settings.h"

#define PUBLISHED_SEED 16
#define PUBLISHED_SCFEA_EPOCHS 100
#define USUAL_SEEDS 5

static const struct
{
  const char *name;
  double weights[FT_N_LOSS_TERMS];
  double settled_loss;
} presets[FT_N_PRESETS] = {
  /* Its means are fitted beforehand, so longer training only refines the differences between cells. */
  [FT_PRESET_SCMFA] = { "13C-scMFA", { 1, 1, 1, 1, 1 }, 0.05 },
  [FT_PRESET_MODIFIED_SCFEA] = { "modified scFEA", { 1.5, 1, 1, 0.01, 0 }, 0.002 },
  /* Its seeds differ by far more than longer training changes any one of them. */
  [FT_PRESET_SCFEA] = { "scFEA", { 1, 1, 1, 0.01, 0 }, 0.1 },
};

FtFluxSettings
ft_flux_settings_for (FtFluxPreset preset, gboolean is_replay)
{
  FtFluxSettings self = { .preset = preset,
                          .is_replay = is_replay,
                          .imputes = preset != FT_PRESET_SCFEA,
                          .pools_samples = preset != FT_PRESET_SCMFA,
                          .reference = "",
                          .type_order = "",
                          .seed = PUBLISHED_SEED,
                          .settled_loss = presets[preset].settled_loss,
                          .n_seeds = is_replay ? 1 : USUAL_SEEDS,
                          .fixed_epochs = is_replay && preset == FT_PRESET_SCFEA ? PUBLISHED_SCFEA_EPOCHS : 0 };

  memcpy (self.weights, presets[preset].weights, sizeof self.weights);
  return self;
}

FtFluxGuide
ft_flux_settings_get_guide (const FtFluxSettings *self)
{
  if (self->preset != FT_PRESET_SCMFA)
    return FT_GUIDE_CORRELATION;
  return self->is_replay ? FT_GUIDE_ISOTOPOLOGUES : FT_GUIDE_ANCHORS;
}

FtFluxLoss
ft_flux_settings_get_loss (const FtFluxSettings *self)
{
  const gboolean is_scfea = self->preset == FT_PRESET_SCFEA;
  FtFluxLoss loss = { .is_replay = self->is_replay,
                      .has_bias = is_scfea || (self->is_replay && self->preset == FT_PRESET_MODIFIED_SCFEA),
                      .bends_output = is_scfea,
                      .is_scale_absolute = is_scfea,
                      .guide = ft_flux_settings_get_guide (self) };

  memcpy (loss.weights, self->weights, sizeof loss.weights);
  return loss;
}

const char *
ft_flux_preset_get_name (FtFluxPreset preset)
{
  return presets[preset].name;
}
