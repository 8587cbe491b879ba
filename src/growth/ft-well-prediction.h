/* ft-well-prediction.h: measured wells, predicted from their first readings alone. */
#pragma once

#include "growth/ft-growth-model.h"

/* Returns the states at all the readings of one well after another. Each well passes through its first reading of
 * each channel, however late that is. One with no readings of dead cells starts with the model's dead share. */
FtCultureState *ft_growth_model_predict (const FtGrowthModel *self, FtWellList wells, const FtRun *run, GError **error);
