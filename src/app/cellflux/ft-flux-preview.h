/* ft-flux-preview.h: what a run of `cell-flux` would use, or why it cannot start. */
#pragma once

#include "project/cellflux/ft-cell-flux.h"

typedef struct
{
  FtInputs inputs;
  FtFluxCohort *cohort; /* With the two tables; or else there is an error. */
  FtTable *pairing;     /* sample, mids, and the cells of each type; `flag` if the sample is left out. */
  FtTable *reactions;   /* name, type, reaction, missing, found, genes; `flag` if none was found. Those come first. */
  size_t n_filtered;    /* The cells that fail the quality filters. */
  GError *error;
} FtFluxPreview;

/* Blocks, while a large model is reduced to modules. @inputs have cells. */
FtFluxPreview *ft_flux_preview_new (const FtInputs *inputs);
void ft_flux_preview_free (FtFluxPreview *self);

gboolean ft_flux_preview_is_of (const FtFluxPreview *self, const FtInputs *inputs);

/* Which preset would run on how many cells, and which of their types count as the model's. */
char *ft_flux_preview_dup_summary (const FtFluxPreview *self);
