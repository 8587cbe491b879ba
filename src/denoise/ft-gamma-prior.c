#include "denoise/ft-gamma-prior.h"

#include <gsl/gsl_min.h>
#include <math.h>

#define LEAST_DISPERSION 1e-5
#define FLAT_LIKELIHOOD 0.5
#define NEGLIGIBLE_LIKELIHOOD 10.0
#define N_GRID_POINTS 100
#define MOST_ITERATIONS 60

/* What the dispersion holds constant across cells. */
typedef enum
{
  LAW_FANO,
  LAW_CV,
  LAW_VARIANCE,
  N_LAWS,
} Law;

typedef struct
{
  const FtGeneCounts *gene;
  Law law;
  double most; /* The dispersion if none of the variance were counting noise. */
  double dispersion;
  double loss;
} Prior;

static double
get_rate (Law law, double dispersion, double mean)
{
  if (law == LAW_FANO)
    return 1.0 / dispersion;
  return law == LAW_CV ? 1.0 / (dispersion * mean) : mean / dispersion;
}

/* ln (Gamma (shape + count) / Gamma (shape)). */
static double
log_rising_factorial (double shape, double count)
{
  const double most_factors = 12.0;
  const double largest_factor = 1e20;
  double product = 1.0;
  int sign = 0;

  if (count > most_factors || shape > largest_factor || count != (double) (int) count)
    return lgamma_r (shape + count, &sign) - lgamma_r (shape, &sign);
  for (int i = 0; i < (int) count; i++)
    product *= shape + i;
  return log (product);
}

/* The negative log-likelihood, less a constant. */
static double
get_loss (double dispersion, void *data)
{
  const Prior *prior = data;
  const FtGeneCounts *gene = prior->gene;
  double loss = 0.0;

  for (size_t i = 0; i < gene->n_cells; i++)
    {
      const double rate = get_rate (prior->law, dispersion, gene->means[i]);
      const double shape = rate * gene->means[i];

      loss += shape * log1p (gene->sizes[i] / rate);
      if (gene->counts[i] > 0.0)
        loss += gene->counts[i] * log (gene->sizes[i] + rate) - log_rising_factorial (shape, gene->counts[i]);
    }
  /* GSL aborts on anything else. */
  return isfinite (loss) ? loss : (double) G_MAXFLOAT;
}

/* Brent's method never looks at the ends, so they can be given as walls. */
static void
minimise (Prior *prior)
{
  gsl_function function = { get_loss, prior };
  gsl_min_fminimizer *search = gsl_min_fminimizer_alloc (gsl_min_fminimizer_brent);
  const double start = 0.5 * prior->most;

  gsl_min_fminimizer_set_with_values (search, &function, start, get_loss (start, prior), 0.0, G_MAXDOUBLE, prior->most,
                                      G_MAXDOUBLE);
  for (int i = 0; i < MOST_ITERATIONS; i++)
    {
      const double before = search->x_minimum;

      gsl_min_fminimizer_iterate (search);

      const double moved = fabs (search->x_minimum - before);

      if (search->x_upper - search->x_lower < 1e-4 * search->x_minimum + 1e-6 * prior->most ||
          (moved > 0.0 && moved < 1e-5 * before))
        break;
    }
  prior->dispersion = search->x_minimum;
  prior->loss = search->f_minimum;
  gsl_min_fminimizer_free (search);
}

static double
find_negligible_dispersion (Prior *prior)
{
  double low = prior->dispersion;
  double high = prior->most;

  if (get_loss (high, prior) < prior->loss + NEGLIGIBLE_LIKELIHOOD)
    return high;
  for (int i = 0; i < MOST_ITERATIONS && high - low > 1e-3 * high; i++)
    {
      const double middle = 0.5 * (low + high);

      if (get_loss (middle, prior) < prior->loss + NEGLIGIBLE_LIKELIHOOD)
        low = middle;
      else
        high = middle;
    }
  return 0.5 * (low + high);
}

/* Where the data cannot tell the dispersion from 0, its best value would claim a certainty that they do not give. */
static double
average_dispersion (Prior *prior)
{
  const double span = find_negligible_dispersion (prior);
  double sum = 0.0;
  double total_weight = 0.0;

  for (int i = 0; i < N_GRID_POINTS; i++)
    {
      const double dispersion = span * expm1 (0.5 * expm1 ((i + 0.5) / N_GRID_POINTS));
      const double weight = exp (fmin (prior->loss - get_loss (dispersion, prior), NEGLIGIBLE_LIKELIHOOD));

      sum += weight * dispersion;
      total_weight += weight;
    }
  return total_weight > 0.0 ? sum / total_weight : prior->dispersion;
}

static Prior
fit_prior (const FtGeneCounts *gene, double mean, double variance)
{
  const double mosts[N_LAWS] = {
    [LAW_FANO] = variance / mean,
    [LAW_CV] = variance / (mean * mean),
    [LAW_VARIANCE] = variance,
  };
  Prior best = { 0 };

  for (Law law = LAW_FANO; law < (gene->is_mean_constant ? LAW_CV : N_LAWS); law++)
    {
      Prior prior = { .gene = gene, .law = law, .most = mosts[law] };

      minimise (&prior);
      if (law == LAW_FANO || prior.loss < best.loss)
        best = prior;
    }
  if (get_loss (LEAST_DISPERSION, &best) - best.loss < FLAT_LIKELIHOOD)
    best.dispersion = average_dispersion (&best);
  return best;
}

void
ft_gamma_prior_estimate (const FtGeneCounts *gene, double *estimates)
{
  const size_t n = gene->n_cells;
  double mean = 0.0;
  double squares = 0.0;

  for (size_t i = 0; i < n; i++)
    {
      estimates[i] = gene->counts[i] / gene->sizes[i];
      mean += estimates[i] / (double) n;
    }
  for (size_t i = 0; i < n; i++)
    squares += (estimates[i] - mean) * (estimates[i] - mean);
  if (squares <= 1e-20 * mean * mean)
    return;

  const Prior prior = fit_prior (gene, mean, squares / (double) (n - 1));

  for (size_t i = 0; i < n; i++)
    {
      const double rate = get_rate (prior.law, prior.dispersion, gene->means[i]);

      estimates[i] = (gene->counts[i] + rate * gene->means[i]) / (gene->sizes[i] + rate);
    }
}
