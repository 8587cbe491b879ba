/* ft-calibration.h: the five steps that calibrate the glucose model. */
#pragma once

#include "growth/ft-growth-model.h"

/* The wells have glucose, and at least one is untreated. Unless @cultures is NULL, writes there each well as it was
 * fitted, with no times. */
FtGrowthModel *ft_calibrate (const FtGrowthConstants *constants, FtWellList wells, FtCulture *cultures,
                             const FtRun *run, GError **error);
