/* ft-mixing.h: how well Markov chains have mixed. */
#pragma once

#include <glib.h>

/* One quantity, with all the chains' values at each time in turn. */
typedef struct
{
  const float *values;
  size_t n_times; /* At least 4. */
  size_t n_chains;
} FtTrace;

typedef struct
{
  double ess;  /* The effective sample size, by Geyer's initial monotone sequence. At most the number of values. */
  double rhat; /* Of the chains' halves; 1 when they agree. */
} FtMixing;

/* For a quantity that is free to vary: if it never changes, the chains are stuck, with no effective values and an
 * infinite R-hat. */
FtMixing ft_measure_mixing (FtTrace trace);

/* The Kullback-Leibler divergence of @first from @second, in 20 bins over their range with half a count added to each.
 */
double ft_binned_divergence (const float *first, size_t n_first, const float *second, size_t n_second);
