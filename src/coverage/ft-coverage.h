/* ft-coverage.h: where samples lie among a model's twins. The tables are:
 *
 *   coverage    sample, verdict, reason, distance, missing, pc1, pc2, umap1, umap2, and the mean of each share
 *   ranges      sample, metabolite, mass, measured, sd, q01, q25, median, q75, q99, percentile, misfit
 *   twins       pc1, pc2, umap1, umap2, and each share
 *   components  component, explained
 *
 * `distance` is in units of the limit, so above 1 is outside. `ranges` has every peak of every sample, in model order,
 * beside the twins at that sample's infusion time. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-result.h"

/* Counts on from the twin's, whose changes also put these results out of date. */
#define FT_COVERAGE_ENGINE_VERSION 2

/* In `coverage` and `twins`, the shares start at these columns. */
#define FT_COVERAGE_FIRST_SAMPLE_SHARE ((size_t) 9)
#define FT_COVERAGE_FIRST_TWIN_SHARE ((size_t) 4)

FtTableSet *ft_coverage_compute (const FtInputs *inputs, const FtTableSet *trained, guint64 seed, const FtRun *run,
                                 GError **error);

gboolean ft_coverage_is_outside (const FtResult *coverage, size_t sample);
size_t ft_coverage_count_outside (const FtResult *coverage);

/* A translated sentence on how many samples are covered. */
char *ft_coverage_dup_summary (const FtResult *coverage);
