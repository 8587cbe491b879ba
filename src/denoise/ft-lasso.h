/* ft-lasso.h: Poisson regression with a log link and a lasso penalty chosen by cross-validation. */
#pragma once

#include "base/ft-array.h"

/* A row of n_cells for each predictor, with mean 0 and variance 1, or all zeros. Cells are dealt to folds in turn, so
 * they must come in random order. */
typedef struct
{
  const float *rows;
  size_t n_predictors;
  size_t n_cells;
} FtPredictors;

/* Returns a coefficient per predictor, or NULL if none predicts @response better than its mean does. The predictor
 * @excluded, which may be FT_NONE, is not used. The intercept is whatever makes the fitted mean the observed one. */
float *ft_lasso_fit (FtPredictors predictors, const float *response, size_t excluded);
