/* ft-regressors.h: classical regressors, with the settings that scikit-learn gives them by default. */
#pragma once

#include "base/ft-run.h"

#define FT_REGRESSOR_MAX_OUTPUTS 2

typedef enum
{
  FT_REGRESSOR_LINEAR,              /* Least squares with an intercept. */
  FT_REGRESSOR_NEIGHBOURS,          /* The mean of the five nearest, by Euclidean distance on unscaled inputs. */
  FT_REGRESSOR_WEIGHTED_NEIGHBOURS, /* The same, weighted by inverse distance. */
  FT_REGRESSOR_TREE,                /* Split on squared error until its leaves are pure. */
  FT_REGRESSOR_FOREST,              /* A hundred such trees on bootstrap samples, each split trying every input. */
} FtRegressor;

/* Finite numbers, row by row. */
typedef struct
{
  size_t n_rows;
  size_t n_inputs;
  size_t n_outputs;
  double *inputs;
  double *outputs;
} FtExamples;

/* Learns from @known, which has at least one row, and writes the outputs of @asked. No model is kept, so a tree grows
 * only the branches that are asked about; a row's answer does not depend on the other rows. Fails only if cancelled. */
gboolean ft_regressor_predict (FtRegressor regressor, const FtExamples *known, const FtExamples *asked, guint64 seed,
                               const FtRun *run, GError **error);
