/* ft-denoise.h: MAGIC, ENHANCE and SAVER behind one interface. Every gene informs the estimate, but only the genes that
 * are asked for are computed. Each function returns a row per cell with a column for each gene asked for, or NULL when
 * it fails or is cancelled. Its progress stages together fill what remains of the current part. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-cells.h"

typedef enum
{
  FT_DENOISE_MAGIC,   /* Diffuses values among neighbouring cells, on whatever scale they have. */
  FT_DENOISE_ENHANCE, /* Pools the counts of neighbours, then keeps the significant components. Keeps each depth. */
  FT_DENOISE_SAVER,   /* Shrinks each count towards what other genes predict. Gives counts at the mean depth. */
  FT_N_DENOISERS,
} FtDenoiser;

/* Zero is the default of each. */
typedef struct
{
  FtDenoiser method;
  guint64 seed;
  size_t n_components;    /* ENHANCE: how many to keep; 0 for those that stand out from Poisson noise. */
  gboolean is_null_model; /* SAVER: shrink towards the gene's mean, with no prediction. */
  gboolean ignores_depth; /* SAVER: every size factor is 1, as for values that are already scaled. */
} FtDenoiseSettings;

/* Columns of the matrix. One that is FT_NONE gives zeros. NULL columns stand for the first @n. */
typedef struct
{
  const size_t *columns;
  size_t n;
} FtGeneChoice;

/* Takes @matrix, a row per cell of positive values, as it is: nothing is scaled or logged first. */
float *ft_denoise (const FtSparse *matrix, FtGeneChoice genes, const FtDenoiseSettings *settings, const FtRun *run,
                   GError **error);

/* The same for every column of a small dense matrix, such as reaction activity scores. No value may be negative or
 * NAN. Up to 1,500 cells or columns, MAGIC works in double precision. */
double *ft_denoise_dense (const double *values, size_t n_cells, size_t n_columns, const FtDenoiseSettings *settings,
                          const FtRun *run, GError **error);

/* Gives each method the scale that it was made for. MAGIC takes and returns log-normalised expression. ENHANCE and
 * SAVER take and return counts; from logged cells they take exp (x) - 1, and their result is logged again. */
float *ft_denoise_cells (const FtCells *cells, FtGeneChoice genes, const FtDenoiseSettings *settings, const FtRun *run,
                         GError **error);
