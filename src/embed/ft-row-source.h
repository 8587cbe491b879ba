/* ft-row-source.h: a dense matrix whose rows are made on demand. */
#pragma once

#include "base/ft-run.h"

typedef struct
{
  size_t n_rows;
  size_t n_columns;
  void (*fill) (gconstpointer data, size_t row, float *values); /* Called on any thread. */
  gconstpointer data;
} FtRowSource;

/* Fills in the mean and the variance, over n - 1, of each column. Fails only when cancelled. */
gboolean ft_row_source_measure (const FtRowSource *self, double *means, double *variances, const FtRun *run,
                                GError **error);
