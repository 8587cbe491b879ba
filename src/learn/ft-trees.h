/* ft-trees.h: regression trees. */
#pragma once

#include "learn/ft-regressors.h"

/* As ft_regressor_predict(). One tree sees every row; each of several sees a bootstrap sample. */
gboolean ft_trees_predict (size_t n_trees, const FtExamples *known, const FtExamples *asked, guint64 seed,
                           const FtRun *run, GError **error);
