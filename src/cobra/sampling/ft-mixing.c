#include "cobra/sampling/ft-mixing.h"

#include "base/ft-simd.h"

#include <gsl/gsl_statistics_double.h>

#define N_BINS 20

/* Beyond this the chains are stuck, and the sum so far says so. */
#define MAX_LAG 500

FT_VECTORISED static double
sum_products (const float *a, const float *b, size_t n)
{
  double sum = 0.0;

#pragma omp simd reduction(+ : sum)
  for (size_t i = 0; i < n; i++)
    sum += (double) (a[i] * b[i]);
  return sum;
}

/* Takes the mean of each chain from @n_times of its @values, and gives those @means. */
FT_VECTORISED static void
centre_chains (const float *values, size_t n_times, size_t n_chains, float *centred, double *means)
{
  for (size_t time = 0; time < n_times; time++)
#pragma omp simd
    for (size_t chain = 0; chain < n_chains; chain++)
      means[chain] += (double) values[time * n_chains + chain];
  for (size_t chain = 0; chain < n_chains; chain++)
    means[chain] /= (double) n_times;
  for (size_t time = 0; time < n_times; time++)
#pragma omp simd
    for (size_t chain = 0; chain < n_chains; chain++)
      centred[time * n_chains + chain] = (float) ((double) values[time * n_chains + chain] - means[chain]);
}

/* Of the two @halves, each of @length, at a distance of @shift values. */
static double
get_autocovariance (const float *halves, size_t length, size_t shift)
{
  return (sum_products (halves, halves + shift, length - shift) +
          sum_products (halves + length, halves + length + shift, length - shift)) /
         (2.0 * (double) length);
}

FtMixing
ft_measure_mixing (FtTrace trace)
{
  const size_t n_times = trace.n_times / 2;
  const size_t length = n_times * trace.n_chains;
  g_autofree float *halves = g_new (float, 2 * length);
  g_autofree double *means = g_new0 (double, 2 * trace.n_chains);

  centre_chains (trace.values, n_times, trace.n_chains, halves, means);
  centre_chains (trace.values + length, n_times, trace.n_chains, halves + length, means + trace.n_chains);

  const double spread = get_autocovariance (halves, length, 0);
  const double within = spread * (double) n_times / (double) (n_times - 1);
  const double pooled = spread + gsl_stats_variance (means, 1, 2 * trace.n_chains);
  double pair = (double) INFINITY;
  double time = -1.0;

  if (!(pooled > 0.0))
    return (FtMixing){ 0.0, (double) INFINITY };
  for (size_t lag = 0; lag + 1 < MIN (n_times, MAX_LAG); lag += 2)
    {
      const double even = lag == 0 ? within : get_autocovariance (halves, length, lag * trace.n_chains);
      const double odd = get_autocovariance (halves, length, (lag + 1) * trace.n_chains);

      pair = fmin (pair, 2.0 - (2.0 * within - even - odd) / pooled);
      if (pair <= 0.0)
        break;
      time += 2.0 * pair;
    }
  return (FtMixing){ 2.0 * (double) length / fmax (time, 1.0), sqrt (pooled / within) };
}

FT_VECTORISED static void
widen_to (const float *values, size_t n, float *lower, float *upper)
{
  float least = *lower;
  float most = *upper;

#pragma omp simd reduction(min : least) reduction(max : most)
  for (size_t i = 0; i < n; i++)
    {
      least = ft_minf (least, values[i]);
      most = ft_maxf (most, values[i]);
    }
  *lower = least;
  *upper = most;
}

static void
share_among_bins (const float *values, size_t n, float lower, float upper, double *shares)
{
  const double scale = upper > lower ? N_BINS / (double) (upper - lower) : 0.0;
  size_t counts[N_BINS] = { 0 };

  for (size_t i = 0; i < n; i++)
    counts[MIN ((int) ((double) (values[i] - lower) * scale), N_BINS - 1)]++;
  for (size_t bin = 0; bin < N_BINS; bin++)
    shares[bin] = ((double) counts[bin] + 0.5) / ((double) n + 0.5 * N_BINS);
}

double
ft_binned_divergence (const float *first, size_t n_first, const float *second, size_t n_second)
{
  float lower = INFINITY;
  float upper = -INFINITY;
  double p[N_BINS];
  double q[N_BINS];
  double divergence = 0.0;

  widen_to (first, n_first, &lower, &upper);
  widen_to (second, n_second, &lower, &upper);
  share_among_bins (first, n_first, lower, upper, p);
  share_among_bins (second, n_second, lower, upper, q);
  for (size_t bin = 0; bin < N_BINS; bin++)
    divergence += p[bin] * log (p[bin] / q[bin]);
  return divergence;
}
