/* ft-model-choice.h: which model suits some samples. */
#pragma once

#include "model/ft-samples.h"

/* The one of @models with most measured metabolites in @samples, unless @current has as many. */
FtModel *ft_samples_pick_model (const FtSamples *samples, const GPtrArray *models, FtModel *current);

/* Fails, naming it, if a built-in model suits @samples and @model does not. */
gboolean ft_samples_check_model (const FtSamples *samples, const FtModel *model, GError **error);

/* The built-in models, as FtModel. */
GPtrArray *ft_models_load_builtin (void);
